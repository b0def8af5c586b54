"""Undo and redo for one origin. Both are ordinary writes, so the log only ever grows."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from xwidget.game.move import Move
from xwidget.game.solve import PENCIL, WRONG, Solve


class Entry(NamedTuple):
    """What a square holds. Of its marks, only pencil and the slash can come back."""

    letter: str
    mark: int


Step = dict[int, tuple[Entry, Entry]]
"""Each square that a move changed, before and after."""


class History:
    def __init__(self) -> None:
        self._done: list[Step] = []
        self._undone: list[Step] = []

    @contextmanager
    def recording(self, solve: Solve, places: tuple[int, ...]) -> Iterator[None]:
        """Remember, as one step, what the block does to `places`."""
        self._inherit_clears(solve)
        before = {place: _entry(solve, place) for place in places}
        yield
        changes = {place: (before[place], _entry(solve, place)) for place in places}
        if step := {place: change for place, change in changes.items() if _differ(*change)}:
            self._done.append(step)
            self._undone.clear()

    def undo(self, solve: Solve) -> list[Move]:
        self._inherit_clears(solve)
        return _invert(solve, self._done, self._undone)

    def redo(self, solve: Solve) -> list[Move]:
        return _invert(solve, self._undone, self._done)

    def _inherit_clears(self, solve: Solve) -> None:
        """With no steps of its own, a history starts from the Clears that the log remembers."""
        if self._done:
            return
        steps: dict[float, Step] = {}
        for place, (at, letter, mark) in solve.cleared.items():
            steps.setdefault(at, {})[place] = (Entry(letter, mark), Entry("", 0))
        self._done += [steps[at] for at in sorted(steps)]


def _entry(solve: Solve, place: int) -> Entry:
    return Entry(solve.letters[place], solve.marks[place] & (PENCIL | WRONG))


def _differ(before: Entry, after: Entry) -> bool:
    return before.letter != after.letter or before.mark & PENCIL != after.mark & PENCIL


def _invert(solve: Solve, source: list[Step], sink: list[Step]) -> list[Move]:
    """The writes that take back the last step that still can be. Changed or locked squares are left alone."""
    while source:
        inverse = {
            place: (_entry(solve, place), before)
            for place, (before, after) in source.pop().items()
            if solve.is_free(place) and solve.letters[place] == after.letter
        }
        if inverse:
            sink.append(inverse)
            return list(_writes(inverse))
    return []


def _writes(step: Step) -> Iterator[Move]:
    """One write for each kind of mark. A letter gets its slash back by being written with autocheck."""
    for mark in (0, PENCIL, WRONG, PENCIL | WRONG):
        if letters := {place: to.letter for place, (_, to) in step.items() if to.mark == mark}:
            pencil, slashed = bool(mark & PENCIL), bool(mark & WRONG)
            yield Move("write", tuple(letters), tuple(letters.values()), pencil=pencil, autocheck=slashed)
