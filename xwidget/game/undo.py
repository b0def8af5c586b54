"""Undo and redo for one origin. Both are ordinary moves, so the log only ever grows."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from xwidget.game.move import Move
from xwidget.game.solve import PENCIL, WRONG, Solve


class Content(NamedTuple):
    """What a square holds. Of its marks, only pencil and the slash can come back."""

    letter: str
    mark: int


Changes = dict[int, tuple[Content, Content]]
"""Each square that a move changed, before and after."""


class SolveStep(NamedTuple):
    """What one move changed, and whether it was a Clear of a word or of the grid."""

    changes: Changes
    is_clear: bool = False


class MoveHistory:
    def __init__(self) -> None:
        self._done: list[SolveStep] = []
        self._undone: list[SolveStep] = []

    @contextmanager
    def recording(self, solve: Solve, move: Move) -> Iterator[None]:
        """Remember, as one step, what the block changes by making `move`."""
        places = move.squares
        self._inherit_clears(solve)
        before = {place: _entry(solve, place) for place in places}
        yield
        pairs = {place: (before[place], _entry(solve, place)) for place in places}
        if changes := {place: pair for place, pair in pairs.items() if _differ(*pair)}:
            self._done.append(SolveStep(changes, is_clear=move.kind == "erase" and len(places) > 1))
            self._undone.clear()

    def undo(self, solve: Solve) -> list[Move]:
        self._inherit_clears(solve)
        return list(_writes(_invert(solve, self._done, self._undone).changes))

    def redo(self, solve: Solve) -> list[Move]:
        changes, is_clear = _invert(solve, self._undone, self._done)
        return [_clear(changes)] if is_clear else list(_writes(changes))

    def _inherit_clears(self, solve: Solve) -> None:
        """Begin a history that has no steps of its own from the Clears that the log remembers."""
        if self._done:
            return
        steps: dict[float, Changes] = {}
        for place, (at, letter, mark) in solve.cleared.items():
            steps.setdefault(at, {})[place] = (Content(letter, mark), Content("", 0))
        self._done += [SolveStep(steps[at], is_clear=True) for at in sorted(steps)]


def _entry(solve: Solve, place: int) -> Content:
    return Content(solve.letters[place], solve.marks[place] & (PENCIL | WRONG))


def _differ(before: Content, after: Content) -> bool:
    return before.letter != after.letter or before.mark & PENCIL != after.mark & PENCIL


def _invert(solve: Solve, source: list[SolveStep], sink: list[SolveStep]) -> SolveStep:
    """The opposite of the last step that can still be taken back. It spares changed and locked squares."""
    while source:
        changes, is_clear = source.pop()
        inverse = {
            place: (_entry(solve, place), before)
            for place, (before, after) in changes.items()
            if solve.is_free(place) and solve.letters[place] == after.letter and place not in solve.by_guests
        }
        if inverse:
            sink.append(SolveStep(inverse, is_clear))
            return sink[-1]
    return SolveStep({})


def _clear(changes: Changes) -> Move:
    """The move of a Clear. A lone square is named twice, since the log takes one for a Backspace."""
    return Move("erase", tuple(changes) if len(changes) > 1 else (*changes, *changes))


def _writes(changes: Changes) -> Iterator[Move]:
    """One write for each kind of mark. A letter gets its slash back by being written with autocheck."""
    for mark in (0, PENCIL, WRONG, PENCIL | WRONG):
        if letters := {place: to.letter for place, (_, to) in changes.items() if to.mark == mark}:
            pencil, slashed = bool(mark & PENCIL), bool(mark & WRONG)
            yield Move("write", tuple(letters), tuple(letters.values()), pencil=pencil, autocheck=slashed)
