"""Which puzzle: the first open, Next, the prefetch that makes Next instant, and the Now row's offer."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import chain, count, islice

from xwidget.errors import CrosswordError, NoPuzzle, Offline, PuzzleError, SiteChanged
from xwidget.library.browsing import Item, listed
from xwidget.library.days import months_back
from xwidget.library.library import Library
from xwidget.library.shelf import Shelf
from xwidget.puzzle import Puzzle
from xwidget.sources import Entry, Source, find_source
from xwidget.sources.source import TEN_MINUTES
from xwidget.store import puzzles, settings, standings

MONTHS_A_STEP = 4
_PREFETCH_MISSES = 5


def first_open(library: Library) -> Puzzle:
    """The puzzle left half-done, else today's of the source setting or, failing that, an unplayed one."""
    for left in standings.half_done(library.store)[:1]:
        if puzzle := puzzles.find(library.store, left.key):
            return puzzle
    shelf = library.shelf()
    reason = NoPuzzle(f"Today's {shelf.source.title} puzzle is skipped, and no recent one is unplayed.")
    try:
        puzzle = shelf.todays()
        if standings.of(library.store, [puzzle.key])[puzzle.key].status != "skipped":
            return puzzle
    except NoPuzzle as error:
        reason = error
    if following := _unplayed(library, shelf, None, (), _PREFETCH_MISSES):
        return following
    raise reason


def next_after(library: Library, puzzle: Puzzle | None, passing: Collection[str] = ()) -> Puzzle | None:
    """An unplayed puzzle of the same source whose key is not in `passing`; None when nothing is left."""
    shelf = library.shelf(source_after(library, puzzle).name)
    # A solve can outlast the lists that the prefetch went by.
    shelf.any_age = puzzle is not None and library.traffic.prefetched.get(puzzle.key) == shelf.today
    return _unplayed(library, shelf, puzzle, passing)


def prefetcher(library: Library, puzzle: Puzzle, passing: Collection[str] = ()) -> Callable[[], None] | None:
    """For a site's puzzle, a job that fetches what Next would open. It gives up early, and quietly."""
    if not find_source(puzzle.source):
        return None
    shelf = library.shelf(puzzle.source)

    def prefetch() -> None:
        with suppress(CrosswordError):
            if _unplayed(library, shelf, puzzle, passing, _PREFETCH_MISSES):
                library.traffic.prefetched[puzzle.key] = shelf.today

    return prefetch


def suggestion(library: Library) -> Item | None:
    """Today's puzzle of the source setting, if it is unsolved and this is someone who plays and wants it."""
    store, shelf = library.store, library.shelf()
    if shelf.source.last or not settings.load(store).suggest or not standings.any_finished(store):
        return None
    try:
        (item,) = listed(store, shelf, [shelf.todays_entry()])
    except CrosswordError:
        return None
    return None if item.standing.finished or item.standing.status == "skipped" else item


def source_after(library: Library, puzzle: Puzzle | None) -> Source:
    """After a file or a sample, Next goes to the source of the setting."""
    return find_source(puzzle.source if puzzle else "") or library.source()


def _unplayed(
    library: Library,
    shelf: Shelf,
    after: Puzzle | None,
    passing: Collection[str],
    most_misses: int | None = None,
) -> Puzzle | None:
    absent, misses = library.traffic.absent, count(1)
    for entry in _candidates(shelf, after):
        key = shelf.key(entry)
        lately_absent = key in absent and (shelf.any_age or library.now() - absent[key] < TEN_MINUTES)
        if (
            lately_absent
            or key in passing
            or (after and key == after.key)
            or max(entry.rows, entry.cols) > shelf.source.largest_next
            or standings.of(library.store, [key])[key].status != "new"
        ):
            continue
        try:
            with suppress(Offline, SiteChanged):
                return shelf.puzzle(entry)
        except (NoPuzzle, PuzzleError):
            absent[key] = library.now()
            if next(misses) == most_misses:
                break
    if shelf.trouble:
        raise shelf.trouble
    return None


def _candidates(shelf: Shelf, after: Puzzle | None) -> Iterator[Entry]:
    """The newest minis come first after one of their own, and last after a daily."""
    if after is None or after.source != shelf.source.name:
        return chain(_dailies(shelf, None), _newest(shelf))
    if after.date is None:
        return chain(_newest(shelf), _dailies(shelf, None))
    return chain(_dailies(shelf, after), _newest(shelf))


def _dailies(shelf: Shelf, after: Puzzle | None) -> Iterator[Entry]:
    """Today's, then back from the puzzle's day."""
    with suppress(NoPuzzle, Offline, SiteChanged):
        yield shelf.todays_entry()
    start = (after and after.date) or shelf.last_day
    for month in islice(months_back(start, shelf.first_day), MONTHS_A_STEP):
        with suppress(Offline, SiteChanged):
            yield from [entry for entry in shelf.month(month) if entry.date and entry.date <= start]


def _newest(shelf: Shelf) -> Iterator[Entry]:
    with suppress(Offline, SiteChanged):
        yield from shelf.all_newest()
