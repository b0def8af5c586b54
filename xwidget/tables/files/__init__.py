"""Lists in files, as spreadsheets, flashcard programs and people save them."""

from __future__ import annotations

import re
from dataclasses import replace

from xwidget.errors import PuzzleError
from xwidget.formats.jsontree import parse_json
from xwidget.formats.limits import check_count
from xwidget.language.encoding import decode, detect
from xwidget.puzzle import alphabet
from xwidget.tables.cells import without_colours
from xwidget.tables.files import anki, delimited, markdown, workbook
from xwidget.tables.objects import table_of
from xwidget.tables.table import Contents, Kind, Note

MAX_BYTES = 64 * 2**20

_SHOWN_WORDS = 5
_JSON = re.compile(r"""\s*+(?:\[\s*+[\[{"]|\{\s*+")""")
_DOCUMENT = re.compile(r"%PDF|\{\\rtf|\s*+<(?:\?xml|!--|!doctype|html|crossword|astl-|across puzzle)", re.I)
_PUZZLE = re.compile(
    r"//ipuz\.org/|ACROSS&DOWN|<(?:\w+:)?crossword|<ACROSS PUZZLE|^[AD][0-9]++\. .* ~ \w", re.M
)
_WORD = re.compile(r"[^\s,;]+", re.A)


def read(data: bytes, kind: Kind, lang: str | None = None, sep: str | None = None) -> Contents:
    """The tables in a file. Each row has its number in a spreadsheet, or its line's."""
    if data.startswith(b"PK\x03\x04"):
        return Contents(workbook.read(data, kind.max_rows))
    encoding = detect(data, lang)
    text = without_colours(decode(data, declared=encoding))
    if _PUZZLE.search(text, 0, 5000):
        raise PuzzleError("This is a crossword, not a word list. Exercise.load and xw.read open it.")
    if "\0" in text or _DOCUMENT.match(text):
        raise PuzzleError("This is not a word list: not a CSV, text, Markdown or .xlsx file. Save it as one.")
    check_count(text.count("\n"), kind.max_rows, "rows")
    contents = _parse(text.replace("\xa0", " "), kind, sep)
    if not encoding.startswith("utf") and (words := _doubtful_words(text, lang)):
        return replace(contents, notes=[Note("code_page", {"encoding": encoding, "word": ", ".join(words)})])
    return contents


def _doubtful_words(text: str, lang: str | None) -> list[str]:
    """Words that the wrong code page may have garbled: each has another character that its language lacks."""
    foreign = {char for char in set(text) if not char.isascii()} - set("\xa0‘’“”„«»–—…¿¡")
    if lang not in (None, "en"):
        letters = alphabet(lang)
        foreign -= {char for char in foreign if char.isalpha() and letters.has_keys_for(letters.upper(char))}
    words = (
        next(word for word in _WORD.findall(text, max(0, at - 20), at + 20) if text[at] in word)
        for at in sorted(map(text.index, foreign))
    )
    return list(dict.fromkeys(words))[:_SHOWN_WORDS]


def _parse(text: str, kind: Kind, sep: str | None) -> Contents:
    if _JSON.match(text):
        return Contents([table_of(parse_json(text), kind.max_rows)])
    if anki.is_export(text):
        return anki.read(text, sep)
    if sep is None and (contents := markdown.read(text, has_clues=kind.least_cells > 1)):
        return contents
    table = delimited.read(text, kind, sep)
    return Contents(anki.without_markup(table) if anki.has_markup(table) else [table])
