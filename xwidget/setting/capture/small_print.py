"""The squares that hold small print, as the clue squares of an arrowword do.

Print stands in lines: level bands of short, closely set marks, across the middle of the square. A solver's
letter is tall, and the strokes that it may fall into are too thin or too short to be a line. A number keeps
to its corner, and an arrow to its edge.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from xwidget.setting.capture.flat_grid import flattened, greyed, quantile, tiles
from xwidget.setting.capture.lattice import Box, Lattice
from xwidget.setting.capture.picture import Array

_TILE = 64  # pixels along a square's side: enough to keep four lines of print apart
_RIM = 5  # pixels of those that belong to the grid's lines
_MIDDLE = 18  # pixels from a square's edge, past the reach of numbers and arrows
_TALLEST_PRINT = 19  # pixels
_WIDEST_LETTER = 1.3  # over its height: a wider mark may be lines that touch
_SPACE = np.ones((1, 11), np.uint8)  # wider than the gaps within a line
_SMALLEST_LINE = np.ones((5, 11), np.uint8)  # as tall as small letters, and as long as two
_FULLEST_LETTER = 0.45  # the share of a mark's bounding box that a letter's strokes cover
_LEVELS = (0.025, 0.75, 0.99)  # the quantiles of a square's pixels that are its ink, paper and noise
_INK_OVER_NOISE = 2.2  # noise goes above the paper's brightness too, and ink only below
_FAINTEST_INK = 0.13  # as a share of the paper's brightness
_INK_OF_DARKEST = 0.5  # a mark is what is at least this share as dark as the square's darkest ink

# Amounts of print are in lines across the middle of a square.
_FULL = 1.1  # more than one line, so no rebus
_PLAIN_CLUE = 0.7  # less may be a thick stroke of a letter
_SHORTEST_CLUE = 0.5
_TRACE = 0.25  # less may be the end of a number in a corner

_LARGER_THAN_TYPE = 1.45  # a line this many times as tall as the puzzle's usual one may be written by hand
_FEWEST_FULL = 3  # squares
_FULL_SHARE_OF_ARROWWORD = 0.04
_RIM_SHARE_OF_ARROWWORD = 0.25
_WRITTEN_SHARE = 0.2  # of the squares with no clue; in fewer, a tall mark may be an arrow or a photo


class SmallPrint(NamedTuple):
    """Masks of the squares that hold a clue and of those that may, indexed [row, col]."""

    clues: Array
    doubtful: Array
    is_arrowword: bool
    is_written_in: bool = False  # whether an arrowword has letters in its other squares

    @classmethod
    def none(cls, box: Box) -> SmallPrint:
        nowhere = np.zeros((box.rows, box.cols), bool)
        return cls(nowhere, nowhere, is_arrowword=False)


def find_small_print(pixels: Array, lattice: Lattice, box: Box) -> SmallPrint:
    """Find the squares that hold a printed clue. In an arrowword, one short word is a clue too."""
    squares = tiles(greyed(flattened(pixels, lattice, box, _TILE)), _TILE)[..., _RIM:-_RIM, _RIM:-_RIM]
    ink = _ink(squares)
    lines = [[_lines(square) for square in row] for row in ink]
    amounts = np.array([[_amount(square) for square in row] for row in lines])
    full = amounts > _FULL
    if full.sum() < max(_FEWEST_FULL, _FULL_SHARE_OF_ARROWWORD * full.size):
        # An arrowword has many clues. A few squares of small letters are a solver's guesses.
        return SmallPrint.none(box)
    # Blurred hatching can pass for print. But words start from the top and the left, so clues stand there.
    along_rim = np.r_[amounts[0], amounts[1:, 0]] > _PLAIN_CLUE
    if along_rim.mean() < _RIM_SHARE_OF_ARROWWORD:
        return SmallPrint(full, full, is_arrowword=False)
    marks = [[_marks(square) for square in row] for row in ink]
    blurred = np.array([[_has_blot(square) for square in row] for row in marks])
    tall = np.array([[any(square[cv2.CC_STAT_HEIGHT] > _TALLEST_PRINT) for square in row] for row in marks])
    heights = np.array([[square[cv2.CC_STAT_HEIGHT].max(initial=0) for square in row] for row in lines])
    large = heights > _LARGER_THAN_TYPE * np.median(heights[full])
    doubtful = (((amounts > _TRACE) | blurred) & (amounts < _PLAIN_CLUE)) | large
    clues = amounts > _SHORTEST_CLUE
    is_written_in = bool(np.sum(tall & ~clues) > _WRITTEN_SHARE * np.sum(~clues))
    return SmallPrint(clues, doubtful, is_arrowword=True, is_written_in=is_written_in)


def _ink(squares: Array) -> Array:
    """Which pixels are ink. Light print on a dark square is left to be read as the block that it looks."""
    levels = squares.reshape(*squares.shape[:2], -1)[..., ::3].astype(np.float32)
    darkest, paper, lightest = (quantile(levels, share)[..., None, None] for share in _LEVELS)
    depths = _INK_OF_DARKEST * (paper - darkest), _FAINTEST_INK * paper, _INK_OVER_NOISE * (lightest - paper)
    return np.asarray(paper - squares > np.max(depths, axis=0))


def _marks(ink: Array) -> Array:
    """The left, top, width, height and area of each mark in a square."""
    return np.asarray(cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:].T)


def _lines(ink: Array) -> Array:
    """The lines of print in a square, as `_marks` gives them."""
    _, labels, marks, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    _, _, width, height, _ = marks.T
    is_letter = (height > _TALLEST_PRINT) & (width <= _WIDEST_LETTER * height)
    rest = (ink & ~is_letter[labels]).astype(np.uint8)
    # Without a margin, OpenCV takes whatever touches the edge to go on beyond it.
    margin = _SPACE.size
    joined = cv2.morphologyEx(np.pad(rest, margin), cv2.MORPH_CLOSE, _SPACE)
    return _marks(cv2.morphologyEx(joined, cv2.MORPH_OPEN, _SMALLEST_LINE)[margin:-margin, margin:-margin])


def _amount(lines: Array) -> float:
    """How many times the lines cross the middle of the square, below where a number would stand."""
    (left, top, width, height, _), start, stop = lines, _MIDDLE - _RIM, _TILE - _MIDDLE - _RIM
    lengths = np.clip(left + width, start, stop) - np.clip(left, start, stop)
    return float(lengths[(height <= _TALLEST_PRINT) & (top + height / 2 > start)].sum() / (stop - start))


def _has_blot(marks: Array) -> bool:
    """Whether a mark is as large as a letter but fuller, as lines of print are that blur has joined."""
    _, _, width, height, area = marks
    large = np.minimum(width, height) > _TALLEST_PRINT
    return bool(np.any(large & (area > _FULLEST_LETTER * width * height)))
