"""What the editor's page asks for in a form of its own. `js/screens/editor/` is the other end."""

from __future__ import annotations

import base64
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from xwidget.authoring.editing import clue_import, exchange, grid_edits, letters
from xwidget.draft.draft import Draft
from xwidget.draft.problems import Problem
from xwidget.drafts import files as desk_files
from xwidget.drafts.desk import FILE, Desk, names, recoverable, stored_key
from xwidget.errors import NoPuzzle, PuzzleError
from xwidget.formats import PRINTED
from xwidget.formats.files import PathLike
from xwidget.handlers.caught_warnings import puzzle_warnings
from xwidget.handlers.page import Json
from xwidget.paths import user_path
from xwidget.store import drafts
from xwidget.store.drafts import Record
from xwidget.widgets.editor.commands import EditorCommands
from xwidget.widgets.editor.describe import describe_problems
from xwidget.widgets.page import request


class EditorRequests(EditorCommands):
    def _take_up(self, draft: Draft) -> None:
        """Put another draft in the editor. The old one stays with its file or name, or in the history."""
        if self._desk.id.startswith(FILE) or (self._desk.name and not self._is_named_by_cell()):
            self._sit_at(Desk.unnamed(self._library, Record(draft, edited=True)))
            return
        if self._desk.name and self._desk.record.edited:
            Desk.unnamed(self._library, Record(self._desk.draft, edited=True))  # undo ends with the kernel
        with self._desk.changing():
            self._desk.history.record(draft)
            self._desk.record.filed = self._desk.passphrase = None

    def _is_named_by_cell(self) -> bool:
        """Running the cell again resumes this name, so it must hold whatever the page shows."""
        return self._desk.name is not None and self._desk.id == self._first_id

    def _printing(self, path: PathLike | None, options: Json) -> Json:
        """What the editor hides is hidden in print too."""
        if Path(path or "").suffix.lower() not in PRINTED:
            return options
        return {"numbers": self.show_numbers, "clues": self.show_clues} | options

    @request("new")
    def _new(self, rows: int, cols: int, separator: str, symmetry: str | None) -> None:
        old = self._desk.draft
        blank = Draft.blank(rows, cols, separator, symmetry)
        self._take_up(replace(blank, lang=old.lang, author=old.author, settings=old.settings))

    @request("open")
    def _open(self, path: str = "", data: bytes = b"", passphrase: str = "") -> None:
        record = desk_files.read(path or data, passphrase)
        if path and not self._is_named_by_cell():
            self._sit_at(desk_files.open_desk(self._library, record, passphrase or None))
        else:
            self._take_up(record.draft)

    @request("recover")
    def _recover(self) -> None:
        keys = recoverable(self._library, but=self._desk.key)
        if not (keys and (record := drafts.load(self._library.store, keys[0]))):
            raise NoPuzzle("There is no unnamed draft to recover.")
        self._take_up(record.draft)

    @request("drafts")
    def _drafts(self) -> list[str]:
        return [name for name in names(self._library) if name != self._desk.name]

    @request("resume")
    def _resume(self, name: str) -> None:
        stored_key(self._library, name)
        self._sit_at(Desk.named(self._library, name, Record(self._desk.draft)))

    @request("forget")
    def _forget(self, name: str) -> None:
        drafts.delete(self._library.store, stored_key(self._library, name))

    @request("symmetry")
    def _set_symmetry(self, symmetry: str | None) -> None:
        self._desk.edit(lambda draft: grid_edits.set_symmetry(draft, symmetry))

    @request("join")
    def _join(self, id: str, others: str, share: bool) -> None:
        self.join(id, *others.replace(",", " ").split(), share=share)

    @request("import")
    def _import(self, form: str, text: str, **options: Any) -> list[Json]:
        """The faults, for the page to list in its own language. With any, nothing has changed."""
        try:
            if form == "clues":
                self._desk.edit(lambda draft: clue_import.import_clues(draft, text, **options))
            else:
                self._desk.edit(lambda draft: exchange.import_letters(draft, letters.layer_named(form), text))
        except PuzzleError as error:
            faults: list[Problem] = error.issues
            if not faults:
                raise
            return describe_problems(faults)
        return []

    @request("load_solution", slow=True)
    def _load_solution(self, passphrase: str, data: bytes | None = None) -> None:
        self.load_solution(data, passphrase)

    @request("save")
    def _save(self, path: str, options: Json, overwrite: bool = False) -> Json:
        """Another file than the draft's own is replaced only once the user has agreed."""
        filed = self._desk.record.filed
        own = (filed.path, filed.solution) if filed else ()
        targets = (user_path(name) for name in (path, options.get("solution")) if name)
        taken = [target.name for target in targets if target.exists() and str(target.resolve()) not in own]
        if taken and not overwrite:
            return {"exists": taken[0]}
        with puzzle_warnings() as lost:
            passphrase = options.pop("passphrase", None)
            desk_files.save(self._desk, path or None, passphrase, **self._printing(path, options))
        return {"lost": lost}

    @request("download")
    def _download(self, path: str, options: Json) -> Json:
        """The files that a save would write, for a browser that is not on the kernel's computer."""
        with tempfile.TemporaryDirectory() as folder, puzzle_warnings() as lost:
            for name in ("solution", "stylesheet"):
                if name in options:
                    inside = Path(options[name]).name
                    options[name] = Path(folder, inside) if name == "solution" else inside
            target = Path(folder, Path(path).name)
            desk_files.write(self._desk.draft, target, **self._printing(target, options))
            made = {
                file.name: base64.b64encode(file.read_bytes()).decode() for file in Path(folder).iterdir()
            }
        return {"files": made, "lost": lost}
