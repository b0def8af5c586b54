"""What a list says of stored puzzles, read without building them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from xwidget.store.store import Store


class PuzzleSummary(NamedTuple):
    date: str | None = None
    title: str | None = None
    author: str | None = None
    rows: int | None = None
    cols: int | None = None


def of(store: Store, keys: Iterable[str]) -> dict[str, PuzzleSummary]:
    """The summaries of those of `keys` that are in the store."""
    found = store.query(
        """SELECT key, date, title, json_extract(body, '$.author'),
                  json_array_length(body, '$.cells'), json_array_length(body, '$.cells[0]')
           FROM puzzles WHERE key IN (SELECT value FROM json_each(?))""",
        (json.dumps(list(keys)),),
    )
    return {key: PuzzleSummary(*summary) for key, *summary in found}
