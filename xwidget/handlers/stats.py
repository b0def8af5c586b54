"""What the Stats screen and the finish's news ask of Python. `js/screens/stats` is the other end.

The screen's words are sent from here, since it has nothing to show without Python in any case.
"""

from __future__ import annotations

from xwidget.handlers.page import Json, request
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.locales import say
from xwidget.records.record import figures, news, shown_sources, title_of
from xwidget.store import record
from xwidget.store.puzzles import source_of

_ROWS_AT_A_TIME = 50
_CHART_WIDTHS = (200, 1200)
_INK = {False: "#41454f", True: "#d0d3da"}


class StatsHandler:
    def __init__(self, library: Library, solve: SolveHandler) -> None:
        self._library = library
        self._solve = solve

    @request
    def news(self, solve: str, lang: str) -> str:
        best, streak = news(self._library, solve)
        lines = {f"{best}_best": best, "days_running": streak}
        return " · ".join(say(lang, f"stats.{name}", n=streak) for name, holds in lines.items() if holds)

    @request
    def stats(self, lang: str, source: str | None = None, start: int = 0) -> Json:
        """A source's figures, and its history from the latest back. At first, the source being played."""
        from xwidget.analysis.card import shown

        library = self._library
        playing = source_of(self._solve.puzzle) if self._solve.puzzle else library.catalog.source().name
        source = source or playing
        names = dict.fromkeys([*shown_sources(library), playing])
        results = record.results(library.store, source)
        summary, end = figures(library, results), start + _ROWS_AT_A_TIME
        return {
            "source": source,
            "sources": [[name, title_of(library, name, lang)] for name in names],
            "figures": [[value, say(lang, f"stats.{name}")] for name, value in shown(summary).items()],
            "rows": [_describe_row(result, summary.best, lang) for result in results[::-1][start:end]],
            "more": len(results) > end,
            "words": {name: say(lang, f"stats.{name}") for name in ("history", "earlier", "nothing")},
        }

    @request
    def stats_chart(self, lang: str, source: str, width: int, dark: bool) -> Task[Json]:
        """Apart from the figures, which need not wait for matplotlib to load."""

        def draw() -> Json:
            from xwidget.analysis.charts import caption, picture

            results = record.results(self._library.store, source)
            fitted = min(max(width, _CHART_WIDTHS[0]), _CHART_WIDTHS[1])
            return {"src": picture(results, lang, fitted, _INK[dark]), "alt": caption(results, lang)}

        return Task(draw)


def _describe_row(result: record.Result, best: float | None, lang: str) -> Json:
    notes = {
        "replay": result.replay,
        "helped": result.status == "helped",
        "untimed": result.scripted,
        "best": result.timed and result.seconds == best,
        "checks": result.checks,
    }
    note = next((say(lang, f"stats.{name}", n=result.checks) for name, holds in notes.items() if holds), "")
    return {
        "key": result.puzzle,
        "date": result.date if result.source != "file" or not result.title else None,
        "title": result.title or say(lang, "solve.untitled"),
        "status": result.status,
        "note": note,
        "seconds": result.seconds,
    }
