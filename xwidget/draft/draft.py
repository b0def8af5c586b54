"""A crossword being set. A draft is immutable, so an edit is a function and undo is a list of drafts."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field
from typing import NamedTuple

from xwidget.draft import symmetry as symmetries
from xwidget.draft.fields import Fields, Run, fields_of
from xwidget.draft.pattern import Pattern
from xwidget.draft.settings import ClueSettings
from xwidget.draft.symmetry import Symmetry
from xwidget.puzzle import Cell, Direction, Grid, Lock, Mark, Photo, Puzzle, Square, Text
from xwidget.puzzle.text import NO_TEXT
from xwidget.puzzle.word import Asides, hints_of, with_annotation

Letters = tuple[tuple[str, ...], ...]
"""A string for each square. A block only covers its square's letter, which is back when the block goes."""

Pin = tuple[Square, Direction]
"""A square of a pinned word, and the way that the word runs."""


class Annotation(NamedTuple):
    text: str
    answer: str  # the one that it was written for; empty until the word has one


class Phrasing(NamedTuple):
    """An answer that a word has or had, and its enumeration, which is empty until one is known."""

    runs: tuple[Run, ...]
    answer: str
    enumeration: str
    is_guess: bool = False  # neither the setter, a word list nor the dictionary has said how it divides


class WordAsides(NamedTuple):
    """The hints and other asides, but for the annotation, that a file had for a word with this `answer`."""

    start: Square
    direction: Direction
    pairs: Asides
    answer: str = ""  # empty until it is known


class Clue(NamedTuple):
    """A draft's clue. It is tied to where its answer lies, never to a number, so it follows its word."""

    runs: tuple[Run, ...]
    markup: str = ""
    see: Run | None = None  # where a reference points
    parked: bool = False  # set aside although its word is there
    annotation: Annotation | None = None

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing that a word with no clue lacks."""
        return not (self.markup or self.annotation or len(self.runs) > 1)


class Seal(NamedTuple):
    """A solution that is locked or kept elsewhere, and the pattern that it fills."""

    lock: Lock
    pattern: Pattern


class Carried(NamedTuple):
    """What a puzzle had that the editor passes on untouched."""

    url: str = ""
    notes: Text = NO_TEXT
    explanation: Text = NO_TEXT
    headings: tuple[str, str] = ("", "")
    photo: Photo | None = None
    marks: tuple[Mark, ...] = ()
    pictures: tuple[Photo, ...] = ()
    editor: str = ""
    publisher: str = ""
    difficulty: str = ""
    date: datetime.date | None = None
    asides: tuple[WordAsides, ...] = ()

    @classmethod
    def of(cls, puzzle: Puzzle) -> Carried:
        asides = tuple(
            WordAsides(word.squares[0], word.direction, pairs)
            for word in puzzle.words
            if (pairs := with_annotation(word.asides, ""))
        )
        return cls(**{name: getattr(puzzle, name) for name in cls._fields if name != "asides"}, asides=asides)

    def without_spoilers(self) -> Carried:
        asides = tuple(each._replace(pairs=hints_of(each.pairs)) for each in self.asides)
        return self._replace(explanation=NO_TEXT, asides=asides)


@dataclass(frozen=True, slots=True, repr=False)
class Draft:
    """A crossword being set: its pattern, letters, clues and texts.

    `looks` holds each square's circle, shade and given letter, and whether a block there is a void.
    """

    pattern: Pattern
    symmetry: Symmetry
    looks: Grid
    solution: Letters
    entries: Letters
    clues: tuple[Clue, ...] = ()
    title: str = ""
    author: str = ""
    copyright: str = ""
    lang: str = "en"
    prologue: str = ""  # markup, as typed
    epilogue: str = ""
    settings: ClueSettings = field(default_factory=ClueSettings)
    seal: Seal | None = None
    carried: Carried = field(default_factory=Carried)
    pins: frozenset[Pin] = frozenset()
    phrasings: tuple[Phrasing, ...] = ()  # the last for a word is that of its latest answer

    @classmethod
    def blank(
        cls, rows: int = 15, cols: int = 15, separator: str = "block", symmetry: str | None = "rotate180"
    ) -> Draft:
        pattern = Pattern.blank(rows, cols, separator)
        return cls.on(pattern, symmetries.checked(symmetry, rows, cols))

    @classmethod
    def on(cls, pattern: Pattern, symmetry: Symmetry) -> Draft:
        """A draft with these blocks and bars, and nothing else."""
        empty = (("",) * pattern.cols,) * pattern.rows
        return cls(pattern, symmetry, ((Cell(),) * pattern.cols,) * pattern.rows, empty, empty)

    @property
    def fields(self) -> Fields:
        return fields_of(self.pattern)

    def __repr__(self) -> str:
        return f"<Draft {self.title!r}, {self.pattern.cols}×{self.pattern.rows}, {len(self.clues)} clues>"


def clue_for(draft: Draft, runs: tuple[Run, ...], markup: str) -> Clue:
    typed = draft.settings.reference(markup)
    target = draft.fields.resolve(typed.name, runs[0].direction) if typed else None
    return Clue(runs, markup, see=Run.of(target) if target else None)
