"""The way to every source's puzzles, through the store's cache."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from xwidget.catalog.cache import Cache
from xwidget.catalog.days import DayLike, read_day
from xwidget.catalog.folder_cache import FolderCache
from xwidget.catalog.folders import Folders
from xwidget.catalog.requests import Traffic
from xwidget.errors import Offline, SiteChanged
from xwidget.notes import Notes
from xwidget.puzzle import Puzzle
from xwidget.sources import Client, Source, all_sources, find_source, locate, source_named
from xwidget.sources.folder import Folder
from xwidget.store import Store, settings


class Found(NamedTuple):
    """A puzzle to open. If today's was asked for and this is an earlier one, it says so, and why."""

    puzzle: Puzzle
    is_earlier: bool = False
    failure: Offline | SiteChanged | None = None  # None if the site answered, and has none for today

    @classmethod
    def for_today(cls, puzzle: Puzzle, cache: Cache | FolderCache) -> Found:
        has_no_today = cache.source.last if isinstance(cache, Cache) else not puzzle.date
        if puzzle.date == cache.today or (has_no_today and not cache.failure):
            return cls(puzzle)
        return cls(puzzle, True, cache.failure)

    @property
    def notes(self) -> Notes:
        """What its reader noted, and that it may be out of date if the site failed."""
        stale = f"This is the puzzle of {self.puzzle.date}, and may not be the newest. {self.failure}"
        return [*self.puzzle.reading_notes, *([stale] if self.failure else [])]


class Catalog:
    """The sources, with the store that caches their puzzles and the client that asks their sites."""

    def __init__(self, store: Store, now: Callable[[], float], client: Client | None = None) -> None:
        self.store = store
        self.now = now
        self.traffic = Traffic(client or Client(now=now))
        self.folders = Folders(store, now)
        self.stand_ins: dict[str, Source] = {}  # by name: what lists and serves a site's days in its place
        self.plain_clues: dict[str, str] = {}  # of the stored puzzles that have been searched, by key

    def find(self, source: str | None = None, day: DayLike | None = None, ask_again: bool = False) -> Found:
        """A source's puzzle of `day`, or of today. With `ask_again`, its lists are fetched afresh."""
        cache = self.cache(source, ask_again)
        return Found.for_today(cache.todays(), cache) if day is None else Found(cache.on(read_day(day)))

    def follow(self, link: str) -> Puzzle:
        """The puzzle that a link to one of the sources leads to."""
        source, entry = locate(link)
        return Cache(source, self.store, self.now, self.traffic).linked(entry)

    def sources(self) -> list[Source | Folder]:
        """Every source that can be opened: the sites, then the folders."""
        return [*all_sources(), *self.folders.all()]

    def find_source(self, name: str) -> Source | Folder | None:
        """The source with exactly this name; None for "file", "sample" and one that is no longer there."""
        return find_source(name) or next((f for f in self.folders.all() if f.name == name), None)

    def source(self, name: str | None = None) -> Source | Folder:
        """The source that a person means by `name`; with none, that of the setting, if it is still there."""
        if name is not None:
            return source_named(name, self.folders.all())
        return self.find_source(settings.load(self.store).source) or source_named(settings.Settings.source)

    def cache(self, source: str | None = None, ask_again: bool = False) -> Cache | FolderCache:
        """A source's lists and puzzles, for one task."""
        found = self.source(source)
        if isinstance(found, Folder):
            return FolderCache(self.folders.index(found), self.store, self.now())
        return self.site_cache(found, ask_again)

    def site_cache(self, site: Source, ask_again: bool = False) -> Cache:
        """A site's lists and puzzles, for one task: all its requests share one time limit."""
        return Cache(self.stand_ins.get(site.name, site), self.store, self.now, self.traffic, ask_again)
