"""One source's lists and puzzles, through the cache: puzzles for good, lists while they are fresh."""

from __future__ import annotations

import datetime as dt
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from xwidget.catalog.days import months_back
from xwidget.errors import NoPuzzle, Offline, SiteChanged, StoreError
from xwidget.puzzle import Puzzle
from xwidget.sources import Client, Entry, Source
from xwidget.sources.replies import reading
from xwidget.sources.source import FOR_GOOD, HOUR
from xwidget.store import Store, lists, puzzles


@dataclass
class Traffic:
    """What a library knows of its requests, for as long as the kernel runs."""

    client: Client
    turns: defaultdict[str, threading.Lock] = field(default_factory=lambda: defaultdict(threading.Lock))
    absent: dict[str, float] = field(default_factory=dict)  # when Next found that a key had no puzzle
    prefetched: dict[str, dt.date] = field(default_factory=dict)  # on which day Next was made ready for a key


class Listing(NamedTuple):
    entries: Sequence[Entry]
    more: bool = False  # another page follows
    fetched: float = 0.0


class Cache:
    """Once a list has failed, lists come from the cache alone; and so with puzzles."""

    def __init__(self, source: Source, store: Store, now: Callable[[], float], traffic: Traffic) -> None:
        self.source = source
        self.today = self._day_at(now())
        self.any_age = False  # a list in the cache counts as fresh
        self._failures: dict[str, Offline | SiteChanged] = {}
        self._store = store
        self._now = now
        self._turns = traffic.turns
        self._web = traffic.client.visit(source.title)

    @property
    def trouble(self) -> Offline | SiteChanged | None:
        """The first request that failed."""
        return next(iter(self._failures.values()), None)

    @property
    def first_day(self) -> dt.date:
        """Where the archive begins, as far as is known without asking."""
        listing = self._kept(self._list_key(self.today)) if self.source.lists == "one" else None
        return min([self.source.first, *(e.date for e in (listing.entries if listing else ()) if e.date)])

    @property
    def last_day(self) -> dt.date:
        return min(self.source.last or self.today, self.today)

    def key(self, entry: Entry) -> str:
        return f"{self.source.name}:{entry.ref}"

    def month(self, day: dt.date) -> list[Entry]:
        """The entries of the month of `day`, newest first, and none before its date."""
        month = day.replace(day=1)
        if not self._has_month(month):
            return []
        if self.source.lists == "none":
            entries = self._ask_month(month, ()).entries
        else:
            entries = self._listing(
                self._list_key(month),
                lambda earlier: self._ask_month(month, earlier),
                lambda listing: self._lifetime(month, listing),
            ).entries
        days = {
            e.date: e for e in entries if e.date and e.date <= self.today and e.date.replace(day=1) == month
        }
        return [days[date] for date in sorted(days, reverse=True)]

    def must_ask_for(self, day: dt.date) -> bool:
        """Whether `month(day)` would make a request."""
        month = day.replace(day=1)
        if self.source.lists == "none" or not self._has_month(month):
            return False
        listing = self._kept(self._list_key(month))
        return not (listing and self._is_fresh(listing, self._lifetime(month, listing)))

    def blank_days(self) -> set[dt.date]:
        """The days known, without asking, to have had no puzzle: a list fetched on a later day lacks them."""
        blank: set[dt.date] = set()
        one = self.source.lists == "one"
        for key in lists.keys(self._store, f"{self.source.name}/{'all' if one else '????-??'}"):
            listing = self._kept(key) or Listing(())
            named = {entry.date for entry in listing.entries if entry.date}
            end = self._day_at(listing.fetched)
            start = min(named, default=end) if one else dt.date.fromisoformat(f"{key[-7:]}-01")
            end = end if one else min(end, (start + dt.timedelta(31)).replace(day=1))
            blank |= {start + dt.timedelta(n) for n in range((end - start).days)} - named
        return blank

    def newest(self, page: int) -> Listing:
        """A page, from 0, of the puzzles that belong to no day."""
        pages = self.source.newest_pages
        if 0 <= page < pages:
            with suppress(NoPuzzle):
                listing = self._listing(
                    f"{self.source.name}/newest/{page}",
                    lambda _: Listing(*self.source.newest(self._web, page)),
                    lambda _: HOUR,
                )
                return listing._replace(more=listing.more and page + 1 < pages)
        return Listing(())

    def all_newest(self) -> Iterator[Entry]:
        """Each page is asked for only when it is reached."""
        for page in range(self.source.newest_pages):
            listing = self.newest(page)
            yield from listing.entries
            if not listing.more:
                return

    def todays_entry(self) -> Entry:
        """Today's; while there is none, or for an archive that has stopped, the newest."""
        months = months_back(self.last_day, self.first_day)
        for month in months if self.source.last or self.source.lists == "one" else islice(months, 2):
            with suppress(Offline, SiteChanged):
                if entries := self.month(month):
                    return entries[0]
        raise self.trouble or NoPuzzle(f"{self.source.title} has no puzzle for today.")

    def todays(self) -> Puzzle:
        return self._stored_on(self.today) or self.puzzle(self.todays_entry())

    def on(self, day: dt.date) -> Puzzle:
        return self._stored_on(day) or self.puzzle(self._entry_on(day))

    def linked(self, entry: Entry) -> Puzzle:
        """A link to the day's listed puzzle opens it under the name that the list gives it."""
        if entry.date and entry.ref != entry.date.isoformat():
            with suppress(NoPuzzle, Offline, SiteChanged):
                listed = self._entry_on(entry.date)
                entry = listed if listed.url == entry.url else entry
        return self.puzzle(entry)

    def puzzle(self, entry: Entry) -> Puzzle:
        if entry.date and not self._has_day(entry.date):
            raise self._none_on(entry.date)
        with self._turn(self.key(entry)):
            stored = puzzles.find(self._store, self.key(entry))
            if stored and (stored.date or not entry.date):
                return stored
            if stored:  # It was first opened by a link, which tells less than a list does.
                puzzle = replace(stored, date=entry.date, author=entry.author or stored.author)
            else:
                puzzle = self._ask_puzzle(entry)
            with suppress(StoreError):
                puzzles.keep(self._store, puzzle)
            return puzzle

    def _entry_on(self, day: dt.date) -> Entry:
        if self._has_day(day):
            if entry := self.source.entry_on(day):
                return entry
            kept = self._kept(self._list_key(day)) or Listing(())
            if entry := _dated(kept.entries, day) or _dated(self.month(day), day):
                return entry
        raise self.trouble or self._none_on(day)

    def _stored_on(self, day: dt.date) -> Puzzle | None:
        return puzzles.find(self._store, f"{self.source.name}:{day}") if day <= self.today else None

    def _has_day(self, day: dt.date) -> bool:
        """A site with one list opens days that have dropped off it."""
        return day <= self.today and (day >= self.source.first or self.source.lists == "one")

    def _has_month(self, month: dt.date) -> bool:
        return month <= self.last_day and (
            month >= self.source.first.replace(day=1) or self.source.lists == "one"
        )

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
            with self._asking("puzzle"):
                puzzle = self.source.fetch(self._web, entry)
        except NoPuzzle as error:
            # An error with a cause of its own, such as a puzzle in a pack, says more than the day would.
            raise (self._none_on(entry.date) if entry.date and not error.__cause__ else error) from None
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

    def _ask_month(self, month: dt.date, earlier: Sequence[Entry]) -> Listing:
        try:
            entries = list(self.source.month(self._web, month.year, month.month))
        except NoPuzzle:
            entries = []
        kept = earlier if self.source.lists == "one" else ()
        return Listing(list({entry.ref: entry for entry in (*kept, *entries)}.values()))

    def _listing(
        self, key: str, ask: Callable[[Sequence[Entry]], Listing], lifetime: Callable[[Listing], float]
    ) -> Listing:
        with self._turn(key):
            kept = self._kept(key)
            if kept and self._is_fresh(kept, lifetime(kept)):
                return kept
            fetched = self._now()
            try:
                with self._asking("list"):
                    listing = ask(kept.entries if kept else ())
            except (Offline, SiteChanged):
                if kept:
                    return kept
                raise
            rows = [
                vars(entry) | {"date": entry.date and entry.date.isoformat()} for entry in listing.entries
            ]
            with suppress(StoreError):
                lists.save(self._store, key, fetched, {"entries": rows, "more": listing.more})
            return listing

    def _kept(self, key: str) -> Listing | None:
        if not (found := lists.load(self._store, key)):
            return None
        fetched, body = found
        rows = (row | {"date": row["date"] and dt.date.fromisoformat(row["date"])} for row in body["entries"])
        return Listing([Entry(**row) for row in rows], body["more"], fetched)

    def _list_key(self, day: dt.date) -> str:
        return f"{self.source.name}/{'all' if self.source.lists == 'one' else day.isoformat()[:7]}"

    def _lifetime(self, month: dt.date, listing: Listing) -> float:
        ended = self.source.lists != "one" and month < self._day_at(listing.fetched).replace(day=1)
        return self.source.lifetime(listing.entries, self.today, ended)

    def _is_fresh(self, listing: Listing, lifetime: float) -> bool:
        """A new day brings a new puzzle, so only a list that is kept for good lasts past midnight."""
        if self.any_age or lifetime == FOR_GOOD:
            return True
        return self._day_at(listing.fetched) == self.today and abs(self._now() - listing.fetched) < lifetime

    def _day_at(self, moment: float) -> dt.date:
        return dt.datetime.fromtimestamp(moment, self.source.zone).date()

    def _turn(self, key: str) -> threading.Lock:
        """Next, pressed during the prefetch, waits for that request, and the wait counts against its time."""
        self._web.begin()
        return self._turns[key]

    @contextmanager
    def _asking(self, what: str) -> Iterator[None]:
        if what in self._failures:
            raise self._failures[what]
        try:
            with reading(self.source.title):
                yield
        except (Offline, SiteChanged) as error:
            self._failures[what] = error
            raise


def _dated(entries: Iterable[Entry], day: dt.date) -> Entry | None:
    return next((entry for entry in entries if entry.date == day), None)
