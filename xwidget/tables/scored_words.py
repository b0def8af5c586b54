"""A setter's word list: `WORD;SCORE` lines, bare words, or a table with a column of each."""

from __future__ import annotations

import csv
import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.files import read_bytes
from xwidget.formats.limits import check_count
from xwidget.language.encoding import decode
from xwidget.tables.reading import is_file

MAX_BYTES = 64 * 2**20
MAX_ROWS = 3_000_000
USUAL_SCORE = 50.0
"""The score of a word that comes with none."""

Row = Sequence[str]

_SAMPLE = 200  # rows that are looked at to tell the separator and the columns
_WORD_HEADINGS = {"word", "words", "answer", "entry", "term", "kelime", "sözcük", "cevap", "słowo", "hasło"}
_SCORE_HEADINGS = {"score", "scores", "rating", "points", "puan", "skor", "ocena", "punkty"}
_COMMENT = re.compile(r"^(?:#|//|```|sep=).*", re.M)
_HEADING = re.compile(r"(?!nan$|inf)[^\W\d][^\d/#]+", re.I)
_SPACE_BEFORE_SCORE = re.compile(r"[ :=]+(?=-?\d+(?:[.,]\d+)? *$)", re.M)


def read_scored_words(source: Any, lang: str | None) -> Iterable[tuple[str, float]]:
    """Each word of a file or a Python object as it is written, with its score."""
    if not is_file(source):
        return from_objects(source)
    name = source if isinstance(source, str) else str(getattr(source, "name", ""))
    rows = rows_in(decode(read_bytes(source, MAX_BYTES), lang))
    return from_rows(rows, is_table=name.lower().endswith((".csv", ".tsv")))


def rows_in(text: str) -> list[list[str]]:
    """The cells of each line. The separator is whichever most lines have, or a space before a number."""
    if "\0" in text or text.startswith("%PDF"):
        raise PuzzleError("This is not a word list. Save it as text or CSV, with a word on each line.")
    check_count(text.count("\n"), MAX_ROWS, "rows")
    text = _COMMENT.sub("", text)
    sample = [line for line in text[: 2**16].split("\n") if line.strip()][:_SAMPLE]
    lines_with = {separator: sum(separator in line for line in sample) for separator in ";\t|,"}
    separator = max(lines_with, key=lines_with.__getitem__)
    if len(_SPACE_BEFORE_SCORE.findall("\n".join(sample))) > max(lines_with[separator], len(sample) / 2):
        text, separator = _SPACE_BEFORE_SCORE.sub(";", text), ";"
    lines = text.split("\n")
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quotation mark
        return [line.split(separator) for line in lines]


def from_rows(rows: Sequence[Row], is_table: bool = False) -> Iterable[tuple[str, float]]:
    """Each word as written, with its score. A title and a heading above the words are passed over.

    A lone "word" at the top is a heading only if the rows come from a table.
    """
    sample = [(number, row) for number, row in enumerate(rows[: 10 * _SAMPLE]) if any(map(str.strip, row))]
    first, word_column, score_column = _layout(sample[:_SAMPLE], is_table)
    for number in range(first, len(rows)):
        row = rows[number]
        if word_column < len(row):
            cell = row[score_column] if score_column is not None and score_column < len(row) else ""
            if (score := _number(cell) if cell.strip() else USUAL_SCORE) is None:
                raise PuzzleError(f"Row {number + 1}: the score {cell[:40]!r} is not a number.")
            yield row[word_column], score


def from_objects(source: Any) -> Iterable[tuple[str, float]]:
    """The words and scores of a DataFrame, a Series, a dict, or an iterable of words or of pairs."""
    if hasattr(source, "columns"):
        table = (
            source
            if source.index.dtype.kind in "iu"
            else source.reset_index(names=source.index.name or "word")
        )
        rows = table.astype(object).where(table.notna(), "").astype(str).to_numpy().tolist()
        heading = [str(name) for name in table.columns]
        named = _WORD_HEADINGS.intersection(name.strip().lower() for name in heading)
        return from_rows([heading, *rows], is_table=True) if named else from_rows(rows)
    if hasattr(source, "dropna"):
        source = source.dropna().items() if source.dtype.kind in "iuf" else source.dropna()
    elif hasattr(source, "items"):
        source = source.items()
    elif not isinstance(source, Iterable):
        raise ValueError(
            f"A word list is a file, a list, a dict or a DataFrame, not {type(source).__name__}."
        )
    return map(_pair, source)


def _pair(item: object) -> tuple[str, float]:
    match item.split(";") if isinstance(item, str) else item:
        case [str(word)] | [str(word), None]:
            return word, USUAL_SCORE
        case [str(word), given, *_] if (score := _number(str(given))) is not None:
            return word, score
    raise PuzzleError(f"{item!r:.60} is neither a word, nor a word with a number for its score.")


def _layout(sample: list[tuple[int, Row]], is_table: bool) -> tuple[int, int, int | None]:
    """The first row of words, the column of the words, and the column of the scores if there is one."""
    for number, row in sample[:10]:
        names = [cell.strip().lower() for cell in row]
        words = [column for column, name in enumerate(names) if name in _WORD_HEADINGS]
        if (
            words
            and (sum(map(bool, names)) > 1 or (is_table and row is sample[0][1]))
            and all(_number(name) is None for name in names)
        ):
            scores = [column for column, name in enumerate(names) if name in _SCORE_HEADINGS]
            below = [each for each in sample if each[0] > number]
            return number + 1, words[0], scores[0] if scores else _score_column(below, words[0])
    columns = range(max((len(row) for _, row in sample), default=1))
    worded = [sum(any(map(str.isalpha, cell)) for cell in _column(sample, column)) for column in columns]
    word_column = next(column for column in columns if worded[column] >= max(worded) / 2)
    score_column = _score_column(sample, word_column)
    if score_column is None:
        return 0, word_column, None
    first = 0
    for (number, row), cell in zip(sample, _column(sample, score_column), strict=True):
        if _number(cell) is not None:
            break
        is_title = not cell.strip() and " " in "".join(row).strip()
        if is_title or _HEADING.fullmatch(cell.strip()):
            first = number + 1
    return first, word_column, score_column


def _score_column(sample: list[tuple[int, Row]], word_column: int) -> int | None:
    """The first column that is mostly numbers, other than one before the words that counts the rows."""
    for column in range(max((len(row) for _, row in sample), default=0)):
        cells = [cell for cell in _column(sample, column) if cell.strip()]
        numbers = [number for number in map(_number, cells) if number is not None]
        in_order = any(numbers == list(range(start, start + len(numbers))) for start in (0, 1))
        counts_rows = column < word_column and in_order
        if numbers and len(numbers) >= len(cells) / 2 and column != word_column and not counts_rows:
            return column
    return None


def _column(sample: list[tuple[int, Row]], column: int) -> list[str]:
    return [row[column] if column < len(row) else "" for _, row in sample]


def _number(cell: str) -> float | None:
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
