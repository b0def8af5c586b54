"""Days and months. A month is named by its first day."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterator
from contextlib import suppress

DayLike = str | dt.date


def read_day(value: object) -> dt.date:
    """The day as written: a time of day and a zone are ignored."""
    # Going through text takes in pandas' and numpy's days too, and leaves out NaT.
    with suppress(ValueError):
        return dt.datetime.fromisoformat(str(value).strip()).date()
    raise ValueError(f"A day is ISO text such as '2025-04-28', a date or a timestamp; not {value!r}.")


def months_back(start: dt.date, first: dt.date) -> Iterator[dt.date]:
    """The months from that of `start` back to that of `first`."""
    for count in range(start.year * 12 + start.month - 1, first.year * 12 + first.month - 2, -1):
        yield dt.date(count // 12, count % 12 + 1, 1)


def month_after(month: dt.date) -> dt.date:
    return (month + dt.timedelta(31)).replace(day=1)


def days_between(start: dt.date, end: dt.date) -> Iterator[dt.date]:
    """The days from `start` up to `end`, which is left out."""
    return (start + dt.timedelta(n) for n in range((end - start).days))
