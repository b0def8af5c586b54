"""A part of a picture laid flat, with every square the same size."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from xwidget.setting.capture.lattice import Box, Lattice
from xwidget.setting.capture.picture import Array

TILE = 32  # pixels along a square's side
HALF = TILE // 2
BEFORE_LINE, AFTER_LINE = slice(HALF - 9, HALF - 2), slice(HALF + 2, HALF + 9)  # the ground across an edge
_CROSSING = 5  # pixels at each end of an edge that belong to the line across it
_LARGEST_SAMPLED = 1.05  # in tiles: a larger square is averaged down first


@dataclass(frozen=True, eq=False)
class FlatGrid:
    """A grid with its perspective undone. `colour` holds its squares and half a square all round."""

    colour: Array

    @classmethod
    def of(cls, pixels: Array, lattice: Lattice, box: Box) -> FlatGrid:
        return cls(flattened(pixels, lattice, box, TILE))

    @cached_property
    def grey(self) -> Array:
        return greyed(self.colour).astype(np.float32)


def flattened(pixels: Array, lattice: Lattice, box: Box, tile: int) -> Array:
    """The squares of `box` and half a square all round, each `tile` pixels wide."""
    nodes = lattice.at(box.grown(1).nodes).astype(np.float32)
    pitch = float(np.median(np.linalg.norm(np.diff(nodes, axis=1), axis=2)))
    if pitch > _LARGEST_SAMPLED * tile:
        pixels, nodes = _reduced(pixels, nodes, pitch / tile)
    # Enlarging puts each node in the middle of a tile, so the outermost half tiles are not used.
    where = cv2.resize(nodes, None, fx=tile, fy=tile)[tile:-tile, tile:-tile]
    return cv2.remap(pixels, where[..., 0], where[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)


def _reduced(pixels: Array, nodes: Array, factor: float) -> tuple[Array, Array]:
    """The picture averaged down if its squares are large. Sampling would catch thin lines unevenly."""
    size = np.array(pixels.shape[1::-1])
    start = np.clip(nodes.min(axis=(0, 1)), 0, size - 1).astype(int)
    stop = np.clip(nodes.max(axis=(0, 1)), start + 1, size).astype(int)
    wanted = np.ceil((stop - start) / factor).astype(int)
    part = pixels[start[1] : stop[1], start[0] : stop[0]]
    moved = (nodes - start + 0.5) * wanted / (stop - start) - 0.5
    return cv2.resize(part, wanted.tolist(), interpolation=cv2.INTER_AREA), moved.astype(np.float32)


def greyed(pixels: Array) -> Array:
    return pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)


def tiles(image: Array, tile: int = TILE) -> Array:
    """A flat grid's squares, indexed [row, col, y, x]."""
    inner = image[tile // 2 : -tile // 2, tile // 2 : -tile // 2]
    rows, cols = inner.shape[0] // tile, inner.shape[1] // tile
    return inner.reshape(rows, tile, cols, tile, *image.shape[2:]).swapaxes(1, 2)


def edges(image: Array, ends: int = _CROSSING) -> Array:
    """A flat grid's upright edges, each amid a tile, indexed [row, line, along, across], less their `ends`.

    The level edges are those of `image.T`.
    """
    inner = image[HALF:-HALF]
    rows, lines = inner.shape[0] // TILE, inner.shape[1] // TILE
    return inner.reshape(rows, TILE, lines, TILE).swapaxes(1, 2)[:, :, ends : TILE - ends]


def quantile(values: Array, share: float, axis: int = -1) -> Array:
    """The value nearest to a quantile: many times quicker than `np.quantile` on many short rows."""
    return np.asarray(np.sort(values, axis).take(round(share * (values.shape[axis] - 1)), axis))
