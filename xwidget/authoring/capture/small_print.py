"""The squares that hold small print, as the clue squares of an arrowword do.

A solver's letter is one tall mark, a number keeps to its corner and an arrow to its edge. Small print is
many short marks, across the middle of the square.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from xwidget.authoring.capture.flat_grid import flattened, greyed, quantile, tiles
from xwidget.authoring.capture.lattice import Box, Lattice
from xwidget.authoring.capture.picture import Array

_TILE = 64  # pixels along a square's side: enough to keep four lines of print apart
_RIM = 5  # pixels of those that belong to the grid's lines
_MIDDLE = 18  # pixels from the top and from the left, past the reach of numbers and arrows
_TALLEST_PRINT = 19  # pixels
_FULLEST_LETTER = 0.45  # the share of a mark's bounding box that a letter's strokes cover
_LEVELS = (0.01, 0.75, 0.99)  # the quantiles of a square's pixels that are its ink, paper and noise
_INK_OVER_NOISE = 2.2  # noise goes above the paper's brightness too, and ink only below
_FAINTEST_INK = 0.13  # as a share of the paper's brightness
_INK_OF_DARKEST = 0.55  # a mark is what is at least this share as dark as the square's darkest ink

# Amounts of print are in lengths of a square's side.
_FULL = 0.75  # more than one line, so no rebus
_PLAIN_CLUE = 0.32  # less may be the pieces of a faint letter
_SHORTEST_CLUE = 0.2
_TRACE = 0.1

_FULL_SHARE_OF_ARROWWORD = 0.04
_RIM_SHARE_OF_ARROWWORD = 0.25


class SmallPrint(NamedTuple):
    """Masks of the squares that hold a clue and of those that may, indexed [row, col]."""

    clues: Array
    doubtful: Array
    is_arrowword: bool

    @classmethod
    def none(cls, box: Box) -> SmallPrint:
        nowhere = np.zeros((box.rows, box.cols), bool)
        return cls(nowhere, nowhere, is_arrowword=False)


def find_small_print(pixels: Array, lattice: Lattice, box: Box) -> SmallPrint:
    """In an arrowword, a single short word is a clue too."""
    squares = tiles(greyed(flattened(pixels, lattice, box, _TILE)), _TILE)[..., _RIM:-_RIM, _RIM:-_RIM]
    marks = [[_marks(square) for square in row] for row in _ink(squares)]
    amounts = np.array([[_amount(square) for square in row] for row in marks])
    full = amounts > _FULL
    clues = amounts > _SHORTEST_CLUE
    # Blurred hatching can pass for print. But words start from the top and the left, so clues stand there.
    along_rim = np.r_[amounts[0], amounts[1:, 0]] > _PLAIN_CLUE
    if full.mean() < _FULL_SHARE_OF_ARROWWORD or along_rim.mean() < _RIM_SHARE_OF_ARROWWORD:
        return SmallPrint(full, full, is_arrowword=False)
    blurred = np.array([[_has_blot(square) for square in row] for row in marks])
    return SmallPrint(clues, ((amounts > _TRACE) | blurred) & (amounts < _PLAIN_CLUE), is_arrowword=True)


def _ink(squares: Array) -> Array:
    """Which pixels are ink. Light print on a dark square is left to be read as the block that it looks."""
    levels = squares.reshape(*squares.shape[:2], -1)[..., ::3].astype(np.float32)
    darkest, paper, lightest = (quantile(levels, share)[..., None, None] for share in _LEVELS)
    depths = _INK_OF_DARKEST * (paper - darkest), _FAINTEST_INK * paper, _INK_OVER_NOISE * (lightest - paper)
    return np.asarray(paper - squares > np.max(depths, axis=0))


def _marks(ink: Array) -> Array:
    """The left, top, width, height and area of each mark in a square."""
    return np.asarray(cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:].T)


def _amount(marks: Array) -> float:
    """The length of the short marks, as far as they reach into the middle of the square."""
    (left, top, width, height, _), start = marks, _MIDDLE - _RIM
    short = (height <= _TALLEST_PRINT) & (height > 2) & (top + height / 2 > start)
    return float(np.clip(left + width - start, 0, width)[short].sum() / _TILE)


def _has_blot(marks: Array) -> bool:
    """Whether a mark is as large as a letter but fuller, as lines of print are that blur has joined."""
    _, _, width, height, area = marks
    large = np.minimum(width, height) > _TALLEST_PRINT
    return bool(np.any(large & (area > _FULLEST_LETTER * width * height)))
