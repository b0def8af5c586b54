"""Other players' results. They are kept apart from the record, and hold no letter, clue or title."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from xwidget.store import documents
from xwidget.store.rows import values
from xwidget.store.store import Store

YOU = ""
"""The `player` of your own results, such as one from a published page."""

Steps = list[tuple[float, float]]
"""The clock at each change in the share of squares that were filled, with that share."""

_DEVICES = ("league", "devices")


class Result(NamedTuple):
    """How a player's first finish of a puzzle went."""

    player: str
    puzzle: str  # as `records/league/results.py` names it
    seconds: int
    checks: int = 0
    hints: int = 0
    reveals: int = 0
    helped: bool = False  # by a reveal, in this attempt or an abandoned one
    scripted: bool = False
    shared: bool = False
    device: str = ""  # the store or the browser that it came from
    signed: str = ""  # the `name_key` of the name that it came with
    solve: str = ""  # the solve's id, if it came in a record
    finished: float | None = None

    @property
    def timed(self) -> bool:
        return not (self.helped or self.scripted or self.shared)


def results(store: Store) -> list[Result]:
    rows = store.query(f"SELECT {', '.join(Result._fields)} FROM results ORDER BY rowid")
    return list(map(Result._make, rows))


def names(store: Store) -> list[str]:
    """The other players."""
    rows = store.query("SELECT DISTINCT player FROM results WHERE player != ? ORDER BY player", (YOU,))
    return [name for (name,) in rows]


def steps(store: Store, result: Result) -> Steps:
    """How the grid filled up. Only a result that came in a record has that."""
    sql = "SELECT steps FROM results WHERE player = ? AND puzzle = ?"
    found = store.query(sql, (result.player, result.puzzle), json.loads)
    return [(seconds, share) for seconds, share in found[0]] if found else []


def save(store: Store, result: Result, steps: str = "[]") -> None:
    """Store a result in place of its player's other for that puzzle. `steps` are `Steps` as JSON."""
    row = result._asdict() | {"steps": steps}
    with store.writing() as db:
        db.execute(f"INSERT OR REPLACE INTO results {values(row)}", row)


def remove(store: Store, unwanted: Iterable[Result]) -> None:
    with store.writing() as db:
        keys = [(result.player, result.puzzle) for result in unwanted]
        db.executemany("DELETE FROM results WHERE player = ? AND puzzle = ?", keys)


def device(store: Store) -> str:
    """Six hexadecimal digits that tell this store from those of other players."""
    return store.id[:6]


def own_devices(store: Store) -> set[str]:
    """This store, and those whose exports were imported as yours."""
    return {device(store), *(documents.load(store, *_DEVICES) or ())}


def set_own(store: Store, device: str, is_own: bool, now: float) -> None:
    with store.writing():
        known = own_devices(store)
        if device and is_own != (device in known):
            documents.save(store, *_DEVICES, sorted(known ^ {device}), now)
