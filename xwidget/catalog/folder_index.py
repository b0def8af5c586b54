"""The index of a folder: a row for each file, brought up to date at each look."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from xwidget.catalog import bylines
from xwidget.catalog.describing import clue_text, describe
from xwidget.errors import FileInUse, PuzzleError
from xwidget.formats.sniff import NotAPuzzle
from xwidget.language.search import plain
from xwidget.progress import progress
from xwidget.puzzle import Puzzle
from xwidget.puzzle.digests import folder_digest
from xwidget.sources.folder import FileReader, Folder, Stamps
from xwidget.store import Store, folder_answers, folders, standings
from xwidget.store.folders import ClueText, IndexedFile

T = TypeVar("T")

_MAY_BE_ANYTHING = ("", ".txt", ".json", ".xml")  # Such a file is listed only if it is a crossword.
_IN_USE = -1  # a stamp that no file has, so that the next look reads the file again
_BATCH = 200  # files to a transaction, and so the most that an interrupt wastes
FEW_FILES = 500  # A look at so many takes a few milliseconds.
TRUSTED_SECONDS = 30


class Snapshot:
    """A folder's files at one look: the dated from the oldest, then the undated by title, then the bad."""

    def __init__(self, store: Store, folder: Folder, files: Iterable[IndexedFile]) -> None:
        self.store = store
        self.folder = folder
        self.files = sorted((file for file in files if file.ref), key=_order)
        self._derived: dict[object, Any] = {}

    @cached_property
    def puzzles(self) -> dict[str, IndexedFile]:
        """The files that can be played, by ref. Of several copies, the first stands for all."""
        found: dict[str, IndexedFile] = {}
        for file in self.files:
            if not file.problem:
                found.setdefault(file.ref, file)
        return found

    @cached_property
    def plain_clues(self) -> dict[str, str]:
        """The clues of each of `puzzles`, in capitals with no accents."""
        texts = folders.clues(self.store, self.folder.name)
        return {ref: plain(texts.pop(ref, "")) for ref in self.puzzles}

    def derived(self, make: Callable[[Snapshot], T]) -> T:
        """`make(self)`, worked out once and kept until the folder changes."""
        if make not in self._derived:
            self._derived[make] = make(self)
        made: T = self._derived[make]
        return made


class Corrections:
    """Keeps the ref of a begun puzzle whose file is rewritten with the same answers."""

    def __init__(self, store: Store, folder: str, before: Sequence[IndexedFile]) -> None:
        self._store = store
        self._folder = folder
        self._refs = folders.corrections(store, folder)
        standing = standings.of_source(store, folder)
        begun = {key.partition(":")[2] for key in standing if standing[key].status != "new"}
        self._begun = {file.path: file.ref for file in before if file.ref in begun}
        self._known = {*begun, *self._refs, *(file.ref for file in before)}

    def with_ref(self, file: IndexedFile, text: ClueText) -> IndexedFile:
        """A file that has just been read, with the ref of the puzzle that it corrects if there is one."""
        digest, earlier = file.ref, self._begun.get(file.path)
        is_new = digest not in self._known
        if earlier and is_new and folders.has_answers(self._store, self._folder, earlier, text):
            folders.add_correction(self._store, self._folder, digest, earlier)
            self._refs[digest] = earlier
        return file._replace(ref=self._refs[digest]) if digest in self._refs else file


