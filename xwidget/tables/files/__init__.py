"""Word lists in files, as spreadsheets, flashcard programs and people save them."""

from __future__ import annotations

import re
from dataclasses import replace

from xwidget.errors import PuzzleError
from xwidget.formats.jsontree import parse_json
from xwidget.language.encoding import decode, detect
from xwidget.tables.files import anki, lines, markdown, workbook
from xwidget.tables.objects import table_of
from xwidget.tables.table import Note, Table, check_rows

MAX_BYTES = 32 * 2**20

_FENCE = re.compile(r"^```\w*+$", re.M)  # around a list copied from a chat or a wiki
_JSON = re.compile(r"""\s*+(?:\[\s*+[\[{]|\{\s*+")""")
_FOREIGN_WORD = re.compile(r"[^\s,;]{0,20}[^\x00-\x7f][^\s,;]{0,20}")


def read(data: bytes, lang: str = "en", sep: str | None = None) -> Table:
    """The table in a file. Each row has its number in a spreadsheet, or its line's.

    `lang` tells the likely code page, and `sep` what parts the cells of a line.
    """
    if data.startswith(b"PK\x03\x04"):
        return workbook.read(data)
    encoding = detect(data, lang)
    text = decode(data, declared=encoding)
    if "\0" in text or data.startswith(b"%PDF"):
        raise PuzzleError(
            "This is not a CSV, text, Markdown or .xlsx file. Save the word list as one of those."
        )
    check_rows(text.count("\n"))
    table = _parse(text.replace("\xa0", " "), sep)
    is_sure = encoding.startswith("utf") or (lang != "en" and encoding.startswith("cp125"))
    if not is_sure and (word := _FOREIGN_WORD.search(text)):
        note = Note("list_code_page", {"encoding": encoding, "word": word[0]})
        return replace(table, notes=[note, *table.notes])
    return table


def _parse(text: str, sep: str | None) -> Table:
    if _JSON.match(text):
        return table_of(parse_json(text))
    if anki.is_export(text):
        return anki.read(text, sep)
    if sep is None and (table := markdown.read(text)):
        return table
    table = lines.read(_FENCE.sub("", text), sep)
    return anki.without_markup(table) if anki.has_markup(table) else table
