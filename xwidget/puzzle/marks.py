"""Small labels in the corners of squares, and the solution word that they may spell."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from xwidget.puzzle.cell import Grid, Square

CORNERS = ("TL", "TR", "BL", "BR")


class Mark(NamedTuple):
    """A label in one of a square's `CORNERS`. Left and right change places in a right-to-left grid."""

    square: Square
    corner: str
    text: str


def solution_word(cells: Grid, marks: Sequence[Mark]) -> tuple[Mark, ...]:
    """The marks of one corner in order, if they count 1, 2, 3 or A, B, C with no gap or repeat. Else none."""
    for corner in reversed(CORNERS):
        found = [m for m in marks if m.corner == corner and cells[m.square[0]][m.square[1]].open]
        by_text = {mark.text.upper(): mark for mark in found}
        for labels in ([str(n + 1) for n in range(len(found))], list(ascii_uppercase[: len(found)])):
            if len(labels) == len(found) > 1 and by_text.keys() == set(labels):
                return tuple(by_text[label] for label in labels)
    return ()
