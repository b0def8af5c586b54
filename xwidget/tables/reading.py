"""From a file or a Python object to blocks of rows with no decoration."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from xwidget.formats.files import read_bytes
from xwidget.formats.limits import check_count
from xwidget.tables import decoration, files, headers
from xwidget.tables.cells import number
from xwidget.tables.files.delimited import sample_of
from xwidget.tables.markers import without_markers
from xwidget.tables.objects import table_of
from xwidget.tables.side_by_side import stacked
from xwidget.tables.table import MAX_COLUMNS, Block, Contents, Kind, LeftOut, Row, Table


def is_file(source: object) -> bool:
    is_stream = hasattr(type(source), "read")
    return is_stream or isinstance(source, str | os.PathLike | bytes | bytearray | memoryview)


def read_contents(source: Any, kind: Kind, lang: str | None = None, sep: str | None = None) -> Contents:
    """`lang` tells a file's likely code page, and `sep` what parts the cells of a line."""
    if sep is not None and not (isinstance(sep, str) and sep and (sep == "\n" or "\n" not in sep)):
        raise ValueError(f'sep is the text between a word and its clue, such as ";" or " --- ", not {sep!r}.')
    if is_file(source):
        contents = files.read(read_bytes(source, files.MAX_BYTES), kind, lang, sep)
    else:
        contents = Contents([table_of(source, kind.max_rows)])
    contents = replace(contents, tables=[_unrolled(table, kind) for table in contents.tables])
    check_count(sum(len(table.records) for table in contents.tables), kind.max_rows, "rows")
    return contents


def blocks_of(
    table: Table, kind: Kind, left_out: list[LeftOut], given: Sequence[object] = (), sep: str | None = None
) -> list[Block]:
    """The words of a table, under each header that it has. Every other row is added to `left_out`.

    `given` are the columns that the caller asked for: a name finds the header, and a position keeps the
    columns where they are.
    """
    rows: Sequence[Row] = list(table.rows())
    own = rows[:1] if table.headed else []
    rows = [*own, *decoration.without_comments(rows[len(own) :], left_out)]
    if not table.paired and not any(type(column) is int for column in given):
        rows = stacked(rows, kind)
    own = rows[: len(own)]
    titles: list[LeftOut] = []
    rows = decoration.without_titles(without_markers(rows[len(own) :]), titles)
    if rows and rows[-1].filled > 1:  # under a column of lines, it would keep them from being parted
        rows = decoration.without_total(rows, left_out)
    block = _parted(Block(rows, own[0] if own else None, table.paired, table.joiner), kind, sep, titles)
    block = replace(block, rows=decoration.without_total(block.rows, left_out))
    block = _under_header(block, kind, [name for name in given if isinstance(name, str)], titles)
    # A row or two above a header are surely no words.
    is_sure = block.header and len(titles) < 3
    left_out += (
        each._replace(reason="heading") if is_sure and each.reason == "title" else each for each in titles
    )
    return list(_sections(block, kind, left_out))


def main_block(blocks: Sequence[Block], left_out: list[LeftOut]) -> Block:
    """The first block that is about as long as any, with those that have its header. Others are left out."""
    longest = max((len(block.rows) for block in blocks), default=0)
    main = next((block for block in blocks if 2 * len(block.rows) > longest), Block([]))
    rows: list[Row] = []
    for block in blocks:
        if block is main or (main.header and _roles(block.names) == _roles(main.names)):
            rows += block.rows
        else:
            left_out += (row.left_out("other_table") for row in block.rows)
    return replace(main, rows=rows)


def _unrolled(table: Table, kind: Kind) -> Table:
    """Words or names that run on along a line, further than any table's columns, get a row each."""
    widest = max(table.records, key=len, default=())
    if kind.least_cells > 1 or table.headed or sum(map(bool, widest)) <= MAX_COLUMNS:
        return table
    if any(kind.is_header(record[:3]) for record in table.records[:3]):
        return table
    cells = zip(table.labels, table.records, strict=True)
    return Table.of([Row(label, [cell]) for label, record in cells for cell in record])


