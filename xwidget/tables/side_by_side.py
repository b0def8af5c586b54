"""A list that runs on in further blocks of columns, to fit a page."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from xwidget.tables import headers
from xwidget.tables.files.markdown import DASH
from xwidget.tables.table import Kind, Row
from xwidget.tables.terms import looks_like_answer

_SAMPLE = 300


def stacked(rows: Sequence[Row], kind: Kind) -> Sequence[Row]:
    """The rows with each further block of columns moved below the first, under which its header repeats."""
    sample = rows[:_SAMPLE]
    header = next(
        (row for row in sample[:10] if kind.is_header(row.cells) or kind.names_columns(row.cells)), None
    )
    names = header.cells if header else ()
    if not (starts := _by_names(names)):
        starts = _by_dashes(sample, kind) or _by_gaps(sample, kind)
        starts = starts if starts[1:] and not any(names[starts[1] :]) else []
    if not starts:
        return rows
    margin = [""] * starts[0]
    spans = zip(starts, [*starts[1:], None], strict=True)
    moved = (row._replace(cells=[*margin, *row.cells[start:end]]) for start, end in spans for row in rows)
    outside = (row._replace(cells=row.cells[: starts[0]]) for row in rows)
    return [row for row in (*outside, *moved) if row.filled]


def _by_names(names: Sequence[str]) -> list[int]:
    """Where a header begins again, in the same words or in others that mean the same."""
    columns = [column for column, name in enumerate(names) if name]
    roles = [headers.role(names[column]) for column in columns]
    for width in range(1, len(roles) // 2 + 1):
        if roles == roles[:width] * (len(roles) // width) and (
            width > 1 or roles[0] not in headers.SIDES_OF_A_PAIR
        ):
            return columns[::width]
    return []


def _by_dashes(rows: Sequence[Row], kind: Kind) -> list[int]:
    """The columns, if each holds whole lines such as "cat - kedi"."""
    cells = [(at, cell) for row in rows if row.filled > 1 for at, cell in enumerate(row.cells) if cell]
    lines = sum(len(parts := DASH.split(cell)) == 2 and looks_like_answer(parts[0]) for _, cell in cells)
    return sorted({at for at, _ in cells}) if kind.least_cells > 1 and lines > 0.9 * len(cells) else []


def _by_gaps(rows: Sequence[Row], kind: Kind) -> list[int]:
    """Where empty columns part blocks of one width, each of which holds words."""
    rows = [row for row in rows if row.filled > 1]
    width = max((len(row.cells) for row in rows), default=0)
    columns = [[row.cells[column] for row in rows if row.cell(column)] for column in range(width)]
    runs = [list(run) for is_filled, run in groupby(range(width), lambda c: bool(columns[c])) if is_filled]

    def holds_words(column: int) -> bool:
        cells = columns[column]
        return sum(looks_like_answer(cell) and not cell.isdecimal() for cell in cells) > len(cells) / 2

    places = {
        (len(run), next((at for at, column in enumerate(run) if holds_words(column)), None)) for run in runs
    }
    if len(places) == 1 and (place := places.pop())[0] >= kind.least_cells and place[1] is not None:
        return [run[0] for run in runs]
    return []
