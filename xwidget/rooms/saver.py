"""Writing a room to the store in batches, on a thread of its own, so that no letter waits for the disk."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable

_GATHER_SECONDS = 0.1
_RETRY_SECONDS = 1.0


class Saver:
    """Calls `save` soon after each `wake`, and again and again until it returns True."""

    def __init__(self, save: Callable[[], bool]) -> None:
        self._save = save
        self._wanted, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="xwidget room saver", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._wanted.set()

    def close(self) -> None:
        """Stop, once any write that has begun is over."""
        self._closed.set()
        self._wanted.set()
        if threading.current_thread() is not self._thread:  # a user's observer may close the room
            self._thread.join()

    def _run(self) -> None:
        while self._wanted.wait() and not self._closed.is_set():
            self._wanted.clear()
            try:
                saved = self._save()
            except Exception:  # from a user's observer, which must not end the saving
                logging.getLogger("xwidget").exception("An observer failed while a room was saved.")
                saved = False
            if not saved:
                self.wake()
            self._closed.wait(_GATHER_SECONDS if saved else _RETRY_SECONDS)
