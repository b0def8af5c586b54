"""Moving on from one puzzle to another: Next, Skip and the prefetch."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from xwidget.errors import CrosswordError, NoPuzzle, StoreError
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.store import standings
from xwidget.widgets.crossword.opening import Opening
from xwidget.widgets.pace import Later
from xwidget.widgets.page import PUBLISHING, describe_error, request

_PREFETCH_SECONDS = 1.5


class NothingLeft(NoPuzzle):
    """Next found no unplayed puzzle."""


class Wandering(Opening):
    def __init__(self, library: Library | None = None, **kwargs: Any) -> None:
        self._prefetch: Later | None = None
        self._errand: object = None
        # Without these, Next would go to and fro between today's and yesterday's while both are untouched.
        self._passed: frozenset[str] = frozenset()
        super().__init__(library, **kwargs)

    def next(self) -> None:
        """Open an unplayed puzzle of the same source. If there is none to be had, `error` says why."""
        from xwidget.catalog.next_puzzle import next_after, source_after

        puzzle = self.puzzle
        source = source_after(self._library.catalog, puzzle)
        passed = self._passed | {puzzle.key} if puzzle and self.status == "new" else frozenset()

        def find() -> Puzzle:
            if following := next_after(self._library.catalog, puzzle, passed):
                return following
            raise NothingLeft(
                f"{source.title} has no unplayed puzzle left in the four months before this one."
            )

        self._move_to(find, source.title, passed)

    def skip(self) -> None:
        if puzzle := self.puzzle:
            with suppress(StoreError):
                standings.skip(self._library.store, puzzle.key, self._library.now())
        self.next()

    @request("next", slow=True)
    def _move_on(self, serial: int, skip: bool) -> None:
        """A key pressed twice while Python was busy must not skip a puzzle that was never seen."""
        if serial == self._serial:
            (self.skip if skip else self.next)()

    def _move_to(self, find: Callable[[], Puzzle], site: str, passed: frozenset[str] = frozenset()) -> None:
        """Trouble leaves the open puzzle where it is. Of two errands under way, the later one counts."""
        self._errand = errand = object()
        try:
            found: Puzzle | CrosswordError = find()
        except CrosswordError as error:
            found = error
        with PUBLISHING:
            if self._errand is not errand:
                return
            if isinstance(found, Puzzle):
                self._passed = passed
                self._show(found)
            else:
                self.set_trait("error", found)
                self.send({"stuck": describe_error(found), "site": site})

    def _show(self, puzzle: Puzzle) -> None:
        from xwidget.catalog.next_puzzle import prefetcher

        with PUBLISHING:
            self._errand = None
            self._stop_prefetch()
            super()._show(puzzle)
            if not self._closed and (prefetch := prefetcher(self._library.catalog, puzzle, self._passed)):
                self._prefetch = Later(prefetch)
                self._prefetch.after(_PREFETCH_SECONDS)

    def _stop_prefetch(self) -> None:
        if self._prefetch:
            self._prefetch.close()

    def _release(self) -> None:
        self._stop_prefetch()
        super()._release()
