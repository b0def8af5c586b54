"""A year of days, marked as Browse marks them. Each mark has a shape of its own as well as a colour."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Patch, Rectangle, RegularPolygon, Wedge

from xwidget.analysis import canvas
from xwidget.library import Library
from xwidget.locales import say
from xwidget.records.record import day_of
from xwidget.store import record, standings
from xwidget.store.standings import Standing

Marks = Mapping[dt.date, Standing]

_KEYS = {
    "solved": (canvas.GOLD, "o"),
    "helped": (canvas.GREY, "D"),
    "filled": (canvas.BLUE, "s"),
    "playing": (canvas.BLUE, "o"),
    "skipped": (canvas.GREY, "_"),
}
_NAMES = {"filled": "full"}  # `charts.filled` labels an axis
_YEAR = dt.timedelta(days=364)


def plot_calendar(
    library: Library,
    source: str | None,
    year: int | None,
    since: dt.date | None,
    lang: str | None,
    ax: Axes | None,
) -> Axes:
    marks = _marks(library, source, since or dt.date.min)
    first, last = _span(marks, day_of(library.now(), source), year)
    ax = canvas.axes(ax, 9, 2.3)
    monday = first - dt.timedelta(first.weekday())
    days = (first + dt.timedelta(n) for n in range((last - first).days + 1))
    spots = {day: divmod((day - monday).days, 7) for day in days}
    shapes = [shape for day, spot in spots.items() for shape in _shapes(spot, marks.get(day, Standing()))]
    ax.add_collection(PatchCollection(shapes, match_original=True))
    ax.set(xlim=(-0.6, spots[last][0] + 0.6), ylim=(6.6, -0.6), aspect="equal")
    canvas.strip(ax)
    ax.grid(False)
    months, starts = say(lang, "charts.months").split(), [day for day in spots if day.day == 1]
    names = [months[d.month - 1] + (f"\n{d.year}" if d.month == 1 or d == starts[0] else "") for d in starts]
    ax.set_xticks([spots[day][0] for day in starts], names)
    ax.set_yticks(range(0, 7, 2), say(lang, "charts.weekdays").split()[::2])
    canvas.legend(ax, {say(lang, f"charts.{_NAMES.get(status, status)}"): _key(status) for status in _KEYS})
    return ax


def _marks(library: Library, source: str | None, since: dt.date) -> Marks:
    """The best mark of each day. A file or an undated puzzle stands on the day it was played."""
    touched = record.touched(library.store, source)
    stand = standings.of(library.store, (key for key, *_ in touched))
    days = [
        (dt.date.fromisoformat(date) if date and name != "file" else day_of(at, name), stand[key])
        for key, name, date, at in touched
        if stand[key].status in _KEYS and day_of(at, name) >= since
    ]
    return dict(sorted(days, key=lambda day: (-list(_KEYS).index(day[1].status), day[1].progress)))


def _span(marks: Marks, today: dt.date, year: int | None) -> tuple[dt.date, dt.date]:
    """The days to draw: up to today, unless all that was played is older, as with an archive."""
    if year is not None:
        return dt.date(year, 1, 1), dt.date(year, 12, 31)
    latest = max(marks, default=today)
    last = latest if latest < today - _YEAR else today
    return last - _YEAR, last


def _shapes(spot: tuple[int, int], standing: Standing) -> list[Patch]:
    x, y = spot
    match standing.status:
        case "solved":
            return [Circle(spot, 0.42, color=canvas.GOLD, linewidth=0)]
        case "helped":
            return [RegularPolygon(spot, 4, radius=0.46, color=canvas.GREY, linewidth=0)]
        case "filled":
            return [Rectangle((x - 0.35, y - 0.35), 0.7, 0.7, color=canvas.BLUE, linewidth=0)]
        case "playing":
            pie = Wedge(spot, 0.38, -90, 360 * standing.progress - 90, color=canvas.BLUE, linewidth=0)
            return [Circle(spot, 0.38, facecolor="white", edgecolor=canvas.BLUE, linewidth=0.8), pie]
        case "skipped":
            return [Rectangle((x - 0.38, y - 0.08), 0.76, 0.16, color=canvas.GREY, linewidth=0)]
    return [Circle(spot, 0.34, fill=False, edgecolor=to_rgba(canvas.GREY, 0.5), linewidth=0.6)]


def _key(status: str) -> Line2D:
    colour, marker = _KEYS[status]
    key = Line2D([], [], linestyle="", marker=marker, color=colour, markersize=6, markerfacecoloralt="white")
    key.set_fillstyle("right" if status == "playing" else "full")
    return key
