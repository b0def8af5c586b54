"""The one way that a solve or a draft changes: under its lock and in one transaction."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import ClassVar, Protocol, TypeVar

from xwidget.errors import StoreError
from xwidget.notes import warn
from xwidget.store import Store
from xwidget.sync.interrupts import uninterrupted


class Numbered(Protocol):
    """A solver's move or a setter's edit. Each page numbers its own from 1."""

    @property
    def seq(self) -> int: ...


Change = TypeVar("Change", bound=Numbered)


class Shared(ABC):
    """This kernel's copy of something in the store, which widgets, threads and other kernels all change.

    `watchers` are called after each change, with no lock held. While the store cannot be written, changes
    are still made in memory, and `store_error` says why they are not stored yet.
    """

    # Work that is not stored outlives its widget, and the next write that succeeds stores it too.
    _unstored: ClassVar[set[Shared]] = set()

    def __init__(self, store: Store) -> None:
        self.store = store
        self.lock = threading.RLock()
        self.watchers: list[Callable[[], None]] = []
        self.store_error = ""
        self._warned_of = ""

    def change(self, make: Callable[[], object]) -> None:
        """Make a change that comes from Python, whose caller is warned once if it cannot be stored."""
        self._commit(make)
        already, self._warned_of = self._warned_of, self.store_error
        if self.store_error and self.store_error != already:
            message = f"Not saved yet: {self.store_error}. The work is kept while this kernel runs."
            warn(message, category=UserWarning)

    def receive(
        self, id: str, origin: str, changes: Sequence[Change], apply: Callable[[list[Change]], object]
    ) -> None:
        """Apply those of a page's changes that are new.

        A page sends all that it has not had acknowledged, in order. So a message that is repeated, lost or
        overtaken leaves no gap, and no change counts twice.
        """

        def apply_new() -> None:
            last = self.heard(id).get(origin, 0)
            apply([change for change in changes if change.seq > last])

        self._commit(apply_new)

    def refresh(self) -> None:
        """Read what other kernels have done, and try again to store whatever is not stored."""
        self._commit(lambda: None)

    @property
    @abstractmethod
    def id(self) -> str:
        """What a page addresses its changes to."""

    @abstractmethod
    def heard(self, id: str) -> Mapping[str, int]:
        """The number of the last change applied from each origin."""

    @abstractmethod
    def _catch_up(self) -> None:
        """Take in what others have stored, keeping what is not stored of ours."""

    @abstractmethod
    def _write(self) -> None:
        """Write what is not stored."""

    @abstractmethod
    def _mark_stored(self) -> None:
        """Note that what `_write` wrote has been committed."""

    def _commit(self, make: Callable[[], object]) -> None:
        # The stack calls every watcher, even if a user's observer fails in one of them.
        with uninterrupted(), ExitStack() as afterwards, self.lock:
            for watcher in self.watchers[::-1]:
                afterwards.callback(watcher)
            self._transact(make)
        for other in list(self._unstored):
            if other.store is self.store and other in self._unstored and not self.store_error:
                other.refresh()

    def _transact(self, make: Callable[[], object]) -> None:
        """Read, change and write in one transaction, so that no other kernel's change falls between."""
        made = False
        try:
            with self.store.writing():
                self._catch_up()
                make()
                made = True
                self._write()
        except StoreError as error:
            self.store_error = str(error)
            self._unstored.add(self)
            if not made:
                with suppress(StoreError):
                    self._catch_up()
                make()
        else:
            self._mark_stored()
            self.store_error = ""
            self._unstored.discard(self)
