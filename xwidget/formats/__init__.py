"""Puzzle files. A format is a module with `read(data)` and `write(puzzle, **options)`, loaded on first use.

One that can lock a solution also has `unlock(puzzle, passphrase)`, and names itself in `Lock.scheme`.
"""

from __future__ import annotations

import warnings
from importlib import import_module
from inspect import signature
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from xwidget.errors import PuzzleError, PuzzleWarning
from xwidget.formats.files import File, PathLike, read_bytes, save
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle

__all__ = ["PRINTED", "read", "unlock", "write"]

_BY_SUFFIX = {
    ".ipuz": "ipuz",
    ".puz": "puz",
    ".jpz": "jpz",
    ".xml": "jpz",
    ".xd": "xd",
    ".xword": "xword",
}
PRINTED = (".html", ".htm", ".svg")


class HasPuzzle(Protocol):
    """A widget, such as an `Exercise`."""

    @property
    def puzzle(self) -> Puzzle | None: ...


def read(file: File, passphrase: str | int | None = None) -> Puzzle:
    """The puzzle in a path, bytes or a file object. Its format is told by its content.

    A locked puzzle opens without its solution, unless `passphrase` is given.
    """
    from xwidget.formats.sniff import identify

    name, data = identify(read_bytes(file))
    puzzle: Puzzle = _format(name).read(data)
    return puzzle if passphrase is None or passphrase == "" else unlock(puzzle, passphrase)


def unlock(puzzle: Puzzle, passphrase: str | int) -> Puzzle:
    """`puzzle` with its solution, and with the same `key`. A wrong passphrase is a `PuzzleError`."""
    if puzzle.lock is None or puzzle.has_solution:
        return puzzle
    scheme = puzzle.lock.scheme
    if scheme not in _BY_SUFFIX.values() or not hasattr(_format(scheme), "unlock"):
        raise PuzzleError(f"The solution is locked in a way that this version does not know: {scheme!r}.")
    unlocked: Puzzle = _format(scheme).unlock(puzzle, str(passphrase))
    return unlocked


def write(puzzle: Puzzle | HasPuzzle, path: PathLike, **options: Any) -> Path:
    """Save a puzzle, or a widget's, in the format of the path's suffix. A file is never left half-written.

    What the format cannot hold is named in a `PuzzleWarning`. A .puz or an .xword takes `passphrase=`;
    for the options of .html and .svg, see `xwidget.formats.printing.Options`.
    """
    held = puzzle if isinstance(puzzle, Puzzle) else getattr(puzzle, "puzzle", None)
    if not isinstance(held, Puzzle):
        raise ValueError(f"There is no puzzle to write in this {type(puzzle).__name__}.")
    suffix = Path(path).suffix.lower()
    if suffix not in (*_BY_SUFFIX, *PRINTED):
        choices = ", ".join((*_BY_SUFFIX, *PRINTED))
        raise ValueError(f"The name {Path(path).name!r} does not end in the suffix of a format: {choices}.")
    passphrase = options.pop("passphrase", None)
    module = _format(_BY_SUFFIX.get(suffix, "printing"))
    if passphrase not in (None, ""):
        if not hasattr(module, "unlock"):
            raise ValueError(f"A {suffix} file cannot be locked with a passphrase; a .puz or an .xword can.")
        options["passphrase"] = str(passphrase)
    if suffix in PRINTED:
        module.export(held, user_path(path), getattr(puzzle, "letters", None), **options)
        return user_path(path)
    if suffix == ".xword" and "solution" in options:
        return Path(module.save_pair(held, path, **options))
    _check_options(module, options, suffix)
    data = module.write(held, **options)
    _warn_of_losses(held, read(data, passphrase), suffix)
    return save(path, data)


def _check_options(module: ModuleType, options: dict[str, Any], suffix: str) -> None:
    _, *names = signature(module.write).parameters
    if unknown := [name for name in options if name not in names]:
        raise ValueError(
            f"A {suffix} file has no option {unknown[0]!r}. It takes {', '.join(names) or 'none'}."
        )


def _warn_of_losses(puzzle: Puzzle, copy: Puzzle, suffix: str) -> None:
    from xwidget.formats.losses import losses

    if lost := losses(puzzle, copy):
        warnings.warn(
            f"Written as {suffix}, the puzzle loses {'; '.join(lost)}.", PuzzleWarning, stacklevel=3
        )


def _format(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")
