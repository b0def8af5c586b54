"""What the charts share: colours, and axes that leave matplotlib's own state alone."""

from __future__ import annotations

import math
import sys
from collections.abc import Collection, Mapping
from typing import Any, Literal

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MultipleLocator
from numpy.typing import NDArray

from xwidget.records.record import clock

GOLD: str = "#f2b705"
GREY, BLUE, PALE_BLUE, BLACK = "#9aa0ab", "#1857c4", "#8fc2f5", "#1b1d22"
SERIES = ("#3b82e6", "#e8762c", "#2aa775", "#b368d9", "#d9527a", "#8a919e")
"""A colour for each source in a chart. All show on white and on black."""

Values = NDArray[Any]

_LONGEST_NAME = 48
_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)


def axes(ax: Axes | None, width: float, height: float) -> Axes:
    """`ax`, or new axes. Only under IPython do those go through pyplot, which shows them after the cell."""
    if ax is not None:
        if not isinstance(ax, Axes):
            raise ValueError(f"ax is a matplotlib Axes, not {ax!r}.")
        return ax
    ipython = sys.modules.get("IPython")
    if ipython and ipython.get_ipython():
        from matplotlib import pyplot

        return pyplot.figure(figsize=(width, height), layout="compressed").add_subplot()
    return Figure((width, height), layout="compressed").add_subplot()


def strip(ax: Axes) -> None:
    """Remove the frame and the tick marks, and keep the labels."""
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0, pad=6, labelsize=9)


def rule(ax: Axes, axis: Literal["x", "y"]) -> None:
    """Draw faint grid lines for one axis."""
    ax.grid(False)
    ax.grid(axis=axis, color=GREY, alpha=0.3, linewidth=0.6)
    ax.set_axisbelow(True)


def title(ax: Axes, *parts: str) -> Axes:
    """Title a chart with those of `parts` that are not empty. It stands above any legend drawn so far."""
    box = ax.get_legend()
    keys = [text.get_text() for text in box.get_texts()] if box else []
    rows = math.ceil(len(keys) / _columns(keys)) if keys else 0
    words = " · ".join(p if len(p) <= _LONGEST_NAME else f"{p[:_LONGEST_NAME]}…" for p in parts if p)
    ax.set_title(words, loc="left", fontsize=11, color=ink(ax), pad=6 + 14 * rows, parse_math=False)
    return ax


def footnote(ax: Axes, words: str) -> Axes:
    ax.set_xlabel(words, loc="right", fontsize=8, style="italic", color=ink(ax))
    return ax


def ink(ax: Axes) -> Any:
    """The colour of the tick labels, which suits whatever style or background the axes were made for."""
    return ax.yaxis.majorTicks[0].label1.get_color()


def legend(ax: Axes, keys: Mapping[str, Artist]) -> None:
    """Put the legend above the axes, where it can cover nothing."""
    box = ax.legend(
        list(keys.values()),
        list(keys),
        loc="lower right",
        bbox_to_anchor=(1, 1),
        ncols=_columns(keys),
        frameon=False,
        fontsize=9,
        labelcolor=ink(ax),
        borderaxespad=0.2,
        borderpad=0,
        handlelength=1.4,
        handletextpad=0.4,
        columnspacing=1.2,
    )
    for text in box.get_texts():
        text.set_parse_math(False)


def _columns(keys: Collection[str]) -> int:
    return min(len(keys), 3 if max(map(len, keys)) > 12 else 4)


def label_as_times(axis: Axis, longest: float) -> None:
    """Label an axis with a few round times, as m:ss."""
    step = next((step for step in _STEPS if longest / step < 5), 3600 * (longest // 14400 + 1))
    axis.set_major_locator(MultipleLocator(step))
    axis.set_major_formatter(FuncFormatter(lambda seconds, _: clock(seconds)))


def say_empty(ax: Axes, words: str) -> Axes:
    ax.set(xticks=[], yticks=[])
    ax.text(0.5, 0.5, words, transform=ax.transAxes, ha="center", va="center", color=ink(ax))
    return ax