def _roles(names: Sequence[str]) -> list[str]:
    return [headers.role(name) for name in names if name]


def _parted(block: Block, kind: Kind, sep: str | None, left_out: list[LeftOut]) -> Block:
    """Lines of text have one cell each, and so have those that were pasted into a sheet's column."""
    lines = [row._replace(cells=[_sole_cell(row)]) for row in block.rows]
    if block.paired or not lines or not all(line.first for line in lines):
        return block
    separator = sep or kind.separator(sample_of(lines))
    parted = kind.part(lines, separator)
    if len(parted.rows) == len(lines) and not any(row.filled > 1 for row in parted.rows):
        return block
    # pandas may have taken the name of the one column from a word.
    if block.header and not parted.header:
        named = block.header._replace(cells=[block.header.cells[-1]])
        again = kind.part([named, *lines], separator)
        if again.rows[0].filled > 1:
            parted = again
        else:
            left_out.append(block.header.left_out("header"))
    return replace(parted, rows=without_markers(parted.rows))


def _sole_cell(row: Row) -> str:
    """The text of a row that has one cell, after any number of its own."""
    *before, last = [cell for cell in row.cells if cell] or [""]
    return last if not before or (len(before) == 1 and before[0].isdecimal() and " " in last) else ""


def _under_header(block: Block, kind: Kind, wanted: Sequence[str], left_out: list[LeftOut]) -> Block:
    """Find the header, and take off what stands above it."""
    rows = [block.header, *block.rows] if block.header else block.rows
    is_known = block.header and not wanted and kind.is_header(block.names)
    at = 0 if is_known else decoration.find_header(rows[:1] if block.paired else rows, kind, wanted)
    if at is not None:
        left_out += (row.left_out("title") for row in rows[:at])
        return replace(block, header=rows[at], rows=rows[at + 1 :])
    if block.header and (block.header.filled > 1 or block.names[-1]):
        if not kind.is_header(block.names) and _is_like_a_word(block.header):
            left_out.append(block.header.left_out("likely_header"))
        return block
    rows = decoration.without_top(rows, kind, left_out)
    return _under_first_row(replace(block, header=None, rows=rows), kind, left_out) if rows else Block([])


def _under_first_row(block: Block, kind: Kind, left_out: list[LeftOut]) -> Block:
    """Take a first row for the header if it reads like one, and report it unless its names are known."""
    first, below = block.rows[0], block.rows[1:]
    if decoration.is_repeated_below(first, below):
        return block
    if block.paired:
        is_header = is_sure = headers.names_languages(first.cells)
    else:
        is_named = kind.is_header(first.cells)
        is_header = is_named or decoration.is_likely_header(first, below)
        is_known = any(headers.is_known(cell) and not headers.heads_clues(cell) for cell in first.cells)
        is_sure = not headers.may_be_words(first.cells) if is_named else is_known
    if not is_header:
        return block
    if not is_sure or first.filled == 1 or (first.filled == 2 and not headers.are_known(first.cells)):
        left_out.append(first.left_out("header" if is_sure else "likely_header"))
    return replace(block, header=first, rows=below)


def _is_like_a_word(header: Row) -> bool:
    """Whether names may be a row of the list: pandas takes the first for them, whatever it holds."""
    is_wordy = any(len(name.split()) > (1 if header.filled == 1 else 2) for name in header.cells)
    return is_wordy or any(number(name) is not None for name in header.cells)


def _sections(block: Block, kind: Kind, left_out: list[LeftOut]) -> Iterator[Block]:
    """A header that comes again is passed over. One that names the columns otherwise begins a new block."""
    header, rows = block.header, []
    for row in block.rows:
        if block.paired or not (headers.is_known(row.first) or row.first in block.names):
            rows.append(row)
        elif header and _roles(row.cells) == _roles(header.cells):
            left_out.append(row.left_out("header"))
        elif not kind.names_columns(row.cells):
            rows.append(row)
        elif row.is_spaced:
            yield replace(block, header=header, rows=rows)
            header, rows = row, []
        else:
            left_out.append(row.left_out("likely_header"))
    yield replace(block, header=header, rows=rows)
