"""Writing an .ipuz's clue lists, so that other programs find each clue's squares."""

from __future__ import annotations

from dataclasses import replace
from html import escape

from xwidget.formats.clues import ListedClue, SquareFinder
from xwidget.formats.jsontree import Object
from xwidget.puzzle import Field, Puzzle, Square, Text, Word, find_fields
from xwidget.puzzle.html import to_html


def clue_lists(puzzle: Puzzle) -> Object:
    """The file's `clues`, and its `words` if Crossword Nexus's solver needs them.

    Clues list their squares only if numbers cannot place every one, and then all do, as some solvers need.
    Nexus ignores numbers and `continued`: it pairs the lines with the grid's fields, unless it has `words`.
    """
    finder, starts = SquareFinder(puzzle.cells), _starts(puzzle)
    places = [_by_numbers(word, _fields(word, starts)[1:], finder) for word in puzzle.words]
    lists: Object = {"Across": [], "Down": []}
    by_numbers = all(places)
    if not by_numbers:
        places = [_by_squares(word) for word in puzzle.words]
    for word, place in zip(puzzle.words, places, strict=True):
        lists[word.direction.title()].append(_clue(word, place))
    fields = [(field.direction, field.squares) for field in find_fields(puzzle.cells)]
    if not by_numbers or fields == [(word.direction, word.squares) for word in puzzle.words]:
        return {"clues": lists}
    words = [[{"cells": _pairs(w)} for w in puzzle.words if w.direction == way] for way in ("across", "down")]
    return {"clues": lists, "words": words}


def missing_pointers(puzzle: Puzzle) -> list[Word]:
    """A "See 5" for each later field of a clue that has no line: some solvers pair lines with fields."""
    starts = _starts(puzzle)
    taken = {word.id for word in puzzle.words}
    pointers = {
        field.id: Word(*field, Text.plain(f"See {word.number}"), part_of=word.id)
        for word in puzzle.words
        for field in _fields(word, starts)[1:]
        if field.id not in taken
    }
    return list(pointers.values())


def with_pointers(puzzle: Puzzle, pointers: list[Word]) -> Puzzle:
    words = list(puzzle.words)
    for pointer in pointers:
        later = (
            n for n, w in enumerate(words) if w.direction == pointer.direction and w.number > pointer.number
        )
        words.insert(next(later, len(words)), pointer)
    return replace(puzzle, words=tuple(words))


def json_number(text: str) -> int | str:
    return (
        int(text) if text.isascii() and text.isdigit() and len(text) < 7 and text == str(int(text)) else text
    )


def _starts(puzzle: Puzzle) -> dict[tuple[Square, ...], Field]:
    """The fields that carry the grid's own numbers, by their first two squares."""
    fields = find_fields(puzzle.cells)
    numbers = ((field, puzzle.cells[field.squares[0][0]][field.squares[0][1]].number) for field in fields)
    return {
        f.squares[:2]: f._replace(number=n) for f, text in numbers if isinstance(n := json_number(text), int)
    }


def _fields(word: Word, starts: dict[tuple[Square, ...], Field]) -> list[Field]:
    """The whole fields that a word runs through, or none if it is not made of them."""
    fields, place = [], 0
    while place < len(word.squares):
        field = starts.get(word.squares[place : place + 2])
        if not field or word.squares[place : place + len(field.squares)] != field.squares:
            return []
        fields.append(field)
        place += len(field.squares)
    return fields


def _by_numbers(word: Word, later: list[Field], finder: SquareFinder) -> Object:
    """A word's parts by their numbers; empty if those would not lead a reader to its squares."""
    if not later:
        number = word.label or str(word.number)
        found = (
            finder.squares(ListedClue(word.direction, number, word.clue)),
            finder.run(number, word.direction),
        )
        if found == (word.squares, word.squares):
            return {"number": json_number(number)}
    continued = tuple((str(field.number), field.direction) for field in later)
    if (
        finder.squares(ListedClue(word.direction, str(word.number), word.clue, continued=continued))
        != word.squares
    ):
        return {}
    parts = [{"direction": field.direction.title(), "number": field.number} for field in later]
    return {"number": word.number, "label": word.label, "continued": parts}


def _by_squares(word: Word) -> Object:
    return {"number": word.number, "label": word.label, "cells": _pairs(word)}


def _pairs(word: Word) -> list[list[int]]:
    return [[col + 1, row + 1] for row, col in word.squares]


def _clue(word: Word, place: Object) -> object:
    text = to_html(word.clue) + "".join(f'<img src="{escape(src)}"/>' for src in word.pictures)
    beside = {
        "enumeration": word.enumeration,
        "hints": [hint for kind, hint in word.asides if kind == "hint"],
        "explanation": to_html(Text.plain(word.annotation)),
    }
    others = {name: value for name, value in (place | beside).items() if value}
    clue = {"number": place["number"], "clue": text} | others
    return clue if len(clue) > 2 else list(clue.values())
