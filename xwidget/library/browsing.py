"""What Browse lists, and opening a puzzle from there. Listing never fetches a puzzle."""

from __future__ import annotations

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from xwidget.errors import NoPuzzle, StoreError
from xwidget.game import Rules, Solve
from xwidget.library.library import Library
from xwidget.library.shelf import Shelf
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


def listed(store: Store, shelf: Shelf, entries: Sequence[Entry]) -> list[Item]:
    found = standings.of(store, map(shelf.key, entries))
    return [Item(shelf.key(entry), shelf.source.name, entry, found[shelf.key(entry)]) for entry in entries]


def glimpse(store: Store, key: str) -> tuple[Puzzle, list[int]] | None:
    """A puzzle that is in the cache, and the places that the solver has filled."""
    puzzle, attempt = puzzles.find(store, key), solves.current(store, key)
    if puzzle is None:
        return None
    solve = Solve(Rules(puzzle), solves.moves(store, attempt.id) if attempt else [])
    return puzzle, sorted(place for place in solve.rules.playable if solve.letters[place])


def pick(library: Library, source: str, key: str = "", day: str | None = None) -> Puzzle:
    """A calendar's puzzle by its `day`, or a list's by its `key`. Opening it takes back a skip."""
    if day:
        puzzle = library.fetch(source, day)
    else:
        puzzle = puzzles.find(library.store, key) or _among_newest(library.shelf(source), key)
    with suppress(StoreError):
        standings.take_skip_back(library.store, puzzle.key)
    return puzzle


def _among_newest(shelf: Shelf, key: str) -> Puzzle:
    shelf.any_age = True
    for entry in shelf.all_newest():
        if shelf.key(entry) == key:
            return shelf.puzzle(entry)
    raise NoPuzzle(f"{shelf.source.title} no longer lists this puzzle.")
