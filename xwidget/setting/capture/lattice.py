"""Where a grid's squares lie in a picture, worked out from the faces that line up."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.polynomial.polynomial import polyvander

from xwidget.puzzle import MAX_SIDE
from xwidget.setting.capture.faces import Faces
from xwidget.setting.capture.picture import Array

_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float)

# Fitting. Lengths are in squares, and a stiffness is weighed against one point.
_DEGREE = 4  # of a bend's polynomial
_POWERS = np.array([(x, y) for x in range(_DEGREE + 1) for y in range(_DEGREE + 1 - x)])
_SHORTEST_SPAN = 6  # a smaller grid is fitted as a part of one this far from centre to edge
_CURVE_STIFFNESS, _SLOPE_STIFFNESS, _PERSPECTIVE_STIFFNESS = 0.15, 0.002, 0.7
_REFITS = 4
_HALF_TRUSTED_MISS = 0.05
_GUESS_TRUST = 0.2  # of the seed's own corners

# Seeds. Lengths are in sides of the seed.
_MOST_SEEDS, _MOST_LONE_SEEDS = 48, 4
_NEIGHBOUR_SIZES = 0.25  # the log of the ratio of two faces' sizes
_PITCHES = (0.95, 1.75)  # from one square's centre to the next
_OFF_LINE, _OFF_DIAGONAL = 0.2, 0.15
_LONE_PITCH = 1.08

# Growing. Lengths are in squares.
_REACH = 2
_MEMBER_SIZES = 0.8  # the log of the ratio of a face's size to the seed's
_OFF_CENTRE = 0.2
_LEAST_FILL, _MOST_FILL = 0.74, 1.15  # of its square by a face: the least is against the seed's own fill
_FEWEST_RETRACED = 12  # faces, after which a cluster is given up if few of them are new
_LEAST_NEW_SHARE = 0.25
_BASE_JOINS, _BASE_CORNERED = 0.1, 0.2  # added to these shares, so that no cluster's promise is zero

# Faces that a cluster explains. Lengths are in sides of its nearest face.
_TWIN_DISTANCE, _TWIN_SIZES = 0.3, 0.7  # the second is the log of a ratio
_MARK_DISTANCE, _LARGEST_MARK = 0.6, 0.4
_FEWEST_WITH_MARKS = 30  # faces


@dataclass(frozen=True, eq=False)
class Bend:
    """A smooth function over a grid, stiff enough that a few squares cannot curve it."""

    centre: Array
    span: Array
    weights: Array

    @classmethod
    def fit(cls, points: Array, values: Array) -> Bend:
        centre, span = points.mean(axis=0), np.maximum(np.ptp(points, axis=0) / 2, _SHORTEST_SPAN)
        terms = _terms((points - centre) / span)
        stiffness = np.diag(np.where(_POWERS.sum(axis=1) > 1, _CURVE_STIFFNESS, _SLOPE_STIFFNESS))
        trust = np.ones(len(points))
        for _ in range(_REFITS):
            weights = np.linalg.solve((terms.T * trust) @ terms + stiffness, (terms.T * trust) @ values)
            misses = np.abs(terms @ weights - values).reshape(len(points), -1).max(axis=1)
            trust = 1 / (1 + (misses / _HALF_TRUSTED_MISS) ** 2)
        return cls(centre, span, weights)

    def at(self, points: Array) -> Array:
        return np.asarray(_terms((points - self.centre) / self.span) @ self.weights)


@dataclass(frozen=True, eq=False)
class Lattice:
    """Takes (x, y) in squares to (x, y) in pixels: a perspective, after the bend of a curled page."""

    perspective: Array
    bend: Bend

    @classmethod
    def fit(cls, points: Array, pixels: Array, trust: Array | None = None) -> Lattice:
        perspective = _perspective(points, pixels, np.ones(len(points)) if trust is None else trust)
        return cls(perspective, Bend.fit(points, _project(np.linalg.inv(perspective), pixels) - points))

    @classmethod
    def spanning(cls, corners: Array, rows: int, cols: int) -> Lattice:
        points = _UNIT_SQUARE * (cols, rows)
        perspective = cv2.getPerspectiveTransform(points.astype(np.float32), corners.astype(np.float32))
        return cls(perspective, Bend.fit(points, 0 * points))

    def at(self, points: Array) -> Array:
        return _project(self.perspective, points + self.bend.at(points))


class Box(NamedTuple):
    """A rectangle of a lattice's squares."""

    left: int
    top: int
    cols: int
    rows: int

    @property
    def nodes(self) -> Array:
        """Where its lines cross, as rows of (x, y)."""
        xs, ys = np.arange(self.cols + 1.0) + self.left, np.arange(self.rows + 1.0) + self.top
        return np.dstack(np.meshgrid(xs, ys))

    @property
    def corners(self) -> Array:
        """Its corners, clockwise from the top left."""
        return np.asarray(_UNIT_SQUARE * self[2:] + self[:2])

    def grown(self, by: int) -> Box:
        return Box(self.left - by, self.top - by, self.cols + 2 * by, self.rows + 2 * by)


