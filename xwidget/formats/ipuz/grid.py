"""The squares of an .ipuz, from its `puzzle`, `solution` and `saved` grids."""

from __future__ import annotations

from typing import Any, NamedTuple

from xwidget.errors import PuzzleError
from xwidget.formats.colours import shade_of
from xwidget.formats.grids import GridBuilder, is_placeholder, without_placeholder
from xwidget.formats.ipuz.styles import read_style
from xwidget.formats.jsontree import Object, as_object, string
from xwidget.formats.limits import check_bytes
from xwidget.puzzle import Cell, Grid, Mark, Photo, Progress, Square


class Squares(NamedTuple):
    cells: Grid
    saved: Progress
    marks: tuple[Mark, ...]
    pictures: tuple[Photo, ...]
    dropped: list[str]


def read_grid(document: Object, clue_numbers: set[str]) -> Squares:
    """Read the squares of an .ipuz.

    A mark is its square's number if it is at the top left, or is a clue's and no other square's.
    """
    builder = GridBuilder(*_size(document))
    block, empty = string(document.get("block")) or "#", string(document.get("empty", 0))
    layout, solution, saved = (_layer(document, name, builder) for name in ("puzzle", "solution", "saved"))
    if not layout:
        raise PuzzleError('The .ipuz file has no "puzzle" grid.')
    answers = {square: _entry(value, empty) for square, value in solution.items()}
    if is_placeholder(set(answers.values()) - {block, ""}, "?-*0"):
        answers = {square: answer for square, answer in answers.items() if answer == block}
    if any(answer not in ("", block) for answer in answers.values()):
        # A diagramless file may leave its blocks out of the solution.
        answers |= {at: block for at, value in solution.items() if value is None and layout[at] in (0, empty)}
    squares = {at: value if isinstance(value, dict) else {"cell": value} for at, value in layout.items()}
    # A diagramless file may number its open grid, which is not how the clues are numbered.
    misnumbered = any(
        answers.get(at) == block and _number(f, empty) not in ("", block) for at, f in squares.items()
    )
    unplaced = clue_numbers - {_number(fields, empty) for fields in squares.values()}
    marks: list[Mark] = []
    pictures, dropped = [], []
    named = {name: read_style(style) for name, style in as_object(document.get("styles")).items()}
    for square, fields in squares.items():
        name = fields.get("style")
        style = named[name] if isinstance(name, str) and name in named else read_style(name)
        label, answer = fields.get("cell", empty), answers.get(square, "")
        if label is None and answer in ("", block):
            cell = Cell(kind="void")
        elif block in (string(label), answer):
            cell = Cell(kind="block")
        else:
            spare = (text for corner, text in style.marks.items() if corner == "TL" or text in unplaced)
            number = "" if misnumbered else _number(fields, empty) or next(spare, "")
            cell = Cell(answer, number, given=_entry(fields.get("value"), empty))
        cell = cell._replace(circled=style.circled, shade=shade_of(style.colour, cell.kind))
        builder.put(square, cell, style.bars)
        marks += (
            Mark(square, corner, text)
            for corner, text in style.marks.items()
            if text != cell.number or (corner != "TL" and _number(fields, empty))
        )
        pictures += [Photo(style.picture, *square, 1, 1)] if style.picture else []
        dropped += style.dropped
        if (at_finish := as_object(solution.get(square)).get("style")) and at_finish != name:
            dropped.append("styles that appear with the solution")
    entries = ((square, _entry(value, empty)) for square, value in saved.items())
    letters = [
        (at, entry) for at, entry in entries if entry not in (block, empty) or entry == answers.get(at)
    ]
    check_bytes(sum(len(picture.src) for picture in pictures), what="With its pictures repeated, the file")
    cells = without_placeholder(builder.freeze())
    return Squares(cells, Progress(tuple(letters)), tuple(marks), tuple(pictures), dropped)


def _size(document: Object) -> tuple[int, int]:
    dimensions = as_object(document.get("dimensions"))
    height, width = (string(dimensions.get(side)) for side in ("height", "width"))
    if not all(side.isascii() and side.isdigit() and len(side) < 20 for side in (height, width)):
        raise PuzzleError('The .ipuz file has no "dimensions" with a width and a height.')
    return int(height), int(width)


def _layer(document: Object, name: str, builder: GridBuilder) -> dict[Square, Any]:
    rows = document.get(name)
    if not rows or (isinstance(rows, list) and not any(rows)):
        return {}
    if not isinstance(rows, list) or not all(isinstance(row, list | str) for row in rows):
        raise PuzzleError(f'The file\'s "{name}" is not a list of rows.')
    if len(rows) != builder.rows or any(len(row) != builder.cols for row in rows):
        raise PuzzleError(
            f'The file\'s "{name}" grid is not {builder.cols}×{builder.rows}, as its dimensions say.'
        )
    return {(row, col): value for row, line in enumerate(rows) for col, value in enumerate(line)}


def _entry(value: Any, empty: str) -> str:
    """What a square holds. Two candidates, or one for each direction, make a two-way rebus."""
    if isinstance(value, dict):
        value = value.get("value", [value.get("Across"), value.get("Down")])
    if isinstance(value, list):
        return "/".join(list(dict.fromkeys(filter(None, (_entry(part, empty) for part in value))))[:2])
    entry = string(value)
    return "" if entry == empty and value != "0" else entry


def _number(fields: Object, empty: str) -> str:
    number = string(fields.get("cell"))
    return "" if number in (empty, "0") else number
