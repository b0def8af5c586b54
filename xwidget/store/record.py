"""Reading the record: the solves that were finished. Lists and stats come from the summary rows alone."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from xwidget.store.solves import Attempt
from xwidget.store.store import Store


class Result(NamedTuple):
    """A finished solve."""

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


_IN_RECORD = "finished IS NOT NULL AND source != 'exercise' AND (:source IS NULL OR source = :source)"
_TIMED = "status = 'solved' AND NOT replay AND NOT scripted"
_RESULTS = f"""SELECT id, source, date, title, finished, seconds, status, checks, reveals, replay, scripted,
                      {_TIMED}, squares, puzzle, hints FROM solves WHERE {_IN_RECORD}"""


def results(store: Store, source: str | None = None) -> list[Result]:
    """In the order in which they were finished."""
    return list(map(Result._make, store.query(f"{_RESULTS} ORDER BY finished, row", {"source": source})))


def result(store: Store, solve_id: str) -> Result | None:
    rows = store.query(f"{_RESULTS} AND id = :id", {"source": None, "id": solve_id})
    return Result._make(rows[0]) if rows else None


def best_before(store: Store, result: Result) -> float | None:
    """The time that `result` had to beat."""
    sql = f"SELECT min(seconds) FROM solves WHERE source = ? AND finished < ? AND {_TIMED}"
    best: float | None = store.query(sql, (result.source, result.finished))[0][0]
    return best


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


def logs(store: Store, ids: Sequence[str]) -> list[tuple[object, ...]]:
    """The moves of these solves, in order, up to each finish: solve id, n, kind, at, dt, word, first place,
    how many places, letters, kind of origin, and pencil."""
    return store.query(
        """SELECT s.id, n, kind, at, dt, word, CAST(nullif(m.squares, '') AS INTEGER),
                  length(m.squares) - length(replace(m.squares, ' ', '')) + (m.squares != ''),
                  replace(letters, char(9), ''), substr(origin, 1, instr(origin || ':', ':') - 1), pencil
           FROM json_each(?) AS wanted JOIN solves AS s ON s.id = value JOIN moves AS m ON solve = row
           WHERE at <= finished ORDER BY wanted.key, n""",
        (json.dumps(ids),),
    )


def extents(store: Store, ids: Sequence[str]) -> list[tuple[str, int, float]]:
    """Each solve's id, the width of its grid, and its time."""
    return store.query(
        """SELECT id, json_array_length(body, '$.cells[0]'), seconds FROM solves JOIN puzzles ON key = puzzle
           WHERE id IN (SELECT value FROM json_each(?))""",
        (json.dumps(ids),),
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
