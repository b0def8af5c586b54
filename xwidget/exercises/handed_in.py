"""Finding the submissions in what a class handed in: files, folders, zips, pasted codes and dicts."""

from __future__ import annotations

import io
import os
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

from xwidget.encoding import decode
from xwidget.errors import PuzzleError
from xwidget.formats.exercise import submission
from xwidget.formats.exercise.submission import CODE_PREFIX, Submission
from xwidget.formats.files import MissingFile, PathLike, read_bytes
from xwidget.formats.limits import check_bytes, check_count
from xwidget.formats.xmltree import parse_xml
from xwidget.paths import user_path

HandedIn = PathLike | Mapping[str, Any] | Iterable[PathLike | Mapping[str, Any]]

MAX_FILES = 100_000
MAX_FILE = 2 * 2**20
MAX_ZIP = 512 * 2**20  # of a zip, and of the files that are read from it

_CLUTTER = {"__MACOSX", "Thumbs.db", "desktop.ini"}
_RECEIPT = re.compile(r"_attempt_[0-9-]{19}\.txt$")  # Blackboard writes one beside each student's files
_OFFICE = (".docx", ".xlsx", ".odt", ".ods")  # zips of XML, in which a code may have been pasted
_ZIPS_DEEP = 2  # a platform's zip may hold a student's own


@dataclass(frozen=True)
class Paper:
    """One thing that was handed in. If it cannot be marked, it has a `flag`, and a `note` that says why."""

    file: str
    work: Submission | None = None
    flag: str = ""
    note: str = ""


def papers(handed_in: HandedIn) -> Iterator[Paper]:
    """A lone path that leads nowhere is an error; in a list, it is a broken paper."""
    if isinstance(handed_in, str | os.PathLike):
        if not (_has_code(handed_in) or os.path.exists(user_path(handed_in))):  # noqa: PTH110
            raise MissingFile(f"There is no file or folder {os.fspath(handed_in)[:200]!r}, nor is it a code.")
        handed_in = [handed_in]
    for item in [handed_in] if isinstance(handed_in, Mapping) else handed_in:
        if isinstance(item, Mapping):
            yield from _of_dict(item)
        elif _has_code(item):
            yield from _of_text("", str(item))
        elif not isinstance(item, str | os.PathLike):  # as an empty cell of a form's table is
            yield Paper("", None, "broken", f"{repr(item)[:40]} is no file, code or dict of answers.")
        elif os.path.isdir(path := user_path(item)):  # noqa: PTH112
            for file in _within(path):
                yield from _of_file(file.relative_to(path).as_posix(), file)
        else:
            yield from _of_file(path.name, path)


def _has_code(item: object) -> bool:
    return isinstance(item, str) and CODE_PREFIX in item


def _of_dict(item: Mapping[str, Any]) -> Iterator[Paper]:
    """What `answers()` returned, or a dict of names to those or to codes."""
    if "kind" in item:
        yield _read("", submission.from_dict, item)
        return
    for name, answers in item.items():
        for paper in papers([answers]):
            work = paper.work and replace(paper.work, name=submission.clean_name(name))
            yield replace(paper, work=work, file=paper.file or str(name) * (not work))


def _of_file(name: str, path: Path) -> Iterator[Paper]:
    try:
        data = read_bytes(path, MAX_ZIP if _is_zip(name) else MAX_FILE)
    except PuzzleError as error:
        yield Paper(name, None, "broken", str(error))
    else:
        yield from _of_bytes(name, data, _ZIPS_DEEP)


def _of_bytes(name: str, data: bytes, zips_deep: int) -> Iterator[Paper]:
    if _is_zip(name) and zips_deep:
        prefix = f"{name}/" if zips_deep < _ZIPS_DEEP else ""
        try:
            for member, content in _unzipped(data, MAX_ZIP if zips_deep == _ZIPS_DEEP else MAX_FILE):
                yield from _of_bytes(prefix + member, content, zips_deep - 1)
        except PuzzleError as error:
            yield Paper(name, None, "broken", str(error))
    elif len(data) > MAX_FILE:
        yield Paper(name, None, "broken", "The file is too large for a submission.")
    elif name.lower().endswith(_OFFICE):
        yield from _of_document(name, data)
    elif CODE_PREFIX in (text := decode(data)) or not _RECEIPT.search(name):
        yield from _of_text(name, text)


def _of_document(name: str, data: bytes) -> Iterator[Paper]:
    try:
        parts = [part for member, part in _unzipped(data, MAX_FILE * 8) if member.endswith(".xml") and part]
        text = "".join(piece for part in parts for piece in parse_xml(part).itertext())
    except PuzzleError:
        yield Paper(name, None, "broken", "The document cannot be read.")
    else:
        yield from _of_text(name, text)


def _of_text(name: str, text: str) -> Iterator[Paper]:
    if 'id="xw-page"' in text:
        yield Paper(name, None, "foreign", "This is the handout itself. Hand in saves the file to send.")
    elif CODE_PREFIX not in text or submission.KIND in text[:100]:
        yield _read(name, submission.read, text)
    else:
        for number, code in enumerate(submission.codes_in(text), 1):
            yield _read(name or f"code {number} ({code[:8]}…)", submission.from_code, code)


def _read(name: str, read: Callable[[Any], Submission], source: object) -> Paper:
    try:
        return Paper(name, read(source))
    except PuzzleError as error:
        return Paper(
            name, None, "foreign" if isinstance(error, submission.NotASubmission) else "broken", str(error)
        )


def _unzipped(data: bytes, limit: int) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. Of one that is too large to be a submission, only enough to tell that."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [
                m
                for m in archive.infolist()
                if not m.is_dir() and all(map(_is_work, PurePosixPath(m.filename).parts))
            ]
            check_count(len(members), MAX_FILES, "files in it")
            check_bytes(
                sum(min(member.file_size, MAX_FILE) for member in members), limit, "Unzipped, the file"
            )
            for member in sorted(members, key=lambda member: member.filename):
                with archive.open(member) as stream:
                    yield member.filename, stream.read(MAX_FILE + 1)
    except PuzzleError:
        raise
    except Exception:  # zipfile passes on the errors of each kind of compression
        raise PuzzleError("The zip is damaged, or needs a password.") from None


def _within(folder: Path) -> list[Path]:
    """Course sites give each student a folder of their own, so those are searched too."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = filter(_is_work, folders)
        found += filter(Path.is_file, (Path(parent, name) for name in filter(_is_work, names)))
        if len(found) > MAX_FILES:
            raise PuzzleError(f"The folder has too many files: the limit is {MAX_FILES:,}.")
    return sorted(found, key=lambda path: (path.parent, path.stem, path.suffix))


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_work(name: str) -> bool:
    return not name.startswith(".") and name not in _CLUTTER
