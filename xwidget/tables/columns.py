"""Which columns of a table hold the answers and the clues."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from statistics import fmean

from xwidget.errors import PuzzleError
from xwidget.tables import headers
from xwidget.tables.table import NO_CLUES, Row
from xwidget.tables.terms import looks_like_answer, main_part

Column = str | int
"""A column's name in the header, or its position from 0."""

_SAMPLE, _LONGEST = 300, 300  # rows that a column is judged by, and characters of each
# How unlike answers a column is, is counted in words to a cell.
_NO_ANSWER = 5  # for a cell that cannot be one
_REPEATS = 3  # for a column that only repeats itself, as a topic's does
_HEAD_START = 0.4  # of the first column over the others
_CLEAR_LEAD = 0.7

_PRONUNCIATION = re.compile(r"^/[^/]+/|^\[[^\]]+\]$|[ˈˌːɪʊʌɒɔɜɑʃʒɛɹ]")
_PART_OF_SPEECH = re.compile(
    r"\W*+(?:(?:n|v|vt|vi|a|m|f|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|phrase|[abc][12])\b\W*+)+",
    re.I,
)
_ADDRESS = re.compile(r"https?://\S+|\S+\.(?:mp3|wav|ogg|png|jpe?g|gif|svg|webp)", re.I)
_ARTICLE = re.compile("^(?:der|die|das|el|los|las|la|le|les|il) ", re.I)  # learnt with its noun
_IDEOGRAPH = re.compile("[\u4e00-\u9fff]")  # words of these seldom share a character, so they do not cross


