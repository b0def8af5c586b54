"""A setter's word list: `WORD;SCORE` lines, bare words, or a table with a column of each."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from typing import Any, Literal

from xwidget.errors import PuzzleError
from xwidget.puzzle import MAX_SIDE
from xwidget.tables import decoration, headers
from xwidget.tables.cells import number
from xwidget.tables.columns import Column, Columns, call
from xwidget.tables.files.delimited import cells_of, commonest_separator, joiner
from xwidget.tables.markers import without_marker
from xwidget.tables.reading import blocks_of, is_file, main_block, read_contents
from xwidget.tables.table import MAX_COLUMNS, Block, Kind, LeftOut, Reason, Row, Table

MAX_ROWS = 3_000_000
USUAL_SCORE = 50.0
"""The score of a word that comes with none."""

NO_WORDS = "The list has no words. Give one on each line, as WORD or WORD;SCORE."

Pair = tuple[str, float]
Rows = Iterable[tuple[object, Sequence[str]]]  # each with its label

_HEAD, _TAIL = 500, 10  # rows of a long list among which its decoration is looked for
_TYPED = (" - ", " – ", " — ", ": ", " = ")
_SCORED = " 0"  # stands for the separator of "ice cream 45"
_AFFIXED = re.compile(r"[^/;,]+/\S")
_BEFORE_SCORE = re.compile(r"[ :=]+(?=-?[0-9]++(?:[.,][0-9]++)?$)")
_NO_SCORE = "length len letters size id index nr no num number lp rank year date uzunluk dlugosc"
_WORD = f"{headers.ANSWER} fill"


@dataclass(frozen=True)
class ScoredWords:
    pairs: Sequence[Pair]  # each word as it is written, and its score
    left_out: Sequence[LeftOut] = ()


def read_scored_words(
    source: Any,
    lang: str | None = None,
    word: Column | Sequence[Column] | None = None,
    score: Column | Literal[False] | None = None,
) -> ScoredWords:
    """The words of a file, a DataFrame, a Series, a dict, or an iterable of words or of pairs."""
    is_series_of_words = hasattr(source, "to_frame") and source.dtype.kind not in "iuf"
    if not (is_file(source) or hasattr(source, "columns") or is_series_of_words):
        return _of_values(source)
    name = source if isinstance(source, str) else str(getattr(source, "name", ""))
    is_table = not is_file(source) or name.lower().endswith((".csv", ".tsv", ".xlsx"))
    kind = Kind(1, MAX_ROWS, _separator, _part, _names_columns, partial(_is_header, is_table=is_table))
    contents = read_contents(source, kind, lang)
    left_out = list(contents.left_out)
    tables = [_without_affixes(table, left_out) for table in contents.tables]
    block, rows = _rows(tables, kind, left_out, (word, score))
    columns = Columns(block)
    words = _word_columns(block, columns, word, source, left_out)
    scores = None if score is False else _score_column(columns, words, score, source)
    if len(words) > 1:
        rows = _spread(rows, words, scores)
        words, scores = [0], None if scores is None else 1
    return ScoredWords(list(_pairs(rows, words[0], scores, block.names, left_out)), left_out)


def _rows(
    tables: Sequence[Table], kind: Kind, left_out: list[LeftOut], given: Sequence[object]
) -> tuple[Block, Rows]:
    """The list's block, and all its rows. Of a long and plain list, the block has only the two ends."""
    if len(tables) == 1 and len((table := tables[0]).records) > _HEAD + _TAIL:
        labels, records = [*table.labels[:_HEAD], *table.labels[-_TAIL:]], table.records
        ends = replace(table, records=[*records[:_HEAD], *records[-_TAIL:]], labels=range(len(labels)))
        block, *others = blocks_of(ends, kind, found := list[LeftOut](), given)
        places = [row.label for row in block.rows if isinstance(row.label, int)]
        is_plain = all(
            "".join(ends.records[at]).strip().startswith(row.first)
            for at, row in zip(places, block.rows, strict=True)
        )
        if block.rows and is_plain and not others:
            left_out += (each._replace(row=labels[each.row]) for each in found if isinstance(each.row, int))
            kept = [(labels[at], row.cells) for at, row in zip(places, block.rows, strict=True)]
            middle: Iterable[Sequence[str]] = records[_HEAD:-_TAIL]
            if block.paired and not table.paired:
                separator = _separator([ends.records[at][0] for at in places])
                middle = (_cells("".join(record), separator) for record in middle)
            head = sum(at < _HEAD for at in places)
            return block, chain(
                kept[:head], zip(table.labels[_HEAD:-_TAIL], middle, strict=True), kept[head:]
            )
    blocks = [block for table in tables for block in blocks_of(table, kind, left_out, given)]
    block = main_block(blocks, left_out)
    return block, ((row.label, row.cells) for row in block.rows)


