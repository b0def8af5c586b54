"""The table of a word list that is given as Python objects."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice, zip_longest
from typing import Any

from xwidget.errors import BadValue
from xwidget.tables.cells import plain
from xwidget.tables.table import MAX_COLUMNS, MAX_ROWS, Row, Table


def table_of(table: Any) -> Table:
    """The rows of a DataFrame, a Series or dict of answer to clue, dicts, or (answer, clue) pairs.

    JSON files often keep such dicts in a list under some name, or each under its answer.
    """
    if hasattr(table, "columns"):
        return _of_frame(table)
    if hasattr(table, "items"):
        items = list(table.items())
        if lists := [value for _, value in items if _is_column(value) and _are_dicts(value)]:
            return table_of([record for records in lists for record in records])
        if _are_dicts([value for _, value in items]):
            return table_of([{"answer": answer, **fields} for answer, fields in items])
        if items and all(_is_column(column) for _, column in items):
            return _of_columns([name for name, _ in items], zip_longest(*(column for _, column in items)))
    elif isinstance(table, Iterable):
        items = list(islice(table, MAX_ROWS + 1))
    else:
        raise BadValue(f"A word list is a DataFrame, a dict, pairs or a file, not {type(table).__name__}.")
    if _are_dicts(items):
        names = list(dict.fromkeys(name for item in items for name in item))
        return _of_columns(names, ([item.get(name) for name in names] for item in items))
    return _of_pairs(items)


def _of_frame(frame: Any) -> Table:
    if frame.shape[1] == 1 or any(frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    values = frame.itertuples(index=False, name=None)
    rows = [Row(label, [*map(plain, cells)]) for label, cells in zip(frame.index, values, strict=True)]
    names = [name if isinstance(name, str) else "" for name in frame.columns]
    return Table([Row("", names), *rows], headed=any(names))


def _of_columns(names: Sequence[object], rows: Iterable[Sequence[object]]) -> Table:
    return Table([Row(n, [*map(plain, cells)]) for n, cells in enumerate([names, *rows])], headed=True)


def _is_column(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)


def _are_dicts(items: Collection[object]) -> bool:
    return len(items) > 0 and all(isinstance(item, Mapping) for item in items)


def _of_pairs(items: Sequence[Any]) -> Table:
    rows = []
    for number, item in enumerate(items, 1):
        if isinstance(item, str | bytes) or not isinstance(item, Iterable):
            raise BadValue(f"Item {number} of the word list is not a pair of an answer and its clue.")
        rows.append(Row(number, [*map(plain, islice(item, MAX_COLUMNS))]))
    return Table(rows, paired=all(len(row.cells) <= 2 for row in rows))
