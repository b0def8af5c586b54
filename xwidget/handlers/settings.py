"""The settings, and the words of the interface, that every page is sent."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from xwidget.configuration import change_settings
from xwidget.handlers.page import Json, Page, request
from xwidget.library import Library
from xwidget.locales import LANGUAGES, catalogue
from xwidget.store import settings


class SettingsHandler:
    """Serves the settings, and the catalogues that the page reads: "common", "print" and `areas`."""

    def __init__(self, page: Page, library: Library, areas: tuple[str, ...] = ()) -> None:
        self._page = page
        self._library = library
        self._areas = ("common", "print", *areas)
        self._stored: Json = {}
        self._own: Json = {}
        # The page reads this once, as it starts, to find what it left in the browser.
        page.set(_store_id=library.store.id)
        page.set(_store_ends_with_page=library.store.ends_with_page)
        self._reload()
        library.settings_watchers.append(self._reload)

    def override(self, **own: Any) -> None:
        """Give this widget a value of its own, until the stored setting changes."""
        with self._page.updating():
            self._own |= own
            self._page.set(_settings=self._stored | self._own)

    def add_area(self, area: str) -> None:
        self._areas = (*self._areas, area)
        self._reload()

    @request
    def configure(self, **changes: Any) -> None:
        change_settings(self._library, changes)
        self.override(**changes)

    def close(self) -> None:
        self._library.settings_watchers.remove(self._reload)

    def _reload(self) -> None:
        stored = asdict(settings.load(self._library.store))
        with self._page.updating():
            self._own = {name: own for name, own in self._own.items() if stored[name] == self._stored[name]}
            self._stored = stored
            self._page.set(_settings=stored | self._own, _words=self._catalogues(stored["locale"]))

    def _catalogues(self, locale: str | None) -> Json:
        """The catalogues to send. With no locale set, only the page knows which it wants."""
        languages = [locale] if locale in LANGUAGES else LANGUAGES
        return {lang: {area: catalogue(lang, area) for area in self._areas} for lang in languages}
