"""A kare bulmaca from a list of placed answers, as HaberTürk and Sabah send it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import unescape
from typing import Any, NamedTuple

from xwidget.errors import PuzzleError
from xwidget.puzzle import MAX_SIDE, Puzzle, Square, Text, alphabet, find_fields, grid_of
from xwidget.puzzle.html import from_html
from xwidget.sources.replies import UnexpectedReply, number, part, words
from xwidget.sources.source import ISTANBUL, Source

TURKISH = alphabet("tr")
# Q, W and X come in foreign names. No wrong encoding makes them, as it makes Ý of İ, or U+FFFD of anything.
_FOREIGN_LETTER = re.compile(r"\ufffd|[^\W\d_A-ZÇĞİÖŞÜÂÎÛ]")


class TurkishSource(Source):
    """What the three Turkish papers share."""

    zone = ISTANBUL

    def is_intact(self, puzzle: Puzzle) -> bool:
        """Whether a cached puzzle's answers are Turkish letters, and not wrongly decoded."""
        return not _FOREIGN_LETTER.search("".join(cell.answer for _, cell in puzzle.squares()))


class _Placed(NamedTuple):
    direction: str
    letters: dict[Square, str]
    clue: Text


def capitals(text: str) -> str:
    """Turkish capitals. Software that knows no Turkish lowers İ to an i and a separate dot."""
    return TURKISH.upper(text.replace("i\u0307", "i"))


def answer_letters(text: str) -> str:
    """An answer in capitals. A letter from outside the alphabet means that the encoding is wrong."""
    if _FOREIGN_LETTER.search(letters := capitals(text)):
        raise UnexpectedReply("an answer has a letter from outside the Turkish alphabet")
    return letters


def from_entries(entries: Sequence[object], keys: tuple[str, str, str], **details: Any) -> Puzzle:
    """A puzzle from placed answers, with blocks elsewhere. `keys` name the row, column and direction."""
    if not 0 < len(entries) <= MAX_SIDE**2:
        raise UnexpectedReply(f"the puzzle has {len(entries)} entries")
    placed = [_place(entry, *keys) for entry in entries]
    letters = _cross(placed)
    rows, cols = (max(axis) + 1 for axis in zip(*letters, strict=True))
    cells = grid_of([letters.get((row, col), "#") for col in range(cols)] for row in range(rows))
    ids = {field.squares: field.id for field in find_fields(cells)}
    clues = {}
    for direction, squares, clue in placed:
        if tuple(squares) not in ids:
            raise _refusal(f"the {direction} answer", next(iter(squares)), "is not a whole word of the grid")
        clues[ids[tuple(squares)]] = clue
    return Puzzle.from_grid(cells, clues, lang="tr", **details)


def _place(entry: object, row_key: str, col_key: str, direction_key: str) -> _Placed:
    row, col = number(entry, row_key) - 1, number(entry, col_key) - 1
    direction = part(entry, direction_key, str).strip().lower()
    if direction not in ("across", "down"):
        raise UnexpectedReply(f'"{direction_key}" is neither "across" nor "down"')
    part(entry, "clue", object)
    answer = [letter for letter in answer_letters(unescape(part(entry, "answer", str))) if letter.isalpha()]
    start = col if direction == "across" else row
    if not answer or min(row, col) < 0 or max(row + 1, col + 1, start + len(answer)) > MAX_SIDE:
        raise _refusal(f"the {direction} answer", (row, col), "is empty or off the grid")
    squares = [(row, col + i) if direction == "across" else (row + i, col) for i in range(len(answer))]
    return _Placed(direction, dict(zip(squares, answer, strict=True)), from_html(words(entry, "clue")))


def _cross(placed: Sequence[_Placed]) -> dict[Square, str]:
    """The letter of each square. Where crossing ones differ by diacritics alone, the across one stands."""
    letters: dict[Square, str] = {}
    for word in sorted(placed, key=lambda word: word.direction):
        for square, letter in word.letters.items():
            if TURKISH.fold(letters.setdefault(square, letter)) != TURKISH.fold(letter):
                raise _refusal("the answers that cross", square, "disagree")
    return letters


def _refusal(what: str, square: Square, fault: str) -> PuzzleError:
    return PuzzleError(
        f"The puzzle is faulty: {what} at row {square[0] + 1}, column {square[1] + 1} {fault}."
    )
