"""A puzzle on paper: an HTML page with its clues, or an SVG of its grid."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from xwidget.formats import replacing
from xwidget.formats.files import save
from xwidget.formats.printing.options import Options, PrintOptions, Rows
from xwidget.formats.printing.page import STYLE, page
from xwidget.formats.printing.worksheet import as_worksheet
from xwidget.puzzle import Puzzle
from xwidget.puzzle.svg import draw

__all__ = ["Options", "PrintOptions", "export"]


def export(puzzle: Puzzle, path: Path, typed: Rows | None, overwrite: bool, /, **choices: Any) -> None:
    """Write a print. `typed` is what a widget shows in its squares, if the puzzle came in one."""
    options = Options.of(choices)
    if puzzle.source == "exercise":
        puzzle = as_worksheet(puzzle)
    letters = options.rows(puzzle, typed)
    is_page = path.suffix.lower() != ".svg"
    document = (
        page(puzzle, letters, options) if is_page else draw(puzzle, letters, options.look(options.cell_size))
    )
    replacing.save(path, document.encode(errors="replace"), overwrite)
    # One that is there already is the user's own, or shared with other pages.
    if is_page and options.stylesheet and not (sheet := path.parent / options.stylesheet).exists():
        sheet.parent.mkdir(parents=True, exist_ok=True)
        save(sheet, STYLE.encode())
