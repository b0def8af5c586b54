"""Solves as results, which can be compared between players who keep their puzzles in different places."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable

from xwidget.language.people import name_key
from xwidget.puzzle import Puzzle
from xwidget.puzzle.puzzle import aliased, content_digest
from xwidget.store import Store, players, puzzles, record
from xwidget.store.players import YOU, Result
from xwidget.store.record import FinishedSolve
from xwidget.store.solves import SolveSummary

_DIGEST = re.compile("[0-9a-f]{20}")


def puzzle_id(puzzle: Puzzle) -> str:
    """Fourteen hexadecimal digits that are the same for every player of a puzzle, and tell nothing of it.

    A site's puzzle goes by its name there. Any other goes by its content, whichever file or folder holds it.
    """
    if puzzle.ref and not _DIGEST.fullmatch(puzzle.ref):
        return _id(puzzle.source, puzzle.ref)
    return _id("file", aliased(puzzle, content_digest(puzzle)))


def stored_id(store: Store, key: str) -> str:
    """The `puzzle_id` of a puzzle in the store. Only a folder's has to be read for it."""
    source, _, ref = key.partition(":")
    if source != "file" and _DIGEST.fullmatch(ref) and (puzzle := puzzles.find(store, key)):
        return puzzle_id(puzzle)
    return _id(source, ref)


def is_from(source: str, puzzle: str) -> bool:
    """Whether a `puzzle_id` is that of a site's puzzle or, for "file", of one that is no site's."""
    return puzzle.startswith(_hashed(source, 4))


def result_of(player: str, puzzle: str, solve: SolveSummary | FinishedSolve) -> Result:
    """A finished solve's result. Its time is in whole seconds, as the clock shows it."""
    return Result(
        player,
        puzzle,
        int(solve.seconds + 1e-6),
        solve.checks,
        solve.hints,
        solve.reveals,
        helped=solve.status == "helped",
        scripted=bool(solve.scripted),
        shared=bool(solve.shared),
        finished=solve.finished,
    )


def own_results(store: Store, source: str | None = None) -> list[Result]:
    """Your first finish of each puzzle, in order."""
    firsts: dict[str, Result] = {}
    for solve in record.results(store, source):
        puzzle = stored_id(store, solve.puzzle)
        firsts.setdefault(puzzle, result_of(YOU, puzzle, solve))
    return list(firsts.values())


def is_same_solve(one: Result, other: Result) -> bool:
    return (one.puzzle, one.seconds, one.reveals) == (other.puzzle, other.seconds, other.reveals)


def known_as(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is a spelling of `name`."""
    key = name_key(name)
    return next((each for each in names if name_key(each) == key), None)


def player_named(store: Store, name: object) -> str:
    """The other player of this name. If there is none, a `ValueError` lists them."""
    names = players.names(store)
    if isinstance(name, str) and (known := known_as(name, names)):
        return known
    there_are = f"The players are {', '.join(map(repr, names))}." if names else "None has been added."
    raise ValueError(f"There is no other player called {name!r}. {there_are}")


def _id(source: str, ref: str) -> str:
    return _hashed(source, 4) + _hashed(ref, 10)


def _hashed(text: str, digits: int) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:digits]
