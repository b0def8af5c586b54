"""Which squares of a lattice are the grid. Faces miss some, such as blocks, and take in some strays."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from xwidget.setting.capture.flat_grid import HALF, FlatGrid, edges, quantile, tiles
from xwidget.setting.capture.lattice import Box, Lattice
from xwidget.setting.capture.picture import Array

_MARGIN = 3  # squares looked at all round the box
_STEP, _LINE = 1, 2
_OUTWARDS = np.diag([-1, 1, 1, -1])  # of the top, right, bottom and left
_TRIMMING_ROUNDS = 3

# Shares of a grid's edges or squares. Soundness is full at the usual ones.
_FEWEST_OPEN_SQUARES, _LEAST_LINES = 3, 0.1  # the first is a count
_USUAL_LINES, _USUAL_OPEN, _USUAL_FACED = 0.4, 0.5, 0.7
_WHOLE_ROW = 0.8  # that are blocks, or are drawn, in a row that is so from end to end
_MOSTLY = 0.5
_EMPTY_ROW_WORTH = 0.01  # in open squares: it only settles ties

# In a tile's pixels.
_NEAR_LINE = slice(HALF - 6, HALF + 6)
_ALONG_LINE_BLUR = (1, 5)
_MIDDLE = np.s_[..., ::2, 7:-7]
_INSIDE = np.s_[..., 5:-5, 5:-5]

# Slopes, in grey levels a pixel.
_SOBEL_GAIN = 8
_USUAL_QUANTILE = 0.2  # of the slopes at the faces' own edges
_FAINT_OF_USUAL, _FAINTEST = 0.3, 0.8
_GAPS_IN_EDGE, _GAPS_IN_CROSSING = 0.2, 0.1  # shares of a line's length

# How far a place lies inside the picture's rim, in squares.
_SHOWN, _RIM = -0.4, (-0.3, 0.12)

# Tones are logs of brightness, after adding a floor so that noise in black is no large ratio.
_MEDIAN_FLOOR, _MEAN_FLOOR = 10, 50
_PAPER_TONES, _OTHER_TONE = 0.4, 0.2
_LIGHT_SPREAD = 2  # squares over which the paper's tone is averaged


class Evidence(NamedTuple):
    """What is at each upright and level edge (0, a step or a line), and in each square.

    A `filled` square is unlike the paper, a `crossed` one has lines through it, and a `faced` one was
    found as a face.
    """

    upright: Array
    level: Array
    filled: Array
    crossed: Array
    faced: Array

    def within(self, top: int, right: int, bottom: int, left: int) -> Evidence:
        squares = np.s_[top:bottom, left:right]
        upright, level = self.upright[top:bottom, left : right + 1], self.level[top : bottom + 1, left:right]
        return Evidence(upright, level, *(part[squares] for part in self[2:]))

    def turned(self, quarters: int) -> Evidence:
        """The evidence turned anticlockwise by so many quarters."""
        upright, level, *squares = (np.rot90(part, quarters) for part in self)
        return Evidence(level, upright, *squares) if quarters % 2 else Evidence(upright, level, *squares)

    @property
    def sides(self) -> Array:
        """What is at each side of each square, indexed [left, right, top or bottom; row, col]."""
        return np.stack([self.upright[:, :-1], self.upright[:, 1:], self.level[:-1], self.level[1:]])

    @property
    def open(self) -> Array:
        """The squares with four sides, and either paper inside or, as in a shadow, true lines round them."""
        ruled = (self.sides[:2] == _LINE).any(axis=0) & (self.sides[2:] == _LINE).any(axis=0)
        return np.asarray(self.sides.all(axis=0) & ~self.crossed & (~self.filled | ruled))

    @property
    def soundness(self) -> float:
        """How much it looks like a grid, from 0 to 1. A checked cloth has steps in place of lines."""
        lines = np.r_[self.upright[:, 1:-1].ravel(), self.level[1:-1].ravel()] == _LINE
        if self.open.sum() < _FEWEST_OPEN_SQUARES or lines.mean() < _LEAST_LINES:
            return 0.0
        shares = (
            lines.mean() / _USUAL_LINES,
            self.open.mean() / _USUAL_OPEN,
            self.faced[self.open].mean() / _USUAL_FACED,
        )
        return float(np.prod(np.minimum(shares, 1)))


def extent(pixels: Array, lattice: Lattice, box: Box, faces: Array) -> tuple[Box, Evidence, bool]:
    """`box` less the rows and columns that are not of the grid, and with those next to it that are.

    Also returns what is seen in it, and whether squares seem to go on beyond it all the same.
    """
    around = box.grown(_MARGIN)
    evidence = _evidence(pixels, lattice, around, faces)
    (top, bottom), (left, right) = _main_rows(evidence), _main_rows(evidence.turned(3))
    limits = np.array([top, right, bottom, left])
    for side in [0, 1, 2, 3] * _TRIMMING_ROUNDS:
        while len((grid := evidence.within(*limits).turned(side)).filled) > 1:
            if _is_attached(grid) or _is_whole(grid) or _is_blocks(evidence, limits, side):
                break
            limits -= _OUTWARDS[side]
    for side in [0, 1, 2, 3] * (_MARGIN - 1):
        wider = limits + _OUTWARDS[side]
        if _is_whole(evidence.within(*wider).turned(side)) or _is_blocks(evidence, wider, side):
            limits = wider
    top, right, bottom, left = limits.tolist()
    beyond = (evidence.within(*limits + _OUTWARDS[side]).turned(side) for side in range(4))
    found = Box(around.left + left, around.top + top, right - left, bottom - top)
    return found, evidence.within(*limits), any(map(_goes_on, beyond))


def _goes_on(grid: Evidence) -> bool:
    """Whether the top row has a ruled square next to an open one of the second row."""
    ruled = (grid.sides[:, 0] == _LINE).all(axis=0) & ~grid.crossed[0]
    return bool(np.any(ruled & grid.open[1]))


def _main_rows(evidence: Evidence) -> tuple[int, int]:
    """The rows, inside the margin, that no blank row parts from most of the open squares."""
    inner = slice(_MARGIN, -_MARGIN)
    counts = evidence.open[inner, inner].sum(axis=1)
    ends = evidence.upright[inner][:, [_MARGIN, -_MARGIN - 1]]
    solid = (evidence.filled[inner, inner].mean(axis=1) > _WHOLE_ROW) & ends.all(axis=1)
    runs = np.cumsum((counts == 0) & ~solid)
    rows = np.flatnonzero(runs == np.bincount(runs, counts + _EMPTY_ROW_WORTH).argmax()) + _MARGIN
    return int(rows[0]), int(rows[-1]) + 1


def _is_attached(grid: Evidence) -> bool:
    """Whether the top row has a square that is plainly joined to the rest, or is all squares."""
    faces, sided = grid.faced[0], grid.sides[:, 0].all(axis=0)
    backed = grid.faced[1] | ((np.r_[faces[1:], False] | np.r_[False, faces[:-1]]) & ~grid.filled[0])
    return bool(np.any(faces & backed & grid.open[0]) or np.all(faces & sided))


def _is_whole(grid: Evidence) -> bool:
    """Whether the top row is drawn from end to end. No line shows between a block and anything dark."""
    filled = grid.filled[0]
    hidden = np.r_[True, filled] & np.r_[filled, True]
    drawn = min(np.mean((grid.upright[0] > 0) | hidden), np.mean((grid.level[0] > 0) | filled)) >= _WHOLE_ROW
    return bool(drawn and (np.any(grid.open[0] & ~filled) or grid.open[0].mean() > _MOSTLY))


def _is_blocks(evidence: Evidence, limits: Array, side: int) -> bool:
    """Whether the row on that side is all blocks, which stop where the grid does, unlike a dark table."""
    grid = evidence.within(*limits).turned(side)
    ends = (
        evidence.within(*limits + _OUTWARDS[side - 1] + _OUTWARDS[side - 3]).turned(side).filled[0, [0, -1]]
    )
    return bool(grid.filled[0].all() and grid.upright[0, [0, -1]].all() and not ends.any())


def _evidence(pixels: Array, lattice: Lattice, box: Box, faces: Array) -> Evidence:
    grey = FlatGrid.of(pixels, lattice, box).grey
    x, y = np.clip(faces - box[:2], 0, (box.cols - 1, box.rows - 1)).T
    faced = np.zeros((box.rows, box.cols), bool)
    faced[y, x] = True
    slopes = [
        cv2.Sobel(cv2.blur(image, _ALONG_LINE_BLUR), -1, 1, 0) / _SOBEL_GAIN for image in (grey, grey.T)
    ]
    upright, level = (_steepest(edges(slope)[..., _NEAR_LINE]) for slope in slopes)
    level = level.swapaxes(1, 2)
    usual = float(
        np.quantile(np.r_[upright[:, y, x].max(axis=0), level[:, y, x].max(axis=0)], _USUAL_QUANTILE)
    )
    faint = max(_FAINT_OF_USUAL * usual, _FAINTEST)
    upright, level = ((slope > faint).sum(axis=0) for slope in (upright, level))
    through = [_steepest(tiles(slope)[_MIDDLE], _GAPS_IN_CROSSING).max(axis=0) > faint for slope in slopes]

    # Where the picture is cropped to the grid, its rim stands in for the outermost lines.
    nodes = lattice.at(box.nodes)
    pitches = [np.median(np.linalg.norm(np.diff(nodes, axis=axis), axis=2)) for axis in (1, 0)]
    inset = (np.minimum(nodes, pixels.shape[1::-1] - nodes) / pitches).min(axis=2)
    shown = np.minimum.reduce([inset[:-1, :-1], inset[1:, :-1], inset[:-1, 1:], inset[1:, 1:]]) > _SHOWN
    return Evidence(
        _at_rim(upright, (inset[:-1] + inset[1:]) / 2),
        _at_rim(level, (inset[:, :-1] + inset[:, 1:]) / 2),
        _unlike_paper(grey, faced) & shown,
        through[0] & through[1].T,
        faced,
    )


def _unlike_paper(grey: Array, faced: Array) -> Array:
    """Which squares are unlike paper: what most faces are, in the grid or, since light varies, nearby."""
    insides = tiles(grey)[_INSIDE].reshape(*faced.shape, -1)
    unlike = np.zeros_like(faced)
    for tones in np.log(
        [quantile(insides[..., ::3], 0.5) + _MEDIAN_FLOOR, insides.mean(axis=2) + _MEAN_FLOOR]
    ):
        tones -= np.quantile(tones[faced], 0.5, method="higher")
        paper = (faced & (np.abs(tones) < _PAPER_TONES)).astype(float)
        total, weight = (cv2.GaussianBlur(part, (0, 0), _LIGHT_SPREAD) for part in (tones * paper, paper))
        nearby = total / (weight + 1e-6)
        unlike |= np.minimum(np.abs(tones), np.abs(tones - nearby)) > _OTHER_TONE
    return unlike


def _steepest(slopes: Array, share: float = _GAPS_IN_EDGE) -> Array:
    """The steepest rise and fall across each band that hold along all but `share` of it, as no text does."""
    return np.stack([quantile(slopes, share, 2).max(axis=2), -quantile(slopes, 1 - share, 2).min(axis=2)])


def _at_rim(seen: Array, inset: Array) -> Array:
    return np.where(inset < _RIM[1], _STEP * (inset > _RIM[0]), seen)
