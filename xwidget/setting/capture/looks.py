"""Measurements of a flat grid's squares and edges. What they mean is for `separators` to say."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from xwidget.setting.capture.flat_grid import (
    AFTER_LINE,
    BEFORE_LINE,
    HALF,
    TILE,
    FlatGrid,
    edges,
    quantile,
    tiles,
)
from xwidget.setting.capture.picture import Array

# In grey levels. A floor is added to every brightness, so that noise in black is no large ratio.
_FLOOR, _COLOUR_FLOOR = 12, 60.0
_DARK_THEME, _LIGHT_MARKS = 110, 90  # a flat grid with a lower median may have light lines, and light marks

# In a tile's pixels.
_RIM = 4
_INSIDE = np.s_[..., _RIM:-_RIM, _RIM:-_RIM]
_CORE = np.s_[..., 8:-8, 8:-8]
_COLOUR_SAMPLES = np.s_[:, :, 6:-6:3, 6:-6:3]
_TOP_LEFT, _TOP_RIGHT = np.s_[..., 4:10, 4:11], np.s_[..., 4:10, -11:-4]
_PATCHES, _PATCH = 4, 6  # how many lie along a side of the inside, and how wide each is
_THIN = np.ones((7, 7), np.uint8)  # wider than any mark
_HALF_STROKE = 11.4  # longer than half of a letter's strokes
_STROKE_ANGLES = np.radians(np.arange(0, 180, 15))
_NOISE_BLUR = (3, 3)

# A line's profile, across its edge.
_PROFILE = slice(HALF - 9, HALF + 9)
_PROFILE_QUANTILE = 0.8  # along the edge
_GROUND_WIDTH, _LINE_MARGIN = 6, 4  # pixels at each end of the profile
_PAPER_NOISE = 0.98  # a pixel darker than this share of its ground is ink
_MOST_INK_OVER_LEAST = 1.8

# Quantiles of a square's patches or pixels: its ground, whatever is written on it, and the like.
_GROUND, _MIDDLING, _LIGHTEST = 0.8, 0.6, 0.9
_PAPER_SQUARES = 0.7  # a quantile of all squares

# Logs of ratios of brightness.
_BLOCK_BELOW_PAPER = 0.9
_LEAST_INK_STEP = 0.08
_STEP_LIMITS = np.geomspace(4, 0.02, 30)  # how much of a step is heeded, in each round

_SATURATION = 4  # a texture this many times the telling amount counts half
_TELLING_TEXTURE = 1 / (1 + _SATURATION)


class Contrast(NamedTuple):
    """One way for a block to differ from an open square: it is lower in `clearness`.

    A square that is lower by the share `telling` is as likely a block as not.
    """

    name: str
    clearness: Array
    telling: float


def tone_looks(flat: FlatGrid) -> Iterator[Contrast]:
    """The looks of blocks that are darker or lighter than the open squares."""
    grey = flat.grey + _FLOOR
    patches = _patches(grey)
    light = _lighting(grey)
    ground = quantile(patches, _GROUND)
    yield Contrast("dark", ground, telling=0.28)
    yield Contrast("dark, in uneven light", ground / light, telling=0.28)
    yield Contrast("dark on the whole", quantile(patches, 1 - _MIDDLING) / light, telling=0.4)
    yield Contrast("light", 1 / quantile(patches, 1 - _GROUND), telling=0.5)
    yield Contrast("inset", _cores(grey, _LIGHTEST) / light, telling=0.42)
    yield Contrast("inset and light", 1 / _cores(grey, 1 - _LIGHTEST), telling=0.6)


def texture_looks(flat: FlatGrid) -> Iterator[Contrast]:
    """The looks of blocks that are hatched or dotted."""
    marks = _marks(flat.grey + _FLOOR)
    strokes = _patches(_strokes(marks))
    yield _textured("patterned", quantile(_patches(marks), 1 - _LIGHTEST), telling=0.07)
    yield _textured("hatched", quantile(strokes, 1 - _MIDDLING), telling=0.02)
    yield _textured("thinly hatched", strokes.mean(axis=2), telling=0.04)


def tints(flat: FlatGrid) -> Array:
    """Each square's colour apart from its brightness."""
    colours = quantile(tiles(flat.colour)[_COLOUR_SAMPLES].reshape(*_shape(flat), -1, 3), 0.5, axis=2)
    shares = (colours + _COLOUR_FLOOR) / (colours + _COLOUR_FLOOR).mean(axis=2, keepdims=True)
    return np.asarray(shares)


def number_marks(flat: FlatGrid) -> Array:
    """How much more is drawn at each square's top left than at its top right: circles and hatching cancel."""
    squares = _evenly_lit(tiles(flat.grey + _FLOOR))
    ground = quantile(_flat(squares[_INSIDE]), 0.5)[..., None, None]
    marks = np.abs(squares - ground) / np.maximum(squares, ground)
    return np.asarray((marks[_TOP_LEFT] - marks[_TOP_RIGHT]).mean(axis=(2, 3)))


def line_weights(flat: FlatGrid) -> Iterator[Array]:
    """The ink in each right and bottom edge, indexed [side, row, col]. A dark grid has light ink too.

    It is summed across the line, so blur leaves it as it was. The rim and a block's edge have none (NaN).
    """
    dark_theme = np.median(tiles(flat.grey)) < _DARK_THEME
    for grey in (flat.grey + _FLOOR, 255 + _FLOOR - flat.grey)[: 1 + dark_theme]:
        weights = np.full((2, *_shape(flat)), np.nan)
        weights[0, :, :-1], weights[1, :-1] = _ink(grey), _ink(grey.T).T
        yield weights


