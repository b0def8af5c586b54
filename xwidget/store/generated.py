"""The generated puzzles that were opened, and what each was asked to be made from."""

from __future__ import annotations

from typing import NamedTuple

from xwidget.puzzle import Puzzle
from xwidget.store import documents, puzzles
from xwidget.store.store import Store

_KIND = "generated-from-1"
_OPENED = """SELECT body, puzzles.date FROM solves JOIN puzzles ON key = puzzle
    WHERE solves.source = 'generated' AND json_extract(body, '$.lang') = ?"""


class Origin(NamedTuple):
    """The source whose answers a puzzle was made from, and the size that was asked for."""

    source: str
    size: int | None


def latest(store: Store, lang: str, limit: int) -> list[Puzzle]:
    """The puzzles of a language that were opened last, the latest first."""
    order = "GROUP BY key ORDER BY max(opened) DESC, max(row) DESC LIMIT ?"
    return store.query(f"{_OPENED} {order}", (lang, limit), puzzles.loads)


def played(store: Store, lang: str, title: str) -> list[Puzzle]:
    """The puzzles of this title in which a move was made, the last played first."""
    sql = f"{_OPENED} AND solves.title = ? AND played IS NOT NULL ORDER BY played DESC"
    return store.query(sql, (lang, title), puzzles.loads)


def keep_origin(store: Store, key: str, origin: Origin, now: float) -> None:
    documents.save(store, _KIND, key, origin, now)


def origin(store: Store, key: str) -> Origin | None:
    """None for a puzzle that was made from the dictionary."""
    found = documents.load(store, _KIND, key)
    return Origin(*found) if found else None
