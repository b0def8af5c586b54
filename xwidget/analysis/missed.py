"""Which clues a class missed."""

from __future__ import annotations

import textwrap

import pandas as pd
from matplotlib.axes import Axes

from xwidget.analysis import canvas
from xwidget.analysis.marking import headings
from xwidget.locales import say
from xwidget.teaching.plan import Plan

_CLUE_WIDTH = 48


def plot_missed(plan: Plan, marks: pd.DataFrame, ax: Axes | None = None, locale: str | None = None) -> Axes:
    """A bar for each clue, the most missed first. It names no answer, so it can be shown to the class."""
    puzzle, columns = plan.puzzle, set(getattr(marks, "columns", ()))
    ways = (headings(plan, by) for by in ("number", "term"))
    if not (ids := next((way for way in ways if columns.issuperset(way.values())), None)):
        raise ValueError("The chart is drawn from the table that this exercise's grade() returns.")
    if any(isinstance(cell, str) for column in ids.values() for cell in marks[column]):
        raise ValueError('The chart is drawn from marks by="number" or "term", not from what was typed.')
    if "flag" in columns:
        marks = marks[marks["flag"] != "repeated"]
    counted = marks[list(ids.values())].set_axis(list(ids), axis="columns").dropna(how="all")
    ax = canvas.axes(ax, 7.5, 0.9 + 0.28 * len(ids))
    canvas.strip(ax)
    if counted.empty:
        return canvas.say_empty(ax, say(locale, "teaching.no_marks"))
    missed = (counted == 0).sum().sort_values(ascending=False, kind="stable")
    labels = [f"{_shortened(str(puzzle.word(id).clue))}  {id}" for id in missed.index]
    bars = ax.barh(range(len(ids)), missed, height=0.7, color=canvas.BLUE)
    shares = [say(locale, "teaching.share", n=n, percent=round(100 * n / len(counted))) for n in missed]
    ax.bar_label(bars, shares, padding=4, fontsize=9, color=canvas.ink(ax))
    ax.set_yticks(range(len(ids)), labels, parse_math=False)
    ax.set(xticks=[], xlim=(0, 1.2 * max(missed.max(), 1)), ylim=(len(ids) - 0.5, -0.5))
    ax.set_title(say(locale, "teaching.missed", n=len(counted)), loc="left", fontsize=11)
    return ax


def _shortened(clue: str) -> str:
    line, *rest = textwrap.wrap(clue[: 3 * _CLUE_WIDTH], _CLUE_WIDTH) or [""]
    return f"{line}…" if rest else line
