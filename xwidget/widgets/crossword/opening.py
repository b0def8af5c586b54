"""Getting a puzzle into a `Crossword`, and what the page shows when that fails."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import traitlets

from xwidget import samples
from xwidget.catalog.rows import stored_puzzle
from xwidget.errors import CrosswordError, NoPuzzle, StoreError
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.solving.session import Session
from xwidget.store import puzzles, standings
from xwidget.widgets.board import Board
from xwidget.widgets.describe import Json
from xwidget.widgets.page import PUBLISHING, describe_error, request
from xwidget.widgets.warned import puzzle_warnings

if TYPE_CHECKING:
    from xwidget.sources import Source

_EARLIER_SHOWN = 8


class Opening(Board):
    error = traitlets.Instance(CrosswordError, allow_none=True, read_only=True, help="Why a fetch failed.")

    _trouble: Any = traitlets.Any().tag(sync=True)
    _sources: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, library: Library | None = None, **kwargs: Any) -> None:
        from xwidget.sources import all_sources

        self._failed: tuple[Callable[[], Puzzle], Source] | None = None
        super().__init__(library, _sources={source.name: source.title for source in all_sources()}, **kwargs)

    @property
    def puzzle(self) -> Puzzle | None:
        return self._session.puzzle if self._session else None

    def _open_row(self, fields: dict[str, Any]) -> None:
        library = self._library
        if puzzle := stored_puzzle(library.store, fields):
            self._show(puzzle)
        else:
            source = library.catalog.source(fields["source"])
            self._fetch(lambda: library.fetch(source.name, fields["date"]), source)

    def _fetch(self, find: Callable[[], Puzzle], source: Source) -> None:
        """Show the puzzle that `find` gets from `source`. A site's trouble is shown too, and never raised."""
        try:
            puzzle = find()
        except StoreError:
            raise
        except CrosswordError as error:
            self._failed = (find, source)
            trouble = self._describe_trouble(error, source)
            with PUBLISHING:
                self._trouble = trouble
                self.set_trait("error", error)
        else:
            self._show(puzzle)

    def _show(self, puzzle: Puzzle) -> None:
        with PUBLISHING, self.hold_sync():
            self._failed = self._trouble = None
            self.set_trait("error", None)
            super()._show(puzzle)

    def _describe(self, session: Session) -> Json:
        return super()._describe(session) | {"credit": self._sources.get(session.puzzle.source, "")}

    def _describe_trouble(self, error: CrosswordError, source: Source) -> Json:
        earlier = [
            {"key": row.key, "title": row.title, "site": self._sources.get(row.source, ""), "date": row.date}
            for row in standings.opened(self._library.store, _EARLIER_SHOWN)
        ]
        failure = describe_error(error)
        return {"failure": failure, "site": source.title, "earlier": earlier, "samples": list(samples.NAMES)}

    @request("retry", slow=True)
    def _try_again(self) -> None:
        """Failing again may leave the screen as it was, so the page is also told."""
        if self._failed:
            self._fetch(*self._failed)
        if self.error:
            raise self.error

    @request("open_sample")
    def _open_sample(self, name: str) -> None:
        self._show(samples.sample(name))

    @request("open_stored")
    def _open_stored(self, key: str) -> None:
        if not (puzzle := puzzles.find(self._library.store, key)):
            raise NoPuzzle("That puzzle is not in the store.")
        self._show(puzzle)

    @request("open_file")
    def _open_file(self, data: bytes = b"") -> str:
        """Returns what the reader warned of."""
        from xwidget import formats

        with puzzle_warnings() as warned:
            puzzle = formats.read(data)
        self._show(puzzle)
        return " ".join(warned)
