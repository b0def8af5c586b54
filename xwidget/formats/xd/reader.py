"""Reading .xd."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats import supplement
from xwidget.formats.assemble import assemble, date_of, web_address
from xwidget.formats.clues import ListedClue
from xwidget.formats.dropped import LINKED_PICTURES, Unshown, note_of_dropped
from xwidget.formats.grids import is_placeholder
from xwidget.formats.jsontree import parse_json
from xwidget.formats.limits import MAX_CLUES, check_count, check_tags
from xwidget.formats.xd import ending, sections
from xwidget.formats.xd.grid import dropped_properties, read_grid
from xwidget.formats.xd.markup import count_tags, from_markup, pictures_in
from xwidget.language.encoding import decode
from xwidget.language.guess import stated_language
from xwidget.notes import Notes
from xwidget.puzzle import PUBLICATION, Direction, Grid, Puzzle, find_fields
from xwidget.puzzle.extras import is_embedded
from xwidget.puzzle.word import Asides, with_annotation

# After the last tilde. With no space beside it, only capitals are an answer: "Roughly ~5" has none.
_ANSWER = re.compile(r"(.*)(?:\s~(?:\s|$)(.*)|~\s*+([A-Z|]{2,}+)\s*+$)", re.DOTALL)
_SECTIONS = ("metadata", "grid", "clues", "notes", "design", "start")
_NOTE = re.compile(r" *+\^\w++:")


@dataclass
class _Line:
    """`A1. Clue ~ ANSWER`, with the lines that it wraps onto and its `A1 ^Key: value` lines."""

    id: str
    parts: list[str]
    notes: dict[str, str] = field(default_factory=dict)

    def clue_and_answer(self) -> tuple[str, str]:
        line = " ".join(self.parts)
        match = _ANSWER.match(line)
        return (match[1], (match[2] or match[3] or "").strip()) if match else (line, "")

    def asides(self) -> Asides:
        return tuple(note for note in self.notes.items() if note[0] not in ("alt", "enumeration", "refs"))

    def listed(self) -> ListedClue:
        direction: Direction = "across" if self.id.endswith("A") else "down"
        text = from_markup(self.clue_and_answer()[0])
        return ListedClue(
            direction,
            self.id[:-1],
            text,
            enumeration=self.notes.get("enumeration", ""),
            pictures=tuple(filter(is_embedded, pictures_in(self.clue_and_answer()[0]))),
            asides=self.asides(),
        )


def read(data: bytes) -> Puzzle:
    text = decode(data, stated_language(data))
    check_tags(count_tags(text))
    parts, last = sections.split(text)
    headers = _headers(parts["metadata"])
    cells = read_grid(parts, headers)
    notes: Notes = []
    lines, skipped = _clue_lines(parts["clues"], notes)
    if not lines:
        notes.append("The .xd file has no clues. If it should have some, it is cut off.")
    elif last == "clues" and not skipped:
        ending.check_clues(cells, [line.id for line in lines])
        if not data.rstrip(b"\0").endswith((b"\n", b"\r")):
            _check_last_line(lines)
    if last in ("design", "start"):
        ending.check_drawing(cells, last, parts[last])
    if not any(parts["design"]) and "xwidget" not in headers:  # a supplement may place the words itself
        ending.check_needs_no_bars(cells, {line.id: line.clue_and_answer()[1] for line in lines}, notes)
    notes += note_of_dropped(_dropped(parts, lines))
    passages = [headers.get("description"), headers.get("notes"), "\n".join(parts["notes"]).strip()]
    publication: dict[str, Any] = {name: headers.get(name, "") for name in PUBLICATION}
    puzzle = assemble(
        _with_answers(cells, lines),
        [line.listed() for line in lines],
        lang=headers.get("language", "")[:35],
        url=web_address(headers.get("url", "")),
        date=date_of(headers.get("date", "")),
        notes=from_markup("\n\n".join(filter(None, passages))),
        title=headers.get("title", ""),
        author=headers.get("author") or headers.get("creator") or headers.get("byline", ""),
        copyright=headers.get("copyright") or headers.get("rights", ""),
        reading_notes=notes,
        **publication,
    )
    return supplement.restore(puzzle, parse_json(headers.get("xwidget", "{}")))


def _dropped(parts: sections.Sections, lines: list[_Line]) -> Iterator[str]:
    yield from (
        f"a section named {name}" for name, body in parts.items() if name not in _SECTIONS and any(body)
    )
    yield from dropped_properties(parts)
    for line in lines:
        yield from (Unshown(f"the clues' {name} lines") for name, _ in with_annotation(line.asides(), ""))
        yield from (LINKED_PICTURES for src in pictures_in(" ".join(line.parts)) if not is_embedded(src))


def _headers(lines: list[str]) -> dict[str, str]:
    matches = filter(None, map(sections.HEADER.match, lines))
    return {
        match[1].strip().lower(): value for match in matches if (value := match[2].strip()) not in ("", "N/A")
    }


def _clue_lines(lines: list[str], notes: Notes) -> tuple[list[_Line], int]:
    """The clues, and how many more were mistyped."""
    clues: list[_Line] = []
    wraps, skipped = False, 0
    for line in lines:
        if match := sections.CLUE.match(line):
            if not _NOTE.match(match[3]):
                clues.append(_Line(f"{int(match[2])}{match[1].upper()}", [match[3]]))
                check_count(len(clues), MAX_CLUES, "clues")
            elif clues:
                name, _, value = match[3].partition(":")
                clues[-1].notes[name.strip(" ^").lower()] = value.strip()
        elif line and wraps:
            clues[-1].parts.append(line)
        elif " ~ " in line:
            skipped += 1
        wraps = bool(line and clues) and (wraps or bool(match)) and " ~" not in line
    if skipped:
        notes.append(f'Clues that do not start like "A1." or "D1." were left out of the .xd file: {skipped}.')
    return clues, skipped


def _check_last_line(lines: list[_Line]) -> None:
    """Check that the last clue was not cut: where every other has its answer, it must too."""
    *others, last = (line.clue_and_answer()[1] for line in lines)
    if others and all(others) and not last:
        raise PuzzleError(f"The .xd file is cut off: its clues stop at {lines[-1].id}.")


def _with_answers(cells: Grid, lines: list[_Line]) -> Grid:
    """Fill in squares that the grid leaves unknown, or stars as having two readings, from the clues."""
    if not any(cell.open and cell.answer in ("", "*") for row in cells for cell in row):
        return cells
    rows = [list(row) for row in cells]
    squares = {field.id: field.squares for field in find_fields(cells)}
    for line in sorted(lines, key=lambda line: "alt" not in line.notes):
        answer, other = line.clue_and_answer()[1].replace("|", ""), line.notes.get("alt", "")
        if len(answer) == len(squares.get(line.id, ())) and not is_placeholder(set(answer), "Xx?-.*_"):
            for place, (row, col) in enumerate(squares.get(line.id, ())):
                readings = dict.fromkeys(filter(None, (answer[place], other[place : place + 1])))
                if rows[row][col].answer in ("", "*") and answer[place] not in ".?*_":
                    rows[row][col] = rows[row][col]._replace(answer="/".join(readings))
    return tuple(map(tuple, rows))
