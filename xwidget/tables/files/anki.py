"""Anki's text export: lines such as `#separator:tab`, and then notes whose fields are HTML."""

from __future__ import annotations

import re
from dataclasses import replace
from html.parser import HTMLParser

from xwidget.tables.files import lines
from xwidget.tables.table import Row, Table

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|[a-z ]{1,20} column):(.*)\n", re.I
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BOOKKEEPING = ("guid column", "notetype column", "deck column", "tags column")
_SOUND = re.compile(r"\[(?:sound|anki):[^\[\]]*+\]")
_CLOZE = re.compile(r"\{\{c[0-9]++::([^{}]*?)(?:::[^{}]*+)?\}\}")
_MARKUP = re.compile(r"</(?:b|i|u|div|span|font|p|strong|em)>|<br ?/?>|<img |&nbsp;|\[sound:", re.I)
_LINE_TAGS = {"br", "div", "p", "li", "hr", "tr"}
_UNSEEN_TAGS = {"style", "script", "rt"}
_LONGEST = 5000  # characters of a field that are parsed


def is_export(text: str) -> bool:
    return bool(_SETTING.match(text))


def read(text: str, sep: str | None = None) -> Table:
    settings: dict[str, str] = {}
    start = 0
    while setting := _SETTING.match(text, start):
        settings[setting[1].lower()], start = setting[2], setting.end()
    name = settings.get("separator", "").strip()
    separator = sep or _SEPARATORS.get(name.lower(), name) or "\t"
    # The settings' lines stay as empty ones, so that each row keeps its number.
    notes = lines.rows_of(lines.records("\n" * text.count("\n", 0, start) + text[start:], separator))
    unused = {settings.get(name, "").strip() for name in _BOOKKEEPING}
    rows = [
        Row(n, [cell * (str(at) not in unused) for at, cell in enumerate(cells, 1)]) for n, cells, _ in notes
    ]
    header = [Row(0, settings["columns"].split(separator))] if "columns" in settings else []
    is_html = settings.get("html", "true").strip().lower() != "false"
    return without_markup(Table([*header, *rows], headed=bool(header)), is_html)


def has_markup(table: Table) -> bool:
    """Older exports have no settings. A list that is about HTML has such tags in only a few rows."""
    sample = table.rows[:200]
    return sum(bool(_MARKUP.search(" ".join(row.cells))) for row in sample) > len(sample) / 5


def without_markup(table: Table, is_html: bool = True) -> Table:
    rows = [_note(row.label, [_text(cell, is_html) for cell in row.cells]) for row in table.rows]
    return replace(table, rows=rows)


def _plain_html(markup: str) -> str:
    """The text of some HTML, with its lines parted by semicolons."""
    if "<" not in markup and "&" not in markup:
        return markup
    parser = _Lines()
    parser.feed(markup[:_LONGEST])
    parser.close()
    *others, last = [text for line in parser.lines if (text := " ".join(line.split()))] or [""]
    return "".join(f"{line} " if line[-1] in ".,;:!?" else f"{line}; " for line in others) + last


def _text(field: str, is_html: bool) -> str:
    field = _SOUND.sub("", field)
    return (_plain_html(field) if is_html else field).strip()


def _note(label: object, cells: list[str]) -> Row:
    """A cloze note's answer is its first deletion, and its clue the text with a gap there."""
    for index, cell in enumerate(cells):
        if "{{c" in cell and (gap := _CLOZE.search(cell)):
            pair = gap[1], _CLOZE.sub(r"\1", f"{cell[: gap.start()]}____{cell[gap.end() :]}")
            return Row(label, [*cells[:index], *pair], pair)
    return Row(label, cells)


class _Lines(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines = [""]
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self._unseen = tag in _UNSEEN_TAGS

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        if tag in _LINE_TAGS:
            self.lines.append("")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.lines[-1] += data
