"""Word lists in Excel workbooks."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.zips import Zip, check_members
from xwidget.tables.cells import plain
from xwidget.tables.files.lines import rows_of
from xwidget.tables.table import MAX_COLUMNS, MAX_ROWS, Row, Table

_MAX_UNZIPPED = 128 * 2**20
_MAX_SHEETS = 20
_NUMBER_FORMAT = re.compile(r"(#,##)?0(?:\.(0+))?\\? ?(%)?")


def read(data: bytes) -> Table:
    """The first sheet that has two columns: one before it may be a cover."""
    with Zip(data) as archive:
        check_members(archive.members, _MAX_UNZIPPED)
    try:
        longest: list[Row] = []
        with warnings.catch_warnings():  # noqa: TID251
            # openpyxl remarks on styles, which play no part.
            warnings.filterwarnings("ignore", module=r"openpyxl\.")
            for rows in _sheets(data):
                if any(row.filled > 1 for row in rows):
                    return Table(rows)
                longest = max(longest, rows, key=len)
        return Table(longest)
    except PuzzleError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged workbook
        raise PuzzleError(
            "The file is damaged, or is no .xlsx workbook. Save the list as .xlsx or CSV."
        ) from None


def _sheets(data: bytes) -> Iterator[list[Row]]:
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[
        :_MAX_SHEETS
    ]:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # programs misstate a sheet's size
            yield rows_of(
                [*map(_shown, row[:MAX_COLUMNS])] for row in islice(sheet.iter_rows(), MAX_ROWS + 1)
            )


def _shown(cell: Any) -> str:
    """A number as the sheet shows it: 0.25 may be 25%, and 2.5 may be 2.50."""
    value = cell.value
    if type(value) in (int, float) and (shape := _NUMBER_FORMAT.fullmatch(cell.number_format or "")):
        grouped, decimals, percent = shape.groups("")
        return f"{value:{',' if grouped else ''}.{len(decimals)}{percent or 'f'}}"
    return plain(value).replace("\xa0", " ")
