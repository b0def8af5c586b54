"""Word lists in CSV, TSV and xlsx files, as spreadsheets in any country save them."""

from __future__ import annotations

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice

from xwidget.errors import PuzzleError
from xwidget.formats.exercise.codepages import decode_list
from xwidget.formats.limits import check_bytes, check_count
from xwidget.plan.columns import Entry, Row, could_be_answer, entries
from xwidget.plan.values import MAX_WORDS, plain

MAX_BYTES = 4 * 2**20
MAX_ROWS = 100_000  # empty ones too
MAX_COLUMNS = 100

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*+\n', re.I)
_FENCE = re.compile(r"^```\w*+$", re.M)  # around a list copied from a chat or a wiki


def read(data: bytes, lang: str = "en") -> list[Entry]:
    """Each entry has the number of its row in a spreadsheet. `lang` tells the likely code page."""
    if data.startswith(b"PK\x03\x04"):
        return entries(_first_sheet(data))
    text = _FENCE.sub("", decode_list(data, lang))
    if "\0" in text or data.startswith(b"%PDF"):
        raise PuzzleError("This is not a CSV, TSV or .xlsx file. Save the word list as one of those.")
    if declared := _DECLARED.match(text):
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text, candidate))
    return entries(_rows(_records(text, separator)), separator=separator.strip())


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How well a separator parts the first rows into an answer and something else.

    Of two that do as well, the one with spaces after it is the clues' own punctuation.
    """
    lines = text[: 2**16].split("\n")[:200]
    rows = [[cell.strip() for cell in line.split(separator)] for line in lines]
    parted = [[cell.strip('"') for cell in cells] for cells in rows if sum(map(bool, cells)) > 1]
    fit = sum(1 + any(could_be_answer(cell) and " " not in cell for cell in cells) for cells in parted)
    return fit, -sum(line.count(f"{separator} ") for line in lines)


def _records(text: str, separator: str) -> list[list[str]]:
    """Quotes are taken as a spreadsheet writes them or, failing that, line by line as a person types them."""
    lines = text.split("\n")
    check_count(len(lines), MAX_ROWS, "rows")
    try:
        return list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return [_typed(line, separator) for line in lines]


def _typed(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line.rstrip()], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return line.split(separator)


def _rows(records: Iterable[Iterable[object]]) -> list[Row]:
    rows: list[Row] = []
    for number, record in enumerate(records, 1):
        check_count(number, MAX_ROWS, "rows")
        if any(cells := [plain(cell).replace("\xa0", " ") for cell in islice(record, MAX_COLUMNS)]):
            rows.append(Row(number, cells))
            check_count(len(rows), 2 * MAX_WORDS, "rows of text")
    return rows


def _first_sheet(data: bytes) -> list[Row]:
    """The first sheet that has two columns: one before it may be a cover."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_bytes(sum(member.file_size for member in archive.infolist()), what="Unzipped, the file")
        with warnings.catch_warnings(action="ignore"):  # openpyxl remarks on styles, which play no part
            return next((rows for rows in _sheets(data) if any(row.filled > 1 for row in rows)), [])
    except PuzzleError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged workbook
        raise PuzzleError(
            "The file is damaged, or is no .xlsx workbook. Save the list as .xlsx or CSV."
        ) from None


def _sheets(data: bytes) -> Iterator[list[Row]]:
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[:20]:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # programs misstate a sheet's size
            records = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
            yield _rows(
                record if record.count(None) < len(record) else () for record in islice(records, MAX_ROWS)
            )
