"""Finding the submissions in what a class handed in: files, folders, zips, pasted codes and dicts."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.files import MissingFile, PathLike, read_bytes
from xwidget.formats.limits import check_bytes, check_count
from xwidget.language.encoding import decode
from xwidget.paths import user_path
from xwidget.teaching.files import submission
from xwidget.teaching.files.submission import Submission, has_code
from xwidget.teaching.marking.unzipping import MAX_FILE, MAX_FILES, MAX_ZIP, Unpacked, unzip

HandedIn = PathLike | Mapping[str, Any] | Iterable[PathLike | Mapping[str, Any]]

MAX_PAPERS = 20_000  # in one zip
MAX_TEXT = 2 * 2**20  # of a file with no code in plain sight

_CLUTTER = {"__MACOSX", "Thumbs.db", "desktop.ini"}
_RECEIPT = re.compile(r"_attempt_[0-9-]{19}\.txt$")  # Blackboard writes one beside each student's files
_OFFICE = (".docx", ".xlsx", ".odt", ".ods")  # zips of XML, in which a code may have been pasted
_TAG = re.compile(r"<[^<>]*+>")
_BLANK_PAGE = re.compile(
    r"(?:<title>[^<]*+|<[^<>]*+>|&nbsp;|\s)*+", re.I
)  # as Moodle's, where no text was typed
_ZIPS_DEEP = 2  # a platform's zip may hold a student's own


@dataclass(frozen=True)
class Paper:
    """One thing that was handed in. If it cannot be marked, it has a `flag`, and a `note` that says why."""

    file: str
    work: Submission | None = None
    flag: str = ""
    note: str = ""


def papers(handed_in: HandedIn) -> Iterator[Paper]:
    """The papers in what was handed in. A lone path to nowhere is an error; in a list, a broken paper."""
    if isinstance(handed_in, str | os.PathLike):
        if not (has_code(handed_in) or os.path.exists(user_path(handed_in))):  # noqa: PTH110
            raise MissingFile(f"There is no file or folder {os.fspath(handed_in)[:200]!r}, nor is it a code.")
        handed_in = [handed_in]
    for item in [handed_in] if isinstance(handed_in, Mapping) else handed_in:
        if isinstance(item, Mapping):
            yield from _of_dict(item)
        elif has_code(item):
            yield from _of_text("", str(item))
        elif not isinstance(item, str | os.PathLike):  # as an empty cell of a form's table is
            yield Paper("", None, "broken", f"{repr(item)[:40]} is no file, code or dict of answers.")
        elif os.path.isdir(path := user_path(item)):  # noqa: PTH112
            for file in _within(path):
                yield from _of_file(file.relative_to(path).as_posix(), file)
        else:
            yield from _of_file(path.name, path)


def _of_dict(item: Mapping[str, Any]) -> Iterator[Paper]:
    """The papers in what `answers()` returned, or in a dict of names to those or to codes."""
    if "kind" in item:
        yield _read("", submission.from_dict, item)
        return
    for name, answers in item.items():
        for paper in papers([answers]):
            work = paper.work and replace(paper.work, name=submission.clean_name(name))
            yield replace(paper, work=work, file=paper.file or str(name) * (not work))


def _of_file(name: str, path: Path) -> list[Paper]:
    return _of_unpacked(
        name, lambda: Unpacked.whole(read_bytes(path, MAX_ZIP if _is_zip(name) else MAX_FILE))
    )


def _of_unpacked(name: str, unpack: Callable[[], Unpacked], zips_deep: int = _ZIPS_DEEP) -> list[Paper]:
    """The papers in a file. One that is damaged or past a limit is one broken paper, and no more."""
    try:
        file = unpack()
        if _is_zip(name) and zips_deep:
            return _of_zip(name, file, zips_deep)
        return _of_text(name, _document_text(file) if name.lower().endswith(_OFFICE) else _text(file.data))
    except PuzzleError as error:
        return [Paper(name, None, "broken", str(error))]


def _of_zip(name: str, file: Unpacked, zips_deep: int) -> list[Paper]:
    prefix, limit = ("", MAX_PAPERS) if zips_deep == _ZIPS_DEEP else (f"{name}/", submission.MAX_CODES)
    members = unzip(file, lambda member: all(map(_is_work, member.split("/"))))
    each = (
        paper for member, unpack in members for paper in _of_unpacked(prefix + member, unpack, zips_deep - 1)
    )
    found = list(islice(each, limit + 1))
    check_count(len(found), limit, "submissions")
    return found


def _text(data: bytes) -> str:
    """A file's text. A long one, such as a page with a picture in it, is read only for its codes."""
    if len(data) > MAX_TEXT and has_code(text := data.decode("ascii", "replace")):
        return text
    check_bytes(len(data), MAX_TEXT, "For a submission, the file")
    return decode(data)


def _document_text(file: Unpacked) -> str:
    """The text of a word processor's document. Its pictures are never unpacked."""
    try:
        parts = [unpack().data for _, unpack in unzip(file, lambda part: part.endswith(".xml"), MAX_FILE)]
    except PuzzleError as error:
        raise PuzzleError(f"The document cannot be read. {error}") from None
    return _TAG.sub("", b"".join(parts).decode(errors="replace"))


def _of_text(name: str, text: str) -> list[Paper]:
    if 'id="xw-page"' in text:
        return [Paper(name, None, "foreign", "This is the handout itself. Hand in saves the file to send.")]
    if has_code(text) and submission.KIND not in text[:100]:
        codes = enumerate(submission.codes_in(text), 1)
        return [_read(name or f"code {n} ({code[:8]}…)", submission.from_code, code) for n, code in codes]
    if _RECEIPT.search(name) or (name.lower().endswith((".html", ".htm")) and _BLANK_PAGE.fullmatch(text)):
        return []
    return [_read(name, submission.read, text)]


def _read(name: str, read: Callable[[Any], Submission], source: object) -> Paper:
    try:
        return Paper(name, read(source))
    except PuzzleError as error:
        return Paper(
            name, None, "foreign" if isinstance(error, submission.NotASubmission) else "broken", str(error)
        )


def _within(folder: Path) -> list[Path]:
    """The files in a folder and in its subfolders, since course sites give each student one."""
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
