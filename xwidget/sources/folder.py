"""A folder of puzzle files: which files it holds, the puzzles in them, and the dates in their names."""

from __future__ import annotations

import datetime as dt
import io
import os
import re
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from xwidget import formats
from xwidget.errors import PuzzleError
from xwidget.formats import suffixes
from xwidget.formats.zips import Zip
from xwidget.puzzle import Puzzle
from xwidget.sources.replies import day_of

_ONLY_NAMED = (".ccw", ".exolve", ".pdf", ".rg", ".rgz")
_SUFFIXES = (*suffixes.READ, ".zip", *_ONLY_NAMED)
_HIDDEN = (".", "__MACOSX")

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_YEAR = r"(?<!\d)((?:19|20)\d\d)"
_MONTH_AND_DAY = r"[-_./ ](\d\d?)[-_./ ](\d\d?)|/?(\d\d)/?(\d\d)(?:\d{6})?"  # A time may follow.
_YEAR_FIRST = re.compile(rf"(?={_YEAR}(?:{_MONTH_AND_DAY})(?!\d))")  # Matches overlap in 2024/2024-03-01.
_WORD_START = r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))"  # as in "nytMar0124", and not in "grammar0124"
_MONTH_FIRST = re.compile(rf"{_WORD_START}((?i:{'|'.join(_MONTHS)}))(\d\d)(\d\d)(?!\d)", re.ASCII)
_FIRST_YEAR = 1942  # of the archive that names its files as Mar0124


class MissingFolder(PuzzleError, FileNotFoundError):
    """A folder that was added is not there, as when its disk is unplugged."""


Stamps = dict[str, int]
"""For each file, a number that changes whenever it does. Paths have "/", and a zip counts as a folder."""


@dataclass
class Folder:
    """A source whose puzzles are the files under `path`, which may be a zip. Nothing is written there."""

    name: str
    title: str
    path: Path
    zone = None  # Its days are this machine's.
    _members: dict[str, tuple[int, dict[str, int]]] = field(default_factory=dict, compare=False, repr=False)
    _parts: Stamps = field(default_factory=dict, compare=False, repr=False)  # the subfolders and zips walked

    def walk(self) -> Stamps:
        """Find the files that may be puzzles, in subfolders and zips too. Raises `MissingFolder`."""
        self.check()
        found, seen = Stamps(), set[str]()
        self._parts = {}
        if self._is_zip:
            self._add_zip(self.path.name, str(self.path), found)
        else:
            # Links are followed last, so that a subfolder is found under its own name, which may be a date.
            waiting = deque([("", str(self.path))])
            while waiting:
                waiting += sorted(self._add_folder(*waiting.popleft(), found, seen))
        return found

    def has_same_files(self) -> bool:
        """Whether no file has come, gone or been renamed since the last walk. Only subfolders are asked."""
        try:
            return bool(self._parts) and all(stamp(os.stat(p)) == was for p, was in self._parts.items())  # noqa: PTH116
        except OSError:
            return False

    def check(self) -> None:
        """Raise `MissingFolder` unless there is a folder or a zip at `path`."""
        try:
            if not self._is_zip:
                os.scandir(self.path).close()
        except OSError as error:
            raise MissingFolder(
                f"The folder of {self.title!r} cannot be opened, at {self.path}: {error.strerror}."
            ) from None

    @contextmanager
    def reading(self) -> Iterator[FileReader]:
        """A reader of the folder's files, which keeps the last zip open."""
        with ExitStack() as open_zip:
            yield FileReader(self.root, open_zip)

    def date_in(self, file: str) -> dt.date | None:
        """The date in a file's name or, failing that, in its folders."""
        file = file.replace("\\", "/")  # as in some zips from Windows
        numbered = re.search(r"(/\d{1,4})*$", self.path.as_posix())  # The folder may itself be "2024".
        return date_in(file.rpartition("/")[2]) or date_in(f"{numbered[0] if numbered else ''}/{file}")

    @property
    def root(self) -> Path:
        """What the paths of its files are relative to."""
        return self.path.parent if self._is_zip else self.path

    @property
    def _is_zip(self) -> bool:
        return self.path.suffix.lower() == ".zip" and self.path.is_file()

    def _add_folder(self, prefix: str, path: str, found: Stamps, seen: set[str]) -> list[tuple[str, str]]:
        """Walk one folder. Returns the links to folders in it, each as its prefix and target."""
        links: list[tuple[str, str]] = []
        if path in seen:  # A link may lead back up.
            return links
        seen.add(path)
        try:
            self._parts[path] = stamp(Path(path).stat())
            with os.scandir(path) as listing:
                entries = [entry for entry in listing if not entry.name.startswith(_HIDDEN)]
        except OSError:
            found[prefix] = 0  # Reading it gives the reason.
            return links
        for entry in entries:
            try:
                name = entry.name.lower()
                if entry.is_dir():
                    if entry.is_symlink():
                        links.append((f"{prefix}{entry.name}/", os.path.realpath(entry)))
                    else:
                        links += self._add_folder(f"{prefix}{entry.name}/", entry.path, found, seen)
                elif name.endswith(".zip") and entry.is_file():
                    self._add_zip(prefix + entry.name, entry.path, found)
                elif (name.endswith(_SUFFIXES) or "." not in name) and entry.is_file():
                    found[prefix + entry.name] = stamp(entry.stat())
                elif name.endswith(_SUFFIXES):
                    entry.stat()  # It fails for a link that leads nowhere.
            except OSError:
                found[prefix + entry.name] = 0
        return links

    def _add_zip(self, file: str, path: str, found: Stamps) -> None:
        now = self._parts[path] = stamp(Path(path).stat())
        if self._members.get(file, (None,))[0] != now:
            try:
                with Zip(Path(path)) as archive:
                    members = {
                        f"{file}/{member.filename}": hash((member.file_size, member.CRC))
                        for member in archive.members
                        if member.filename.lower().endswith(_SUFFIXES) and not _is_hidden(member.filename)
                    }
            except PuzzleError:
                found[file] = now  # Reading it gives the reason.
                return
            self._members[file] = now, members
        found.update(self._members[file][1])


