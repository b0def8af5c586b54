"""Finding the answers and the clues in a table, with or without a header."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from xwidget.errors import PuzzleError, PuzzleWarning
from xwidget.plan import headers
from xwidget.plan.issues import all_letters
from xwidget.plan.plan import LARGEST
from xwidget.puzzle import split_letters

_TITLE_ROWS = 30
_LESSON_ROWS = 3  # more are a column of their own
_CLEAR_LEAD = 0.7  # words to a cell, by which the answers are terser than the clues
_ONE_COLUMN = "The word list needs two columns, one of answers and one of clues, and only one was found."


class Row(NamedTuple):
    label: object  # what its owner knows it by: its number in a spreadsheet, its index in a DataFrame
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


class Entry(NamedTuple):
    row: object
    answer: str
    clue: str


def entries(rows: Sequence[Row], headed: bool = False, separator: str = "") -> list[Entry]:
    """`headed` says that the first row is a header, whatever it holds."""
    rows = [row for row in rows if row.filled]
    header, body = _split(rows, headed)
    if not body:
        raise PuzzleError("The word list has no words." if header or not rows else _ONE_COLUMN)
    names = header.cells if header else ()
    answer, clue = _columns(names, body)
    if header is None:
        body = _without_spaced_title(body, answer)
        _mention_guesses(rows[: -len(body)], body[0], answer)
    else:
        _mention_lost_words(rows[: rows.index(header)], header, answer, clue)
    last = len((header or min(body, key=lambda row: (row.filled < 2, len(row.cells)))).cells) - 1

    def clue_of(row: Row) -> str:
        """A clue in the last column may have been typed with the separator in it, and no quotes."""
        if separator and clue == last:
            return f"{separator} ".join(filter(None, row.cells[clue:]))
        return row.cell(clue)

    found = (Entry(row.label, row.cell(answer), clue_of(row)) for row in body if row.cells != names)
    return [entry for entry in found if entry.answer or entry.clue]


def could_be_answer(cell: str) -> bool:
    return (
        len(cell) <= 2 * LARGEST
        and 2 <= len(letters := split_letters(cell)) <= LARGEST
        and all_letters(letters)
    )


def names_both(row: Row) -> bool:
    return None not in _named(row.cells)


def _split(rows: list[Row], headed: bool) -> tuple[Row | None, list[Row]]:
    """The header, and the rows of words. Above them may be a title."""
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        if names_both(row):
            return row, rows[index + 1 :]
    start = 0 if headed else _past_titles(rows)
    if rows[start:] and (headed or headers.is_header(rows[start].cells)):
        return rows[start], rows[start + 1 :]
    return None, rows[start:]


def _past_titles(rows: list[Row]) -> int:
    """A title has one cell, or names a lesson where the rows below do not."""
    wide = [index for index, row in enumerate(rows) if row.filled > 1]
    plain = [index for index in wide if not any(map(headers.names_a_lesson, rows[index].cells))]
    if len(plain) > 1 and wide[-len(plain) :] == plain and len(wide) - len(plain) <= _LESSON_ROWS:
        return plain[0]
    return wide[0] if wide else len(rows)


def _without_spaced_title(body: list[Row], answer: int) -> list[Row]:
    """A first row that alone has an empty one below it is a title, if it is also unlike the words."""
    numbers = [row.label for row in body if isinstance(row.label, int)]
    if [below - above > 1 for above, below in pairwise(numbers)] != [True] + [False] * max(len(body) - 2, 1):
        return body
    first, *others = (
        (could_be_answer(cell), " " in cell, cell.islower(), cell.isupper())
        for cell in (row.cell(answer) for row in body)
    )
    if first not in others:
        return body[1:]
    _warn(f"Row {body[0].label} was taken for a word. If it is a title, put a header below it: answer, clue.")
    return body


def _named(cells: Sequence[str]) -> tuple[int | None, int | None]:
    return headers.column_named(cells, headers.ANSWER), headers.column_named(cells, headers.CLUE)


def _columns(names: Sequence[str], body: list[Row]) -> tuple[int, int]:
    """Where no name decides, the answers are the tersest column of words, and the clues the wordiest."""
    answer, clue = _named(names)
    if answer is not None and clue is not None:
        return answer, clue
    width = max(len(row.cells) for row in body)
    texts = {
        column: [row.cell(column) for row in body] for column in range(width) if column not in (answer, clue)
    }
    texts = {column: cells for column, cells in texts.items() if any(map(str.isalpha, "".join(cells)))}
    if len(texts) < (answer is None) + (clue is None):
        raise PuzzleError(_ONE_COLUMN)
    if answer is None:
        answer, *rest = sorted(texts, key=lambda column: _unlike_answers(texts[column]))
        if clue is None and _is_rival(texts[rest[0]], texts[answer]):
            example = next(filter(None, texts[answer]))[:LARGEST]
            _warn(f"Either column could hold the answers; that of “{example}” was taken. A header can say.")
        del texts[answer]
    return answer, max(texts, key=lambda column: len("".join(texts[column]))) if clue is None else clue


def _unlike_answers(cells: list[str]) -> float:
    """A column that repeats itself, such as a topic's, holds no answers either."""
    repeats = 1 - len(set(cells)) / len(cells)
    return mean(len(cell.split()) if could_be_answer(cell) else 5 for cell in cells) + 3 * repeats


def _is_rival(cells: list[str], answers: list[str]) -> bool:
    return _unlike_answers(cells) - _unlike_answers(answers) < _CLEAR_LEAD


def _mention_lost_words(above: Sequence[Row], header: Row, answer: int, clue: int) -> None:
    """One row above a header is a title, but several like the words below may be words."""
    if sum(row.filled > 1 and any(map(could_be_answer, row.cells)) for row in above) > 1:
        _warn(f"Row {header.label} was taken for the header, so the rows above it were passed over.")
    word, text = header.cell(answer), header.cell(clue)
    unnamed = _named(header.cells) == (None, None) and not headers.is_header(header.cells)
    if unnamed and could_be_answer(word) and len(text.split()) > 2:
        _warn(f"“{word}” was taken for a column's name. If it is a word, give pandas header=None.")


def _mention_guesses(titles: Sequence[Row], first: Row, answer: int) -> None:
    for row in titles:
        if row.filled > 1:
            _warn(
                f"Row {row.label}, “{row.cell(answer)[:LARGEST]}”, was taken for a title. A header can say."
            )
        elif could_be_answer(row.cell(answer)) and " " not in row.cell(answer):
            _warn(f"Row {row.label} has no clue, so “{row.cell(answer)}” was taken for the list's title.")
    if headers.column_named(first.cells, headers.EITHER) is not None:
        _warn(f"Row {first.label} was taken for a word. If it is the header, make it: answer, clue.")


def _warn(message: str) -> None:
    warnings.warn(message, PuzzleWarning, stacklevel=6)
