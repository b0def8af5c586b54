"""The grid, coloured by the time that went into it."""

from __future__ import annotations

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import LinearSegmentedColormap

from xwidget.analysis import canvas
from xwidget.analysis.words import effort_of
from xwidget.locales import say
from xwidget.puzzle import Puzzle
from xwidget.solving.session import Session
from xwidget.store import settings

# Light throughout, so that dark letters can be read on any square.
_HEAT = LinearSegmentedColormap.from_list("xwidget", ["#ffffff", "#fde9a8", canvas.GOLD, "#ee6c3c"])


def heatmap_of(session: Session, ax: Axes | None = None) -> Axes:
    """The solver's letters on their squares. Each word's time is shared among its squares."""
    puzzle, effort = session.puzzle, effort_of(session)
    side = min(0.6, 8 / max(puzzle.rows, puzzle.cols))
    ax = canvas.axes(ax, max(puzzle.cols * side, 2.5) + 1.5, max(puzzle.rows * side, 2) + 0.5)
    seconds = np.reshape(effort.square_seconds, (puzzle.rows, puzzle.cols))
    closed = [[not cell.open for cell in row] for row in puzzle.cells]
    longest = max(seconds.max(), 1)
    image = ax.imshow(
        np.ma.masked_where(closed, seconds), cmap=_HEAT, vmin=0, vmax=longest, interpolation="none"
    )
    _draw_lines(ax, puzzle)
    _draw_letters(ax, puzzle, effort.solve.rows())
    ax.set_axis_off()
    lang = settings.load(session.store).locale
    canvas.title(ax, puzzle.title or say(lang, "solve.untitled"))
    scale = ax.figure.colorbar(image, ax=ax, fraction=0.05, pad=0.04)
    scale.set_label(say(lang, "charts.time_spent"), fontsize=9)
    canvas.strip(scale.ax)
    canvas.label_as_times(scale.ax.yaxis, longest)
    return ax


def _draw_lines(ax: Axes, puzzle: Puzzle) -> None:
    """Draw the outlines, blocks and bars. A void is left blank."""
    outlines, fills, bars = [], [], []
    for (row, col), cell in puzzle.squares():
        top, left, bottom, right = row - 0.5, col - 0.5, row + 0.5, col + 0.5
        if cell.kind != "void":
            outlines.append([(left, top), (right, top), (right, bottom), (left, bottom)])
            fills.append("none" if cell.open else canvas.BLACK)
        if cell.bar_right:
            bars.append([(right, top), (right, bottom)])
        if cell.bar_bottom:
            bars.append([(left, bottom), (right, bottom)])
    squares = PolyCollection(
        outlines, facecolors=fills, edgecolors=canvas.GREY, linewidths=0.6, clip_on=False
    )
    ax.add_collection(squares, autolim=False)
    ax.add_collection(LineCollection(bars, colors=canvas.BLACK, linewidths=2.5), autolim=False)


def _draw_letters(ax: Axes, puzzle: Puzzle, letters: list[list[str]]) -> None:
    points = 72 / ax.figure.dpi * min(ax.bbox.width / puzzle.cols, ax.bbox.height / puzzle.rows)
    write = partial(ax.text, color=canvas.BLACK, parse_math=False, in_layout=False)
    for (row, col), cell in puzzle.squares():
        if cell.open and (entry := letters[row][col]):
            write(col, row + 0.1, entry, ha="center", va="center", size=points * min(0.45, 1 / len(entry)))
        if cell.open and cell.number and points > 16:
            write(col - 0.44, row - 0.44, cell.number, va="top", size=points * 0.22)
