"""The Now row, which offers today's puzzle until it is done with."""

from __future__ import annotations

from weakref import WeakSet

from xwidget.handlers.opening import OpeningHandler, Outcome, ToFetch
from xwidget.handlers.page import Json, Page, request
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.store import standings

_rows: WeakSet[NowHandler] = WeakSet()  # those in this kernel that offer a puzzle


class NowHandler:
    def __init__(self, page: Page, library: Library, opening: OpeningHandler) -> None:
        self._page = page
        self._library = library
        self._opening = opening
        self._item: Json = {}
        opening.watchers.append(lambda _: self.close())

    def offer(self, item: Json) -> None:
        """Show the row, for an item as Browse describes it."""
        self._item = item
        _rows.add(self)
        self._page.set(_screen="now", _offer=item)

    @request
    def take_offer(self, source: str) -> Task[Outcome]:
        return self._opening.fetch(ToFetch.of_day(self._library.catalog, source))

    def update(self, key: str) -> None:
        """If the row offers this puzzle, show how far it is solved, or nothing once it is done with."""
        if self._item["key"] == key:
            standing = standings.of(self._library.store, [key])[key]
            self._page.set(_offer=None if standing.done_with else self._item | standing._asdict())

    def close(self) -> None:
        _rows.discard(self)


def update_offers(key: str) -> None:
    """Tell every Now row in the kernel that a puzzle has been played or skipped."""
    for row in list(_rows):
        row.update(key)
