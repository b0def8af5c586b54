"""Writing Crossword Compiler's XML, unzipped, which every program that reads .jpz takes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from html import escape

from xwidget.formats import supplement
from xwidget.formats.jpz.extras import ASIDE_ATTRIBUTES, MARK_ATTRIBUTES
from xwidget.formats.jpz.reader import BLOCK_SIGNS, read
from xwidget.formats.xmltree import xml_safe
from xwidget.puzzle import Cell, Progress, Puzzle, Text, Word
from xwidget.puzzle.html import to_html

_NAMESPACE = "http://crossword.info/xml"


def write(puzzle: Puzzle) -> bytes:
    lines = [*_settings(puzzle), *_sheet(puzzle)]
    if rest := supplement.difference(puzzle, read(_document(lines))):
        lines.append(_tag("supplement", {"xmlns": "urn:xwidget"}, escape(json.dumps(rest), quote=False)))
    return _document(lines)


def _document(lines: list[str]) -> bytes:
    root = _tag(
        "crossword-compiler-applet", {"xmlns": f"{_NAMESPACE}/crossword-compiler-applet"}, _block(lines)
    )
    return xml_safe(f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n').encode()


def _settings(puzzle: Puzzle) -> Iterator[str]:
    settings = []
    if puzzle.explanation:
        settings.append(_tag("completion", {"only-if-correct": "true"}, _passage(puzzle.explanation)))
    if puzzle.saved and puzzle.saved.seconds:
        settings.append(_tag("timer", {"initial-value": int(puzzle.saved.seconds)}))
    if settings:
        yield _tag("applet-settings", {}, _block(settings))


def _sheet(puzzle: Puzzle) -> Iterator[str]:
    details = {"title": puzzle.title, "creator": puzzle.author, "copyright": puzzle.copyright}
    details |= {"editor": puzzle.editor, "publisher": puzzle.publisher, "identifier": puzzle.url}
    texts = {name: Text.plain(value) for name, value in details.items()}
    metadata = [
        _tag(name, {}, _passage(t)) for name, t in (texts | {"description": puzzle.notes}).items() if t
    ]
    grid = _tag("grid", {"width": puzzle.cols, "height": puzzle.rows}, _block(list(_cells(puzzle))))
    parts = [
        _tag("metadata", {}, _block(metadata)),
        *([_tag("instructions", {}, _passage(puzzle.prologue))] if puzzle.prologue else []),
        _tag("crossword", {}, _block([grid, *_words(puzzle), *_lists(puzzle)])),
    ]
    attributes = {"xmlns": f"{_NAMESPACE}/rectangular-puzzle", "xml:lang": puzzle.lang}
    yield _tag("rectangular-puzzle", attributes, _block(parts))


def _cells(puzzle: Puzzle) -> Iterator[str]:
    saved = puzzle.saved or Progress()
    letters = dict(saved.letters)
    status = dict.fromkeys(saved.pencilled, "pencil") | dict.fromkeys(saved.revealed, "revealed")
    yield _tag("grid-look", {"numbering-scheme": "normal"})
    marks = {(mark.square, mark.corner): mark.text for mark in puzzle.marks}
    pictures = {(p.row, p.col): _picture(p.src) for p in puzzle.pictures if p.rows == p.cols == 1}
    for square, cell in puzzle.squares():
        place = {"x": square[1] + 1, "y": square[0] + 1}
        # The schema has no attributes for the left corners.
        corners = {MARK_ATTRIBUTES[corner]: marks.get((square, corner)) for corner in ("TR", "BR")}
        work = {"solve-state": cell.given or letters.get(square), "solve-status": status.get(square)}
        yield _tag("cell", {**place, **corners, **_looks(cell), **work}, pictures.get(square, ""))


def _picture(src: str) -> str:
    """A picture's element; nothing for a kind that the format lacks, which the supplement holds."""
    if not (found := re.fullmatch("data:image/(png|gif|jpeg);base64,(.*)", src)):
        return ""
    kind = {"format": found[1].upper().replace("JPEG", "JPG")}
    return _tag("background-picture", kind, _tag("encoded-image", {}, escape(found[2])))


def _looks(cell: Cell) -> dict[str, object]:
    return {
        "type": "" if cell.open and cell.answer not in BLOCK_SIGNS else cell.kind,
        "solution": cell.answer,
        "number": cell.number,
        "hint": cell.given and "true",
        "background-shape": cell.circled and "circle",
        "background-color": cell.shade,
        "right-bar": cell.bar_right and "true",
        "bottom-bar": cell.bar_bottom and "true",
    }


def _words(puzzle: Puzzle) -> Iterator[str]:
    for id, word in enumerate(puzzle.words, 1):
        squares = (_tag("cells", {"x": col + 1, "y": row + 1}) for row, col in word.squares)
        yield _tag("word", {"id": id}, "".join(squares))


def _lists(puzzle: Puzzle) -> Iterator[str]:
    for direction, heading in zip(("across", "down"), puzzle.headings, strict=True):
        title = _tag("title", {}, _tag("b", {}, escape(heading or direction.title(), quote=False)))
        clues = [_clue(id, word) for id, word in enumerate(puzzle.words, 1) if word.direction == direction]
        yield _tag("clues", {"ordering": "normal"}, _block([title, *clues]))


def _clue(id: int, word: Word) -> str:
    attributes = {"word": id, "number": word.label or word.number, "format": word.enumeration}
    asides = {name: dict(word.asides).get(kind) for kind, name in ASIDE_ATTRIBUTES.items()}
    return _tag("clue", attributes | asides, _inline(word.clue))


def _inline(text: Text) -> str:
    """Styled text as elements. In a span, a "<" is not taken for the start of an escaped tag."""
    return f"<span>{to_html(text)}</span>" if "<" in str(text) else to_html(text)


def _passage(text: Text) -> str:
    return _inline(text) if text.styled or "<" in str(text) else escape(str(text), quote=False)


def _tag(name: str, attributes: Mapping[str, object], content: str = "") -> str:
    start = name + "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items() if value)
    return f"<{start}>{content}</{name}>" if content else f"<{start}/>"


def _block(lines: list[str]) -> str:
    return "\n".join(["", *lines, ""])
