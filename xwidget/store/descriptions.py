"""What a folder's index knows of a file, for the puzzles of the store. Reading it is faster than a puzzle."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from xwidget.store.folders import END, ClueText, IndexedFile
from xwidget.store.store import Store

KIND = "description-1"

Description = tuple[IndexedFile, ClueText]


def unindexed(store: Store, source: str | None) -> list[tuple[str, str, bool]]:
    """The key and source of each stored puzzle that no folder's index stands for, and if it is described.

    Of a folder's, those are the ones that were unlocked, and the finished ones whose file is gone.
    """
    return store.query(
        """SELECT key, source, EXISTS (SELECT 1 FROM documents WHERE kind = :kind AND name = key)
           FROM puzzles WHERE source != 'exercise' AND (:source IS NULL OR source = :source) AND (
               source NOT IN (SELECT name FROM folders) OR has_solution AND coalesce(
                   (SELECT NOT has_solution FROM folder_files
                    WHERE folder = source AND ref = substr(key, length(source) + 2)),
                   EXISTS (SELECT 1 FROM solves WHERE puzzle = key AND finished IS NOT NULL)
               )
           )""",
        {"kind": KIND, "source": source},
    )


def load(store: Store, keys: Sequence[str], answer: str = "") -> dict[str, Description]:
    """The stored descriptions of these puzzles. With a plain `answer`, most that lack it are left out."""
    return dict(
        store.query(
            """SELECT name, body FROM documents
               WHERE kind = ? AND name IN (SELECT value FROM json_each(?)) AND instr(body, ?)""",
            (KIND, json.dumps(keys), json.dumps(answer + END)[1:-1]),
            _read,
        )
    )


def save(store: Store, described: Mapping[str, Description], now: float) -> None:
    with store.writing() as db:
        rows = [(KIND, key, now, json.dumps(description)) for key, description in described.items()]
        db.executemany("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)", rows)


def forget(store: Store, key: str) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM documents WHERE kind = ? AND name = ?", (KIND, key))


def _read(key: str, body: str) -> tuple[str, Description]:
    file, text = json.loads(body)
    return key, (IndexedFile(*file), ClueText(*text))
