"""How the solver stands with each puzzle: new, half-done, finished or skipped."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from xwidget.store.store import Store


class Standing(NamedTuple):
    status: str = "new"  # a solve's status, "skipped", or "unreadable" for a file
    progress: float = 0.0  # the share of its squares that are filled
    seconds: float = 0.0

    @property
    def finished(self) -> bool:
        return self.status in ("solved", "helped")

    @property
    def done_with(self) -> bool:
        """Whether nothing is left to do: it is finished, skipped, or full with no solution to judge it by."""
        return self.finished or self.status in ("filled", "skipped")


class Opened(NamedTuple):
    key: str
    source: str
    date: str | None
    title: str
    standing: Standing


_STANDING = "status, 1.0 * filled / max(squares, 1), seconds"
_KEYS = "puzzle IN (SELECT value FROM json_each(?))"
_CURRENT = """source != 'exercise'
    AND attempt = (SELECT max(attempt) FROM solves AS other WHERE other.puzzle = solves.puzzle)"""


def of(store: Store, keys: Iterable[str]) -> dict[str, Standing]:
    """How the solver stands with puzzles: by the first finish, else a skip, else the latest solve."""
    found = dict.fromkeys(keys, Standing())
    listed = (json.dumps(list(found)),)
    for key, *row in store.query(
        f"SELECT puzzle, {_STANDING} FROM solves WHERE {_KEYS} ORDER BY attempt", listed
    ):
        if not found[key].finished:
            found[key] = Standing(*row)
    for (key,) in store.query(f"SELECT puzzle FROM skips WHERE {_KEYS}", listed):
        if not found[key].finished:
            found[key] = found[key]._replace(status="skipped")
    return found


def of_source(store: Store, source: str) -> dict[str, Standing]:
    """As `of`, for those of a source's puzzles that have been opened or skipped."""
    keys = f"{source}:", f"{source};"  # the first key that it could have, and one just past the last
    sql = "SELECT puzzle FROM {} WHERE puzzle >= ? AND puzzle < ?"
    rows = store.query(f"{sql.format('solves')} UNION {sql.format('skips')}", keys * 2)
    return of(store, (key for (key,) in rows))


def half_done(store: Store) -> list[Opened]:
    """The half-done puzzles that are not skipped, the last played first."""
    return _opened(
        store, "AND status = 'playing' AND puzzle NOT IN (SELECT puzzle FROM skips) ORDER BY played DESC"
    )


def opened(store: Store, limit: int) -> list[Opened]:
    """The puzzles last opened, which play with no network."""
    return _opened(store, f"ORDER BY max(opened, coalesce(played, 0)) DESC LIMIT {limit:d}")


def skipped(store: Store) -> list[Opened]:
    """The puzzles that are skipped and not finished, the last skipped first."""
    rows = store.query(
        "SELECT key, source, date, title FROM skips JOIN puzzles ON key = puzzle ORDER BY at DESC"
    )
    found = of(store, (key for key, *_ in rows))
    return [Opened._make((*row, found[row[0]])) for row in rows if not found[row[0]].finished]


def any_finished(store: Store) -> bool:
    return bool(
        store.query("SELECT 1 FROM solves WHERE finished IS NOT NULL AND source != 'exercise' LIMIT 1")
    )


def skip(store: Store, key: str, now: float) -> None:
    with store.writing() as db:
        db.execute("INSERT OR REPLACE INTO skips VALUES (?, ?)", (key, now))


def take_skip_back(store: Store, key: str) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM skips WHERE puzzle = ?", (key,))


def _opened(store: Store, rest: str) -> list[Opened]:
    rows = store.query(f"SELECT puzzle, source, date, title, {_STANDING} FROM solves WHERE {_CURRENT} {rest}")
    return [Opened(key, source, date, title, Standing(*row)) for key, source, date, title, *row in rows]