class FolderIndex:
    """What this kernel knows of one folder. The store holds it for the next kernel."""

    def __init__(self, store: Store, folder: Folder, now: Callable[[], float] = time.time) -> None:
        self.folder = folder
        self._store = store
        self._now = now
        self._lock = threading.Lock()
        self._snapshot: Snapshot | None = None
        self._stamps: Stamps | None = None
        self._looked_at: float | None = None

    def known(self) -> Snapshot:
        """The folder as it was at the last look, by any kernel."""
        if self._snapshot is None:
            self._snapshot = Snapshot(self._store, self.folder, folders.files(self._store, self.folder.name))
        return self._snapshot

    def look(self, quiet: bool = False) -> Snapshot:
        """Read the files that are new or changed, and forget those that are gone. Raises `MissingFolder`.

        What has been read is stored as it goes, so the next look resumes one that was interrupted.
        """
        with self._lock:
            before, self._stamps = self._stamps, None
            stamps = self.folder.walk()
            if not (stamps == before and self._is_stored(stamps)):
                self._snapshot = None
                self._snapshot = Snapshot(self._store, self.folder, self._update(stamps, quiet))
            is_whole = all(file.stamp != _IN_USE for file in self.known().files)
            self._stamps, self._looked_at = stamps if is_whole else None, self._now()
            return self.known()

    def glance(self, quiet: bool = False) -> Snapshot:
        """As `look`, but far quicker in a large folder that was just looked at.

        There only the subfolders are asked, so a file that is rewritten in place is seen a little late.
        """
        with self._lock:
            stamps, age = self._stamps or {}, self._now() - (self._looked_at or 0)
            is_trusted = len(stamps) > FEW_FILES and 0 <= age < TRUSTED_SECONDS
            if is_trusted and self._is_stored(stamps) and self.folder.has_same_files():
                return self.known()
        return self.look(quiet)

    def open(self, file: IndexedFile) -> Puzzle:
        """The puzzle in a file, named as this source's. Raises `PuzzleError`."""
        if file.problem:
            raise PuzzleError(f"{printable(file.path)}: {file.problem}")
        with self.folder.reading() as reader:
            puzzle = reader.read(file.path)
        digest = _digest(puzzle, clue_text(puzzle))
        if folders.corrections(self._store, self.folder.name).get(digest, digest) != file.ref:
            raise PuzzleError(f"{printable(file.path)} has just changed. Open it again.")
        day = date.fromisoformat(file.date) if file.date else None
        return replace(puzzle, source=self.folder.name, ref=file.ref, date=day, title=file.title)

    def at_hand(self, ref: str) -> Puzzle | None:
        """The puzzle of `ref`, if its file is where it was at the last look."""
        with suppress(PuzzleError, KeyError):
            return self.open(self.known().puzzles[ref])
        return None

    def parent_of(self, ref: str) -> Path | None:
        """The subfolder that held the file of `ref` at the last look."""
        file = self.known().puzzles.get(ref)
        return file and (self.folder.root / file.path).parent

    def _is_stored(self, stamps: Stamps) -> bool:
        """Whether the store has these files. Another kernel may have seen others, and stored those."""
        return folders.count(self._store, self.folder.name) == len(stamps)

    def _update(self, stamps: dict[str, int], quiet: bool) -> list[IndexedFile]:
        name, stored = self.folder.name, folders.files(self._store, self.folder.name)
        # A bad file is tried again at a kernel's first look: the disk may be back, or xwidget newer.
        files = {
            file.path: file
            for file in stored
            if stamps.get(file.path) == file.stamp and (self._looked_at is not None or not file.problem)
        }
        if unread := sorted(stamps.keys() - files.keys()):
            files |= self._read(unread, stamps, Corrections(self._store, name, stored), quiet)
        if outdated := [file for file in stored if file.path not in files or files[file.path] != file]:
            folders.forget(self._store, name, [file.path for file in outdated if file.path not in files])
        folder_answers.update(self._store, name)
        folders.set_authors(self._store, name, bylines.authors({f.ref: f for f in files.values()}.values()))
        return list(files.values())

    def _read(
        self, paths: Sequence[str], stamps: dict[str, int], corrections: Corrections, quiet: bool
    ) -> dict[str, IndexedFile]:
        files: dict[str, IndexedFile] = {}
        with self.folder.reading() as reader, progress(len(paths), self.folder.title, quiet) as bar:
            for start in range(0, len(paths), _BATCH):
                read = [self._describe(reader, path, stamps[path]) for path in paths[start : start + _BATCH]]
                read = [(corrections.with_ref(file, text) if text else file, text) for file, text in read]
                folders.save(self._store, self.folder.name, read)
                files.update((file.path, file) for file, _ in read)
                bar.update(len(read))
        return files

    def _describe(self, reader: FileReader, path: str, stamp: int) -> tuple[IndexedFile, ClueText | None]:
        name = PurePosixPath(printable(path))
        try:
            puzzle = reader.read(path)
            file, text = describe(puzzle)
            ref = _digest(puzzle, text)
        except Exception as error:  # One file that trips a reader must not hide the others.
            if isinstance(error, NotAPuzzle) and name.suffix.lower() in _MAY_BE_ANYTHING:
                return IndexedFile(path, stamp, ""), None
            problem = printable(
                str(error) if isinstance(error, PuzzleError) else f"It cannot be read: {error!r}"
            )
            stamp = _IN_USE if isinstance(error, FileInUse) else stamp
            return IndexedFile(
                path, stamp, f"!{name}", _iso(self.folder.date_in(path)), name.name, problem=problem
            ), None
        day = file.date or _iso(self.folder.date_in(path))
        return file._replace(path=path, stamp=stamp, ref=ref, date=day, title=file.title or name.stem), text


def _digest(puzzle: Puzzle, text: ClueText) -> str:
    """The ref of a file that is no correction. Progress is stored under it, so it must never change."""
    return folder_digest(puzzle, text.words, text.answers, text.clues)


def _order(file: IndexedFile) -> tuple[bool, bool, str, str, str]:
    return bool(file.problem), not file.date, file.date or "", plain(file.title), file.path


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def printable(text: str) -> str:
    """A file's name as text that can be shown, although it may hold bytes that are no text."""
    return text.encode(errors="replace").decode()
