"""The charts of recent times."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from statistics import fmean

from matplotlib.axes import Axes

from xwidget.analysis import canvas
from xwidget.locales import say
from xwidget.records.record import clock, day_of
from xwidget.store.record import FinishedSolve

RECENT = 24
_FEWEST_SLOTS = 8


def recent(results: Sequence[FinishedSolve]) -> list[FinishedSolve]:
    return [result for result in results if result.timed][-RECENT:]


def plot_times(results: Sequence[FinishedSolve], lang: str | None, ax: Axes | None = None) -> Axes:
    """A bar for each recent clean time. The best of all time is gold, and named."""
    ax = canvas.axes(ax, 6.4, 2.8)
    canvas.strip(ax)
    if not (shown := recent(results)):
        return canvas.say_empty(ax, say(lang, "charts.no_times"))
    times = [result.seconds for result in shown]
    bars = ax.bar(range(len(times)), times, width=0.72, color=canvas.PALE_BLUE, zorder=2)
    average = _average(results)
    label = say(lang, "charts.average", time=clock(average))
    keys = {label: ax.axhline(average, color=canvas.ink(ax), lw=1, ls=(0, (4, 3)), zorder=3)}
    best = min((result for result in results if result.timed), key=lambda result: result.seconds)
    if best in shown:
        bars[shown.index(best)].set_color(canvas.GOLD)
        keys[say(lang, "charts.best", time=clock(best.seconds))] = bars[shown.index(best)]
    canvas.legend(ax, keys)
    ax.set(xlim=(-0.7, max(len(times), _FEWEST_SLOTS) - 0.3), ylim=(0, max(*times, average, 1) * 1.04))
    canvas.label_as_times(ax.yaxis, max(*times, average))
    canvas.rule(ax, "y")
    _date_the_ends(ax, shown, lang)
    return ax


def plot_sources(
    sources: Mapping[str, Sequence[FinishedSolve]], lang: str | None, ax: Axes | None = None
) -> Axes:
    """A row for each source that has times: a dot for each recent one, and a stroke at its average."""
    rows = {name: [r.seconds for r in shown] for name, all_ in sources.items() if (shown := recent(all_))}
    ax = canvas.axes(ax, 6.4, 1.2 + 0.5 * max(len(rows), 1))
    canvas.strip(ax)
    if not rows:
        return canvas.say_empty(ax, say(lang, "charts.no_times"))
    averages = [_average(sources[name]) for name in rows]
    for y, (times, average) in enumerate(zip(rows.values(), averages, strict=True)):
        ax.scatter(times, [y] * len(times), s=50, color=canvas.PALE_BLUE, alpha=0.75, linewidths=0, zorder=2)
        ax.vlines(average, y - 0.17, y + 0.17, color=canvas.ink(ax), linewidth=1.5, zorder=3)
        label = say(lang, "charts.average", time=clock(average))
        ax.text(average, y - 0.2, label, va="bottom", size=9, color=canvas.ink(ax))
    longest = max(*map(max, rows.values()), *averages)
    ax.set(xlim=(0, max(longest, 1) * 1.15), ylim=(len(rows) - 0.5, -0.7))
    ax.set_yticks(range(len(rows)), list(rows), parse_math=False)
    canvas.label_as_times(ax.xaxis, longest)
    canvas.rule(ax, "x")
    return ax


def caption(results: Sequence[FinishedSolve], lang: str | None) -> str:
    """The chart of times in words, for someone who cannot see it."""
    if not (times := [result.seconds for result in recent(results)]):
        return say(lang, "charts.no_times")
    return say(lang, "charts.caption", times=", ".join(map(clock, times)), average=clock(_average(results)))


def _average(results: Sequence[FinishedSolve]) -> float:
    """The average of every timed solve, drawn or not, as `Stats` shows it."""
    return fmean(result.seconds for result in results if result.timed)


def _date_the_ends(ax: Axes, shown: Sequence[FinishedSolve], lang: str | None) -> None:
    """Label the first and the last bar with their dates. Few bars leave room only for the last."""
    ends = [0, len(shown) - 1] if len(shown) > 2 else [len(shown) - 1]
    days = [day_of(shown[end].finished, shown[end].source) for end in ends]
    months = say(lang, "charts.months").split()
    years = len({day.year for day in days}) > 1
    ax.set_xticks(ends, [f"{d.day} {months[d.month - 1]}" + (f"\n{d.year}" if years else "") for d in days])
