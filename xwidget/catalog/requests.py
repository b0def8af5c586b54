"""The requests of one task, such as opening today's puzzle, and what is remembered between tasks."""

from __future__ import annotations

import datetime as dt
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from xwidget.errors import CrosswordError, Offline, SiteChanged
from xwidget.sources.replies import reading
from xwidget.sources.web import Client


@dataclass
class Traffic:
    """What a catalog knows of its requests, for as long as the kernel runs."""

    client: Client
    locks: defaultdict[str, threading.Lock] = field(default_factory=lambda: defaultdict(threading.Lock))
    absent: dict[str, float] = field(default_factory=dict)  # when Next found that a key had no puzzle
    prefetched: dict[str, dt.date] = field(default_factory=dict)  # on which day Next was made ready for a key
    previewing: threading.Lock = field(default_factory=threading.Lock)
    # When a fetch for a preview last failed, and why, by its site's name or its key.
    failed_previews: dict[str, tuple[float, CrosswordError]] = field(default_factory=dict)


class SiteRequests:
    """One task's requests to a site. After a failed list it asks for no other; so too with puzzles."""

    def __init__(self, site: str, traffic: Traffic) -> None:
        self.web = traffic.client.web(site)
        self._site = site
        self._locks = traffic.locks
        self._failures: dict[str, Offline | SiteChanged] = {}

    @property
    def failure(self) -> Offline | SiteChanged | None:
        """The error of the first request that failed."""
        return next(iter(self._failures.values()), None)

    def lock_for(self, key: str) -> threading.Lock:
        """The lock that keeps two tasks from asking for `key` at once. The wait counts as time used."""
        self.web.begin()
        return self._locks[key]

    def fail(self, what: Literal["list", "puzzle"], error: Offline | SiteChanged) -> None:
        self._failures[what] = error

    @contextmanager
    def asking(self, what: Literal["list", "puzzle"]) -> Iterator[None]:
        """Ask the site inside this block. A reply that its reader cannot read raises `SiteChanged`."""
        if what in self._failures:
            raise self._failures[what]
        try:
            with reading(self._site):
                yield
        except (Offline, SiteChanged) as error:
            self.fail(what, error)
            raise
