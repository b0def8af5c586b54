"""Sabah's archive of kare bulmaca: a month's slider, then the article, then the player inside it."""

from __future__ import annotations

import base64
import datetime as dt
import json
import re
from collections.abc import Sequence
from urllib.parse import urljoin, urlsplit

from xwidget.errors import NoPuzzle
from xwidget.puzzle import Puzzle
from xwidget.sources.addresses import base_address, path_at
from xwidget.sources.kare import TurkishSource, from_entries
from xwidget.sources.replies import UnexpectedReply, day_of, elements, part
from xwidget.sources.source import FOR_GOOD, TEN_MINUTES, Entry
from xwidget.sources.web import Reply, Web

_SITE = "https://www.sabah.com.tr"
_PLAYERS = "https://isbh.tmgrup.com.tr"
_TITLE = "Günlük Kare Bulmaca"


class Sabah(TurkishSource):
    name = "sabah"
    title = "Sabah"
    first = dt.date(2024, 7, 1)
    last = dt.date(2025, 4, 30)
    usual_size = (9, 9)

    def month(self, web: Web, year: int, month: int) -> list[Entry]:
        """The month's entries. The site heeds only the month of the date, so other years come along."""
        form = {"categoryNameForUrl": "bulmaca-coz", "selectedDate": f"{year}-{month:02}-15T00:00:00.000Z"}
        try:
            reply = web.post(f"{web.base(self.name, _SITE)}/bulmaca-coz/getsliderarticles", form)
        except NoPuzzle:
            raise UnexpectedReply("its list of puzzles is gone") from None
        articles = filter(None, map(_article, sorted(_links(reply), key=_number, reverse=True)))
        lowest = {day: url for day, url in articles if (day.year, day.month) == (year, month)}
        return [Entry(day.isoformat(), day, _TITLE, url=url) for day, url in lowest.items()]

    def fetch(self, web: Web, entry: Entry) -> Puzzle:
        base = web.base(self.name, _SITE)
        article = web.get(base + entry.url.removeprefix(_SITE))
        player = web.get(_player(article), only_under=[_PLAYERS] if base == _SITE else [_PLAYERS, base])
        return from_entries(
            part(_data(player.text), "puzzleData", list), ("y", "x", "direction"), title=_TITLE
        )

    def entry_at(self, link: str) -> Entry | None:
        """The entry at a link. A day's later puzzle has its own name, and so its own progress."""
        article = _article(path_at(link, base_address(self.name, _SITE), "sabah.com.tr"))
        if article is None:
            return None
        day, url = article
        return Entry(f"{day}.{_number(url)}" if _number(url) > 1 else str(day), day, _TITLE, url=url)

    def lifetime(self, entries: Sequence[Entry], today: dt.date, ended: bool) -> float:
        return FOR_GOOD if entries else TEN_MINUTES


def _links(reply: Reply) -> list[str]:
    data = reply.json()
    slider = "" if isinstance(data, dict) and data.get("Html", "") is None else part(data, "Html", str)
    paths = [urlsplit(a.attributes.get("href", "")).path.rstrip("/") for a in elements(slider, "a")]
    if paths and not any(re.search(r"/bulmaca-coz/[^/]+/\d{4}/", path) for path in paths):
        raise UnexpectedReply("its list links to no puzzles")
    return paths


def _article(path: str) -> tuple[dt.date, str] | None:
    found = re.search(r"/bulmaca-coz/kare/(\d{4})/(\d\d?)/(\d\d?)/[\w%-]+$", path)
    day = day_of(*found.groups()) if found else None
    return (day, _SITE + found[0]) if found and day else None


def _number(path: str) -> int:
    found = re.search(r"-(\d{1,9})$", path)
    return int(found[1]) if found else 1


def _player(article: Reply) -> str:
    frames = [frame for frame, _ in elements(article.text, "iframe") if frame.get("src")]
    named = [frame for frame in frames if "kare-bulmaca" in frame.get("class", "").split()]
    players = named or [frame for frame in frames if "/bulmaca/kare/" in frame["src"]]
    if not players:
        raise UnexpectedReply("the article holds no player")
    return urljoin(article.url, players[0]["src"])


def _data(player: str) -> object:
    found = re.search(r"""_PUZZLE_DATA\s*+=\s*+["']([\w+/=\\\s-]++)["']""", player)
    if not found:
        raise UnexpectedReply("the player holds no _PUZZLE_DATA")
    try:
        return json.loads(base64.urlsafe_b64decode(found[1] + "=="))
    except ValueError:
        raise UnexpectedReply("_PUZZLE_DATA is not JSON in base64") from None
