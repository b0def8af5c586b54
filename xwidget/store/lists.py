"""The sites' lists of puzzles, each with the time when it was fetched."""

from __future__ import annotations

import json
from typing import Any

from xwidget.store.store import Store


def load(store: Store, key: str) -> tuple[float, Any] | None:
    sql = "SELECT fetched, body FROM lists WHERE key = ?"
    found = store.query(sql, (key,), lambda fetched, body: (fetched, json.loads(body)))
    return found[0] if found else None


def keys(store: Store, pattern: str) -> list[str]:
    """The keys that fit a pattern such as "sabah/????-??"."""
    return [key for (key,) in store.query("SELECT key FROM lists WHERE key GLOB ?", (pattern,))]


def save(store: Store, key: str, fetched: float, body: object) -> None:
    with store.writing() as db:
        db.execute("INSERT OR REPLACE INTO lists VALUES (?, ?, ?)", (key, fetched, json.dumps(body)))
