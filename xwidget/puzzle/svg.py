"""A picture of a grid. It holds no answers, unless it is handed letters to draw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

from xwidget.puzzle.cell import Cell

if TYPE_CHECKING:
    from xwidget.puzzle.puzzle import Puzzle

_SIDE = 36
_INK = "#1b1d22"


def draw(puzzle: Puzzle, letters: Sequence[Sequence[str]] | None = None) -> str:
    """The grid as an SVG document, with `letters` (rows of entries) in its squares."""
    width, height = puzzle.cols * _SIDE + 2, puzzle.rows * _SIDE + 2
    shapes = [
        shape
        for (row, col), cell in puzzle.squares()
        for shape in _square(col * _SIDE, row * _SIDE, cell, letters[row][col] if letters else cell.given)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="-1 -1 {width} {height}" font-family="sans-serif" fill="{_INK}">'
        f"<title>{escape(puzzle.title)}</title>{''.join(shapes)}</svg>"
    )


def _square(x: int, y: int, cell: Cell, letter: str) -> Iterator[str]:
    if cell.kind == "void":
        return
    fill = escape(cell.shade) or ("#fff" if cell.open else _INK)
    yield f'<rect x="{x}" y="{y}" width="{_SIDE}" height="{_SIDE}" fill="{fill}" stroke="{_INK}"/>'
    if cell.circled:
        yield f'<circle cx="{x + 18}" cy="{y + 18}" r="17" fill="none" stroke="#888"/>'
    if cell.bar_right:
        yield f'<rect x="{x + _SIDE - 3}" y="{y}" width="3" height="{_SIDE}"/>'
    if cell.bar_bottom:
        yield f'<rect x="{x}" y="{y + _SIDE - 3}" width="{_SIDE}" height="3"/>'
    if cell.number:
        yield f'<text x="{x + 2}" y="{y + 10}" font-size="9">{escape(cell.number)}</text>'
    if letter and cell.open:
        size = min(20, 42 / len(letter))
        yield f'<text x="{x + 18}" y="{y + 30}" font-size="{size:g}" text-anchor="middle">{escape(letter)}</text>'
