"""A draft being edited: its history, stored after every change so that it outlives the kernel."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from xwidget.authoring.editing import typed
from xwidget.authoring.editing.history import STEPS, History
from xwidget.draft.draft import Draft
from xwidget.errors import StoreError
from xwidget.library import Library
from xwidget.store import drafts
from xwidget.store.drafts import Record

NAMED, UNNAMED, FILE = "name:", "unnamed:", "file:"

_UNNAMED_KEPT = 20
_PAGES_REMEMBERED = 50


class Desk:
    """`id` is what pages know the draft by, and `key` what the store does. `watchers` hear of each change."""

    def __init__(self, library: Library, key: str, record: Record, steps: int = STEPS) -> None:
        self.library = library
        self.id = self.key = key
        self.former_ids: set[str] = set()  # a page may not have heard yet that it was named
        self.record = record
        self.history = History(record.draft, steps)
        self.original = record.draft  # what the file holds, or what the desk began with
        self.passphrase: str | None = None  # of that file
        self.trouble = ""  # why the store cannot be written
        self.watchers: list[Callable[[], None]] = []
        self._seen = drafts.saved_at(library.store, key)

    @classmethod
    def named(cls, library: Library, name: str, record: Record, steps: int = STEPS) -> Desk:
        """The stored draft of that name; `record` only begins it."""
        stored = drafts.load(library.store, _key_for(name))
        desk = cls(library, NAMED + name, stored or record, steps)
        if stored is None:
            desk.store()
        return desk

    @classmethod
    def unnamed(cls, library: Library, record: Record, steps: int = STEPS) -> Desk:
        """It is stored at once, so that the edits which a page holds after a crash have somewhere to go."""
        desk = cls(library, UNNAMED + os.urandom(6).hex(), record, steps)
        desk.store()
        with suppress(StoreError):
            for edited in (True, False):
                for key in drafts.keys(library.store, UNNAMED, edited)[_UNNAMED_KEPT:]:
                    drafts.delete(library.store, key)
        return desk

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def name(self) -> str | None:
        return self.id.removeprefix(NAMED) if self.id.startswith(NAMED) else None

    def keep_as(self, name: str) -> None:
        """Go on under a name, with the same history. What was stored before stays as it is."""
        key = _key_for(name)
        with self.changing():
            if key != self.key and drafts.saved_at(self.library.store, key) is not None:
                raise ValueError(
                    f"There is a draft {name!r} already. Choose another name, or forget that one."
                )
            self.former_ids.add(self.id)
            self.id = key
            self.move_to(key)

    def edit(self, change: Callable[[Draft], Draft]) -> None:
        with self.changing():
            self.history.record(change(self.draft))

    def receive(self, origin: str, edits: list[dict[str, Any]]) -> None:
        """Make a page's edits in order, each once. A failure is reported after the rest are made."""
        failures: list[ValueError] = []
        with self.changing():
            heard = self.record.heard
            for edit in edits:
                if edit["seq"] > heard.get(origin, 0):
                    heard.pop(origin, None)
                    heard[origin] = edit["seq"]
                    try:
                        typed.apply(self.history, edit)
                    except ValueError as failure:
                        failures.append(failure)
            self.record.heard = dict(list(heard.items())[-_PAGES_REMEMBERED:])
        if failures:
            raise failures[0]

    @contextmanager
    def changing(self) -> Iterator[None]:
        """First take up what another editor of this draft has stored, so that neither undoes the other."""
        with self.library.store.lock:
            with suppress(StoreError):
                self._catch_up()
            before = self._stored_state()
            yield
            self.record.edited |= self.draft is not self.record.draft
            self.record.draft = self.draft
            if self.trouble or before != self._stored_state():
                self.store()
        for watcher in list(self.watchers):
            watcher()

    def store(self) -> None:
        """A full or read-only disk does not stop the editing; `trouble` tells of it."""
        now = max(self.library.now(), (self._seen or 0) + 1e-6)
        try:
            drafts.save(self.library.store, self.key, self.record, now)
        except StoreError as error:
            self.trouble = str(error)
        else:
            self.trouble, self._seen = "", now

    def move_to(self, key: str) -> None:
        self.key, self._seen = key, drafts.saved_at(self.library.store, key)

    def _stored_state(self) -> tuple[object, ...]:
        record = self.record
        return self.key, record.draft, record.edited, record.digest, record.filed, dict(record.heard)

    def _catch_up(self) -> None:
        saved = drafts.saved_at(self.library.store, self.key)
        if saved != self._seen and (stored := drafts.load(self.library.store, self.key)):
            self._seen = saved
            if stored.digest == self.record.digest or stored.filed == self.record.filed:
                self.history.record(stored.draft)
                self.record.draft, self.record.digest = self.draft, stored.digest
                self.record.heard |= stored.heard


def _key_for(name: object) -> str:
    if not (isinstance(name, str) and name.strip()):
        raise ValueError(f"A draft's name is some text, not {name!r}.")
    return NAMED + name


def names(library: Library) -> list[str]:
    """Of the named drafts, the latest first."""
    return [key.removeprefix(NAMED) for key in drafts.keys(library.store, NAMED)]


def stored_key(library: Library, name: str) -> str:
    if name not in (known := names(library)):
        raise ValueError(f"There is no draft {name!r}. The drafts are {', '.join(known) or 'none'}.")
    return NAMED + name


def recoverable(library: Library, but: str = "") -> list[str]:
    """The keys of the unnamed drafts that were worked on, the latest first."""
    return [key for key in drafts.keys(library.store, UNNAMED, edited=True) if key != but]


def receive_late(library: Library, key: str, origin: str, edits: list[dict[str, Any]]) -> bool:
    """Store edits to a draft that no editor shows any more. False if they must be sent again."""
    record = drafts.load(library.store, key)
    if record is None:
        return True
    desk = Desk(library, key, record)
    with suppress(ValueError):
        desk.receive(origin, edits)
    return not desk.trouble