class Columns:
    """A table's columns, judged by their names and a sample of their cells."""

    def __init__(self, names: Sequence[str], body: Sequence[Row]) -> None:
        self.names = names
        sample = [row for row in body if row.filled > 1] or body
        sample = sample[:: len(sample) // _SAMPLE + 1]
        self.width = max(len(names), *(len(row.cells) for row in sample))
        if headers.column_named(names, headers.CLUE) == len(names) - 1:
            self.width = len(names)  # cells beyond it are the rest of a clue that was typed with commas
        self._cells = [[row.cell(column)[:_LONGEST] for row in sample] for column in range(self.width)]
        self._filled = [column for column, cells in enumerate(self._cells) if any(cells)]

    def find(self, column: Column | None, option: str) -> int | None:
        """The position of the column that a caller gave as `option`."""
        if column is None:
            return None
        if isinstance(column, str):
            if (found := position_of(column, self.names)) is not None:
                return found
        elif -self.width <= operator.index(column) < self.width:
            return column % self.width
        names = "".join(f"{name[:40]!r}, " for name in self.names if name)
        raise ValueError(
            f"{option}={column!r} is no column of the word list. "
            f"The choices are {names}{'or ' if names else ''}a position from 0 to {self.width - 1}."
        )

    def choose(self, answer: int | None, clue: int | None) -> tuple[int, int]:
        """The answers' and the clues' columns, where they are not given."""
        if answer is None:
            answer = self._answers([column for column in self._filled if column != clue], clue is None)
        if clue is None:
            clue = self._clues([column for column in self._filled if column != answer], answer)
        return answer, clue

    def is_plain(self, answer: int, clue: int) -> bool:
        """Whether the header leaves no other way to read the table."""
        named = [headers.columns_like(self.names, names)[:1] for names in (headers.ANSWER, headers.CLUE)]
        if len(self._filled) == 2:
            return named[0] == [answer] or named[1] == [clue]
        return [self.name(answer).lower(), self.name(clue).lower()] == ["answer", "clue"]

    def are_rivals(self, answer: int, clue: int) -> bool:
        """Whether the two could as well be the other way round."""
        if self._named(headers.ANSWER, [answer]) or self._named(headers.CLUE, [clue]):
            return False
        return self._unlike_answers(clue) - self._unlike_answers(answer) < _CLEAR_LEAD

    def name(self, column: int) -> str:
        return self.names[column] if column < len(self.names) else ""

    def describe(self, column: int) -> str:
        example = next(filter(None, self._cells[column]), "")
        name = f"“{self.name(column)[:40]}”" if self.name(column) else str(column)
        return f"{name} ({example[:30]}{'…' * (len(example) > 30)})"

    def _answers(self, columns: list[int], keep_one_for_clues: bool) -> int:
        usable = [column for column in columns if self._share(column, looks_like_answer) > 0.5]
        # On flashcards, the "answer" may be the definition, and the "question" the term.
        terse = [c for c in columns if c in usable or self._share(c, lambda cell: " " in cell) <= 0.5]
        if named := self._named(headers.ANSWER, terse):
            return named[0]
        if not columns:
            raise PuzzleError(NO_CLUES)
        columns = _narrowed(columns, self._has_words)
        columns = _narrowed(columns, lambda column: not self._is_aside(column))
        columns = _narrowed(columns, usable.__contains__)
        if keep_one_for_clues:
            columns = _narrowed(columns, lambda column: not self._named(headers.CLUE, [column]))
        columns = _narrowed(columns, lambda column: self._share(column, _IDEOGRAPH.search) < 0.5)
        if in_a_language := [column for column in columns if headers.language_named(self.name(column))]:
            return in_a_language[0]
        return min(columns, key=lambda c: self._unlike_answers(c) - _HEAD_START * (c == columns[0]))

    def _clues(self, columns: list[int], answer: int) -> int:
        if not self._named(headers.CLUE, columns):
            columns = [c for c in columns if self._share(c, str.isdecimal) < 1 or not self._counts_rows(c)]
            columns = [c for c in columns if self._share(c, _PRONUNCIATION.search) <= 0.5]
        if not columns:
            raise PuzzleError(NO_CLUES)
        telling = {column for column in columns if self._tells(column, answer)}
        columns = _narrowed(columns, lambda c: bool(self._named(headers.CLUE, [c])) or not self._is_aside(c))
        columns = _narrowed(columns, lambda column: column not in telling)
        if named := self._named(headers.CLUE, columns):
            return named[0]
        columns = _narrowed(columns, self._has_words)
        columns = _narrowed(columns, lambda column: bool(headers.language_named(self.name(column))))
        # What follows an example sentence is most often its translation.
        columns = _narrowed(columns, lambda column: column - 1 not in telling)
        return max(columns, key=lambda column: len("".join(self._cells[column])))

    def _named(self, names: str, columns: Sequence[int]) -> list[int]:
        return [column for column in headers.columns_like(self.names, names) if column in columns]

    def _share(self, column: int, test: Callable[[str], object]) -> float:
        return fmean(bool(test(cell)) for cell in self._cells[column] if cell)

    def _has_words(self, column: int) -> bool:
        return self._share(column, lambda cell: any(map(str.isalpha, cell))) > 0.5

    def _counts_rows(self, column: int) -> bool:
        numbers = [int(cell[:9]) for cell in self._cells[column] if cell]
        return numbers == sorted(numbers) and numbers[0] <= 1

    def _is_aside(self, column: int) -> bool:
        cells = self._cells[column]
        kinds = (_PRONUNCIATION.search, _PART_OF_SPEECH.fullmatch, _ADDRESS.fullmatch)
        return (
            headers.is_aside(self.name(column))
            or any(self._share(column, kind) > 0.5 for kind in kinds)
            or len(set(cells)) <= len(cells) / 3
        )

    def _tells(self, column: int, answer: int) -> bool:
        """Whether a column's text mostly holds the answer, or its stem, as example sentences do."""
        terms = (main_part(cell).lower().split() for cell in self._cells[answer])
        stems = (max(words, key=len, default="") for words in terms)
        pairs = [
            (stem[: max(4, len(stem) - 2)], cell)
            for stem, cell in zip(stems, self._cells[column], strict=True)
        ]
        return fmean(bool(stem) and stem in cell.lower() for stem, cell in pairs if cell) >= 0.5

    def _unlike_answers(self, column: int) -> float:
        cells = self._cells[column]
        words = (
            len(_ARTICLE.sub("", cell).split()) if looks_like_answer(cell) else _NO_ANSWER for cell in cells
        )
        return fmean(words) + _REPEATS * (1 - len(set(cells)) / len(cells))


def position_of(name: str, cells: Sequence[str]) -> int | None:
    """Where a header has a name, whatever its capitals."""
    wanted, *spelled = (text.strip().replace("İ", "I").upper() for text in (name, *cells))
    return spelled.index(wanted) if wanted in spelled else None


def _narrowed(columns: list[int], test: Callable[[int], bool]) -> list[int]:
    """The columns that pass a test, unless none does."""
    return list(filter(test, columns)) or columns
