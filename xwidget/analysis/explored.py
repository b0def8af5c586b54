"""The table that an explorer shows. `js/screens/explorer/table.ts` has the shapes that describe it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from xwidget.analysis.at_hand import site_puzzles
from xwidget.analysis.history import STATUS
from xwidget.analysis.spreadsheet import SafeFrame
from xwidget.catalog.catalog import Catalog
from xwidget.sources import find_source
from xwidget.store import standings, summaries
from xwidget.store.standings import Standing
from xwidget.store.summaries import PuzzleSummary

MOST_ROWS = 100_000  # The page is sent the whole table.
MOST_CELLS = 3_000_000

Described = dict[str, dict[str, Any]]
"""Puzzles' values, by column and key."""

_NEEDED = ("source", "puzzle")
_UNREADABLE = Standing("unreadable")  # In a DataFrame, such a row has no status.
_STANDING_DTYPES: dict[str, Any] = {"status": STATUS, "progress": "float64", "seconds": "float64"}


class ExploredTable:
    """A copy of a table of puzzles, whose rows are known by their positions.

    A row stands as its puzzle does now. A row of `history()` is one finished solve, and so stays as it is.
    """

    def __init__(self, table: Any, catalog: Catalog) -> None:
        self._table = _as_frame(table)
        self._catalog, self._store = catalog, catalog.store
        # A table that is indexed by date has its dates there.
        named = [name for name in self._table.index.names if name and name not in self._table]
        self._flat = self._table.reset_index(named).reset_index(drop=True).rename(columns=str)
        if missing := [name for name in _NEEDED if name not in self._flat]:
            raise ValueError(
                "A table to browse has the columns source and puzzle, as that of archive() does. "
                f"This one has no {' and no '.join(missing)}."
            )
        if "date" not in self._flat:
            # A site's puzzle is fetched by its day, which most keys hold.
            days = self._flat["puzzle"].astype(str).str.extract(r":(\d{4}-\d\d-\d\d)$", expand=False)
            self._flat["date"] = pd.to_datetime(days, errors="coerce")
        self.keys: list[str] = [key or "" for key in _values(self._flat["puzzle"])]
        self.sources: list[str] = [source or "" for source in _values(self._flat["source"])]
        self.problems = _values(self._flat["problem"]) if "problem" in self._flat else [None] * len(self)
        self._gained: dict[str, dict[int, Any]] = {}
        self._first_described = self._described(set(self.sources) if "grid" in self._flat else ())
        self._recorded = self._recorded_standings()
        self.standings = self._current_standings()

    def __len__(self) -> int:
        return len(self._table)

    def fields(self, row: int) -> dict[str, Any]:
        """The values that a row has."""
        return {str(name): value for name, value in self._flat.iloc[row].dropna().items()}

    def update_standings(self) -> dict[int, Standing]:
        """Read the standings again. Returns those that have changed, by row."""
        before, self.standings = self.standings, self._current_standings()
        return {row: now for row, now in enumerate(self.standings) if now != before[row]}

    def describe_site(self, row: int) -> Described:
        """What is known now of the fetched puzzles of a row's site."""
        return self._described([self.sources[row]])

    def gain(self, described: Described) -> dict[str, dict[int, Any]]:
        """Fill empty cells, and renew those that are not the user's own. Returns all, by column and row.

        One more puzzle changes the hardness and the debuts of the others of its source.
        """
        for name, values in described.items():
            given = _values(self._flat[name]) if name in self._flat else [None] * len(self)
            first = self._first_described.get(name, {})
            for row, key in enumerate(self.keys):
                if key in values and given[row] in (None, "", first.get(key)):
                    self._gained.setdefault(name, {})[row] = values[key]
        return {name: dict(values) for name, values in self._gained.items()}

    def view(self, rows: Sequence[int]) -> pd.DataFrame:
        """These rows of the table, with what they have gained and their columns of standing up to date."""
        view = self._table.take(list(rows))
        for name in self._gained.keys() & {*view}:
            gained = self._gained[name]
            values = [gained.get(row, given) for row, given in zip(rows, view[name], strict=True)]
            view[name] = _like(view[name], values)
        if "status" in view:
            live = [self.standings[row] for row in rows]
            for name, dtype in _STANDING_DTYPES.items():
                if name in view and len(self._recorded) < len(self):
                    values = [
                        None if one is _UNREADABLE and name == "status" else getattr(one, name)
                        for one in live
                    ]
                    view[name] = pd.array(values, dtype=dtype)
        return view

    def describe(self) -> dict[str, Any]:
        """The table for the page. A missing date, title, author or size is taken from the store."""
        flat = self._flat
        own = flat.drop(columns=[*_STANDING_DTYPES] if "status" in flat else [], errors="ignore")
        if not pd.api.types.is_datetime64_any_dtype(own["date"]):
            own["date"] = pd.to_datetime(own["date"], errors="coerce")
        columns = {
            name: {"name": name, "kind": _kind(own[name]), "values": _values(own[name])} for name in own
        }
        for name, kind in zip(
            PuzzleSummary._fields, ("date", "text", "text", "number", "number"), strict=True
        ):
            columns.setdefault(name, {"name": name, "kind": kind, "values": [None] * len(self)})
        known: dict[str, Any] = {name: columns[name]["values"] for name in PuzzleSummary._fields}
        lacking = [row for row in range(len(self)) if None in (known["title"][row], known["rows"][row])]
        stored = summaries.of(self._store, {self.keys[row] for row in lacking})
        for row in lacking:
            for name, value in stored.get(self.keys[row], PuzzleSummary())._asdict().items():
                known[name][row] = known[name][row] or value
        return {"columns": list(columns.values()), "standings": self.standings}

    def _described(self, sources: Iterable[str]) -> Described:
        described: Described = {}
        for site in filter(find_source, sources):
            puzzles = site_puzzles(self._catalog, site)
            for name, column in puzzles.items():
                described.setdefault(str(name), {}).update(zip(puzzles.index, _values(column), strict=True))
        return described

    def _recorded_standings(self) -> dict[int, Standing]:
        flat = self._flat
        if "solve_id" not in flat or "status" not in flat:
            return {}
        solves = flat[flat["solve_id"].notna()].reindex(columns=["status", "seconds"]).fillna({"seconds": 0})
        return {row: Standing(status, 1.0, seconds) for row, status, seconds in solves.itertuples()}

    def _current_standings(self) -> list[Standing]:
        current = standings.of(self._store, self.keys)
        return [
            _UNREADABLE if problem else self._recorded.get(row) or current[key]
            for row, (key, problem) in enumerate(zip(self.keys, self.problems, strict=True))
        ]


