"""The squares of a grid."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

MAX_SIDE = 99

Square = tuple[int, int]
"""A place in the grid: (row, col), from 0."""


class Cell(NamedTuple):
    """What is at a square, as in `puzzle.cells[row][col]`.

    `kind` is "letter", "block" or "void". A void is outside the puzzle's shape, and is not drawn.
    A `given` letter is shown from the start, and `shade` is a colour as "#rrggbb".
    """

    answer: str = ""  # in capitals; several characters in a rebus; empty when unknown
    number: str = ""  # as printed in the corner
    kind: Literal["letter", "block", "void"] = "letter"
    given: str = ""  # shown from the start, and never typed over
    circled: bool = False
    shade: str = ""  # "#rrggbb"
    bar_right: bool = False
    bar_bottom: bool = False

    @property
    def open(self) -> bool:
        """Whether the square takes a letter."""
        return self.kind == "letter"

    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in self._asdict().items() if value and name != "answer")
        return f"Cell({', '.join(shown)})"


BLOCK = Cell(kind="block")
VOID = Cell(kind="void")

Grid = tuple[tuple[Cell, ...], ...]


def grid_of(rows: Iterable[Iterable[str]]) -> Grid:
    """Cells from rows of answers, with "#" for a block and "" for a square whose answer is unknown."""
    return tuple(tuple(BLOCK if answer == "#" else Cell(answer) for answer in row) for row in rows)
