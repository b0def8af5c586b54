"""Marking a class: from a heap of submissions to a table."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from xwidget.analysis.frames import MOMENT, frame
from xwidget.errors import PuzzleError
from xwidget.formats.exercise import submission
from xwidget.formats.exercise.submission import Submission
from xwidget.formats.files import MissingFile, PathLike, read_bytes
from xwidget.game.scoring import misses, score, verdicts
from xwidget.paths import user_path
from xwidget.plan.plan import Plan

MAX_FILES = 100_000

_CLUTTER = {"__MACOSX", "Thumbs.db", "desktop.ini"}
# A spreadsheet set for another country starts a cell after a semicolon too.
_FORMULA = re.compile(r"""(^|;[\s"]*+)(?=[=+\-@＝＋－＠])|^(?=#)""")


@dataclass(frozen=True)
class _Paper:
    file: str
    work: Submission | None = None
    flag: str = ""
    note: str = ""


def grade(plan: Plan, paths: PathLike | Iterable[PathLike]) -> pd.DataFrame:
    """A row for each file. One that cannot count has a `flag`, a `note` that says why, and no points."""
    papers = _without_repeats(plan, [_read(plan, path, file) for path, file in _files(paths)])
    words = dict.fromkeys((word.id for word in plan.puzzle.words), "float64")
    columns = {"name": str, "points": "float64", "max_points": "float64", **words}
    columns |= {"flag": str, "note": str, "file": str, "submitted": MOMENT}
    marks = frame([_row(plan, paper) for paper in papers], columns)
    # In UTC, but not marked so: Excel takes no time zones.
    return marks.assign(submitted=marks["submitted"].dt.tz_localize(None))


def _files(paths: PathLike | Iterable[PathLike]) -> Iterator[tuple[Path, str]]:
    """Each file, with its name as the table shows it."""
    if isinstance(paths, str | os.PathLike):
        if not user_path(paths).exists():
            raise MissingFile(f"There is no file or folder {os.fspath(paths)!r}.")
        paths = [paths]
    for path in (user_path(each) for each in paths):
        if path.is_dir():
            yield from ((file, file.relative_to(path).as_posix()) for file in _within(path))
        else:
            yield path, path.name


def _within(folder: Path) -> list[Path]:
    """Course sites give each student a folder of their own, so those are searched too."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = filter(_is_work, folders)
        found += filter(Path.is_file, (Path(parent, name) for name in filter(_is_work, names)))
        if len(found) > MAX_FILES:
            raise PuzzleError(f"The folder has too many files: the limit is {MAX_FILES:,}.")
    return sorted(found, key=lambda path: (path.parent, path.stem, path.suffix))


def _is_work(name: str) -> bool:
    return not name.startswith(".") and name not in _CLUTTER


def _read(plan: Plan, path: Path, file: str) -> _Paper:
    try:
        work = submission.read(read_bytes(path, submission.MAX_BYTES))
    except PuzzleError as error:
        flag = "foreign" if isinstance(error, submission.NotASubmission) else "broken"
        return _Paper(file, None, flag, str(error))
    if work.exercise != plan.fingerprint:
        return _Paper(file, work, "foreign", "It answers an exercise with another grid or other clues.")
    if len(work.letters) != plan.rows or any(len(row) != plan.cols for row in work.letters):
        return _Paper(file, work, "broken", "Its letters do not fit the grid.")
    upper = plan.puzzle.alphabet.upper
    letters = [[entry if entry in ("", "#") else upper(entry) for entry in row] for row in work.letters]
    return _Paper(file, replace(work, letters=letters))


def _without_repeats(plan: Plan, papers: list[_Paper]) -> list[_Paper]:
    """Of the files under one name, the one submitted last counts."""
    sound = [(index, paper.work) for index, paper in enumerate(papers) if paper.work and not paper.flag]
    counted: dict[str, int] = {}
    for index, work in sorted(sound, key=lambda pair: -pair[1].submitted):
        other = counted.setdefault(_student(work.name), index)
        if other != index:
            points = score(plan.puzzle, work.letters, plan.scoring, plan.points).points
            note = f"{papers[other].file} has the same name, and counts. This one would score {points:g}."
            papers[index] = replace(papers[index], flag="repeated", note=note)
    return papers


def _student(name: str) -> str:
    """Capitals make no other student, not even Turkish ones; accents may."""
    return unicodedata.normalize("NFC", name).replace("İ", "I").upper()


def _row(plan: Plan, paper: _Paper) -> list[object]:
    puzzle, work = plan.puzzle, paper.work
    marks: list[float | None] = [None] * (2 + len(puzzle.words))
    if work and not paper.flag:
        result = score(puzzle, work.letters, plan.scoring, plan.points, plan.folds)
        words = result.words or verdicts(puzzle, misses(puzzle, work.letters, plan.folds))
        marks = [result.points, result.max_points, *words.values()]
    about = [paper.flag, _as_text(paper.note), _as_text(paper.file), work.submitted if work else None]
    return [_as_text(work.name if work else ""), *marks, *about]


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a student's "name" as a formula."""
    return _FORMULA.sub(r"\1'", "".join(char if char.isprintable() else " " for char in text).strip())
