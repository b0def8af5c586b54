"""A draft's two layers of letters: the solution, and a solver's entries."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from xwidget.draft.draft import Draft, Letters
from xwidget.draft.pins import pinned_squares
from xwidget.puzzle import Square

Layer = Literal["solution", "entries"]

EMPTY = "?"


def letters_of(draft: Draft, layer: Layer) -> Letters:
    return draft.solution if layer == "solution" else draft.entries


def put(draft: Draft, layer: Layer, letters: Mapping[Square, str]) -> Draft:
    """The draft with letters put in a layer. Rows that do not change are shared with the one before.

    A pinned letter of the solution is never emptied, and to write another over it is a `ValueError`.
    """
    pinned = pinned_squares(draft) if layer == "solution" else {}
    rows = list(letters_of(draft, layer))
    changed = {row: list(rows[row]) for row in {row for row, _ in letters}}
    for (row, col), letter in letters.items():
        if (row, col) not in pinned:
            changed[row][col] = letter
        elif letter and letter != rows[row][col]:
            word = pinned[row, col]
            raise ValueError(f"{letter} would replace the {rows[row][col]} of {word}. Unpin {word} first.")
    for row, line in changed.items():
        rows[row] = tuple(line)
    return (
        replace(draft, solution=tuple(rows)) if layer == "solution" else replace(draft, entries=tuple(rows))
    )


def empty_squares(draft: Draft, layer: Layer) -> list[Square]:
    """The squares of fields that have no letter, in reading order."""
    letters, looks = letters_of(draft, layer), draft.looks
    squares = {square for field in draft.fields for square in field.squares}
    return sorted((row, col) for row, col in squares if not (letters[row][col] or looks[row][col].given))


def answer_of(draft: Draft, squares: Iterable[Square]) -> str:
    """What the solution spells in these squares, or "" until they are all written."""
    letters = [draft.solution[row][col] or draft.looks[row][col].given for row, col in squares]
    return "".join(letters) if all(letters) else ""
