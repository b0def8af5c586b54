"""The grid that a picture shows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from xwidget.authoring.capture import NoGrid
from xwidget.authoring.capture.faces import find_faces
from xwidget.authoring.capture.lattice import find_clusters
from xwidget.authoring.capture.outline import Outline, outline_of, outline_within
from xwidget.authoring.capture.parameters import Corners
from xwidget.authoring.capture.picture import Array, Picture
from xwidget.authoring.capture.separators import Separators, find_separators
from xwidget.authoring.capture.sheet import Sheet, greyed
from xwidget.authoring.pattern import Pattern, Separator
from xwidget.authoring.symmetry import SYMMETRIES, bar_images, images
from xwidget.errors import PuzzleError
from xwidget.puzzle import MAX_SIDE, Square

_MOST_CLUSTERS = 20


@dataclass(frozen=True, eq=False, repr=False)
class Reading:
    """`nodes` holds the (x, y) of each crossing of the grid's lines, by row."""

    pattern: Pattern
    doubtful: frozenset[Square]
    corners: Corners
    nodes: Array


def read_grid(
    picture: Picture,
    corners: Corners | None = None,
    rows: int | None = None,
    cols: int | None = None,
    separator: Separator | None = None,
) -> Reading:
    """Whatever is not given is worked out."""
    pixels = picture.pixels
    if corners:
        outline, found = outline_within(pixels, _inside(picture, corners), rows, cols), None
    else:
        outline, found = _likeliest(pixels, rows, cols)
        if not _has_size(outline, rows, cols):
            size = rows or outline.box.rows, cols or outline.box.cols
            outline, found = outline_within(pixels, outline.corners, *size), None
    if not found or separator:
        found = _separators(pixels, outline, separator)
    pattern = _pattern(found, separator)
    return Reading(
        pattern,
        _squares(found.doubtful) | _asymmetric(pattern),
        corners or tuple((x, y) for x, y in picture.to_original(outline.corners).round(1).tolist()),
        picture.to_original(outline.lattice.at(outline.box.nodes)),
    )


def _likeliest(pixels: Array, rows: int | None, cols: int | None) -> tuple[Outline, Separators]:
    """The largest grid, but one with numbers or blocks beats a somewhat larger table or sudoku."""
    ranked: list[tuple[float, Outline, Separators]] = []
    grey = greyed(pixels)
    for cluster in find_clusters(find_faces(grey))[:_MOST_CLUSTERS]:
        best = max((entry[0] for entry in ranked), default=0)
        if 2 * cluster.area < best or not (outline := outline_of(grey, cluster)):
            continue
        merit = outline.area * outline.soundness**2 * (1 if _has_size(outline, rows, cols) else 0.3)
        if merit > 1.02 * best:
            found = _separators(pixels, outline, None)
            likeness = 1 if found.numbered else 0.4 if found.blocks.any() or found.bars.any() else 0.1
            ranked.append((merit * likeness, outline, found))
    if not ranked:
        raise NoGrid(
            "No crossword grid was found in the picture. Crop it nearer to the grid, "
            "or give the grid's corners=, with rows= and cols=."
        )
    outline, found = max(ranked, key=lambda entry: entry[0])[1:]
    if max(outline.box.rows, outline.box.cols) > MAX_SIDE:
        raise PuzzleError(f"The grid in the picture is larger than the limit of {MAX_SIDE}×{MAX_SIDE}.")
    return outline, found


def _separators(pixels: Array, outline: Outline, separator: Separator | None) -> Separators:
    return find_separators(Sheet.of(pixels, outline.lattice, outline.box), separator, outline.voids)


def _has_size(outline: Outline, rows: int | None, cols: int | None) -> bool:
    return rows in (None, outline.box.rows) and cols in (None, outline.box.cols)


def _inside(picture: Picture, corners: Corners) -> Array:
    """A corner may be cropped off, but not by much."""
    size = np.array([picture.width, picture.height])
    if np.any(np.abs(np.array(corners) / size - 0.5) > 0.75):
        raise ValueError(f"The corners {corners} lie outside the picture, which is {size[0]}×{size[1]}.")
    return picture.from_original(np.array(corners))


def _pattern(found: Separators, separator: Separator | None) -> Pattern:
    bars = {((row, col), (row, col + 1)) for row, col in _squares(found.bars[0])}
    bars |= {((row, col), (row + 1, col)) for row, col in _squares(found.bars[1])}
    blocks = _squares(found.blocks)
    rows, cols = found.blocks.shape
    return Pattern(
        rows, cols, separator or ("bar" if len(bars) > len(blocks) else "block"), blocks, frozenset(bars)
    )


def _squares(mask: Array) -> frozenset[Square]:
    return frozenset((row, col) for row, col in np.argwhere(mask).tolist())


def _asymmetric(pattern: Pattern) -> frozenset[Square]:
    """The few squares, if they are few, that keep the grid from having any symmetry."""
    size, spoilers = (pattern.rows, pattern.cols), []
    for symmetry in SYMMETRIES[2:-1]:
        blocks = [images(block, symmetry, *size) for block in pattern.blocks]
        bars = [bar_images(bar, symmetry, *size) for bar in pattern.bars]
        spoilers.append(
            frozenset(square for twins in blocks if not twins <= pattern.blocks for square in twins)
            | {bar[0] for twins in bars if not twins <= pattern.bars for bar in twins}
        )
    fewest = min(spoilers, key=len)
    return fewest if len(fewest) <= (len(pattern.blocks) + len(pattern.bars)) / 4 else frozenset()
