"""What a block's columns hold, and how they are shown when the caller has to choose."""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Callable
from itertools import pairwise
from statistics import fmean

from xwidget.errors import BadValue
from xwidget.tables import headers
from xwidget.tables.cells import number
from xwidget.tables.table import MAX_COLUMNS, Block, clipped

Column = str | int
"""A column's name in the header, or its position from 0."""

_SAMPLE, _LONGEST = 300, 300  # rows that a column is judged by, and characters of each
_SHOWN_ROWS, _SHOWN_COLUMNS = 3, 20

# Not ə, ɛ or ɔ, which some alphabets have, nor a pronunciation that follows its word.
_PRONUNCIATION = re.compile(r"/[^/]+/|\[[^\]]+\]$|[^/\[(]*[ˈˌːɪʊʌɒɜɑʃʒɹʁ]")
_GRAMMAR = re.compile(
    r"\W*+(?:(?:n|v|vt|vi|a|m|f|pl|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|preposition|pronoun"
    r"|conjunction|phrase|phrasal|idiom|der|die|das|el|la|le|de|het|[abc][12])\b\W*+)+",
    re.I,
)
_ADDRESS = re.compile(r"https?://\S+|\S+@\S+|\S+\.(?:mp3|wav|ogg|png|jpe?g|gif|svg|webp)", re.I)


class Columns:
    """A block's columns, judged by their names and a sample of their cells."""

    def __init__(self, block: Block, width: int | None = None) -> None:
        self.names = block.names
        self._rows = [row for row in block.rows if row.filled > 1] or block.rows
        sample = self._rows[:: len(self._rows) // _SAMPLE + 1]
        self.width = width or min(max(len(self.names), *(len(row.cells) for row in sample), 0), MAX_COLUMNS)
        self.cells = [[row.cell(column)[:_LONGEST] for row in sample] for column in range(self.width)]
        self.filled = [column for column, cells in enumerate(self.cells) if any(cells)]

    def find(self, column: Column | None, option: str) -> int | None:
        """The position of the column that a caller gave as `option`."""
        if column is None:
            return None
        if isinstance(column, str):
            if (found := headers.position_of(column, self.names)) is not None and found < self.width:
                return found
        elif -self.width <= operator.index(column) < self.width:
            return column % self.width
        names = "".join(f"{name[:40]!r}, " for name in self.names if name)
        raise ValueError(
            f"{option}={column!r} is no column of the word list. "
            f"The choices are {names}{'or ' if names else ''}a position from 0 to {self.width - 1}."
        )

    def name(self, column: int) -> str:
        return self.names[column] if column < len(self.names) else ""

    def named(self, names: str) -> list[int]:
        """The filled columns that have one of the names, the likeliest first."""
        return [column for column in headers.columns_like(self.names, names) if column in self.filled]

    def share(self, column: int, test: Callable[[str], object]) -> float:
        """How many of a column's filled cells pass a test, from 0 to 1."""
        return fmean([bool(test(cell)) for cell in self.cells[column] if cell] or [0])

    def has_words(self, column: int) -> bool:
        return self.share(column, lambda cell: any(map(str.isalpha, cell))) > 0.5

    def has_numbers(self, column: int) -> bool:
        return self.share(column, lambda cell: number(cell) is not None) >= 0.5

    def counts_rows(self, column: int) -> bool:
        """Whether a column numbers the rows from the top, in any number of blocks."""
        cells = [cell for row in self._rows[:_SAMPLE] if (cell := row.cell(column))]
        numbers = [int(cell[:9]) for cell in cells if cell.isdecimal()]
        steps = sum(after - before == 1 for before, after in pairwise(numbers))
        return (
            len(numbers) > 0.9 * len(cells)
            and numbers[0] < 1000
            and steps >= 0.7 * (len(numbers) - 1)
            and (steps > 2 or numbers[0] <= 1)
        )

    def is_about_words(self, column: int) -> bool:
        """Whether a column holds pronunciations, parts of speech, or the addresses of sounds and pictures."""
        cells = self.cells[column]
        is_of_terms = column == self.filled[0] and len(set(cells)) == len(cells)  # a glossary of grammar
        kinds = (_PRONUNCIATION.match, _ADDRESS.fullmatch, *[_GRAMMAR.fullmatch] * (not is_of_terms))
        return any(self.share(column, kind) > 0.5 for kind in kinds)

    def repeats(self, column: int) -> bool:
        """Whether a column has few values, as a topic's or a level's has."""
        cells = [cell for cell in self.cells[column] if cell]
        return len(cells) > 1 and len(set(cells)) <= max(1, len(cells) / 3)

    def is_sparse(self, column: int) -> bool:
        return sum(map(bool, self.cells[column])) < len(self.cells[column]) / 2

    def argument(self, column: int) -> Column:
        """How a caller would ask for a column: by its name, if that finds it."""
        name = self.name(column)
        return name if name and len(name) < 40 and headers.position_of(name, self.names) == column else column

    def doubt(self, question: str, advice: str) -> BadValue:
        """The refusal to guess, with the first rows of each column."""
        lines = []
        for column in self.filled[:_SHOWN_COLUMNS]:
            cells = " | ".join(clipped(row.cell(column), 28) for row in self._rows[:_SHOWN_ROWS])
            name = f" {clipped(self.name(column), 40)!r}" if self.name(column) else ""
            lines.append(f"  column {column}{name}: {cells}")
        return BadValue("\n".join([question, *lines, advice]))


def call(function: str, source: object, **options: object) -> str:
    """The call that a caller should make, to be copied."""
    first = repr(os.fspath(source)) if isinstance(source, str | os.PathLike) else "words"
    rest = (f"{name}={value!r}" for name, value in options.items() if value is not None)
    return f"{function}({', '.join([first, *rest])})"
