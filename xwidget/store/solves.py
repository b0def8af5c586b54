"""Solves: each one's log of moves, and the row that sums it up.

While a solve goes on, each move is a row of `moves`. At the finish those rows are packed into one row of
`logs`. A solve's log is its packed moves, followed by any rows that came later.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from xwidget.errors import StoreError
from xwidget.game import Move, Rules, Solve, Status
from xwidget.store import logs, outcomes, puzzles
from xwidget.store.rows import Row, assignments, values
from xwidget.store.store import Store


class Attempt(NamedTuple):
    """Which solve of which puzzle."""

    id: str
    puzzle: str
    number: int
    helped_before: bool


class SolveSummary(NamedTuple):
    """The columns of `solves` that sum up a log. Exports list them in order: add one last, with a default."""

    status: Status
    filled: int
    seconds: float
    checks: int
    reveals: int
    hints: int
    scripted: bool
    played: float | None
    finished: float | None
    shared: bool = False


class Packed(NamedTuple):
    """A whole solve with its puzzle, as plain values that are ready to be stored."""

    attempt: Attempt
    row: Row  # of `solves`
    puzzle: Row  # of `puzzles`
    log: bytes
    outcome: str | None


_ATTEMPT = "SELECT id, puzzle, attempt, helped_before FROM solves"
_ROW = "(SELECT row FROM solves WHERE id = ?)"
_MOVE = ("n", *Move._fields)
_SUMMARY = ", ".join(SolveSummary._fields)


def last_played(store: Store, source: str, count: int) -> dict[str, float]:
    """When each of the source's `count` latest puzzles was played, by key, the latest first."""
    return dict(
        store.query(
            """SELECT puzzle, max(played) AS last FROM solves WHERE source = ? AND played IS NOT NULL
               GROUP BY puzzle ORDER BY last DESC, max(row) DESC LIMIT ?""",
            (source, count),
        )
    )


def attempt_at(store: Store, key: str, number: int = 1, helped_before: bool = False) -> Attempt:
    """A puzzle's attempt of this number. Its id is derived, so two kernels that begin it agree."""
    digest = hashlib.sha256(f"{store.id} {key} {number}".encode()).hexdigest()
    return Attempt(digest[:16], key, number, helped_before)


def current(store: Store, key: str) -> Attempt | None:
    """The attempt that opening the puzzle resumes."""
    rows = store.query(f"{_ATTEMPT} WHERE puzzle = ? ORDER BY attempt DESC, played DESC LIMIT 1", (key,))
    return Attempt(*rows[0]) if rows else None


def find(store: Store, solve_id: str) -> Attempt | None:
    rows = store.query(f"{_ATTEMPT} WHERE id = ?", (solve_id,))
    return Attempt(*rows[0]) if rows else None


def length(store: Store, solve_id: str) -> int | None:
    """How many moves are stored; None if the solve itself is not."""
    rows = store.query("SELECT moves FROM solves WHERE id = ?", (solve_id,))
    return int(rows[0][0]) if rows else None


def moves(store: Store, solve_id: str, start: int = 0) -> list[Move]:
    """The log, from position `start` on."""
    # The rows are read first: if another kernel packs them just then, they are found twice, and not missed.
    rows = store.query(
        f"SELECT {', '.join(_MOVE)} FROM moves WHERE solve = {_ROW} AND n >= ? ORDER BY n",
        (solve_id, start),
        _numbered_move,
    )
    found = store.query(f"SELECT body FROM logs WHERE solve = {_ROW}", (solve_id,), logs.unpack)
    packed: list[Move] = found[0] if found else []
    return packed[start:] + [move for n, move in rows if n >= len(packed)]


