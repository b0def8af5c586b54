"""Puzzles, kept for good. The JSON here is part of the store's format."""

from __future__ import annotations

import datetime
import json
from dataclasses import astuple
from functools import lru_cache
from itertools import starmap
from typing import Any

from xwidget.puzzle import PUBLICATION, Cell, Direction, Grid, Lock, Mark, Photo, Puzzle, Span, Text, Word
from xwidget.puzzle.extras import is_embedded
from xwidget.store import descriptions
from xwidget.store.rows import Row, values
from xwidget.store.store import Store

_BLANK = Cell()
_cell = lru_cache(maxsize=4096, typed=True)(Cell)  # Finding a cell is faster than making it.
_PLAIN = ("title", "author", "lang", "url", "copyright", "source", "ref")
_STYLED = ("notes", "prologue", "epilogue", "explanation")
_WORD_EXTRAS: dict[str, Any] = {
    "label": "",
    "enumeration": "",
    "part_of": "",
    "index": 0,
    "links": True,
    "pictures": (),
    "refers_to": None,
    "asides": (),
}


def keep(store: Store, puzzle: Puzzle) -> None:
    """Store a puzzle. A date or a solution, once known, is never dropped."""
    row = row_of(puzzle)
    with store.writing() as db:
        db.execute(
            f"""INSERT INTO puzzles {values(row)} ON CONFLICT (key) DO UPDATE
               SET date = coalesce(excluded.date, date), title = excluded.title,
                   has_solution = excluded.has_solution, body = excluded.body
               WHERE excluded.has_solution >= has_solution""",
            row,
        )
        descriptions.forget(store, puzzle.key)


def row_of(puzzle: Puzzle, body: str | None = None) -> Row:
    """The puzzle's row. `body` is `dumps(puzzle)`, if that is at hand."""
    return {
        "key": puzzle.key,
        "source": source_of(puzzle),
        "date": date_of(puzzle),
        "title": puzzle.title,
        "has_solution": puzzle.has_solution,
        "body": body or dumps(puzzle),
    }


def find(store: Store, key: str) -> Puzzle | None:
    found = store.query("SELECT body, date FROM puzzles WHERE key = ?", (key,), loads)
    return found[0] if found else None


def newest(store: Store, source: str, until: datetime.date) -> Puzzle | None:
    """The source's stored puzzle with the latest date that is not after `until`."""
    query = "SELECT body, date FROM puzzles WHERE source = ? AND date <= ? ORDER BY date DESC, key LIMIT 1"
    found = store.query(query, (source, until.isoformat()), loads)
    return found[0] if found else None


def keys(store: Store, source: str) -> list[str]:
    """The keys of the source's puzzles that are in the store."""
    return [key for (key,) in store.query("SELECT key FROM puzzles WHERE source = ?", (source,))]


def source_of(puzzle: Puzzle) -> str:
    return puzzle.source or "file"


def date_of(puzzle: Puzzle) -> str | None:
    return puzzle.date.isoformat() if puzzle.date else None


def dumps(puzzle: Puzzle) -> str:
    body = {
        **{name: getattr(puzzle, name) for name in _PLAIN},
        **{name: getattr(puzzle, name).spans for name in _STYLED},
        "headings": puzzle.headings,
        "photo": puzzle.photo and astuple(puzzle.photo),
        "lock": puzzle.lock and astuple(puzzle.lock),
        **_additions(puzzle),
        "cells": [[_short(cell) for cell in row] for row in puzzle.cells],
        "words": [
            [word.number, word.direction, word.squares, word.clue.spans, _extras(word)]
            for word in puzzle.words
        ],
    }
    return json.dumps(body, separators=(",", ":"))


def loads(text: str, date: str | None = None) -> Puzzle:
    body = json.loads(text)
    details: dict[str, Any] = {name: body[name] for name in _PLAIN}
    details |= {name: body.get(name, "") for name in PUBLICATION}
    details |= {name: _text(body[name]) for name in _STYLED}
    cells = tuple(tuple(starmap(_cell, row)) for row in body["cells"])
    return Puzzle(
        cells,
        tuple(_word(cells, *word) for word in body["words"]),
        headings=tuple(body["headings"]),
        photo=body["photo"] and Photo(*body["photo"]),
        lock=body["lock"] and Lock(*body["lock"]),
        date=datetime.date.fromisoformat(date) if date else None,
        marks=tuple(Mark((row, col), corner, text) for (row, col), corner, text in body.get("marks", ())),
        pictures=tuple(Photo(*picture) for picture in body.get("pictures", ())),
        right_to_left=body.get("right_to_left"),
        verbatim=tuple(map(tuple, body.get("verbatim", ()))),
        **details,
    )


def _word(cells: Grid, number: int, direction: Direction, squares: Any, clue: Any, extras: Any) -> Word:
    # Puzzle works out the answer too, but need not copy a word that has the right one already.
    answer = "".join([cells[row][col].answer for row, col in squares]) or None
    return Word(number, direction, tuple(map(tuple, squares)), _text(clue), answer, **_loaded_extras(extras))


def _additions(puzzle: Puzzle) -> dict[str, object]:
    """What few puzzles have. A body may lack any of these keys."""
    pictures = [astuple(picture) for picture in puzzle.pictures]
    rare: dict[str, object] = {"marks": puzzle.marks, "pictures": pictures, "verbatim": puzzle.verbatim}
    rare |= {name: getattr(puzzle, name) for name in PUBLICATION}
    return {"right_to_left": puzzle.right_to_left} | {name: value for name, value in rare.items() if value}


def _loaded_extras(extras: dict[str, Any]) -> dict[str, Any]:
    if "pictures" in extras:
        extras["pictures"] = tuple(filter(is_embedded, extras["pictures"]))
    if "asides" in extras:
        extras["asides"] = tuple((str(kind), str(text)) for kind, text in extras["asides"])
    if "refers_to" in extras:
        extras["refers_to"] = tuple(map(str, extras["refers_to"]))
    return extras


def _short(cell: Cell) -> tuple[object, ...]:
    """A cell's fields, less the trailing ones that have their usual value."""
    return next((cell[:kept] for kept in (1, 2, 3) if cell[kept:] == _BLANK[kept:]), cell)


def _extras(word: Word) -> dict[str, object]:
    return {name: value for name, usual in _WORD_EXTRAS.items() if (value := getattr(word, name)) != usual}


def _text(spans: list[list[str]]) -> Text:
    return Text(tuple(starmap(Span, spans)))
