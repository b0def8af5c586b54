"""Undo and redo for one origin. Both are ordinary writes, so the log only ever grows."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from xwidget.game.move import Move
from xwidget.game.solve import PENCIL, Solve


class Entry(NamedTuple):
    letter: str
    pencil: bool


Step = dict[int, tuple[Entry, Entry]]
"""Each square that a move changed, before and after."""


def entries(solve: Solve, places: Iterable[int]) -> dict[int, Entry]:
    return {place: Entry(solve.letters[place], bool(solve.marks[place] & PENCIL)) for place in places}


class History:
    def __init__(self) -> None:
        self._done: list[Step] = []
        self._undone: list[Step] = []

    def note(self, before: dict[int, Entry], solve: Solve) -> None:
        after = entries(solve, before)
        if step := {p: (before[p], after[p]) for p in before if before[p] != after[p]}:
            self._done.append(step)
            self._undone.clear()

    def undo(self, solve: Solve) -> list[Move]:
        return _invert(solve, self._done, self._undone)

    def redo(self, solve: Solve) -> list[Move]:
        return _invert(solve, self._undone, self._done)


def _invert(solve: Solve, source: list[Step], sink: list[Step]) -> list[Move]:
    """The writes that take back the last step, passing by squares since changed or locked."""
    if not source:
        return []
    inverse = {
        place: (after, before)
        for place, (before, after) in source.pop().items()
        if solve.is_free(place) and solve.letters[place] == after.letter
    }
    sink.append(inverse)
    moves = []
    for pencil in (False, True):
        if letters := {place: to.letter for place, (_, to) in inverse.items() if to.pencil == pencil}:
            moves.append(Move("write", tuple(letters), tuple(letters.values()), pencil=pencil))
    return moves
