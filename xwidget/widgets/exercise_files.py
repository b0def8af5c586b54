"""The files of an exercise: the teacher's own, with the answers, and the students' handouts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from xwidget.formats.files import PathLike
from xwidget.formats.printing import Options, printed
from xwidget.formats.release import Outgoing, Release
from xwidget.formats.replacing import check, save
from xwidget.handlers.exercise import ExerciseHandout
from xwidget.notes import Notes
from xwidget.paths import user_path
from xwidget.teaching.files import markup
from xwidget.teaching.handouts import Version, file_names
from xwidget.teaching.plan import Plan

Choices = Mapping[str, Any]

_HANDOUTS = (".html", ".ipuz", ".pdf")
_WITH_ANSWERS = ".astl.html"


def save_markup(plan: Plan, path: PathLike, overwrite: bool) -> Path:
    if not Path(path).name.lower().endswith(_WITH_ANSWERS):
        raise ValueError(
            f"The file holds the answers, so its name must end in {_WITH_ANSWERS}, which {Path(path).name!r} "
            "does not. For students, see handout(); for a worksheet, xw.write."
        )
    return save(path, markup.write(plan).encode(), overwrite, lost=markup.lost)


def save_handout(plan: Plan, path: PathLike, overwrite: bool, choices: Choices, notes: Notes) -> Path:
    suffix = Path(path).suffix.lower()
    if suffix not in _HANDOUTS:
        raise ValueError(f"The name {Path(path).name!r} must end in one of {', '.join(_HANDOUTS)}.")
    if Path(path).name.lower().endswith(_WITH_ANSWERS):
        raise ValueError("A name that ends in .astl.html is for the file with the answers. Choose another.")
    return save(path, _handout(plan, suffix, _print_options(suffix, choices), notes), overwrite)


def save_handouts(
    versions: list[Version], folder: PathLike, suffix: str, overwrite: bool, choices: Choices, notes: Notes
) -> dict[str, Path]:
    """Each student's file. A PDF cannot be marked by `grade`, so each has a key, in another folder."""
    if (kind := suffix.lower()) not in _HANDOUTS:
        raise ValueError(f"suffix is one of {', '.join(_HANDOUTS)}; not {suffix!r}.")
    folder, options = user_path(folder), _print_options(kind, choices)
    names = [version.name for version in versions]
    paths = dict(zip(names, (folder / file for file in file_names(names, suffix)), strict=True))
    files: dict[Path, bytes] = {}
    for version in versions:
        plan, path = replace(version.plan, student=version.name), paths[version.name]
        files[path] = _handout(plan, kind, options, notes)
        if kind == ".pdf":
            files[_keys_folder(folder) / f"{path.stem}-key{suffix}"] = _key(plan, options, notes)
    # All are made and checked first, so that a refusal leaves no class half done.
    for path, data in () if overwrite else files.items():
        check(path, data)
    for parent in {folder, *(path.parent for path in files)}:
        parent.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        save(path, data, True)
    return paths


def _keys_folder(folder: Path) -> Path:
    """Beside the handouts' folder, so that sharing that one gives no key away.

    The working folder has the teacher's own files anyway, and what is beside it may not be theirs.
    """
    whole = folder.resolve()
    return folder / "keys" if Path.cwd().resolve().is_relative_to(whole) else Path(f"{whole}-keys")


def _print_options(suffix: str, choices: Choices) -> Options:
    if choices and suffix != ".pdf":
        raise ValueError(
            f"{next(iter(choices))} is an option for printing, and only a .pdf handout takes it."
        )
    options = Options.of({"name_line": True, **choices})
    if options.letters not in (None, "empty") or options.entries or options.answer_key:
        raise ValueError("A handout has an empty grid and no key. To print the answers, see xw.write.")
    return options


def _handout(plan: Plan, suffix: str, options: Options, notes: Notes) -> bytes:
    handout = ExerciseHandout(plan)
    if suffix == ".pdf":
        outgoing = Outgoing(plan.puzzle, Release("this is a handout", handout=handout))
        return printed(outgoing, suffix, options, notes.append, plan.student)
    return handout.page().encode() if suffix == ".html" else handout.ipuz()


def _key(plan: Plan, options: Options, notes: Notes) -> bytes:
    solved = replace(options, letters="solution", word_bank=False)
    return printed(Outgoing(plan.puzzle), ".pdf", solved, notes.append, plan.student)
