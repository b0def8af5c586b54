"""Rooms: each one's document, the sheets of a class, and the logs of the grids that its guests play alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from xwidget.game import Move
from xwidget.store import documents, logs
from xwidget.store.store import Store

_KIND = "room"
_SHEET = "room sheet"


def load(store: Store, room: str) -> dict[str, Any] | None:
    document: dict[str, Any] | None = documents.load(store, _KIND, room)
    return document


def save(store: Store, room: str, document: dict[str, Any], now: float) -> None:
    documents.save(store, _KIND, room, document, now)


def exists(store: Store, room: str) -> bool:
    return _has(store, _KIND, room)


def names(store: Store, prefix: str) -> list[str]:
    """The rooms whose names begin so, the last saved first."""
    return [name for name in documents.names(store, _KIND) if name.startswith(prefix)]


def sheet(store: Store, room: str, seat: str) -> dict[str, Any] | None:
    document: dict[str, Any] | None = documents.load(store, _SHEET, f"{seat} {room}")
    return document


def save_sheet(store: Store, room: str, seat: str, document: dict[str, Any], now: float) -> None:
    documents.save(store, _SHEET, f"{seat} {room}", document, now)


def has_sheet(store: Store, room: str, seat: str) -> bool:
    return _has(store, _SHEET, f"{seat} {room}")


def moves(store: Store, room: str, board: str) -> list[Move]:
    sql = "SELECT body FROM room_moves WHERE room = ? AND board = ? ORDER BY n"
    return [move for batch in store.query(sql, (room, board), logs.unpack) for move in batch]


def length(store: Store, room: str, board: str) -> int:
    """How many of a board's moves are stored."""
    sql = "SELECT n, body FROM room_moves WHERE room = ? AND board = ? ORDER BY n DESC LIMIT 1"
    return sum(store.query(sql, (room, board), lambda n, body: n + len(logs.unpack_columns(body).kind)))


def append(store: Store, room: str, board: str, start: int, new: Sequence[Move]) -> None:
    """Add moves to a board's log, from position `start`."""
    with store.writing() as db:
        db.execute("INSERT INTO room_moves VALUES (?, ?, ?, ?)", (room, board, start, logs.pack(new)))


def _has(store: Store, kind: str, name: str) -> bool:
    return bool(store.query("SELECT 1 FROM documents WHERE kind = ? AND name = ?", (kind, name)))
