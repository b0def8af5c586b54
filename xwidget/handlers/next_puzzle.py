"""Moving on from one puzzle to another: Next, Skip and the prefetch."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from xwidget.catalog.catalog import Found
from xwidget.catalog.next_puzzle import next_after, prefetcher, source_after
from xwidget.errors import CrosswordError, NoPuzzle, StoreError
from xwidget.handlers.generated import generate_after
from xwidget.handlers.now import update_offers
from xwidget.handlers.opening import OpeningHandler, Outcome
from xwidget.handlers.page import Page, describe_error, request
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.setting.words.extra import is_generated
from xwidget.sources.folder import Folder
from xwidget.store import standings
from xwidget.sync.throttle import Timer

_PREFETCH_SECONDS = 1.5


class NothingLeft(NoPuzzle):
    """Next found no unplayed puzzle."""


class NextHandler:
    def __init__(self, page: Page, library: Library, solve: SolveHandler, opening: OpeningHandler) -> None:
        # An explorer puts its own way onward here. It is given what to call on leaving the open puzzle.
        self.route: Callable[[Callable[[], None]], Task[Outcome]] | None = None
        self._page = page
        self._library = library
        self._solve = solve
        self._opening = opening
        self._prefetch: Timer | None = None
        # Without these, Next would go to and fro between today's and yesterday's while both are untouched.
        self._passed: frozenset[str] = frozenset()
        opening.watchers.append(self._prefetch_after)

    @request
    def next(self, serial: int, skip: bool) -> Task[Outcome] | None:
        """Open the next puzzle. A key pressed twice while Python was busy moves on only once."""
        return self.move_on(skip) if serial == self._solve.serial else None

    def move_on(self, skip: bool) -> Task[Outcome]:
        """A task that opens an unplayed puzzle. With `skip`, the open one is then left out of Next."""
        catalog, session, puzzle = self._library.catalog, self._solve.session, self._solve.puzzle

        def leave() -> None:
            if skip and puzzle:
                self._skip(puzzle)

        if self.route:
            return self.route(leave)
        source = source_after(catalog, puzzle)
        untouched = session and session.solve.status == "new"
        passed = self._passed | {puzzle.key} if puzzle and untouched else frozenset()

        def find() -> Found:
            if puzzle and is_generated(puzzle):
                return Found(generate_after(self._library, puzzle))
            if following := next_after(catalog, puzzle, passed):
                return Found(following)
            where = "" if isinstance(source, Folder) else " in the four months before this one"
            raise NothingLeft(f"{source.title} has no unplayed puzzle left{where}.")

        def arrive(found: Outcome) -> None:
            leave()
            self._arrive(found, source.title, passed)

        return self._opening.search(find, arrive)

    def move_to(self, find: Callable[[], Puzzle], site: str) -> Task[Outcome]:
        """A task that opens the puzzle that `find` gets, or says why `site` did not give it.

        A puzzle that is opened so is no longer skipped.
        """

        def arrive(found: Outcome) -> None:
            if isinstance(found, Found):
                with suppress(StoreError):
                    standings.take_skip_back(self._library.store, found.puzzle.key)
            self._arrive(found, site, frozenset())

        return self._opening.search(lambda: Found(find()), arrive)

    def stay(self, error: CrosswordError, site: str) -> None:
        """Leave the open puzzle where it is, and say why `site` gave no other."""
        self._page.set(error=error)
        self._page.send({"stuck": describe_error(error), "site": site})

    def close(self) -> None:
        if self._prefetch:
            self._prefetch.close()

    def _skip(self, puzzle: Puzzle) -> None:
        with suppress(StoreError):
            standings.skip(self._library.store, puzzle.key, self._library.now())
        update_offers(puzzle.key)

    def _arrive(self, found: Outcome, site: str, passed: frozenset[str]) -> None:
        if isinstance(found, Found):
            self._passed = passed
            self._opening.show(found.puzzle)
        else:
            self.stay(found, site)

    def _prefetch_after(self, puzzle: Puzzle) -> None:
        self.close()
        if self._page.closed or self.route:
            return
        if prefetch := prefetcher(self._library.catalog, puzzle, self._passed):
            self._prefetch = Timer(prefetch)
            self._prefetch.start(_PREFETCH_SECONDS)