class FileReader:
    """Reads a folder's files, those in its zips too."""

    def __init__(self, root: Path, open_zip: ExitStack) -> None:
        self._root = root
        self._open_zip = open_zip
        self._zip: tuple[str, Zip] | None = None

    def read(self, file: str) -> Puzzle:
        """The puzzle in a file, by its path within the folder. Raises `PuzzleError`."""
        for suffix in re.finditer(r"(?i)\.zip(?=/)", file):
            if (self._root / file[: suffix.end()]).is_file():
                return self._read_member(file[: suffix.end()], file[suffix.end() + 1 :])
        return formats.parse(self._root / file)

    def _read_member(self, file: str, name: str) -> Puzzle:
        if name.lower().endswith(".zip"):
            raise PuzzleError("A zip inside a zip is not opened. Unzip the outer one.")
        if not self._zip or self._zip[0] != file:
            self._zip = None
            self._open_zip.close()
            self._zip = file, self._open_zip.enter_context(Zip(self._root / file))
        content = io.BytesIO(self._zip[1].read(name))
        content.name = name
        return formats.parse(content)


def stamp(status: os.stat_result) -> int:
    return hash((status.st_size, status.st_mtime_ns, status.st_ctime_ns))


def _is_hidden(member: str) -> bool:
    """Whether a name is hidden. The "./" that some programs put before each in a zip hides nothing."""
    return any(part.startswith(_HIDDEN) and part not in (".", "..") for part in member.split("/"))


def date_in(text: str) -> dt.date | None:
    """The last date that is written as 2024-03-01, 20240301 or 2024/03/01, or else as Mar0124."""
    days = [day_of(*filter(None, parts)) for parts in _YEAR_FIRST.findall(text)] or [
        day_of(_FIRST_YEAR + (int(year) - _FIRST_YEAR) % 100, _MONTHS.index(month.lower()) + 1, day)
        for month, day, year in _MONTH_FIRST.findall(text)
    ]
    return next(filter(None, reversed(days)), None)