def _as_frame(table: Any) -> pd.DataFrame:
    """A copy of a table, of one row or of a list of rows, as a DataFrame."""
    if isinstance(table, pd.Series):
        return table.to_frame().T.infer_objects()
    if not isinstance(table, pd.DataFrame | list | tuple | dict):
        raise ValueError(f"browse() takes a source's name or a table of puzzles; not {table!r:.60}.")
    frame = SafeFrame(table)
    if len(frame) > MOST_ROWS or frame.size > MOST_CELLS:
        raise ValueError(
            f"This table has {len(frame):,} rows of {frame.shape[1]} columns. A table to browse has at most "
            f"{MOST_ROWS:,} rows and {MOST_CELLS:,} cells: filter it first, or pass fewer columns."
        )
    if twice := list(frame.columns[frame.columns.duplicated()]):
        raise ValueError(f"This table has two columns named {twice[0]!r}.")
    return frame.copy()


def _like(column: pd.Series[Any], values: list[Any]) -> Any:
    """The values in the column's dtype, unless that is of categories or cannot hold them."""
    if not isinstance(column.dtype, pd.CategoricalDtype):
        with suppress(TypeError, ValueError):
            return pd.Series(values, dtype=column.dtype).array
    return values


def _kind(column: pd.Series[Any]) -> str:
    if pd.api.types.is_datetime64_any_dtype(column):
        return "date"
    return "number" if column.dtype.kind in "iufm" else "text"


def _values(column: pd.Series[Any]) -> list[Any]:
    """A column's values as JSON can hold them, with None for a missing one."""
    kind = _kind(column)
    if column.dtype.kind == "b":
        return ["✓" if value else None for value in column.fillna(False)]
    if column.dtype.kind == "m":
        column = column.dt.total_seconds()
    if kind == "number":
        column = column.replace([np.inf, -np.inf], np.nan)
    present = column.astype(object if kind == "number" else str).tolist()
    return [value if known else None for value, known in zip(present, column.notna(), strict=True)]
