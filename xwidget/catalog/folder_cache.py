"""One folder's puzzles, by day or by key. It answers the same questions as a site's `Cache`."""

from __future__ import annotations

import datetime as dt
from functools import cached_property

from xwidget.catalog.days import DayLike, days_between
from xwidget.catalog.folder_index import FolderIndex
from xwidget.errors import NoPuzzle
from xwidget.puzzle import Puzzle
from xwidget.sources.folder import MissingFolder
from xwidget.store import Store, puzzles
from xwidget.store.folders import IndexedFile

_PAGE = 20


class FolderCache:
    """A folder's puzzles, for one task. It looks at the folder once, when a puzzle or a list is wanted."""

    failure = None  # There is no site to fail.

    def __init__(self, index: FolderIndex, store: Store, now: float) -> None:
        self.source = index.folder
        self.index = index
        self.today = dt.date.fromtimestamp(now)
        self._store = store

    @cached_property
    def files(self) -> list[IndexedFile]:
        """The dated puzzles from the newest, then the undated by title, then the files with a problem."""
        files = self.index.look(quiet=True).files
        dated = sorted(filter(_is_dated, files), key=lambda file: file.date or "", reverse=True)
        return dated + [file for file in files if not _is_dated(file)]

    @property
    def first_day(self) -> dt.date:
        return min(self.days, default=self.today)

    @property
    def last_day(self) -> dt.date:
        return max(self.days, default=self.today)

    @property
    def latest_day(self) -> dt.date:
        """The last day with a puzzle, up to today. If all are still to come, the first."""
        return max((day for day in self.days if day <= self.today), default=self.first_day)

    @cached_property
    def days(self) -> list[dt.date]:
        """The days that had a puzzle at the last look, in order."""
        return [
            dt.date.fromisoformat(file.date or "") for file in filter(_is_dated, self.index.known().files)
        ]

    def key(self, file: IndexedFile) -> str:
        return f"{self.source.name}:{file.ref}"

    def month(self, day: dt.date) -> list[IndexedFile]:
        """The puzzles of the month of `day`, newest first. A day may have several."""
        month = day.isoformat()[:7]
        return [file for file in self.files if _is_dated(file) and (file.date or "").startswith(month)]

    def newest(self, page: int) -> tuple[list[IndexedFile], bool]:
        """A page, from 0, of the files that are on no day of the calendar, and whether another follows."""
        others = [file for file in self.files if not _is_dated(file)]
        return others[page * _PAGE : (page + 1) * _PAGE], len(others) > (page + 1) * _PAGE

    def blank_days(self) -> set[dt.date]:
        """The past days that have no puzzle, between the folder's first and its last."""
        days = self.days
        return set(days_between(days[0], min(days[-1], self.today))) - set(days) if days else set()

    def todays_entry(self) -> IndexedFile:
        """Today's entry; with none, the newest before it; with no such day, the first."""
        playable = [file for file in self.files if not file.problem]
        if not playable:
            raise NoPuzzle(f"There is no puzzle in {self.source.path}.")
        return next((file for file in playable if (file.date or "") <= self.today.isoformat()), playable[-1])

    def todays(self) -> Puzzle:
        return self.puzzle(self.todays_entry())

    def on(self, day: dt.date) -> Puzzle:
        """The puzzle of `day`; of several, the first by title."""
        for file in self.files:
            if file.date == day.isoformat():
                return self.puzzle(file)
        raise NoPuzzle(f"{self.source.title} has no puzzle for {day}.")

    def by_key(self, key: str, day: DayLike | None = None) -> Puzzle:
        """The puzzle of `key`; of several copies, that of `day`. One that was opened before needs no file."""
        try:
            if copies := [file for file in self.files if self.key(file) == key]:
                return self.puzzle(next((file for file in copies if file.date == str(day)), copies[0]))
            raise NoPuzzle(f"This puzzle is no longer in {self.source.path}, or its file has changed.")
        except (MissingFolder, NoPuzzle):
            if stored := puzzles.find(self._store, key):
                return stored
            raise

    def puzzle(self, file: IndexedFile) -> Puzzle:
        """The puzzle in a file. If it is locked and was unlocked before, it comes with its solution."""
        puzzle = self.index.open(file)
        return puzzle if puzzle.has_solution else puzzles.find(self._store, puzzle.key) or puzzle


def _is_dated(file: IndexedFile) -> bool:
    return bool(file.date) and not file.problem
