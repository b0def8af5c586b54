"""All that the rest of xwidget knows about a site."""

from __future__ import annotations

import datetime as dt
import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from xwidget.puzzle import Puzzle
from xwidget.sources.web import Web

ISTANBUL = dt.timezone(dt.timedelta(hours=3), "Istanbul")
TEN_MINUTES, HOUR, FOR_GOOD = 600.0, 3600.0, math.inf


@dataclass(frozen=True)
class Entry:
    """A puzzle as a source lists it: `xw.Entry("no-12", date(2025, 1, 6), title="Club night")`.

    `ref` is its name at its source. Progress is kept under it, so it must never change.
    """

    ref: str
    date: dt.date | None = None
    title: str = ""
    author: str = ""
    url: str = ""
    rows: int = 0  # 0 when the list does not say
    cols: int = 0

    def __post_init__(self) -> None:
        """Accept a number for `ref`, and a timestamp for `date`."""
        object.__setattr__(self, "ref", str(self.ref))
        if self.date is not None:
            object.__setattr__(self, "date", dt.date.fromisoformat(str(self.date)[:10]))


class Source(Protocol):
    """A site with a puzzle a day. A subclass sets `name` and `first`, and writes `month` and `fetch`.

    >>> class Club(xw.Source):
    ...     name, first = "club", date(2025, 1, 1)
    ...
    ...     def month(self, web, year, month):
    ...         return [xw.Entry(f"{year}-{month}", date(year, month, 1))]
    ...
    ...     def fetch(self, web, entry):
    ...         return xw.read(web.get(f"https://example.org/{entry.ref}.ipuz").content)
    >>> xw.register_source(Club())

    `web.get(url)` and `web.post(url, form)` return a reply with `content`, `text` and `json()`.
    A subclass may also set the `title` to show, the time `zone` in which its days turn, and the `last` day
    of an archive that has stopped.
    """

    name: str  # in calls and in the record
    first: dt.date  # the archive's first day
    title: str = ""  # as shown; by default, its name
    zone: dt.tzinfo = dt.UTC  # where its days begin and end
    last: dt.date | None = None  # the last day of an archive that has stopped
    # With "one", `month` gives all that the site names, whichever is asked for; with "none", it asks nothing.
    lists: Literal["monthly", "one", "none"] = "monthly"
    newest_pages: int = 0  # how many pages `newest` has
    largest_next: int = 99  # Next passes by a grid with a longer side
    usual_size: tuple[int, int] | None = None  # rows and columns, for `doctor` to compare

    @abstractmethod
    def month(self, web: Web, year: int, month: int) -> Iterable[Entry]:
        """The month's puzzles, in any order."""

    @abstractmethod
    def fetch(self, web: Web, entry: Entry) -> Puzzle:
        """The puzzle that `entry` names. Raise `NoPuzzle` if the site has none."""

    def newest(self, web: Web, page: int) -> tuple[Sequence[Entry], bool]:
        """A page, from 0, of the puzzles that belong to no day, and whether another page follows."""
        return (), False

    def entry_on(self, day: dt.date) -> Entry | None:
        """A day's entry, if the site opens a day without a list."""
        return None

    def entry_at(self, link: str) -> Entry | None:
        """The entry that a link leads to, if it is to a puzzle on this site."""
        return None

    def is_intact(self, puzzle: Puzzle) -> bool:
        """Whether a puzzle in the cache may be used. If not, it is fetched again."""
        return True

    def lifetime(self, entries: Sequence[Entry], today: dt.date, ended: bool) -> float:
        """For how many seconds a list is fresh. `ended` says that it was fetched after its month was over."""
        if ended:
            return FOR_GOOD
        return 6 * HOUR if any(entry.date == today for entry in entries) else TEN_MINUTES
