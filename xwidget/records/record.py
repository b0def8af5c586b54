"""The rules of the record: best and average times, and streaks."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Literal, NamedTuple

from xwidget.library import Library
from xwidget.locales import say
from xwidget.progress import progress
from xwidget.sources import find_source
from xwidget.store import Store, record, settings
from xwidget.store.record import FinishedSolve

_DAY = dt.timedelta(days=1)
_BATCH = 50
_NOT_SITES = ("sample", "file", "generated")


@dataclass(frozen=True)
class Figures:
    """A record's figures. Times are in seconds, of clean first solves, and None until there are enough."""

    solved: int
    best: float | None
    average: float | None
    last_ten: float | None
    streak: int
    best_streak: int
    median: float | None
    per_square: float | None  # the median of each time divided by the number of squares


class News(NamedTuple):
    """What a finish has to tell."""

    best: Literal["", "first", "new"] = ""  # its source's first time, or one that beats all before it
    streak: int = 0  # the days in a row that it completes; 0 if it counts for none


def figures(library: Library, results: Sequence[FinishedSolve]) -> Figures:
    """The figures of `results`, given in order of finish. Of several sources, streaks are the longest."""
    firsts = [result for result in results if not result.replay]
    times = [result.seconds for result in firsts if result.timed]
    streaks = [_streaks(library, site.name, firsts) for site in library.catalog.sources()]
    return Figures(
        solved=len(firsts),
        best=min(times, default=None),
        average=fmean(times) if times else None,
        last_ten=fmean(times[-10:]) if len(times) >= 3 else None,
        streak=max(current for current, _ in streaks),
        best_streak=max(best for _, best in streaks),
        median=median(times) if times else None,
        per_square=median(result.per_square for result in firsts if result.timed) if times else None,
    )


def news(library: Library, solve_id: str) -> News:
    """The news of a solve as things stood at its finish, so that it reads the same on any later day."""
    store = library.store
    result = record.result(store, solve_id)
    if result is None:
        return News()
    streak = 0
    if (day := next(iter(streak_days([result])), None)) and library.catalog.find_source(result.source):
        days = streak_days(record.results(store, result.source))
        streak = _runs(days, library.catalog.cache(result.source).blank_days() - days)[day]
    if not result.timed:
        return News("", streak)
    to_beat = record.best_before(store, result)
    return News("first" if to_beat is None else "new" if result.seconds < to_beat else "", streak)


def streak_days(results: Iterable[FinishedSolve]) -> set[dt.date]:
    """The days whose daily puzzle was solved without a reveal on that very day, where its source is."""
    return {
        day
        for result in results
        if result.date and result.status == "solved" and not result.replay
        if (day := day_of(result.finished, result.source)).isoformat() == result.date
    }


def day_of(moment: float, source: str | None) -> dt.date:
    """The date at a site; for anything else, on this machine."""
    site = find_source(source or "")
    return dt.datetime.fromtimestamp(moment, site.zone if site else None).date()


def recorded_sources(library: Library) -> list[str]:
    """Every name that the record may hold, with any user's source that is not registered just now."""
    names = [*(site.name for site in library.catalog.sources()), *_NOT_SITES, *record.sources(library.store)]
    return list(dict.fromkeys(names))


def shown_sources(library: Library) -> list[str]:
    """Every site; samples and files only once one of them has been solved."""
    solved = record.sources(library.store)
    return [name for name in recorded_sources(library) if library.catalog.find_source(name) or name in solved]


def source_named(library: Library, name: str | None) -> str | None:
    """The record's name for what a person calls a source. None stands for all of them."""
    if name is None:
        return None
    try:
        return library.catalog.source(name).name
    except ValueError:
        names = recorded_sources(library)
        if (plain := str(name).strip().lower()) in names:
            return plain
        raise ValueError(f"There is no source {name!r}. The sources are {', '.join(names)}.") from None


def title_of(library: Library, source: str | None, lang: str | None) -> str:
    """A source's name as it is shown. In a made-up record it says that it is made up."""
    if source is None or source in _NOT_SITES:
        title = say(lang, f"charts.{source or 'all'}")
    else:
        title = site.title if (site := library.catalog.find_source(source)) else source
    return say(lang, "stats.made_up", source=title) if library.made_up else title


def day_text(day: dt.date, lang: str | None) -> str:
    """A day as text, such as "1 Mar 2024"."""
    return f"{day.day} {say(lang, 'charts.months').split()[day.month - 1]} {day.year}"


def in_batches(
    store: Store, results: Sequence[FinishedSolve], quiet: bool = False
) -> Iterator[Sequence[FinishedSolve]]:
    """Yield solves in batches, with progress unless `quiet`. Other threads get the store between."""
    if len(results) <= _BATCH:  # A bar would never move, and is slow to import.
        yield from [results] if results else []
        return
    with progress(len(results), say(settings.load(store).locale, "stats.reading"), quiet) as bar:
        for start in range(0, len(results), _BATCH):
            yield (batch := results[start : start + _BATCH])
            bar.update(len(batch))


def clock(seconds: float) -> str:
    """m:ss, or h:mm:ss from an hour on. Like the clock on the page, it drops the part of a second."""
    minutes, rest = divmod(int(seconds + 1e-6), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def _streaks(library: Library, source: str, results: Sequence[FinishedSolve]) -> tuple[int, int]:
    """The current streak, which reads from yesterday until today's is solved, and the best."""
    if not (days := streak_days(result for result in results if result.source == source)):
        return 0, 0
    cache = library.catalog.cache(source)
    blank = cache.blank_days() - days
    runs = _runs(days, blank)
    return runs.get(cache.today) or runs.get(_day_before(cache.today, blank), 0), max(runs.values())


def _runs(days: set[dt.date], blank: set[dt.date]) -> dict[dt.date, int]:
    """The streak that each day completes. A day with no puzzle neither adds to one nor ends it."""
    runs: dict[dt.date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(_day_before(day, blank), 0) + 1
    return runs


def _day_before(day: dt.date, blank: set[dt.date]) -> dt.date:
    while (day := day - _DAY) in blank:
        pass
    return day
