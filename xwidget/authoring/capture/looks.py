"""Measurements of a sheet's squares and edges. What they mean is for `separators` to say."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from xwidget.authoring.capture.picture import Array
from xwidget.authoring.capture.sheet import HALF, TILE, Sheet, edges, quantile, tiles

_FLOOR = 12  # added to every brightness, so that noise in black does not count as a large ratio


class Look(NamedTuple):
    """One way for a block to differ from an open square: it is lower in `clearness`.

    A square that is lower by the share `telling` is as likely a block as not.
    """

    name: str
    clearness: Array
    telling: float


def block_looks(sheet: Sheet) -> Iterator[Look]:
    grey = sheet.grey + _FLOOR
    patches = _patches(grey)
    light = _lighting(grey)
    ground = quantile(patches, 0.8)
    yield Look("dark", ground, 0.28)
    yield Look("dark, in uneven light", ground / light, 0.28)
    yield Look("dark on the whole", quantile(patches, 0.4) / light, 0.4)
    yield Look("light", 1 / quantile(patches, 0.2), 0.5)
    yield Look("inset", _cores(grey, 0.9) / light, 0.42)
    yield Look("inset and light", 1 / _cores(grey, 0.1), 0.6)

    marks = _marks(grey)
    strokes = _patches(_strokes(marks))
    yield _textured("patterned", quantile(_patches(marks), 0.1), 0.07)
    yield _textured("hatched", quantile(strokes, 0.4), 0.02)
    yield _textured("thinly hatched", strokes.mean(axis=2), 0.04)


def tints(sheet: Sheet) -> Array:
    """Each square's colour apart from its brightness."""
    colours = quantile(tiles(sheet.colour)[:, :, 6:-6:3, 6:-6:3].reshape(*_shape(sheet), -1, 3), 0.5, axis=2)
    shares = (colours + 60.0) / (colours + 60.0).mean(axis=2, keepdims=True)
    return np.asarray(shares)


def number_marks(sheet: Sheet) -> Array:
    """How much more is drawn at each square's top left than at its top right: circles and hatching cancel."""
    squares = _evenly_lit(tiles(sheet.grey + _FLOOR))
    ground = quantile(_flat(squares[..., 4:-4, 4:-4]), 0.5)[..., None, None]
    marks = np.abs(squares - ground) / np.maximum(squares, ground)
    return np.asarray((marks[..., 4:10, 4:11] - marks[..., 4:10, -11:-4]).mean(axis=(2, 3)))


def line_weights(sheet: Sheet) -> Iterator[Array]:
    """The ink in each right and bottom edge, indexed [side, row, col]. A dark grid has light ink too.

    It is summed across the line, so blur leaves it as it was. The rim and a block's edge have none (NaN).
    """
    dark_theme = np.median(tiles(sheet.grey)) < 110
    for grey in (sheet.grey + _FLOOR, 255 + _FLOOR - sheet.grey)[: 1 + dark_theme]:
        weights = np.full((2, *_shape(sheet)), np.nan)
        weights[0, :, :-1], weights[1, :-1] = _ink(grey), _ink(grey.T).T
        yield weights


def _evenly_lit(squares: Array) -> Array:
    """Without the slope of light across each square, which at a shadow's edge would pass for a number."""
    logs, places = np.log(squares[..., 4:-4, 4:-4]), np.arange(TILE) - (TILE - 1) / 2
    down, across = (
        quantile(_flat(far - near), 0.5)[..., None, None] / (HALF - 4)
        for near, far in (np.split(logs, 2, axis) for axis in (2, 3))
    )
    return np.asarray(squares / np.exp(down * places[:, None] + across * places))


def _textured(name: str, amount: Array, telling: float) -> Look:
    """Blur fades a pattern more in one place than another, so past a point more of it counts for little."""
    return Look(name, 1 - amount / (amount + 4 * telling), 0.2)


def _ink(grey: Array) -> Array:
    # A number, a letter or a circle darkens only a part of an edge's length.
    profiles = quantile(edges(grey)[:, 1:-1], 0.8, axis=2)
    profiles = profiles[..., HALF - 9 : HALF + 9]
    before, after = (
        profiles[..., :6].max(axis=2, keepdims=True),
        profiles[..., -6:].max(axis=2, keepdims=True),
    )
    # Each side is weighed against its own square, but a step down to a shaded one is not a line.
    darkest = profiles[..., 4:-4].argmin(axis=2)[..., None] + 4
    ground = np.where(np.arange(18) < darkest, before, after)
    ink, least = (np.maximum(0.98 - profiles / g, 0).sum(axis=2) for g in (ground, np.minimum(before, after)))
    ink = np.minimum(ink, 1.8 * least)
    middling = np.log(quantile(_patches(grey), 0.6))
    inked = np.minimum(middling, np.log(_cores(grey, 0.9))) < np.quantile(middling, 0.7) - 0.9
    return np.where(inked[:, 1:] | inked[:, :-1], np.nan, ink)


