"""A site's lists of puzzles, kept in the store while they are fresh, and the days found to have none."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from xwidget.catalog.days import days_between, month_after
from xwidget.catalog.requests import SiteRequests
from xwidget.errors import NoPuzzle, Offline, SiteChanged, StoreError
from xwidget.sources.replies import UnexpectedReply
from xwidget.sources.source import FOR_GOOD, HOUR, TEN_MINUTES, Entry, Source
from xwidget.store import Store, lists


class Listing(NamedTuple):
    entries: Sequence[Entry]
    more: bool = False  # another page follows
    fetched: float = 0.0
    found: bool = True  # False after a 404, which may mean no puzzles, or a page that has moved


class Lists:
    """The lists of one source, for one task. A stored list stands in for one that cannot be fetched."""

    def __init__(
        self, source: Source, store: Store, now: Callable[[], float], requests: SiteRequests
    ) -> None:
        self.source = source
        self.today = self.day_at(now())
        self.any_age = False  # every stored list counts as fresh
        self.stale_before = 0.0  # a list that was fetched before this moment is asked for again
        self._fetched_now: set[str] = set()
        self._store = store
        self._now = now
        self._requests = requests

    def month(self, month: dt.date) -> Listing:
        """The list that covers `month`. A source with one list gives all of it."""
        if self.source.lists == "none":
            with self._requests.asking("list"):
                return self._ask_month(month, ())._replace(fetched=self._now())
        return self._listing(
            self._key(month),
            lambda earlier: self._ask_month(month, earlier),
            lambda listing: self._lifetime(month, listing),
        )

    def newest(self, page: int) -> Listing:
        """A page, from 0, of the puzzles that belong to no day."""
        pages = self.source.newest_pages
        if 0 <= page < pages:
            with suppress(NoPuzzle):
                listing = self._listing(
                    f"{self.source.name}/newest/{page}",
                    lambda _: Listing(*self.source.newest(self._requests.web, page)),
                    lambda _: HOUR,
                )
                return listing._replace(more=listing.more and page + 1 < pages)
        return Listing(())

    def stored(self, month: dt.date) -> Listing:
        """The month's list as it was last fetched, with no request."""
        return self._load(self._key(month)) or Listing((), found=False)

    def unlisted_days(self) -> Iterator[dt.date]:
        """The days that a list lacks, though it was fetched after they ended."""
        if self.source.lists == "one":
            listing = self.stored(self.today)
            first = min((entry.date for entry in listing.entries if entry.date), default=self.today)
            yield from self._unlisted(listing, first, self.today)
        for key in lists.keys(self._store, f"{self.source.name}/????-??"):
            month = dt.date.fromisoformat(f"{key[-7:]}-01")
            yield from self._unlisted(self.stored(month), month, month_after(month))

    def absent_days(self) -> set[dt.date]:
        """The days whose puzzle was asked for, and was not there. Today's may yet come."""
        found = self._absences()
        return {day for day, when in found.items() if day < self.today or self._now() - when < TEN_MINUTES}

    def doubtful_days(self) -> set[dt.date]:
        """The past days that were found to have no puzzle before they were over. One may have come since."""
        return {day for day, when in self._absences().items() if self.day_at(when) <= day < self.today}

    def set_absent(self, days: Iterable[dt.date | None], absent: bool) -> None:
        """Remember that these days have no puzzle or, with `absent=False`, that they have one after all."""
        named = {day: self._now() for day in days if day}
        if named and (absent or named.keys() & self._absences().keys()):
            with suppress(StoreError), self._store.writing():
                others = {day: when for day, when in self._absences().items() if day not in named}
                kept = others | named if absent else others
                body = {day.isoformat(): when for day, when in kept.items()}
                lists.save(self._store, f"{self.source.name}/absent", 0, body)

    def day_at(self, moment: float) -> dt.date:
        return dt.datetime.fromtimestamp(moment, self.source.zone).date()

    def _unlisted(self, listing: Listing, start: dt.date, end: dt.date) -> set[dt.date]:
        days = days_between(start, min(end, self.day_at(listing.fetched))) if listing.found else ()
        return set(days) - {entry.date for entry in listing.entries}

    def _absences(self) -> dict[dt.date, float]:
        """When each day was last found to have no puzzle."""
        found = lists.load(self._store, f"{self.source.name}/absent")
        return {dt.date.fromisoformat(day): when for day, when in found[1].items()} if found else {}

    def _ask_month(self, month: dt.date, earlier: Sequence[Entry]) -> Listing:
        try:
            entries = list(self.source.month(self._requests.web, month.year, month.month))
        except NoPuzzle:
            if earlier:
                raise UnexpectedReply(f"its list for {month:%Y-%m} is gone") from None
            return Listing((), found=False)
        if self.source.lists == "one":
            # The oldest days drop off such a list, and still open. A later day that left it was withdrawn.
            oldest = min((entry.date for entry in entries if entry.date), default=dt.date.max)
            entries += [entry for entry in earlier if entry.date and entry.date < oldest]
        return Listing(entries)

    def _listing(
        self, key: str, ask: Callable[[Sequence[Entry]], Listing], lifetime: Callable[[Listing], float]
    ) -> Listing:
        with self._requests.lock_for(key):
            stored = self._load(key)
            if stored and (key in self._fetched_now or self._is_fresh(stored, lifetime(stored))):
                return stored
            fetched = self._now()
            try:
                with self._requests.asking("list"):
                    listing = ask(stored.entries if stored else ())._replace(fetched=fetched)
            except (Offline, SiteChanged):
                if stored and stored.found:
                    return stored
                raise
            rows = [vars(e) | {"date": e.date and e.date.isoformat()} for e in listing.entries]
            body = {"entries": rows, "more": listing.more, "found": listing.found}
            with suppress(StoreError):
                lists.save(self._store, key, fetched, body)
                self._fetched_now.add(key)
            return listing

    def _load(self, key: str) -> Listing | None:
        if not (found := lists.load(self._store, key)):
            return None
        fetched, body = found
        rows = (row | {"date": row["date"] and dt.date.fromisoformat(row["date"])} for row in body["entries"])
        entries = [Entry(**row) for row in rows]
        # A store of schema 1 has no "found", and holds a 404 as an empty list.
        return Listing(entries, body["more"], fetched, body.get("found", bool(entries)))

    def _key(self, month: dt.date) -> str:
        return f"{self.source.name}/{'all' if self.source.lists == 'one' else month.isoformat()[:7]}"

    def _lifetime(self, month: dt.date, listing: Listing) -> float:
        if not listing.found:  # In a month's first days a 404 is to be expected; later it is never trusted.
            return TEN_MINUTES if (self.today - month).days < 2 else 0
        ended = self.source.lists != "one" and month < self.day_at(listing.fetched).replace(day=1)
        return self.source.lifetime(listing.entries, self.today, ended)

    def _is_fresh(self, listing: Listing, lifetime: float) -> bool:
        """Whether a stored list may be used. Only one that is kept for good lasts past midnight."""
        if listing.fetched < self.stale_before:
            return False
        if self.any_age or lifetime == FOR_GOOD:
            return True
        return self.day_at(listing.fetched) == self.today and abs(self._now() - listing.fetched) < lifetime
