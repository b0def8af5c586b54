"""A store, a clock and the solves open on them."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar
from weakref import WeakValueDictionary

from xwidget.library.session import Session
from xwidget.puzzle import Puzzle
from xwidget.store import Store, default_folder


class Library:
    _shared: ClassVar[dict[Path, Library]] = {}
    _sharing: ClassVar = threading.Lock()

    def __init__(self, store: Store, now: Callable[[], float] = time.time) -> None:
        self.store = store
        self.now = now
        self.settings_watchers: list[Callable[[], None]] = []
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
