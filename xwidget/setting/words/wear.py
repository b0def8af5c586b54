"""How tired a solver is of each answer and clue, from the generated puzzles that they have had."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Sequence

from xwidget.puzzle import Puzzle

REMEMBERED = 200  # puzzles
# The share of its weight that a use keeps with each later puzzle.
ANSWER_FADING = 0.9
CLUE_FADING = 0.98
REPEATED_CLUE = 2  # what the same clue costs, where the same answer costs 1


class Wear:
    """Costs that grow with how often and how lately something came. `recent` has the latest puzzle first."""

    def __init__(self, recent: Sequence[Puzzle] = ()) -> None:
        self._grids = {frozenset(word.answer for word in puzzle.words) for puzzle in recent}
        self._answers: defaultdict[str | None, float] = defaultdict(float)
        self._clues: defaultdict[tuple[str | None, str], float] = defaultdict(float)
        for age, puzzle in enumerate(recent):
            for word in puzzle.words:
                self._answers[word.answer] += ANSWER_FADING**age
                self._clues[word.answer, str(word.clue)] += CLUE_FADING**age

    def of_answer(self, answer: str) -> float:
        """1 for an answer of the last puzzle. It rises steeply, so that none keeps coming."""
        return self._answers.get(answer, 0.0) ** 3

    def of_grid(self, answers: Collection[str]) -> float:
        return math.inf if frozenset(answers) in self._grids else sum(map(self.of_answer, answers))

    def of_clue(self, answer: str, clue: str) -> float:
        return REPEATED_CLUE * self._clues.get((answer, clue), 0.0)
