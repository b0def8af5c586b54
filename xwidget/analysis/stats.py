"""A source's figures, and all the sources side by side."""

from __future__ import annotations

import datetime as dt
import re
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING

from xwidget import analysis
from xwidget.catalog.days import DayLike, read_day
from xwidget.library import Library
from xwidget.locales import say
from xwidget.records import card
from xwidget.records.record import Figures, day_of, day_text, figures, shown_sources, source_named, title_of
from xwidget.store import record, settings
from xwidget.store.record import FinishedSolve

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False)
class Stats(Figures):
    """The record of one source as it stood when asked for. In a notebook it shows itself as a card.

    The figures are `solved`, `best`, `average`, `median`, `last_ten`, `per_square`, `streak` and
    `best_streak`. Each chart draws on `ax`, or on a new figure, and returns its matplotlib Axes.
    """

    source: str | None
    since: dt.date | None
    _results: list[FinishedSolve] = field(compare=False)
    _library: Library = field(compare=False)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw a bar for each of the last 24 timed solves, and a line at your average.

        >>> xw.stats("haberturk").plot()
        """
        return self._titled("times", analysis.charts.plot_times(self._results, self._lang, ax))

    def trend(self, ax: Axes | None = None, per_square: bool = False) -> Axes:
        """Show whether you are getting faster: a dot for each timed solve, and a rolling median.

        With `per_square`, each time is divided by the number of squares, so that sizes compare.

        >>> xw.stats("haberturk").trend()
        """
        return self._titled("trend", analysis.trend.plot_trend(self._by_title, self._lang, ax, per_square))

    def weekdays(self, ax: Axes | None = None, per_square: bool = False) -> Axes:
        """Show which days are hard: your median time for the puzzles of each day of the week.

        With `per_square`, each time is divided by the number of squares, so that sizes compare.

        >>> xw.stats("crosshare").weekdays()
        """
        return self._titled(
            "weekdays", analysis.trend.plot_weekdays(self._by_title, self._lang, ax, per_square)
        )

    def calendar(self, ax: Axes | None = None, year: int | None = None) -> Axes:
        """Draw a year of days, marked as in Browse: `year`, or else the last twelve months played.

        >>> xw.stats("haberturk").calendar(year=2025)
        """
        if not hasattr(ax, "figure") and ax is not None:
            raise ValueError(f"ax is a matplotlib Axes, not {ax!r}. For a year, write calendar(year=2025).")
        if year is not None and not re.fullmatch(r"[12]\d{3}", str(year)):
            raise ValueError(f"A year is a number such as 2025, not {year!r}.")
        drawn = analysis.calendar.plot_calendar(
            self._library, self.source, year and int(year), self.since, self._lang, ax
        )
        return self._titled("calendar", drawn)

    @property
    def _lang(self) -> str | None:
        return settings.load(self._library.store).locale

    @property
    def _title(self) -> str:
        title = title_of(self._library, self.source, self._lang)
        if self.since:
            return say(self._lang, "stats.since", source=title, day=day_text(self.since, self._lang))
        return title

    @property
    def _by_title(self) -> dict[str, list[FinishedSolve]]:
        return {self._title: self._results}

    def _titled(self, chart: str, ax: Axes) -> Axes:
        """Say what a chart shows and of which source, and mark one of made-up solves as made up."""
        analysis.canvas.title(ax, say(self._lang, f"charts.{chart}_title"), self._title)
        note = say(self._lang, "stats.made_up_record")
        return analysis.canvas.footnote(ax, note) if self._library.made_up else ax

    def __repr__(self) -> str:
        return f"{self._title}: {card.line(self, self._lang)}"

    def _repr_html_(self) -> str:
        return card.tiles(self._title, self, self._lang)


@dataclass(frozen=True, repr=False)
class Comparison(Stats):
    """Every source's `Stats`, as in `xw.stats()["sabah"]`. Its own figures are of all the solves.

    Its charts set the sources side by side, and leave out those with no timed solve.
    """

    sources: dict[str, Stats]

    @property
    def table(self) -> pd.DataFrame:
        """A DataFrame with a row for each source, and a column for each figure: `xw.stats().table`."""
        dtypes = {f.name: "int64" if f.type == "int" else "float64" for f in fields(Figures)}
        rows = [(name, *(getattr(stats, f) for f in dtypes)) for name, stats in self.sources.items()]
        return analysis.frames.frame(rows, {"source": analysis.history.source_dtype(self._library), **dtypes})

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw a row for each source: a dot for each of its last 24 timed solves, and its average.

        >>> xw.stats().plot()
        """
        return self._titled("times", analysis.charts.plot_sources(self._by_title, self._lang, ax))

    @property
    def _by_title(self) -> dict[str, list[FinishedSolve]]:
        return {title_of(self._library, name, self._lang): s._results for name, s in self.sources.items()}

    def __getitem__(self, source: str) -> Stats:
        name = source_named(self._library, source)
        return self.sources.get(name or "") or stats_of(self._library, name, self.since)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.sources.values()))

    def _repr_html_(self) -> str:
        return card.table({stats._title: stats for stats in self.sources.values()}, self._lang)


def stats(source: str | None = None, since: DayLike | None = None) -> Stats:
    """Your figures for a source: solves, best, average and median times in seconds, and streaks.

    With no `source`, it compares all of them. With `since`, a day, only solves finished on it or later
    count. The result shows itself as a card, and draws `trend()`, `weekdays()`, `plot()` and `calendar()`.

    >>> s = xw.stats("haberturk", since="2026-01-01")
    >>> s.median, s.per_square
    >>> s.trend()
    """
    library = Library.default()
    return stats_of(library, source_named(library, source), None if since is None else read_day(since))


def stats_of(library: Library, source: str | None, since: dt.date | None = None) -> Stats:
    results = record.results(library.store, source)
    if since:
        results = [result for result in results if day_of(result.finished, result.source) >= since]
    known = vars(figures(library, results)).copy()
    known.update(since=since, _results=results, _library=library)
    if source is not None:
        return Stats(**known, source=source)
    sources = {name: stats_of(library, name, since) for name in shown_sources(library)}
    return Comparison(**known, source=None, sources=sources)
