"""What Browse lists, and opening a puzzle from there. Listing never fetches a puzzle."""

from __future__ import annotations

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from xwidget.catalog.cache import Cache
from xwidget.catalog.catalog import Catalog
from xwidget.errors import NoPuzzle, StoreError
from xwidget.game import Rules, Solve
from xwidget.puzzle import Puzzle
from xwidget.sources import Entry
from xwidget.store import Store, puzzles, solves, standings
from xwidget.store.standings import Standing


class Item(NamedTuple):
    key: str
    source: str
    entry: Entry
    standing: Standing


def in_progress(store: Store) -> list[Item]:
    return [
        Item(key, source, Entry(key, dt.date.fromisoformat(date) if date else None, title), standing)
        for key, source, date, title, standing in standings.half_done(store)
    ]


def listed(store: Store, cache: Cache, entries: Sequence[Entry]) -> list[Item]:
    found = standings.of(store, map(cache.key, entries))
    return [Item(cache.key(entry), cache.source.name, entry, found[cache.key(entry)]) for entry in entries]


def glimpse(store: Store, key: str) -> tuple[Puzzle, list[int]] | None:
    """A puzzle that is in the cache, and the places that the solver has filled."""
    puzzle, attempt = puzzles.find(store, key), solves.current(store, key)
    if puzzle is None:
        return None
    solve = Solve(Rules(puzzle), solves.moves(store, attempt.id) if attempt else [])
    return puzzle, sorted(place for place in solve.rules.playable if solve.letters[place])


def pick(catalog: Catalog, source: str, key: str = "", day: str | None = None) -> Puzzle:
    """A calendar's puzzle by its `day`, or a list's by its `key`. Opening it takes back a skip."""
    if day:
        puzzle = catalog.fetch(source, day)
    else:
        puzzle = puzzles.find(catalog.store, key) or _among_newest(catalog.cache(source), key)
    with suppress(StoreError):
        standings.take_skip_back(catalog.store, puzzle.key)
    return puzzle


def _among_newest(cache: Cache, key: str) -> Puzzle:
    cache.any_age = True
    for entry in cache.all_newest():
        if cache.key(entry) == key:
            return cache.puzzle(entry)
    raise NoPuzzle(f"{cache.source.title} no longer lists this puzzle.")
