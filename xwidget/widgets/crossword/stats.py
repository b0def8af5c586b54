"""What the Stats screen and the finish's news ask of Python. `js/screens/stats` is the other end.

The screen's words are sent from here, since it has nothing to show without Python in any case.
"""

from __future__ import annotations

from xwidget.locales import say
from xwidget.store import record
from xwidget.widgets.crossword.opening import Opening
from xwidget.widgets.describe import Json
from xwidget.widgets.page import request

_ROWS_AT_A_TIME = 50
_CHART_WIDTHS = (200, 1200)
_INK = {False: "#41454f", True: "#d0d3da"}


class Scorekeeping(Opening):
    @request("news")
    def _tell_news(self, solve: str, lang: str) -> str:
        from xwidget.records.record import news

        best, streak = news(self._library, solve)
        lines = {f"{best}_best": best, "days_running": streak}
        return " · ".join(say(lang, f"stats.{name}", n=streak) for name, holds in lines.items() if holds)

    @request("stats")
    def _describe_stats(self, lang: str, source: str | None = None, start: int = 0) -> Json:
        """A source's figures, and its history from the latest back. At first, the source being played."""
        from xwidget.analysis.card import shown
        from xwidget.analysis.stats import shown_sources
        from xwidget.records.record import figures, title_of
        from xwidget.store.puzzles import source_of

        library = self._library
        playing = source_of(self._session.puzzle) if self._session else library.catalog.source().name
        source = source or playing
        names = dict.fromkeys([*shown_sources(library), playing])
        results = record.results(library.store, source)
        summary, end = figures(library, results), start + _ROWS_AT_A_TIME
        return {
            "source": source,
            "sources": [[name, title_of(name, lang)] for name in names],
            "figures": [[value, say(lang, f"stats.{name}")] for name, value in shown(summary).items()],
            "rows": [_describe_row(result, summary.best, lang) for result in results[::-1][start:end]],
            "more": len(results) > end,
            "words": {name: say(lang, f"stats.{name}") for name in ("history", "earlier", "nothing")},
        }

    @request("stats_chart", slow=True)
    def _draw_chart(self, lang: str, source: str, width: int, dark: bool) -> Json:
        """Apart from the figures, which need not wait for matplotlib to load."""
        from xwidget.analysis.charts import caption, picture

        results = record.results(self._library.store, source)
        width = min(max(width, _CHART_WIDTHS[0]), _CHART_WIDTHS[1])
        return {"src": picture(results, lang, width, _INK[dark]), "alt": caption(results, lang)}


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
