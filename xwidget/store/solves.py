"""Solves: each one's log of moves, and the row that sums it up."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from xwidget.game import Move, Rules, Solve
from xwidget.store import puzzles
from xwidget.store.store import Store


class Attempt(NamedTuple):
    """Which solve of which puzzle."""

    id: str
    puzzle: str
    number: int
    helped_before: bool


_ATTEMPT = "SELECT id, puzzle, attempt, helped_before FROM solves"


def attempt_at(store: Store, key: str, number: int = 1, helped_before: bool = False) -> Attempt:
    """The id is derived, so two kernels that begin the same attempt at once agree on it."""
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
    return store.query(
        """SELECT kind, squares, letters, origin, seq, at, dt, word, cursor, pencil, autocheck FROM moves
           WHERE solve = (SELECT row FROM solves WHERE id = ?) AND n >= ? ORDER BY n""",
        (solve_id, start),
        _move,
    )


def _move(*row: Any) -> Move:
    kind, squares, letters, origin, seq, at, dt, word, cursor, pencil, autocheck = row
    places = tuple(map(int, str.split(squares)))
    entries = tuple(str.split(letters, "\t")) if kind == "write" and places else ()
    if entries and len(entries) != len(places):
        raise ValueError("A write has a letter for each of its squares.")
    when = int(seq), float(at), float(dt)
    return Move(kind, places, entries, origin, *when, word, cursor, bool(pencil), bool(autocheck))


def begin(store: Store, attempt: Attempt, rules: Rules, now: float) -> None:
    """Store a solve and its puzzle, if they are not there yet."""
    puzzle = rules.puzzle
    about = (puzzles.source_of(puzzle), puzzles.date_of(puzzle), puzzle.title, now, len(rules.playable))
    with store.writing() as db:
        puzzles.keep(store, puzzle)
        db.execute(
            """INSERT INTO solves (id, puzzle, attempt, helped_before, source, date, title, opened, squares)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (id) DO UPDATE
               SET date = coalesce(excluded.date, date), opened = excluded.opened""",
            (*attempt, *about),
        )
        if attempt.number > 1:
            mark_replays(store, attempt.puzzle)


def append(store: Store, attempt: Attempt, start: int, new: Sequence[Move], solve: Solve) -> None:
    """Add moves to the log from position `start`, and sum up `solve`, the fold of the whole."""
    with store.writing() as db:
        row, finished = db.execute("SELECT row, finished FROM solves WHERE id = ?", (attempt.id,)).fetchone()
        db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (row, n, move.kind, " ".join(map(str, move.squares)), "\t".join(move.letters), *move[3:])
                for n, move in enumerate(new, start)
            ],
        )
        db.execute("UPDATE solves SET moves = ? WHERE row = ?", (start + len(new), row))
        if finished is not None:
            return
        # A grid that came solved in its file is stored as merely full, which keeps it out of the record.
        status, finished = ("filled", None) if solve.came_solved else (solve.status, solve.finished)
        counts = (solve.filled, solve.seconds, solve.checks, solve.reveals, len(solve.hinted))
        db.execute(
            """UPDATE solves SET status = ?, filled = ?, seconds = ?, checks = ?, reveals = ?, hints = ?,
               scripted = ?, played = ?, finished = ? WHERE row = ?""",
            (status, *counts, solve.scripted, solve.played, finished, row),
        )
        if finished is not None:
            mark_replays(store, attempt.puzzle)


def mark_replays(store: Store, key: str) -> None:
    """Once a puzzle has been finished, every other solve of it is a replay."""
    with store.writing() as db:
        db.execute(
            """UPDATE solves SET replay = coalesce(id != (
                   SELECT id FROM solves WHERE puzzle = :key AND finished IS NOT NULL
                   ORDER BY finished, attempt LIMIT 1
               ), 0) WHERE puzzle = :key""",
            {"key": key},
        )
