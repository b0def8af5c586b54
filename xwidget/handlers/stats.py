"""What the page asks about the record: the Stats screen, the finish's news, Hint and Share.

`js/screens/stats` is the other end.
"""

from __future__ import annotations

from xwidget import analysis
from xwidget.handlers.page import Json, Page, request
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.locales import say
from xwidget.records import card
from xwidget.records.hints import Hint, find_hints, log_hint
from xwidget.records.record import figures, news, shown_sources, title_of
from xwidget.records.share import share_text
from xwidget.sources import find_source
from xwidget.store import record
from xwidget.store.puzzles import source_of

_ROWS_AT_A_TIME = 50
_HINTS_SHOWN = 3
_CHART_WIDTHS = (200, 1200)
_INK = {False: "#41454f", True: "#d0d3da"}


class StatsHandler:
    def __init__(self, page: Page, library: Library, solve: SolveHandler) -> None:
        self._library = library
        self._solve = solve
        page.set(_record="made-up" if library.made_up else "own")

    @request
    def news(self, solve: str, lang: str) -> Json:
        """What a finish has to tell: `news` of a best time or the streak, and the solve's `rank`."""
        session = self._solve.session
        if session and session.id == solve and session.solve.came_solved:
            return {"news": say(lang, "stats.came_solved")}
        best, streak = news(self._library, solve)
        lines = {f"{best}_best": best, "days_running": streak}
        text = " · ".join(say(lang, f"stats.{name}", n=streak) for name, holds in lines.items() if holds)
        result = record.result(self._library.store, solve)
        place, count = record.rank(self._library.store, result) if result and result.timed else (0, 0)
        return {"news": text, "rank": say(lang, "stats.rank", place=place, n=count) if count > 1 else ""}

    @request
    def hint(self, solve: str, word: str) -> Task[list[Hint]]:
        """The latest few hints for a word. They are recorded only if the page still waits for them."""
        session = self._solve.player.session
        wanted = session.puzzle.word(word)

        def show(hints: list[Hint]) -> list[Json]:
            if session.id != solve:
                return []
            if hints:
                log_hint(session, wanted, "page")
            return [{"clue": hint.clue, "day": hint.day.isoformat()} for hint in hints[:_HINTS_SHOWN]]

        return Task(lambda: find_hints(session.store, session.puzzle, wanted, quiet=True), show)

    @request
    def share(self, lang: str | None) -> str:
        return share_text(self._library, self._solve.player.session, lang)

    @request
    def stats(self, lang: str, source: str | None = None, start: int = 0) -> Json:
        """A source's figures, and its history from the latest back. At first, the source being played."""
        library = self._library
        playing = source_of(self._solve.puzzle) if self._solve.puzzle else library.catalog.source().name
        source = source or playing
        names = dict.fromkeys([*shown_sources(library), playing])
        results = record.results(library.store, source)
        summary, end = figures(library, results), start + _ROWS_AT_A_TIME
        return {
            "source": source,
            "sources": [[name, title_of(library, name, lang)] for name in names],
            "figures": [[value, say(lang, f"stats.{name}")] for name, value in card.shown(summary).items()],
            "rows": [_describe_row(result, summary.best, lang) for result in results[::-1][start:end]],
            "more": len(results) > end,
            "timed": sum(result.timed for result in results),
        }

    @request
    def stats_chart(self, lang: str, source: str, width: int, dark: bool, trend: bool = False) -> Task[Json]:
        """The latest times, or the `trend`. The figures are sent apart, and do not wait for matplotlib."""

        def draw() -> Json:
            results = record.results(self._library.store, source)
            fitted = min(max(width, _CHART_WIDTHS[0]), _CHART_WIDTHS[1])
            picture = analysis.pictures.trend_picture if trend else analysis.pictures.times_picture
            return picture(results, lang, fitted, _INK[dark])._asdict()

        return Task(draw)


def _describe_row(result: record.FinishedSolve, best: float | None, lang: str) -> Json:
    notes = {
        "replay": result.replay,
        "helped": result.status == "helped",
        "untimed": result.scripted,
        "shared": result.shared,
        "best": result.timed and result.seconds == best,
    }
    counts = {"checks": result.checks, "hints": result.hints}
    said = [say(lang, f"stats.{name}", n=n) for name, n in (notes | counts).items() if n]
    # A site has one puzzle a day, and mostly one title for them all.
    goes_by_day = result.date and (find_source(result.source) or not result.title)
    return {
        "key": result.puzzle,
        "solve": result.solve_id,
        "date": result.date,
        "title": "" if goes_by_day else result.title or say(lang, "solve.untitled"),
        "status": result.status,
        "note": ", ".join(said),
        "seconds": result.seconds,
    }
