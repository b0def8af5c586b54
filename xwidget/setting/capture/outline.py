"""Where a picture's grids are, and exactly where their lines run."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from xwidget.puzzle import MAX_SIDE
from xwidget.setting.capture.extent import extent
from xwidget.setting.capture.flat_grid import AFTER_LINE, BEFORE_LINE, HALF, TILE, FlatGrid, edges, quantile
from xwidget.setting.capture.lattice import Bend, Box, Cluster, Lattice
from xwidget.setting.capture.picture import Array
from xwidget.setting.capture.voids import Voids, find_voids

_MOST_REFITS = 10
_LEAST_SOUNDNESS = 0.1
_TINY_SQUARES, _TINY_SHARE = 8, 0.02  # a grid with no more squares must cover more of the picture

# Shares of the lines between open squares.
_FEWEST_PER_SQUARE = 0.8
_DENSE = 0.4  # of all the box's inner lines
_UNBROKEN_IF_DENSE, _UNBROKEN_IF_SPARSE = 0.7, 0.93

# One line. Its depth below the ground is in grey levels, and the rest is in a tile's pixels.
_ALONG_LINE_BLUR = (1, 3)
_ON_LINE = slice(HALF - 2, HALF + 2)
_NEAR_LINE = slice(HALF - 8, HALF + 8)
_USUAL_QUANTILE, _FAINTEST_QUANTILE = 0.6, 0.12  # along its length
_FAINTEST_OF_USUAL = 0.35
_CLEAR_DEPTH = 4
_MOST_DRIFT = 0.3  # in squares

# Counting the lines between given corners.
_SPAN, _OVERSHOOT = 32, 4  # in tiles: what the grid is stretched over, and what is seen beyond it
_BLURS_IN_SQUARE, _WIDEST_BLUR = 5, 20  # the second is in pixels
_SHIFTS = 17  # tried for each end
_SHIFT_OF_SQUARE, _SHIFT_OF_GRID = 0.4, 0.08
_WEAK_QUANTILE, _WEAK_WEIGHT, _MEAN_WEIGHT = 0.25, 0.8, 0.2  # of the lines' strengths
_SHIFT_COST = 1e-3  # settles ties
_FINER_GRID_POWER = 0.3  # half the true count of lines fits as well, so a higher count is favoured


class Outline(NamedTuple):
    """A grid in a picture. Its `voids` are places in its box where no square is drawn."""

    lattice: Lattice
    box: Box
    voids: Voids
    soundness: float = 1.0
    goes_on: bool = False  # squares were seen just outside the box

    @property
    def corners(self) -> Array:
        return self.lattice.at(self.box.corners)

    @property
    def area(self) -> float:
        return cv2.contourArea(self.corners.astype(np.float32))


def outline_of(pixels: Array, cluster: Cluster) -> Outline | None:
    """The grid that these faces are squares of, if there is one."""
    (left, top), (cols, rows) = cluster.squares.min(axis=0).tolist(), np.ptp(cluster.squares, axis=0).tolist()
    lattice, box = cluster.lattice, Box(left, top, cols + 1, rows + 1)
    tried: set[Box] = set()
    while box not in tried and len(tried) < _MOST_REFITS:
        if not _in_view(pixels, lattice, box):
            return None
        tried.add(box)
        lattice = _snapped(pixels, lattice, box)
        box, grid, goes_on = extent(pixels, lattice, box, cluster.squares)
        if min(box.rows, box.cols) < 2 or grid.soundness < _LEAST_SOUNDNESS:
            return None
        grey = FlatGrid.of(pixels, lattice, box).grey
        if not (_is_ruled(grey, grid.open & ~grid.filled) or _is_ruled(grey, grid.open)):
            return None
    outline = _trimmed(Outline(lattice, box, find_voids(grid), grid.soundness, goes_on))
    # In a headline, BB or 88 is a sound little grid.
    return (
        outline if box.rows * box.cols > _TINY_SQUARES or outline.area > _TINY_SHARE * pixels.size else None
    )


def _trimmed(outline: Outline) -> Outline:
    """The outline without the outer rows and columns of a sparse grid that only a drawing reached into."""
    voids, box = outline.voids, outline.box
    if not voids.sparse or voids.places.all():
        return outline
    left, top, cols, rows = cv2.boundingRect((~voids.places).view(np.uint8))
    places, gaps, doubtful = (mask[top : top + rows, left : left + cols] for mask in voids[:3])
    return outline._replace(
        box=Box(box.left + left, box.top + top, cols, rows), voids=Voids(places, gaps, doubtful, sparse=True)
    )


def _is_ruled(grey: Array, clear: Array) -> bool:
    """Whether the lines between `clear` squares are unbroken. Letters may line up, but have gaps."""
    both_ways = [
        _unbroken(edges(cv2.blur(image, _ALONG_LINE_BLUR), ends=0)[:, 1:-1][squares[:, 1:] & squares[:, :-1]])
        for image, squares in ((grey, clear), (grey.T, clear.T))
    ]
    count = sum(map(len, both_ways))
    if not all(map(len, both_ways)) or count < _FEWEST_PER_SQUARE * (clear.sum() - 1):
        return False
    dense = count > _DENSE * (2 * clear.size - sum(clear.shape))
    return all(lines.mean() >= (_UNBROKEN_IF_DENSE if dense else _UNBROKEN_IF_SPARSE) for lines in both_ways)


def _unbroken(bands: Array) -> Array:
    """For each edge, whether a dark or a light line runs its whole length."""
    both = np.stack([bands, -bands])
    sides = both[..., BEFORE_LINE], both[..., AFTER_LINE]
    ground = np.min([quantile(side.max(axis=3), _USUAL_QUANTILE) for side in sides], axis=0)
    depths = ground[..., None] - both[..., _ON_LINE].min(axis=3)
    faintest, usual = quantile(depths, _FAINTEST_QUANTILE), quantile(depths, _USUAL_QUANTILE)
    return np.asarray(np.any(faintest > np.maximum(_FAINTEST_OF_USUAL * usual, 1), axis=0))


def outline_within(pixels: Array, corners: Array, rows: int | None, cols: int | None) -> Outline:
    """The grid that has about these corners. A size that is not given is counted."""
    rough = Lattice.spanning(corners, _SPAN, _SPAN)
    grey = FlatGrid.of(pixels, rough, Box(0, 0, _SPAN, _SPAN).grown(_OVERSHOOT)).grey
    margin = HALF + _OVERSHOOT * TILE
    cols, left, right = _count(grey[margin:-margin], margin, cols)
    rows, top, bottom = _count(grey.T[margin:-margin], margin, rows)
    moved = _SPAN * np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
    box = Box(0, 0, cols, rows)
    return Outline(
        _snapped(pixels, Lattice.spanning(rough.at(moved), rows, cols), box), box, Voids.none(rows, cols)
    )


def _count(grey: Array, margin: int, known: int | None) -> tuple[int, float, float]:
    """The number of columns whose lines fit best, and where they start and end, from about 0 to about 1."""
    length = grey.shape[1] - 2 * margin
    profile = np.sqrt(np.abs(np.gradient(cv2.blur(grey, (1, TILE)), axis=1))).mean(axis=0)
    fits = []
    for count in [known] if known else range(2, MAX_SIDE + 1):
        near = cv2.blur(profile[None], (int(min(length / count / _BLURS_IN_SQUARE, _WIDEST_BLUR)) | 1, 1))[0]
        shifts = np.linspace(-1, 1, _SHIFTS) * min(_SHIFT_OF_SQUARE / count, _SHIFT_OF_GRID)
        starts, ends = (part.ravel() for part in np.meshgrid(shifts, 1 + shifts))
        places = margin + length * np.linspace(starts, ends, 2 * count + 1, axis=1)
        strengths = np.interp(places - 0.5, np.arange(near.size), near)
        on_lines = strengths[:, ::2]
        lines = _WEAK_WEIGHT * quantile(on_lines, _WEAK_QUANTILE) + _MEAN_WEIGHT * on_lines.mean(axis=1)
        contrasts = lines - strengths[:, 1::2].mean(axis=1)
        best = int(np.argmax(contrasts - _SHIFT_COST * (np.abs(starts) + np.abs(ends - 1))))
        fits.append((contrasts[best] * count**_FINER_GRID_POWER, count, starts[best], ends[best]))
    return max(fits)[1:]


def _in_view(pixels: Array, lattice: Lattice, box: Box) -> bool:
    """Whether the box is a plausible shape, which a lattice through chance faces need not be."""
    corners = lattice.at(box.corners).astype(np.float32)
    return bool(np.abs(corners).max() < 2 * max(pixels.shape) and cv2.isContourConvex(corners))


def _snapped(pixels: Array, lattice: Lattice, box: Box) -> Lattice:
    """The lattice moved onto the lines that run near its own."""
    grey, nodes = FlatGrid.of(pixels, lattice, box).grey, box.nodes
    across = _drift(grey, (nodes[:-1] + nodes[1:]) / 2, nodes)
    down = _drift(grey.T, (nodes[:, :-1] + nodes[:, 1:]).swapaxes(0, 1) / 2, nodes)
    return Lattice.fit(nodes.reshape(-1, 2), lattice.at(nodes + np.dstack([across, down])).reshape(-1, 2))


def _drift(grey: Array, middles: Array, nodes: Array) -> Array:
    """How far the upright lines lie to the right of `nodes`, going by the edges between like squares."""
    profiles = quantile(edges(grey), 0.5, axis=2)[..., _NEAR_LINE]
    before, after = profiles[..., :1], profiles[..., -1:]
    depths = np.abs(profiles - (before + after) / 2)
    peaks = depths.max(axis=2, keepdims=True)
    clear = (peaks > _CLEAR_DEPTH + 2 * np.abs(before - after))[..., 0]
    if clear.sum() < 2:
        return np.zeros(nodes.shape[:2])
    weights = np.maximum(depths - peaks / 2, 0)[clear]
    offsets = weights @ (np.arange(TILE)[_NEAR_LINE] + 0.5 - HALF) / weights.sum(axis=1) / TILE
    return np.clip(Bend.fit(middles[clear], offsets).at(nodes), -_MOST_DRIFT, _MOST_DRIFT)
