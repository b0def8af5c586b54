"""A word: a clue and the squares that answer it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from xwidget.puzzle.cell import Square
from xwidget.puzzle.text import NO_TEXT, Text, as_text

Direction = Literal["across", "down"]
Asides = tuple[tuple[str, str], ...]
"""What a file says beside a clue, as pairs of a kind and its text: "hint", "hint-url", "explanation"…"""
ANNOTATION = "explanation"
"""The kind of the one aside that a solver is shown, after the finish. Its text is plain."""


@dataclass(frozen=True, slots=True)
class Word:
    """A `clue`, its `squares` as (row, col) from 0, and its `answer`, which is None if it is unknown.

    >>> word = puzzle.word("1A")
    >>> str(word.clue), word.answer, word.squares

    `direction`, "across" or "down", names the list that the clue is in; the squares may run any way.

    A clue over several fields is one word with all their squares. A later field that has a line of its
    own in the lists ("See 5") is a word too, whose `part_of` is the id of the whole.
    """

    number: int  # 0 when the clue has none
    direction: Direction
    squares: tuple[Square, ...]
    clue: Text = NO_TEXT
    answer: str | None = field(default=None, repr=False)  # the puzzle fills this in from its squares
    label: str = ""  # printed in place of the number: "5, 23"
    enumeration: str = ""  # "3,4", where a file keeps it apart from the clue
    part_of: str = ""
    index: int = 0  # tells apart the clues of one number and direction, from the second on: "1A#2"
    links: bool = True  # whether "17-Across" in the clue refers to that word
    pictures: tuple[str, ...] = field(default=(), repr=False)  # data:image/ addresses, shown after the clue
    # The ids that the clue names, if its source has its own way to name them. None: read the clue.
    refers_to: tuple[str, ...] | None = field(default=None, compare=False)
    # Passed on to the files that are written. Of these, only the `annotation` is ever shown.
    asides: Asides = field(default=(), repr=False, compare=False)

    def __post_init__(self) -> None:
        if type(self.clue) is not Text:
            object.__setattr__(self, "clue", as_text(self.clue))

    @property
    def id(self) -> str:
        """The name by which calls know the word, such as "1A" or "12D"."""
        name = f"{self.number}{'A' if self.direction == 'across' else 'D'}"
        return f"{name}#{self.index}" if self.index else name

    @property
    def annotation(self) -> str:
        """How the clue leads to its answer, such as "anagram of ACT", if the setter says."""
        return dict(self.asides).get(ANNOTATION, "")


def hints_of(asides: Asides) -> Asides:
    """A word's hints: the only asides that are meant for a solver who has not finished."""
    return tuple(aside for aside in asides if aside[0].startswith("hint"))


def with_annotation(asides: Asides, text: str) -> Asides:
    """The asides with this annotation, or with none if it is empty."""
    others = tuple(aside for aside in asides if aside[0] != ANNOTATION)
    return (*others, (ANNOTATION, text)) if text else others


def without_spoilers(words: tuple[Word, ...]) -> tuple[Word, ...]:
    return tuple(replace(word, asides=hints_of(word.asides)) if word.asides else word for word in words)
