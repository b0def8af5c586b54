"""Named JSON documents of any kind, such as a setter's drafts. Each kind keeps its own version inside."""

from __future__ import annotations

import json
from typing import Any

from xwidget.store.store import Store


def save(store: Store, kind: str, name: str, body: object, now: float) -> None:
    with store.writing() as db:
        db.execute(
            "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)", (kind, name, now, json.dumps(body))
        )


def load(store: Store, kind: str, name: str) -> Any:
    """The document, or None."""
    found = store.query("SELECT body FROM documents WHERE kind = ? AND name = ?", (kind, name), json.loads)
    return found[0] if found else None


def names(store: Store, kind: str) -> list[str]:
    """The names of the documents, the last saved first."""
    rows = store.query("SELECT name FROM documents WHERE kind = ? ORDER BY saved DESC, rowid DESC", (kind,))
    return [name for (name,) in rows]


def delete(store: Store, kind: str, name: str) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM documents WHERE kind = ? AND name = ?", (kind, name))
