"""A puzzle as the page is sent it. `js/game/puzzle.ts` has the same shapes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

from xwidget.game import Rules
from xwidget.handlers.page import Json
from xwidget.puzzle import Alphabet, Cell, Mark, Puzzle, Text, Word
from xwidget.puzzle.enumeration import breaks_in
from xwidget.puzzle.references import references


def describe_puzzle(rules: Rules) -> Json:
    """The puzzle for the page, with any answers, so that it can check while Python is busy."""
    puzzle = rules.puzzle
    return {
        **describe_grid(puzzle),
        **describe_alphabet(puzzle.alphabet),
        **{name: getattr(puzzle, name) for name in ("title", "author", "lang", "copyright", "source")},
        **{name: describe_text(getattr(puzzle, name)) for name in ("notes", "prologue", "epilogue")},
        "explanation": describe_text(puzzle.explanation),
        "words": describe_words(puzzle.words, puzzle.cols),
        "headings": list(puzzle.headings),
        "url": puzzle.url if puzzle.url.startswith(("https://", "http://")) else "",
        "date": puzzle.date and puzzle.date.isoformat(),
        "photo": puzzle.photo and asdict(puzzle.photo),
        **_present(
            annotations={word.id: word.annotation for word in puzzle.words if word.annotation},
            marks=[_mark(mark, puzzle.cols) for mark in puzzle.marks],
            solutionWord=[_mark(mark, puzzle.cols) for mark in puzzle.solution_word],
            pictures=[asdict(picture) for picture in puzzle.pictures],
        ),
        "answers": rules.answers if rules.judged else None,
        "accepted": {answer: sorted(taken) for answer, taken in rules.accepted.items() if taken != {answer}},
        "cap": rules.cap,
        "folds": dict(puzzle.alphabet.folds if rules.judged else puzzle.alphabet.spellings),
        "keys": list(puzzle.alphabet.keys) if _can_be_typed(rules) else [],
        "locked": puzzle.lock is not None and not rules.judged,
    }


def describe_grid(puzzle: Puzzle) -> Json:
    cells = [_cell(cell) for row in puzzle.cells for cell in row]
    return {"rows": puzzle.rows, "cols": puzzle.cols, "cells": cells, **_present(rtl=puzzle.right_to_left)}


def describe_alphabet(alphabet: Alphabet) -> Json:
    return {
        "capitals": dict(alphabet.capitals),
        "spellings": dict(alphabet.spellings),
        "folds": dict(alphabet.folds),
        "keys": list(alphabet.keys),
        "moreKeys": list(alphabet.more_keys),
    }


def describe_text(text: Text) -> list[list[str]]:
    return [list(span) for span in text.spans]


def describe_words(words: Sequence[Word], cols: int) -> list[Json]:
    ids = {word.id for word in words}
    return [
        {
            "id": word.id,
            "label": word.label or str(word.number or ""),
            "direction": word.direction,
            "squares": [row * cols + col for row, col in word.squares],
            "clue": describe_text(word.clue),
            **_present(enumeration=word.enumeration, partOf=word.part_of, refs=references(word, ids)),
            **_present(pictures=list(word.pictures), breaks=describe_breaks(word)),
        }
        for word in words
    ]


def describe_breaks(word: Word) -> list[list[int]]:
    return list(map(list, breaks_in(word)))


def _cell(cell: Cell) -> Json:
    return _present(
        kind=not cell.open and cell.kind,
        number=cell.number,
        given=cell.given,
        circled=cell.circled,
        shade=cell.shade,
        barRight=cell.bar_right,
        barBottom=cell.bar_bottom,
    )


def _mark(mark: Mark, cols: int) -> Json:
    return {"place": mark.square[0] * cols + mark.square[1], "corner": mark.corner, "text": mark.text}


def _present(**values: object) -> Json:
    return {name: value for name, value in values.items() if value}


def _can_be_typed(rules: Rules) -> bool:
    """Whether the language's keys will do. For a puzzle with other letters, the device's keyboard opens."""
    return all(any(map(rules.alphabet.has_keys_for, taken)) for taken in rules.accepted.values())
