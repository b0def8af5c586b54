"""The names on a roster, in one column or as given names and surnames."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.tables import headers
from xwidget.tables.columns import Columns
from xwidget.tables.files.delimited import commonest_separator
from xwidget.tables.reading import blocks_of, is_file, main_block, read_contents
from xwidget.tables.table import Block, Kind, LeftOut, Row

MAX_ROWS = 100_000

_BEFORE_ADDRESS = re.compile(r"(?<=[\w.])[\s,;:<(–-]*[\s,;<(](?=[\w.+-]++@)")
_ANY_NAME = f"{headers.NAME} {headers.GIVEN_NAME} {headers.SURNAME}"


@dataclass(frozen=True)
class Names:
    names: Sequence[str]
    left_out: Sequence[LeftOut] = ()


def read_names(source: Any, lang: str = "en") -> Names:
    """The students in a file, a DataFrame or a list. Columns that are in doubt are refused."""
    kind = Kind(1, MAX_ROWS, commonest_separator, _part, _names_columns, _is_header)
    contents = read_contents(source, kind, lang)
    left_out = list(contents.left_out)
    block = main_block(
        [each for table in contents.tables for each in blocks_of(table, kind, left_out)], left_out
    )
    names: list[str] = []
    names_in = _reader(block)
    for row in block.rows:
        found = [name for name in names_in(row) if name]
        if not found or "\ufffd" in "".join(found):
            left_out.append(row.left_out("damaged" if found else "no_word"))
        else:
            names += found
    if not names and (left_out or is_file(source)):
        raise PuzzleError("The roster has no names.")
    return Names(names, left_out)


def _reader(block: Block) -> Callable[[Row], Sequence[str]]:
    """What gives the names in a row."""
    columns = Columns(block)
    whole, given, surname = (
        _column_named(block.names, names) for names in (headers.NAME, headers.GIVEN_NAME, headers.SURNAME)
    )
    if surname is not None and (first := whole if given is None else given) is not None:
        return lambda row: [f"{row.cell(first)} {row.cell(surname)}".strip()]
    named = next((column for column in (whole, given, surname) if column is not None), None)
    worded = [c for c in columns.filled if columns.share(c, _is_name) > 0.5] or columns.filled
    worded = [column for column in worded if not columns.repeats(column)] or worded
    if block.joiner.endswith(" ") and len(block.names) < 2:
        if len(worded) == 2 and (len(block.rows) > 1 or " " not in block.rows[0].first):  # "Curie, Marie"
            return lambda row: [block.joiner.join(filter(None, map(row.cell, worded)))]
        if len(block.rows) == 1:
            return lambda row: [*map(row.cell, worded)]
    if named is None and len(worded) > 1:
        examples = ", ".join(repr(row.cell(worded[0])) for row in block.rows[:2])
        raise columns.doubt(
            "The roster has several columns, and it is not clear which holds the names.",
            f'Head it "Name", or two "First name" and "Last name". Or pass the names: roster=[{examples}, …]',
        )
    column = next(iter(worded), 0) if named is None else named
    return lambda row: [row.cell(column)]


def _part(lines: Sequence[Row], separator: str) -> Block:
    """A cell such as "Curie, Marie" is one name, so cells are parted only to shed an address."""
    return Block([line._replace(cells=_BEFORE_ADDRESS.split(line.first, 1)) for line in lines])


def _is_name(cell: str) -> bool:
    return sum(map(str.isalpha, cell)) > 1 and "@" not in cell and not any(map(str.isdigit, cell))


def _column_named(cells: Sequence[str], names: str) -> int | None:
    """A header has no number, as "Student 1" has."""
    return headers.column_named([cell * _is_name(cell) for cell in cells], names)


def _names_columns(cells: Sequence[str]) -> bool:
    return _column_named(cells, _ANY_NAME) is not None and not any("@" in cell for cell in cells)


def _is_header(cells: Sequence[str]) -> bool:
    return _names_columns(cells) or _column_named(cells, "email id no nr") is not None
