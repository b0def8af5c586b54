"""Writing .ipuz, with the plainest spelling of each thing, which the most programs read."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable
from html import escape

from xwidget.formats import supplement
from xwidget.formats.ipuz.clue_lists import clue_lists, json_number, missing_pointers, with_pointers
from xwidget.formats.ipuz.reader import SUPPLEMENT, from_document
from xwidget.formats.jsontree import Object
from xwidget.puzzle import PUBLICATION, Cell, Puzzle, Square
from xwidget.puzzle.html import to_html


def write(puzzle: Puzzle) -> bytes:
    pointers = missing_pointers(puzzle)
    listed = with_pointers(puzzle, pointers)
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{name: value for name, value in _details(puzzle).items() if value},
        "dimensions": {"width": puzzle.cols, "height": puzzle.rows},
        **_grids(puzzle),
        **clue_lists(listed),
    }
    if rest := supplement.difference(listed, from_document(document), [word.id for word in pointers]):
        document[SUPPLEMENT] = rest
    return f"{_layout(document)}\n".encode(errors="replace")


def _details(puzzle: Puzzle) -> Object:
    return {
        **{name: escape(getattr(puzzle, name), quote=False) for name in ("title", "author", "copyright")},
        **{name: escape(getattr(puzzle, name), quote=False) for name in PUBLICATION},
        "url": puzzle.url,
        "date": puzzle.date and puzzle.date.strftime("%m/%d/%Y"),
        "language": puzzle.lang,
        "intro": to_html(puzzle.prologue),
        "notes": to_html(puzzle.notes),
        "explanation": to_html(puzzle.explanation),
        "showenumerations": any(word.enumeration for word in puzzle.words),
    }


def _grids(puzzle: Puzzle) -> Object:
    entries = dict(puzzle.saved.letters) if puzzle.saved else {}
    answers = {square: cell.answer for square, cell in puzzle.squares() if cell.answer}
    block = "■" if "#" in (*answers.values(), *entries.values()) else "#"

    def grid(letter: Callable[[Square, Cell], object]) -> list[list[object]]:
        others = {"block": block, "void": None}
        return [
            [letter((row, col), cell) if cell.open else others[cell.kind] for col, cell in enumerate(line)]
            for row, line in enumerate(puzzle.cells)
        ]

    styles = _decorations(puzzle)
    layout = [
        [_square(cell, block, styles[row, col]) for col, cell in enumerate(line)]
        for row, line in enumerate(puzzle.cells)
    ]
    grids = {"block": block, "empty": 0, "puzzle": layout}
    if answers:
        grids["solution"] = grid(lambda _, cell: cell.answer or 0)
    if entries:
        grids["saved"] = grid(lambda square, _: entries.get(square, 0))
    return grids


def _decorations(puzzle: Puzzle) -> defaultdict[Square, Object]:
    """The marks and the picture of each square. A picture over several squares is left to the supplement."""
    styles: defaultdict[Square, Object] = defaultdict(dict)
    for square, corner, text in puzzle.marks:
        styles[square].setdefault("mark", {})[corner] = text
    for picture in puzzle.pictures:
        if picture.rows == picture.cols == 1:
            styles[picture.row, picture.col]["imagebg"] = picture.src
    return styles


def _square(cell: Cell, block: str, decorations: Object) -> object:
    label = {"block": block, "void": None}.get(cell.kind, json_number(cell.number or "0"))
    bars = "R" * cell.bar_right + "B" * cell.bar_bottom
    style = {
        "shapebg": "circle" * cell.circled,
        "color": cell.shade[1:].upper(),
        "barred": bars,
        **decorations,
    }
    extras = {"style": {name: value for name, value in style.items() if value}, "value": cell.given}
    extras = {name: value for name, value in extras.items() if value}
    return {"cell": label, **extras} if extras else label


def _layout(value: object, indent: str = "") -> str:
    """JSON with a line for each row and each clue."""
    inner = indent + "  "
    if isinstance(value, dict) and len(indent) < 4 and value:
        lines, ends = [f"{_layout(name)}: {_layout(part, inner)}" for name, part in value.items()], "{}"
    elif isinstance(value, list) and value and isinstance(value[0], list | dict):
        lines, ends = [json.dumps(part, ensure_ascii=False) for part in value], "[]"
    else:
        return json.dumps(value, ensure_ascii=False)
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{ends[1]}"
