"""The solver's settings."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any

from xwidget.store.store import Store


@dataclass(frozen=True, eq=False)
class Settings(Mapping[str, Any]):
    """What `configure` returns, read by attribute or as a dict. `xw.configure(**settings)` restores them."""

    source: str = "crosshare"  # what `Crossword()` and `now()` offer
    autocheck: bool = False  # slash a wrong letter as it is typed
    suggest: bool = True  # let `now()` offer today's puzzle
    clock: bool = True  # show the clock; it counts either way
    locale: str | None = None  # the interface's language; None follows the browser
    skip_filled: bool = True  # typing passes over squares that hold a letter
    next_word: bool = True  # typing goes on to the next clue from the end of a word
    larger_squares: bool = False  # large squares, in a grid that scrolls with the cursor

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))


NAMES = tuple(field.name for field in fields(Settings))


def load(store: Store) -> Settings:
    sql = f"SELECT name, value FROM settings WHERE name IN {NAMES}"
    return Settings(**dict(store.query(sql, (), lambda name, value: (name, json.loads(value)))))


def save(store: Store, changes: dict[str, object]) -> None:
    with store.writing() as db:
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)
