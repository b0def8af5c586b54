"""The chart of a league."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from xwidget.analysis import canvas
from xwidget.locales import say
from xwidget.records.league.ranking import Standing
from xwidget.records.record import clock
from xwidget.store.players import YOU

_LONGEST_LABEL = 24
_TALLEST = 60  # inches


def plot_league(ranked: Sequence[tuple[str, Standing]], lang: str | None, ax: Axes | None = None) -> Axes:
    """A row for each named player: a bar for the average, yours in gold, and a dot for each time."""
    ax = canvas.axes(ax, 6.4, min(1.3 + 0.42 * max(len(ranked), 2), _TALLEST))
    canvas.strip(ax)
    if not ranked:
        return canvas.say_empty(ax, say(lang, "league.nothing_common"))
    labels = []
    for y, (name, row) in enumerate(ranked):
        colour = canvas.GOLD if row.player == YOU else canvas.SERIES[0]
        ax.barh(y, row.average or 0, height=0.62, color=colour, alpha=0.45, linewidth=0, zorder=2)
        heights = y + np.random.default_rng(0).uniform(-0.2, 0.2, len(row.times)) * (len(row.times) > 8)
        ax.scatter(row.times, heights, s=14, color=canvas.ink(ax), alpha=0.5, linewidths=0, zorder=3)
        short = name if len(name) <= _LONGEST_LABEL else f"{name[:_LONGEST_LABEL]}…"
        labels.append(f"{short}  {clock(row.average or 0)}")
    longest = max(max(*row.times, row.average or 0) for _, row in ranked)
    ax.set(xlim=(0, longest * 1.04), ylim=(len(ranked) - 0.5, -0.5))
    ax.set_yticks(range(len(ranked)), labels, parse_math=False)
    canvas.label_as_times(ax.xaxis, longest)
    canvas.rule(ax, "x")
    return ax
