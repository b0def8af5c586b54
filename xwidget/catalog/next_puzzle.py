"""Which puzzle to open: the first, Next, the prefetch that makes Next instant, and the Now row's offer."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import chain, islice

from xwidget.catalog.browsing import Item, listed
from xwidget.catalog.cache import Cache, is_withheld
from xwidget.catalog.catalog import Catalog, Found
from xwidget.catalog.days import months_back
from xwidget.catalog.folder_cache import FolderCache
from xwidget.errors import CrosswordError, NoPuzzle, Offline, PuzzleError, SiteChanged
from xwidget.puzzle import Puzzle
from xwidget.sources import Entry, Source, find_source
from xwidget.sources.folder import Folder
from xwidget.sources.source import TEN_MINUTES
from xwidget.store import puzzles, settings, standings

MONTHS_A_STEP = 4
_FEW_MISSES = 5  # how many puzzles in a row may fail to open before the site is doubted
_RECENT = dt.timedelta(7)  # From a puzzle older than this, Next does not return to today's.


def first_open(catalog: Catalog, ask_again: bool = False) -> Found:
    """The puzzle left half-done, else today's of the source setting or, failing that, an unplayed one."""
    for left in standings.half_done(catalog.store)[:1]:
        if puzzle := puzzles.find(catalog.store, left.key):
            return Found(puzzle)
    cache = catalog.cache(None, ask_again)
    try:
        puzzle = cache.todays()
    except NoPuzzle:
        if following := _unplayed(catalog, cache, None, (), gives_up=True):
            return Found.for_today(following, cache)
        raise
    if standings.of(catalog.store, [puzzle.key])[puzzle.key].status != "skipped":
        return Found.for_today(puzzle, cache)
    if following := _unplayed(catalog, cache, None, (), gives_up=True):
        return Found(following)
    raise NoPuzzle(f"Today's {cache.source.title} puzzle is skipped, and no recent one is unplayed.")


def next_after(catalog: Catalog, puzzle: Puzzle | None, passing: Collection[str] = ()) -> Puzzle | None:
    """An unplayed puzzle of the same source whose key is not in `passing`; None when nothing is left."""
    cache = catalog.cache(source_after(catalog, puzzle).name)
    if isinstance(cache, Cache):  # A solve can outlast the lists that the prefetch went by.
        cache.lists.any_age = puzzle is not None and catalog.traffic.prefetched.get(puzzle.key) == cache.today
    return _unplayed(catalog, cache, puzzle, passing)


def prefetcher(catalog: Catalog, puzzle: Puzzle, passing: Collection[str] = ()) -> Callable[[], None] | None:
    """For a site's puzzle, a job that fetches what Next would open. It gives up early, and quietly."""
    if not (site := find_source(puzzle.source)):
        return None
    cache = catalog.site_cache(site)

    def prefetch() -> None:
        with suppress(CrosswordError):
            if _unplayed(catalog, cache, puzzle, passing, gives_up=True):
                catalog.traffic.prefetched[puzzle.key] = cache.today

    return prefetch


def suggestion(catalog: Catalog) -> Item | None:
    """Today's puzzle of the source setting, if it is unsolved and this is someone who plays and wants it."""
    store, cache = catalog.store, catalog.cache()
    stopped = isinstance(cache, Cache) and cache.source.last
    if stopped or not settings.load(store).suggest or not standings.any_finished(store):
        return None
    try:
        (item,) = listed(store, cache, [cache.todays_entry()])
    except CrosswordError:
        return None
    return None if item.standing.done_with or str(item.entry.date) != str(cache.today) else item


def source_after(catalog: Catalog, puzzle: Puzzle | None) -> Source | Folder:
    """The source that Next goes to: the puzzle's own or, after a file or a sample, the setting's."""
    return catalog.find_source(puzzle.source if puzzle else "") or catalog.source()


def _unplayed(
    catalog: Catalog,
    cache: Cache | FolderCache,
    after: Puzzle | None,
    passing: Collection[str],
    gives_up: bool = False,
) -> Puzzle | None:
    """The first unplayed puzzle that opens. After a few misses it `gives_up`, or else checks the site."""
    if isinstance(cache, FolderCache):
        return _unplayed_in_folder(catalog, cache, after, passing)
    absent = catalog.traffic.absent
    missed: dict[str, float] = {}
    empty_days = []
    for entry in _candidates(cache, after):
        key = cache.key(entry)
        lately_absent = key in absent and (cache.lists.any_age or catalog.now() - absent[key] < TEN_MINUTES)
        if (
            lately_absent
            or key in missed
            or key in passing
            or (after and key == after.key)
            or max(entry.rows, entry.cols) > cache.source.largest_next
            or standings.of(catalog.store, [key])[key].status != "new"
        ):
            continue
        try:
            puzzle = cache.puzzle(entry)
        except (Offline, SiteChanged):
            continue
        except (NoPuzzle, PuzzleError) as error:
            missed[key] = catalog.now()
            if isinstance(error, NoPuzzle) and not is_withheld(error):
                empty_days.append(entry.date)
            if len(missed) == _FEW_MISSES:
                if gives_up:
                    return None
                with suppress(Offline, SiteChanged):  # The puzzles in the store can still be offered.
                    cache.check_site()
        else:
            if not cache.failure:
                absent.update(missed)
                cache.lists.set_absent(empty_days, True)
            return puzzle
    if missed and not gives_up and len(missed) < _FEW_MISSES:
        cache.check_site()
    if cache.failure:
        raise cache.failure
    absent.update(missed)
    return None


def _unplayed_in_folder(
    catalog: Catalog, cache: FolderCache, after: Puzzle | None, passing: Collection[str]
) -> Puzzle | None:
    """A folder's next unplayed puzzle: on from the open one, and then round from the newest."""
    files = [file for file in cache.files if not file.problem]
    keys = list(map(cache.key, files))
    start = keys.index(after.key) if after and after.key in keys else 0
    stand = standings.of_source(catalog.store, cache.source.name)
    left_out = {*passing, after and after.key, *(key for key in stand if stand[key].status != "new")}
    for file in files[start:] + files[:start]:
        if cache.key(file) not in left_out:
            with suppress(PuzzleError):
                return cache.puzzle(file)
    return None


def _candidates(cache: Cache, after: Puzzle | None) -> Iterator[Entry]:
    """The entries to try, in order. The newest minis come first after a mini, and last after a daily."""
    if after is None or after.source != cache.source.name:
        return chain(_dailies(cache, None), _newest(cache))
    if after.date is None:
        return chain(_newest(cache), _dailies(cache, None))
    return chain(_dailies(cache, after), _newest(cache))


def _dailies(cache: Cache, after: Puzzle | None) -> Iterator[Entry]:
    """The daily entries, back from the puzzle's day. After a recent puzzle, today's comes first."""
    start = (after and after.date) or cache.last_day
    if cache.last_day - start <= _RECENT:
        with suppress(NoPuzzle, Offline, SiteChanged):
            yield cache.todays_entry()
    for month in islice(months_back(start, cache.first_day), MONTHS_A_STEP):
        with suppress(Offline, SiteChanged):
            yield from [entry for entry in cache.worth_asking(month) if entry.date and entry.date <= start]


def _newest(cache: Cache) -> Iterator[Entry]:
    with suppress(Offline, SiteChanged):
        yield from cache.all_newest()
