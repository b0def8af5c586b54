"""Adding the results that were posted in a chat, and removing a player."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from xwidget.language.people import name_key
from xwidget.library import Library
from xwidget.records.heading import which_puzzle
from xwidget.records.league import chat
from xwidget.records.league.results import (
    is_from,
    is_same_solve,
    known_as,
    own_results,
    player_named,
    stored_id,
)
from xwidget.records.league.whose import chosen_player
from xwidget.records.record import clock, recorded_sources, title_of
from xwidget.store import players, puzzles, settings
from xwidget.store.players import YOU, Result

LONGEST_TEXT = 20_000_000
MOST_CODES = 50_000
_LINES_SHOWN = 12


@dataclass(frozen=True, repr=False)
class AddedResults:
    """What `add_results` did. It shows itself as a few lines of text.

    `added` has a sentence for each result that is new, `passed_over` one for each code that was left out,
    with the reason, and `doubts` one for each name that may be two people's. `known` counts the codes that
    were repeats, or your own.
    """

    added: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    known: int = 0

    def __repr__(self) -> str:
        if not (self.added or self.passed_over or self.known):
            return "The text has no result code. One begins with xw1-, on the last line of what Share copies."
        lines = [f"Added {len(self.added)} result{'s' * (len(self.added) != 1)}.", *self._listed("added")]
        if self.known:
            lines.append(f"Passed over {self.known} that {'were' if self.known > 1 else 'was'} here already.")
        if self.passed_over:
            lines += [f"Passed over {len(self.passed_over)}:", *self._listed("passed_over")]
        return "\n".join([*lines, *self.doubts])

    def _listed(self, name: str) -> list[str]:
        sentences = getattr(self, name)
        more = [f"… and {len(sentences) - _LINES_SHOWN} more, in .{name}"] * (len(sentences) > _LINES_SHOWN)
        return [f"  {sentence}" for sentence in sentences[:_LINES_SHOWN] + more]


def add_results(text: str, *, player: str | None = None, mine: bool = False) -> AddedResults:
    """Add the results in a chat's text to the league, and say what was added and what was passed over.

    Share ends with a code, which is found wherever it stands in the text. A result goes to the name in its
    code, or else to whoever the chat says sent it. `player` names the sender yourself, and `mine` says that
    it is you, as on a published page; for those, give one person's codes. Your record is never touched, and
    adding the same text again changes nothing.

    >>> xw.add_results(pasted_text)
    """
    if not isinstance(text, str):
        raise ValueError(
            f"text is a chat's text, not a {type(text).__name__}. Of a file, pass its read_text()."
        )
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"The text is too long: the limit is {LONGEST_TEXT:,} characters.")
    if chat.has_more_codes(text, than=MOST_CODES):
        raise ValueError(f"The text has too many codes: the limit is {MOST_CODES:,}.")
    library = Library.default()
    chosen, found = chosen_player(library.store, player, mine), list(chat.codes_in(text))
    with library.store.writing():
        return _Adder(library, chosen).add(found)


def remove_player(name: str) -> int:
    """Take another player out of the league, and return how many results were removed.

    >>> xw.remove_player("Can")
    """
    store = Library.default().store
    with store.writing():
        player = player_named(store, name)
        theirs = [result for result in players.results(store) if result.player == player]
        players.remove(store, theirs)
    return len(theirs)


class _Adder:
    """Decides whose each code is, and stores it. `chosen` is the player that the caller named, if any."""

    def __init__(self, library: Library, chosen: str | None) -> None:
        self._library, self._store, self._chosen = library, library.store, chosen
        self._own_name = name_key(settings.load(self._store).name or "")
        self._own_devices = players.own_devices(self._store)
        self._results = {(YOU, result.puzzle): result for result in own_results(self._store)}
        self._senders: dict[tuple[str, str], str] = {}  # the player, by device and the name signed there
        self._names: dict[str, str] = {}  # each other player, by `name_key`
        self._devices: dict[str, set[str]] = {}  # of each player
        for result in players.results(self._store):
            self._remember(result)
        self._report = AddedResults()

    def add(self, found: list[chat.Found]) -> AddedResults:
        others = [each for each in found if not (each.code and self._is_own(each.code.result))]
        if self._chosen is not None:
            _refuse_several(each.code.result.player or each.sender for each in others if each.code)
        for each in others:
            if reason := self._add(each):
                self._report.passed_over.append(f"Line {each.line}: {reason}")
        report = self._report
        known = len(found) - len(report.added) - len(report.passed_over)
        return AddedResults(report.added, report.passed_over, report.doubts, known)

    def _is_own(self, result: Result) -> bool:
        """Whether a code is of a solve in your own record, here or on another computer."""
        has_own_name = result.signed in ("", self._own_name)
        here = self._results.get((YOU, result.puzzle))
        is_here = here is not None and not here.device and is_same_solve(here, result)
        if result.device in self._own_devices:
            return has_own_name or is_here
        return bool(result.signed) and has_own_name and is_here

    def _add(self, found: chat.Found) -> str:
        """Store a code's result if it is new. Returns why it cannot be used, if that is so."""
        if found.is_newer:
            return "the code is from a newer xwidget. Upgrade to read it."
        if not found.code:
            return "the code is cut off or mistyped. Ask for it again."
        result, name = found.code.result, found.code.result.player or found.sender
        if found.code.replay:
            return f"{name or 'the sender'} had solved this puzzle before, and only a first finish counts."
        player = self._senders.get((result.device, result.signed)) if self._chosen is None else self._chosen
        if player is None and not name:
            return "the code has no name. Add it by itself, with player='…'."
        if player is None and name_key(name) == self._own_name:
            return (
                "the code has your name. Add it by itself, with mine=True, or with player='…' for a namesake."
            )
        if player is None:
            player = self._names.get(name_key(name), name)
        return self._store_new(result._replace(player=player))

    def _store_new(self, result: Result) -> str:
        who, time = result.player or "You", clock(result.seconds)
        if earlier := self._results.get((result.player, result.puzzle)):
            if is_same_solve(earlier, result):
                return ""
            return (
                f"{who}, {time}: {clock(earlier.seconds)} is here already for this player and puzzle. "
                "If it is someone else's, add it by itself, with player='…'."
            )
        if self._chosen is not None:
            self._take_from_others(result)
        elif result.device not in self._devices.get(result.player, {result.device}):
            self._report.doubts.append(
                f"{who}'s {time} is from another device than before. If that is another {who}, add its code "
                "again by itself, with player='…'."
            )
        players.save(self._store, result)
        self._remember(result)
        notes = {"with help": result.helped, "shared": result.shared, "untimed": result.scripted}
        how = "".join(f", {note}" for note, holds in notes.items() if holds)
        self._report.added.append(f"{who}, {time}{how}: {self._described(result.puzzle)}")
        return ""

    def _take_from_others(self, result: Result) -> None:
        """Remove the same code from wherever it went before its player was named."""
        copies = (self._results.get((player, result.puzzle)) for player in self._devices)
        players.remove(
            self._store,
            [
                copy
                for copy in copies
                if copy and copy.device == result.device and is_same_solve(copy, result)
            ],
        )

    def _remember(self, result: Result) -> None:
        self._results[result.player, result.puzzle] = result
        self._senders[result.device, result.signed] = result.player
        self._names[name_key(result.player)] = result.player
        self._devices.setdefault(result.player, set()).add(result.device)

    def _described(self, id: str) -> str:
        library = self._library
        if id in self._keys and (puzzle := puzzles.find(self._store, self._keys[id])):
            return which_puzzle(library, puzzle, None)
        sites = (name for name in recorded_sources(library) if name != "file" and is_from(name, id))
        site = next((f" of {title_of(library, name, None)}" for name in sites), "")
        return f"a puzzle{site} that you have not opened"

    @cached_property
    def _keys(self) -> dict[str, str]:
        """The key of each puzzle in the store, by its `puzzle_id`."""
        return {stored_id(self._store, key): key for (key,) in self._store.query("SELECT key FROM puzzles")}


def _refuse_several(names: Iterable[str]) -> None:
    distinct: list[str] = []
    for name in filter(None, names):
        if not known_as(name, distinct):
            distinct.append(name)
        if len(distinct) > 1:
            raise ValueError(
                f"The text has codes of both {distinct[0]!r} and {name!r}. With player= or mine=True, "
                "give one person's codes."
            )
