"""The way to every source's puzzles, through the store's cache."""

from __future__ import annotations

from collections.abc import Callable

from xwidget.catalog.cache import Cache, Traffic
from xwidget.catalog.days import DayLike, read_day
from xwidget.puzzle import Puzzle
from xwidget.sources import Client, Source, find_source, locate, source_named
from xwidget.store import Store, settings


class Catalog:
    """The sources, with the store that caches their puzzles and the client that asks their sites."""

    def __init__(self, store: Store, now: Callable[[], float], client: Client | None = None) -> None:
        self.store = store
        self.now = now
        self.traffic = Traffic(client or Client(now=now))

    def fetch(self, source: str | None = None, day: DayLike | None = None) -> Puzzle:
        """A source's puzzle of `day`, or of today, from the cache if it is there."""
        cache = self.cache(source)
        return cache.todays() if day is None else cache.on(read_day(day))

    def follow(self, link: str) -> Puzzle:
        """The puzzle that a link to one of the sources leads to."""
        source, entry = locate(link)
        return self.cache(source.name).linked(entry)

    def source(self, name: str | None = None) -> Source:
        """The source called `name`, or that of the setting, if this kernel has it registered."""
        if name is not None:
            return source_named(name)
        return find_source(settings.load(self.store).source) or source_named(settings.Settings.source)

    def cache(self, source: str | None = None) -> Cache:
        """A source's lists and puzzles, for one task: all its requests share one time limit."""
        return Cache(self.source(source), self.store, self.now, self.traffic)
