"""A source's rows before and after their decoration is taken off, and the account of those not used."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from xwidget.locales import say

MAX_COLUMNS = 100

# Why a row is left out. Each is a message of the "tables" catalogue.
Harmless = Literal["heading", "comment", "header", "detail"]
Doubtful = Literal["title", "total", "likely_header", "no_student"]
Fault = Literal["prose", "other_table", "columns", "damaged", "unclear", "no_word", "too_long"]
Reason = Harmless | Doubtful | Fault


class LeftOut(NamedTuple):
    row: object
    text: str
    reason: Reason

    @property
    def is_harmless(self) -> bool:
        """Whether the row surely held no word, so that it needs no warning."""
        return self.reason in get_args(Harmless)

    @property
    def is_fault(self) -> bool:
        """Whether the row was no mere decoration."""
        return self.reason in get_args(Fault)

    def message(self, locale: str | None = None) -> str:
        return say(locale, f"tables.{self.reason}", row=self.row, text=clipped(self.text, 40))


@dataclass(frozen=True)
class Note:
    """What had to be guessed about a whole file: a message of the "tables" catalogue."""

    key: str
    slots: Mapping[str, object] = field(default_factory=dict)

    def text(self, locale: str | None = None) -> str:
        return say(locale, f"tables.{self.key}", **self.slots)


class Row(NamedTuple):
    label: object  # what its owner knows it by: its number in a spreadsheet, its index in a DataFrame
    cells: Sequence[str]
    is_spaced: bool = False  # whether an empty row is above it

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def first(self) -> str:
        return next(filter(None, self.cells), "")

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))

    def left_out(self, reason: Reason) -> LeftOut:
        return LeftOut(self.label, self.text, reason)


@dataclass(frozen=True)
class Table:
    """Cells as a file or an object has them. A list of a million words is only looked at near its ends."""

    records: Sequence[Sequence[str]]
    labels: Sequence[object]
    headed: bool = False  # the first row names the columns, whatever it holds
    paired: bool = False  # every record is a word and then what is said of it
    joiner: str = ""  # what parts the cells, as it was typed, if the last one may have that in it

    @classmethod
    def of(cls, rows: Sequence[Row], headed: bool = False, paired: bool = False) -> Table:
        return cls([row.cells for row in rows], [row.label for row in rows], headed, paired)

    def rows(self) -> Iterator[Row]:
        """The rows that hold anything."""
        is_spaced = False
        for label, record in zip(self.labels, self.records, strict=True):
            if any(cells := [cell.strip() for cell in record[:MAX_COLUMNS]]):
                yield Row(label, cells, is_spaced)
            is_spaced = not any(cells)


@dataclass(frozen=True)
class Contents:
    """All that a source holds: a table for each sheet, say, and the lines of a document around them."""

    tables: Sequence[Table]
    left_out: Sequence[LeftOut] = ()
    notes: Sequence[Note] = ()


@dataclass(frozen=True)
class Block:
    """Rows of words, with no decoration, under the names of their columns."""

    rows: Sequence[Row]
    header: Row | None = None
    paired: bool = False
    joiner: str = ""

    @property
    def names(self) -> Sequence[str]:
        return self.header.cells if self.header else ()


@dataclass(frozen=True)
class Kind:
    """How the rows of a glossary, a setter's list and a roster differ."""

    least_cells: int  # that a row needs
    max_rows: int
    separator: Callable[[Sequence[str]], str]  # what parts the cells of these lines
    part: Callable[[Sequence[Row], str], Block]  # rows of one cell, parted at that separator
    names_columns: Callable[[Sequence[str]], bool]  # whether these cells are a header wherever they stand
    is_header: Callable[[Sequence[str]], bool]  # whether they are one if they stand first


def clipped(text: str, length: int) -> str:
    text = " ".join(text[: 10 * length].split())
    return text if len(text) <= length else f"{text[: length - 1]}…"
