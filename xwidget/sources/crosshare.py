"""Crosshare's minis: lists from the data in its pages, puzzles from its ipuz export."""

from __future__ import annotations

import datetime as dt
import json
import re
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from xwidget import formats, sources
from xwidget.errors import NoPuzzle, Offline
from xwidget.puzzle import Puzzle, Text
from xwidget.puzzle.text import NO_TEXT
from xwidget.sources.addresses import base_address, path_at
from xwidget.sources.replies import UnexpectedReply, elements, number, part, words
from xwidget.sources.source import Entry, Source
from xwidget.sources.web import Reply, Web

_SITE = "https://crosshare.org"


class Crosshare(Source):
    name = "crosshare"
    title = "Crosshare"
    first = dt.date(2020, 1, 1)
    newest_pages = 10
    largest_next = 7

    def month(self, web: Web, year: int, month: int) -> list[Entry]:
        props = _props(self._get(web, f"/dailyminis/{year}/{month}"))
        if (props.get("year", year), props.get("month", month - 1)) != (year, month - 1):
            raise UnexpectedReply("it lists another month")
        if not (days := part(props, "puzzles", list)):
            raise NoPuzzle(f"{self.title} has no minis in that month.")
        return [_entry(puzzle, dt.date(year, month, int(day))) for day, puzzle, *_ in days]

    def newest(self, web: Web, page: int) -> tuple[list[Entry], bool]:
        try:
            props = _props(self._get(web, f"/tags/mini/page/{page}"))
        except NoPuzzle:
            raise UnexpectedReply("its list of minis is gone") from None
        if "error" in props:
            raise NoPuzzle(f"{self.title} has no such page of minis.")
        return [_entry(puzzle) for puzzle in part(props, "puzzles", list)], props.get("nextPage") is not None

    def fetch(self, web: Web, entry: Entry) -> Puzzle:
        try:
            reply = self._get(web, f"/api/ipuz/{quote(entry.ref, safe='')}")
        except Offline as refusal:
            if web.status != 403:
                raise
            raise NoPuzzle("This Crosshare puzzle is part of a pack, and is not given out.") from refusal
        data = reply.json()
        for key, kind in (("dimensions", dict), ("puzzle", list), ("solution", list)):
            part(data, key, kind)
        clues = _clues(part(data, "clues", dict))
        puzzle = formats.parse(reply.content)
        return replace(
            puzzle,
            words=tuple(sources.crosshare_clues.clued(word, clues.get(word.id)) for word in puzzle.words),
            title=words(data, "title") or entry.title,
            author=entry.author or words(data, "author"),
            lang="en",
            notes=NO_TEXT,
            explanation=_note(words(data, "notes")),
        )

    def entry_at(self, link: str) -> Entry | None:
        path = path_at(link, base_address(self.name, _SITE), "crosshare.org")
        found = re.search(r"/(?:crosswords|embed|api/ipuz)/([\w-]+)", path)
        return Entry(found[1], url=f"{_SITE}/crosswords/{found[1]}") if found else None

    def _get(self, web: Web, path: str) -> Reply:
        return web.get(web.base(self.name, _SITE) + path)


def _props(reply: Reply) -> dict[str, Any]:
    page = reply.text
    for script in elements(page, "script"):
        if script.attributes.get("id") == "__NEXT_DATA__":
            return part(part(json.loads(script.text), "props", dict), "pageProps", dict)
    if re.match(r'\s*\{\s*"error"', page):
        return {"error": True}
    raise UnexpectedReply("it holds no __NEXT_DATA__")


def _entry(puzzle: Any, day: dt.date | None = None) -> Entry:
    ref = part(puzzle, "id", str)
    rows, cols = (number(puzzle["size"], side) if puzzle.get("size") else 0 for side in ("rows", "cols"))
    author = words(puzzle, "guestConstructor") or words(puzzle, "authorName")
    return Entry(
        ref, day, words(puzzle, "title"), author, f"{_SITE}/crosswords/{quote(ref, safe='')}", rows, cols
    )


def _clues(lists: dict[str, Any]) -> dict[str, str]:
    """The clues as typed, by word: they are Markdown, where ipuz would have HTML."""
    return {
        words(clue, "number") + direction[:1].upper(): words(clue, "clue")
        for direction in lists
        for clue in part(lists, direction, list)
    }


def _note(notes: str) -> Text:
    """The constructor's own words, without the site's signature."""
    if notes.endswith(" on crosshare.org"):
        padded = f" - {notes}"
        signature = " - Created on" if notes.endswith("Created on crosshare.org") else " - Published by "
        if signature in padded:
            notes = padded.rpartition(signature)[0][3:]
    return sources.crosshare_clues.text(notes)
