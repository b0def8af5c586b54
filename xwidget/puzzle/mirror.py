"""A puzzle whose columns are counted from the other side."""

from __future__ import annotations

from dataclasses import replace

from xwidget.language.alphabet import is_right_to_left
from xwidget.puzzle.cell import Grid, Square
from xwidget.puzzle.extras import Photo, Progress
from xwidget.puzzle.marks import Mark
from xwidget.puzzle.puzzle import Puzzle

_OTHER_SIDE = str.maketrans("LR", "RL")


def mirrored_grid(cells: Grid) -> Grid:
    """Each row backwards, with its bars between the same squares."""
    return tuple(
        tuple(
            row[col]._replace(bar_right=col > 0 and row[col - 1].bar_right)
            for col in reversed(range(len(row)))
        )
        for row in cells
    )


def _mirrored(puzzle: Puzzle) -> Puzzle:
    """The same drawing, with column 0 on the other side. Of saved work, only the letters are kept."""

    def opposite(square: Square) -> Square:
        return square[0], puzzle.cols - 1 - square[1]

    def moved(picture: Photo) -> Photo:
        return replace(picture, col=puzzle.cols - picture.col - picture.cols)

    return replace(
        puzzle,
        cells=mirrored_grid(puzzle.cells),
        words=tuple(replace(word, squares=tuple(map(opposite, word.squares))) for word in puzzle.words),
        marks=tuple(
            Mark(opposite(at), corner.translate(_OTHER_SIDE), text) for at, corner, text in puzzle.marks
        ),
        photo=puzzle.photo and moved(puzzle.photo),
        pictures=tuple(map(moved, puzzle.pictures)),
        saved=puzzle.saved and Progress(tuple((opposite(at), entry) for at, entry in puzzle.saved.letters)),
        right_to_left=not puzzle.right_to_left,
    )


def in_reading_order(puzzle: Puzzle) -> Puzzle:
    """`puzzle`, mirrored if it is in Hebrew or Arabic and its across words all run towards column 0."""
    across = [word.squares for word in puzzle.words if word.direction == "across" and word.squares[1:]]
    leftwards = across and all(second[1] < first[1] for first, second, *_ in across)
    answers = "".join(word.answer or "" for word in puzzle.words)
    return _mirrored(puzzle) if leftwards and is_right_to_left(answers, puzzle.lang) else puzzle
