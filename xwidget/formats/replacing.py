"""Which file may be replaced without `overwrite=True`: one whose work is still there afterwards.

That is a copy for solvers, which can be made again, or an earlier edition of what is being written.
A handout gives way only to a handout, so that the answers never take its place.
Only the two files' contents count, so the answer is the same in every kernel and on every computer.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from pathlib import Path

from xwidget.errors import FileInUse, PuzzleError
from xwidget.formats import files
from xwidget.formats.dropped import Dropped
from xwidget.formats.files import PathLike
from xwidget.formats.reading import parse, unlock
from xwidget.language.encoding import decode
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle, Word

CORRECTIONS = 5
"""How many answers, and how many clues, an edition may change. It never changes more than half."""

_PUZZLE, _EXERCISE, _SUBMISSION = "other work", "a saved exercise", "a submission"
_HANDOUT, _COPY = "a handout", "a copy for solvers"
_OTHER_PDF = "a document that another program made or changed"
_PAGE = r'<!doctype html>.{,300}<meta name="generator" content="xwidget">'
_HANDOUT_FILE = re.compile(
    rf'{_PAGE}.*"handIn":\{{|\{{"version": "http://ipuz.org/v2".*"xwidget:exercise": \{{', re.DOTALL
)
_COPY_FILE = re.compile(
    _PAGE + r"|<!DOCTYPE html>.{,2000}<style>:root \{ --xw-font:"  # a print
    r'|<svg xmlns="http://www.w3.org/2000/svg" role="img" [^>]*font-family="[^"]*"><title>',  # a grid
    re.DOTALL,
)
PRINT_KEYWORDS, HANDOUT_KEYWORDS = "xwidget print", "xwidget handout"
"""The keywords by which a PDF is known as ours."""
_PDF_KEYWORDS = re.compile(rb"/Keywords ?\(([^)]*)\)[^>]*/Creator ?\(Typst")
_EXTRAS: dict[str, Callable[[Puzzle], object]] = {
    "hints or explanations of clues": lambda puzzle: any(word.asides for word in puzzle.words),
    "pictures in its clues": lambda puzzle: any(word.pictures for word in puzzle.words),
    **{f"its {name}": attrgetter(name) for name in ("notes", "explanation")},
}

Lost = Callable[[bytes, bytes], str]
"""What an old file holds and a new one of its kind does not. Whoever writes that kind supplies the rule."""


class FileExists(PuzzleError, FileExistsError):
    """Writing would destroy other work. It is both a `PuzzleError` and a `FileExistsError`."""

    def __init__(self, path: PathLike, holds: str) -> None:
        name = Path(path).name
        super().__init__(f"{name} holds {holds}. Choose another name. Or replace it with overwrite=True.")
        self.name = name


def save(
    path: PathLike,
    data: bytes,
    overwrite: bool,
    passphrase: str | int | None = None,
    *,
    lost: Lost | None = None,
) -> Path:
    """Write `data`, if `overwrite` or `check` allows it."""
    if not overwrite:
        check(path, data, passphrase, lost=lost)
    return files.save(path, data)


def check(
    path: PathLike,
    data: bytes,
    passphrase: str | int | None = None,
    solved: Puzzle | None = None,
    *,
    lost: Lost | None = None,
    exporting: bool = False,
) -> None:
    """Raise `FileExists` if `data` may not replace what is at `path`.

    `passphrase` is the one that `data` is locked with, and `solved` its puzzle if the answers go elsewhere.
    `lost` is the rule for a file that is not a puzzle. Whoever is `exporting` keeps the puzzle elsewhere, so
    a file with all its answers may take the place of any puzzle that is open.
    """
    if not has_content(path):
        return
    lost = lost or partial(_lost_of_puzzle, passphrase=str(passphrase or ""), solved=solved)
    try:
        old = files.read_bytes(path)
        holds = "" if exporting and _is_open_puzzle(old) else _lost(old, data, lost)
    except FileInUse:
        raise
    except PuzzleError:
        holds = "something else"
    if holds:
        raise FileExists(path, holds)


def holds_open_puzzle(path: PathLike) -> bool:
    """Whether the file at `path` is a puzzle that is read whole: not locked, an exercise or a handout."""
    try:
        return _is_open_puzzle(files.read_bytes(path))
    except PuzzleError:
        return False


def check_was_read_whole(path: PathLike) -> None:
    """Raise `FileExists` if the puzzle at `path` has things that no draft of it can have."""
    try:
        puzzle, unread = _read(files.read_bytes(path))
    except PuzzleError:
        return
    if unread := unread or "pictures in its clues" * any(word.pictures for word in puzzle.words):
        raise FileExists(path, f"what the editor cannot keep: {unread}")


def has_content(path: PathLike) -> bool:
    file = user_path(path)
    return file.is_file() and file.stat().st_size > 0


def is_edition(old: Puzzle, new: Puzzle) -> bool:
    """Whether `new` is `old` carried further, or with a few of its answers and clues corrected.

    A puzzle's only clue may be reworded. Under another title, every answer and clue must be kept.
    """
    answers, places = {word.answer for word in new.words}, {word.squares for word in new.words}

    def has_letters_of(word: Word) -> bool:
        pairs = ((old.cells[row][col].answer, new.cells[row][col].answer) for row, col in word.squares)
        return word.squares in places and all(before in ("", after) for before, after in pairs)

    begun = [word for word in old.words if any(old.cells[row][col].answer for row, col in word.squares)]
    words = [bool(word.answer and word.answer in answers) or has_letters_of(word) for word in begun]
    if not begun:  # the pattern is all that there is, and one block changes many words
        words = [_mostly([has_letters_of(word) for word in old.words], len(old.words))]
    new_clues = set(_clues(new))
    clues = [clue in new_clues for clue in _clues(old)]
    if old.title and old.title != new.title:
        return all(words) and all(clues)
    return _mostly(words) and (_mostly(clues) or (len(clues) == 1 and bool(new_clues)))


def _is_open_puzzle(data: bytes) -> bool:
    if _kind(data) != _PUZZLE:
        return False
    puzzle, unread = _read(data)
    return not (puzzle.lock or unread)


def _lost(old: bytes, new: bytes, lost_of_kind: Lost) -> str:
    """What `old` holds and `new` does not, in words that give no answer away. Empty if there is nothing."""
    was = _kind(old)
    if old == new or was == _COPY:
        return ""
    if was != _kind(new):
        return was
    return "" if was == _HANDOUT else lost_of_kind(old, new)


def _kind(data: bytes) -> str:
    if data.startswith(b"%PDF-"):
        return _kind_of_pdf(data)
    text = decode(data).lstrip()
    if _HANDOUT_FILE.match(text):
        return _HANDOUT
    if _COPY_FILE.match(text):
        return _COPY
    if text.startswith("{"):
        return _SUBMISSION if '"xwidget submission"' in text[:100] else _PUZZLE
    return _EXERCISE if "<astl-" in text.lower() else _PUZZLE


def _kind_of_pdf(data: bytes) -> str:
    """A reader that saves its user's notes in a PDF writes it anew, or adds to it after its end."""
    found = _PDF_KEYWORDS.search(data) if data.count(b"%%EOF") == 1 else None
    kinds = {PRINT_KEYWORDS: _COPY, HANDOUT_KEYWORDS: _HANDOUT}
    return kinds.get(found[1].decode("latin-1") if found else "", _OTHER_PDF)