def _pairs(
    rows: Rows, words: int, scores: int | None, names: Sequence[str], left_out: list[LeftOut]
) -> Iterator[Pair]:
    score_in = cache(lambda cell: number(cell) if cell.strip() else USUAL_SCORE)
    for label, cells in rows:
        word = cells[words] if words < len(cells) else ""
        if not (word.isalpha() and len(word) <= MAX_SIDE) and (reason := _fault(word, cells)):
            if any(map(str.strip, cells)):
                left_out.append(Row(label, cells).left_out(reason))
        elif scores is None or scores >= len(cells):
            yield word, USUAL_SCORE
        elif (score := score_in(cells[scores])) is not None:
            yield word, score
        elif cells[scores].strip() in names:
            left_out.append(Row(label, cells).left_out("header"))
        else:
            raise PuzzleError(f"Row {label}: the score {cells[scores][:40]!r} is not a number.")


def _fault(word: str, cells: Sequence[str]) -> Reason | None:
    if not word[:1].isalnum():
        if decoration.is_comment(Row(0, [cell.strip() for cell in cells])):
            return "comment"
        if not any(map(str.isalnum, word)):
            return "no_word"
    if len(word) > MAX_SIDE and sum(map(str.isalnum, word)) > MAX_SIDE:
        return "too_long"
    return "damaged" if "\ufffd" in word else None


def _spread(rows: Rows, words: Sequence[int], scores: int | None) -> Rows:
    """A row for each word, where a row has several."""
    for label, cells in rows:
        row = Row(label, cells)
        if decoration.is_comment(row) or not (found := [*filter(None, map(row.cell, words))]):
            found = [f"# {row.text}" if row.filled else ""]
        yield from ((label, [word, "" if scores is None else row.cell(scores)]) for word in found)


def _word_columns(
    block: Block,
    columns: Columns,
    given: Column | Sequence[Column] | None,
    source: object,
    left_out: list[LeftOut],
) -> list[int]:
    if given is not None:
        asked = [given] if isinstance(given, str | int) else given
        return [found for column in asked if (found := columns.find(column, "word")) is not None] or [0]
    worded = [column for column in columns.filled if columns.has_words(column)]
    if named := [column for column in columns.named(_WORD) if column in worded]:
        return named[:1]
    if not worded:
        raise PuzzleError(NO_WORDS)
    plain = [
        column
        for column in worded
        if not (headers.is_aside(columns.name(column)) or column in columns.named(headers.CLUE))
        and not (columns.is_about_words(column) or columns.repeats(column))
        and columns.share(column, lambda cell: cell.count(" ") < 2) > 0.5
    ] or worded
    first = plain[0]
    is_scored = first + 1 < columns.width and columns.has_numbers(first + 1)  # WORD;SCORE;comment
    if len(plain) == 1 or (is_scored and not columns.has_numbers(min(plain[1] + 1, columns.width - 1))):
        return [first]
    counts = [row.filled for row in block.rows]
    is_wrapped = len(set(counts[:-1])) == 1 and counts[0] > max(2, counts[-1])
    is_typed = block.joiner.endswith(", ")
    if not block.header and worded == columns.filled and (len(counts) == 1 or is_wrapped or is_typed):
        return list(range(MAX_COLUMNS)) if len(counts) > _HEAD / 2 else columns.filled
    if len(plain) == 2 and not any(map(columns.has_numbers, range(first, plain[1]))):
        row = next(row for row in block.rows if row.cell(plain[1]))
        left_out += [LeftOut(row.label, row.cell(plain[1]), "columns")] * (not block.header)
        return [first]
    one, every = (
        call("WordList.load", source, word=w)
        for w in (columns.argument(first), [*map(columns.argument, plain)])
    )
    raise columns.doubt(
        "It is not clear which column holds the words.", f"Name it, as in {one}, or take all: {every}"
    )


