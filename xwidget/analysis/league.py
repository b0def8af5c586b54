"""The league: a row for each player, as a card, a DataFrame and a chart."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from xwidget import analysis
from xwidget.library import Library
from xwidget.locales import say
from xwidget.records.card import NO_MATH
from xwidget.records.league.ranking import Standing, count_compared, results_in, standings
from xwidget.records.record import clock, source_named, title_of
from xwidget.store import settings
from xwidget.store.players import YOU

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_COUNTS = ("common", "wins", "solved", "helped", "checks", "hints")
_NAME_CELL = 'dir="auto" style="padding:5px 8px;text-align:left"'
_NUMBER_CELL = 'style="padding:5px 8px;text-align:right"'
_OWN_ROW = "background:rgba(242,183,5,.22);font-weight:700"


class League:
    """You and the other players, as things stood when asked for. In a notebook it shows itself as a table."""

    def __init__(self, library: Library, source: str | None) -> None:
        chosen, results = settings.load(library.store), results_in(library.store, source)
        self._lang, self._made_up = chosen.locale, library.made_up
        self._own_name = chosen.name or self._say("you")
        self._title = self._say("title"), title_of(library, source, self._lang)
        self._rows = standings(results)
        self._puzzles = count_compared(results)

    @property
    def table(self) -> pd.DataFrame:
        """A DataFrame with a row for each player, the fastest first: `xw.league("haberturk").table`.

        `average` is in seconds, over the puzzles that two or more have a time on; `common` counts the
        player's own among those. A player with none has no `average` and no `rank`. `you` marks your row.
        """
        columns = {"player": str, "rank": "Int64", "average": "float64"} | dict.fromkeys(_COUNTS, "int64")
        rows = [
            (self._name(row), row.rank, row.average, *(getattr(row, n) for n in _COUNTS), row.player == YOU)
            for row in self._rows
        ]
        return analysis.frames.frame(rows, columns | {"you": "bool"})

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw a bar for each player's average, and a dot for each time, scaled to an average puzzle.

        >>> xw.league("haberturk").plot()
        """
        ranked = [(self._name(row), row) for row in self._rows if row.rank]
        ax = analysis.canvas.title(analysis.league_chart.plot_league(ranked, self._lang, ax), *self._title)
        notes = [self._say("chart_note", n=self._puzzles)] * bool(ranked)
        notes += [self._say("unranked", n=len(self._rows) - len(ranked))] * (
            0 < len(ranked) < len(self._rows)
        )
        notes += [say(self._lang, "stats.made_up_record")] * self._made_up
        return analysis.canvas.footnote(ax, " · ".join(notes))

    def __repr__(self) -> str:
        rows = [self._headings, *map(self._cells, self._rows)] if self._rows else []
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = (
            "  ".join(
                cell.ljust(widths[n]) if n == 1 else cell.rjust(widths[n]) for n, cell in enumerate(row)
            )
            for row in rows
        )
        return "\n".join([" · ".join(self._title), *lines, self._note])

    def _repr_html_(self) -> str:
        head = "".join(_cell("th", n, text) for n, text in enumerate(self._headings))
        body = "".join(
            f'<tr style="{_OWN_ROW * (row.player == YOU)}">'
            f"{''.join(_cell('td', n, text) for n, text in enumerate(self._cells(row)))}</tr>"
            for row in self._rows
        )
        table = (
            '<div style="overflow-x:auto"><table style="margin:0;table-layout:auto;font-size:1em">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
        )
        return (
            f'<div class="xw-card {NO_MATH}" style="max-width:52em;line-height:1.35">'
            f'<div style="font-weight:700;margin-bottom:8px">{escape(" · ".join(self._title))}</div>'
            f'{table * bool(self._rows)}<div style="margin-top:8px">{escape(self._note)}</div></div>'
        )

    @property
    def _headings(self) -> list[str]:
        return ["#", *map(self._say, ("player", "average", *_COUNTS))]

    def _cells(self, row: Standing) -> list[str]:
        average = "–" if row.average is None else clock(row.average)
        return [str(row.rank or "–"), self._name(row), average, *(str(getattr(row, n)) for n in _COUNTS)]

    @property
    def _note(self) -> str:
        """What the averages are of, or why there are none."""
        if all(row.player == YOU for row in self._rows):
            return self._say("nobody")
        if not self._puzzles:
            return self._say("nothing_common")
        applies = {
            "compared": True,
            "estimated": any(0 < row.common < self._puzzles for row in self._rows),
            "no_rank": any(row.rank is None for row in self._rows),
        }
        return " ".join(self._say(name, n=self._puzzles) for name, holds in applies.items() if holds)

    def _name(self, row: Standing) -> str:
        return row.player or self._own_name

    def _say(self, name: str, **slots: object) -> str:
        return say(self._lang, f"league.{name}", **slots)


def league(source: str | None = None) -> League:
    """Compare yourself with the players that `add_results` and `import_record` have brought in.

    `source` keeps one site or folder. Times are compared only on puzzles that players have in common, and
    only those of first solves that were made alone, by hand and with no reveal. The result shows itself, and
    has a `table` and a `plot()`.

    >>> xw.league("haberturk")
    """
    library = Library.default()
    return League(library, source_named(library, source))


def _cell(tag: str, column: int, text: str) -> str:
    """A cell of the table. The second column is the names', which may run from right to left."""
    return f"<{tag} {_NAME_CELL if column == 1 else _NUMBER_CELL}>{escape(text)}</{tag}>"
