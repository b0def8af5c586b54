"""What the Browse screen and the Now row ask of Python. `js/screens/browse` is the other end."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar
from weakref import WeakSet

import traitlets

from xwidget.catalog.days import read_day
from xwidget.puzzle import Puzzle
from xwidget.store import standings
from xwidget.widgets.crossword.wandering import Wandering
from xwidget.widgets.describe import Json, describe_grid
from xwidget.widgets.page import PUBLISHING, request

if TYPE_CHECKING:
    from xwidget.catalog.browsing import Item


class Browsing(Wandering):
    _screen = traitlets.Unicode("solve", help='Where a new view starts: "solve", "browse" or "now".').tag(
        sync=True
    )
    _offer: Any = traitlets.Any(help="The Now row's item, until it is solved or skipped.").tag(sync=True)
    _first_tab = traitlets.Unicode(help="The source that Browse starts on, if one was asked for.")

    _offering: ClassVar[WeakSet[Browsing]] = WeakSet()

    def skip(self) -> None:
        """Go to the next puzzle, and leave this one out until it is opened from Browse."""
        self._withdraw_offers()
        super().skip()

    @request("browse")
    def _overview(self) -> Json:
        """All that needs no request: each source's bounds, the half-done puzzles and where to start."""
        from xwidget.catalog.browsing import in_progress
        from xwidget.catalog.next_puzzle import source_after
        from xwidget.sources import all_sources

        sources = [
            {
                "name": cache.source.name,
                "title": cache.source.title,
                "first": cache.first_day.isoformat(),
                "last": cache.last_day.isoformat(),
                "newest": cache.source.newest_pages > 0,
            }
            for cache in (self._library.catalog.cache(source.name) for source in all_sources())
        ]
        left = [self._item(item) for item in in_progress(self._library.store)]
        start = self._first_tab or ("" if left else source_after(self._library.catalog, self.puzzle).name)
        return {"sources": sources, "left": left, "start": start}

    @request("list", slow=True)
    def _list(self, source: str, day: str = "", page: int = 0) -> Json:
        """The month of `day`; with no day, a page of the newest."""
        from xwidget.catalog.browsing import listed

        cache = self._library.catalog.cache(source)
        entries, more = (cache.month(read_day(day)), False) if day else cache.newest(page)[:2]
        return {
            "items": [self._item(item) for item in listed(self._library.store, cache, entries)],
            "more": more,
        }

    @request("glimpse")
    def _glimpse(self, key: str) -> Json | None:
        """The shape of a cached puzzle and which squares are filled, but not with what."""
        from xwidget.catalog.browsing import glimpse

        found = glimpse(self._library.store, key)
        return found and describe_grid(found[0].cells) | {"filled": found[1]}

    @request("pick", slow=True)
    def _pick(self, source: str, key: str = "", date: str | None = None) -> None:
        from xwidget.catalog.browsing import pick

        self._move_to(
            lambda: pick(self._library.catalog, source, key, date), self._sources.get(source, source)
        )

    @request("take_offer", slow=True)
    def _take_offer(self, source: str) -> None:
        self._fetch(lambda: self._library.fetch(source), self._library.catalog.source(source))
        with PUBLISHING:
            self._screen = "solve"

    def _make_offer(self, item: Item) -> None:
        self._offer = self._item(item)
        self._offering.add(self)

    @traitlets.observe("status")
    def _notice_finish(self, change: Any) -> None:
        if standings.Standing(change.new).finished:
            self._withdraw_offers()

    def _withdraw_offers(self) -> None:
        """Take this widget's puzzle out of every Now row in the kernel."""
        puzzle = self.puzzle
        with PUBLISHING:
            for row in list(self._offering):
                if puzzle and row._offer["key"] == puzzle.key:
                    row._offer = None
                    self._offering.discard(row)

    def _show(self, puzzle: Puzzle) -> None:
        with PUBLISHING, self.hold_sync():
            self._screen, self._first_tab = "solve", ""
            super()._show(puzzle)

    def _item(self, item: Item) -> Json:
        entry = item.entry
        return {
            **{name: getattr(entry, name) for name in ("title", "author", "rows", "cols")},
            **item.standing._asdict(),
            "key": item.key,
            "source": item.source,
            "site": self._sources.get(item.source, ""),
            "date": entry.date and entry.date.isoformat(),
        }
