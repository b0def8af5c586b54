"""Reading a puzzle from a file in any format."""

from __future__ import annotations

import os
from dataclasses import replace

from xwidget.errors import PuzzleError
from xwidget.formats.dropped import Unanswered
from xwidget.formats.files import File, read_bytes
from xwidget.formats.mojibake import mended
from xwidget.formats.sniff import identify
from xwidget.formats.suffixes import WRITTEN, format_module
from xwidget.notes import warn
from xwidget.puzzle import Lock, Puzzle
from xwidget.puzzle.puzzle import within_limits


def read(file: File, passphrase: str | int | None = None) -> Puzzle:
    """Read a puzzle from a path, bytes or a file object. The format is told by the content.

    It reads .ipuz, .puz, .jpz, .xd, .xword, CrossFire's .cfp, Across Lite text, and the JSON of XWord Info
    and of the Guardian. A locked puzzle opens without its solution, unless you give its `passphrase`.
    A file that cannot be read raises a `PuzzleError` that names the cause, and anything in it that xwidget
    cannot show is named in a `PuzzleWarning`, and in the puzzle's `reading_notes`.

    >>> puzzle = xw.read("monday.puz")
    >>> Crossword(puzzle)
    """
    puzzle = parse(file, passphrase)
    warn(*puzzle.reading_notes)
    if passphrase and puzzle.lock and (location := _separate_solution(puzzle.lock)):
        warn(f"The solution is in a separate document, {location!r}; load_solution() fetches it.")
    return puzzle


def parse(file: File, passphrase: str | int | None = None) -> Puzzle:
    """Read as `read` does, but warn of nothing: the caller decides who is told the `reading_notes`."""
    name, data = identify(read_bytes(file), _name(file))
    puzzle = _with_gaps_noted(mended(within_limits(format_module(name).read(data))))
    return puzzle if passphrase is None or passphrase == "" else unlock(puzzle, passphrase)


def unlock(puzzle: Puzzle, passphrase: str | int) -> Puzzle:
    """Return `puzzle` with its solution, and with the same `key`. A wrong passphrase is a `PuzzleError`."""
    if puzzle.lock is None or puzzle.has_solution:
        return puzzle
    scheme = puzzle.lock.scheme
    if scheme not in WRITTEN.values() or not hasattr(format_module(scheme), "unlock"):
        raise PuzzleError(f"The solution is locked in a way that this version does not know: {scheme!r}.")
    unlocked: Puzzle = format_module(scheme).unlock(puzzle, str(passphrase))
    return unlocked


def _with_gaps_noted(puzzle: Puzzle) -> Puzzle:
    """`puzzle`, with a note if it has answers for some squares only, which makes it one with no solution."""
    if puzzle.has_solution or not any(cell.answer and not cell.given for _, cell in puzzle.squares()):
        return puzzle
    (row, col), *others = (
        at for at, cell in puzzle.squares() if cell.open and not (cell.answer or cell.given)
    )
    where = f"the square in row {row + 1}, column {col + 1}" + (f" and {len(others)} more" if others else "")
    note = f"The file has no answer for {where}, so the puzzle cannot be checked or revealed."
    return replace(puzzle, reading_notes=[*puzzle.reading_notes, Unanswered(note)])


def _separate_solution(lock: Lock) -> str:
    """The address that the lock leads to, if any. Only for an .xword is that slow module imported."""
    return format_module("xword").location_of(lock) if lock.scheme == "xword" else ""


def _name(file: File) -> str:
    return os.fspath(file) if isinstance(file, str | os.PathLike) else str(getattr(file, "name", ""))
