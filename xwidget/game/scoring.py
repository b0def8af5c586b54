"""Points for an exercise."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from xwidget.puzzle import Puzzle, Square

Mode = Literal["word", "letter", "whole"]
MODES: tuple[Mode, ...] = get_args(Mode)
LEAST_POINTS, MOST_POINTS = 0.01, 1000

Letters = Sequence[Sequence[str]]


@dataclass(frozen=True, repr=False)
class Score:
    """The result of `Exercise.check`: `points` out of `max_points`, and the squares that are `empty`.

    `words` says for each id whether the word is right, unless the grid is scored as a whole. `wrong` lists
    the wrong squares if each letter is scored. A handout has no answers, so its points are None.
    """

    points: float | None
    max_points: float | None
    empty: tuple[Square, ...]
    words: Mapping[str, bool] = field(default_factory=dict)
    wrong: tuple[Square, ...] = ()

    def __repr__(self) -> str:
        if self.points is None:
            return f"<Score: not marked here, {len(self.empty)} empty>"
        return f"<Score {self.points:g} of {self.max_points:g}>"


class AnswerKey:
    """A puzzle's answers, to score many grids by. Two letters match if `compared` makes them equal."""

    def __init__(self, puzzle: Puzzle, compared: Callable[[str], str] = str) -> None:
        self.puzzle = puzzle
        self._answers = [(row, col, cell.answer) for (row, col), cell in puzzle.squares() if cell.open]
        self._words = {word.id: word.squares for word in puzzle.words}
        self._compared = compared

    def score(self, letters: Letters, mode: Mode, points: float) -> Score:
        """Score a grid. `points` go to each right word, each right letter, or a wholly right grid."""
        empty = tuple((row, col) for row, col, _ in self._answers if not letters[row][col])
        if not self.puzzle.has_solution:
            return Score(None, None, empty)
        missed = self.misses(letters)
        words = self.verdicts(missed)
        counts = {
            "word": (sum(words.values()), len(words)),
            "letter": (len(self._answers) - len(missed), len(self._answers)),
            "whole": (not missed, 1),
        }
        earned, most = (round(count * points, 9) for count in counts[mode])
        wrong = tuple(sorted(missed.difference(empty))) if mode == "letter" else ()
        return Score(earned, most, empty, {} if mode == "whole" else words, wrong)

    def misses(self, letters: Letters) -> set[Square]:
        """The squares that are empty or wrong."""
        return {
            (row, col)
            for row, col, answer in self._answers
            if letters[row][col] != answer and self._compared(letters[row][col]) != self._compared(answer)
        }

    def verdicts(self, missed: set[Square]) -> dict[str, bool]:
        return {id: missed.isdisjoint(squares) for id, squares in self._words.items()}
