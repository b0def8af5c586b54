"""Building a grid square by square, and recognising a solution that is only a placeholder."""

from __future__ import annotations

from xwidget.formats.limits import check_size
from xwidget.puzzle import BLOCK, Cell, Grid, Square


class GridBuilder:
    """Collects squares into a grid. Files name a bar from either side; a cell has right and bottom."""

    def __init__(self, rows: int, cols: int) -> None:
        check_size(rows, cols)
        self.rows, self.cols = rows, cols
        self._cells: dict[Square, Cell] = {}
        self._right: set[Square] = set()
        self._bottom: set[Square] = set()

    def put(self, square: Square, cell: Cell, bars: str = "") -> None:
        """Set a square. `bars` holds any of T, R, B and L."""
        row, col = square
        self._cells[square] = cell
        if bars:
            self._right.update(at for side, at in (("R", square), ("L", (row, col - 1))) if side in bars)
            self._bottom.update(at for side, at in (("B", square), ("T", (row - 1, col))) if side in bars)

    def freeze(self) -> Grid:
        """The finished grid. A square that the file never mentioned is a block."""
        return tuple(tuple(self._cell((row, col)) for col in range(self.cols)) for row in range(self.rows))

    def _cell(self, square: Square) -> Cell:
        cell = self._cells.get(square, BLOCK)
        right, bottom = square in self._right, square in self._bottom
        return cell._replace(bar_right=right, bar_bottom=bottom) if right or bottom else cell


def is_placeholder(letters: set[str], fillers: str = "Xx?-") -> bool:
    """Whether a grid of just these `letters` stands in for a solution that is withheld."""
    return len(letters) == 1 and letters <= set(fillers)


def without_placeholder(cells: Grid, least_xs: int = 1) -> Grid:
    """`cells`, with no answers if every square has the same filler. X counts from `least_xs` squares up."""
    answers = [cell.answer for row in cells for cell in row if cell.open]
    if not is_placeholder(set(answers), "?-*.Xx" if len(answers) >= least_xs else "?-*."):
        return cells
    return tuple(tuple(cell._replace(answer="") for cell in row) for row in cells)
