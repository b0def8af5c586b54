"""Which squares are blocks, and which lines are bars.

Of the `splits`, the winner is the one that is cleanest, makes the likeliest crossword, and puts the starts of
words where the picture has numbers.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from xwidget.setting.capture.flat_grid import FlatGrid
from xwidget.setting.capture.looks import line_weights, number_marks
from xwidget.setting.capture.picture import Array
from xwidget.setting.capture.small_print import SmallPrint
from xwidget.setting.capture.splits import MOST_BLOCKS, Split, bar_splits, block_splits
from xwidget.setting.capture.voids import Voids

FEWEST_SEPARATORS = 0.07  # blocks and bars for each square, under which a grid is bare
_LARGEST_OPEN_GRID = 5  # the side of a mini with no blocks

# Numbers. Their marks are in the unit of `number_marks`, and agreement is a correlation.
_NUMBER_QUANTILE = 0.9  # a stronger mark counts as no more than this one
_FAINT_NUMBER, _MARK_NOISE = 0.02, 0.006
_NUMBERED, _PLAINLY_NUMBERED = 0.6, 0.85
_MISSING_NUMBER, _EXTRA_NUMBER = 0.05, 0.9  # shares of the usual mark
_INDEPENDENCE = 0.9  # the power of the count of squares that are independent evidence
_MOST_EXPLAINED = 0.93  # the share of the marks' variance that a right reading explains

# What each finding adds to a reading's log odds, or takes from them.
_SYMMETRIC_SEPARATOR, _MOST_SYMMETRY = 1 / 3, 3
_TOO_MANY_BLOCKS, _CUT_OFF, _MOST_BARENESS, _NO_WORD = 20, 1.5, 4, 1000
_CLOSE_CALL = 2.0  # where a reading this near to the best differs from it, squares are doubtful


class Separators(NamedTuple):
    """The blocks and bars found. `blocks` and `doubtful` are [row, col]; `bars` [side, row, col]."""

    blocks: Array
    bars: Array
    doubtful: Array
    odds: float
    numbers: Array  # how much is drawn in each square's corner
    agreement: float  # of the marks in the squares' corners with the starts of words, from 0 to 1
    is_arrowword: bool = False
    is_written_in: bool = False  # known only of an arrowword
    misnumbered: int = 0  # how many squares plainly have a number too many or too few

    @property
    def plainly_numbered(self) -> bool:
        return self.agreement >= _PLAINLY_NUMBERED

    @property
    def numbered(self) -> bool:
        return self.agreement > _NUMBERED


def find_separators(
    flat: FlatGrid, voids: Voids, small_print: SmallPrint, separator: str | None
) -> Separators:
    """Find the blocks and bars. `separator` may rule out bars ("block") or blocks ("bar")."""
    # Neither a drawing, nor an arrowword's print and arrows, are numbers.
    numbers = number_marks(flat) * ~voids.places * (not small_print.is_arrowword)
    numbers = np.clip(numbers, 0, max(float(np.quantile(numbers, _NUMBER_QUANTILE)), _FAINT_NUMBER))
    weights = [] if separator == "block" else list(line_weights(flat))
    readings = [
        _judged(blocks, bars, numbers, voids)
        for blocks in block_splits(flat, voids, small_print, wanted=separator != "bar")
        for bars in bar_splits(weights, blocks.chosen, expected=separator == "bar")
    ]
    best, *others = sorted(readings, key=lambda reading: -reading.odds)
    misnumbered = _misnumbered(best, numbers)
    doubtful = best.doubtful | voids.doubtful | misnumbered
    for other in others:
        if best.odds - other.odds < _CLOSE_CALL:
            doubtful |= (best.blocks != other.blocks) | (best.bars != other.bars).any(axis=0)
    return best._replace(
        doubtful=doubtful,
        is_arrowword=small_print.is_arrowword,
        is_written_in=small_print.is_written_in,
        misnumbered=int(misnumbered.sum()),
    )


def _judged(blocks: Split, bars: Split, numbers: Array, voids: Voids) -> Separators:
    starts, in_words = words_of(blocks.chosen, bars.chosen)
    is_open = ~blocks.chosen
    islands = cv2.connectedComponents(is_open.view(np.uint8), connectivity=4)[0] - 2
    agreement = _agreement(starts, numbers)
    bareness = max(1 - (blocks.chosen.mean() + bars.chosen.mean()) / FEWEST_SEPARATORS, 0)
    count = blocks.chosen.sum() + bars.chosen.sum()
    odds = (
        blocks.odds
        + bars.odds
        - (numbers.size - 2) ** _INDEPENDENCE / 2 * np.log(1 - _MOST_EXPLAINED * agreement**2)
        + is_symmetric(blocks.chosen, bars.chosen) * min(count * _SYMMETRIC_SEPARATOR, _MOST_SYMMETRY)
        - _TOO_MANY_BLOCKS * max(float(np.mean(blocks.chosen & ~voids.places)) - MOST_BLOCKS, 0)
        - _CUT_OFF * np.log1p(max(islands, 0) + np.sum(is_open & ~in_words))
        - bareness * np.clip(min(numbers.shape) - _LARGEST_OPEN_GRID, 0, _MOST_BARENESS)
        - _NO_WORD * (not in_words.any())
    )
    near = blocks.near | bars.near.any(axis=0)
    return Separators(blocks.chosen, bars.chosen, near, float(odds), numbers, agreement)


def is_symmetric(blocks: Array, bars: Array) -> bool:
    parts = blocks, bars[0, :, :-1], bars[1, :-1]
    return any(all(np.array_equal(part, np.flip(part, axes)) for part in parts) for axes in (0, 1, (0, 1)))


def words_of(blocks: Array, bars: Array) -> tuple[Array, Array]:
    """The squares that start a word, and those that are in one."""
    starts, in_words = np.zeros_like(blocks), np.zeros_like(blocks)
    for axis, barred in ((1, bars[0]), (0, bars[1])):
        goes_on = ~blocks & ~barred & ~np.roll(blocks, -1, axis)
        np.moveaxis(goes_on, axis, 0)[-1] = False
        follows = np.roll(goes_on, 1, axis)
        starts |= goes_on & ~follows
        in_words |= goes_on | follows
    return starts, in_words


def _agreement(starts: Array, numbers: Array) -> float:
    """How well the marks agree with a numbering, from 0 to 1; less where they are too faint."""
    covariance = np.mean((starts - starts.mean()) * numbers)
    return max(float(covariance / np.sqrt((starts.var() + 1e-9) * (numbers.var() + _MARK_NOISE**2))), 0)


def _misnumbered(reading: Separators, numbers: Array) -> Array:
    """In a grid whose numbers mostly fit, the squares that plainly have one too many or too few."""
    starts, _ = words_of(reading.blocks, reading.bars)
    if not reading.plainly_numbered:
        return np.zeros_like(starts)
    usual = np.median(numbers[starts])
    missing, extra = numbers < _MISSING_NUMBER * usual, numbers > _EXTRA_NUMBER * usual
    return np.asarray(np.where(starts, missing, extra & ~reading.blocks))
