"""Telling what a teacher or a student has handed over, by its content."""

from __future__ import annotations

from xwidget.errors import PuzzleError
from xwidget.formats.files import File, read_bytes
from xwidget.language.encoding import decode
from xwidget.notes import Notes
from xwidget.teaching.files import handout, markup
from xwidget.teaching.files.submission import KIND
from xwidget.teaching.plan import Plan


def exercise(file: File, notes: Notes, id: str | None = None, lang: str | None = None) -> Plan:
    """Markup, in a file or a string, or else a handout or any other puzzle file."""
    is_markup = isinstance(file, str) and "<" in file and ">" in file
    data = read_bytes(str(file).encode(errors="replace") if is_markup else file)
    text = decode(data).lstrip()
    if text.startswith("{"):
        if f'"{KIND}"' in text[:100]:
            raise PuzzleError("This is a submission, which grade() reads. Open the handout instead.")
    elif 'id="xw-page"' in text:
        raise PuzzleError("This page plays in a browser. Open the .astl.html that save() wrote, or an .ipuz.")
    elif is_markup or "<astl-" in text.lower():
        return markup.read(text, notes, id, lang)
    return handout.read(data, notes)
