"""A grid's size, blocks and bars: all that decides its fields."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from xwidget.draft import symmetry as symmetries
from xwidget.draft.symmetry import Bar, Symmetry
from xwidget.puzzle import BLOCK, MAX_SIDE, Cell, Grid, Square

MIN_SIDE = 2

Separator = Literal["block", "bar"]

_STEPS = {"left": (0, -1), "right": (0, 1), "top": (-1, 0), "bottom": (1, 0)}


@dataclass(frozen=True, slots=True)
class Pattern:
    """A grid's blocks and bars. `separator` is what the setter draws with; a file may have both."""

    rows: int
    cols: int
    separator: Separator = "block"
    blocks: frozenset[Square] = frozenset()
    bars: frozenset[Bar] = frozenset()

    @classmethod
    def blank(cls, rows: int, cols: int, separator: str = "block") -> Pattern:
        if separator not in ("block", "bar"):
            raise ValueError(f'There is no separator {separator!r}. Choose "block" or "bar".')
        return cls(_side(rows, "rows"), _side(cols, "columns"), "bar" if separator == "bar" else "block")

    @classmethod
    def of(cls, cells: Grid) -> Pattern:
        """The pattern of a puzzle's cells. A bar on the outer border parts nothing, and is dropped."""
        blank = cls(len(cells), len(cells[0]))
        blocks = frozenset((row, col) for row, col in blank.squares() if not cells[row][col].open)
        bars = frozenset(
            ((row, col), other)
            for row, col in blank.squares()
            for other, barred in (
                ((row, col + 1), cells[row][col].bar_right),
                ((row + 1, col), cells[row][col].bar_bottom),
            )
            if barred and other in blank
        )
        return replace(blank, separator="bar" if bars else "block", blocks=blocks, bars=bars)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def squares(self) -> Iterator[Square]:
        return ((row, col) for row in range(self.rows) for col in range(self.cols))

    def square(self, given: Any) -> Square:
        """A caller's (row, col), checked."""
        try:
            row, col = map(operator.index, given)
        except (TypeError, ValueError):
            raise ValueError(f"{given!r} is not a (row, col) of whole numbers.") from None
        if (row, col) not in self:
            limits = f"rows are 0 to {self.rows - 1}, columns 0 to {self.cols - 1}"
            raise ValueError(f"{(row, col)} is outside the grid: {limits}.")
        return row, col

    def bar(self, square: Square, side: str) -> Bar:
        """The bar on one side of a square."""
        row, col = self.square(square)
        if side not in _STEPS:
            raise ValueError(f"There is no side {side!r}. The sides are {', '.join(_STEPS)}.")
        other = row + _STEPS[side][0], col + _STEPS[side][1]
        if other not in self:
            raise ValueError(f"The {side} of {(row, col)} is the grid's border, which takes no bar.")
        return min((row, col), other), max((row, col), other)

    def with_block(self, square: Square, on: bool, symmetry: Symmetry) -> Pattern:
        images = symmetries.images(square, symmetry, self.rows, self.cols)
        return replace(self, blocks=self.blocks | images if on else self.blocks - images)

    def with_bar(self, bar: Bar, on: bool, symmetry: Symmetry) -> Pattern:
        images = symmetries.bar_images(bar, symmetry, self.rows, self.cols)
        return replace(self, bars=self.bars | images if on else self.bars - images)

    def spread(self, symmetry: Symmetry) -> Pattern:
        """The primary region applied to the rest. Where it meets itself, a block or the later edge wins."""
        size = self.rows, self.cols
        blocks: set[Square] = set()
        bars: set[Bar] = set()
        for row, col in Pattern(*symmetries.primary_region(symmetry, *size)).squares():
            if (row, col) in self.blocks:
                blocks |= symmetries.images((row, col), symmetry, *size)
            for other in ((row + 1, col), (row, col + 1)) if self.bars else ():
                if other in self:
                    change = bars.update if ((row, col), other) in self.bars else bars.difference_update
                    change(symmetries.bar_images(((row, col), other), symmetry, *size))
        return replace(self, blocks=frozenset(blocks), bars=frozenset(bars))

    def has(self, symmetry: Symmetry) -> bool:
        return symmetries.holds(symmetry, self.rows, self.cols, self.blocks, self.bars)

    def symmetry(self) -> Symmetry:
        return symmetries.detect(self.rows, self.cols, self.blocks, self.bars)

    def cells(self) -> Grid:
        """Empty cells with these blocks and bars."""
        rows = [[Cell()] * self.cols for _ in range(self.rows)]
        for row, col in self.blocks:
            rows[row][col] = BLOCK
        for (row, col), (other_row, _) in self.bars:
            cell = rows[row][col]
            rows[row][col] = (
                cell._replace(bar_right=True) if row == other_row else cell._replace(bar_bottom=True)
            )
        return tuple(map(tuple, rows))


def _side(given: Any, name: str) -> int:
    if not hasattr(given, "__index__") or not MIN_SIDE <= given <= MAX_SIDE:
        raise ValueError(f"A grid has {MIN_SIDE} to {MAX_SIDE} {name}, not {given!r}.")
    return int(given)
