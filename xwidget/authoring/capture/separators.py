"""Which squares are blocks, and which lines are bars.

No threshold is fixed. Each measurement proposes the splits at its widest gaps, and the winner is the one that
is cleanest, makes the likeliest crossword, and puts the starts of words where the picture has numbers.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from xwidget.authoring.capture.looks import Look, block_looks, line_weights, number_marks, tints
from xwidget.authoring.capture.picture import Array
from xwidget.authoring.capture.sheet import Sheet
from xwidget.authoring.capture.small_print import SmallPrint
from xwidget.authoring.capture.voids import Voids

_CLOSE_CALL = 2.0


class Split(NamedTuple):
    """The `chosen` squares or edges, those `near` the dividing line, and the log odds that it is right."""

    chosen: Array
    near: Array
    odds: float


class Separators(NamedTuple):
    """`blocks` and `doubtful` are indexed [row, col]; `bars` [right or bottom, row, col]."""

    blocks: Array
    bars: Array
    doubtful: Array
    odds: float
    numbers: Array  # how much is drawn in each square's corner
    agreement: float  # of the marks in the squares' corners with the starts of words, from 0 to 1
    is_arrowword: bool = False

    @property
    def plainly_numbered(self) -> bool:
        return self.agreement >= 0.85

    @property
    def numbered(self) -> bool:
        return self.agreement > 0.6


def find_separators(sheet: Sheet, voids: Voids, small_print: SmallPrint, separator: str | None) -> Separators:
    """`separator` may rule out the bars ("block") or the blocks ("bar")."""
    # Neither a drawing, nor an arrowword's print and arrows, are numbers.
    numbers = number_marks(sheet) * ~voids.places * (not small_print.is_arrowword)
    numbers = np.clip(numbers, 0, max(float(np.quantile(numbers, 0.9)), 0.02))
    weights = [] if separator == "block" else list(line_weights(sheet))
    readings = [
        _judged(blocks, bars, numbers, voids)
        for blocks in _block_splits(sheet, voids, small_print, wanted=separator != "bar")
        for bars in _bar_splits(weights, blocks.chosen, expected=separator == "bar")
    ]
    best, *others = sorted(readings, key=lambda reading: -reading.odds)
    doubtful = best.doubtful | voids.doubtful | _misnumbered(best, numbers)
    for other in others:
        if best.odds - other.odds < _CLOSE_CALL:
            doubtful |= (best.blocks != other.blocks) | (best.bars != other.bars).any(axis=0)
    return best._replace(doubtful=doubtful, is_arrowword=small_print.is_arrowword)


def _block_splits(sheet: Sheet, voids: Voids, small_print: SmallPrint, wanted: bool) -> list[Split]:
    """The best case for each different set of blocks, and the case for none."""
    none = np.zeros_like(voids.places)
    splits = [Split(none, none, 0.0)]
    if not wanted:
        return splits
    tint = tints(sheet)
    splits += [split for look in block_looks(sheet) for split in _splits_by(look, tint)]
    splits = _also(splits, voids.places, none, certain=voids.sparse and voids.places.mean() > 0.45)
    splits = _also(splits, voids.gaps, none)
    splits = _also(splits, small_print.clues, small_print.doubtful, certain=small_print.is_arrowword)
    return list({split.chosen.tobytes(): split for split in sorted(splits, key=lambda s: s.odds)}.values())


def _also(splits: list[Split], blocks: Array, doubtful: Array, certain: bool = False) -> list[Split]:
    """The splits with these blocks too and, unless they are `certain`, also as they were."""
    if not blocks.any():
        return splits
    added = [
        Split(split.chosen | blocks, split.near | (doubtful & ~split.chosen), split.odds + 4)
        for split in splits
    ]
    return added if certain else splits + added


def _splits_by(look: Look, tint: Array) -> Iterator[Split]:
    clearness = look.clearness
    for cut in _cuts(np.sqrt(clearness).ravel(), 4):
        chosen = clearness < cut**2
        # A picture's blocks are all one colour: a square of another is the cursor, or shaded.
        hue, paper = np.median(tint[chosen], axis=0), np.median(tint[~chosen], axis=0)
        odd = np.linalg.norm(tint - hue, axis=2) > 0.3
        depth = 1 - clearness / np.median(clearness[~chosen])
        chosen &= ~odd
        if not chosen.any():
            continue
        inside, outside = depth[chosen], depth[~chosen & ~odd]
        contrast = float(np.median(inside))
        gap = (inside.min() - outside.max(initial=0)) / contrast
        spread = np.ptp(inside) / contrast
        colourful = min(float(np.linalg.norm(hue - paper)), 0.5) * (1 + 2 / len(inside))
        odds = np.clip(7 * np.log(contrast / look.telling), -30, 7) + 5 * gap - 4 * spread - 2 - 5 * colourful
        near = ~odd & (np.abs(depth / contrast - 0.55) < 0.12)
        near &= gap < 0.25 or near.sum() <= 3  # many squares at one clear level are shading
        yield Split(chosen, near, float(odds))


def _bar_splits(weights: list[Array], blocks: Array, expected: bool) -> Iterator[Split]:
    none = np.zeros((2, *blocks.shape), bool)
    yield Split(none, none, -6.0 if expected else 0.0)
    beside = np.stack([blocks | np.roll(blocks, -1, axis=1), blocks | np.roll(blocks, -1, axis=0)])
    for weight in weights:
        between = ~beside & ~np.isnan(weight)
        if between.sum() < 2 or np.nanmax(weight[between]) < 0.4:
            continue
        heft = _heft(np.where(between, weight, np.inf))
        for cut in _cuts(heft[between], 3):
            chosen = between & (heft > cut)
            bars, lines = heft[chosen], heft[between & ~chosen]
            contrast = float(np.median(bars) - np.median(lines))
            if contrast < 0.3:
                continue
            gap, spread = (bars.min() - lines.max()) / contrast, (bars.std() + lines.std()) / contrast
            odds = min(8 * np.log(contrast / 0.5), 5) + 5 * gap - 8 * spread - 12 * blocks.any()
            odds -= 4 * (len(bars) < max(2, 0.05 * len(lines))) + 6 * (len(bars) > 1.5 * len(lines))
            yield Split(chosen, between & (np.abs(heft - cut) < 0.15 * contrast), float(odds))


def _heft(weight: Array) -> Array:
    """The log of each edge's weight over a plain line's.

    Rounding to whole pixels can double a line from end to end, which bars never do.
    """
    weight = weight + 0.15
    plain = np.quantile(weight[np.isfinite(weight)], 0.25)
    lightest = np.broadcast_arrays(weight[0].min(axis=0, keepdims=True), weight[1].min(axis=1, keepdims=True))
    return np.asarray(np.log(weight / np.clip(lightest, plain, 2.1 * plain)))


def _cuts(values: Array, count: int) -> Array:
    """The middles of the widest gaps between `values`."""
    ordered = np.sort(values)
    gaps = np.diff(ordered)
    widest = np.argsort(-gaps)[:count]
    widest = widest[gaps[widest] > 1e-3 * np.abs(ordered).max()]
    return np.asarray(ordered[widest] + gaps[widest] / 2)


def _judged(blocks: Split, bars: Split, numbers: Array, voids: Voids) -> Separators:
    starts, in_words = words_of(blocks.chosen, bars.chosen)
    is_open = ~blocks.chosen
    islands = cv2.connectedComponents(is_open.view(np.uint8), connectivity=4)[0] - 2
    agreement = _agreement(starts, numbers)
    bareness = max(1 - (blocks.chosen.mean() + bars.chosen.mean()) / 0.07, 0)
    odds = (
        blocks.odds
        + bars.odds
        - (numbers.size - 2) ** 0.9 / 2 * np.log(1 - 0.93 * agreement**2)
        + _is_symmetric(blocks.chosen, bars.chosen) * min((blocks.chosen.sum() + bars.chosen.sum()) / 3, 3)
        - 20 * max(float(np.mean(blocks.chosen & ~voids.places)) - 0.45, 0)
        - 1.5 * np.log1p(max(islands, 0) + np.sum(is_open & ~in_words))
        - bareness * np.clip(min(numbers.shape) - 5, 0, 4)
        - 1000 * (not in_words.any())
    )
    near = blocks.near | bars.near.any(axis=0)
    return Separators(blocks.chosen, bars.chosen, near, float(odds), numbers, agreement)


def _is_symmetric(blocks: Array, bars: Array) -> bool:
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
    """The correlation, from 0 to 1, held down where the marks are too faint to be numbers."""
    covariance = np.mean((starts - starts.mean()) * numbers)
    return max(float(covariance / np.sqrt((starts.var() + 1e-9) * (numbers.var() + 0.006**2))), 0)


def _misnumbered(reading: Separators, numbers: Array) -> Array:
    """In a grid whose numbers mostly fit, the squares that plainly have one too many or too few."""
    starts, _ = words_of(reading.blocks, reading.bars)
    if not reading.plainly_numbered:
        return np.zeros_like(starts)
    usual = np.median(numbers[starts])
    return np.asarray(np.where(starts, numbers < 0.05 * usual, (numbers > 0.9 * usual) & ~reading.blocks))
