"""Timers, and a limit on updates: Jupyter drops a kernel's messages past a certain rate."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from contextlib import suppress

_BURST_SECONDS = 1.0


class Timer:
    """Runs `action` once, a while from now, however often it is asked meanwhile.

    Where threads cannot start it never runs, so nothing may depend on it.
    """

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._thread: threading.Timer | None = None
        self._lock = threading.Lock()
        self._closed = False

    def start(self, seconds: float) -> None:
        with self._lock, suppress(RuntimeError):
            if not self._thread and not self._closed:
                thread = threading.Timer(seconds, self._run)
                thread.daemon = True
                thread.start()
                self._thread = thread

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._thread:
                self._thread.cancel()

    def _run(self) -> None:
        with self._lock:
            self._thread = None
        self._action()


class Throttle:
    """Lets a burst of calls through, and after that one for each `interval`."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._allowance = _BURST_SECONDS
        self._last = now()

    def allows(self, interval: float) -> bool:
        now = self._now()
        self._allowance = min(_BURST_SECONDS, self._allowance + now - self._last)
        self._last = now
        if allowed := self._allowance >= interval:
            self._allowance -= interval
        return allowed
