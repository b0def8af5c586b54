"""Reading .ipuz."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats import supplement
from xwidget.formats.assemble import assemble, date_of, directions, headings, web_address
from xwidget.formats.clues import ListedClue, Reference
from xwidget.formats.dropped import LINKED_PICTURES, Unshown, note_of_dropped
from xwidget.formats.ipuz.grid import read_grid
from xwidget.formats.jsontree import Object, as_list, as_object, read_document, string
from xwidget.formats.limits import MAX_CLUES, check_count
from xwidget.formats.respelling import respelled
from xwidget.notes import Notes
from xwidget.puzzle import PUBLICATION, Direction, Grid, Puzzle, Square, Text
from xwidget.puzzle.extras import is_embedded
from xwidget.puzzle.html import from_html, pictures_in
from xwidget.puzzle.word import ANNOTATION

SUPPLEMENT = "xwidget:supplement"
Markup = Callable[[str], Text]

_MAX_LISTS = 100
_NOT_SHOWN = {
    "zones": "zones",
    "puzzle-image": "a picture of the puzzle",
    **dict.fromkeys(("answer", "answers"), "a final answer"),
    "misses": "hints for wrong answers",
}
_KIND = re.compile(r"([\w-]++)/?(?:#[0-9.]*+)?$")
_OTHER_KINDS = {"acrostic", "answer", "block", "coded", "codeword", "fill", "filippine", "kakuro", "nonogram"}
_OTHER_KINDS |= {"sudoku", "wordsearch"}


def read(data: bytes, markup: Markup = from_html) -> Puzzle:
    """Read an .ipuz. `markup` parses clues and notes, for a site that does not write them in HTML."""
    return from_document(read_document(data), markup)


def from_document(document: Object, markup: Markup = from_html) -> Puzzle:
    _check_kind(document)
    lists = {
        name: clues for name, value in as_object(document.get("clues")).items() if (clues := _entries(value))
    }
    check_count(sum(map(len, lists.values())), MAX_CLUES, "clues")
    check_count(len(lists), _MAX_LISTS, "clue lists")
    notes = _note_of_unmatched(document)
    ways = dict(zip(lists, directions(list(lists)), strict=True))
    clues = [clue for name, way in ways.items() for clue in _clues(lists[name], way, ways, markup)]
    grid = read_grid(document, {number for clue in clues for number in re.findall(r"\w+", clue.number)})
    notes += note_of_dropped(
        [*grid.dropped, *_dropped(document, [entry for listed in lists.values() for entry in listed])]
    )
    texts = {name: string(value) for name, value in document.items()}
    field = (texts | {"publisher": texts.get("publisher") or texts.get("publication", "")}).get
    puzzle = assemble(
        grid.cells,
        _counted_from_zero(clues, grid.cells),
        lang=_language(document),
        saved=grid.saved,
        marks=grid.marks,
        pictures=grid.pictures,
        url=web_address(field("url", "")),
        date=date_of(field("date", "")),
        headings=headings({way: string(name.split(":", 1)[-1]) for name, way in reversed(ways.items())}),
        prologue=markup(field("intro", "")),
        reading_notes=notes,
        **{name: markup(field(name, "")) for name in ("notes", "explanation")},
        **{name: str(from_html(field(name, ""))) for name in ("title", "author", "copyright", *PUBLICATION)},
    )
    return supplement.restore(respelled(puzzle, lambda text: text), document.get(SUPPLEMENT))


def _check_kind(document: Object) -> None:
    """Refuse what is no plain crossword. A coded puzzle calls itself one first, so every kind counts."""
    kinds = [string(kind)[-80:].lower() for kind in as_list(document.get("kind")) or [document.get("kind")]]
    names = [match[1] for kind in kinds[:20] if (match := _KIND.search(kind))]
    if not names and "puzzle" not in document:
        raise PuzzleError("The file is JSON, but not an .ipuz crossword.")
    others = [name for name in names if name in _OTHER_KINDS]
    if others or (names and not any("/crossword" in f"/{kind}" for kind in kinds)):
        raise PuzzleError(f"This is not a crossword: the file's kind of puzzle is {(others or names)[0]}.")


def _note_of_unmatched(document: Object) -> Notes:
    """Crossword Nexus marks lists whose clues are shuffled on purpose."""
    if document.get("fakecluegroups") or document.get("fakeclues") in (True, "true"):
        return ["Some clues are for you to match to their words, so one may light another's squares."]
    return []


def _dropped(document: Object, entries: list[Any]) -> Iterator[str]:
    yield from (thing for name, thing in _NOT_SHOWN.items() if document.get(name))
    for entry in map(_fields, entries):
        if entry.get("hints"):
            yield Unshown("hints")
        if from_html(string(entry.get("explanation"))).styled:
            yield "the styles of its clues' annotations"
        yield from (LINKED_PICTURES for src in _pictures(entry) if not is_embedded(src))
    if document.get("checksum") and not document.get("solution"):
        yield "a checksum by which to judge a full grid"
    if any(pictures_in(string(document.get(name))) for name in ("intro", "notes", "explanation")):
        yield "pictures in its notes"


def _fields(entry: Any) -> Object:
    """A clue's fields, from an object, a pair of its number and text, or its text alone."""
    if isinstance(entry, list):
        return dict(zip(("number", "clue"), entry, strict=False))
    return entry if isinstance(entry, dict) else {"clue": entry}