def _shape(sheet: Sheet) -> tuple[int, int]:
    return sheet.colour.shape[0] // TILE - 1, sheet.colour.shape[1] // TILE - 1


def _flat(squares: Array) -> Array:
    return squares.reshape(*squares.shape[:2], -1)


def _cores(grey: Array, share: float) -> Array:
    return quantile(_flat(tiles(grey)[..., 8:-8, 8:-8]), share)


def _patches(image: Array) -> Array:
    """The means of 4 by 4 patches of each square, clear of its lines."""
    inner = tiles(image)[..., 4:-4, 4:-4]
    return _flat(inner.reshape(*inner.shape[:2], 4, 6, 4, 6).mean(axis=(3, 5)))


def _marks(grey: Array) -> Array:
    """How far each point is from the ground around it, from 0 to 1, counting only thin things."""
    nearby = np.ones((7, 7), np.uint8)
    if np.median(grey) < 90 and np.mean(grey) > np.median(grey):
        return np.asarray(1 - cv2.morphologyEx(grey, cv2.MORPH_OPEN, nearby) / grey)
    return np.asarray(1 - grey / cv2.morphologyEx(grey, cv2.MORPH_CLOSE, nearby))


def _strokes(marks: Array) -> Array:
    """The marks inside squares that are straight strokes, longer than a letter's."""
    inside = np.zeros(marks.shape, np.uint8)
    tiles(inside)[..., 4:-4, 4:-4] = (
        255 * tiles(cv2.dilate(marks, np.ones((2, 2), np.uint8)))[..., 4:-4, 4:-4]
    )
    strokes = np.zeros_like(inside)
    for angle in np.radians(np.arange(0, 180, 15)):
        x, y = round(11.4 * np.cos(angle)), round(11.4 * np.sin(angle))
        stroke = np.zeros((23, 23), np.uint8)
        cv2.line(stroke, (11 - x, 11 - y), (11 + x, 11 + y), (1,))
        strokes = np.maximum(strokes, cv2.morphologyEx(inside, cv2.MORPH_OPEN, stroke))
    return strokes / np.float32(255)


def _lighting(grey: Array) -> Array:
    """The light on each square. Ink changes at the grid's lines; what changes elsewhere is light."""
    smooth = np.log(cv2.blur(grey, (3, 3)))
    steps, grounds = [], []
    for image in (smooth, smooth.T):
        bands = edges(image)
        before, after = (
            bands[..., HALF - 9 : HALF - 2].max(axis=3),
            bands[..., HALF + 2 : HALF + 9].max(axis=3),
        )
        step = quantile(after - before, 0.5)[:, 1:-1]
        steps.append(np.where(np.abs(step) > 0.08, step, 0))
        grounds.append(np.maximum(quantile(after, 0.6)[:, :-1], quantile(before, 0.6)[:, 1:]))
    return np.asarray(np.exp(np.maximum(grounds[0], grounds[1].T) - _integrated(steps[0], steps[1].T)))


def _integrated(across: Array, down: Array) -> Array:
    """The levels whose differences are nearest to these steps, paying little heed to the few that clash."""
    rows, cols = len(across), down.shape[1]
    (row_rates, row_waves), (col_rates, col_waves) = (
        np.linalg.eigh(np.diff(np.eye(size)) @ np.diff(np.eye(size)).T) for size in (rows, cols)
    )
    rates = row_rates[:, None] + col_rates
    rates[0, 0] = np.inf
    levels = np.zeros((rows, cols))
    for limit in np.geomspace(4, 0.02, 30):
        short_x = np.clip(across - np.diff(levels, axis=1), -limit, limit)
        short_y = np.clip(down - np.diff(levels, axis=0), -limit, limit)
        pull = np.diff(short_x, axis=1, prepend=0, append=0) + np.diff(short_y, axis=0, prepend=0, append=0)
        levels -= row_waves @ (row_waves.T @ pull @ col_waves / rates) @ col_waves.T
    return levels
