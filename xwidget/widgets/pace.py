"""Timers for a widget: Jupyter drops a kernel's messages past a rate, so updates are paced."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

_BURST = 40
_PER_SECOND = 40


class Later:
    """Runs `action` once, a while from now, however often it is asked meanwhile."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._timer: threading.Timer | None = None
        self._lock = threading.Lock()
        self._closed = False

    def after(self, seconds: float) -> None:
        with self._lock:
            if not self._timer and not self._closed:
                self._timer = threading.Timer(seconds, self._run)
                self._timer.daemon = True
                self._timer.start()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._timer:
                self._timer.cancel()

    def _run(self) -> None:
        with self._lock:
            self._timer = None
        self._action()


class Paced(Later):
    """Runs `action` at once or, in a flood of calls, often enough and always after the last."""

    def __init__(self, action: Callable[[], None], now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(action)
        self._now = now
        self._allowance = float(_BURST)
        self._last = now()

    def __call__(self, cost: float = 1) -> None:
        """A call that `cost`s more is paced that many times more slowly."""
        now = self._now()
        self._allowance = min(_BURST, self._allowance + (now - self._last) * _PER_SECOND)
        self._last = now
        if self._allowance >= cost:
            self._allowance -= cost
            self._action()
        else:
            self.after(cost / _PER_SECOND)
