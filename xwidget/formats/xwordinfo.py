"""Reading XWord Info's JSON, in which lists with a value for each square run in reading order."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, zip_longest
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.assemble import assemble, date_of
from xwidget.formats.clues import ListedClue
from xwidget.formats.colours import GREY
from xwidget.formats.dropped import LINKED_PICTURES, note_of_dropped
from xwidget.formats.grids import without_placeholder
from xwidget.formats.jsontree import Object, as_list, as_object, read_document, string, whole
from xwidget.formats.limits import check_size
from xwidget.puzzle import BLOCK, Cell, Grid, Puzzle, Square
from xwidget.puzzle.digests import with_digests_of
from xwidget.puzzle.html import from_html, pictures_in

_CLUE = re.compile(r"(?:([0-9]{1,6})\.\s*+)?(.*)", re.DOTALL)
_DETAILS = ("title", "author", "copyright", "editor", "publisher")
_BLANK = "-"  # is given in a square whose answer is to leave it empty
_MOST_BLANK = 0.2  # of the squares. With more, the grid is an unfinished one.
_NOT_SHOWN = {
    **dict.fromkeys(("acrossmap", "downmap"), "words that leave their row or column"),
    "track": "a track through the grid",
}


def read(data: bytes) -> Puzzle:
    document = read_document(data)
    cells = without_placeholder(_cells(document))
    puzzle = _puzzle(document, cells)
    if not puzzle.has_solution and (answered := _answered(puzzle, document)):
        puzzle = with_digests_of(puzzle, _puzzle(document, answered))
        if blanks := sum(cell.given == _BLANK for _, cell in puzzle.squares()):
            puzzle = _noted(puzzle, f"The solution leaves squares blank ({blanks}). Each shows a dash.")
    has_bars = document.get("rbars") or document.get("bbars")
    if has_bars and _has_unlisted_words(puzzle, as_object(document.get("answers"))):
        return _noted(
            puzzle, "The file's answers do not fit its bars, so some words may be too long or too short."
        )
    return puzzle


def _puzzle(document: Object, cells: Grid) -> Puzzle:
    details: dict[str, Any] = {name: str(from_html(string(document.get(name)))) for name in _DETAILS}
    return assemble(
        cells,
        list(_clues(as_object(document.get("clues")))),
        date=date_of(string(document.get("date"))),
        notes=from_html(string(document.get("notepad"))),
        # The site's remarks give the theme away.
        explanation=from_html(string(document.get("jnotes"))),
        reading_notes=note_of_dropped(_dropped(document)),
        **details,
    )


def _noted(puzzle: Puzzle, note: str) -> Puzzle:
    return replace(puzzle, reading_notes=[*puzzle.reading_notes, note])


def _answered(puzzle: Puzzle, document: Object) -> Grid | None:
    """The grid with its empty squares filled from `answers`, if those agree and leave no square unknown."""
    told: defaultdict[Square, set[str]] = defaultdict(set)
    for way in ("across", "down"):
        words = [word for word in puzzle.words if word.direction == way]
        answers = as_list(as_object(document.get("answers")).get(way))
        for word, answer in zip(words, answers, strict=False):
            sizes = [len(puzzle.cells[row][col].answer) or 1 for row, col in word.squares]
            if isinstance(answer, str) and len(answer) == sum(sizes):
                for square, size, end in zip(word.squares, sizes, accumulate(sizes), strict=True):
                    told[square].add(string(answer[end - size : end]))
    empty = {square for square, cell in puzzle.squares() if cell.open and not cell.answer}
    if any(len(told[square]) != 1 for square in empty):
        return None
    letters = {square: told[square].pop() for square in empty}
    blanks = {square for square in empty if not letters[square]}
    if len(blanks) > _MOST_BLANK * sum(cell.open for _, cell in puzzle.squares()):
        return None
    rows = [list(row) for row in puzzle.cells]
    for (row, col), letter in letters.items():
        rows[row][col] = rows[row][col]._replace(answer=letter or _BLANK, given="" if letter else _BLANK)
    return without_placeholder(tuple(map(tuple, rows)))


def _has_unlisted_words(puzzle: Puzzle, answers: Object) -> bool:
    """The format's description says little of bars, so the words that they make are held to its answers."""
    listed = {string(answer).upper() for way in ("across", "down") for answer in as_list(answers.get(way))}
    return bool(listed) and puzzle.has_solution and any(word.answer not in listed for word in puzzle.words)


def _cells(document: Object) -> Grid:
    size = as_object(document.get("size"))
    rows, cols = whole(size, "rows"), whole(size, "cols")
    check_size(rows, cols)
    if not document.get("grid"):
        raise PuzzleError('The XWord Info file has no "grid".')
    shaded = document.get("shadecircles") in (True, "true")
    lists = [_per_square(document, name, rows * cols) for name in ("grid", "gridnums", "circles")]
    lists += [_bars(document, name, rows, cols) for name in ("rbars", "bbars")]
    cells = [_cell(*values, shaded=shaded) for values in zip(*lists, strict=True)]
    return tuple(tuple(cells[start : start + cols]) for start in range(0, len(cells), cols))


def _per_square(document: Object, name: str, count: int) -> list[Any]:
    """A value for each square. An absent list is all zeros; in any but the grid, "0" is a zero too."""
    values = as_list(document.get(name)) or [0] * count
    if len(values) != count:
        raise PuzzleError(f'The file\'s "{name}" has {len(values)} values, and its size is {count} squares.')
    return values if name == "grid" else [value != "0" and value for value in values]


def _bars(document: Object, name: str, rows: int, cols: int) -> list[Any]:
    """Whether each square has the bar. The site lists a row and a column for each bar, from 0."""
    numbers = [string(value) for value in as_list(document.get(name))]
    if not numbers or (len(numbers) == rows * cols and set(numbers) <= {"0", "1", ""}):
        return _per_square(document, name, rows * cols)
    places = [(str(row), str(col)) for row in range(rows) for col in range(cols)]
    pairs = set(zip_longest(numbers[::2], numbers[1::2]))
    if pairs.difference(places):
        raise PuzzleError(f'The file\'s "{name}" is not pairs of a row and a column in the grid.')
    return [place in pairs for place in places]


def _cell(answer: Any, number: Any, marked: Any, right: Any, bottom: Any, *, shaded: bool) -> Cell:
    if answer == ".":
        return BLOCK
    return Cell(
        string(answer or ""),
        string(number or ""),
        circled=bool(marked) and not shaded,
        shade=GREY if marked and shaded else "",
        bar_right=bool(right),
        bar_bottom=bool(bottom),
    )


def _clues(lists: Object) -> Iterator[ListedClue]:
    """The clues, from strings such as "1. Mouser"."""
    for direction in ("across", "down"):
        for line in as_list(lists.get(direction)):
            number, text = _CLUE.findall(string(line))[0]
            yield ListedClue(direction, number, from_html(text))


def _dropped(document: Object) -> Iterator[str]:
    yield from (thing for name, thing in _NOT_SHOWN.items() if document.get(name))
    lines = (line for clues in as_object(document.get("clues")).values() for line in as_list(clues))
    yield from (LINKED_PICTURES for line in lines if pictures_in(string(line)))