def _score_column(columns: Columns, words: Sequence[int], given: Column | None, source: object) -> int | None:
    if given is not None:
        return columns.find(given, "score")
    if named := [column for column in columns.named(headers.SCORE) if column not in words]:
        return named[0]

    def is_length(column: int) -> bool:
        pairs = zip(columns.cells[words[0]], columns.cells[column], strict=True)
        fits = [number(cell) in (len(word), sum(map(str.isalnum, word))) for word, cell in pairs if cell]
        return sum(fits) > 0.9 * len(fits) and len(fits) > 1

    numbers = [
        column
        for column in columns.filled
        if column not in words
        and columns.has_numbers(column)
        and headers.column_named([columns.name(column)], _NO_SCORE) is None
        and not (column < words[0] and columns.counts_rows(column))
        and not is_length(column)
    ]
    if len(numbers) < 2:
        return numbers[0] if numbers else None
    example = call("WordList.load", source, score=columns.argument(numbers[0]))
    raise columns.doubt(
        "It is not clear which column holds the scores.",
        f"Pass score=False for none, or name it, as in {example}",
    )


def _separator(lines: Sequence[str]) -> str:
    """Whichever most lines have, or a space: before a number, or between the words of a single line."""
    lines = [line for line in lines if line]
    separator = commonest_separator(lines)
    parted = sum(separator in line for line in lines)
    for typed in _TYPED:
        if sum(typed in line.partition(separator)[0] for line in lines) > 0.8 * len(lines):
            return typed
    is_scored = sum(bool(_BEFORE_SCORE.search(line)) for line in lines) > max(parted, len(lines) / 2)
    is_one_line = len(lines) == 1 and not parted and lines[0].count(" ") > 2
    return _SCORED if is_scored else " " if is_one_line else separator


def _part(lines: Sequence[Row], separator: str) -> Block:
    rows = [line._replace(cells=[cell.strip() for cell in _cells(line.first, separator)]) for line in lines]
    return Block(rows, paired=True) if separator == _SCORED else Block(rows, joiner=joiner(separator))


def _cells(line: str, separator: str) -> Sequence[str]:
    if separator != _SCORED:
        return cells_of(line, separator)
    word, _, score = line.rpartition(" ")
    return (word, score) if score.isdecimal() and word[-1:].isalnum() else _BEFORE_SCORE.split(line.strip())


def _names_columns(cells: Sequence[str]) -> bool:
    """Whether a name of the words' column stands beside another name. WORD is also a word."""
    is_named = headers.column_named(cells, _WORD) is not None and sum(map(headers.is_known, cells)) > 1
    return (
        is_named
        and sum(map(bool, cells)) < 2 * sum(map(headers.is_known, cells)) + 2
        and all(number(cell) is None for cell in cells)
    )


def _is_header(cells: Sequence[str], is_table: bool) -> bool:
    """Whether the first row is one. A lone "word" in plain text is a word, but "Words" is not."""
    is_named = headers.column_named(cells, _WORD) is not None or headers.names_languages(cells)
    is_expected = is_table or all(cell.istitle() for cell in cells if cell)
    return is_named and is_expected and all(number(cell) is None for cell in cells)


def _without_affixes(table: Table, left_out: list[LeftOut]) -> Table:
    """The words of a Hunspell dictionary, which begins with their number and has flags after a slash."""
    first, *others = ["".join(record).strip() for record in table.records[:_HEAD]] or [""]
    if not first.isdecimal() or not any(map(_AFFIXED.match, others)):
        return table
    left_out.append(LeftOut(table.labels[0], first, "header"))
    words = [(record[0].partition("/")[0],) if record else () for record in table.records[1:]]
    return Table(words, table.labels[1:])


def _of_values(source: Any) -> ScoredWords:
    """Python's own values have no header to look for."""
    if hasattr(source, "items"):
        source = (source.dropna() if hasattr(source, "dropna") else source).items()
    elif not isinstance(source, Iterable):
        raise ValueError(
            f"A word list is a file, a list, a dict or a DataFrame, not {type(source).__name__}."
        )
    left_out: list[LeftOut] = []
    return ScoredWords(list(_pairs(enumerate(map(_item_cells, source), 1), 0, 1, (), left_out)), left_out)


def _item_cells(item: object) -> tuple[str, str]:
    match item.split(";") if isinstance(item, str) else item:
        case [str(word)] | [str(word), None]:
            return without_marker(word), ""
        case [str(word), given, *_] if number(str(given)) is not None:
            return without_marker(word), str(given)
    raise PuzzleError(f"{item!r:.60} is neither a word, nor a word with a number for its score.")
