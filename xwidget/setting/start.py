"""How an editor begins: on a blank grid, a puzzle, a file or a draft to recover."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from xwidget.draft.draft import Draft
from xwidget.errors import NoPuzzle
from xwidget.formats.files import File
from xwidget.notes import Notes
from xwidget.puzzle import Puzzle
from xwidget.setting import files
from xwidget.setting.editing import Editing
from xwidget.setting.edits import grid_edits, text_edits
from xwidget.setting.shared_draft import SharedDraft
from xwidget.setting.stored import StoredDrafts
from xwidget.store.drafts import DraftFile, Record

_TEXTS = ("title", "author", "copyright", "lang", "prologue", "epilogue")


def with_options(draft: Draft, options: Mapping[str, Any]) -> Draft:
    """The draft with the symmetry, texts and settings that a caller named."""
    settings = dict(options)
    if (symmetry := settings.pop("symmetry", "auto")) != "auto":
        draft = grid_edits.set_symmetry(draft, symmetry)
    for name in _TEXTS:
        if name in settings:
            draft = text_edits.set_checked_text(draft, name, settings.pop(name))
    return text_edits.set_settings(draft, draft.settings.changed(**settings))


class Start(NamedTuple):
    """What an editor begins with. Unless it has a name, it resumes the stored draft that `find` gives."""

    record: Record
    find: Callable[[Notes], SharedDraft] | None = None
    passphrase: str | None = None  # unlocks that draft
    notes: Sequence[str] = ()  # of what was guessed or dropped in making the record

    @classmethod
    def of(cls, source: int | Puzzle, cols: int, separator: str) -> Start:
        """The start that the first argument of `Editor` asks for: a puzzle, or a number of rows."""
        if isinstance(source, str | bytes | Path):
            raise ValueError(
                f"Editor() takes a Puzzle, or rows and cols. For {source!r:.60}, try Editor.load."
            )
        if isinstance(source, Puzzle):
            notes: Notes = []
            draft = files.draft_of(source, notes)
            return cls(Record(draft, file=DraftFile(content=draft)), notes=notes)
        return cls(Record(Draft.blank(source, cols, separator)))

    @classmethod
    def of_file(cls, drafts: StoredDrafts, file: File, passphrase: str | None) -> Start:
        notes: Notes = []
        record = files.read(file, notes)
        opened = files.opened(record, passphrase)
        return cls(
            opened, partial(drafts.of_file, record), passphrase if opened is not record else None, notes
        )

    @classmethod
    def recovered(cls, drafts: StoredDrafts, back: int) -> Start:
        keys = [key for key, _ in drafts.recoverable()][back:]
        if not (keys and (shared := drafts.find(keys[0]))):
            raise NoPuzzle("There is no unnamed draft to recover.")
        return cls(shared.record, lambda _: shared)

    def open(
        self, drafts: StoredDrafts, name: str | None, options: Mapping[str, Any], undo_steps: int
    ) -> tuple[Editing, Notes]:
        """Open the draft. It is given the caller's `options`, as by `with_options`."""
        notes = [*self.notes]
        record = replace(self.record, draft=with_options(self.record.draft, options))
        if name is not None:
            editing = Editing(drafts, drafts.named(name, record), undo_steps)
            editing.shared.learn_passphrase(record.file)
        elif self.find:
            editing = Editing(drafts, self.find(notes), undo_steps)
            if self.passphrase:
                files.unlock(editing, self.passphrase, notes)
                editing.clear_history()
            editing.edit(with_options, options)
        else:
            editing = Editing(drafts, drafts.unnamed(record), undo_steps)
        return editing, notes
