"""The chart of an answer's uses by year."""

from __future__ import annotations

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from xwidget.analysis import canvas
from xwidget.locales import say
from xwidget.records.answer import Year
from xwidget.records.answer_card import Card

_FEWEST_SLOTS = 8


def plot_years(years: Sequence[Year], card: Card, lang: str | None, ax: Axes | None = None) -> Axes:
    """A bar for each year. If only some of the uses were met, their part of it is gold."""
    ax = canvas.axes(ax, 7.2, 2.8)
    canvas.strip(ax)
    if not years:
        canvas.say_empty(ax, say(lang, "answer.no_dates") if card["clues"] else card["about"])
        return canvas.title(ax, card["answer"], card["chart_title"])
    numbers, uses, met = zip(*years, strict=True)
    ax.bar(numbers, uses, color=canvas.SERIES[0], zorder=2)
    if card["met_key"]:
        canvas.legend(ax, {card["met_key"]: ax.bar(numbers, met, color=canvas.GOLD, zorder=3)[0]})
    labelled = [year for year, bar in zip(numbers, card["bars"], strict=True) if bar["year"]]
    ax.set_xticks(labelled, list(map(str, labelled)))
    ax.set_xlim(numbers[0] - 0.7, max(numbers[-1], numbers[0] + _FEWEST_SLOTS - 1) + 0.7)
    ax.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    canvas.rule(ax, "y")
    return canvas.title(ax, card["answer"], card["chart_title"])
