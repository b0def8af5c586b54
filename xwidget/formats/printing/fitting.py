"""Sizes that put a puzzle on one page, worked out from its text so that the page needs no script."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from xwidget.formats.printing.options import Options
from xwidget.puzzle import Puzzle
from xwidget.puzzle.svg import rows_drawn

SIDE_BY_SIDE = 2  # columns, when each list has its own
FEW_CLUES = 30  # so many are set side by side
LARGEST_CELL = 14  # millimetres
RUNNING_ON = 9, 9.5  # the sizes of a square and of the type, when the clues take further pages

# In millimetres, inside the margins. A4 is the narrower paper and Letter the shorter.
_WIDTH, _A4_HEIGHT, _LETTER_HEIGHT = 185, 270, 253
_GAP, _POINT = 5, 25.4 / 72
# In ems, as the stylesheet has them.
_LINE, _HEADING, _NUMBER = 1.22, 2.5, 2.1
# Helvetica's widths, roughly, and never much under them.
_WIDTHS = {
    **dict.fromkeys("abdeghnopqu0123456789_?$çğöüó", 0.56),
    **dict.fromkeys("cksvxyzşśżź", 0.5),
    **dict.fromkeys("fijltIİıł.,:;!'‘’/[]", 0.27),
    **dict.fromkeys('r-()"“”*', 0.35),
    **dict.fromkeys("mwMW%@—…", 0.9),
}
_STEPS = ((11, 9), (10, 8.5), (9.5, 8), (9, 7.8), (8.5, 7.5), (8, 7.2), (7.5, 6.8), (7, 6.2), (6.5, 5.6))
"""Each font size, with the smallest square worth keeping it for."""
_LAST_RESORT = ((6, 5), (5.5, 4.5))  # for a grid of at most _DAILY rows, which people expect on one page
_DAILY = 15


class Fit(NamedTuple):
    cell_size: float  # millimetres
    font_size: float  # points
    columns: int


def fit(puzzle: Puzzle, passages: Sequence[str], lists: Sequence[Sequence[str]], options: Options) -> Fit:
    """The largest type that leaves room for the grid. If none does, the clues run on to further pages."""
    height = _A4_HEIGHT if options.paper == "A4" else _LETTER_HEIGHT
    rows, cols = rows_drawn(puzzle) + 0.2, puzzle.cols + 0.2  # with the picture's own margin
    widest = min(LARGEST_CELL, _WIDTH / cols, (height - 30) / rows)
    choices = (SIDE_BY_SIDE,) if sum(map(len, lists)) <= FEW_CLUES else (3, 4)
    spread = 1.02 if options.font == Options.font else 1.18  # another font may be as wide as Verdana
    for font, smallest in steps(puzzle, sum(map(len, lists)), options):
        width = _WIDTH / (font * _POINT * spread)
        ems, columns = min((_height(passages, lists, width, n), n) for n in choices)
        room = (height - ems * font * _POINT - 2 * _GAP) / rows
        if room >= (options.cell_size or min(smallest, widest)):
            return Fit(options.cell_size or round(min(room, widest), 2), font, columns)
    cell, font = RUNNING_ON
    return Fit(options.cell_size or round(min(widest, cell), 2), options.font_size or font, choices[0])


def steps(puzzle: Puzzle, clues: int, options: Options) -> list[tuple[float, float]]:
    """The font sizes to try for one page, largest first, each with the smallest square to accept for it."""
    usual = _STEPS + (_LAST_RESORT if puzzle.rows <= _DAILY else ())
    tried = ((options.font_size, usual[-1][1]),) if options.font_size else usual
    # A tall grid with few clues, as a worksheet has, would gain little from smaller type.
    tolerance = min(1, (_DAILY + 2) / (rows_drawn(puzzle) + 0.2)) if clues <= FEW_CLUES else 1
    return [(font, smallest * tolerance) for font, smallest in tried]


def _height(passages: Sequence[str], lists: Sequence[Sequence[str]], width: float, columns: int) -> float:
    """All the text, in ems, on a page `width` ems wide. The first passage is the title: larger, and bold."""
    title, *others = passages
    above = 1.5 * _LINE * _lines(title, width / 1.65)
    above += sum(_LINE * _lines(passage, width) + 0.5 for passage in others if passage)
    column = width * (1 - _GAP * (columns - 1) / _WIDTH) / columns - _NUMBER
    heights = [[_LINE * _lines(clue, column) + 0.2 for clue in clues] for clues in lists]
    totals = [_HEADING + sum(clues) for clues in heights]
    if columns == SIDE_BY_SIDE:
        return above + max(totals, default=0)
    # A clue is never split, so a column may end one short.
    return above + sum(totals) / columns + 0.75 * max(map(max, heights))


def _lines(text: str, width: float) -> int:
    count = 0
    for line in text.split("\n"):
        used, count = 0.0, count + 1
        for word in line.split():
            length = sum(_WIDTHS.get(character, 0.72 if character < "\u2e80" else 1.1) for character in word)
            if used and used + length > width:
                used, count = 0, count + 1
            count += int(length // width)
            used += length % width + 0.28
    return count
