"""Reasons to distrust a reading as a whole, which marks on single squares would not convey."""

from __future__ import annotations

from typing import Literal

import numpy as np

from xwidget.setting.capture.flat_grid import FlatGrid, quantile, tiles
from xwidget.setting.capture.outline import Outline
from xwidget.setting.capture.picture import Array
from xwidget.setting.capture.separators import FEWEST_SEPARATORS, Separators, is_symmetric, words_of
from xwidget.setting.capture.voids import Voids

Caution = Literal[
    "unlikeCrossword", "unnumbered", "numbersDisagree", "manyDoubtful", "edgeUnsure", "writtenIn"
]
"""Each is also the name of its message in the catalogue "capture"."""

_FEWEST_MANY_DOUBTS, _MOST_MISNUMBERED = 4, 2  # squares
# The rest are shares of the grid's squares, or of its open squares.
_MANY_DOUBTS = 0.12
_MOST_BLOCKS = 0.42
_MOST_IN_NO_WORD = 0.015
_MOST_COLOURED = 0.15
_FEWEST_NUMBERED = 0.12

_NUMBER_MARK = 0.05  # how much ink in a square's corner is plainly a number, in the unit of `number_marks`
_OTHER_COLOUR = 0.25  # a difference in red, green or blue between neighbours, as a share of the brighter
_GROUND = 0.6  # the quantile of a square's pixels that is its colour, whatever is written in it
_CORE = np.s_[..., 8:-8:4, 8:-8:4, :]  # the pixels of a square that give its colour


def cautions_of(found: Separators, flat: FlatGrid, outline: Outline) -> tuple[Caution, ...]:
    """The reasons to doubt a reading. Unless its numbers plainly fit, a grid must look like a crossword."""
    is_open, voids = ~found.blocks, outline.voids
    unlike = False
    if not found.is_arrowword:
        unlike = bool(found.blocks.all(axis=0).any() or found.blocks.all(axis=1).any())
    if not (found.plainly_numbered or voids.sparse):
        unlike |= _has_odd_pattern(found, voids) or (not found.numbered and _is_colourful(flat, is_open))
    has_numbers = np.mean(found.numbers[is_open] > _NUMBER_MARK) > _FEWEST_NUMBERED
    is_known_kind = found.numbered or found.is_arrowword or voids.sparse
    applies: dict[Caution, bool] = {
        "unlikeCrossword": unlike,
        "unnumbered": not (unlike or has_numbers or is_known_kind or is_symmetric(found.blocks, found.bars)),
        "numbersDisagree": bool(has_numbers and not found.numbered) or found.misnumbered > _MOST_MISNUMBERED,
        "manyDoubtful": found.doubtful.sum() >= max(_FEWEST_MANY_DOUBTS, _MANY_DOUBTS * is_open.size),
        "edgeUnsure": outline.goes_on or _has_unsure_edge(found),
        # Where some letters come near to print, others may have passed for it outright.
        "writtenIn": found.is_written_in and bool(found.doubtful.any()),
    }
    return tuple(caution for caution in applies if applies[caution])


def _has_unsure_edge(found: Separators) -> bool:
    """Whether an outer row or column may be too many: it has no sure square, or lacks its number."""
    sure = ~found.doubtful & ~found.blocks
    outer = np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1]
    if not found.is_arrowword and any(found.doubtful[line].any() and not sure[line].any() for line in outer):
        return True
    return found.plainly_numbered and bool(found.doubtful[[0, 0, -1], [0, -1, 0]].any())


def _has_odd_pattern(found: Separators, voids: Voids) -> bool:
    """Whether the pattern is that of squared paper, a chessboard or a sudoku."""
    _, in_words = words_of(found.blocks, found.bars)
    return bool(
        (found.blocks.sum() + found.bars.sum()) / found.blocks.size < FEWEST_SEPARATORS
        or np.mean(found.blocks & ~voids.places) > _MOST_BLOCKS
        or np.mean(~in_words[~found.blocks]) > _MOST_IN_NO_WORD
        or found.bars[0].all(axis=0).any()
        or found.bars[1].all(axis=1).any()
    )


def _is_colourful(flat: FlatGrid, is_open: Array) -> bool:
    """Whether open squares often differ from the next, as tiles do. Light changes more slowly."""
    colours = quantile(tiles(flat.colour)[_CORE].reshape(*is_open.shape, -1, 3), _GROUND, axis=2) + 1.0
    left, right = colours[:, :-1], colours[:, 1:]
    differ = (np.abs(left - right) / np.maximum(left, right)).max(axis=2) > _OTHER_COLOUR
    pairs = is_open[:, :-1] & is_open[:, 1:]
    return bool(np.sum(differ & pairs) > _MOST_COLOURED * pairs.sum())
