"""What an explorer asks of Python, and where its Next leads. `js/screens/explorer` is the other end."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from xwidget.catalog.catalog import Found
from xwidget.catalog.rows import open_row
from xwidget.catalog.search import keys_with_clue
from xwidget.errors import NoPuzzle, Offline
from xwidget.handlers.next_puzzle import NextHandler
from xwidget.handlers.opening import OpeningHandler, Outcome
from xwidget.handlers.page import Json, Page, request
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.store.standings import Standing

if TYPE_CHECKING:
    from xwidget.analysis.explored import Described, ExploredTable


class EndOfView(NoPuzzle):
    """Next has reached the last row of an explorer's view."""


class ExplorerHandler:
    """Serves the explorer, whose page filters and tells which `rows` are left. `watchers` hear."""

    def __init__(
        self, page: Page, library: Library, table: ExploredTable, opening: OpeningHandler, next: NextHandler
    ) -> None:
        self.rows = list(range(len(table)))
        self.watchers: list[Callable[[], None]] = []
        self._page = page
        self._library = library
        self._table = table
        self._opening = opening
        self._next = next
        self._lock = threading.RLock()
        self._shown: Json = {"query": None, "serial": 0}
        self._changed: dict[int, Standing] = {}
        self._row: int | None = None  # the one last opened
        self._ahead = self.rows  # those that Next has yet to go through
        next.route = self._move_down
        opening.watchers.append(self._follow_puzzle)
        page.set(_table=table.describe())

    @request
    def show_rows(self, rows: list[int], query: Json, serial: int) -> None:
        """Take the rows that the page shows. An overtaken message, by its `serial`, is ignored."""
        with self._lock:
            if serial <= self._shown["serial"]:
                return
            same_query = query == self._shown["query"]
            self._shown = {"query": query, "serial": serial}
            below = _after(self._row, rows)
            if same_query:
                # Playing a puzzle moves its row in a view by status or time, or takes it out of one.
                # Next goes on from where it stood.
                below = list(filter((set(self._ahead) | (set(below) - set(self.rows))).__contains__, rows))
            self._ahead = below
            changed, self.rows = rows != self.rows, rows
        self._page.set(_shown=self._shown)
        if changed:
            self._tell_watchers()

    @request
    def search_clues(self, text: str) -> Task[list[int]]:
        """The rows whose puzzle has `text` in a clue. Only puzzles that are at hand are searched."""

        def search() -> list[int]:
            found = keys_with_clue(self._library.catalog, text, set(self._table.sources))
            return [row for row, key in enumerate(self._table.keys) if key in found]

        return Task(search)

    @request
    def update_standings(self) -> None:
        with self._lock:
            changed = self._table.update_standings()
            self._changed = self._changed | changed
        if changed:
            self._page.set(_standings=self._changed)
            self._tell_watchers()

    @request
    def complete_row(self, row: int) -> Task[Described]:
        """Fill in a row whose puzzle has been fetched since the table was made, and its site's others."""

        def take(described: Described) -> None:
            with self._lock:
                gained = self._table.gain(described)
            self._page.set(_gained=gained)
            self._tell_watchers()

        return Task(lambda: self._table.describe_site(row), take)

    @request
    def open_row(self, row: int) -> Task[Outcome]:
        return self._open(row, lambda: self.rows, lambda: None)

    def _move_down(self, leave: Callable[[], None]) -> Task[Outcome]:
        """Open the next row, passing unreadable files and further rows of the open puzzle."""
        table = self._table
        here = None if self._row is None else table.keys[self._row]
        row = next((row for row in self._ahead if not table.problems[row] and table.keys[row] != here), None)
        return self._open(row, lambda: self._ahead, leave)

    def _open(
        self, row: int | None, among: Callable[[], list[int]], leave: Callable[[], None]
    ) -> Task[Outcome]:
        """Open a row. Next then goes through those that follow it `among` these."""
        fields = {} if row is None else self._table.fields(row)

        def find() -> Found:
            if row is None:
                raise EndOfView("The explorer's view has no puzzle after this one.")
            return Found(open_row(self._library.catalog, fields))

        def arrive(found: Outcome) -> None:
            leave()
            # A site that cannot be reached is asked again by Next. A puzzle that is gone is passed by.
            if row is not None and not isinstance(found, Offline):
                self._move_to(row, among())
            if isinstance(found, Found):
                self._opening.show(found.puzzle, fields.get("solve_id"))
            else:
                self._next.stay(found, self._opening.titles().get(fields.get("source", ""), ""))
                self.update_standings()

        return self._opening.search(find, arrive)

    def _move_to(self, row: int, among: list[int]) -> None:
        with self._lock:
            self._row, self._ahead = row, _after(row, among)
        self._page.set(_row=row)

    def _follow_puzzle(self, puzzle: Puzzle) -> None:
        """Find the row of the open puzzle, which may also have been opened from Stats."""
        keys = self._table.keys
        if (self._row is None or keys[self._row] != puzzle.key) and puzzle.key in keys:
            self._move_to(keys.index(puzzle.key), self.rows)
        self.update_standings()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()


def _after(row: int | None, rows: list[int]) -> list[int]:
    """The rows below `row`, or all of them if it is not among them."""
    return rows[rows.index(row) + 1 :] if row is not None and row in rows else rows
