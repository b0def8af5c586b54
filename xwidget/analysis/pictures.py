"""Charts as pictures for the Stats screen, drawn for one width and one theme."""

from __future__ import annotations

import threading
from base64 import b64encode
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from xwidget.analysis import canvas
from xwidget.analysis.charts import caption, plot_times
from xwidget.analysis.trend import plot_trend, trend_caption
from xwidget.locales import say
from xwidget.store.record import FinishedSolve

_PIXELS_AN_INCH = 96
_TIMES_HEIGHT, _TREND_HEIGHT = 220, 190  # as in stats.css
# Each chart is drawn on a thread of its own, and matplotlib's fonts are shared.
_DRAWING = threading.Lock()


class ChartImage(NamedTuple):
    src: str  # a data address
    alt: str  # the chart in words


def times_picture(results: Sequence[FinishedSolve], lang: str | None, width: int, ink: str) -> ChartImage:
    """The latest times, `width` pixels wide and lettered in the colour `ink`."""
    title = say(lang, "charts.times_title")
    src = _svg(lambda ax: canvas.title(plot_times(results, lang, ax), title), width, _TIMES_HEIGHT, ink)
    return ChartImage(src, caption(results, lang))


def trend_picture(results: Sequence[FinishedSolve], lang: str | None, width: int, ink: str) -> ChartImage:
    """The trend of all times, `width` pixels wide and lettered in the colour `ink`."""
    title = say(lang, "charts.trend_title")
    src = _svg(lambda ax: canvas.title(plot_trend({"": results}, lang, ax), title), width, _TREND_HEIGHT, ink)
    return ChartImage(src, trend_caption(results, lang))


def _svg(plot: Callable[[Axes], object], width: int, height: int, ink: str) -> str:
    with _DRAWING:
        figure = Figure((width / _PIXELS_AN_INCH, height / _PIXELS_AN_INCH), layout="compressed")
        ax = figure.add_subplot()
        ax.tick_params(labelcolor=ink)
        plot(ax)
        figure.savefig(svg := BytesIO(), format="svg", transparent=True, bbox_inches=figure.bbox_inches)
    return f"data:image/svg+xml;base64,{b64encode(svg.getvalue()).decode()}"
