"""A word list as its file or its Python object has it, and the terms found in it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xwidget.errors import PuzzleError
from xwidget.locales import say

MAX_ROWS = 100_000
MAX_COLUMNS = 100
NO_CLUES = "The word list has words but lacks clues: it needs two columns, and only one was found."


@dataclass(frozen=True)
class Note:
    """What had to be guessed, and how to say otherwise: a message of the "teaching" catalogue."""

    key: str
    slots: Mapping[str, object] = field(default_factory=dict)

    def text(self, locale: str | None = None) -> str:
        return say(locale, f"teaching.{self.key}", **self.slots)


class Row(NamedTuple):
    label: object  # what its owner knows it by: its number in a spreadsheet, its index in a DataFrame
    cells: Sequence[str]
    pair: tuple[str, str] | None = None  # an answer and its clue, whichever columns the other rows use

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    headed: bool = False  # the first row is a header, whatever it holds
    paired: bool = False  # every row is an answer and then its clue
    separator: str = ""  # what parted the cells, if a clue may have been typed with it
    notes: Sequence[Note] = ()

    def __post_init__(self) -> None:
        check_rows(len(self.rows))


class Term(NamedTuple):
    row: object
    answer: str
    clue: str


@dataclass(frozen=True)
class Glossary:
    terms: list[Term]
    notes: list[Note] = field(default_factory=list)
    heading: str = ""  # of the answers' column


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise PuzzleError(f"The word list has too many rows: the limit is {MAX_ROWS:,}.")
