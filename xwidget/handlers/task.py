"""Slow work for a page, such as a fetch."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


class Task(Generic[Result]):
    """Slow work for a page. `work` runs on a thread and sends nothing, since Colab would drop it.

    `then` is given its result when the page next polls, unless the page has cancelled. What `then` returns
    is the reply. Long work may watch `cancelled`, and set `progress`, which the page gets with each poll.
    """

    def __init__(
        self, work: Callable[[], Result], then: Callable[[Result], object] = lambda result: result
    ) -> None:
        self.cancelled = threading.Event()
        self.progress: dict[str, Any] = {}
        self._work = work
        self._then = then
        self._done = threading.Event()
        self._error: Exception | None = None

    def run(self) -> object:
        """Do it all now, as a call from Python does."""
        return self._then(self._work())

    def start(self) -> None:
        try:
            threading.Thread(target=self._do_work, daemon=True).start()
        except RuntimeError:  # JupyterLite cannot start threads
            self._do_work()

    def is_done(self, patience: float = 0) -> bool:
        return self._done.wait(patience)

    def finish(self) -> object:
        if self._error:
            raise self._error
        return self._then(self._result)

    def _do_work(self) -> None:
        try:
            self._result = self._work()
        except Exception as error:
            self._error = error
        self._done.set()
