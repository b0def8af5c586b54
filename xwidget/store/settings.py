"""The solver's settings."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any, TypedDict

from xwidget.store.store import Store


@dataclass(frozen=True, eq=False)
class Settings(Mapping[str, Any]):
    """The settings, to read by attribute or as a dict. `xw.configure(**settings)` restores them.

    At first `source` is "crosshare", `locale` and `name` are None, and all switches are on but `autocheck`
    and `larger_squares`.

    - `source` is the site whose puzzle `Crossword()` and `now()` offer.
    - `autocheck` slashes a wrong letter as it is typed.
    - `suggest` lets `now()` offer today's puzzle.
    - `clock` shows the clock, which counts either way.
    - `locale` is the interface's language: "en", "tr", "pl", or None for the browser's.
    - `skip_filled` has typing pass over squares that hold a letter.
    - `next_word` has typing go on to the next clue from the end of a word.
    - `larger_squares` enlarges the grid, which then scrolls with the cursor.
    - `name` is what other players see: in a room, in a shared result and in an export of your record.
    """

    source: str = "crosshare"
    autocheck: bool = False
    suggest: bool = True
    clock: bool = True
    locale: str | None = None
    skip_filled: bool = True
    next_word: bool = True
    larger_squares: bool = False
    name: str | None = None

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))


class SettingsOptions(TypedDict, total=False):
    """What `configure` takes: any of the fields of `Settings`."""

    source: str
    autocheck: bool
    suggest: bool
    clock: bool
    locale: str | None
    skip_filled: bool
    next_word: bool
    larger_squares: bool
    name: str | None


NAMES = tuple(field.name for field in fields(Settings))


def load(store: Store) -> Settings:
    sql = f"SELECT name, value FROM settings WHERE name IN {NAMES}"
    return Settings(**dict(store.query(sql, (), lambda name, value: (name, json.loads(value)))))


def save(store: Store, changes: dict[str, object]) -> None:
    with store.writing() as db:
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)
