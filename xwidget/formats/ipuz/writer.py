"""Writing .ipuz, with the plainest spelling of each thing, which the most programs read."""

from __future__ import annotations

import json
from collections.abc import Callable
from html import escape

from xwidget.formats import supplement
from xwidget.formats.clues import Finder, Listed
from xwidget.formats.ipuz.reader import SUPPLEMENT, from_document
from xwidget.formats.ipuz.values import Object
from xwidget.puzzle import Cell, Puzzle, Square, Word
from xwidget.puzzle.html import to_html


def write(puzzle: Puzzle) -> bytes:
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{name: value for name, value in _details(puzzle).items() if value},
        "dimensions": {"width": puzzle.cols, "height": puzzle.rows},
        **_grids(puzzle),
        "clues": _clues(puzzle),
    }
    if rest := supplement.difference(puzzle, from_document(document)):
        document[SUPPLEMENT] = rest
    return f"{_layout(document)}\n".encode(errors="replace")


def _details(puzzle: Puzzle) -> Object:
    return {
        **{name: escape(getattr(puzzle, name), quote=False) for name in ("title", "author", "copyright")},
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

    grids = {"block": block, "empty": 0, "puzzle": [[_square(c, block) for c in row] for row in puzzle.cells]}
    if answers:
        grids["solution"] = grid(lambda _, cell: cell.answer or 0)
    if entries:
        grids["saved"] = grid(lambda square, _: entries.get(square, 0))
    return grids


def _square(cell: Cell, block: str) -> object:
    label = {"block": block, "void": None}.get(cell.kind, _number(cell.number or "0"))
    bars = "R" * cell.bar_right + "B" * cell.bar_bottom
    style = {"shapebg": "circle" * cell.circled, "color": cell.shade[1:].upper(), "barred": bars}
    extras = {"style": {name: value for name, value in style.items() if value}, "value": cell.given}
    extras = {name: value for name, value in extras.items() if value}
    return {"cell": label, **extras} if extras else label


def _number(text: str) -> int | str:
    return (
        int(text) if text.isascii() and text.isdigit() and len(text) < 7 and text == str(int(text)) else text
    )


def _clues(puzzle: Puzzle) -> Object:
    finder = Finder(puzzle.cells)
    lists = {}
    for direction, heading in zip(("across", "down"), puzzle.headings, strict=True):
        name = f"{direction.title()}:{heading.replace(':', '')}".removesuffix(":")
        words = (word for word in puzzle.words if word.direction == direction)
        lists[name] = [_clue(word, finder) for word in words]
    return lists


def _clue(word: Word, finder: Finder) -> object:
    """Squares are listed only where the number alone would not find them, as strict readers reject them."""
    number = word.label or str(word.number)
    clue: Object = {"number": _number(number), "clue": to_html(word.clue)}
    found = finder.squares(Listed(word.direction, number, word.clue))
    if found != word.squares or found != finder.run(number, word.direction):
        clue |= {"number": word.number, "cells": [[col + 1, row + 1] for row, col in word.squares]}
        if word.label:
            clue["label"] = word.label
    if word.enumeration:
        clue["enumeration"] = word.enumeration
    return clue if len(clue) > 2 else list(clue.values())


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
