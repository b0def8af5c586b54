"""A source's lists as a table. No puzzle is fetched."""

from __future__ import annotations

import datetime as dt
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence

import pandas as pd
from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import IntProgress

from xwidget.analysis.frames import DAY, frame
from xwidget.analysis.history import STATUS, source_dtype
from xwidget.catalog.days import months_back
from xwidget.errors import PuzzleWarning
from xwidget.library import Library
from xwidget.locales import say
from xwidget.sources import Entry
from xwidget.store import settings, standings

Month = str | dt.date | pd.Period
_MONTH = re.compile(r"(\d{4})(?:-(\d\d?)(?:-\d\d(?:[ T][\d:.+Z-]*)?)?)?")


def archive(
    source: str | None = None, month: Month | Iterable[Month] | None = None, until: Month | None = None
) -> pd.DataFrame:
    """A row per day that has a puzzle, the oldest first. `Crossword(row)` opens one.

    `month` is a month ("2024-03", or any day in it) or a year; by default, the source's latest month.
    For a range, give its last month as `until`, or both ends as a pair.
    """
    library = Library.default()
    cache = library.catalog.cache(source)
    first, last = _range(cache.last_day if month is None else month, until)
    # A site with one list may name days from before the start that is known of it.
    earliest = first if cache.source.lists == "one" else max(first, cache.first_day)
    months = list(months_back(min(last, cache.last_day), earliest))[::-1]
    entries = [entry for listed in _lists(library, cache.source.name, months) for entry in reversed(listed)]
    stand = standings.of(library.store, map(cache.key, entries))
    rows = [
        (
            *(e.date, e.title, e.author, *stand[cache.key(e)]),
            *(e.rows or None, e.cols or None, e.url, cache.source.name, cache.key(e)),
        )
        for e in entries
    ]
    about = {"date": DAY, "title": str, "author": str}
    standing = {"status": STATUS, "progress": "float64", "seconds": "float64"}
    where = {"rows": "Int64", "cols": "Int64", "url": str, "source": source_dtype(library), "puzzle": str}
    return frame(rows, {**about, **standing, **where})


def _range(month: Month | Iterable[Month], until: Month | None) -> tuple[dt.date, dt.date]:
    given = [month] if isinstance(month, str) or not isinstance(month, Iterable) else list(month)
    ends = [_months_in(value) for value in (*given, *([] if until is None else [until]))]
    if not ends or ends[0][0] > ends[-1][1]:
        raise ValueError("A range of months goes from the earlier to the later, as in '2024-01', '2024-06'.")
    first, last = ends[0][0], ends[-1][1]
    if len(ends) > 2 and [start for start, _ in ends] != list(months_back(last, first))[::-1]:
        raise ValueError("A range of months is its two ends, or all of its months in order.")
    return first, last


def _months_in(value: object) -> tuple[dt.date, dt.date]:
    """The first and the last month that `value` names."""
    found = _MONTH.fullmatch(str(value).strip())
    if not found or not int(found[1]) or not 1 <= int(found[2] or 1) <= 12:
        raise ValueError(f"A month is text such as '2024-03', a date or a pandas Period; not {value!r}.")
    return dt.date(int(found[1]), int(found[2] or 1), 1), dt.date(int(found[1]), int(found[2] or 12), 1)


def _lists(library: Library, source: str, months: Sequence[dt.date]) -> Iterator[list[Entry]]:
    cache = library.catalog.cache(source)
    to_fetch = set() if cache.source.lists == "one" else set(filter(cache.must_ask_for, months))
    bar = _progress_bar(len(to_fetch), settings.load(library.store).locale)
    for month in months:
        # Each list has a time limit of its own; but a site that has failed once is not asked again.
        cache = cache if cache.failure else library.catalog.cache(source)
        yield cache.month(month)
        if bar and month in to_fetch:
            bar.value += 1
    if cache.failure:
        warnings.warn(f"The table may lack the newest days. {cache.failure}", PuzzleWarning, stacklevel=4)


def _progress_bar(steps: int, lang: str | None) -> IntProgress | None:
    if steps < 2 or not get_ipython():
        return None
    bar = IntProgress(
        max=steps, description=say(lang, "charts.fetching"), style={"description_width": "initial"}
    )
    display(bar)
    return bar
