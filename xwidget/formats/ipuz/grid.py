"""The squares of an .ipuz, from its `puzzle`, `solution` and `saved` grids."""

from __future__ import annotations

from typing import Any, NamedTuple

from xwidget.errors import PuzzleError
from xwidget.formats.colours import GREY, shade_of
from xwidget.formats.grids import Sketch, is_placeholder, without_placeholder
from xwidget.formats.ipuz.values import Object, as_object, string
from xwidget.puzzle import Cell, Grid, Progress, Square


class _Style(NamedTuple):
    colour: str
    circled: bool
    bars: str
    mark: str  # a small label in any corner, which stands in for the number


def read_grid(document: Object) -> tuple[Grid, Progress]:
    sketch = Sketch(*_size(document))
    block, empty = string(document.get("block")) or "#", string(document.get("empty", 0))
    layout, solution, saved = (_layer(document, name, sketch) for name in ("puzzle", "solution", "saved"))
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
    named = {name: _style(style) for name, style in as_object(document.get("styles")).items()}
    for square, fields in squares.items():
        name = fields.get("style")
        style = named[name] if isinstance(name, str) and name in named else _style(name)
        label, answer = fields.get("cell", empty), answers.get(square, "")
        if label is None and answer in ("", block):
            cell = Cell(kind="void")
        elif block in (string(label), answer):
            cell = Cell(kind="block")
        else:
            number = "" if misnumbered else _number(fields, empty) or style.mark
            cell = Cell(answer, number, given=_entry(fields.get("value"), empty))
        cell = cell._replace(circled=style.circled, shade=shade_of(style.colour, cell.kind))
        sketch.put(square, cell, style.bars)
    entries = ((square, _entry(value, empty)) for square, value in saved.items())
    letters = [
        (at, entry) for at, entry in entries if entry not in (block, empty) or entry == answers.get(at)
    ]
    return without_placeholder(sketch.freeze()), Progress(tuple(letters))


def _size(document: Object) -> tuple[int, int]:
    dimensions = as_object(document.get("dimensions"))
    height, width = (string(dimensions.get(side)) for side in ("height", "width"))
    if not all(side.isascii() and side.isdigit() and len(side) < 20 for side in (height, width)):
        raise PuzzleError('The .ipuz file has no "dimensions" with a width and a height.')
    return int(height), int(width)


def _layer(document: Object, name: str, sketch: Sketch) -> dict[Square, Any]:
    rows = document.get(name)
    if not rows or (isinstance(rows, list) and not any(rows)):
        return {}
    if not isinstance(rows, list) or not all(isinstance(row, list | str) for row in rows):
        raise PuzzleError(f'The file\'s "{name}" is not a list of rows.')
    if len(rows) != sketch.rows or any(len(row) != sketch.cols for row in rows):
        raise PuzzleError(
            f'The file\'s "{name}" grid is not {sketch.cols}×{sketch.rows}, as its dimensions say.'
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


def _style(style: Any) -> _Style:
    fields = as_object(style)
    colour = fields.get("color") or (GREY if fields.get("highlight") else "")
    marks = map(string, as_object(fields.get("mark")).values())
    return _Style(
        # A number is an index into a palette that the format leaves to each program.
        colour=colour if isinstance(colour, str) else GREY,
        circled=bool(fields.get("shapebg")),
        bars=string(fields.get("barred"))[:20].upper(),
        mark=next(filter(None, marks), "")[:20],
    )
