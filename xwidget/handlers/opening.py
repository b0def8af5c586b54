"""Getting a puzzle into a `Crossword`, and what the page shows when that fails."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from xwidget import formats, samples
from xwidget.catalog.rows import stored_puzzle
from xwidget.errors import CrosswordError, NoPuzzle, StoreError
from xwidget.handlers.caught_warnings import puzzle_warnings
from xwidget.handlers.page import Page, describe_error, request
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.sources import Source, all_sources
from xwidget.store import puzzles, standings

_EARLIER_SHOWN = 8

Found = Puzzle | CrosswordError


class Wanted(NamedTuple):
    """A puzzle that has yet to be fetched: the call that gets it, and where from."""

    find: Callable[[], Puzzle]
    source: Source


class OpeningHandler:
    """Every puzzle enters a `Crossword` through `show`, which then calls `watchers` with it."""

    def __init__(self, page: Page, library: Library, solve: SolveHandler) -> None:
        self.titles = {source.name: source.title for source in all_sources()}
        self.watchers: list[Callable[[Puzzle], None]] = []
        self._page = page
        self._library = library
        self._solve = solve
        self._failed: Wanted | None = None
        self._latest_search: object = None
        page.set(_sources=self.titles)

    def show(self, puzzle: Puzzle) -> None:
        self._failed = self._latest_search = None
        about = {"credit": self.titles.get(puzzle.source, ""), "location": _solution_location(puzzle)}
        self._solve.show(puzzle, about, _screen="solve", _trouble=None, error=None)
        for watcher in self.watchers:
            watcher(puzzle)

    def search(self, find: Callable[[], Puzzle], then: Callable[[Found], object]) -> Task[Found]:
        """A task that hands `then` a puzzle or why there is none, unless a later choice has been made."""
        self._latest_search = this_search = object()

        def work() -> Found:
            try:
                return find()
            except CrosswordError as error:
                return error

        return Task(work, lambda found: then(found) if self._latest_search is this_search else None)

    def fetch(self, wanted: Wanted) -> Task[Found]:
        """A task that shows the puzzle or, in its place, why the site did not give it."""
        return self.search(wanted.find, lambda found: self._show_found(wanted, found))

    def open_row(self, fields: dict[str, Any]) -> None:
        library = self._library
        if puzzle := stored_puzzle(library.store, fields):
            self.show(puzzle)
        else:
            source = library.catalog.source(fields["source"])
            self.fetch(Wanted(lambda: library.fetch(source.name, fields["date"]), source)).run()

    @request
    def retry(self) -> Task[Found] | None:
        """Failing again may leave the screen as it was, so the page is also told."""
        if not (wanted := self._failed):
            return None

        def show_or_raise(found: Found) -> None:
            self._show_found(wanted, found)
            if isinstance(found, CrosswordError):
                raise found

        return self.search(wanted.find, show_or_raise)

    @request
    def open_sample(self, name: str) -> None:
        self.show(samples.sample(name))

    @request
    def open_stored(self, key: str) -> None:
        if not (puzzle := puzzles.find(self._library.store, key)):
            raise NoPuzzle("That puzzle is not in the store.")
        self.show(puzzle)

    @request
    def open_file(self, data: bytes = b"") -> str:
        """Returns what the reader warned of."""
        with puzzle_warnings() as warned:
            puzzle = formats.read(data)
        self.show(puzzle)
        return " ".join(warned)

    def _show_found(self, wanted: Wanted, found: Found) -> None:
        if isinstance(found, Puzzle):
            self.show(found)
            return
        if isinstance(found, StoreError):
            raise found
        self._failed = wanted
        earlier = [
            {"key": row.key, "title": row.title, "site": self.titles.get(row.source, ""), "date": row.date}
            for row in standings.opened(self._library.store, _EARLIER_SHOWN)
        ]
        trouble = {"failure": describe_error(found), "site": wanted.source.title, "earlier": earlier}
        self._page.set(_screen="solve", _trouble=trouble | {"samples": list(samples.NAMES)}, error=found)


def _solution_location(puzzle: Puzzle) -> str:
    if puzzle.has_solution or not (puzzle.lock and puzzle.lock.scheme == "xword"):
        return ""
    from xwidget.formats.xword import location_of  # its ciphers are slow to import

    return location_of(puzzle.lock)
