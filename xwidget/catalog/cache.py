"""One site's puzzles, by day or by entry. A puzzle that has been fetched is kept in the store for good."""

from __future__ import annotations

import datetime as dt
import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from xwidget.catalog.days import months_back
from xwidget.catalog.lists import Lists
from xwidget.catalog.requests import SiteRequests, Traffic
from xwidget.errors import NoPuzzle, Offline, PuzzleError, SiteChanged, StoreError
from xwidget.puzzle import Puzzle
from xwidget.sources.replies import UnexpectedReply
from xwidget.sources.source import Entry, Source
from xwidget.store import Store, puzzles

# How many listed days in a row may prove to have no puzzle, before the site counts as changed.
_MOST_WITHDRAWN = 3


class Cache:
    """A site's lists and puzzles, for one task. With `ask_again`, no stored list counts as fresh."""

    def __init__(
        self,
        source: Source,
        store: Store,
        now: Callable[[], float],
        traffic: Traffic,
        ask_again: bool = False,
    ) -> None:
        self.source = source
        self._store = store
        self._requests = SiteRequests(source.title, traffic)
        self.lists = Lists(source, store, now, self._requests)
        self.lists.stale_before = math.inf if ask_again else 0.0
        self.today = self.lists.today

    @property
    def failure(self) -> Offline | SiteChanged | None:
        """The error of the first request that failed, even if a stored list stood in."""
        return self._requests.failure

    @property
    def first_day(self) -> dt.date:
        """Where the archive begins, as far as is known without asking."""
        entries = self.lists.stored(self.today).entries if self.source.lists == "one" else ()
        return min([self.source.first, *(entry.date for entry in entries if entry.date)])

    @property
    def last_day(self) -> dt.date:
        return min(self.source.last or self.today, self.today)

    def key(self, entry: Entry) -> str:
        return f"{self.source.name}:{entry.ref}"

    def month(self, day: dt.date) -> list[Entry]:
        """The puzzles of the month of `day`, newest first, less days to come and days found to have none."""
        absent = self.lists.absent_days()
        return [entry for entry in self._listed(day) if entry.date not in absent]

    def worth_asking(self, day: dt.date) -> list[Entry]:
        """As `month`, but with the days whose puzzle may have come after it was asked for."""
        absent = self.lists.absent_days() - self.lists.doubtful_days()
        return [entry for entry in self._listed(day) if entry.date not in absent]

    def blank_days(self) -> set[dt.date]:
        """The past days that are known, without asking, to have had no puzzle."""
        return {*self.lists.unlisted_days(), *self.lists.absent_days()} - {self.today}

    def newest(self, page: int) -> tuple[list[Entry], bool]:
        """A page, from 0, of the puzzles that belong to no day, and whether another follows."""
        listing = self.lists.newest(page)
        return list(listing.entries), listing.more

    def all_newest(self) -> Iterator[Entry]:
        """The puzzles that belong to no day. Each page is asked for only when it is reached."""
        for page in range(self.source.newest_pages):
            entries, more = self.newest(page)
            yield from entries
            if not more:
                return

    def todays_entry(self) -> Entry:
        """Today's entry; while there is none, or for an archive that has stopped, the newest."""
        absent = self.lists.absent_days()
        for entry in self._latest():
            if entry.date not in absent:
                return entry
        raise self.failure or NoPuzzle(f"{self.source.title} has no puzzle for today.")

    def todays(self) -> Puzzle:
        """Today's puzzle, or else the newest. If the site fails, the newest stored, with `failure` set."""
        try:
            return self._todays()
        except (Offline, SiteChanged) as error:
            if not (earlier := self._newest_stored()):
                raise
            self._requests.fail("puzzle", self.failure or error)
            return earlier

    def check_site(self) -> None:
        """Tell missing days from a changed site, by asking again for a puzzle that it has served.

        Raises `SiteChanged` unless that one is served again. This task then asks for nothing more.
        """
        with self._requests.asking("puzzle"), self._requests.asking("list"):
            if known := self._newest_stored():
                with suppress(NoPuzzle, PuzzleError):
                    self.source.fetch(self._requests.web, Entry(known.ref, known.date, url=known.url))
                    return
            raise UnexpectedReply("its puzzles are not where they were")

    def on(self, day: dt.date) -> Puzzle:
        """The puzzle of `day`. The site is asked even if it had none before."""
        stored = self._stored(f"{self.source.name}:{day}") if day <= self.today else None
        if stored:
            return stored
        entry = self._entry_on(day)
        try:
            return self.puzzle(entry)
        except NoPuzzle as error:
            self.lists.set_absent([] if is_withheld(error) else [day], True)
            raise

    def by_key(self, key: str, day: dt.date | None = None) -> Puzzle:
        """The puzzle that a list has named `key`, on `day` if it has one."""
        stored = self._stored(key)
        if stored and (stored.date or not day):
            return stored
        if day:
            return self.on(day)
        self.lists.any_age = True
        for entry in self.all_newest():
            if self.key(entry) == key:
                return self.puzzle(entry)
        raise NoPuzzle(f"{self.source.title} no longer lists this puzzle.")

    def linked(self, entry: Entry) -> Puzzle:
        """The puzzle at a link. A day's listed puzzle opens under the name that the list gives it."""
        if entry.date and entry.ref != entry.date.isoformat():
            with suppress(NoPuzzle, Offline, SiteChanged):
                listed = self._entry_on(entry.date)
                entry = listed if listed.url == entry.url else entry
        return self.puzzle(entry)

    def puzzle(self, entry: Entry) -> Puzzle:
        """The puzzle that `entry` names, from the store if it is there."""
        if entry.date and not self._has_day(entry.date):
            raise self._none_on(entry.date)
        with self._requests.lock_for(self.key(entry)):
            stored = self._stored(self.key(entry))
            if stored and (stored.date or not entry.date):
                return stored
            if stored:  # It was first opened by a link, which tells less than a list does.
                puzzle = replace(stored, date=entry.date, author=entry.author or stored.author)
            else:
                puzzle = self._ask_puzzle(entry)
            with suppress(StoreError):
                puzzles.keep(self._store, puzzle)
            self.lists.set_absent([entry.date], False)
            return puzzle

    def _todays(self) -> Puzzle:
        if self.source.lists != "none" or not self.source.entry_on(self.last_day):
            return self._stored(f"{self.source.name}:{self.today}") or self._newest_served()
        try:
            return self.puzzle(self._entry_on(self.last_day))
        except NoPuzzle:
            if self._newest_stored():
                self.check_site()
            self.lists.set_absent([self.last_day], True)
            raise

    def _newest_stored(self) -> Puzzle | None:
        puzzle = puzzles.newest(self._store, self.source.name, self.today)
        return puzzle if puzzle and self.source.is_intact(puzzle) else None

    def _listed(self, day: dt.date) -> list[Entry]:
        month = day.replace(day=1)
        entries = self.lists.month(month).entries if self._has_month(month) else ()
        days = {
            e.date: e for e in entries if e.date and e.date <= self.today and e.date.replace(day=1) == month
        }
        return [days[date] for date in sorted(days, reverse=True)]

    def _latest(self) -> Iterator[Entry]:
        """The listed puzzles, newest first. A daily site is searched through this month and the last."""
        months = months_back(self.last_day, self.first_day)
        for month in months if self.source.last or self.source.lists == "one" else islice(months, 2):
            with suppress(Offline, SiteChanged):
                yield from self._listed(month)
                if not (listing := self.lists.stored(month)).found:
                    # A 404. If the month before has gone too, the site has changed.
                    self.lists.stale_before = max(self.lists.stale_before, listing.fetched)

    def _newest_served(self) -> Puzzle:
        """The newest puzzle that the site serves. If one was withdrawn, the list is fetched again."""
        gone = SiteChanged(f"{self.source.title}'s page has changed: a puzzle that it lists is not there.")
        passed: list[dt.date | None] = []
        while len(passed) < _MOST_WITHDRAWN:
            entry = next((entry for entry in self._latest() if entry.date not in passed), None)
            if entry is None:
                if not passed and not self.failure and self._newest_stored():
                    self.check_site()
                raise self.failure or NoPuzzle(f"{self.source.title} has no puzzle for today.")
            if passed and self._stored(self.key(entry)) and next(self._latest()) != entry:
                self._requests.fail("puzzle", gone)  # Nothing shows that the site still serves any puzzle.
            try:
                puzzle = self.puzzle(entry)
            except NoPuzzle as error:
                if is_withheld(error):
                    raise
                passed.append(entry.date)
                self.lists.stale_before = math.inf
            else:
                self.lists.set_absent(() if self.failure else passed, True)
                return puzzle
        raise gone

    def _entry_on(self, day: dt.date) -> Entry:
        if self._has_day(day):
            if entry := self.source.entry_on(day):
                return entry
            if entry := _dated(self.lists.stored(day).entries, day) or _dated(self._listed(day), day):
                return entry
        raise self.failure or self._none_on(day)

    def _stored(self, key: str) -> Puzzle | None:
        puzzle = puzzles.find(self._store, key)
        return puzzle if puzzle and self.source.is_intact(puzzle) else None

    def _has_day(self, day: dt.date) -> bool:
        """Whether the site may have a puzzle for the day. One with a single list opens days now off it."""
        return day <= self.today and (day >= self.source.first or self.source.lists == "one")

    def _has_month(self, month: dt.date) -> bool:
        begun = month >= self.source.first.replace(day=1) or self.source.lists == "one"
        return begun and month <= self.last_day

    def _none_on(self, day: dt.date) -> NoPuzzle:
        why = ""
        if day > self.today:
            why = ": that day is still to come"
        elif day < self.source.first:
            why = f": its archive begins on {self.source.first}"
        elif day > self.last_day:
            why = f": its archive stopped in {self.last_day:%Y-%m}"
        return NoPuzzle(f"{self.source.title} has no puzzle for {day}{why}.")

    def _ask_puzzle(self, entry: Entry) -> Puzzle:
        try:
            with self._requests.asking("puzzle"):
                puzzle = self.source.fetch(self._requests.web, entry)
        except NoPuzzle as error:
            if entry.date and not is_withheld(error):
                raise self._none_on(entry.date) from None
            raise
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"{self.source.title}'s fetch gave a {type(puzzle).__name__}, not a Puzzle.")
        return replace(
            puzzle,
            source=self.source.name,
            ref=entry.ref,
            date=entry.date,
            title=puzzle.title or entry.title,
            author=puzzle.author or entry.author,
            url=entry.url or puzzle.url,
        )


def _dated(entries: Iterable[Entry], day: dt.date) -> Entry | None:
    return next((entry for entry in entries if entry.date == day), None)


def is_withheld(error: NoPuzzle) -> bool:
    """Whether the puzzle exists and is not given out, as in a Crosshare pack. Such an error has a cause."""
    return error.__cause__ is not None
