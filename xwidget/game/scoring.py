"""Points for an exercise. Letters are compared exactly: Z is not Ż."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from xwidget.game.rules import Rules
from xwidget.puzzle import Puzzle, Square

Mode = Literal["word", "letter", "whole"]
MODES: tuple[Mode, ...] = get_args(Mode)
LEAST_POINTS, MOST_POINTS = 0.01, 1000

Letters = Sequence[Sequence[str]]


@dataclass(frozen=True, repr=False)
class Score:
    """What a check tells a student, and no more. With no answers to hand, it tells only what is `empty`."""

    points: float | None
    max_points: float | None
    empty: tuple[Square, ...]
    words: Mapping[str, bool] = field(default_factory=dict)  # each word's verdict, but not for "whole"
    wrong: tuple[Square, ...] = ()  # only for "letter"

    def __repr__(self) -> str:
        if self.points is None:
            return f"<Score: not marked here, {len(self.empty)} empty>"
        return f"<Score {self.points:g} of {self.max_points:g}>"


def score(puzzle: Puzzle, letters: Letters, mode: Mode, points: float, folds: bool = False) -> Score:
    """`points` go to each right word, to each right letter, or once to a wholly right grid."""
    squares = [square for square, cell in puzzle.squares() if cell.open]
    empty = tuple((row, col) for row, col in squares if not letters[row][col])
    if not puzzle.has_solution:
        return Score(None, None, empty)
    missed = misses(puzzle, letters, folds)
    words = verdicts(puzzle, missed)
    groups = {
        "word": list(words.values()),
        "letter": [at not in missed for at in squares],
        "whole": [not missed],
    }
    earned, most = (round(count * points, 9) for count in (sum(groups[mode]), len(groups[mode])))
    wrong = tuple(sorted(missed.difference(empty))) if mode == "letter" else ()
    return Score(earned, most, empty, {} if mode == "whole" else words, wrong)


def misses(puzzle: Puzzle, letters: Letters, folds: bool = False) -> set[Square]:
    """The squares that are empty or wrong. `folds` takes whatever a `Crossword` would: C for Ç."""
    rules = Rules(puzzle) if folds else None
    return {
        (row, col)
        for (row, col), cell in puzzle.squares()
        if cell.open
        and letters[row][col] != cell.answer
        and not (rules and rules.accepts(rules.place((row, col)), letters[row][col]))
    }


def verdicts(puzzle: Puzzle, missed: set[Square]) -> dict[str, bool]:
    return {word.id: missed.isdisjoint(word.squares) for word in puzzle.words}
