"""Reading Across Lite's text format, versions 1 and 2: the source from which a .puz is made."""

from __future__ import annotations

import re
from collections import defaultdict

from xwidget.errors import PuzzleError
from xwidget.formats.assemble import assemble
from xwidget.formats.clues import ListedClue
from xwidget.formats.dropped import note_of_dropped
from xwidget.formats.grids import without_placeholder
from xwidget.formats.limits import MAX_NODES, check_count, check_size, check_tags
from xwidget.formats.respelling import loose_html
from xwidget.language.encoding import decode
from xwidget.notes import Notes
from xwidget.puzzle import BLOCK, Cell, Direction, Grid, Puzzle, Text, find_fields

_TAGS = "ACROSS PUZZLE(?: V[12])?|TITLE|AUTHOR|COPYRIGHT|SIZE|GRID|REBUS|ACROSS|DOWN|NOTEPAD"
_TAG = re.compile(rf"^[ \t]*+<({_TAGS})>[ \t]*+$", re.MULTILINE | re.IGNORECASE)
_SIZE = re.compile(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", re.IGNORECASE)
_REBUS = re.compile(r"(\S):([^:]+):(\S);?")  # the sign in the grid, the whole answer, and its one letter
_SYMBOL = re.compile(r"\[[0-9]+\]")  # a character of the Webdings font

_Sections = defaultdict[str, list[str]]


def read(data: bytes) -> Puzzle:
    sections = _sections(decode(data))
    notes: Notes = []
    cells = _cells(sections, notes)
    return assemble(
        without_placeholder(cells),
        [*_clues(cells, sections, "across"), *_clues(cells, sections, "down")],
        notes=loose_html(Text.plain("\n".join(sections["notepad"]).strip())),
        title=" ".join(sections["title"]).strip(),
        author=" ".join(sections["author"]).strip(),
        copyright=" ".join(sections["copyright"]).strip(),
        reading_notes=notes,
    )


def _sections(text: str) -> _Sections:
    """The stripped lines under each tag, by its name in lower case."""
    check_count(text.count("\n"), MAX_NODES, "lines")
    check_tags(text.count("<"))
    _, *parts = _TAG.split(text)
    sections: _Sections = defaultdict(list)
    for tag, body in zip(parts[::2], parts[1::2], strict=True):
        sections[tag.lower()] += [
            line.strip() for line in body.removeprefix("\n").removesuffix("\n").split("\n")
        ]
    if missing := [tag for tag in ("grid", "across", "down") if tag not in sections]:
        raise PuzzleError(f"The Across Lite text has no <{missing[0].upper()}>: it may be cut off.")
    return sections


def _cells(sections: _Sections, notes: Notes) -> Grid:
    rows = ["".join(line.split()) for line in sections["grid"] if line]
    width, height = max(map(len, rows), default=0), len(rows)
    check_size(height, width)
    size = _SIZE.search(" ".join(sections["size"]))
    # The format gives columns by rows, and some programs write rows by columns.
    if size and sorted(map(int, size.groups())) != sorted((width, height)):
        raise PuzzleError(f"The grid is {width}×{height}, and its <SIZE> says {size[1]}×{size[2]}.")
    if short := [number for number, row in enumerate(rows, 1) if len(row) < width]:
        raise PuzzleError(f"The grid is uneven: row {short[0]} is not {width} squares long.")
    legend = _legend(set("".join(rows)), sections["rebus"], notes)
    return tuple(tuple(legend[sign] for sign in row) for row in rows)


def _legend(signs: set[str], rebus: list[str], notes: Notes) -> dict[str, Cell]:
    """The cell that each sign stands for. With the flag MARK, a small letter is circled."""
    marks = any(line.upper().startswith("MARK") for line in rebus)
    entries = [entry.groups() for line in rebus if (entry := _REBUS.fullmatch(line))]
    notes += note_of_dropped(
        "symbols, which become letters" for _, whole, _ in entries if _SYMBOL.fullmatch(whole)
    )
    answers = {sign: letter if _SYMBOL.fullmatch(whole) else whole for sign, whole, letter in entries}
    legend = {sign: Cell(answers.get(sign, sign), circled=marks and sign.islower()) for sign in signs}
    return legend | {".": BLOCK, ":": BLOCK}


def _clues(cells: Grid, sections: _Sections, direction: Direction) -> list[ListedClue]:
    """The clues, one to a line in the grid's order. An empty line counts only if the count needs it."""
    fields = [field for field in find_fields(cells) if field.direction == direction]
    written = [line for line in sections[direction] if line]
    lines = sections[direction] if len(sections[direction]) == len(fields) else written
    if len(lines) != len(fields):
        cause = "it may be cut off" if len(lines) < len(fields) else "each clue must be on one line"
        raise PuzzleError(
            f"The file has {len(lines)} {direction} clues, and its grid has {len(fields)} words: {cause}."
        )
    return [
        ListedClue(direction, str(field.number), loose_html(Text.plain(line)), field.squares)
        for field, line in zip(fields, lines, strict=True)
    ]