def _lost_of_puzzle(old: bytes, new: bytes, passphrase: str, solved: Puzzle | None) -> str:
    (before, unread), after = _read(old), parse(new)
    if before.lock and before.lock != after.lock:
        try:
            before = unlock(before, passphrase)
        except PuzzleError:
            return "a solution that is locked with another passphrase"
        if not (before.has_solution or after.lock):
            return "a puzzle whose solution is kept from its solvers"
    if before.has_solution or not before.lock or any(cell.answer for _, cell in before.squares()):
        after = solved or (unlock(after, passphrase) if passphrase else after)
    if not is_edition(before, after):
        return "another puzzle, or work that this one lacks"
    lacking = (name for name, has in _EXTRAS.items() if has(before) and not has(after))
    unread = unread or ", ".join(lacking)
    return unread and f"what this one lacks: {unread}"


def _read(data: bytes) -> tuple[Puzzle, str]:
    """The puzzle, and the things of the file that are not in it."""
    puzzle = parse(data)
    dropped = [note for note in puzzle.reading_notes if isinstance(note, Dropped)]
    return puzzle, "; ".join(thing for note in dropped for thing in note.things)


def _clues(puzzle: Puzzle) -> Iterable[str]:
    """The clues without their lengths, which one format keeps in the clue and another beside it."""
    texts = (str(word.clue).rpartition(" (")[0] or str(word.clue) for word in puzzle.words)
    return filter(None, texts)


def _mostly(kept: list[bool], corrections: int = CORRECTIONS) -> bool:
    return kept.count(False) <= min(corrections, len(kept) / 2)
