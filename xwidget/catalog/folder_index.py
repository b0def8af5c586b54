"""The index of a folder: a row for each file, brought up to date at each look."""

from __future__ import annotations

import hashlib
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, TypeVar

from xwidget.errors import PuzzleError, PuzzleWarning
from xwidget.formats.sniff import NotAPuzzle
from xwidget.progress import progress
from xwidget.puzzle import Puzzle
from xwidget.puzzle.search import plain, plain_letters
from xwidget.sources.folder import Contents, FileReader, Folder, is_unchanged
from xwidget.store import Store, folders
from xwidget.store.folders import END, ClueText, File

T = TypeVar("T")

_MAY_BE_ANYTHING = ("", ".txt", ".json", ".xml")  # Such a file is listed only if it is a crossword.
_BATCH = 200  # files to a transaction, and so the most that an interrupt wastes
# For this long after a full look, a search of a folder with more files than this checks only its subfolders.
_TRUSTED_SECONDS, _LARGE = 60.0, 2000


class Snapshot:
    """A folder's files at one look: the dated from the oldest, then the undated by title, then the bad."""

    def __init__(self, store: Store, folder: Folder, files: Iterable[File]) -> None:
        self.store = store
        self.folder = folder
        self.files = sorted((file for file in files if file.ref), key=_order)
        self._derived: dict[object, Any] = {}

    @cached_property
    def puzzles(self) -> dict[str, File]:
        """The files that can be played, by ref. Of several copies, the first stands for all."""
        found: dict[str, File] = {}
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


class FolderIndex:
    """What this kernel knows of one folder. The store holds it for the next kernel."""

    def __init__(self, store: Store, folder: Folder) -> None:
        self.folder = folder
        self._store = store
        self._lock = threading.Lock()
        self._snapshot: Snapshot | None = None
        self._contents: Contents | None = None
        self._looked = 0.0

    def known(self) -> Snapshot:
        """The folder as it was at the last look, by any kernel."""
        if self._snapshot is None:
            self._snapshot = Snapshot(self._store, self.folder, folders.files(self._store, self.folder.name))
        return self._snapshot

    def look(self, quiet: bool = False, for_search: bool = False) -> Snapshot:
        """Read the files that are new or changed, and forget those that are gone. Raises `MissingFolder`.

        What has been read is stored as it goes, so the next look resumes one that was interrupted.
        """
        with self._lock:
            if for_search and self._is_trusted():
                return self.known()
            contents = self.folder.walk()
            # Another kernel may have seen the folder in another state, and stored that.
            is_stored = folders.count(self._store, self.folder.name) == len(contents.files)
            if not (is_stored and self._contents and contents.files == self._contents.files):
                self._snapshot = self._contents = None
                self._snapshot = Snapshot(self._store, self.folder, self._update(contents.files, quiet))
            self._contents, self._looked = contents, time.monotonic()
            return self.known()

    def open(self, file: File) -> Puzzle:
        """The puzzle in a file, named as this source's. Raises `PuzzleError`."""
        if file.problem:
            raise PuzzleError(f"{printable(file.path)}: {file.problem}")
        with self.folder.reading() as reader:
            puzzle = reader.read(file.path)
        if _ref(puzzle, _clue_text(puzzle)) != file.ref:
            raise PuzzleError(f"{printable(file.path)} has just changed. Open it again.")
        day = date.fromisoformat(file.date) if file.date else None
        return replace(puzzle, source=self.folder.name, ref=file.ref, date=day, title=file.title)

    def at_hand(self, ref: str) -> Puzzle | None:
        """The puzzle of `ref`, if its file is where it was at the last look."""
        with (
            suppress(PuzzleError, KeyError),
            warnings.catch_warnings(action="ignore", category=PuzzleWarning),
        ):
            return self.open(self.known().puzzles[ref])
        return None

    def _is_trusted(self) -> bool:
        contents, age = self._contents, time.monotonic() - self._looked
        is_large = contents and len(contents.files) > _LARGE
        return bool(contents and is_large and age < _TRUSTED_SECONDS and is_unchanged(contents.subfolders))

    def _update(self, stamps: dict[str, int], quiet: bool) -> list[File]:
        name, stored = self.folder.name, folders.files(self._store, self.folder.name)
        # A bad file is tried again at a kernel's first look: the disk may be back, or xwidget newer.
        files = {
            file.path: file
            for file in stored
            if stamps.get(file.path) == file.stamp and (self._looked or not file.problem)
        }
        if unread := sorted(stamps.keys() - files.keys()):
            self._read(unread, stamps, files, quiet)
        if outdated := [file for file in stored if file.path not in files or files[file.path] != file]:
            folders.forget(self._store, name, [file.path for file in outdated if file.path not in files])
        return list(files.values())

    def _read(
        self, paths: Sequence[str], stamps: dict[str, int], files: dict[str, File], quiet: bool
    ) -> None:
        with self.folder.reading() as reader, progress(len(paths), self.folder.title, quiet) as bar:
            for start in range(0, len(paths), _BATCH):
                with warnings.catch_warnings(action="ignore", category=PuzzleWarning):
                    read = [
                        self._describe(reader, path, stamps[path]) for path in paths[start : start + _BATCH]
                    ]
                folders.save(self._store, self.folder.name, read)
                files.update((file.path, file) for file, _ in read)
                bar.update(len(read))

    def _describe(self, reader: FileReader, path: str, stamp: int) -> tuple[File, ClueText | None]:
        name = PurePosixPath(printable(path))
        try:
            puzzle = reader.read(path)
            text = _clue_text(puzzle)
            ref = _ref(puzzle, text)
        except Exception as error:  # One file that trips a reader must not hide the others.
            if isinstance(error, NotAPuzzle) and name.suffix.lower() in _MAY_BE_ANYTHING:
                return File(path, stamp, ""), None
            problem = printable(
                str(error) if isinstance(error, PuzzleError) else f"It cannot be read: {error!r}"
            )
            return File(
                path, stamp, f"!{name}", _iso(self.folder.date_in(path)), name.name, problem=problem
            ), None
        about = (puzzle.title or name.stem, puzzle.author, puzzle.lang, puzzle.url)
        blocks = [cell.kind for row in puzzle.cells for cell in row].count("block")
        counts = (puzzle.rows, puzzle.cols, len(puzzle.words), blocks)
        return File(path, stamp, ref, _iso(puzzle.date or self.folder.date_in(path)), *about, *counts), text


def _clue_text(puzzle: Puzzle) -> ClueText:
    words = puzzle.words
    answers = "".join([(word.answer or "").replace(END, " ") + END for word in words])
    return ClueText(
        "".join([f"{word.id} {len(word.squares)}{END}" for word in words]),
        answers,
        plain_letters(answers),
        "".join([str(word.clue).replace(END, " ") + END for word in words]),
    )


def _ref(puzzle: Puzzle, text: ClueText) -> str:
    """Progress is stored under this, so what goes into it must never change."""
    parts = (puzzle.title, puzzle.author, str(puzzle.date), f"{puzzle.rows} {puzzle.cols}")
    return hashlib.sha256("\n".join((*parts, text.words, text.answers, text.clues)).encode()).hexdigest()[:20]


def _order(file: File) -> tuple[bool, bool, str, str, str]:
    return bool(file.problem), not file.date, file.date or "", plain(file.title), file.path


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def printable(text: str) -> str:
    """A file's name may hold bytes that are no text."""
    return text.encode(errors="replace").decode()
