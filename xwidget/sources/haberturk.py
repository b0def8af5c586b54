"""HaberTürk's daily kare bulmaca, which sits in a script of the day's news page."""

from __future__ import annotations

import datetime as dt
import json
import re
from contextlib import suppress
from itertools import islice

from xwidget.errors import NoPuzzle
from xwidget.puzzle import Puzzle
from xwidget.sources.addresses import base_address, path_at
from xwidget.sources.kare import TURKISH, TurkishSource, capitals, from_entries
from xwidget.sources.replies import UnexpectedReply, day_of, elements
from xwidget.sources.source import Entry
from xwidget.sources.web import Web

_SITE = "https://www.haberturk.com"
_ARRAY = r"""(?:\b_data\s*+=|\bdata["']?\s*+:)\s*+(?=\[\s*+\{\s*+")"""
_MOST_ARRAYS = 200


class HaberTurk(TurkishSource):
    name = "haberturk"
    title = "HaberTürk"
    first = dt.date(2017, 11, 25)
    lists = "none"
    usual_size = (8, 8)

    def month(self, web: Web, year: int, month: int) -> list[Entry]:
        """An entry for every day of the month, since the site has no list."""
        days = (day_of(year, month, day) for day in range(1, 32))
        return [_entry(day) for day in days if day and day >= self.first]

    def fetch(self, web: Web, entry: Entry) -> Puzzle:
        page = web.get(web.base(self.name, _SITE) + entry.url.removeprefix(_SITE)).text
        title = "".join(element.text for element in elements(page, "title")[:1])
        if "SAYFA BULUNAMADI" in TURKISH.fold(capitals(" ".join(title.split()))):
            raise NoPuzzle(f"{self.title} has no such puzzle.")
        return from_entries(_entries(page), ("starty", "startx", "orientation"), title=entry.title)

    def entry_on(self, day: dt.date) -> Entry | None:
        return _entry(day) if day >= self.first else None

    def entry_at(self, link: str) -> Entry | None:
        path = path_at(link, base_address(self.name, _SITE), "haberturk.com")
        found = re.search(r"/bulmaca/gunluk/(\d{4})/(\d\d?)/(\d\d?)$", path)
        day = day_of(*found.groups()) if found else None
        return _entry(day) if day else None


def _entry(day: dt.date) -> Entry:
    return Entry(day.isoformat(), day, "Kare Bulmaca", url=f"{_SITE}/bulmaca/gunluk/{day:%Y/%m/%d}")


def _entries(page: str) -> list[object]:
    """The page's entries. A clue can hold "];", so the array is decoded from its opening bracket."""
    for start in islice(re.finditer(_ARRAY, page), _MOST_ARRAYS):
        with suppress(ValueError):
            entries, _ = json.JSONDecoder().raw_decode(page, start.end())
            if "clue" in entries[0]:
                return list(entries)
    raise UnexpectedReply("it holds no list of clues")
