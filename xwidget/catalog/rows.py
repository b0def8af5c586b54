"""From a row of `history()`, `archive()` or `clues()` to its puzzle, without importing pandas."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from xwidget.catalog.catalog import Catalog
from xwidget.catalog.days import read_day
from xwidget.catalog.folder_cache import FolderCache
from xwidget.puzzle import Puzzle
from xwidget.sources import Source
from xwidget.sources.folder import Folder
from xwidget.store import puzzles, solves

if TYPE_CHECKING:
    import pandas as pd

Row: TypeAlias = "pd.Series[Any] | pd.DataFrame | Mapping[str, Any] | tuple[Any, ...]"


def fields_of(row: Any) -> dict[str, Any]:
    """The fields of a row: a Series, a tuple from `itertuples`, a dict, or a table of one row."""
    if hasattr(row, "columns"):
        if len(row) != 1:
            raise ValueError(f"This table has {len(row)} rows. Pick one, as in table.iloc[0].")
        row = row.iloc[0]
    if hasattr(row, "_asdict"):
        row = row._asdict()
    fields = dict(row) if isinstance(row, Mapping) or hasattr(row, "iloc") else {}
    if isinstance(label := getattr(row, "name", None), dt.date):
        fields.setdefault("date", label)  # A row of a table that is indexed by date.
    if fields and not ({"puzzle", "solve_id"} & fields.keys() or {"source", "date"} <= fields.keys()):
        raise ValueError("A row opens by its puzzle, its solve_id, or its source and date; this has none.")
    if not fields:
        raise ValueError(
            "Crossword() takes a Puzzle, or a row of history() or archive(). "
            f"For {row!r:.60}, try Crossword.load or .today."
        )
    return fields


def open_row(catalog: Catalog, fields: Mapping[str, Any], ask_again: bool = False) -> Puzzle:
    """A row's puzzle, from the store or else from its source."""
    if stored := stored_puzzle(catalog, fields):
        return stored
    cache = catalog.cache(source_of_row(catalog, fields).name, ask_again)
    if isinstance(cache, FolderCache) and "puzzle" in fields:
        return cache.by_key(fields["puzzle"], str(fields.get("date"))[:10])
    return cache.on(read_day(fields["date"]))


def stored_puzzle(catalog: Catalog, fields: Mapping[str, Any]) -> Puzzle | None:
    """The row's puzzle, or None if it has to be fetched. A folder's is read again: it may have moved."""
    if attempt := solves.find(catalog.store, str(fields.get("solve_id"))):
        return puzzles.find(catalog.store, attempt.puzzle)
    return None if _folder_of(catalog, fields) else puzzles.find(catalog.store, str(fields.get("puzzle")))


def source_of_row(catalog: Catalog, fields: Mapping[str, Any]) -> Source | Folder:
    """Where to fetch a row's puzzle. A folder's needs only its key, and a site's its source and date."""
    if folder := _folder_of(catalog, fields):
        return folder
    if not {"source", "date"} <= fields.keys():
        raise ValueError("This row's puzzle is not in the store, and the row has no source and date.")
    return catalog.source(fields["source"])


def _folder_of(catalog: Catalog, fields: Mapping[str, Any]) -> Folder | None:
    source = catalog.find_source(str(fields.get("puzzle")).partition(":")[0])
    return source if isinstance(source, Folder) else None
