"""Counting which words a class misses, while it works."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from xwidget.teaching.files.submission import Submission
from xwidget.teaching.marking.marker import Marker, Unmarkable
from xwidget.teaching.plan import Plan


class WordCount(NamedTuple):
    """How many students have a word wrong, and how many right. It names the clue, and never the answer."""

    id: str
    clue: str
    missed: int
    right: int


class Tally:
    """A word counts once its student has filled it, or has handed in."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._marker = Marker(plan, [])
        self._verdicts: dict[str, list[tuple[int, bool]]] = {}
        self._counts = Counter[tuple[int, bool]]()

    def count(self, student: str, work: Submission, is_final: bool) -> None:
        """Count a student's work, in place of their earlier work."""
        self.forget(student)
        with suppress(Unmarkable):
            marked = self._marker.mark(work)
            self._verdicts[student] = [
                (index, right)
                for index, (right, typed) in enumerate(zip(marked.words, marked.typed, strict=True))
                if right is not None and (is_final or (typed and "_" not in typed))
            ]
            self._counts.update(self._verdicts[student])

    def forget(self, student: str) -> None:
        self._counts.subtract(self._verdicts.pop(student, ()))

    def most_missed(self) -> list[WordCount]:
        plan, counts = self._plan, self._counts
        words = (
            WordCount(plan.ids[index], str(word.clue), counts[index, False], counts[index, True])
            for index, word in enumerate(plan.words)
        )
        return sorted((word for word in words if word.missed), key=lambda word: (-word.missed, word.right))
