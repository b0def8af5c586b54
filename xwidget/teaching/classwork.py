"""A student's work in a live class: a layout and a hand-in, which outlast corrections of the words."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from xwidget.puzzle import Text
from xwidget.teaching.files import slots
from xwidget.teaching.files.submission import Submission
from xwidget.teaching.plan import Placed, Plan, has_digits

Wording = Sequence[Sequence[str]]
"""The answer and the clue of each word."""

_VERSION = 1  # of a stored sheet
_SIGNS: tuple[Callable[[Sequence[str]], Hashable], ...] = (tuple, lambda word: word[0], lambda word: word[1])


class HandIn(NamedTuple):
    at: float  # by the page's clock. It orders a student's hand-ins, whatever order they arrive in.
    submitted: float
    letters: list[str]  # for each square of the grid, row by row
    layout: str  # with the clues as the student saw them


@dataclass(frozen=True)
class Sheet:
    """`plan` is the student's own layout of the teacher's words. It names the student."""

    plan: Plan
    handed_in: HandIn | None = None

    def as_it_stands(self, letters: Sequence[str]) -> Submission:
        """Work that is not handed in, which has no time."""
        return self._submission(math.nan, letters, slots.of_plan(self.plan))

    def submission(self) -> Submission | None:
        last = self.handed_in
        return last and self._submission(last.submitted, last.letters, slots.read(last.layout))

    def _submission(
        self, at: float, letters: Sequence[str], layout: tuple[slots.ClueSlot, ...]
    ) -> Submission:
        plan = self.plan
        rows = [
            [letters[row * plan.cols + col] if cell.open else "#" for col, cell in enumerate(line)]
            for row, line in enumerate(plan.puzzle.cells)
        ]
        return Submission(plan.fingerprint, plan.student, at, rows, layout)


def to_dict(sheet: Sheet) -> dict[str, Any]:
    plan = sheet.plan
    words = [[w.letters, w.clue.spans, w.row, w.column, w.direction, w.enumeration] for w in plan.words]
    return {"version": _VERSION, "size": [plan.rows, plan.cols], "words": words, "handed_in": sheet.handed_in}


def from_dict(stored: dict[str, Any], exercise: Plan, student: str) -> Sheet:
    """A stored sheet, with the corrections that `exercise` has had since. No word moves or changes length."""
    words = [
        Placed(tuple(letters), Text.of(clue), row, column, direction, enumeration=enumeration)
        for letters, clue, row, column, direction, enumeration in stored["words"]
    ]
    for own, index in counterparts(wording(words), wording(exercise.words)).items():
        old, new = words[own], exercise.words[index]
        if len(new.letters) == len(old.letters):
            words[own] = replace(new, row=old.row, column=old.column, direction=old.direction)
    rows, cols = stored["size"]
    plan = replace(exercise, words=tuple(words), rows=rows, cols=cols, digits=has_digits(words))
    return Sheet(replace(plan, student=student), stored["handed_in"] and HandIn(*stored["handed_in"]))


def wording(words: Sequence[Placed]) -> list[list[str]]:
    return [[word.answer, str(word.clue)] for word in words]


def counterparts(these: Wording, those: Wording) -> dict[int, int]:
    """For each of `these`, the index of one of `those` with its answer and clue, or else with either."""
    pairs: dict[int, int] = {}
    free = dict(enumerate(those))
    for sign in _SIGNS:
        for own, word in enumerate(these):
            same = (index for index, other in free.items() if sign(other) == sign(word))
            if own not in pairs and (index := next(same, None)) is not None:
                pairs[own] = index
                del free[index]
    return pairs


def is_correction(old: Wording, new: Wording) -> bool:
    """Whether half of the words stand as they were, and no more than one has been added or dropped."""
    pairs = counterparts(old, new)
    untouched = sum(old[own] == new[index] for own, index in pairs.items())
    return len(old) + len(new) - 2 * len(pairs) <= 1 and 2 * untouched >= max(len(old), len(new))
