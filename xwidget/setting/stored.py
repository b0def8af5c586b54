"""The drafts in a store: those with a name, those of a file, and the unnamed ones."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from weakref import WeakKeyDictionary, WeakValueDictionary

from xwidget.draft import pins
from xwidget.errors import StoreError
from xwidget.library import Library
from xwidget.notes import Notes
from xwidget.setting.shared_draft import FILE, LOCKED, NAMED, UNNAMED, SharedDraft
from xwidget.store import Store, drafts
from xwidget.store.drafts import DraftFile, Record

_UNTOUCHED_KEPT, _REPEATS_KEPT_AMONG = 20, 100
_BY_LIBRARY: WeakKeyDictionary[Library, StoredDrafts] = WeakKeyDictionary()


def drafts_in(library: Library | None = None) -> StoredDrafts:
    """The drafts of `library`, or of the user's own."""
    library = library or Library.default()
    return _BY_LIBRARY.setdefault(library, StoredDrafts(library.store, library.now))


class StoredDrafts:
    """Gives out one `SharedDraft` for each key, so that the editors of a draft agree."""

    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self.store = store
        self.now = now
        self._open: WeakValueDictionary[str, SharedDraft] = WeakValueDictionary()
        self._lock = threading.Lock()

    def names(self) -> list[str]:
        """The names of the named drafts, the latest first."""
        return [key.removeprefix(NAMED) for key in drafts.keys(self.store, NAMED)]

    def recoverable(self) -> Iterator[tuple[str, Record]]:
        """The unnamed drafts that were worked on, with their keys, the latest first."""
        for key in drafts.keys(self.store, UNNAMED, edited=True):
            with suppress(StoreError):  # one damaged draft must not hide the others
                if record := drafts.load(self.store, key):
                    yield key, record

    def forget(self, name: str) -> None:
        if name not in (known := self.names()):
            raise ValueError(f"There is no draft {name!r}. The drafts are {', '.join(known) or 'none'}.")
        drafts.delete(self.store, NAMED + name)

    def find(self, key: str) -> SharedDraft | None:
        record = drafts.load(self.store, key)
        return self._shared(key, record) if record else self._open.get(key)

    def named(self, name: object, record: Record) -> SharedDraft:
        """The stored draft of that name. `record` only begins it."""
        if not (isinstance(name, str) and name.strip()):
            raise ValueError(f"A draft's name is some text, not {name!r}.")
        shared = self._shared(NAMED + name, record)
        if shared.stored_at is None and (shared.record is record or not shared.store_error):
            # Another kernel may get there first.
            shared.change(lambda: shared.become(record) if shared.stored_at is None else None)
        return shared

    def unnamed(self, record: Record) -> SharedDraft:
        """A new unnamed draft. It is stored at once, for the edits that a page holds after a crash."""
        shared = self._shared(UNNAMED + os.urandom(6).hex(), record)
        shared.change(lambda: shared.become(record))
        with suppress(StoreError):
            for key in self._spare() - set(self._open):
                drafts.delete(self.store, key)
        return shared

    def of_file(self, record: Record, notes: Notes) -> SharedDraft:
        """The draft of a file that has just been read, with the edits that were not saved to it.

        If something else has changed the file since, the file wins, and those edits can be recovered.
        """
        record = self._with_pins(record)
        shared = self._shared(file_key(record), record)
        left = self._left_by_unnamed(shared, record.file)

        def resume() -> None:
            old = shared.record
            if old.file.digest != record.file.digest:
                shared.become(left or record)
            elif left and not old.unsaved:
                shared.become(left)
            known = shared.record.file
            # A draft stays protected, even if it was reverted to a file that is not, and then brought back.
            file = record.file if record.file.has_passphrase else known
            shared.put(file=file._replace(solution=known.solution, content=known.content or record.draft))

        old = shared.record
        is_outdated = old.file.digest != record.file.digest
        if is_outdated and (old.unsaved or old.edited):
            self.unnamed(replace(old, edited=True))
        if is_outdated and old.unsaved:
            notes.append(
                "The file has changed since its last draft, which is kept under Recover. "
                "Editor.recover() opens it."
            )
        shared.change(resume)
        return shared

    def saved_as(self, record: Record) -> SharedDraft:
        """Where a file's draft goes on after it is saved to another file. It takes nobody else's place."""
        shared = self._shared(file_key(record), record)
        if shared.watchers or (shared.record is not record and shared.record.unsaved):
            return self.unnamed(record)
        shared.change(lambda: shared.become(record))
        return shared

    def _spare(self) -> set[str]:
        """The old unnamed drafts that hold no work: those never edited, and repeats of a later one."""
        untouched = drafts.keys(self.store, UNNAMED, edited=False)[_UNTOUCHED_KEPT:]
        older = drafts.keys(self.store, UNNAMED, edited=True)[_REPEATS_KEPT_AMONG:]
        return {*untouched, *(drafts.repeated_keys(self.store, UNNAMED).intersection(older) if older else ())}

    def _left_by_unnamed(self, shared: SharedDraft, file: DraftFile) -> Record | None:
        """The later edits of an unnamed draft that was saved to this file, and whose editor is gone."""
        for key in drafts.keys_of_file(self.store, UNNAMED, file.path) if file.path else ():
            if key in self._open or (drafts.saved_at(self.store, key) or 0) <= (shared.stored_at or 0):
                continue
            record = drafts.load(self.store, key)
            if (
                record
                and record.unsaved
                and (file_key(record), record.file.digest) == (shared.key, file.digest)
            ):
                return record
        return None

    def _with_pins(self, record: Record) -> Record:
        """A file holds no pins, so they come from the draft that was last saved to it."""
        for key in drafts.keys_of_file(self.store, "", record.file.path)[:1]:
            if (saved := drafts.load(self.store, key)) and saved.draft.pins:
                draft = pins.taken_from(saved.draft, record.draft)
                return replace(record, draft=draft, file=record.file._replace(content=draft))
        return record

    def _shared(self, key: str, record: Record) -> SharedDraft:
        drafts.load(self.store, key)  # one that is damaged or too new is refused, and never written over
        with self._lock:
            shared = self._open.setdefault(key, SharedDraft(self.store, key, record, self.now))
        shared.refresh()
        return shared


def file_key(record: Record) -> str:
    """The key of a file's draft. An upload goes by its content."""
    return FILE + (record.file.path or record.file.digest) + (LOCKED if record.draft.seal else "")
