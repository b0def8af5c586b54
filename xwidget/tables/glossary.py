"""The terms of a word list: what is below its title and header, in the answers' and the clues' columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.tables import headers
from xwidget.tables.columns import Column, Columns, position_of
from xwidget.tables.reading import read_table
from xwidget.tables.table import NO_CLUES, Glossary, Note, Row, Table, Term
from xwidget.tables.terms import LONGEST, looks_like_answer

_TITLE_ROWS = 30
_LESSON_ROWS = 3  # more are a column of their own


def read_glossary(
    source: Any,
    lang: str = "en",
    answer: Column | None = None,
    clue: Column | None = None,
    sep: str | None = None,
) -> Glossary:
    """The terms of a file, a DataFrame, a dict or pairs.

    Columns that are not given are found by their names, or else by what they hold.
    """
    table = read_table(source, lang, sep)
    rows = [row for row in table.rows if row.filled]
    header, body = _split(rows, table, [name for name in (answer, clue) if isinstance(name, str)])
    if not body:
        raise PuzzleError("The word list has no words." if header or not rows else NO_CLUES)
    names = header.cells if header else ()
    columns = Columns(names, body)
    given = columns.find(answer, "answer"), columns.find(clue, "clue")
    if given[0] == given[1] is not None:
        raise ValueError("answer and clue name the same column.")
    notes = list(table.notes)
    if table.paired and not header:
        answer, clue = (1, 0) if given[0] == 1 or given[1] == 0 else (0, 1)
    else:
        answer, clue = columns.choose(*given)
        is_open = given.count(None) > (columns.width == 2)
        if is_open and not columns.is_plain(answer, clue):
            notes.append(_guess(columns, answer, clue))
        if header:
            notes += _doubts_about_header(rows[: rows.index(header)], header, answer, clue)
        else:
            body = _without_spaced_title(body, answer, notes)
            notes += _doubts_about_titles(rows[: -len(body)], body[0], answer)
    last = len((header or min(body, key=lambda row: (row.filled < 2, len(row.cells)))).cells) - 1

    def clue_of(row: Row) -> str:
        """A clue in the last column may have been typed with the separator in it, and no quotes."""
        if table.separator and clue == last:
            return table.separator.join(filter(None, row.cells[clue:]))
        return row.cell(clue)

    words = (row for row in body if row.cells != names)
    found = (Term(row.label, *(row.pair or (row.cell(answer), clue_of(row)))) for row in words)
    return Glossary([entry for entry in found if entry.answer or entry.clue], notes, columns.name(answer))


def _split(rows: list[Row], table: Table, given: Sequence[str]) -> tuple[Row | None, list[Row]]:
    """The header, and the rows of words. Above them may be a title."""
    top = rows[: 1 if table.paired else _TITLE_ROWS]
    for index, row in enumerate(top):
        if given and all(position_of(name, row.cells) is not None for name in given) and row.filled > 1:
            return row, rows[index + 1 :]
    for index, row in enumerate(top):
        if headers.names_both(row.cells):
            return row, rows[index + 1 :]
    start = 0 if table.headed or table.paired else _past_titles(rows)
    if rows[start:] and (table.headed or _is_header(rows[start], rows[start + 1 :], table.paired)):
        return rows[start], rows[start + 1 :]
    return None, rows[start:]


def _is_header(row: Row, below: Sequence[Row], paired: bool) -> bool:
    """By its names or, where those are unknown, by a label that heads a column of numbers."""
    if paired:
        return len({headers.language_named(cell) for cell in row.cells if " " not in cell} - {None}) > 1
    return headers.is_header(row.cells) or any(
        len(below) > 2
        and len(row.cells) > 2
        and cell
        and not any(map(str.isdecimal, cell))
        and all(other.cell(column).isdecimal() for other in below[:_TITLE_ROWS])
        for column, cell in enumerate(row.cells)
    )


def _past_titles(rows: list[Row]) -> int:
    """A title has one cell, or names a lesson where the rows below do not."""
    wide = [index for index, row in enumerate(rows) if row.filled > 1][: 10 * _TITLE_ROWS]
    plain = [index for index in wide if not any(map(headers.names_a_lesson, rows[index].cells))]
    if len(plain) > 1 and wide[-len(plain) :] == plain and len(wide) - len(plain) <= _LESSON_ROWS:
        return plain[0]
    return wide[0] if wide else len(rows)


def _without_spaced_title(body: list[Row], answer: int, notes: list[Note]) -> list[Row]:
    """A first row that alone has an empty one below it is a title, if it is also unlike the words."""
    numbers = [row.label for row in body if isinstance(row.label, int)]
    if [below - above > 1 for above, below in pairwise(numbers)] != [True] + [False] * max(len(body) - 2, 1):
        return body
    first, *others = (
        (looks_like_answer(cell), " " in cell, cell.islower(), cell.isupper())
        for cell in (row.cell(answer) for row in body)
    )
    if first not in others:
        return body[1:]
    notes.append(Note("list_word_or_title", {"row": body[0].label}))
    return body


def _guess(columns: Columns, answer: int, clue: int) -> Note:
    key = "list_rival_columns" if columns.are_rivals(answer, clue) else "list_columns"
    return Note(key, {"answers": columns.describe(answer), "clues": columns.describe(clue)})


def _doubts_about_header(above: Sequence[Row], header: Row, answer: int, clue: int) -> Iterator[Note]:
    """One row above a header is a title, but several like the words below may be words."""
    if sum(row.filled > 1 and any(map(looks_like_answer, row.cells)) for row in above) > 1:
        yield Note("list_late_header", {"row": header.label})
    word, text = header.cell(answer), header.cell(clue)
    unnamed = headers.column_named(header.cells, headers.EITHER) is None
    if unnamed and not headers.is_header(header.cells) and looks_like_answer(word) and len(text.split()) > 2:
        yield Note("list_header_or_word", {"word": word})


def _doubts_about_titles(titles: Sequence[Row], first: Row, answer: int) -> Iterator[Note]:
    for row in titles[-_LESSON_ROWS:]:
        if row.filled > 1 or row.cell(answer).isalpha():
            key = "list_title" if row.filled > 1 else "list_lone_title"
            yield Note(key, {"row": row.label, "word": row.cell(answer)[:LONGEST]})
    if headers.column_named(first.cells, headers.EITHER) is not None:
        yield Note("list_word_or_header", {"row": first.label})
