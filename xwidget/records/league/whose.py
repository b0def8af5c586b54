"""Whose an exported record is. A merge into your own cannot be undone, so in doubt this refuses."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from xwidget.language.people import name_key, player_name
from xwidget.notes import Notes
from xwidget.records.league.results import known_as, puzzle_id
from xwidget.store import Store, export, players, settings, solves
from xwidget.store.players import YOU, Result


class _Played(NamedTuple):
    solves: set[str]  # the ids of the solves that have a letter
    keys: set[str]  # of their puzzles
    puzzles: set[str]  # the `puzzle_id` of each


def chosen_player(store: Store, player: str | None, mine: bool) -> str | None:
    """The player that a caller's `player` and `mine` name: `YOU`, another, or None if they name no one."""
    if not isinstance(mine, bool):
        raise ValueError(f"mine is True or False, not {mine!r}.")
    if player is None:
        return YOU if mine else None
    if mine:
        raise ValueError("Pass either player= or mine=True, not both.")
    name = player_name(player, "player")
    if known_as(name, [settings.load(store).name or ""]):
        raise ValueError(
            f"{name!r} is your own name. For what is yours, pass mine=True; for a namesake, another name."
        )
    return known_as(name, players.names(store)) or name


class Claim:
    """What an export says of its owner, set against what the store knows. Doubts go to `notes`."""

    def __init__(self, store: Store, file: Path, heading: export.Heading, notes: Notes) -> None:
        self._store, self._file, self._notes = store, file, notes
        self._name, self._device = heading.name, heading.device
        self._own_name = settings.load(store).name
        self._others = [result for result in players.results(store) if result.player != YOU]

    def owner(self) -> str:
        """`YOU`, or another player's name. Where that is in doubt, a `ValueError` says what to pass."""
        name, sender = self._name, (self._device, name_key(self._name or ""))
        if self._device and (same := [r for r in self._others if (r.device, r.signed) == sender]):
            return same[-1].player
        if self._device in players.own_devices(self._store):
            return self._of_own_device()
        if name is None:
            return self._of_unnamed()
        if known_as(name, [self._own_name or ""]):
            return self._of_own_name()
        if known := known_as(name, players.names(self._store)):
            return self._of_known_name(known)
        if self._own_name is None:
            raise self._doubt(f"has the name {name!r}, and you have set none with xw.configure(name=…)", name)
        return name

    def _of_own_device(self) -> str:
        """Yours, under a name that you once had. But a store may have been copied for someone else."""
        if self._name is None or known_as(self._name, [self._own_name or ""]):
            return YOU
        if self._device != players.device(self._store) and self._own_name is None:
            return YOU
        if not self._goes_further():
            return YOU
        raise self._doubt(f"has the name {self._name!r}, but comes from a store of yours", self._name)

    def _of_unnamed(self) -> str:
        """Yours, unless it was imported as a player's before."""
        if not (player := next((r.player for r in self._others if self._is_source_of(r)), None)):
            return YOU
        if self._theirs.solves & self._own("id"):
            raise self._doubt(f"has no name, and solves both of yours and of {player!r}", player)
        return player

    def _of_own_name(self) -> str:
        own = self._own("id")
        if not own or own & self._theirs.solves:
            return YOU
        if self._own("puzzle") & self._theirs.keys:
            raise self._doubt("has your name, but other solves of puzzles that you have played here")
        self._notes.append(
            f"{self._file.name} is from a new computer. It was merged, since it has your name."
        )
        return YOU

    def _of_known_name(self, player: str) -> str:
        results = [result for result in self._others if result.player == player]
        if any(map(self._is_source_of, results)):
            return player
        if any(r.solve or r.puzzle in self._theirs.puzzles for r in results):
            raise ValueError(
                f"{self._file.name} has the name {player!r}, but is from another device than the one in "
                f"your league. For the same person, pass player={player!r}; for a namesake, another name."
            )
        self._notes.append(
            f"{player!r} has sent results from another device. If this is a namesake's record, import it "
            "again with player='…'."
        )
        return player

    def _is_source_of(self, result: Result) -> bool:
        """Whether a result came from this record, or from the computer that keeps it."""
        if self._device and result.device == self._device:
            return True
        return bool(result.solve) and result.solve in self._theirs.solves

    def _doubt(self, reason: str, name: str = "…") -> ValueError:
        return ValueError(
            f"{self._file.name} {reason}. If it is yours, pass mine=True. If not, pass player={name!r}."
        )

    def _own(self, column: str) -> set[str]:
        return {value for (value,) in self._store.query(f"SELECT {column} FROM solves WHERE status != 'new'")}

    def _goes_further(self) -> bool:
        """Whether the file has a move that the store lacks."""
        return any(
            solves.moves(self._store, solve.id)[: len(solve.moves)] != solve.moves
            for entry in export.entries(self._file)
            for solve in entry.solves
        )

    @cached_property
    def _theirs(self) -> _Played:
        played = _Played(set(), set(), set())
        for entry in export.entries(self._file):
            if ids := [s.id for s in entry.solves if any(m.kind in ("write", "reveal") for m in s.moves)]:
                played.solves.update(ids)
                played.keys.add(entry.puzzle.key)
                played.puzzles.add(puzzle_id(entry.puzzle))
        return played
