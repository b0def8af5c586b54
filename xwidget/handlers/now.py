"""The Now row, which offers today's puzzle until it is solved or skipped."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from xwidget.handlers.opening import Found, OpeningHandler, Wanted
from xwidget.handlers.page import Json, Page, request
from xwidget.handlers.task import Task
from xwidget.library import Library

_offers: WeakKeyDictionary[Page, str] = WeakKeyDictionary()  # the key of the puzzle that each row offers


class NowHandler:
    def __init__(self, page: Page, library: Library, opening: OpeningHandler) -> None:
        self._page = page
        self._library = library
        self._opening = opening

    def offer(self, item: Json) -> None:
        _offers[self._page] = item["key"]
        self._page.set(_screen="now", _offer=item)

    @request
    def take_offer(self, source: str) -> Task[Found]:
        catalog = self._library.catalog
        return self._opening.fetch(Wanted(lambda: catalog.fetch(source), catalog.source(source)))


def withdraw_offers(key: str) -> None:
    """Take a puzzle out of every Now row in the kernel."""
    for page, offered in list(_offers.items()):
        if offered == key:
            page.set(_offer=None)
