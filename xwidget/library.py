"""A store, a clock, the sites and the solves that are open."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar
from weakref import WeakValueDictionary

from xwidget.catalog.catalog import Catalog
from xwidget.errors import StoreError
from xwidget.notes import warn
from xwidget.puzzle import Cell, Puzzle
from xwidget.solving.session import Session
from xwidget.store import Store, default_folder, puzzles, solves

if TYPE_CHECKING:
    from xwidget.catalog.days import DayLike
    from xwidget.sources import Client, Source
    from xwidget.sources.folder import Folder


class Library:
    """A store with the services that work on it. Widgets take one as `library=`, and by default the user's.

    `now` gives the time and `client` makes the requests, so that a test can pass its own.
    """

    _shared: ClassVar[dict[Path, Library]] = {}
    _sharing: ClassVar = threading.Lock()
    _overrides: ClassVar[list[Library]] = []

    def __init__(
        self, store: Store, now: Callable[[], float] = time.time, client: Client | None = None
    ) -> None:
        self.store = store
        self.now = now
        self.made_up = False  # whether it holds the invented record of `demo()`
        self.settings_watchers: list[Callable[[], None]] = []
        self._client = client
        self._opening = threading.Lock()
        self._sessions: WeakValueDictionary[str, Session] = WeakValueDictionary()

    @classmethod
    def default(cls) -> Library:
        """The user's own library, wherever `XWIDGET_DIR` puts it at this moment."""
        if cls._overrides:
            return cls._overrides[-1]
        folder = default_folder()
        with cls._sharing:
            if folder not in cls._shared:
                cls._shared[folder] = cls(Store(folder))
            return cls._shared[folder]

    @classmethod
    def scratch(cls) -> Library:
        """A library in memory, for solves that stay out of the record."""
        return cls(Store(None))

    @contextmanager
    def as_default(self) -> Iterator[None]:
        """Inside the block, `default()` returns this library and not the user's own."""
        self._overrides.append(self)
        try:
            yield
        finally:
            self._overrides.remove(self)

    def open(self, puzzle: Puzzle, solve_id: str | None = None) -> Session:
        """The puzzle's solve with `solve_id`, or else its latest, which is begun if there is none."""
        puzzle = self._as_unlocked(puzzle)
        attempt = solves.find(self.store, solve_id) if solve_id else None
        if attempt and attempt != solves.current(self.store, puzzle.key):
            pinned = Session(self.store, puzzle, self.now, pinned=attempt)
            pinned.refresh()
            return pinned
        with self._opening:
            session = self._sessions.get(puzzle.key)
            if session is None or (session.puzzle, session.puzzle.date) != (puzzle, puzzle.date):
                self._sessions[puzzle.key] = session = Session(self.store, puzzle, self.now, session)
        session.refresh()
        return session

    def source(self, name: str | None = None) -> Source | Folder:
        """The source called `name`, or that of the `source` setting."""
        return self.catalog.source(name)

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog(self.store, lambda: self.now(), self._client)

    def _as_unlocked(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle with its solution if it was unlocked here: its reveals and marks need that."""
        if puzzle.lock and not puzzle.has_solution:
            with suppress(StoreError):
                if (stored := puzzles.find(self.store, puzzle.key)) and stored.has_solution:
                    rows = zip(puzzle.cells, stored.cells, strict=True)
                    return replace(puzzle, cells=tuple(tuple(map(_answered, *pair)) for pair in rows))
        return puzzle


def _answered(cell: Cell, solved: Cell) -> Cell:
    return cell._replace(answer=solved.answer)


def fetch(source: str | None = None, date: DayLike | None = None) -> Puzzle:
    """A source's puzzle of `date`, or today's. Raises `NoPuzzle`, `Offline` or `SiteChanged`.

    If the site fails and an earlier puzzle stands in for today's, a `PuzzleWarning` says so.

    >>> puzzle = xw.fetch("haberturk", "2024-03-01")
    """
    found = Library.default().catalog.find(source, date)
    warn(*found.notes)
    return found.puzzle
