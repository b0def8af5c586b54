"""Telling that an .xd is cut off. Nothing marks its end, so its last section is held against the grid."""

from __future__ import annotations

from xwidget.errors import PuzzleError
from xwidget.puzzle import Grid, find_fields


def check_clues(cells: Grid, answers: dict[str, str], has_design: bool) -> None:
    """`answers` has each clue's, or "". A word left out in mid-list is unclued; those at the end are lost."""
    ids, fields = list(answers), find_fields(cells)
    down_first = sorted(fields, key=lambda field: field.direction == "across")
    for order in (fields, down_first, sorted(fields)):
        if len(ids) < len(order) and ids == [field.id for field in order[: len(ids)]]:
            raise PuzzleError(
                f"The .xd file is cut off: its clues stop at {ids[-1]}, before {order[len(ids)].id}. "
                'If the other words are meant to have none, end the file with a line "## Notes".'
            )
    lengths = {field.id: len(field.squares) for field in fields}
    misfits = [id for id, answer in answers.items() if id not in lengths or 0 < len(answer) < lengths[id]]
    if not has_design and len(misfits) > len(ids) / 5:
        raise PuzzleError(
            "The .xd file's clues do not fit its grid: it may be cut off before the Design that has its bars."
        )


def check_drawing(cells: Grid, section: str, lines: list[str]) -> None:
    """Design and Start each draw the whole grid, unless they are left empty."""
    style, _, drawing = "\n".join(lines).rpartition("</style>")
    rows = [row for row in drawing.split("\n") if row]
    if (rows or "{" in style) and (len(rows) < len(cells) or len(rows[len(cells) - 1]) < len(cells[0])):
        raise PuzzleError(
            f"The .xd file is cut off in its {section.title()}, which is smaller than the grid."
        )
