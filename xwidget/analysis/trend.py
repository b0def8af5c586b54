# mypy: allow-untyped-calls
"""The charts of all one's times: over the months, and by day of the week."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping, Sequence
from itertools import cycle
from statistics import median

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.dates import DateLocator, DayLocator, MonthLocator, YearLocator, date2num, num2date
from matplotlib.ticker import FuncFormatter, MaxNLocator

from xwidget.analysis import canvas
from xwidget.locales import say
from xwidget.records.record import clock, day_of
from xwidget.store.record import FinishedSolve

Sources = Mapping[str, Sequence[FinishedSolve]]
"""The solves of each source, by its title."""

_FEWEST_DAYS = 6  # the time axis spans at least this many
_WINDOW = (5, 50)  # the rolling median takes a tenth of the solves, within these limits
_OUTLIER = 3  # a time this many times the upper quartile is drawn at the edge
_BAR_WIDTH = 0.7


def plot_trend(sources: Sources, lang: str | None, ax: Axes | None = None, per_square: bool = False) -> Axes:
    """A dot for each timed solve on the day that it was finished, and a line for the rolling median."""
    ax = canvas.axes(ax, 7.2, 3)
    canvas.strip(ax)
    if not (timed := _timed(sources)):
        return canvas.say_empty(ax, say(lang, "charts.no_times"))
    top = _scale_times(ax, timed, lang, per_square)
    keys: dict[str, Artist] = {}
    for (title, results), colour in zip(timed.items(), cycle(canvas.SERIES)):
        days = np.array([_moment(result) for result in results])
        times = np.array([_time(result, per_square) for result in results])
        _draw_dots(ax, days, times, top, colour)
        window = _window(len(times))
        # The line has one point for each day, and begins once there are enough times for a steady median.
        points = dict(list(zip(days, rolling_median(times.tolist(), window), strict=True))[window // 6 :])
        (line,) = ax.plot(list(points), list(points.values()), color=colour, linewidth=2, zorder=3)
        if len(timed) > 1:
            keys[title] = line
        elif len(points) > 1:
            keys[say(lang, "charts.rolling", n=min(window, len(times)))] = line
    if keys:
        canvas.legend(ax, keys)
    _label_days(ax, [_moment(result) for results in timed.values() for result in results], lang)
    return ax


def plot_weekdays(
    sources: Sources, lang: str | None, ax: Axes | None = None, per_square: bool = False
) -> Axes:
    """A bar for the median of each weekday's puzzles. Of one source, each solve is a dot too."""
    ax = canvas.axes(ax, 7.2, 3)
    canvas.strip(ax)
    if not (timed := _timed(sources)):
        return canvas.say_empty(ax, say(lang, "charts.no_times"))
    top, width = _scale_times(ax, timed, lang, per_square), _BAR_WIDTH / len(timed)
    names = say(lang, "charts.weekdays").split()
    keys: dict[str, Artist] = {}
    for n, ((title, results), colour) in enumerate(zip(timed.items(), cycle(canvas.SERIES))):
        days = np.array([_weekday(result) for result in results])
        times = np.array([_time(result, per_square) for result in results])
        medians = {int(day): float(np.median(times[days == day])) for day in np.unique(days)}
        shift = (n + 0.5) * width - _BAR_WIDTH / 2
        alpha = 0.3 if len(timed) == 1 else 0.9
        bars = ax.bar(
            [day + shift for day in medians],
            list(medians.values()),
            width,
            color=colour,
            alpha=alpha,
            zorder=2,
        )
        keys[title if len(timed) > 1 else say(lang, "stats.median")] = bars[0]
        if len(timed) == 1:
            _draw_dots(
                ax, days + np.random.default_rng(0).uniform(-0.22, 0.22, len(days)), times, top, colour
            )
            for day, time in medians.items():
                names[day] += f"\n{f'{time:.1f} s' if per_square else clock(time)}"
    canvas.legend(ax, keys)
    ax.set_xticks(range(7), names)
    ax.set_xlim(-0.6, 6.6)
    return ax


