"""The ways to divide a flat grid's squares into blocks and open ones, and its lines into bars and plain ones.

No threshold is fixed. Each measurement proposes the splits at its widest gaps, with odds that say how clean
they are. `separators` chooses among them.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from xwidget.setting.capture.flat_grid import FlatGrid
from xwidget.setting.capture.looks import Contrast, texture_looks, tints, tone_looks
from xwidget.setting.capture.picture import Array
from xwidget.setting.capture.small_print import SmallPrint
from xwidget.setting.capture.voids import Voids

MOST_BLOCKS = 0.45  # the share of a grid past which a crossword's blocks are unlikely

_BLOCK_CUTS, _BAR_CUTS = 4, 3  # splits proposed by each measurement
_NARROWEST_GAP = 1e-3  # as a share of the largest value

# Blocks. Depths and gaps are shares of the blocks' contrast with the open squares.
_OTHER_HUE, _STRONGEST_HUE = 0.3, 0.5  # distances between tints
_HALFWAY, _NEAR_HALFWAY = 0.55, 0.12
_CLEAR_GAP = 0.25
_MOST_HALFWAY = 3  # squares: more, at one clear level, are shading

# Bars. Ink is in pixels of black, and a contrast is the log of a ratio of ink.
_LEAST_INK, _INK_FLOOR = 0.4, 0.15
_PLAIN_QUANTILE = 0.25
_DOUBLED = 2.1
_LEAST_CONTRAST, _TELLING_CONTRAST = 0.3, 0.5
_NEAR_CUT = 0.15  # as a share of the contrast
_BARS_PER_LINE = (0.05, 1.5)

# What each finding adds to a split's log odds, or takes from them.
_UNDRAWN_OR_PRINTED, _CLEAN_GAP = 4, 5
_BLOCK_CONTRAST, _BLOCK_CONTRAST_RANGE = 7, (-30, 7)
_ANY_BLOCKS, _BLOCK_SPREAD, _COLOURED_BLOCKS = 2, 4, 5
_BAR_CONTRAST, _MOST_BAR_CONTRAST, _BAR_SPREAD = 8, 5, 8
_BARS_WITH_BLOCKS, _FEW_BARS, _MANY_BARS, _NO_BARS = 12, 4, 6, 6.0


class Split(NamedTuple):
    """The `chosen` squares or edges, those `near` the dividing line, and the log odds that it is right."""

    chosen: Array
    near: Array
    odds: float


def block_splits(flat: FlatGrid, voids: Voids, small_print: SmallPrint, wanted: bool) -> list[Split]:
    """The best case for each different set of blocks, and the case for none."""
    none = np.zeros_like(voids.places)
    splits = [Split(none, none, 0.0)]
    if not wanted:
        return splits
    tint, looks = tints(flat), list(tone_looks(flat))
    # An arrowword has no hatching, and no numbers to show that a letter's long strokes are none.
    if not small_print.is_arrowword:
        looks += texture_looks(flat)
    splits += [split for look in looks for split in _splits_by(look, tint)]
    splits = _also(splits, voids.places, none, certain=voids.sparse and voids.places.mean() > MOST_BLOCKS)
    splits = _also(splits, voids.gaps, none)
    splits = _also(splits, small_print.clues, small_print.doubtful, certain=small_print.is_arrowword)
    return list({split.chosen.tobytes(): split for split in sorted(splits, key=lambda s: s.odds)}.values())


def _also(splits: list[Split], blocks: Array, doubtful: Array, certain: bool = False) -> list[Split]:
    """The splits with these blocks too and, unless they are `certain`, also as they were."""
    if not blocks.any():
        return splits
    added = [
        Split(
            split.chosen | blocks, split.near | (doubtful & ~split.chosen), split.odds + _UNDRAWN_OR_PRINTED
        )
        for split in splits
    ]
    return added if certain else splits + added


def _splits_by(look: Contrast, tint: Array) -> Iterator[Split]:
    clearness = look.clearness
    for cut in _cuts(np.sqrt(clearness).ravel(), _BLOCK_CUTS):
        chosen = clearness < cut**2
        # A picture's blocks are all one colour: a square of another is the cursor, or shaded.
        hue, paper = np.median(tint[chosen], axis=0), np.median(tint[~chosen], axis=0)
        odd = np.linalg.norm(tint - hue, axis=2) > _OTHER_HUE
        depth = 1 - clearness / np.median(clearness[~chosen])
        chosen &= ~odd
        if not chosen.any():
            continue
        inside, outside = depth[chosen], depth[~chosen & ~odd]
        contrast = float(np.median(inside))
        gap = (inside.min() - outside.max(initial=0)) / contrast
        spread = np.ptp(inside) / contrast
        colourful = min(float(np.linalg.norm(hue - paper)), _STRONGEST_HUE) * (1 + 2 / len(inside))
        odds = np.clip(_BLOCK_CONTRAST * np.log(contrast / look.telling), *_BLOCK_CONTRAST_RANGE)
        odds += _CLEAN_GAP * gap - _BLOCK_SPREAD * spread - _ANY_BLOCKS - _COLOURED_BLOCKS * colourful
        near = ~odd & (np.abs(depth / contrast - _HALFWAY) < _NEAR_HALFWAY)
        near &= gap < _CLEAR_GAP or near.sum() <= _MOST_HALFWAY
        yield Split(chosen, near, float(odds))


def bar_splits(weights: list[Array], blocks: Array, expected: bool) -> Iterator[Split]:
    none = np.zeros((2, *blocks.shape), bool)
    yield Split(none, none, -_NO_BARS if expected else 0.0)
    beside = np.stack([blocks | np.roll(blocks, -1, axis=1), blocks | np.roll(blocks, -1, axis=0)])
    for weight in weights:
        between = ~beside & ~np.isnan(weight)
        if between.sum() < 2 or np.nanmax(weight[between]) < _LEAST_INK:
            continue
        heavy = _log_weights(np.where(between, weight, np.inf))
        for cut in _cuts(heavy[between], _BAR_CUTS):
            chosen = between & (heavy > cut)
            bars, lines = heavy[chosen], heavy[between & ~chosen]
            contrast = float(np.median(bars) - np.median(lines))
            if contrast < _LEAST_CONTRAST:
                continue
            gap, spread = (bars.min() - lines.max()) / contrast, (bars.std() + lines.std()) / contrast
            fewest, most = (share * len(lines) for share in _BARS_PER_LINE)
            odds = min(_BAR_CONTRAST * np.log(contrast / _TELLING_CONTRAST), _MOST_BAR_CONTRAST)
            odds += _CLEAN_GAP * gap - _BAR_SPREAD * spread - _BARS_WITH_BLOCKS * blocks.any()
            odds -= _FEW_BARS * (len(bars) < max(2, fewest)) + _MANY_BARS * (len(bars) > most)
            yield Split(chosen, between & (np.abs(heavy - cut) < _NEAR_CUT * contrast), float(odds))


def _log_weights(weight: Array) -> Array:
    """The log of each edge's weight over a plain line's.

    Rounding to whole pixels can double a line from end to end, which bars never do.
    """
    weight = weight + _INK_FLOOR
    plain = np.quantile(weight[np.isfinite(weight)], _PLAIN_QUANTILE)
    lightest = np.broadcast_arrays(weight[0].min(axis=0, keepdims=True), weight[1].min(axis=1, keepdims=True))
    return np.asarray(np.log(weight / np.clip(lightest, plain, _DOUBLED * plain)))


def _cuts(values: Array, count: int) -> Array:
    """The middles of the widest gaps between `values`."""
    ordered = np.sort(values)
    gaps = np.diff(ordered)
    widest = np.argsort(-gaps)[:count]
    widest = widest[gaps[widest] > _NARROWEST_GAP * np.abs(ordered).max()]
    return np.asarray(ordered[widest] + gaps[widest] / 2)
