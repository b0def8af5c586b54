"""Anki's text export: lines such as `#separator:tab`, and then notes whose fields are HTML."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from html.parser import HTMLParser

from xwidget.tables.cells import GAP, with_gap
from xwidget.tables.files import delimited
from xwidget.tables.table import Contents, Row, Table

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|[a-z ]{1,20} column):(.*)\n", re.I
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BOOKKEEPING = ("guid column", "notetype column", "deck column", "tags column")
_SOUND = re.compile(r"\[(?:sound|anki):[^\[\]]*+\]")
_CLOZE = re.compile(r"\{\{c[0-9][0-9,]*+::([^{}]*?)(?:::[^{}]*+)?\}\}")
_CARD_GAP = re.compile(r"\[(?:\.\.\.|…)\]")
_MARKUP = re.compile(r"</(?:b|i|u|div|span|font|p|strong|em|li)>|<br ?/?>|<img |&nbsp;|\[sound:", re.I)
_OF_CLOZE = re.compile(r"\{\{c[0-9]|\[\.\.\.\]")
_LINE_TAGS = {"br", "div", "p", "li", "hr", "tr"}
_UNSEEN_TAGS = {"style", "script", "rt"}
_LONGEST = 5000  # characters of a field that are parsed


def is_export(text: str) -> bool:
    return bool(_SETTING.match(text))


def read(text: str, sep: str | None = None) -> Contents:
    settings: dict[str, str] = {}
    start = 0
    while setting := _SETTING.match(text, start):
        settings[setting[1].lower()], start = setting[2], setting.end()
    name = settings.get("separator", "").strip()
    separator = sep or _SEPARATORS.get(name.lower(), name) or "\t"
    unused = {settings.get(name, "").strip() for name in _BOOKKEEPING}
    header = [settings["columns"].split(separator)] if "columns" in settings else []
    notes = [
        [cell * (str(at) not in unused) for at, cell in enumerate(cells, 1)]
        for cells in (*header, *delimited.records(text[start:], separator))
    ]
    first = text.count("\n", 0, start) + 1 - len(header)
    is_html = settings.get("html", "true").strip().lower() != "false"
    return Contents(without_markup(Table(notes, range(first, first + len(notes)), bool(header)), is_html))


def has_markup(table: Table) -> bool:
    """Whether this is an older export, with no settings. A list about HTML has tags in only a few rows."""
    sample = [" ".join(record) for record in table.records[:200]]
    return any("{{c1::" in row for row in sample) or (
        sum(bool(_MARKUP.search(row) or _OF_CLOZE.search(row)) for row in sample) > len(sample) / 5
    )


def without_markup(table: Table, is_html: bool = True) -> list[Table]:
    """The notes as plain text. Cloze notes have a table of their own, whatever fields the others have."""
    records: list[Sequence[str]] = []
    clozes = []
    for label, record in zip(table.labels, table.records, strict=True):
        fields = [_text(field, is_html) for field in record]
        if pair := _of_cloze_note(fields) or _of_cloze_card(fields):
            clozes.append(Row(label, pair))
        records.append(() if pair else fields)
    return [replace(table, records=records), Table.of(clozes, paired=True)]


def _of_cloze_note(fields: Sequence[str]) -> tuple[str, str] | None:
    """The first deletion, and the text with a gap wherever that word stands."""
    for field in fields:
        if "{{c" in field and (gap := _CLOZE.search(field)):
            text = f"{field[: gap.start()]}{GAP}{field[gap.end() :]}"
            while (shown := _CLOZE.sub(r"\1", text)) != text:  # deletions may nest
                text = shown
            return gap[1], with_gap(text, gap[1])
    return None


def _of_cloze_card(fields: Sequence[str]) -> tuple[str, str] | None:
    """What the back of a card has where its front has "[...]"."""
    front, back, *_ = [*filter(None, fields), "", ""]
    before, *after = _CARD_GAP.split(front)
    if not after:
        return None
    rest = back.removeprefix(before)
    end = rest.find(after[0]) if after[0] else len(rest.partition(";")[0])
    if not back.startswith(before) or end < 1:
        return None
    return rest[:end], with_gap(_CARD_GAP.sub(GAP, front), rest[:end])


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
