"""Cumhuriyet's daily kare bulmaca, from the JSON that the paper's own player reads."""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from xwidget.errors import NoPuzzle, PuzzleError
from xwidget.puzzle import BLOCK, MAX_SIDE, Cell, Grid, Photo, Puzzle, Text, find_fields
from xwidget.puzzle.html import from_html
from xwidget.sources.addresses import base_address, path_at
from xwidget.sources.kare import TurkishSource, answer_letters
from xwidget.sources.replies import UnexpectedReply, day_of, number, part, words
from xwidget.sources.source import HOUR, TEN_MINUTES, Entry
from xwidget.sources.web import Web

_GAME = "https://cumhuriyet.lidyagames.com/oyun/gunluk-kare-bulmaca"
_PAPER = "https://www.cumhuriyet.com.tr/oyun/gunluk-kare-bulmaca"
_TITLE = "Günün Kare Bulmacası"


class Cumhuriyet(TurkishSource):
    name = "cumhuriyet"
    title = "Cumhuriyet"
    first = dt.date(2026, 2, 1)
    lists = "one"
    usual_size = (11, 17)

    def month(self, web: Web, year: int, month: int) -> list[Entry]:
        try:
            reply = web.get(f"{web.base(self.name, _GAME)}/api/list")
        except NoPuzzle:
            raise UnexpectedReply("its list of puzzles is gone") from None
        listed = part(reply.json(), "puzzles", list)
        return [_entry(dt.date.fromisoformat(part(row, "date", str)), words(row, "title")) for row in listed]

    def fetch(self, web: Web, entry: Entry) -> Puzzle:
        data = web.get(f"{web.base(self.name, _GAME)}/api/puzzle/{entry.ref}").json()
        cells = _grid(part(data, "solution", list))
        return Puzzle.from_grid(
            cells,
            _clues(part(data, "clues", dict)),
            title=words(data, "title") or _TITLE,
            lang="tr",
            headings=("Soldan Sağa", "Yukarıdan Aşağıya"),
            photo=_photo(data.get("media"), len(cells), len(cells[0])),
        )

    def entry_on(self, day: dt.date) -> Entry:
        return _entry(day)

    def entry_at(self, link: str) -> Entry | None:
        path = path_at(link, base_address(self.name, _GAME), "cumhuriyet.com.tr", "cumhuriyet.lidyagames.com")
        day = None
        if found := re.search(r"/(\d\d?)-(\d\d?)-(\d{4})$", path):
            day = day_of(*reversed(found.groups()))
        elif found := re.search(r"/(\d{4})-(\d\d)-(\d\d)$", path):
            day = day_of(*found.groups())
        elsewhere = "cumhuriyet.com.tr" in link and "/gunluk-kare-bulmaca/" not in path
        return _entry(day) if day and not elsewhere else None

    def lifetime(self, entries: Sequence[Entry], today: dt.date, ended: bool) -> float:
        return HOUR if any(entry.date == today for entry in entries) else TEN_MINUTES


def _entry(day: dt.date, title: str = "") -> Entry:
    return Entry(day.isoformat(), day, title or _TITLE, url=f"{_PAPER}/{day:%d-%m-%Y}")


def _grid(typed: list[Any]) -> Grid:
    """The grid from rows as the editor typed them. A letter in no word has no clue, so it is given."""
    rows = [answer_letters("".join(row)).rstrip() for row in typed]
    width = max(map(len, rows), default=0)
    if not width:
        raise UnexpectedReply('"solution" is empty')
    if max(width, len(rows)) > MAX_SIDE:
        raise PuzzleError(f"The grid is {width}×{len(rows)}; the limit is {MAX_SIDE}×{MAX_SIDE}.")
    cells = tuple(tuple(BLOCK if c in "# " else Cell(c) for c in row.ljust(width)) for row in rows)
    in_words = {square for field in find_fields(cells) for square in field.squares}
    return tuple(
        tuple(
            cell if (row, col) in in_words and cell.answer.isalnum() else cell._replace(given=cell.answer)
            for col, cell in enumerate(line)
        )
        for row, line in enumerate(cells)
    )


def _clues(lists: dict[str, Any]) -> dict[str, Text]:
    if not (lists.get("across") or lists.get("down")):
        raise UnexpectedReply('"clues" has neither "across" nor "down"')
    return {
        f"{label.strip().lstrip('0')}{direction[0].upper()}": from_html(words(lists[direction], label))
        for direction in ("across", "down")
        if lists.get(direction)
        for label in part(lists, direction, dict)
    }


def _photo(media: object, rows: int, cols: int) -> Photo | None:
    """The puzzle's photo, if it can be shown. The puzzle can be played without it."""
    for item in media if isinstance(media, list) else ():
        with suppress(UnexpectedReply, PuzzleError):
            row, col = number(item, "row") - 1, number(item, "col") - 1
            height, width = min(number(item, "rows"), rows - row), min(number(item, "cols"), cols - col)
            if min(row, col) >= 0 and min(height, width) > 0:
                return Photo(words(item, "src"), row, col, height, width)
    return None
