"""The places in a grid's box where no square is drawn: bare paper, a drawing, or a photo."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from xwidget.setting.capture.extent import Evidence
from xwidget.setting.capture.picture import Array

_BARE_SHARE_OF_SPARSE = 0.1  # of the box's places
_MOST_CLUMPED = 0.5  # of a sparse grid's squares; with more, its words are meant to lie side by side
_MOST_CLUMPED_SQUARES = 120  # the search for gaps costs the square of this count


class Voids(NamedTuple):
    """Masks of where no square is drawn. A `sparse` grid, such as a worksheet's, has only its words'.

    There, the lines of its neighbours or of a drawing can close a place in. The likely ones are `gaps`,
    and every place that may be one is `doubtful`.
    """

    places: Array
    gaps: Array
    doubtful: Array
    sparse: bool = False

    @classmethod
    def none(cls, rows: int, cols: int) -> Voids:
        return cls(*np.zeros((3, rows, cols), bool))


def find_voids(grid: Evidence) -> Voids:
    # Faint lines lose one side now and then, but seldom two.
    unruled = (grid.sides == 0).sum(axis=0) >= 2
    if np.mean(unruled & ~grid.filled) <= _BARE_SHARE_OF_SPARSE:
        return Voids.none(*unruled.shape)._replace(places=_clumped(unruled), doubtful=_unsure_rim(grid))
    squares = grid.open & (_neighbours(grid.open) > 0)
    if _clumped(squares).sum() > min(_MOST_CLUMPED * squares.sum(), _MOST_CLUMPED_SQUARES):
        return Voids.none(*unruled.shape)._replace(places=~squares, sparse=True)
    gaps, doubtful = _gaps(squares)
    return Voids(~squares, gaps, doubtful | _stubs(squares & ~gaps) | (squares & ~grid.faced), sparse=True)


def _unsure_rim(grid: Evidence) -> Array:
    """The outer rows and columns in which not one square was found by its own shape."""
    unsure = np.zeros_like(grid.faced)
    for line in np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1]:
        unsure[line] |= not grid.faced[line].any()
    return unsure


def _gaps(squares: Array) -> tuple[Array, Array]:
    """The fewest squares to take out so that words touch only where they cross, and all that would do."""
    left, doubtful = squares.copy(), np.zeros_like(squares)
    while (clumped := _clumped(left)).any():
        faults = {place: _faults_without(left, place) for place in map(tuple, np.argwhere(clumped))}
        best = [place for place in faults if faults[place] == min(faults.values())]
        left[best[0]] = False
        doubtful[tuple(np.transpose(best))] = True
    return squares & ~left, doubtful


def _faults_without(squares: Array, place: tuple[int, int]) -> tuple[int, int, int]:
    rest = squares.copy()
    rest[place] = False
    pieces = cv2.connectedComponents(rest.view(np.uint8), connectivity=4)[0]
    return int(_clumped(rest).sum()), pieces, int(_stubs(rest).sum())


def _stubs(squares: Array) -> Array:
    """The squares whose only word has two letters, which a worksheet's seldom has."""
    stubs = np.zeros_like(squares)
    for axis in (0, 1):
        lines = np.pad(np.moveaxis(squares, axis, 0), ((2, 2), (0, 0)))
        far_before, before, _, after, far_after = (lines[n : len(lines) - 4 + n] for n in range(5))
        in_pair = (before & ~far_before & ~after) | (after & ~far_after & ~before)
        stubs |= np.moveaxis(in_pair, 0, axis)
    return np.asarray(squares & stubs & (_neighbours(squares) == 1))


def _neighbours(mask: Array) -> Array:
    """How many of the four places beside each place are in `mask`."""
    padded = np.pad(mask, 1).astype(int)
    return np.asarray(padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:])


def _clumped(mask: Array) -> Array:
    """The places of `mask` that are part of a whole 2×2 of it."""
    whole = np.pad(mask[:-1, :-1] & mask[1:, :-1] & mask[:-1, 1:] & mask[1:, 1:], 1)
    return np.asarray(whole[:-1, :-1] | whole[1:, :-1] | whole[:-1, 1:] | whole[1:, 1:])
