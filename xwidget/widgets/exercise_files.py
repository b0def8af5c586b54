"""The files of an exercise: the teacher's own, with the answers, and the students' handouts."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from xwidget.formats.files import PathLike
from xwidget.formats.replacing import check, save
from xwidget.handlers.exercise import ExerciseHandout
from xwidget.paths import user_path
from xwidget.teaching import handouts
from xwidget.teaching.files import markup
from xwidget.teaching.plan import Plan

_HANDOUTS = (".html", ".ipuz")
_WITH_ANSWERS = ".astl.html"


def save_markup(plan: Plan, path: PathLike, overwrite: bool) -> Path:
    if not Path(path).name.lower().endswith(_WITH_ANSWERS):
        raise ValueError(
            f"The file holds the answers, so its name must end in {_WITH_ANSWERS}, which {Path(path).name!r} "
            "does not. For students, see handout(); for a worksheet, xw.write."
        )
    return save(path, markup.write(plan).encode(), overwrite, lost=markup.lost)


def save_handout(plan: Plan, path: PathLike, overwrite: bool) -> Path:
    return save(path, _handout(plan, path), overwrite)


def save_handouts(
    plan: Plan, names: list[str], folder: PathLike, suffix: str, seed: int, overwrite: bool
) -> tuple[dict[str, Path], list[str]]:
    """Each student's file, and the students for whom no layout of their own was found."""
    if suffix.lower() not in _HANDOUTS:
        raise ValueError(f"suffix is one of {', '.join(_HANDOUTS)}; not {suffix!r}.")
    versions = list(handouts.versions(plan, names, seed))
    (folder := user_path(folder)).mkdir(parents=True, exist_ok=True)
    paths = (folder / file for file in handouts.file_names(names, suffix))
    named = list(zip(versions, paths, strict=True))
    for each, path in named:  # all first, so that a refusal leaves no class half done
        if not overwrite and path.exists():
            check(path, _handout(each.plan, path, each.name))
    files = {each.name: save(path, _handout(each.plan, path, each.name), True) for each, path in named}
    return files, [each.name for each in versions if not each.is_own]


def _handout(plan: Plan, path: PathLike, student: str = "") -> bytes:
    _check_suffix(path, *_HANDOUTS)
    if Path(path).name.lower().endswith(_WITH_ANSWERS):
        raise ValueError("A name that ends in .astl.html is for the file with the answers. Choose another.")
    handout = ExerciseHandout(replace(plan, student=student or plan.student))
    return handout.page().encode() if Path(path).suffix.lower() == ".html" else handout.ipuz()


def _check_suffix(path: PathLike, *suffixes: str) -> None:
    if Path(path).suffix.lower() not in suffixes:
        endings = " or ".join(suffixes)
        raise ValueError(
            f"The name {Path(path).name!r} must end in {endings}. For a worksheet, see xw.write."
        )
