"""Telling that an .xd is cut off. Nothing marks its end, so its last section is compared with the grid."""

from __future__ import annotations

from xwidget.errors import PuzzleError
from xwidget.notes import Notes
from xwidget.puzzle import Grid, find_fields


def check_clues(cells: Grid, ids: list[str]) -> None:
    """Refuse a file that lacks its last clues. A word left out in mid-list is only unclued."""
    fields = find_fields(cells)
    down_first = sorted(fields, key=lambda field: field.direction == "across")
    for order in (fields, down_first, sorted(fields)):
        if len(ids) < len(order) and ids == [field.id for field in order[: len(ids)]]:
            raise PuzzleError(
                f"The .xd file is cut off: its clues stop at {ids[-1]}, before {order[len(ids)].id}. "
                'If the other words are meant to have none, end the file with a line "## Notes".'
            )


def check_needs_no_bars(cells: Grid, answers: dict[str, str], notes: Notes) -> None:
    """Check that a grid's bars were not cut off.

    Without its bars a grid has other numbers, and words longer than the answers that its clues give.
    """
    lengths = {field.id: len(field.squares) for field in find_fields(cells)}
    short = [id for id, answer in answers.items() if 0 < len(answer) < lengths.get(id, 0)]
    cause = "it may be cut off before the Design that has its bars"
    if len(short) + len(answers.keys() - lengths) > len(answers) / 5:
        raise PuzzleError(f"The .xd file's clues do not fit its grid: {cause}.")
    if short:
        notes.append(f"The .xd file's answer to {short[0]} is shorter than its place in the grid: {cause}.")


def check_drawing(cells: Grid, section: str, lines: list[str]) -> None:
    """Check that Design and Start each draw the whole grid, unless they are left empty."""
    style, _, drawing = "\n".join(lines).rpartition("</style>")
    rows = [row for row in drawing.split("\n") if row]
    if (rows or "{" in style) and (len(rows) < len(cells) or len(rows[len(cells) - 1]) < len(cells[0])):
        raise PuzzleError(
            f"The .xd file is cut off in its {section.title()}, which is smaller than the grid."
        )
