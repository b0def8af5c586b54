"""Taking the results out of another player's record. Its puzzles, letters and skips stay in the file."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from itertools import pairwise

from xwidget.game import Rules
from xwidget.language.people import name_key
from xwidget.records.league.results import is_same_solve, puzzle_id, result_of
from xwidget.records.pace import Pace
from xwidget.store import Store, export, players, solves
from xwidget.store.players import Result

Finish = tuple[Result, str]
"""A result, with its `Steps` as JSON."""


def first_finish(player: str, heading: export.Heading, entry: export.PlayedPuzzle) -> Finish | None:
    """How the player first finished a puzzle of the file."""
    finish = min(_finishes(player, entry), key=lambda finish: finish[0].finished or 0, default=None)
    if finish is None:
        return None
    result, steps = finish
    return result._replace(device=heading.device, signed=name_key(heading.name or "")), steps


def store_finishes(store: Store, finishes: Iterable[Finish]) -> list[str]:
    """Store results, and say of each whether it was "added", "merged" with one that was here, or "known"."""
    with store.writing():
        here, fates = players.results(store), []
        by_player = {(result.player, result.puzzle): result for result in here}
        by_solve = {(result.device, result.solve): result for result in here if result.solve}
        for result, steps in finishes:
            # A record that is imported again under another name leaves the earlier one.
            if (moved := by_solve.get((result.device, result.solve))) and moved.player != result.player:
                players.remove(store, [moved])
            fates.append(fate := _fate(result, by_player.get((result.player, result.puzzle))))
            if fate != "known":
                players.save(store, result, steps)
                by_player[result.player, result.puzzle] = result
    return fates


def drop_own(store: Store, heading: export.Heading) -> None:
    """Remove what an earlier import of a record that is now yours gave to another player."""
    if copies := [r for r in players.results(store) if r.solve and r.device == heading.device]:
        players.remove(store, [copy for copy in copies if solves.find(store, copy.solve)])


def _finishes(player: str, entry: export.PlayedPuzzle) -> Iterator[Finish]:
    rules = Rules(entry.puzzle)
    for played in entry.solves:
        pace = Pace(rules, played.moves)
        if (summary := solves.summary_of(pace.solve)).finished is not None:
            result = result_of(player, puzzle_id(entry.puzzle), summary)
            changes = (step for before, step in pairwise(pace.steps) if step.share != before.share)
            steps = [(round(step.seconds, 1), round(step.share, 3)) for step in (*changes, pace.steps[-1])]
            result = result._replace(helped=result.helped or played.helped_before, solve=played.id)
            yield result, json.dumps(steps, separators=(",", ":"))


def _fate(new: Result, known: Result | None) -> str:
    """A record's result replaces the code of the same solve, or a later finish."""
    if known is None:
        return "added"
    if known.finished is None or new.finished is None:
        return "merged" if is_same_solve(new, known) else "known"
    return "merged" if new.finished < known.finished else "known"