def _evenly_lit(squares: Array) -> Array:
    """The squares without the slope of light across each, which could pass for a number."""
    logs, places = np.log(squares[_INSIDE]), np.arange(TILE) - (TILE - 1) / 2
    down, across = (
        quantile(_flat(far - near), 0.5)[..., None, None] / (HALF - _RIM)
        for near, far in (np.split(logs, 2, axis) for axis in (2, 3))
    )
    return np.asarray(squares / np.exp(down * places[:, None] + across * places))


def _textured(name: str, amount: Array, telling: float) -> Contrast:
    """The look of a pattern. Blur fades one unevenly, so past a point more of it counts for little."""
    return Contrast(name, 1 - amount / (amount + _SATURATION * telling), _TELLING_TEXTURE)


def _ink(grey: Array) -> Array:
    # A number, a letter or a circle darkens only a part of an edge's length.
    profiles = quantile(edges(grey)[:, 1:-1], _PROFILE_QUANTILE, axis=2)
    profiles = profiles[..., _PROFILE]
    before, after = (
        profiles[..., :_GROUND_WIDTH].max(axis=2, keepdims=True),
        profiles[..., -_GROUND_WIDTH:].max(axis=2, keepdims=True),
    )
    # Each side is weighed against its own square, but a step down to a shaded one is not a line.
    darkest = profiles[..., _LINE_MARGIN:-_LINE_MARGIN].argmin(axis=2)[..., None] + _LINE_MARGIN
    ground = np.where(np.arange(profiles.shape[2]) < darkest, before, after)
    ink, least = (
        np.maximum(_PAPER_NOISE - profiles / g, 0).sum(axis=2) for g in (ground, np.minimum(before, after))
    )
    ink = np.minimum(ink, _MOST_INK_OVER_LEAST * least)
    middling = np.log(quantile(_patches(grey), _MIDDLING))
    paper = np.quantile(middling, _PAPER_SQUARES)
    inked = np.minimum(middling, np.log(_cores(grey, _LIGHTEST))) < paper - _BLOCK_BELOW_PAPER
    return np.where(inked[:, 1:] | inked[:, :-1], np.nan, ink)


def _shape(flat: FlatGrid) -> tuple[int, int]:
    return flat.colour.shape[0] // TILE - 1, flat.colour.shape[1] // TILE - 1


def _flat(squares: Array) -> Array:
    return squares.reshape(*squares.shape[:2], -1)


def _cores(grey: Array, share: float) -> Array:
    return quantile(_flat(tiles(grey)[_CORE]), share)


def _patches(image: Array) -> Array:
    """The means of the patches of each square, clear of its lines."""
    inner = tiles(image)[_INSIDE]
    return _flat(inner.reshape(*inner.shape[:2], _PATCHES, _PATCH, _PATCHES, _PATCH).mean(axis=(3, 5)))


def _marks(grey: Array) -> Array:
    """How far each point is from the ground around it, from 0 to 1, counting only thin things."""
    if np.median(grey) < _LIGHT_MARKS and np.mean(grey) > np.median(grey):
        return np.asarray(1 - cv2.morphologyEx(grey, cv2.MORPH_OPEN, _THIN) / grey)
    return np.asarray(1 - grey / cv2.morphologyEx(grey, cv2.MORPH_CLOSE, _THIN))


def _strokes(marks: Array) -> Array:
    """The marks inside squares that are straight strokes, longer than a letter's."""
    inside = np.zeros(marks.shape, np.uint8)
    tiles(inside)[_INSIDE] = 255 * tiles(cv2.dilate(marks, np.ones((2, 2), np.uint8)))[_INSIDE]
    strokes = np.zeros_like(inside)
    middle = int(_HALF_STROKE)
    for angle in _STROKE_ANGLES:
        x, y = round(_HALF_STROKE * np.cos(angle)), round(_HALF_STROKE * np.sin(angle))
        stroke = np.zeros((2 * middle + 1, 2 * middle + 1), np.uint8)
        cv2.line(stroke, (middle - x, middle - y), (middle + x, middle + y), (1,))
        strokes = np.maximum(strokes, cv2.morphologyEx(inside, cv2.MORPH_OPEN, stroke))
    return strokes / np.float32(255)


def _lighting(grey: Array) -> Array:
    """The light on each square. Ink changes at the grid's lines; what changes elsewhere is light."""
    smooth = np.log(cv2.blur(grey, _NOISE_BLUR))
    steps, grounds = [], []
    for image in (smooth, smooth.T):
        bands = edges(image)
        before, after = bands[..., BEFORE_LINE].max(axis=3), bands[..., AFTER_LINE].max(axis=3)
        step = quantile(after - before, 0.5)[:, 1:-1]
        steps.append(np.where(np.abs(step) > _LEAST_INK_STEP, step, 0))
        grounds.append(np.maximum(quantile(after, _MIDDLING)[:, :-1], quantile(before, _MIDDLING)[:, 1:]))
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
    for limit in _STEP_LIMITS:
        short_x = np.clip(across - np.diff(levels, axis=1), -limit, limit)
        short_y = np.clip(down - np.diff(levels, axis=0), -limit, limit)
        pull = np.diff(short_x, axis=1, prepend=0, append=0) + np.diff(short_y, axis=0, prepend=0, append=0)
        levels -= row_waves @ (row_waves.T @ pull @ col_waves / rates) @ col_waves.T
    return levels
