"""The sites' lists of puzzles, each with the time when it was fetched."""

from __future__ import annotations

import json
from typing import Any

from xwidget.store.store import Store


def load(store: Store, key: str) -> tuple[float, Any] | None:
    rows = store.query("SELECT fetched, body FROM lists WHERE key = ?", (key,))
    return (rows[0][0], json.loads(rows[0][1])) if rows else None


def keys(store: Store, pattern: str) -> list[str]:
    """The keys that fit a pattern such as "sabah/????-??"."""
    return [key for (key,) in store.query("SELECT key FROM lists WHERE key GLOB ?", (pattern,))]


def save(store: Store, key: str, fetched: float, body: object) -> None:
    with store.writing() as db:
        db.execute("INSERT OR REPLACE INTO lists VALUES (?, ?, ?)", (key, fetched, json.dumps(body)))
