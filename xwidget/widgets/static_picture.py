"""The picture that a widget leaves in a saved notebook, for readers with no kernel."""

from __future__ import annotations

from html import escape

from xwidget.puzzle import Cell, Puzzle
from xwidget.puzzle.svg import draw

_SQUARE = "width:26px;height:26px;padding:1px;font-size:9px;text-align:left;vertical-align:top"
_LOOKS = {
    "letter": "border:1px solid gray;background:white;color:black",
    "block": "border:1px solid gray;background:black",
    "void": "border:0",
}


def static_picture(puzzle: Puzzle) -> dict[str, str]:
    """The empty grid, twice: a notebook that is not trusted shows a table, but no SVG."""
    rows = "".join(f"<tr>{''.join(map(_square, row))}</tr>" for row in puzzle.cells)
    table = f'<table style="border-collapse:collapse"><caption>{escape(puzzle.title)}</caption>{rows}</table>'
    return {"image/svg+xml": draw(puzzle), "text/html": table}


def _square(cell: Cell) -> str:
    return f'<td style="{_SQUARE};{_LOOKS[cell.kind]}">{escape(cell.number)}</td>'
