"""A source's figures, and all the sources side by side."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING

from xwidget.analysis import card
from xwidget.library import Library
from xwidget.records.record import Figures, figures, recorded_sources, source_named, title_of
from xwidget.sources import find_source
from xwidget.store import record, settings
from xwidget.store.record import Result

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False)
class Stats(Figures):
    """The record of one source as it stood when asked for. It shows itself as a card."""

    source: str | None
    _results: list[Result] = field(compare=False)
    _library: Library = field(compare=False)

    def plot(self, ax: Axes | None = None) -> Axes:
        """The last 24 clean times, with their average."""
        from xwidget.analysis.charts import plot_times

        return plot_times(self._results, self._lang, ax)

    def calendar(self, ax: Axes | None = None, year: int | None = None) -> Axes:
        """A year of days, marked as in Browse: `year`, or else the last twelve months played."""
        from xwidget.analysis.calendar import plot_calendar

        if not hasattr(ax, "figure") and ax is not None:
            raise ValueError(f"ax is a matplotlib Axes, not {ax!r}. For a year, write calendar(year=2025).")
        if year is not None and not re.fullmatch(r"[12]\d{3}", str(year)):
            raise ValueError(f"A year is a number such as 2025, not {year!r}.")
        return plot_calendar(self._library, self.source, year and int(year), self._lang, ax)

    @property
    def _lang(self) -> str | None:
        return settings.load(self._library.store).locale

    @property
    def _title(self) -> str:
        return title_of(self.source, self._lang)

    def __repr__(self) -> str:
        return f"{self._title}: {card.line(self, self._lang)}"

    def _repr_html_(self) -> str:
        return card.tiles(self._title, self, self._lang)


@dataclass(frozen=True, repr=False)
class Comparison(Stats):
    """Every source's `Stats`, as in `stats()["sabah"]`. Its own figures are of all the solves together."""

    sources: dict[str, Stats]

    @property
    def table(self) -> pd.DataFrame:
        """A row per source."""
        from xwidget.analysis.frames import frame
        from xwidget.analysis.history import source_dtype

        dtypes = {f.name: "int64" if f.type == "int" else "float64" for f in fields(Figures)}
        rows = [(name, *(getattr(stats, f) for f in dtypes)) for name, stats in self.sources.items()]
        return frame(rows, {"source": source_dtype(self._library), **dtypes})

    def plot(self, ax: Axes | None = None) -> Axes:
        """Each source's last 24 clean times, with their average."""
        from xwidget.analysis.charts import plot_sources

        return plot_sources({stats._title: stats._results for stats in self.sources.values()}, self._lang, ax)

    def __getitem__(self, source: str) -> Stats:
        name = source_named(self._library, source)
        return self.sources.get(name or "") or stats_of(self._library, name)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.sources.values()))

    def _repr_html_(self) -> str:
        return card.table({stats._title: stats for stats in self.sources.values()}, self._lang)


def stats(source: str | None = None) -> Stats:
    """A source's solves, best and average times and streaks. With no source, a comparison of them all."""
    library = Library.default()
    return stats_of(library, source_named(library, source))


def stats_of(library: Library, source: str | None) -> Stats:
    results = record.results(library.store, source)
    summary = vars(figures(library, results))
    if source is not None:
        return Stats(**summary, source=source, _results=results, _library=library)
    sources = {name: stats_of(library, name) for name in shown_sources(library)}
    return Comparison(**summary, source=None, _results=results, _library=library, sources=sources)


def shown_sources(library: Library) -> list[str]:
    """Every site; samples and files only once one of them has been solved."""
    solved = record.sources(library.store)
    return [name for name in recorded_sources(library) if find_source(name) or name in solved]
