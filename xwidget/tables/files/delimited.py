"""Text with a line for each row: CSV and its kin, or lines that are left whole to be parted later."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from xwidget.tables import decoration
from xwidget.tables.cells import number
from xwidget.tables.markers import unmarked
from xwidget.tables.table import Kind, Row, Table

OF_SPREADSHEETS = ("\t", ";", ",", "|")

_SAMPLE, _LONGEST = 200, 2000  # lines that a separator is judged by, and characters of each
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*+\n', re.I)
# Quizlet can put a semicolon between rows. It ends one where the next term and its separator follow.
_ROW_ENDS = [
    (inner, re.compile(rf"{end}(?=[^{end}]*?{inner}|\s*+\Z)"))
    for end in ";,"
    for inner in ("\t", " - ", ",", ":", "=")
    if inner != end and end + inner != ",\t"
]


def read(text: str, kind: Kind, sep: str | None = None) -> Table:
    if declared := _DECLARED.match(text):
        sep, text = sep or declared[1], "\n" + text[declared.end() :]
    text = _a_line_each(text)
    head = Table([[line] for line in text[: 2**18].split("\n")], range(text.count("\n", 0, 2**18) + 1))
    lines = sample_of(row for row in head.rows() if not decoration.is_comment(row))
    separator = sep or kind.separator(unmarked(lines))
    if separator not in OF_SPREADSHEETS:
        found: Sequence[Sequence[str]] = list(zip(text.split("\n"), strict=True))
        return Table(found, range(1, len(found) + 1))
    found = records(text, separator, _has_prose(lines, separator, kind))
    is_spaced = sum(f"{separator} " in line for line in lines) > sum(separator in line for line in lines) / 2
    typed = "" if separator == "\t" else joiner(separator) if is_spaced else separator
    return Table(found, range(1, len(found) + 1), joiner=typed)


def records(text: str, separator: str, has_prose: bool = False) -> Sequence[Sequence[str]]:
    """Quotes are taken as a spreadsheet writes them or, failing that, line by line as a person types them.

    With `has_prose`, a separator that a space follows is a clue's own punctuation.
    """
    if len(separator) > 1:
        return [line.split(separator) for line in text.split("\n")]
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=not has_prose, strict=True
        )
        found: list[Sequence[str]] = list(map(tuple, reader))  # the collector of garbage passes over tuples
    except csv.Error:
        found = [cells_of(line, separator) for line in text.split("\n")]
    return [_rejoined(record, separator) for record in found] if has_prose else found


def cells_of(line: str, separator: str) -> list[str]:
    if '"' not in line or separator not in OF_SPREADSHEETS:
        return line.split(separator)
    try:
        return next(csv.reader([line.rstrip()], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return line.split(separator)


def joiner(separator: str) -> str:
    """A separator as it is written within a sentence."""
    mark = separator.strip()
    return f"{mark} " if mark in ",;:" else f" {mark} "


def commonest_separator(lines: Sequence[str]) -> str:
    """The spreadsheet's separator that most lines have."""
    return max(OF_SPREADSHEETS, key=lambda separator: sum(separator in line for line in lines))


def sample_of(rows: Iterable[Row]) -> list[str]:
    """The first lines, with an empty one wherever the text has any."""
    lines: list[str] = []
    for row in rows:
        lines += [""] * (row.is_spaced and bool(lines)) + [row.first[:_LONGEST]]
        if len(lines) >= _SAMPLE:
            break
    return lines


def _a_line_each(text: str) -> str:
    if "\n" in text[: 2**18].strip():
        return text
    for inner, row_end in _ROW_ENDS:
        rows = [row for row in row_end.split(text[: 2**18]) if row.strip()]
        if len(rows) > (1 if inner == "\t" else 2) and all(inner in row for row in rows):
            return row_end.sub("\n", text)
    return text


def _has_prose(lines: Sequence[str], separator: str, kind: Kind) -> bool:
    """Whether a list with no header is typed as "cat,It purrs, softly"."""
    if separator not in ",;" or kind.least_cells < 2 or any(f'{separator} "' in line for line in lines):
        return False
    rests = [line.partition(separator)[2] for line in lines if separator in line]
    is_tight = sum(rest.startswith(" ") for rest in rests) < len(rests) / 5
    return is_tight and not any(kind.is_header(cells_of(line, separator)) for line in lines[:1])


def _rejoined(record: Sequence[str], separator: str) -> list[str]:
    cells = list(record[:2])
    for cell in record[2:]:
        if cell.startswith(" ") and cell.strip() and number(cells[-1]) is None:
            cells[-1] += separator + cell
        else:
            cells.append(cell)
    return cells
