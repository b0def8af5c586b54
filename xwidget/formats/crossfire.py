"""Reading .cfp, the XML in which CrossFire keeps a puzzle that is being made."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from xwidget.errors import PuzzleError
from xwidget.formats.assemble import assemble, directions
from xwidget.formats.clues import ListedClue
from xwidget.formats.limits import check_size, check_tags
from xwidget.formats.respelling import loose_html
from xwidget.formats.xmltree import parse_xml
from xwidget.puzzle import BLOCK, Cell, Grid, Puzzle, Text

_UNFILLED = "-?_ "


def read(data: bytes) -> Puzzle:
    root = parse_xml(data)
    check_tags(sum(text.count("<") for text in root.itertext()))
    return assemble(
        _cells(root),
        [
            ListedClue(directions([word.get("dir", "")])[0], word.get("num", "").strip(), _text(word))
            for word in root.iter("WORD")
        ],
        notes=_text(root.find("NOTES")),
        title=str(_text(root.find("TITLE"))),
        author=str(_text(root.find("AUTHOR"))),
        copyright=str(_text(root.find("COPYRIGHT"))),
    )


def _text(element: Element | None) -> Text:
    return Text() if element is None else loose_html(Text.plain("".join(element.itertext()).strip()))


def _cells(root: Element) -> Grid:
    """The grid's cells. `CIRCLES` lists squares by their place in reading order, from 0."""
    rows = _rows(root.find("GRID"))
    width = len(rows[0])
    check_size(len(rows), width)
    if uneven := [number for number, row in enumerate(rows, 1) if len(row) != width]:
        raise PuzzleError(f"The grid is uneven: row {uneven[0]} is not {width} squares long.")
    answers = dict.fromkeys(_UNFILLED, "") | {
        r.get("input", ""): r.get("letters", "") for r in root.iter("REBUS")
    }
    circled = set(re.findall("[0-9]+", root.findtext("CIRCLES", "")))
    return tuple(
        tuple(
            BLOCK if sign == "." else Cell(answers.get(sign, sign), circled=str(row * width + col) in circled)
            for col, sign in enumerate(line)
        )
        for row, line in enumerate(rows)
    )


def _rows(grid: Element | None) -> list[str]:
    """The grid's rows. A space is an empty square in a line as long as the grid is wide, else layout."""
    if grid is None or not (text := grid.text or "").strip():
        raise PuzzleError("The CrossFire file has no grid.")
    lines = text.strip("\n").split("\n")
    return lines if all(str(len(line)) == grid.get("width") for line in lines) else text.split()
