"""What the Browse screen asks of Python. `js/screens/browse` is the other end."""

from __future__ import annotations

from xwidget.catalog import browsing
from xwidget.catalog.days import read_day
from xwidget.catalog.next_puzzle import source_after
from xwidget.handlers.describe import describe_grid
from xwidget.handlers.next_puzzle import NextHandler
from xwidget.handlers.opening import Found, OpeningHandler
from xwidget.handlers.page import Json, Page, request
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.sources import all_sources


class BrowseHandler:
    def __init__(self, page: Page, library: Library, opening: OpeningHandler, next: NextHandler) -> None:
        self._page = page
        self._catalog = library.catalog
        self._titles = opening.titles
        self._next = next
        self._first_tab = ""
        self._open_puzzle: Puzzle | None = None
        opening.watchers.append(self._note_puzzle)

    def start_at(self, tab: str) -> None:
        """Begin on the Browse screen, at the source `tab` unless that is empty."""
        self._first_tab = tab
        self._page.set(_screen="browse")

    @request
    def browse(self) -> Json:
        """All that needs no request: each source's bounds, the half-done puzzles and where to start."""
        sources = [
            {
                "name": cache.source.name,
                "title": cache.source.title,
                "first": cache.first_day.isoformat(),
                "last": cache.last_day.isoformat(),
                "newest": cache.source.newest_pages > 0,
            }
            for cache in (self._catalog.cache(source.name) for source in all_sources())
        ]
        left = [self.describe(item) for item in browsing.in_progress(self._catalog.store)]
        start = self._first_tab or ("" if left else source_after(self._catalog, self._open_puzzle).name)
        return {"sources": sources, "left": left, "start": start}

    @request
    def list(self, source: str, day: str = "", page: int = 0) -> Task[Json]:
        """The month of `day`; with no day, a page of the newest."""

        def fetch() -> Json:
            cache = self._catalog.cache(source)
            entries, more = (cache.month(read_day(day)), False) if day else cache.newest(page)[:2]
            items = browsing.listed(self._catalog.store, cache, entries)
            return {"items": [self.describe(item) for item in items], "more": more}

        return Task(fetch)

    @request
    def glimpse(self, key: str) -> Json | None:
        """The shape of a cached puzzle and which squares are filled, but not with what."""
        found = browsing.glimpse(self._catalog.store, key)
        return found and describe_grid(found[0]) | {"filled": found[1]}

    @request
    def pick(self, source: str, key: str = "", date: str | None = None) -> Task[Found]:
        site = self._titles.get(source, source)
        return self._next.move_to(lambda: browsing.pick(self._catalog, source, key, date), site)

    def describe(self, item: browsing.Item) -> Json:
        entry = item.entry
        return {
            **{name: getattr(entry, name) for name in ("title", "author", "rows", "cols")},
            **item.standing._asdict(),
            "key": item.key,
            "source": item.source,
            "site": self._titles.get(item.source, ""),
            "date": entry.date and entry.date.isoformat(),
        }

    def _note_puzzle(self, puzzle: Puzzle) -> None:
        self._open_puzzle, self._first_tab = puzzle, ""
