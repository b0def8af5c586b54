"""The patches of a picture that may be squares of a grid.

No one threshold suits every picture, or every part of one, so patches are gathered at several scales and
contrasts, between dark lines and between light ones. A square need only turn up once, and most need not.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from xwidget.setting.capture.picture import Array

_CONTRASTS = (56, 22, 8)  # grey levels by which a line differs from its ground
_MOST_FACES = 12_000

# In pixels.
_SHORTEST_SIDE = 7
_NEARBY = np.ones((7, 7), np.uint8)  # where a line's ground is looked for
_NOISE_BLUR = (3, 3)
_LARGEST_ENLARGED = 700_000  # a picture with fewer is also searched at twice its size
_SHORTEST_HALVED = 120  # a picture is halved while both its sides are longer

# Against the size of a face.
_SAME_SIZE = (0.6, 1.6)  # a face found again at another scale or contrast
_SAME_PLACE = 1 / 7
_LONGEST_SHAPE = 1.8  # its long side over its short one

# Shares of an area or a length.
_LEAST_OF_BOUNDS = 0.35  # a patch, of its upright bounding box
_MOST_OF_PICTURE = 0.65  # a patch's side, of the picture's
_LEAST_OF_HULL = 0.55  # a patch, of its convex hull
_ROUND_HULL = 0.74  # a hull, of the smallest rectangle round it: a circle has 0.79
_CORNERED_HULL = 0.85


class Faces(NamedTuple):
    """Each face's centre (x, y), the vectors along its top and its left side, and whether it has corners.

    A round face, the inside of a circled square, tells where its square is, but not how it is turned.
    """

    centres: Array
    sides: Array
    cornered: Array

    @property
    def sizes(self) -> Array:
        return np.asarray(np.sqrt(np.abs(np.linalg.det(self.sides))))


def find_faces(grey: Array) -> Faces:
    found = []
    known = np.zeros(grey.shape, np.float32)  # near each face's centre, its size
    for image in _scales(grey):
        scale = np.array(grey.shape[::-1]) / image.shape[::-1]
        for ground in _grounds(image):
            _, labels, stats, _ = cv2.connectedComponentsWithStats(ground, connectivity=4)
            for label in _squarish(stats, image.shape):
                left, top, width, height, _ = stats[label].tolist()
                x, y = int((left + width / 2) * scale[0]), int((top + height / 2) * scale[1])
                size = (width + height) / 2 * scale[0]
                if _SAME_SIZE[0] * size < known[y, x] < _SAME_SIZE[1] * size:
                    continue
                if face := _face(labels[top : top + height, left : left + width] == label):
                    centre, sides, cornered = face
                    found.append(((centre + (left, top) + 0.5) * scale - 0.5, sides * scale, cornered))
                    if cornered or not known[y, x]:
                        cv2.circle(known, (x, y), int(size * _SAME_PLACE), (size,), -1)
    columns = [np.array([face[part] for face in found]) for part in range(3)]
    faces = Faces(columns[0].reshape(-1, 2), columns[1].reshape(-1, 2, 2), columns[2].astype(bool))
    largest = np.argsort(-faces.sizes, kind="stable")[:_MOST_FACES]
    return Faces(*(column[largest] for column in faces))


def _scales(grey: Array) -> Iterator[Array]:
    if grey.size < _LARGEST_ENLARGED:
        yield cv2.resize(grey, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    yield grey
    while min(grey.shape) > _SHORTEST_HALVED:
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        yield grey


def _grounds(image: Array) -> Iterator[Array]:
    """Masks of all that is not a line, a line being darker, or else lighter, than something near it."""
    for version in (image, cv2.bitwise_not(image)):
        depth = cv2.subtract(cv2.dilate(cv2.blur(version, _NOISE_BLUR), _NEARBY), version)
        for contrast in _CONTRASTS:
            yield (depth < contrast).view(np.uint8)


def _squarish(stats: Array, shape: tuple[int, ...]) -> list[int]:
    width, height, area = stats[:, 2:].T
    short, long = np.minimum(width, height), np.maximum(width, height)
    fits = (
        (short >= _SHORTEST_SIDE)
        & (long < _LONGEST_SHAPE * short)
        & (area > _LEAST_OF_BOUNDS * width * height)
    )
    fits &= (width < _MOST_OF_PICTURE * shape[1]) & (height < _MOST_OF_PICTURE * shape[0])
    fits[0] = False
    labels = np.flatnonzero(fits)
    return [int(label) for label in labels[np.argsort(-area[labels])[:_MOST_FACES]]]


def _face(patch: Array) -> tuple[Array, Array, bool] | None:
    """The parallelogram with the moments of the patch's hull, which a number or a letter does not dent."""
    contours, _ = cv2.findContours(patch.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    hull = cv2.convexHull(contours[0])
    moments = cv2.moments(hull)
    area = moments["m00"]
    _, (width, height), angle = cv2.minAreaRect(hull)
    if area <= _ROUND_HULL * width * height or cv2.contourArea(contours[0]) < _LEAST_OF_HULL * area:
        return None
    # The variance along a side is a twelfth of its length squared.
    xx, xy, yy = (12 * moments[name] / area for name in ("mu20", "mu11", "mu02"))
    root = np.sqrt(xx * yy - xy * xy)
    stretch = np.array([[xx + root, xy], [xy, yy + root]]) / np.sqrt(xx + yy + 2 * root)
    tilt = np.radians((angle + 45) % 90 - 45)
    turn = np.array([[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]])
    centre = np.array([moments["m10"], moments["m01"]]) / area
    return centre, turn @ (stretch + np.eye(2)), area > _CORNERED_HULL * width * height
