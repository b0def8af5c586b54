"""The table in a DataFrame, a dict, a list or what JSON makes of those."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice, zip_longest
from typing import Any

from xwidget.errors import BadValue
from xwidget.tables.cells import plain
from xwidget.tables.table import MAX_COLUMNS, Table

_UNNAMED = re.compile(r"Unnamed: [0-9]+")  # as pandas calls a column with an empty header


def table_of(source: Any, max_rows: int) -> Table:
    """The rows of a DataFrame, a Series or dict of word to clue, dicts, pairs or lines.

    JSON files often keep such dicts in a list under some name, or each under its word.
    """
    if hasattr(source, "columns"):
        return _of_frame(source)
    if hasattr(source, "to_frame") and hasattr(source, "items") and source.index.dtype.kind in "iu":
        return _of_frame(source.to_frame())
    if hasattr(source, "items"):
        items = list(source.items())
        if lists := [value for _, value in items if _is_column(value) and _are_dicts(value)]:
            return table_of([record for records in lists for record in records], max_rows)
        if _are_dicts([value for _, value in items]):
            return table_of([{"answer": answer, **fields} for answer, fields in items], max_rows)
        if items and all(_is_column(column) for _, column in items):
            return _of_columns([name for name, _ in items], zip_longest(*(column for _, column in items)))
    elif isinstance(source, Iterable):
        items = list(islice(source, max_rows + 1))
    else:
        raise BadValue(f"A list is a DataFrame, a dict, pairs or a file, not {type(source).__name__}.")
    if _are_dicts(items):
        names = list(dict.fromkeys(name for item in items for name in item))
        return _of_columns(names, ([item.get(name) for name in names] for item in items))
    records = [[*map(plain, islice(item, MAX_COLUMNS) if _is_row(item) else [item])] for item in items]
    return Table(records, range(1, len(records) + 1), paired=max(map(len, records), default=0) == 2)


def _of_frame(frame: Any) -> Table:
    if any(frame.index.names) or (frame.shape[1] == 1 and frame.index.dtype.kind not in "iu"):
        frame = frame.reset_index(
            names=frame.index.names if any(frame.index.names) else "", allow_duplicates=True
        )
    names = [name if isinstance(name, str) and not _UNNAMED.fullmatch(name) else "" for name in frame.columns]
    columns = (map(plain, column.tolist()) for _, column in frame.items())
    records = list(zip(*columns, strict=True)) or [()] * len(frame)
    return Table([names, *records], ["", *frame.index], headed=any(names))


def _of_columns(names: Sequence[object], rows: Iterable[Sequence[object]]) -> Table:
    records = [[*map(plain, cells)] for cells in (names, *rows)]
    return Table(records, range(len(records)), headed=True)


def _is_row(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _is_column(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)


def _are_dicts(items: Collection[object]) -> bool:
    return len(items) > 0 and all(isinstance(item, Mapping) for item in items)
