"""Keeping one widget up to date with a solve or a draft, and acknowledging its page's changes."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Generic, Protocol, TypeVar

from xwidget.sync.shared import Change, Shared
from xwidget.sync.throttle import Throttle, Timer

_UPDATE_SECONDS = 1 / 40
_WIDGETS_AT_FULL_RATE = 5
_SHARE_OF_TIME = 1 / 4  # that a loop of changes spends on describing them
_POLL_SECONDS = 0.3
_RETRY_SECONDS = 2

S = TypeVar("S", bound=Shared)
Traits = dict[str, Any]


class Output(Protocol):
    """What a feed needs of `handlers.page.Page`."""

    def updating(self) -> AbstractContextManager[None]: ...
    def set(self, **traits: Any) -> None: ...
    def resend(self, *names: str) -> None: ...
    def send(self, message: dict[str, Any]) -> None: ...


class Feed(Generic[S]):
    """Sets a widget's traits after each change: those for Python at once, those for the page throttled.

    A timer sends what was held back. Some hosts drop what a timer sends, or have no timers, so the trait
    `_poll_after` also has the page ask for it.
    """

    def __init__(
        self, page: Output, for_page: Callable[[S], Traits], for_python: Callable[[S], Traits]
    ) -> None:
        self.shared: S | None = None
        self._page = page
        self._for_page = for_page
        self._for_python = for_python
        self._throttle = Throttle()
        self._update_later = Timer(self._send_held)
        self._retry_later = Timer(self.refresh)
        self._names: Sequence[str] = ()
        self._seconds_to_describe = 0.0
        self._held = False  # an update has been held back
        self._acknowledging = False  # which is never held back
        self._closed = False

    def follow(self, shared: S) -> None:
        """Show `shared` from now on."""
        with self._page.updating():
            if not self._closed:
                self._unwatch()
                self.shared = shared
                shared.watchers.append(self._changed)
                self._update_page()
                self._update_python()

    def receive(
        self, to: S, id: str, origin: str, changes: Sequence[Change], apply: Callable[[list[Change]], object]
    ) -> None:
        """Apply a page's changes. The traits acknowledge them or, if they show something else, a message."""
        last = changes[-1].seq
        with to.lock:
            # Changes that come again may mean that Jupyter dropped their acknowledgement.
            repeated = id == to.id and to.heard(id).get(origin) == last
        self._acknowledging = True
        try:
            to.receive(id, origin, changes, apply)
        finally:
            self._acknowledging = False
        if to is self.shared and id == to.id:
            if repeated:
                self.resend()
        elif not to.store_error:
            self._page.send({"stored": last, "origin": origin})

    def refresh(self) -> None:
        if self.shared:
            self.shared.refresh()

    def poll(self) -> None:
        if self.shared and self.shared.store_error:
            self.refresh()
        self.resend()

    def resend(self) -> None:
        """Send the whole state now, whatever the page is thought to have."""
        with self._page.updating():
            self._update_page()
            self._page.resend(*self._names)

    def close(self) -> None:
        self._closed = True
        self._update_later.close()
        self._retry_later.close()
        self._unwatch()
        if self.shared and self.shared.store_error:
            self.refresh()

    def _unwatch(self) -> None:
        if self.shared and self._changed in self.shared.watchers:
            self.shared.watchers.remove(self._changed)

    def _changed(self) -> None:
        with self._page.updating():
            interval = self._interval()
            if self._throttle.allows(interval) or self._acknowledging:
                self._update_page()
            else:
                self._held = True
                self._page.set(_poll_after=_POLL_SECONDS)
                self._update_later.start(interval)
            self._update_python()

    def _send_held(self) -> None:
        with self._page.updating():
            if self._held:
                self._update_page()

    def _interval(self) -> float:
        """The time between updates. Each run of a cell leaves a widget, and all share Jupyter's rate."""
        widgets = len(self.shared.watchers) if self.shared else 0
        shared_rate = _UPDATE_SECONDS * max(1, widgets / _WIDGETS_AT_FULL_RATE)
        return max(shared_rate, self._seconds_to_describe / _SHARE_OF_TIME)

    def _update_page(self) -> None:
        with self._page.updating():
            if not (shared := self.shared):
                return
            self._held, began = False, time.perf_counter()
            with shared.lock:
                traits = self._for_page(shared)
                traits |= {
                    "_store_id": shared.store.id,
                    "_poll_after": _RETRY_SECONDS if shared.store_error else 0,
                }
            self._seconds_to_describe = time.perf_counter() - began
            self._names = list(traits)
            self._page.set(**traits)
            if traits["_poll_after"]:
                self._retry_later.start(_RETRY_SECONDS)

    def _update_python(self) -> None:
        if shared := self.shared:
            with shared.lock:
                self._page.set(**self._for_python(shared))