def rolling_median(times: Sequence[float], window: int) -> list[float]:
    """For each time, the median of the last `window` up to it."""
    return [median(times[max(0, end - window) : end]) for end in range(1, len(times) + 1)]


def trend_caption(results: Sequence[FinishedSolve], lang: str | None) -> str:
    """The trend in words, for someone who cannot see it."""
    if not (times := [result.seconds for result in results if result.timed]):
        return say(lang, "charts.no_times")
    few = min(_window(len(times)), max(len(times) // 2, 1))
    return say(lang, "charts.trend", first=clock(median(times[:few])), last=clock(median(times[-few:])))


def _timed(sources: Sources) -> Sources:
    return {title: timed for title, results in sources.items() if (timed := [r for r in results if r.timed])}


def _time(result: FinishedSolve, per_square: bool) -> float:
    return result.per_square if per_square else result.seconds


def _window(count: int) -> int:
    return min(max(count // 10, _WINDOW[0]), _WINDOW[1])


def _moment(result: FinishedSolve) -> float:
    """The day of the finish, as matplotlib counts days."""
    return float(date2num(day_of(result.finished, result.source)))


def _weekday(result: FinishedSolve) -> int:
    """The weekday of the puzzle's date, which sets how hard it is; if undated, that of the solve."""
    day = dt.date.fromisoformat(result.date) if result.date else day_of(result.finished, result.source)
    return day.weekday()


def _scale_times(ax: Axes, sources: Sources, lang: str | None, per_square: bool) -> float:
    """Set up the vertical axis, and return its top. One clock left running must not flatten the rest."""
    each = [[_time(result, per_square) for result in results] for results in sources.values()]
    usual = (min(max(times), _OUTLIER * float(np.quantile(times, 0.75, method="lower"))) for times in each)
    top = 1.08 * max(*usual, 1)
    ax.set_ylim(0, top)
    if per_square:
        ax.yaxis.set_major_locator(MaxNLocator(5))
        ax.set_ylabel(say(lang, "charts.per_square"), fontsize=9, color=canvas.ink(ax))
    else:
        canvas.label_as_times(ax.yaxis, top)
    canvas.rule(ax, "y")
    return top


def _draw_dots(ax: Axes, x: canvas.Values, times: canvas.Values, top: float, colour: str) -> None:
    """Draw a dot for each time, fainter the more there are. One off the scale is a triangle."""
    size, alpha = (30, 0.7) if len(times) < 30 else (14, 0.45) if len(times) < 500 else (6, 0.25)
    within = times <= top
    ax.scatter(x[within], times[within], size, color=colour, alpha=alpha, linewidths=0, zorder=2.5)
    if not within.all():
        ax.scatter(x[~within], np.full((~within).sum(), top), 24, color=colour, marker="^", clip_on=False)


def _label_days(ax: Axes, days: Sequence[float], lang: str | None) -> None:
    """As many round dates as there is room for, with the months named in `lang`."""
    first, last = min(days), max(days)
    span = max(last - first, _FEWEST_DAYS)
    margin = (span * 1.06 - (last - first)) / 2
    ax.set_xlim(first - margin, last + margin)
    step = span / max(ax.bbox.width / ax.figure.dpi, 2)  # in days, for a label to the inch
    locator: DateLocator
    if step > 183:
        locator, shape = YearLocator(int(step // 366) + 1), "{year}"
    elif step > 15:
        every = next(months for months in (1, 2, 3, 4, 6) if step <= 30.5 * months)
        locator, shape = MonthLocator(range(1, 13, every)), "{month} {year}"
    else:
        locator, shape = DayLocator(interval=int(np.ceil(step))), "{day} {month}"
    months = say(lang, "charts.months").split()

    def label(number: float, _: object) -> str:
        day = num2date(number)
        return shape.format(day=day.day, month=months[day.month - 1], year=day.year)

    ax.xaxis.set_major_locator(locator)
    ax.xaxis.set_major_formatter(FuncFormatter(label))
