"""The symmetries of a grid: where each one sends a square, and which of them a grid has."""

from __future__ import annotations

from collections.abc import Callable, Set
from typing import Literal

from xwidget.puzzle import Square

Symmetry = Literal["rotate180", "rotate90", "left-right", "top-bottom", "both"] | None

Bar = tuple[Square, Square]
"""The two neighbours that a bar parts, in reading order."""

SYMMETRIES: tuple[Symmetry, ...] = ("rotate90", "both", "rotate180", "left-right", "top-bottom", None)
"""The strongest comes first."""

_Motion = Callable[[int, int, int, int], Square]


def _half_turn(row: int, col: int, rows: int, cols: int) -> Square:
    return rows - 1 - row, cols - 1 - col


def _turn_right(row: int, col: int, rows: int, cols: int) -> Square:
    return col, rows - 1 - row


def _turn_left(row: int, col: int, rows: int, cols: int) -> Square:
    return cols - 1 - col, row


def _mirror(row: int, col: int, rows: int, cols: int) -> Square:
    return row, cols - 1 - col


def _flip(row: int, col: int, rows: int, cols: int) -> Square:
    return rows - 1 - row, col


_MOTIONS: dict[Symmetry, tuple[_Motion, ...]] = {
    "rotate90": (_turn_right, _half_turn, _turn_left),
    "both": (_mirror, _flip, _half_turn),
    "rotate180": (_half_turn,),
    "left-right": (_mirror,),
    "top-bottom": (_flip,),
    None: (),
}


def checked(symmetry: object, rows: int, cols: int) -> Symmetry:
    """`symmetry`, if a grid of this size can have it."""
    for known in SYMMETRIES:
        if known == symmetry:
            if known == "rotate90" and rows != cols:
                raise ValueError(f'"rotate90" needs a square grid, not {rows} rows by {cols} columns.')
            return known
    raise ValueError(f"There is no symmetry {symmetry!r}. Choose from {', '.join(map(repr, SYMMETRIES))}.")


def images(square: Square, symmetry: Symmetry, rows: int, cols: int) -> set[Square]:
    """The square, and those that must match it."""
    return {square, *(move(*square, rows, cols) for move in _MOTIONS[symmetry])}


def bar_images(bar: Bar, symmetry: Symmetry, rows: int, cols: int) -> set[Bar]:
    moved = ((move(*bar[0], rows, cols), move(*bar[1], rows, cols)) for move in _MOTIONS[symmetry])
    return {bar, *((min(ends), max(ends)) for ends in moved)}


def primary_region(symmetry: Symmetry, rows: int, cols: int) -> tuple[int, int]:
    """The rows and columns, from the top left, that decide the rest."""
    halves_rows = symmetry in ("rotate180", "rotate90", "top-bottom", "both")
    halves_cols = symmetry in ("rotate90", "left-right", "both")
    return (rows + 1) // 2 if halves_rows else rows, (cols + 1) // 2 if halves_cols else cols


def holds(symmetry: Symmetry, rows: int, cols: int, blocks: Set[Square], bars: Set[Bar]) -> bool:
    return (
        (symmetry != "rotate90" or rows == cols)
        and all(images(block, symmetry, rows, cols) <= blocks for block in blocks)
        and all(bar_images(bar, symmetry, rows, cols) <= bars for bar in bars)
    )


def detect(rows: int, cols: int, blocks: Set[Square], bars: Set[Bar] = frozenset()) -> Symmetry:
    """The strongest symmetry that the blocks and bars have."""
    return next(symmetry for symmetry in SYMMETRIES if holds(symmetry, rows, cols, blocks, bars))


def linear(symmetry: Symmetry, rows: int, cols: int) -> list[tuple[int, int, int]]:
    """Each motion as data for the page: (row, col) goes to the place `start + row * down + col * along`."""

    def place(move: _Motion, row: int, col: int) -> int:
        row, col = move(row, col, rows, cols)
        return row * cols + col

    return [
        (start := place(move, 0, 0), place(move, 1, 0) - start, place(move, 0, 1) - start)
        for move in _MOTIONS[symmetry]
    ]
