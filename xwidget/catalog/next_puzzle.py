"""Which puzzle: the first open, Next, the prefetch that makes Next instant, and the Now row's offer."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import chain, count, islice

from xwidget.catalog.browsing import Item, listed
from xwidget.catalog.cache import Cache
from xwidget.catalog.catalog import Catalog
from xwidget.catalog.days import months_back
from xwidget.errors import CrosswordError, NoPuzzle, Offline, PuzzleError, SiteChanged
from xwidget.puzzle import Puzzle
from xwidget.sources import Entry, Source, find_source
from xwidget.sources.source import TEN_MINUTES
from xwidget.store import puzzles, settings, standings

MONTHS_A_STEP = 4
_PREFETCH_MISSES = 5


def first_open(catalog: Catalog) -> Puzzle:
    """The puzzle left half-done, else today's of the source setting or, failing that, an unplayed one."""
    for left in standings.half_done(catalog.store)[:1]:
        if puzzle := puzzles.find(catalog.store, left.key):
            return puzzle
    cache = catalog.cache()
    reason = NoPuzzle(f"Today's {cache.source.title} puzzle is skipped, and no recent one is unplayed.")
    try:
        puzzle = cache.todays()
        if standings.of(catalog.store, [puzzle.key])[puzzle.key].status != "skipped":
            return puzzle
    except NoPuzzle as error:
        reason = error
    if following := _unplayed(catalog, cache, None, (), _PREFETCH_MISSES):
        return following
    raise reason


def next_after(catalog: Catalog, puzzle: Puzzle | None, passing: Collection[str] = ()) -> Puzzle | None:
    """An unplayed puzzle of the same source whose key is not in `passing`; None when nothing is left."""
    cache = catalog.cache(source_after(catalog, puzzle).name)
    # A solve can outlast the lists that the prefetch went by.
    cache.any_age = puzzle is not None and catalog.traffic.prefetched.get(puzzle.key) == cache.today
    return _unplayed(catalog, cache, puzzle, passing)


def prefetcher(catalog: Catalog, puzzle: Puzzle, passing: Collection[str] = ()) -> Callable[[], None] | None:
    """For a site's puzzle, a job that fetches what Next would open. It gives up early, and quietly."""
    if not find_source(puzzle.source):
        return None
    cache = catalog.cache(puzzle.source)

    def prefetch() -> None:
        with suppress(CrosswordError):
            if _unplayed(catalog, cache, puzzle, passing, _PREFETCH_MISSES):
                catalog.traffic.prefetched[puzzle.key] = cache.today

    return prefetch


def suggestion(catalog: Catalog) -> Item | None:
    """Today's puzzle of the source setting, if it is unsolved and this is someone who plays and wants it."""
    store, cache = catalog.store, catalog.cache()
    if cache.source.last or not settings.load(store).suggest or not standings.any_finished(store):
        return None
    try:
        (item,) = listed(store, cache, [cache.todays_entry()])
    except CrosswordError:
        return None
    return None if item.standing.finished or item.standing.status == "skipped" else item


def source_after(catalog: Catalog, puzzle: Puzzle | None) -> Source:
    """After a file or a sample, Next goes to the source of the setting."""
    return find_source(puzzle.source if puzzle else "") or catalog.source()


def _unplayed(
    catalog: Catalog,
    cache: Cache,
    after: Puzzle | None,
    passing: Collection[str],
    most_misses: int | None = None,
) -> Puzzle | None:
    absent, misses = catalog.traffic.absent, count(1)
    for entry in _candidates(cache, after):
        key = cache.key(entry)
        lately_absent = key in absent and (cache.any_age or catalog.now() - absent[key] < TEN_MINUTES)
        if (
            lately_absent
            or key in passing
            or (after and key == after.key)
            or max(entry.rows, entry.cols) > cache.source.largest_next
            or standings.of(catalog.store, [key])[key].status != "new"
        ):
            continue
        try:
            with suppress(Offline, SiteChanged):
                return cache.puzzle(entry)
        except (NoPuzzle, PuzzleError):
            absent[key] = catalog.now()
            if next(misses) == most_misses:
                break
    if cache.trouble:
        raise cache.trouble
    return None


def _candidates(cache: Cache, after: Puzzle | None) -> Iterator[Entry]:
    """The newest minis come first after one of their own, and last after a daily."""
    if after is None or after.source != cache.source.name:
        return chain(_dailies(cache, None), _newest(cache))
    if after.date is None:
        return chain(_newest(cache), _dailies(cache, None))
    return chain(_dailies(cache, after), _newest(cache))


def _dailies(cache: Cache, after: Puzzle | None) -> Iterator[Entry]:
    """Today's, then back from the puzzle's day."""
    with suppress(NoPuzzle, Offline, SiteChanged):
        yield cache.todays_entry()
    start = (after and after.date) or cache.last_day
    for month in islice(months_back(start, cache.first_day), MONTHS_A_STEP):
        with suppress(Offline, SiteChanged):
            yield from [entry for entry in cache.month(month) if entry.date and entry.date <= start]


def _newest(cache: Cache) -> Iterator[Entry]:
    with suppress(Offline, SiteChanged):
        yield from cache.all_newest()
