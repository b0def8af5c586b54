"""A draft's fields, letter by letter, as a word list sees them."""

from __future__ import annotations

from typing import NamedTuple

from xwidget.draft.draft import Draft
from xwidget.errors import PuzzleError
from xwidget.puzzle import Field, Square, alphabet, split_letters
from xwidget.puzzle.puzzle import halves


class Slot(NamedTuple):
    """A field with one position for each letter of its answer, so a rebus square takes several."""

    id: str
    squares: tuple[Square, ...]
    letters: tuple[str, ...]  # "" where nothing is written

    @property
    def complete(self) -> bool:
        return all(self.letters)

    @property
    def pattern(self) -> str:
        return "".join(letter or "?" for letter in self.letters)

    @property
    def empty(self) -> list[Square]:
        return [square for square, letter in zip(self.squares, self.letters, strict=True) if not letter]

    def spell(self, word: str) -> dict[Square, str]:
        """The letters that `word` puts in the empty squares."""
        placed = zip(self.squares, self.letters, split_letters(word), strict=True)
        return {square: letter for square, written, letter in placed if not written}


def slots_of(draft: Draft) -> list[Slot]:
    """The slots of the draft's solution, across then down."""
    if draft.seal:
        raise PuzzleError("The solution is locked. Unlock it, or clear it, before you fill the grid.")
    return [slot_of(draft, field) for field in draft.fields]


def slot_of(draft: Draft, field: Field) -> Slot:
    squares: list[Square] = []
    letters: list[str] = []
    as_set = alphabet(draft.lang).as_set
    for row, col in field.squares:
        written = as_set(draft.solution[row][col] or draft.looks[row][col].given)
        held = [written]
        if len(written) > 1:
            held = split_letters(halves(written)[0 if field.direction == "across" else -1])
        squares += [(row, col)] * len(held)
        letters += held
    return Slot(field.id, tuple(squares), tuple(letters))
