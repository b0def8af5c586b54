"""Reading the Guardian's JSON, which lists words with their positions and has no grid."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from xwidget.errors import PuzzleError
from xwidget.formats.assemble import assemble
from xwidget.formats.clues import ListedClue, Squares
from xwidget.formats.grids import GridBuilder
from xwidget.formats.jsontree import Object, as_list, as_object, read_document, string, whole
from xwidget.formats.limits import MAX_CLUES, MAX_WORD_SQUARES, check_count
from xwidget.notes import Notes
from xwidget.puzzle import Cell, Direction, Grid, Puzzle, Square
from xwidget.puzzle.html import from_html


class _Entry(NamedTuple):
    id: str
    direction: Direction
    squares: Squares
    fields: Object


def read(data: bytes) -> Puzzle:
    document = _unwrapped(read_document(data))
    size = as_object(document.get("dimensions"))
    builder = GridBuilder(whole(size, "rows"), whole(size, "cols"))
    check_count(len(as_list(document["entries"])), MAX_CLUES, "clues")
    entries = [_entry(as_object(fields), builder) for fields in as_list(document["entries"])]
    check_count(sum(len(entry.squares) for entry in entries), MAX_WORD_SQUARES, "squares in its words")
    check_count(sum(len(as_list(e.fields.get("group"))) for e in entries), MAX_CLUES, "parts in its clues")
    notes: Notes = []
    return assemble(
        _cells(entries, builder, notes),
        sorted(_clues(entries), key=lambda clue: clue.squares[0]),
        title=str(from_html(string(document.get("name")))),
        author=string(as_object(document.get("creator")).get("name")),
        notes=from_html(string(document.get("instructions"))),
        date=_date(document.get("date")),
        reading_notes=notes,
    )


def _unwrapped(document: Object) -> Object:
    """The puzzle's own object, which the paper's pages hold under "crossword" or "data"."""
    for candidate in (document, document.get("crossword"), document.get("data")):
        if as_list(as_object(candidate).get("entries")):
            return as_object(candidate)
    raise PuzzleError('The file is JSON, but not a Guardian crossword: it has no "entries".')


def _entry(fields: Object, builder: GridBuilder) -> _Entry:
    position, length = as_object(fields.get("position")), whole(fields, "length")
    row, col = whole(position, "y"), whole(position, "x")
    down = string(fields.get("direction")).lower() == "down"
    rows, cols = (length, 1) if down else (1, length)
    if not (length and row + rows <= builder.rows and col + cols <= builder.cols):
        raise PuzzleError(f"The entry {string(fields.get('id'))[:20]} does not lie in the grid.")
    squares = tuple((row + r, col + c) for r in range(rows) for c in range(cols))
    return _Entry(string(fields.get("id")), "down" if down else "across", squares, fields)


def _cells(entries: list[_Entry], builder: GridBuilder, notes: Notes) -> Grid:
    """The grid of the entries. A prize puzzle has no solutions until its closing date."""
    numbers = {entry.squares[0]: string(entry.fields.get("number")) for entry in entries}
    letters: dict[Square, str] = {}
    faulty = []
    for entry in entries:
        answer = "".join(string(entry.fields.get("solution")).split()).upper()
        if answer and len(answer) != len(entry.squares):
            faulty.append(entry.id)
        elif answer:
            pairs = zip(entry.squares, answer, strict=True)
            faulty += [entry.id for square, letter in pairs if letters.setdefault(square, letter) != letter]
    if faulty:
        notes.append(
            f"The file's answer to {faulty[0][:20]} does not fit the grid, so the solution may be wrong."
        )
    for square in {square for entry in entries for square in entry.squares}:
        builder.put(square, Cell(letters.get(square, ""), numbers.get(square, "")))
    return builder.freeze()


def _clues(entries: list[_Entry]) -> Iterator[ListedClue]:
    """The clues. Of the entries in a `group`, the first has the clue and the others point to it."""
    by_id = {entry.id: entry for entry in entries}
    for entry in entries:
        names = dict.fromkeys(map(string, as_list(entry.fields.get("group"))))
        first, *later = [by_id[name] for name in names if name and name in by_id] or [entry]
        yield ListedClue(
            entry.direction,
            string(entry.fields.get("number")),
            from_html(string(entry.fields.get("clue"))),
            entry.squares + tuple(at for part in later if first is entry for at in part.squares),
            label=string(entry.fields.get("humanNumber")),
            pointer=first is not entry,
        )


def _date(milliseconds: Any) -> datetime.date | None:
    """The puzzle's day. Files give midnight in London, which in summer is 23:00 in UTC."""
    with suppress(TypeError, ValueError, OverflowError):
        return datetime.date(1970, 1, 1) + datetime.timedelta(milliseconds=milliseconds, hours=1)
    return None
