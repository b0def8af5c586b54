"""Standard numbering, the commonest way to make words from a grid."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from xwidget.puzzle.cell import Cell, Grid, Square
from xwidget.puzzle.word import Direction

_Run = tuple[Square, ...]


class Field(NamedTuple):
    """A run of two or more open squares with no bar in it."""

    number: int
    direction: Direction
    squares: tuple[Square, ...]

    @property
    def id(self) -> str:
        return f"{self.number}{self.direction[0].upper()}"


def find_fields(cells: Grid) -> list[Field]:
    """The fields, across then down, numbered by where they start in reading order."""
    rows, columns = _lines(len(cells), len(cells[0]) if cells else 0)
    across = [run for line in zip(cells, rows, strict=True) for run in _runs(*line, "across")]
    downwards = zip(zip(*cells, strict=True), columns, strict=True)
    down = sorted(run for line in downwards for run in _runs(*line, "down"))
    starts = sorted({squares[0] for squares in across + down})
    numbers = {start: number for number, start in enumerate(starts, 1)}
    return [Field(numbers[squares[0]], "across", squares) for squares in across] + [
        Field(numbers[squares[0]], "down", squares) for squares in down
    ]


def number_grid(cells: Grid) -> tuple[Grid, list[Field]]:
    """The grid with each field's number in its first square, and the fields."""
    fields = find_fields(cells)
    rows = [list(row) for row in cells]
    for (row, col), number in {field.squares[0]: field.number for field in fields}.items():
        rows[row][col] = _numbered(rows[row][col], number)
    return tuple(map(tuple, rows)), fields


@lru_cache(maxsize=4096)
def _numbered(cell: Cell, number: int) -> Cell:
    """A cell with its number. Cached, since an archive's puzzles share their letters and numbers."""
    return cell._replace(number=str(number))


@lru_cache(maxsize=16)
def _lines(height: int, width: int) -> tuple[list[_Run], list[_Run]]:
    """The squares of each row and of each column."""
    rows = [tuple((row, col) for col in range(width)) for row in range(height)]
    return rows, list(zip(*rows, strict=True))


def _runs(line: tuple[Cell, ...], squares: _Run, direction: Direction) -> list[_Run]:
    runs, start, is_across = [], 0, direction == "across"
    for place, cell in enumerate(line):
        if cell.kind != "letter":
            runs.append(squares[start:place])
            start = place + 1
        elif cell.bar_right if is_across else cell.bar_bottom:
            runs.append(squares[start : place + 1])
            start = place + 1
    runs.append(squares[start:])
    return [run for run in runs if len(run) > 1]
