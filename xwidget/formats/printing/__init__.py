"""A puzzle on paper: an HTML page with its clues, or an SVG of its grid."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from xwidget.formats.files import save
from xwidget.formats.printing.options import Options, Rows
from xwidget.formats.printing.page import STYLE, page
from xwidget.formats.printing.worksheet import as_worksheet
from xwidget.puzzle import Puzzle
from xwidget.puzzle.svg import draw

__all__ = ["Options", "export"]


def export(puzzle: Puzzle, path: Path, typed: Rows | None, /, **choices: Any) -> None:
    """`typed` is what a widget shows in its squares, if the puzzle came in one."""
    options = Options.of(choices)
    if puzzle.source == "exercise":
        puzzle = as_worksheet(puzzle)
    letters = options.rows(puzzle, typed)
    if path.suffix.lower() == ".svg":
        document = draw(puzzle, letters, options.look(options.cell_size))
    else:
        document = page(puzzle, letters, options)
        # One that is there already is the user's own, or shared with other pages.
        if options.stylesheet and not (sheet := path.parent / options.stylesheet).exists():
            if path.parent.is_dir():
                sheet.parent.mkdir(parents=True, exist_ok=True)
            save(sheet, STYLE.encode())
    save(path, document.encode(errors="replace"))
