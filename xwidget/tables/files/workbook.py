"""Lists in Excel workbooks."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.limits import check_count
from xwidget.formats.zips import Zip, check_members
from xwidget.tables.cells import plain
from xwidget.tables.table import MAX_COLUMNS, Table

_MAX_UNZIPPED = 128 * 2**20
_NUMBER_FORMAT = re.compile(r"(#,##)?0(?:\.(0+))?\\? ?(%)?")


def read(data: bytes, max_rows: int) -> list[Table]:
    """Each sheet that is not hidden. Past the first that holds anything, rows are labelled "Sheet2!7"."""
    with Zip(data) as archive:
        check_members(archive.members, _MAX_UNZIPPED)
    try:
        tables: list[Table] = []
        with warnings.catch_warnings():  # noqa: TID251
            # openpyxl remarks on styles, which play no part.
            warnings.filterwarnings("ignore", module=r"openpyxl\.")
            for title, records, is_headed in _sheets(data, max_rows):
                numbers = range(1, len(records) + 1)
                labels = [f"{title}!{n}" for n in numbers] if tables else numbers
                tables.append(Table(records, labels, is_headed))
                check_count(sum(len(table.records) for table in tables), max_rows, "rows")
        return tables
    except PuzzleError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged workbook
        raise PuzzleError(
            "The file is damaged, or is no .xlsx workbook. Save the list as .xlsx or CSV."
        ) from None


def _sheets(data: bytes, max_rows: int) -> Iterator[tuple[str, list[list[str]], bool]]:
    """Each sheet's name and cells, and whether its first row is in bold, as only a header is."""
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # programs misstate a sheet's size
        records: list[list[str]] = []
        bold: list[bool] = []
        for row in islice(sheet.iter_rows(), max_rows + 1):
            records.append([*map(_shown, row[:MAX_COLUMNS])])
            if len(bold) < 2 and (cells := [cell for cell in row if cell.value is not None]):
                bold.append(len(cells) > 1 and all(cell.font and cell.font.b for cell in cells))
        while records and not any(records[-1]):  # formatting can run far below the last word
            records.pop()
        if records:
            yield sheet.title, records, bold == [True, False]


def _shown(cell: Any) -> str:
    """A number as the sheet shows it: 0.25 may be 25%, and 2.5 may be 2.50."""
    value = cell.value
    if type(value) in (int, float) and (shape := _NUMBER_FORMAT.fullmatch(cell.number_format or "")):
        grouped, decimals, percent = shape.groups("")
        return f"{value:{',' if grouped else ''}.{len(decimals)}{percent or 'f'}}"
    return plain(value).replace("\xa0", " ")
