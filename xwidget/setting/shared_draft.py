"""A stored draft, shared by every editor of this kernel that shows it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from xwidget.draft.merge import chosen, merged
from xwidget.errors import StoreError
from xwidget.store import Store, drafts
from xwidget.store.drafts import DraftFile, Record
from xwidget.sync.shared import Shared

NAMED, UNNAMED, FILE = "name:", "unnamed:", "file:"
LOCKED = " (locked)"
"""Ends the key of a file's draft whose solution is locked. Work on the solution is stored apart from it."""

_PAGES_REMEMBERED = 50
_MOMENT = 1e-6


class SharedDraft(Shared):
    """A stored draft that editors share. `record` stands until one is found under `key`."""

    def __init__(self, store: Store, key: str, record: Record, now: Callable[[], float]) -> None:
        super().__init__(store)
        self.key = key
        self.record = record
        self.stored_at: float | None = None
        self._stored = record
        self._written_at = 0.0
        self._now = now

    @property
    def id(self) -> str:
        return self.key.removesuffix(LOCKED) if self.key.startswith(FILE) else self.key

    @property
    def name(self) -> str | None:
        return self.key.removeprefix(NAMED) if self.key.startswith(NAMED) else None

    def heard(self, id: str) -> Mapping[str, int]:
        return self.record.heard

    def refresh_if_behind(self) -> None:
        """Take in what another kernel has stored. If there is nothing, this costs only one read."""
        with suppress(StoreError):
            if drafts.saved_at(self.store, self.key) != self.stored_at:
                self.refresh()

    def put(self, **fields: Any) -> None:
        """Set fields of the record. This is for use inside a change."""
        self.record = replace(self.record, **fields)

    def become(self, record: Record) -> None:
        """Inside a change, take another record whole, but forget no page's last edit."""
        self.record = replace(record, heard=_latest(self.record.heard, record.heard))

    def learn_passphrase(self, file: DraftFile) -> None:
        """Take the passphrase that `file` was opened with, if it is this draft's file."""
        if file.passphrase and file.path == self.record.file.path:
            self.change(lambda: self.put(file=self.record.file._replace(passphrase=file.passphrase)))

    def hand_over(self, record: Record) -> None:
        """Go back to the saved file, since the unsaved edits of `record` have gone on under another key."""
        if content := record.file.content:
            self.change(lambda: self.put(draft=merged(record.draft, content, self.record.draft)))

    def hear(self, origin: str, seq: int) -> None:
        others = [item for item in self.record.heard.items() if item[0] != origin]
        self.put(heard=dict([*others, (origin, seq)][-_PAGES_REMEMBERED:]))

    def _catch_up(self) -> None:
        stored_at = drafts.saved_at(self.store, self.key)
        if stored_at != self.stored_at and (theirs := drafts.load(self.store, self.key)):
            ours, known = self.record, self.record.file
            if theirs.file.digest == known.digest:
                file = theirs.file._replace(
                    content=known.content or theirs.file.content, passphrase=known.passphrase
                )
                theirs = replace(theirs, file=file)
            self.record = theirs if ours is self._stored else _joined(self._stored, theirs, ours)
            self._stored = theirs
        self.stored_at = stored_at

    def _write(self) -> None:
        if self.record is not self._stored:
            # Other kernels notice a change by this time, so it rises even if the clock does not.
            self._written_at = max(self._now(), (self.stored_at or 0) + _MOMENT)
            drafts.save(self.store, self.key, self.record, self._written_at)

    def _mark_stored(self) -> None:
        if self.record is not self._stored:
            self._stored, self.stored_at = self.record, self._written_at


def _joined(base: Record, theirs: Record, ours: Record) -> Record:
    """Another kernel's record, with those of our changes that could not be stored."""
    return Record(
        merged(base.draft, theirs.draft, ours.draft),
        theirs.edited or ours.edited,
        chosen(base.file, theirs.file, ours.file),
        _latest(theirs.heard, ours.heard),
    )


def _latest(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {origin: max(one.get(origin, 0), other.get(origin, 0)) for origin in {**one, **other}}
