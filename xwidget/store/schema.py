"""The tables. A release that changes them appends a migration; none that has shipped is ever edited."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping, Sequence

_VERSION_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE puzzles (
        key TEXT PRIMARY KEY,           -- Puzzle.key
        source TEXT NOT NULL,           -- a site's name, "sample", "exercise" or "file"
        date TEXT,                      -- ISO
        title TEXT NOT NULL,
        has_solution INTEGER NOT NULL,
        body TEXT NOT NULL              -- JSON: see puzzles.py
    )""",
    "CREATE TABLE lists (key TEXT PRIMARY KEY, fetched REAL NOT NULL, body TEXT NOT NULL)",
    "CREATE TABLE skips (puzzle TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID",
    """CREATE TABLE solves (
        row INTEGER PRIMARY KEY,        -- what the moves refer to, in this file only
        id TEXT NOT NULL UNIQUE,        -- the same in every file that the solve is exported to
        puzzle TEXT NOT NULL,
        attempt INTEGER NOT NULL,       -- from 1; starting over begins the next
        helped_before INTEGER NOT NULL, -- an abandoned attempt before it had a reveal
        source TEXT NOT NULL,
        date TEXT,
        title TEXT NOT NULL,
        opened REAL NOT NULL,           -- times are seconds since 1970
        squares INTEGER NOT NULL,       -- how many there are to fill
        -- The rest sums up the log, and is written in the same transaction.
        moves INTEGER NOT NULL DEFAULT 0,
        status TEXT NOT NULL DEFAULT 'new',
        filled INTEGER NOT NULL DEFAULT 0,
        seconds REAL NOT NULL DEFAULT 0,
        checks INTEGER NOT NULL DEFAULT 0,
        reveals INTEGER NOT NULL DEFAULT 0,
        scripted INTEGER NOT NULL DEFAULT 0,
        replay INTEGER NOT NULL DEFAULT 0,
        played REAL,
        finished REAL
    )""",
    "CREATE INDEX solves_by_puzzle ON solves (puzzle, attempt)",
    "CREATE INDEX solves_in_progress ON solves (played) WHERE status = 'playing'",
    """CREATE TABLE moves (
        solve INTEGER NOT NULL,         -- solves.row
        n INTEGER NOT NULL,             -- its position in the log, from 0
        kind TEXT NOT NULL,
        squares TEXT NOT NULL,          -- places, with spaces between
        letters TEXT NOT NULL,          -- a write's entries, with tabs between
        origin TEXT NOT NULL,
        seq INTEGER NOT NULL,
        at REAL NOT NULL,
        dt REAL NOT NULL,
        word TEXT NOT NULL,
        cursor INTEGER NOT NULL,
        pencil INTEGER NOT NULL,
        autocheck INTEGER NOT NULL,
        PRIMARY KEY (solve, n)
    ) WITHOUT ROWID""",
    """CREATE TABLE documents (
        kind TEXT NOT NULL, name TEXT NOT NULL, saved REAL NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (kind, name)
    )""",
)

_VERSION_6 = (
    # A file that was saved already solved is no solve of the user's, and makes no later one a replay.
    """UPDATE solves SET status = 'filled', finished = NULL
       WHERE finished IS NOT NULL
         AND (SELECT origin FROM moves WHERE solve = row AND n = 0) = 'file'
         AND NOT EXISTS (
             SELECT 1 FROM moves
             WHERE solve = row AND origin != 'file' AND kind IN ('write', 'reveal') AND at <= finished
         )""",
    """UPDATE solves SET replay = coalesce(id != (
           SELECT id FROM solves AS other WHERE other.puzzle = solves.puzzle AND finished IS NOT NULL
           ORDER BY finished, attempt LIMIT 1
       ), 0) WHERE replay""",
    "ALTER TABLE solves ADD COLUMN hints INTEGER NOT NULL DEFAULT 0",
    # The moves of a finished solve are packed into one row: see logs.py.
    "CREATE TABLE logs (solve INTEGER PRIMARY KEY, body BLOB NOT NULL)",
    # Folders that are sources, and their index: see folders.py. A path is the file system's own bytes.
    "CREATE TABLE folders (name TEXT PRIMARY KEY, title TEXT NOT NULL, path BLOB NOT NULL)",
    """CREATE TABLE folder_files (
        folder TEXT NOT NULL, path BLOB NOT NULL, stamp INTEGER NOT NULL, ref TEXT NOT NULL,
        date TEXT, title TEXT NOT NULL, author TEXT NOT NULL, lang TEXT NOT NULL, url TEXT NOT NULL,
        rows INTEGER, cols INTEGER, words INTEGER, blocks INTEGER, problem TEXT,
        PRIMARY KEY (folder, path)
    ) WITHOUT ROWID""",
    """CREATE TABLE folder_clues (
        folder TEXT NOT NULL, ref TEXT NOT NULL,
        words TEXT NOT NULL, answers TEXT NOT NULL, plain_answers TEXT NOT NULL, clues TEXT NOT NULL,
        PRIMARY KEY (folder, ref)
    )""",
    # A file that was corrected after its puzzle was begun keeps that puzzle's ref.
    """CREATE TABLE folder_corrections (
        folder TEXT NOT NULL, digest TEXT NOT NULL, ref TEXT NOT NULL, PRIMARY KEY (folder, digest)
    ) WITHOUT ROWID""",
)

