"""Reading the record: the solves that were finished. Lists and stats come from the summary rows alone."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from xwidget.store.solves import Attempt
from xwidget.store.store import Store


class FinishedSolve(NamedTuple):
    """A finished solve, and a row of `history()`. Each field is read from the column of its name."""

    solve_id: str
    source: str
    date: str | None
    title: str
    finished: float
    seconds: float
    status: str
    checks: int
    reveals: int
    replay: bool
    scripted: bool
    timed: bool
    squares: int
    puzzle: str
    hints: int = 0
    shared: bool = False

    @property
    def per_square(self) -> float:
        return self.seconds / max(self.squares, 1)


_IN_RECORD = "finished IS NOT NULL AND source != 'exercise' AND (:source IS NULL OR source = :source)"
_TIMED = "status = 'solved' AND NOT replay AND NOT scripted AND NOT shared"
_EXPRESSIONS = {"solve_id": "id", "timed": _TIMED}
_COLUMNS = ", ".join(_EXPRESSIONS.get(name, name) for name in FinishedSolve._fields)
_RESULTS = f"SELECT {_COLUMNS} FROM solves WHERE {_IN_RECORD}"


def results(store: Store, source: str | None = None) -> list[FinishedSolve]:
    """The finished solves, in the order in which they were finished."""
    return list(
        map(FinishedSolve._make, store.query(f"{_RESULTS} ORDER BY finished, row", {"source": source}))
    )


def result(store: Store, solve_id: str) -> FinishedSolve | None:
    rows = store.query(f"{_RESULTS} AND id = :id", {"source": None, "id": solve_id})
    return FinishedSolve._make(rows[0]) if rows else None


def best_before(store: Store, result: FinishedSolve) -> float | None:
    """The time that `result` had to beat."""
    sql = f"SELECT min(seconds) FROM solves WHERE source = ? AND finished < ? AND {_TIMED}"
    best: float | None = store.query(sql, (result.source, result.finished))[0][0]
    return best


def rank(store: Store, result: FinishedSolve) -> tuple[int, int]:
    """Its place among its source's timed solves up to its own finish, and how many those are."""
    sql = f"SELECT total(seconds < ?), count(*) FROM solves WHERE source = ? AND finished <= ? AND {_TIMED}"
    ((faster, count),) = store.query(sql, (result.seconds, result.source, result.finished))
    return int(faster) + 1, count


def sources(store: Store) -> list[str]:
    """The sources that have a solve in the record."""
    rows = store.query(f"SELECT DISTINCT source FROM solves WHERE {_IN_RECORD} ORDER BY 1", {"source": None})
    return [source for (source,) in rows]


def attempts(store: Store, key: str) -> list[Attempt]:
    """Every solve of a puzzle, finished or not, the one that opening it resumes first."""
    rows = store.query(
        """SELECT id, puzzle, attempt, helped_before FROM solves WHERE puzzle = ?
           ORDER BY attempt DESC, played DESC""",
        (key,),
    )
    return [Attempt(*row) for row in rows]


def unfinished(store: Store, source: str | None = None) -> list[str]:
    """The keys of the puzzles in the store that have a solution, and no finished solve."""
    rows = store.query(
        """SELECT key FROM puzzles
           WHERE has_solution AND source != 'exercise' AND (:source IS NULL OR source = :source)
             AND NOT EXISTS (SELECT 1 FROM solves WHERE puzzle = key AND finished IS NOT NULL)
           ORDER BY date, rowid""",
        {"source": source},
    )
    return [key for (key,) in rows]


def finished(store: Store) -> set[str]:
    """The keys of the puzzles that have a finished solve."""
    return {key for (key,) in store.query("SELECT puzzle FROM solves WHERE finished IS NOT NULL")}


def begun(store: Store) -> set[str]:
    """The keys of the puzzles that have been opened, and never finished."""
    sql = "SELECT puzzle FROM solves GROUP BY puzzle HAVING max(finished) IS NULL"
    return {key for (key,) in store.query(sql)}


def widths(store: Store, keys: Sequence[str]) -> dict[str, int]:
    """How many columns each of these puzzles has."""
    return dict(
        store.query(
            """SELECT key, json_array_length(body, '$.cells[0]') FROM puzzles
               WHERE key IN (SELECT value FROM json_each(?))""",
            (json.dumps(keys),),
        )
    )


def touched(store: Store, source: str | None = None) -> list[tuple[str, str, str | None, float]]:
    """Each puzzle that was played or skipped: its key, its source, its date, and when that was."""
    return store.query(
        """SELECT key, source, date, at FROM puzzles JOIN (
               SELECT puzzle, coalesce(min(finished), max(played)) AS at FROM solves GROUP BY puzzle
               UNION ALL SELECT puzzle, at FROM skips
           ) ON key = puzzle
           WHERE at IS NOT NULL AND source != 'exercise' AND (:source IS NULL OR source = :source)""",
        {"source": source},
    )
