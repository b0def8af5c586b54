"""What Browse lists, and opening a puzzle from there. Listing never fetches a puzzle."""

from __future__ import annotations

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from xwidget.catalog.cache import Cache
from xwidget.catalog.catalog import Catalog
from xwidget.catalog.days import read_day
from xwidget.catalog.folder_cache import FolderCache
from xwidget.errors import NoPuzzle, Offline, SiteChanged
from xwidget.game import Rules, Solve
from xwidget.puzzle import Puzzle
from xwidget.sources import Entry
from xwidget.sources.folder import Folder
from xwidget.store import Store, puzzles, solves, standings
from xwidget.store.folders import IndexedFile
from xwidget.store.standings import Standing


class Item(NamedTuple):
    key: str
    source: str
    entry: Entry | IndexedFile
    standing: Standing


class Listed(NamedTuple):
    """A month's puzzles, or a page's. After a `failure` they are from an old list."""

    items: list[Item]
    more: bool = False  # another page follows
    failure: Offline | SiteChanged | None = None
    fetched: dt.date | None = None  # An old month's list knows nothing of the days from this one on.


def in_progress(store: Store) -> list[Item]:
    """The half-done puzzles, the last played first."""
    return list(map(_item, standings.half_done(store)))


def skipped(store: Store) -> list[Item]:
    """The skipped puzzles of every source, the last skipped first."""
    return list(map(_item, standings.skipped(store)))


def month(catalog: Catalog, source: str, day: dt.date, ask_again: bool = False) -> Listed:
    """The month of `day`. Raises the site's error if there is no list to be had, however old."""
    cache = catalog.cache(source, ask_again)
    items = listed(catalog.store, cache, cache.month(day))
    if not (isinstance(cache, Cache) and cache.failure):
        return Listed(items)
    return Listed(items, False, cache.failure, cache.lists.day_at(cache.lists.stored(day).fetched))


def newest(catalog: Catalog, source: str, page: int, ask_again: bool = False) -> Listed:
    """A page, from 0, of the puzzles that belong to no day."""
    cache = catalog.cache(source, ask_again)
    entries, more = cache.newest(page)
    return Listed(listed(catalog.store, cache, entries), more, cache.failure)


def listed(store: Store, cache: Cache | FolderCache, entries: Sequence[Entry | IndexedFile]) -> list[Item]:
    """Each entry with how the solver stands with it."""
    source = cache.source.name
    keys = [f"{source}:{entry.ref}" for entry in entries]
    found = standings.of(store, keys)
    return [
        Item(key, source, entry, Standing("unreadable") if getattr(entry, "problem", None) else found[key])
        for key, entry in zip(keys, entries, strict=True)
    ]


def glimpse(catalog: Catalog, key: str) -> tuple[Puzzle, list[int]] | None:
    """A puzzle that is in the cache or in a folder, and the places that the solver has filled."""
    store, source = catalog.store, catalog.find_source(key.partition(":")[0])
    puzzle, attempt = puzzles.find(store, key), solves.current(store, key)
    if puzzle is None and isinstance(source, Folder):
        puzzle = catalog.folders.index(source).at_hand(key.partition(":")[2])
    if puzzle is None:
        return None
    solve = Solve(Rules(puzzle), solves.moves(store, attempt.id) if attempt else [])
    return puzzle, sorted(place for place in solve.rules.playable if solve.letters[place])


def pick(
    catalog: Catalog, source: str, key: str = "", day: str | None = None, ask_again: bool = False
) -> Puzzle:
    """The puzzle of a `key`, or of a source's `day`."""
    if catalog.find_source(source):
        cache, date = catalog.cache(source, ask_again), read_day(day) if day else None
        return cache.on(date) if date and not key else cache.by_key(key, date)
    if stored := puzzles.find(catalog.store, key):
        return stored
    raise NoPuzzle("That puzzle is not in the store.")


def _item(opened: standings.Opened) -> Item:
    key, source, date, title, standing = opened
    return Item(key, source, Entry(key, dt.date.fromisoformat(date) if date else None, title), standing)
