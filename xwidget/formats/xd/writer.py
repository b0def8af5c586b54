"""Writing .xd, in the dialect with headings, which can hold circles, bars and given letters."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count

from xwidget.errors import PuzzleError
from xwidget.formats import supplement
from xwidget.formats.grids import is_placeholder
from xwidget.formats.xd.markup import to_line, to_markup
from xwidget.formats.xd.reader import read
from xwidget.puzzle import PUBLICATION, Cell, Puzzle, Square, Text, find_fields

_CLOSED = {"block": "#", "void": "_"}


def write(puzzle: Puzzle) -> bytes:
    keys = _rebus_keys(puzzle)
    headers = {
        **{name.title(): getattr(puzzle, name) for name in ("title", "author", "copyright", "date", "url")},
        **{name.title(): getattr(puzzle, name) for name in PUBLICATION},
        "Language": puzzle.lang,
        "Rebus": " ".join(f"{key}={answer}" for answer, key in keys.items()),
    }
    body = {
        "Grid": _rows(puzzle, lambda cell: keys.get(cell.answer, cell.answer or ".")),
        "Clues": list(_clues(puzzle)),
        "Notes": [to_markup(puzzle.notes)] if puzzle.notes or _seems_cut_off(puzzle) else [],
        "Design": _design(puzzle),
        "Start": _start(puzzle, keys),
    }
    if rest := supplement.difference(puzzle, read(_document(headers | {"Xwidget": "{}"}, body))):
        headers["Xwidget"] = json.dumps(rest)
    return _document(headers, body)


def _seems_cut_off(puzzle: Puzzle) -> bool:
    """Whether the clues need a heading after them to look whole, as when they are not one to a field."""
    fields = [(field.direction, field.squares) for field in find_fields(puzzle.cells)]
    return [(word.direction, word.squares) for word in puzzle.words] != fields


def _document(headers: dict[str, object], body: dict[str, list[str]]) -> bytes:
    metadata = [f"{name}: {to_line(Text.plain(str(value)))}" for name, value in headers.items() if value]
    sections = {"Metadata": metadata, **body}
    text = "\n\n".join("\n".join([f"## {name}", "", *lines]) for name, lines in sections.items() if lines)
    return f"{text}\n".encode(errors="replace")


def _rebus_keys(puzzle: Puzzle) -> dict[str, str]:
    """A character for each entry that cannot stand for itself in the grid."""
    answers = {cell.answer for _, cell in puzzle.squares() if cell.open}
    entries = (answers | {cell.given for _, cell in puzzle.squares()}) - {""}
    odd = {entry for entry in entries if len(entry) > 1 or entry in ".#_*■█<" or entry.islower()}
    if is_placeholder(answers - {""}):
        odd |= entries
    if "" in answers and answers - {""} and all(cell.kind != "block" for _, cell in puzzle.squares()):
        odd.add("")  # with no "#" in the grid, a dot would be read as a block
    return dict(zip(sorted(odd), (key for key in _signs("123456789") if key not in entries), strict=False))


def _signs(first: str) -> Iterator[str]:
    return chain(first, map(chr, chain(range(0x2460, 0x249C), count(0x4E00))))


def _rows(puzzle: Puzzle, sign: Callable[[Cell], str]) -> list[str]:
    return ["".join(_CLOSED.get(cell.kind) or sign(cell) for cell in row) for row in puzzle.cells]


def _clues(puzzle: Puzzle) -> Iterator[str]:
    """The clue lines. The format numbers the grid itself, so each has its first field's number."""
    fields = find_fields(puzzle.cells)
    if not fields:
        raise PuzzleError("An .xd needs at least one run of two squares.")
    anywhere = {square: field.number for field in fields for square in field.squares}
    numbers = {(field.direction, square): field.number for field in fields for square in field.squares}
    for previous, word in zip((None, *puzzle.words), puzzle.words, strict=False):
        if previous and previous.direction != word.direction:
            yield ""
        start = word.squares[0]
        name = f"{word.direction[0].upper()}{numbers.get((word.direction, start)) or anywhere.get(start, 1)}"
        clue = to_line(word.clue)
        yield (
            f"{name}. {clue} ~ {word.answer or ''}".rstrip()
            if word.answer or "~" in clue
            else f"{name}. {clue}"
        )
        if word.enumeration:
            yield f"{name} ^Enumeration: {to_line(Text.plain(word.enumeration))}"
        for kind, text in word.asides:
            if kind.isidentifier():
                yield f"{name} ^{kind.title()}: {' '.join(text.split())}"


def _design(puzzle: Puzzle) -> list[str]:
    styles = {square: "; ".join(_properties(puzzle, square)) for square, _ in puzzle.squares()}
    signs = dict(zip(sorted(set(styles.values()) - {""}), _signs("OABCDEFGHIJKLMN"), strict=False))
    rows = [
        "".join(signs.get(styles[row, col], "." if cell.open else "#") for col, cell in enumerate(line))
        for row, line in enumerate(puzzle.cells)
    ]
    rules = [f"{sign} {{ {style} }}" for style, sign in signs.items()]
    return ["<style>", *rules, "</style>", "", *rows] if signs else []


def _properties(puzzle: Puzzle, square: Square) -> Iterable[str]:
    """A square's style. Other programs know a bar only as the top or the left of a square."""
    row, col = square
    cell = puzzle.cells[row][col]
    properties = {
        "background: circle": cell.circled,
        f"background-light: {cell.shade}": cell.shade,
        "bar-top: true": row and puzzle.cells[row - 1][col].bar_bottom,
        "bar-left: true": col and puzzle.cells[row][col - 1].bar_right,
        "bar-bottom: true": row == puzzle.rows - 1 and cell.bar_bottom,
        "bar-right: true": col == puzzle.cols - 1 and cell.bar_right,
    }
    return (name for name, applies in properties.items() if applies)


def _start(puzzle: Puzzle, keys: dict[str, str]) -> list[str]:
    if not any(cell.given for _, cell in puzzle.squares()):
        return []
    return _rows(puzzle, lambda cell: keys.get(cell.given, cell.given) if cell.given else ".")