def columns(store: Store, solve_ids: Sequence[str]) -> list[logs.MoveColumns]:
    """The logs of these solves, field by field. Any that is still in rows is packed, for the next time."""
    wanted, listed = "solves.id IN (SELECT value FROM json_each(?))", (json.dumps(solve_ids),)
    loose = f"SELECT id FROM solves WHERE {wanted} AND EXISTS (SELECT 1 FROM moves WHERE solve = row)"
    in_rows = [solve_id for (solve_id,) in store.query(loose, listed)]
    try:
        with store.writing() if in_rows else nullcontext():
            found = {id: logs.columns_of(_pack(store, id)) for id in in_rows}
    except StoreError:
        found = {id: logs.columns_of(moves(store, id)) for id in in_rows}
    packed = store.query(
        f"SELECT id, body FROM solves JOIN logs ON solve = row WHERE {wanted}",
        listed,
        lambda id, body: (id, logs.unpack_columns(body)),
    )
    found = dict(packed) | found
    return [found.get(solve_id, logs.MoveColumns()) for solve_id in solve_ids]


def begin(store: Store, attempt: Attempt, rules: Rules, now: float) -> None:
    """Store a solve and its puzzle, if they are not there yet."""
    row = _opening(attempt, rules, now)
    with store.writing() as db:
        puzzles.keep(store, rules.puzzle)
        db.execute(
            f"""INSERT INTO solves {values(row)}
                ON CONFLICT (id) DO UPDATE
                SET date = coalesce(excluded.date, date), opened = excluded.opened""",
            row,
        )
        if attempt.number > 1:
            mark_replays(store, attempt.puzzle)


def append(store: Store, attempt: Attempt, start: int, new: Sequence[Move], solve: Solve) -> None:
    """Add moves to the log from position `start`, and sum up `solve`, the fold of the whole."""
    with store.writing() as db:
        row, finished = db.execute("SELECT row, finished FROM solves WHERE id = ?", (attempt.id,)).fetchone()
        db.executemany(
            f"INSERT INTO moves {values(('solve', *_MOVE))}",
            [_row_of(move) | {"solve": row, "n": n} for n, move in enumerate(new, start)],
        )
        db.execute("UPDATE solves SET moves = ? WHERE row = ?", (start + len(new), row))
        if written := [move.at for move in new if move.kind in ("write", "reveal")]:
            # Playing a skipped puzzle ends the skip.
            db.execute("DELETE FROM skips WHERE puzzle = ? AND at <= ?", (attempt.puzzle, max(written)))
        if finished is not None:
            return
        summary = summary_of(solve)
        update = f"UPDATE solves SET {assignments(summary._fields)} WHERE row = :row"
        db.execute(update, summary._asdict() | {"row": row})
        if summary.finished is not None:
            mark_replays(store, attempt.puzzle)
            outcome = outcomes.of(solve.rules, _pack(store, attempt.id))
            outcomes.save(store, attempt.id, outcomes.dumps(outcome), summary.finished)


def remove(store: Store, solve_id: str) -> None:
    with store.writing() as db:
        db.execute(f"DELETE FROM moves WHERE solve = {_ROW}", (solve_id,))
        db.execute(f"DELETE FROM logs WHERE solve = {_ROW}", (solve_id,))
        db.execute("DELETE FROM solves WHERE id = ?", (solve_id,))


def stored_summary(store: Store, solve_id: str) -> SolveSummary:
    summary = SolveSummary(*store.query(f"SELECT {_SUMMARY} FROM solves WHERE id = ?", (solve_id,))[0])
    return summary._replace(scripted=bool(summary.scripted), shared=bool(summary.shared))


def summary_of(solve: Solve) -> SolveSummary:
    """Sum up a solve. A grid that came solved in its file is merely full, and stays out of the record."""
    summary = SolveSummary(
        status=solve.status,
        filled=solve.filled,
        seconds=solve.seconds,
        checks=solve.checks,
        reveals=solve.reveals,
        hints=len(solve.hinted),
        scripted=solve.scripted,
        played=solve.played,
        finished=solve.finished,
        shared=solve.shared,
    )
    return summary._replace(status="filled", finished=None) if solve.came_solved else summary


