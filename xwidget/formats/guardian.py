"""Reading the Guardian's JSON, which lists words with their positions and has no grid."""

from __future__ import annotations

import datetime
from contextlib import suppress
from dataclasses import replace
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.assemble import assemble, date_of
from xwidget.formats.clues import ListedClue
from xwidget.formats.grids import GridBuilder
from xwidget.formats.guardian_groups import Entry, Groups, as_listed, completed
from xwidget.formats.jsontree import Object, as_list, as_object, read_document, string, whole
from xwidget.formats.limits import MAX_CLUES, MAX_WORD_SQUARES, check_count
from xwidget.notes import Notes
from xwidget.puzzle import Cell, Grid, Puzzle, Square
from xwidget.puzzle.digests import with_digests_of
from xwidget.puzzle.html import from_html

_LEAST_MILLISECONDS = 10**11  # in 1973. As seconds, it is in the year 5138.


def read(data: bytes) -> Puzzle:
    document = _unwrapped(read_document(data))
    size = as_object(document.get("dimensions"))
    builder = GridBuilder(whole(size, "rows"), whole(size, "cols"))
    check_count(len(as_list(document["entries"])), MAX_CLUES, "clues")
    entries = [_entry(as_object(fields), builder) for fields in as_list(document["entries"])]
    check_count(sum(len(entry.squares) for entry in entries), MAX_WORD_SQUARES, "squares in its words")
    check_count(sum(len(entry.group) for entry in entries), MAX_CLUES, "parts in its clues")
    notes: Notes = []
    cells, listed = _cells(entries, builder, notes), as_listed(entries)
    groups = completed(entries, listed, notes)
    details: dict[str, Any] = {
        "title": str(from_html(string(document.get("name")))),
        "author": string(as_object(document.get("creator")).get("name")),
        "notes": from_html(string(document.get("instructions"))),
        "date": _date(document.get("date")),
        "reading_notes": notes,
    }
    puzzle = assemble(cells, _clues(entries, groups), **details)
    # Progress is stored under the file as it stands: its groups as listed, and its date in milliseconds.
    literal = puzzle if groups == listed else assemble(cells, _clues(entries, listed), **details)
    if literal is puzzle and puzzle.date == _day(document.get("date")):
        return puzzle
    return with_digests_of(replace(literal, date=_day(document.get("date"))), puzzle)


def _unwrapped(document: Object) -> Object:
    """The puzzle's own object, which the paper's pages hold under "crossword" or "data"."""
    for candidate in (document, document.get("crossword"), document.get("data")):
        if as_list(as_object(candidate).get("entries")):
            return as_object(candidate)
    raise PuzzleError('The file is laid out as a Guardian crossword, and has no words in its "entries".')


def _entry(fields: Object, builder: GridBuilder) -> Entry:
    position, length = as_object(fields.get("position")), whole(fields, "length")
    row, col = whole(position, "y"), whole(position, "x")
    down = string(fields.get("direction")).lower() == "down"
    rows, cols = (length, 1) if down else (1, length)
    if not (length and row + rows <= builder.rows and col + cols <= builder.cols):
        raise PuzzleError(f"The entry {string(fields.get('id'))[:20]} does not lie in the grid.")
    squares = tuple((row + r, col + c) for r in range(rows) for c in range(cols))
    return Entry(
        string(fields.get("id")),
        string(fields.get("number")),
        string(fields.get("humanNumber")),
        "down" if down else "across",
        squares,
        from_html(string(fields.get("clue"))),
        "".join(string(fields.get("solution")).split()).upper(),
        list(map(string, as_list(fields.get("group")))),
    )


def _cells(entries: list[Entry], builder: GridBuilder, notes: Notes) -> Grid:
    """The grid of the entries. A prize puzzle has no solutions until its closing date."""
    numbers = {entry.squares[0]: entry.number for entry in entries}
    letters: dict[Square, str] = {}
    faulty = []
    for entry in entries:
        answer = entry.solution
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


def _clues(entries: list[Entry], groups: Groups) -> list[ListedClue]:
    """The clues. Of the entries in a group, the first has the clue and the others point to it."""
    clues = []
    for entry, parts in zip(entries, groups, strict=True):
        first, *later = parts
        squares = entry.squares + tuple(at for part in later if first is entry for at in part.squares)
        way, pointer = entry.direction, first is not entry
        clues.append(ListedClue(way, entry.number, entry.clue, squares, label=entry.label, pointer=pointer))
    return sorted(clues, key=lambda clue: clue.squares[0])


def _date(value: Any) -> datetime.date | None:
    """The puzzle's day. The paper counts milliseconds from 1970; some copies count seconds, or spell it."""
    with suppress(TypeError, ValueError, OverflowError):
        count = float(value)
        return _day(count if abs(count) >= _LEAST_MILLISECONDS else count * 1000) if count else None
    return date_of(string(value)[:10])


def _day(milliseconds: Any) -> datetime.date | None:
    """Files give midnight in London, which in summer is 23:00 in UTC."""
    with suppress(TypeError, ValueError, OverflowError):
        return datetime.date(1970, 1, 1) + datetime.timedelta(milliseconds=milliseconds, hours=1)
    return None
