"""The editor's File menu: new, open, recover, save and unlock. `js/screens/editor/` is the other end."""

from __future__ import annotations

import base64
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from xwidget.catalog.solution_link import with_solution
from xwidget.draft.draft import Draft
from xwidget.errors import NoPuzzle
from xwidget.formats.files import File
from xwidget.formats.replacing import FileExists
from xwidget.handlers.describe_draft import short_path
from xwidget.handlers.page import Json, request
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.notes import Notes, for_a_page, without_python
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle
from xwidget.setting import files, passphrases, saving
from xwidget.setting.editing import Editing
from xwidget.setting.fill.patterns import starting_draft
from xwidget.setting.shared_draft import NAMED, UNNAMED
from xwidget.store import drafts
from xwidget.store.drafts import Record


class FileHandler:
    """Opens and saves an editor's files. `print_options` hides in a print what the editor hides."""

    def __init__(
        self, library: Library, editing: Editing, print_options: Callable[[str, Json], Json]
    ) -> None:
        self._library = library
        self._editing = editing
        self._drafts = editing.drafts
        self._print_options = print_options

    @request
    def new(self, rows: int, cols: int, separator: str, symmetry: str | None) -> None:
        self.start_from(Draft.blank(rows, cols, separator, symmetry))

    @request
    def new_from_pattern(self, style: str, size: int, seed: int) -> None:
        self.start_from(starting_draft(style, size, seed))

    def start_from(self, grid: Draft) -> None:
        """Begin a new draft with this grid, in the language and the habits of the old one."""
        old = self._editing.draft
        self._editing.start(Record(replace(grid, lang=old.lang, author=old.author, settings=old.settings)))

    @request
    def open(self, path: str = "", data: bytes = b"", passphrase: str = "") -> Notes:
        """Edit a file or an upload, and return the notes on it."""
        notes: Notes = []
        record = files.read(path or data, notes)
        is_unlocked = files.opened(record, passphrase) is not record  # a wrong one changes nothing
        find = partial(self._drafts.of_file, notes=notes) if path else None
        self._editing.start(replace(record, edited=True), find)
        if is_unlocked:
            files.unlock(self._editing, passphrase, notes)
            self._editing.begin_turn()
        return [*map(without_python, notes)]

    @request
    def recoverable(self) -> list[Json]:
        """Enough of each unnamed draft to know it by. Of several that are equal, the latest stands."""
        seen, listed = [self._editing.draft], []
        for key, record in self._drafts.recoverable():
            if (draft := record.draft) not in seen:
                seen.append(draft)
                listed.append(
                    {"key": key, "title": draft.title, "file": short_path(record.file.path)}
                    | {"rows": draft.pattern.rows, "cols": draft.pattern.cols, "clues": len(draft.clues)}
                    | {
                        "letters": sum(map(bool, sum(draft.solution, ()))),
                        "at": drafts.saved_at(self._drafts.store, key),
                    }
                )
        return listed

    @request
    def recover(self, key: str) -> None:
        if not (key.startswith(UNNAMED) and (shared := self._drafts.find(key))):
            raise NoPuzzle("There is no such draft to recover.")
        self._editing.start(shared.record, lambda _: shared)

    @request
    def drafts(self) -> list[str]:
        return [name for name in self._drafts.names() if name != self._editing.shared.name]

    @request
    def resume(self, name: str) -> None:
        if not (shared := self._drafts.find(NAMED + name)):
            raise NoPuzzle(f"There is no draft {name!r}.")
        self._editing.open(shared)

    @request
    def keep_as(self, name: str) -> None:
        self._editing.keep_as(name)

    @request
    def forget(self, name: str) -> None:
        self._drafts.forget(name)

    @request
    def revert(self) -> Notes:
        notes: Notes = []
        files.revert(self._editing, notes)
        return notes

    @request
    def unlock(self, passphrase: str | int) -> Notes:
        """Unlock the solution, or take back a passphrase that a restart has lost."""
        if passphrases.is_lost(self._editing.shared.record.file) and not self._editing.draft.seal:
            self.remember_passphrase(str(passphrase))
        notes: Notes = []
        files.unlock(self._editing, str(passphrase), notes)
        return notes

    @request
    def load_solution(self, passphrase: str, data: File | None = None) -> Task[Puzzle]:
        editing, catalog = self._editing, self._library.catalog
        seal, sealed, path = (
            editing.draft.seal,
            files.sealed_puzzle(editing.draft),
            editing.shared.record.file.path,
        )

        def take(solved: Puzzle) -> Notes:
            notes: Notes = []
            if editing.draft.seal == seal:
                files.take_solution(editing, solved, passphrase, notes)
            return notes

        return Task(lambda: with_solution(catalog, sealed, data, passphrase, Path(path).parent), take)

    @request
    def remember_passphrase(self, passphrase: str) -> None:
        saving.remember_passphrase(self._editing, passphrase)

    @request
    def save(self, path: str, options: Json, overwrite: bool = False) -> Json:
        """Save the draft. Another file than its own is replaced only once the user has agreed."""
        file = self._editing.shared.record.file
        taken = [
            Path(name).name
            for name in filter(None, (path, options.get("solution")))
            if user_path(name).exists() and files.resolved(name) not in (file.path, file.solution)
        ]
        if taken and not overwrite:
            return {"exists": ", ".join(taken)}
        lost: Notes = []
        try:
            saving.save(self._editing, path, self._print_options(path, options), overwrite, lost.append)
        except FileExists as refusal:
            return {"exists": refusal.name}
        return for_a_page(lost)

    @request
    def download(self, path: str, options: Json) -> Json:
        """The files that a save would write, for a browser that is not on the kernel's computer."""
        lost: Notes = []
        with tempfile.TemporaryDirectory() as folder:
            options = self._print_options(path, options)
            if "solution" in options:
                options["solution"] = Path(folder, Path(options["solution"]).name)
            if "stylesheet" in options:
                options["stylesheet"] = Path(options["stylesheet"]).name
            saving.save_copy(self._editing, Path(folder, Path(path).name), options, lost.append)
            made = {
                file.name: base64.b64encode(file.read_bytes()).decode() for file in Path(folder).iterdir()
            }
        return {"files": made, **for_a_page(lost)}