def pack(
    attempt: Attempt,
    rules: Rules,
    opened: float,
    log: Sequence[Move],
    outcome: outcomes.Outcome | None = None,
    summary: SolveSummary | None = None,
    puzzle_body: str | None = None,
) -> Packed:
    """Do all the work of storing a whole solve but the writing. A missing summary or body is worked out."""
    if summary is None:
        solve = Solve(rules, helped_before=attempt.helped_before)
        log = list(filter(solve.apply, log))
        summary = summary_of(solve)
    return Packed(
        attempt,
        _opening(attempt, rules, opened) | summary._asdict() | {"moves": len(log)},
        puzzles.row_of(rules.puzzle, puzzle_body),
        logs.pack(log),
        outcomes.dumps(outcome) if outcome else None,
    )


def add_first(store: Store, solve: Packed) -> bool:
    """Store a solve of a puzzle that the store has never held. If it has, do nothing and return False."""
    with store.writing() as db:
        if db.execute(
            """SELECT 1 FROM puzzles WHERE key = :puzzle
               UNION ALL SELECT 1 FROM solves WHERE id = :id OR puzzle = :puzzle""",
            solve.row,
        ).fetchone():
            return False
        db.execute(f"INSERT INTO puzzles {values(solve.puzzle)}", solve.puzzle)
        row = db.execute(f"INSERT INTO solves {values(solve.row)}", solve.row).lastrowid
        db.execute("INSERT INTO logs VALUES (?, ?)", (row, solve.log))
        if solve.outcome and solve.row["finished"] is not None:
            outcomes.save(store, solve.attempt.id, solve.outcome, solve.row["finished"])
    return True


def mark_replays(store: Store, key: str) -> None:
    """Mark every solve of a finished puzzle as a replay, but the first to finish."""
    with store.writing() as db:
        db.execute(
            """UPDATE solves SET replay = coalesce(id != (
                   SELECT id FROM solves WHERE puzzle = :key AND finished IS NOT NULL
                   ORDER BY finished, attempt LIMIT 1
               ), 0) WHERE puzzle = :key""",
            {"key": key},
        )


def _opening(attempt: Attempt, rules: Rules, opened: float) -> Row:
    """The columns of `solves` that are known before the first move."""
    return {
        "id": attempt.id,
        "puzzle": attempt.puzzle,
        "attempt": attempt.number,
        "helped_before": attempt.helped_before,
        "source": puzzles.source_of(rules.puzzle),
        "date": puzzles.date_of(rules.puzzle),
        "title": rules.puzzle.title,
        "opened": opened,
        "squares": len(rules.playable),
    }


def _pack(store: Store, solve_id: str) -> list[Move]:
    """Replace a solve's rows of moves by a packed log, and return the moves."""
    with store.writing() as db:
        log = moves(store, solve_id)
        db.execute(f"INSERT OR REPLACE INTO logs VALUES ({_ROW}, ?)", (solve_id, logs.pack(log)))
        db.execute(f"DELETE FROM moves WHERE solve = {_ROW}", (solve_id,))
    return log


def _row_of(move: Move) -> Row:
    return move._asdict() | {"squares": " ".join(map(str, move.squares)), "letters": "\t".join(move.letters)}


def _numbered_move(*row: Any) -> tuple[int, Move]:
    n, kind, squares, letters, origin, seq, at, dt, word, cursor, pencil, autocheck = row
    places = tuple(map(int, str.split(squares)))
    entries = tuple(str.split(letters, "\t")) if kind == "write" and places else ()
    if entries and len(entries) != len(places):
        raise ValueError("A write has a letter for each of its squares.")
    when = int(seq), float(at), float(dt)
    return int(n), Move(kind, places, entries, origin, *when, word, cursor, bool(pencil), bool(autocheck))
