"""Getting a puzzle into a `Crossword`, and what the page shows when that fails."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from xwidget import formats, samples
from xwidget.catalog.catalog import Catalog, Found
from xwidget.catalog.days import DayLike
from xwidget.catalog.next_puzzle import first_open
from xwidget.catalog.rows import open_row, source_of_row, stored_puzzle
from xwidget.errors import CrosswordError, NoPuzzle, StoreError
from xwidget.handlers.page import Json, Page, describe_error, request
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.sources import locate
from xwidget.store import puzzles, standings

_EARLIER_SHOWN = 8

Outcome = Found | CrosswordError


class ToFetch(NamedTuple):
    """A puzzle that has yet to be fetched. `find` gets it, and is given True on Retry, to pass the cache."""

    find: Callable[[bool], Found]
    site: str  # the source's title

    @classmethod
    def of_day(cls, catalog: Catalog, name: str | None, day: DayLike | None = None) -> ToFetch:
        """A source's puzzle of `day`, or of today."""
        source = catalog.source(name)
        return cls(lambda ask_again: catalog.find(source.name, day, ask_again), source.title)

    @classmethod
    def first(cls, catalog: Catalog) -> ToFetch:
        """What `Crossword()` opens."""
        return cls(lambda ask_again: first_open(catalog, ask_again), catalog.source().title)

    @classmethod
    def at(cls, catalog: Catalog, link: str) -> ToFetch:
        return cls(lambda _: Found(catalog.follow(link)), locate(link)[0].title)


class OpeningHandler:
    """Opens puzzles. Each enters a `Crossword` through `show`, which then calls `watchers`."""

    def __init__(self, page: Page, library: Library, solve: SolveHandler) -> None:
        self.watchers: list[Callable[[Puzzle], None]] = []
        self._page = page
        self._catalog = library.catalog
        self._solve = solve
        self._to_retry: ToFetch | None = None
        self._latest_search: object = None
        page.set(_sources=self.titles())

    def titles(self) -> dict[str, str]:
        """Each source's title, by its name."""
        return {source.name: source.title for source in self._catalog.sources()}

    def show(self, puzzle: Puzzle, solve_id: str | None = None, **traits: object) -> None:
        """Resume the puzzle's latest solve, or the one with `solve_id`."""
        self._to_retry = self._latest_search = None
        about = {"credit": self.titles().get(puzzle.source, ""), "location": _solution_location(puzzle)}
        usual = {"_screen": "solve", "_open_failure": None, "_earlier": None, "error": None}
        usual["_notes"] = " ".join(puzzle.reading_notes)
        self._solve.show(puzzle, about, solve_id, **(usual | traits))
        for watcher in self.watchers:
            watcher(puzzle)

    def show_choices(
        self, error: CrosswordError | None = None, site: str = "", screen: str = "solve"
    ) -> None:
        """Let the Solve screen, which has no puzzle, offer the samples and the puzzles opened before."""
        titles = self.titles()
        earlier = [
            {"key": row.key, "title": row.title, "site": titles.get(row.source, ""), "date": row.date}
            for row in standings.opened(self._catalog.store, _EARLIER_SHOWN)
        ]
        why = {"failure": error and describe_error(error), "site": site}
        choices = {"earlier": earlier, "samples": list(samples.NAMES)}
        self._page.set(_screen=screen, _open_failure=why | choices, error=error)

    def search(self, find: Callable[[], Found], then: Callable[[Outcome], object]) -> Task[Outcome]:
        """A task that hands `then` a puzzle or why there is none, unless a later choice has been made."""
        self._latest_search = this_search = object()

        def work() -> Outcome:
            try:
                return find()
            except CrosswordError as error:
                return error

        return Task(work, lambda found: then(found) if self._latest_search is this_search else None)

    def fetch(self, to_fetch: ToFetch) -> Task[Outcome]:
        """A task that shows the puzzle or, in its place, why the site did not give it."""
        return self.search(lambda: to_fetch.find(False), lambda found: self._show_outcome(to_fetch, found))

    def open_row(self, fields: dict[str, Any]) -> None:
        """Show the puzzle of a table's row. A row of `history()` shows that very solve."""
        catalog = self._catalog
        if puzzle := stored_puzzle(catalog, fields):
            self.show(puzzle, str(fields.get("solve_id")))
        else:
            site = source_of_row(catalog, fields).title
            self.fetch(ToFetch(lambda ask_again: Found(open_row(catalog, fields, ask_again)), site)).run()

    @request
    def retry(self) -> Task[Outcome] | None:
        """Ask the site again. If it fails again, or has nothing newer, the reply says so."""
        if not (to_fetch := self._to_retry):
            return None

        def show_or_raise(found: Outcome) -> Json:
            self._show_outcome(to_fetch, found)
            if isinstance(found, CrosswordError):
                raise found
            return {"earlier": found.is_earlier}

        return self.search(lambda: to_fetch.find(True), show_or_raise)

    @request
    def open_sample(self, name: str) -> None:
        self.show(samples.sample(name))

    @request
    def open_stored(self, key: str, solve: str | None = None) -> None:
        if not (puzzle := puzzles.find(self._catalog.store, key)):
            raise NoPuzzle("That puzzle is not in the store.")
        self.show(puzzle, solve)

    @request
    def open_file(self, data: bytes = b"") -> None:
        self.show(formats.parse(data))

    def _show_outcome(self, to_fetch: ToFetch, found: Outcome) -> None:
        if isinstance(found, StoreError):
            raise found
        if isinstance(found, CrosswordError):
            self._to_retry = to_fetch
            if self._solve.puzzle:
                self._page.set(error=found)
            else:
                self.show_choices(found, to_fetch.site)
        elif found.is_earlier:
            self._show_earlier(found, to_fetch.site)
        else:
            self.show(found.puzzle)

    def _show_earlier(self, found: Found, site: str) -> None:
        puzzle, _, failure = found
        date = puzzle.date and puzzle.date.isoformat()
        notice = {"site": site, "date": date, "failure": failure and describe_error(failure)}
        if self._solve.puzzle and self._solve.puzzle.key == puzzle.key:
            self._page.set(_earlier=notice, error=failure)
        else:
            self.show(puzzle, _earlier=notice, error=failure)
        self._to_retry = ToFetch.of_day(self._catalog, puzzle.source)


def _solution_location(puzzle: Puzzle) -> str:
    if puzzle.has_solution or not (puzzle.lock and puzzle.lock.scheme == "xword"):
        return ""
    return formats.xword.location_of(puzzle.lock)