class Cluster(NamedTuple):
    """Faces that lie on one lattice: the (x, y) of their squares, and the pixels that they cover."""

    lattice: Lattice
    squares: Array
    area: float


def find_clusters(faces: Faces) -> list[Cluster]:
    """The clusters of faces that may be a grid.

    The most promising first: large, of faces with corners, and side by side, as letters seldom are.
    """
    ranked: list[tuple[float, Cluster]] = []
    free, sizes = np.ones(len(faces.centres), bool), faces.sizes
    for seed, steps in _seeds(faces, free):
        lattice, members = _grow(faces, seed, steps, free)
        taken = list(members.values())
        free[_explained(faces, sizes, taken)] = False
        area = float(np.sum(sizes[taken] ** 2))
        joins = np.mean([((x + 1, y) in members) + ((x, y + 1) in members) for x, y in members])
        promise = area * (joins + _BASE_JOINS) * (faces.cornered[taken].mean() + _BASE_CORNERED)
        ranked.append((promise, Cluster(lattice, np.array(list(members)), area)))
    return [cluster for _, cluster in sorted(ranked, key=lambda entry: -entry[0])]


def _seeds(faces: Faces, free: Array) -> Iterator[tuple[int, Array]]:
    """Free faces, the largest first, each with the steps to the next square across and down."""
    sizes, paired, alone = faces.sizes, 0, []
    for seed in np.flatnonzero(faces.cornered).tolist():
        if not free[seed]:
            continue
        alike = np.abs(np.log(sizes / sizes[seed])) < _NEIGHBOUR_SIZES
        offsets = np.abs((faces.centres[alike] - faces.centres[seed]) @ np.linalg.inv(faces.sides[seed]))
        along, aside = offsets.max(axis=1), offsets.min(axis=1)
        in_line = (aside < _OFF_LINE) | (along - aside < _OFF_DIAGONAL)
        pitches = along[(along > _PITCHES[0]) & (along < _PITCHES[1]) & in_line]
        if not pitches.size:
            alone.append(seed)
            continue
        yield seed, faces.sides[seed] * np.median(pitches)
        if (paired := paired + 1) == _MOST_SEEDS:
            return
    for seed in [seed for seed in alone if free[seed]][:_MOST_LONE_SEEDS]:
        yield seed, faces.sides[seed] * _LONE_PITCH


