"""A puzzle on paper: a PDF or an HTML page with its clues, or an SVG of its grid."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from xwidget.formats import replacing
from xwidget.formats.files import save
from xwidget.formats.missing_clues import note_of_missing_clues
from xwidget.formats.printing.options import Options, PrintOptions
from xwidget.formats.printing.page import STYLE, page
from xwidget.formats.printing.pdf import pdf
from xwidget.formats.printing.sheets import sheets
from xwidget.formats.printing.worksheet import as_worksheet
from xwidget.formats.release import Outgoing
from xwidget.notes import Tell
from xwidget.puzzle.svg import draw

__all__ = ["Options", "PrintOptions", "export", "printed"]


def export(outgoing: Outgoing, path: Path, overwrite: bool, tell: Tell, choices: Mapping[str, Any]) -> Path:
    """Write a print, of the kind that the path's suffix names."""
    options, suffix = Options.of(choices), path.suffix.lower()
    replacing.save(path, printed(outgoing, suffix, options, tell), overwrite)
    # One that is there already is the user's own, or shared with other pages.
    if suffix != ".svg" and options.stylesheet and not (sheet := path.parent / options.stylesheet).exists():
        sheet.parent.mkdir(parents=True, exist_ok=True)
        save(sheet, STYLE.encode())
    return path


def printed(
    outgoing: Outgoing, suffix: str, options: Options, tell: Tell, student: str | None = None
) -> bytes:
    """The content of a print. It is made from answers that are withheld only if its options ask for them.

    With a `student`, it is a handout or its key, and has that name on it.
    """
    puzzle = outgoing.whole if options.shows_answers else outgoing.public()
    if puzzle.source == "exercise":
        puzzle = as_worksheet(puzzle)
    letters = options.rows(outgoing.whole, outgoing.letters)
    if suffix == ".svg":
        return draw(puzzle, letters, options.look(options.cell_size)).encode(errors="replace")
    content = sheets(puzzle, letters, options, student or "")
    if suffix == ".pdf":
        is_handout = student is not None and options.letters != "solution"
        keywords = replacing.HANDOUT_KEYWORDS if is_handout else replacing.PRINT_KEYWORDS
        data = pdf(puzzle, content, options, keywords, tell)
    else:
        data = page(puzzle, content, options).encode(errors="replace")
    for note in [*note_of_missing_clues(puzzle), *outgoing.notes] if options.clues else ():
        tell(note)
    return data
