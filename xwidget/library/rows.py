"""From a row of `history()`, `archive()` or `clues()` to its puzzle, without importing pandas."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from xwidget.library.library import Library
from xwidget.puzzle import Puzzle
from xwidget.store import puzzles, solves


def fields_of(row: Any) -> dict[str, Any]:
    """A row may be a Series, a tuple from `itertuples`, a dict, or a table of one row."""
    if hasattr(row, "columns"):
        if len(row) != 1:
            raise ValueError(f"This table has {len(row)} rows. Pick one, as in table.iloc[0].")
        row = row.iloc[0]
    if hasattr(row, "_asdict"):
        row = row._asdict()
    fields = dict(row) if isinstance(row, Mapping) or hasattr(row, "iloc") else {}
    if not ({"puzzle", "solve_id"} & fields.keys() or {"source", "date"} <= fields.keys()):
        raise ValueError(
            f"A Puzzle is wanted, or a row of history() or archive(); not this {type(row).__name__}. "
            "Crossword.load opens a file or a link, and Crossword.today a source."
        )
    return fields


def puzzle_of(library: Library, fields: Mapping[str, Any]) -> Puzzle:
    """From the store if it is there, and else from its site, which may raise."""
    attempt = solves.find(library.store, str(fields.get("solve_id")))
    key = attempt.puzzle if attempt else str(fields.get("puzzle"))
    stored = puzzles.find(library.store, key)
    if stored:
        return stored
    if not {"source", "date"} <= fields.keys():
        raise ValueError("This row's puzzle is not in the store, and the row has no source and date.")
    return library.fetch(fields["source"], fields["date"])