def _grow(faces: Faces, seed: int, steps: Array, free: Array) -> tuple[Lattice, dict[tuple[int, int], int]]:
    """Take in the faces that lie where the lattice so far expects a square, and fit it again."""
    members, sizes = {(0, 0): seed}, faces.sizes
    guess = _UNIT_SQUARE, faces.centres[seed] + (_UNIT_SQUARE - 0.5) @ steps
    lattice = Lattice.spanning(guess[1], 1, 1)
    alike = np.flatnonzero(np.abs(np.log(sizes / sizes[seed])) < _MEMBER_SIZES)
    lengths = np.linalg.norm(faces.sides[alike], axis=2)
    least = _LEAST_FILL * sizes[seed] / np.sqrt(abs(np.linalg.det(steps)))
    while True:
        squares = _frontier(np.array(list(members)))
        centres = lattice.at(squares + 0.5)
        pitches = np.linalg.norm(lattice.at(squares[:, None] + 0.5 + np.eye(2)) - centres[:, None], axis=2)
        before = len(members)
        index, distances = _nearest(faces.centres[alike], centres)
        fills = lengths / pitches[index]
        fitting = (distances < _OFF_CENTRE * pitches[index].mean(axis=1)) & np.all(
            (fills > least) & (fills < _MOST_FILL), axis=1
        )
        for (x, y), face in zip(squares[index[fitting]].tolist(), alike[fitting], strict=True):
            members.setdefault((x, y), face)
        points = np.array(list(members))
        retraced = len(members) > _FEWEST_RETRACED and free[list(members.values())].mean() < _LEAST_NEW_SHARE
        if retraced or len(members) == before or np.ptp(points, axis=0).max() > MAX_SIDE:
            return lattice, members
        lattice = Lattice.fit(
            np.vstack([guess[0], points + 0.5]),
            np.vstack([guess[1], faces.centres[list(members.values())]]),
            np.r_[np.full(len(_UNIT_SQUARE), _GUESS_TRUST), np.ones(len(points))],
        )


def _explained(faces: Faces, sizes: Array, taken: list[int]) -> Array:
    """The faces that are the `taken` ones again, found at another scale or contrast, or marks in them."""
    index, distances = _nearest(faces.centres, faces.centres[taken])
    size = sizes[taken][index]
    twins = (distances < _TWIN_DISTANCE * size) & (np.abs(np.log(sizes / size)) < _TWIN_SIZES)
    marks = (distances < _MARK_DISTANCE * size) & (sizes < _LARGEST_MARK * size)
    return np.asarray(twins | (marks & (len(taken) > _FEWEST_WITH_MARKS)))


def _nearest(points: Array, others: Array) -> tuple[Array, Array]:
    """For each point, the index of the nearest of `others`, and how far off it is."""
    distances, indices = cv2.batchDistance(points.astype(np.float32), others.astype(np.float32), -1, K=1)
    return indices[:, 0], distances[:, 0]


def _frontier(squares: Array) -> Array:
    """The vacant squares within reach of `squares`."""
    origin = squares.min(axis=0) - _REACH
    across = 2 * _REACH + 1
    taken = np.zeros(np.ptp(squares, axis=0) + across, np.uint8)
    taken[tuple((squares - origin).T)] = 1
    return np.asarray(np.argwhere(cv2.dilate(taken, np.ones((across, across), np.uint8)) > taken) + origin)


def _perspective(points: Array, pixels: Array, trust: Array) -> Array:
    """Fit a perspective by least squares, leaning to none where the points are too few to show it."""
    origin, unit = pixels.mean(axis=0), pixels.std(axis=0).mean() / points.std(axis=0).mean()
    u, v = ((pixels - origin) / unit).T
    plain = np.c_[points, np.ones(len(points))]
    across = np.c_[plain, 0 * plain, -points * u[:, None]] * trust[:, None]
    down = np.c_[0 * plain, plain, -points * v[:, None]] * trust[:, None]
    system = np.vstack([across, down, _PERSPECTIVE_STIFFNESS * np.eye(8)[6:]])
    solved = np.linalg.lstsq(system, np.r_[u * trust, v * trust, 0, 0], rcond=None)[0]
    to_pixels = np.array([[unit, 0, origin[0]], [0, unit, origin[1]], [0, 0, 1]])
    return np.asarray(to_pixels @ np.r_[solved, 1].reshape(3, 3))


def _project(perspective: Array, points: Array) -> Array:
    moved = points @ perspective[:, :2].T + perspective[:, 2]
    return np.asarray(moved[..., :2] / moved[..., 2:])


def _terms(points: Array) -> Array:
    x, y = (polyvander(points[..., axis], _DEGREE) for axis in (0, 1))
    return np.asarray(x[..., _POWERS[:, 0]] * y[..., _POWERS[:, 1]])
