"""The words and scores of a setter's list, with an account of its other rows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from typing import Any, Literal

from xwidget.errors import PuzzleError
from xwidget.puzzle import MAX_SIDE
from xwidget.puzzle.enumeration import breaks, with_breaks
from xwidget.tables import decoration
from xwidget.tables.cells import number
from xwidget.tables.columns import Column, Columns
from xwidget.tables.markers import unmarked, without_marker
from xwidget.tables.reading import blocks_of, is_file, main_block, read_contents
from xwidget.tables.scored_words import choice, typed_lines
from xwidget.tables.table import Block, Kind, LeftOut, Note, Reason, Row, Table

MAX_ROWS = 3_000_000
USUAL_SCORE = 50.0
"""The score of a word that comes with none."""

Pair = tuple[str, float]
Rows = Iterable[tuple[object, Sequence[str]]]  # each with its label

_HEAD, _TAIL = 500, 10  # rows of a long list among which its decoration is looked for
_BRACKET = re.compile(r" \(|\((?=[0-9][-0-9, ]*\))")
_AFFIXED = re.compile(r"[^/;,]+/\S")


@dataclass(frozen=True)
class ScoredWords:
    pairs: Sequence[Pair]  # each word as it is written, and its score
    left_out: Sequence[LeftOut] = ()
    notes: Sequence[Note] = ()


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
    is_header = partial(choice.is_header, is_table=is_table)
    kind = Kind(1, MAX_ROWS, typed_lines.separator_of, typed_lines.part, choice.names_columns, is_header)
    contents = read_contents(source, kind, lang)
    left_out = list(contents.left_out)
    tables = [_without_affixes(table, left_out) for table in contents.tables]
    block, rows = _rows(tables, kind, left_out, (word, score))
    columns = Columns(block)
    words = choice.word_columns(block, columns, word, source, left_out)
    scores = None if score is False else choice.score_column(columns, words, score, source)
    if len(words) > 1:
        rows = _spread(rows, words, scores, left_out)
        words, scores = [0], None if scores is None else 1
    return ScoredWords(list(_pairs(rows, words[0], scores, block.names, left_out)), left_out, contents.notes)


def _rows(
    tables: Sequence[Table], kind: Kind, left_out: list[LeftOut], given: Sequence[object]
) -> tuple[Block, Rows]:
    """The block by which the list's columns are judged, and all its rows."""
    is_long = len(tables) == 1 and len(tables[0].records) > _HEAD + _TAIL
    if is_long and (found := _by_its_ends(tables[0], kind, left_out, given)):
        return found
    block = main_block(
        [each for table in tables for each in blocks_of(table, kind, left_out, given)], left_out
    )
    return block, ((row.label, row.cells) for row in block.rows)


def _by_its_ends(
    table: Table, kind: Kind, left_out: list[LeftOut], given: Sequence[object]
) -> tuple[Block, Rows] | None:
    """Look for decoration only at a long list's ends, for speed. None if its rows need more than that."""
    labels = [*table.labels[:_HEAD], *table.labels[-_TAIL:]]
    records = [*table.records[:_HEAD], *table.records[-_TAIL:]]
    dropped: list[LeftOut] = []
    block, *others = blocks_of(
        replace(table, records=records, labels=range(len(labels))), kind, dropped, given
    )
    kept = [(row.label, row) for row in block.rows if isinstance(row.label, int)]
    written = ["".join(records[at]).strip() for at, _ in kept]
    has_markers = not _open_with(written, [row for _, row in kept])
    if others or not kept or (has_markers and not _open_with(unmarked(written), [row for _, row in kept])):
        return None
    left_out += (each._replace(row=labels[each.row]) for each in dropped if isinstance(each.row, int))
    middle: Iterable[Sequence[str]] = table.records[_HEAD:-_TAIL]
    if has_markers:
        firsts = unmarked([record[0] if record else "" for record in middle])
        middle = ((first, *record[1:]) for first, record in zip(firsts, middle, strict=True))
    if any(len(row.cells) > len(records[at]) for at, row in kept):
        separator = typed_lines.separator_of(unmarked(written))
        middle = (typed_lines.split("".join(record), separator) for record in middle)
    head = ((labels[at], row.cells) for at, row in kept if at < _HEAD)
    tail = ((labels[at], row.cells) for at, row in kept if at >= _HEAD)
    return block, chain(head, zip(table.labels[_HEAD:-_TAIL], middle, strict=True), tail)


def _open_with(lines: Sequence[str], rows: Sequence[Row]) -> bool:
    return all(line.startswith(row.first) for line, row in zip(lines, rows, strict=True))


def _pairs(
    rows: Rows, words: int, scores: int | None, names: Sequence[str], left_out: list[LeftOut]
) -> Iterator[Pair]:
    score_in = cache(lambda cell: number(cell) if cell.strip() else USUAL_SCORE)
    for label, cells in rows:
        word = cells[words] if words < len(cells) else ""
        if "(" in word or len(cells) > 1 + (scores is not None):
            word = _as_phrase(word, [cell for at, cell in enumerate(cells) if at not in (words, scores)])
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


def _as_phrase(text: str, beside: Sequence[str]) -> str:
    """A word without its gloss, and parted as an enumeration after it, or in a cell `beside` it, says."""
    word, *after = _BRACKET.split(text, maxsplit=1)
    for cell in (*after, *beside) if word.isalpha() else ():
        if enumeration := breaks(cell.partition(")")[0], len(word)):
            return with_breaks(word, enumeration)
    return word


def _fault(word: str, cells: Sequence[str]) -> Reason | None:
    if not word[:1].isalnum():
        if decoration.is_comment(Row(0, [cell.strip() for cell in cells])):
            return "comment"
        if not any(map(str.isalnum, word)):
            return "no_word"
    if word.endswith(":") and not any(cells[1:]):
        return "title"
    if len(word) > MAX_SIDE and sum(map(str.isalnum, word)) > MAX_SIDE:
        return "too_long"
    return "damaged" if "\ufffd" in word else None


def _spread(rows: Rows, words: Sequence[int], scores: int | None, left_out: list[LeftOut]) -> Rows:
    """A row for each word, where a row has several."""
    for label, cells in rows:
        row = Row(label, [cell.strip() for cell in cells])
        found = [row.cells[column] for column in words if row.cell(column)]
        if (is_comment := decoration.is_comment(row)) or (row.filled and not found):
            left_out.append(row.left_out("comment" if is_comment else "no_word"))
        else:
            yield from ((label, [word, "" if scores is None else row.cell(scores)]) for word in found)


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
