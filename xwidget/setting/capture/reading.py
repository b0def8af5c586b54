"""The grid that a picture shows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from xwidget.draft.pattern import Pattern, Separator
from xwidget.errors import PuzzleError
from xwidget.puzzle import MAX_SIDE, Square
from xwidget.setting.capture import NoGrid
from xwidget.setting.capture.cautions import Caution, cautions_of
from xwidget.setting.capture.faces import find_faces
from xwidget.setting.capture.flat_grid import FlatGrid, greyed
from xwidget.setting.capture.lattice import find_clusters
from xwidget.setting.capture.outline import Outline, outline_of, outline_within
from xwidget.setting.capture.parameters import Corners
from xwidget.setting.capture.picture import Array, Picture
from xwidget.setting.capture.separators import Separators, find_separators
from xwidget.setting.capture.small_print import SmallPrint, find_small_print

_MOST_EFFORT, _EFFORT_OF_CLUSTER = 3000, 100  # in squares looked at
_FURTHEST_CORNER = 0.75  # from the picture's centre, as a share of its size

# A grid's merit is its area, times these.
_OTHER_SIZE = 0.3  # not the size that was given
_UNNUMBERED, _BARE = 0.4, 0.1
_CLEARLY_BETTER = 1.02


@dataclass(frozen=True, eq=False, repr=False)
class Reading:
    """A grid as read from a picture. `nodes` holds the (x, y) of each crossing of its lines, by row."""

    pattern: Pattern
    doubtful: frozenset[Square]
    corners: Corners
    nodes: Array
    cautions: tuple[Caution, ...] = ()


def read_grid(
    picture: Picture,
    corners: Corners | None = None,
    rows: int | None = None,
    cols: int | None = None,
    separator: Separator | None = None,
) -> Reading:
    """Read the grid in a picture. Whatever is not given is worked out."""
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
        _squares(found.doubtful),
        corners or tuple((x, y) for x, y in picture.to_original(outline.corners).round(1).tolist()),
        picture.to_original(outline.lattice.at(outline.box.nodes)),
        cautions_of(found, FlatGrid.of(pixels, outline.lattice, outline.box), outline),
    )


def _likeliest(pixels: Array, rows: int | None, cols: int | None) -> tuple[Outline, Separators]:
    """The largest grid, but one with numbers or blocks beats a somewhat larger table or sudoku."""
    ranked: list[tuple[float, Outline, Separators]] = []
    grey, best, effort = greyed(pixels), 0.0, 0
    for cluster in find_clusters(find_faces(grey)):
        if effort > _MOST_EFFORT:
            break
        if 2 * cluster.area < best:
            continue
        size = np.ptp(cluster.squares, axis=0) + 1
        if not effort and len(cluster.squares) > size.prod() / 2:
            _check_size(*size)
        effort += _EFFORT_OF_CLUSTER + int(size.prod())
        if not (outline := outline_of(grey, cluster)):
            continue
        merit = outline.area * outline.soundness**2 * (1 if _has_size(outline, rows, cols) else _OTHER_SIZE)
        if merit > _CLEARLY_BETTER * best:
            found = _separators(pixels, outline, None)
            merit *= _likeness(found)
            ranked.append((merit, outline, found))
            best = max(best, merit)
    if not ranked:
        raise NoGrid(
            "No crossword grid was found in the picture. Crop it nearer to the grid. "
            "Or give the grid's corners=, with rows= and cols=."
        )
    outline, found = max(ranked, key=lambda entry: entry[0])[1:]
    _check_size(outline.box.cols, outline.box.rows)
    return outline, found


def _likeness(found: Separators) -> float:
    """How much a grid is like a crossword rather than a table, from 0 to 1."""
    if found.numbered or found.is_arrowword:
        return 1
    return _UNNUMBERED if found.blocks.any() or found.bars.any() else _BARE


def _check_size(cols: int, rows: int) -> None:
    if max(cols, rows) > MAX_SIDE:
        raise PuzzleError(f"The largest grid in the picture is past the limit of {MAX_SIDE}×{MAX_SIDE}.")


def _separators(pixels: Array, outline: Outline, separator: Separator | None) -> Separators:
    flat = FlatGrid.of(pixels, outline.lattice, outline.box)
    small_print = find_small_print(pixels, outline.lattice, outline.box)
    if small_print.is_arrowword:
        # An arrowword has no numbers. Where they fit the grid as it is, the print was hatching.
        plain = find_separators(flat, outline.voids, SmallPrint.none(outline.box), separator)
        if plain.plainly_numbered:
            return plain
    return find_separators(flat, outline.voids, small_print, separator)


def _has_size(outline: Outline, rows: int | None, cols: int | None) -> bool:
    return rows in (None, outline.box.rows) and cols in (None, outline.box.cols)


def _inside(picture: Picture, corners: Corners) -> Array:
    """The corners in the picture's pixels. One may be cropped off, but not by much."""
    size = np.array([picture.width, picture.height])
    if np.any(np.abs(np.array(corners) / size - 0.5) > _FURTHEST_CORNER):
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
