"""A store, a clock, the sites and the solves that are open."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar
from weakref import WeakValueDictionary

from xwidget.library.session import Session
from xwidget.puzzle import Puzzle
from xwidget.store import Store, default_folder, settings

if TYPE_CHECKING:
    from xwidget.library.days import DayLike
    from xwidget.library.shelf import Shelf, Traffic
    from xwidget.sources import Client, Source


class Library:
    """The sites are imported on first use, since a puzzle from a file needs none of them."""

    _shared: ClassVar[dict[Path, Library]] = {}
    _sharing: ClassVar = threading.Lock()

    def __init__(
        self, store: Store, now: Callable[[], float] = time.time, client: Client | None = None
    ) -> None:
        self.store = store
        self.now = now
        self.settings_watchers: list[Callable[[], None]] = []
        self._client = client
        self._sessions: WeakValueDictionary[str, Session] = WeakValueDictionary()

    @classmethod
    def default(cls) -> Library:
        """The user's own library, wherever `XWIDGET_DIR` puts it at this moment."""
        folder = default_folder()
        with cls._sharing:
            if folder not in cls._shared:
                cls._shared[folder] = cls(Store(folder))
            return cls._shared[folder]

    @classmethod
    def scratch(cls) -> Library:
        """A library in memory, for solves that stay out of the record."""
        return cls(Store(None))

    def open(self, puzzle: Puzzle) -> Session:
        """The puzzle's current solve, which is begun if there is none."""
        with self.store.lock:
            session = self._sessions.get(puzzle.key)
            if session is None or (session.puzzle, session.puzzle.date) != (puzzle, puzzle.date):
                self._sessions[puzzle.key] = session = Session(self.store, puzzle, self.now)
                return session
        session.refresh()
        return session

    def fetch(self, source: str | None = None, day: DayLike | None = None) -> Puzzle:
        """A source's puzzle of `day`, or of today, from the cache if it is there."""
        from xwidget.library.days import read_day

        shelf = self.shelf(source)
        return shelf.todays() if day is None else shelf.on(read_day(day))

    def follow(self, link: str) -> Puzzle:
        """The puzzle that a link to one of the sources leads to."""
        from xwidget.sources import locate

        source, entry = locate(link)
        return self.shelf(source.name).linked(entry)

    def source(self, name: str | None = None) -> Source:
        """The source called `name`, or that of the setting, if this kernel has it registered."""
        from xwidget.sources import find_source, source_named

        if name is not None:
            return source_named(name)
        return find_source(settings.load(self.store).source) or source_named(settings.Settings.source)

    def shelf(self, source: str | None = None) -> Shelf:
        """A source's lists and puzzles, for one errand: all its requests share one time limit."""
        from xwidget.library.shelf import Shelf

        return Shelf(self.source(source), self.store, self.now, self.traffic)

    @cached_property
    def traffic(self) -> Traffic:
        from xwidget.library.shelf import Traffic
        from xwidget.sources import Client

        return Traffic(self._client or Client(now=self.now))


def fetch(source: str | None = None, date: DayLike | None = None) -> Puzzle:
    """A source's puzzle of `date`, or today's. Raises `NoPuzzle`, `Offline` or `SiteChanged`."""
    return Library.default().fetch(source, date)