_VERSION_7 = (
    "ALTER TABLE folder_files ADD COLUMN editor TEXT",
    "ALTER TABLE folder_files ADD COLUMN grid TEXT",
    "ALTER TABLE folder_files ADD COLUMN has_solution INTEGER NOT NULL DEFAULT 1",
    "UPDATE folder_files SET stamp = -1",  # No file has this stamp, so the next look reads each again.
    "CREATE INDEX folder_files_by_ref ON folder_files (folder, ref, date, title, author, lang, has_solution)",
    # Which puzzles have each answer: see folder_answers.py. A puzzle's id is never given to another.
    "ALTER TABLE folder_clues RENAME TO unnumbered_clues",
    """CREATE TABLE folder_clues (
        id INTEGER PRIMARY KEY AUTOINCREMENT, folder TEXT NOT NULL, ref TEXT NOT NULL,
        words TEXT NOT NULL, answers TEXT NOT NULL, plain_answers TEXT NOT NULL, clues TEXT NOT NULL,
        UNIQUE (folder, ref)
    )""",
    "INSERT INTO folder_clues SELECT NULL, * FROM unnumbered_clues",
    "DROP TABLE unnumbered_clues",
    """CREATE TABLE folder_answers (
        folder TEXT NOT NULL,
        answer TEXT NOT NULL,           -- without accents
        puzzles TEXT NOT NULL,          -- ids in folder_clues, each after a comma
        PRIMARY KEY (folder, answer)
    ) WITHOUT ROWID""",
    "ALTER TABLE folders ADD COLUMN last_listed INTEGER NOT NULL DEFAULT 0",  # the last id in folder_answers
    "ALTER TABLE solves ADD COLUMN shared INTEGER NOT NULL DEFAULT 0",
    # The grids that guests play alone, as in a race: see rooms.py.
    """CREATE TABLE room_moves (
        room TEXT NOT NULL,
        board TEXT NOT NULL,
        n INTEGER NOT NULL,             -- the position of the first of these moves in the board's log
        body BLOB NOT NULL,             -- packed: see logs.py
        PRIMARY KEY (room, board, n)
    ) WITHOUT ROWID""",
    # Other players' results, which are no part of the record: see players.py.
    """CREATE TABLE results (
        player TEXT NOT NULL, puzzle TEXT NOT NULL, seconds INTEGER NOT NULL,
        checks INTEGER NOT NULL, hints INTEGER NOT NULL, reveals INTEGER NOT NULL,
        helped INTEGER NOT NULL, scripted INTEGER NOT NULL, shared INTEGER NOT NULL,
        device TEXT NOT NULL, signed TEXT NOT NULL, solve TEXT NOT NULL, finished REAL, steps TEXT NOT NULL,
        PRIMARY KEY (player, puzzle)
    )""",
)

MIGRATIONS: Mapping[int, Sequence[str]] = {1: _VERSION_1, 6: _VERSION_6, 7: _VERSION_7}
"""For each version of the tables, what makes it from the one before."""


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    """The name of each column, after that of its table."""
    return set(db.execute("SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"))


def migrate(db: sqlite3.Connection, migrations: Mapping[int, Sequence[str]] = MIGRATIONS) -> None:
    """Bring the tables up to date: wholly or, if a step fails, not at all."""
    if version(db) >= max(migrations):
        return
    db.execute("BEGIN IMMEDIATE")
    with db:
        # Read again under the lock: another kernel may have migrated meanwhile.
        for number, statements in migrations.items():
            if number > version(db):
                for statement in statements:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {number}")