def _pictures(entry: Object) -> list[str]:
    return [src for src in (*pictures_in(string(entry.get("clue"))), string(entry.get("image"))) if src]


def _entries(clues: Any) -> list[Any]:
    """The entries of a clue list, which if made by hand may be an object keyed by number."""
    return [list(pair) for pair in as_object(clues).items()] or as_list(clues)


def _clues(
    entries: list[Any], way: Direction | None, ways: dict[str, Direction | None], markup: Markup
) -> Iterator[ListedClue]:
    for entry in map(_fields, entries):
        numbers = as_list(entry.get("numbers")) or as_list(entry.get("number")) or [entry.get("number")]
        continued = entry.get("continued")
        parts = [continued] if isinstance(continued, dict) else as_list(continued)
        yield ListedClue(
            way,
            ", ".join(filter(None, map(string, numbers))),
            markup(string(entry.get("clue"))),
            tuple(map(_square, as_list(entry.get("cells")))),
            label=string(entry.get("label")),
            enumeration=string(entry.get("enumeration")),
            continued=tuple(_reference(part, ways) for part in parts[:100]),
            pictures=tuple(filter(is_embedded, _pictures(entry))),
            asides=(
                *(("hint", string(hint)) for hint in as_list(entry.get("hints")) or [entry.get("hints")]),
                (ANNOTATION, str(markup(string(entry.get("explanation"))))),
            ),
        )


def _square(pair: Any) -> Square:
    match pair:
        case [int(col), int(row)]:
            return row, col
        case [str(col), str(row)] if re.fullmatch("[0-9]{1,9},[0-9]{1,9}", f"{col},{row}"):
            return int(row), int(col)
    raise PuzzleError('A clue\'s "cells" must be pairs of whole numbers.')


def _reference(part: Any, ways: dict[str, Direction | None]) -> Reference:
    if not isinstance(part, dict):
        return string(part), None
    name = string(part.get("direction"))
    return string(part.get("number")), ways.get(name) or directions([name])[0]


def _counted_from_zero(clues: list[ListedClue], cells: Grid) -> list[ListedClue]:
    """The clues, with `cells` counted from 0, as in some files, if that puts more on open squares."""
    numbers = {(r, c): cell.number for r, row in enumerate(cells) for c, cell in enumerate(row) if cell.open}

    def fit(candidates: list[ListedClue]) -> int:
        landed = sum(square in numbers for clue in candidates for square in clue.squares)
        return landed + sum(numbers.get(c.squares[0]) == c.number for c in candidates if c.squares)

    shifted = [replace(c, squares=tuple((row - 1, col - 1) for row, col in c.squares)) for c in clues]
    return max(shifted, clues, key=fit)


def _language(document: Object) -> str:
    """The file's language, from the fields that programs have added, since the standard has none."""
    tags = (string(document.get(name)) for name in ("language", "lang", "org.libipuz:locale"))
    return next((match[0] for tag in tags if (match := re.match(r"[a-z]{2,3}(?![a-z])", tag.lower()))), "")
