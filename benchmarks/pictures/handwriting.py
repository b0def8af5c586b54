"""Puzzles that someone has been solving on paper, in pen or pencil."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

import cv2
import numpy as np
from PIL import Image

from benchmarks.pictures import drawers
from benchmarks.pictures.arrowwords import MARGIN, arrowword
from benchmarks.pictures.scene import scene
from xwidget.draft.pattern import Pattern
from xwidget.puzzle import find_fields

# Each capital's strokes. A stroke is its points, as digits x and y from 0 to 8; with "~" it is a curve.
STROKES = {
    "A": "084088 2565",
    "B": "1018 ~10607334 ~34858818",
    "C": "~71300336487876",
    "D": "1018 ~1060847818",
    "E": "1018 1080 1464 1888",
    "F": "1018 1080 1464",
    "G": "~713003174885 458588",
    "H": "1018 7078 1474",
    "I": "4048 2060 2868",
    "K": "1018 701578",
    "L": "101888",
    "M": "0810457088",
    "N": "18107870",
    "O": "~4011041748778471 ~714031",
    "P": "1018 ~1060826415",
    "R": "1018 ~1060826414 3488",
    "S": "~71401244764817",
    "T": "0080 4048",
    "U": "~1015284868757070",
    "W": "0028436880",
    "Y": "0044 8028",
}
LETTERS = "EEEEAAATTSSRROOIINNLDBCFGHKMPUWY"
INKS = ((20, 20, 30), (25, 40, 130), (40, 70, 180), (170, 30, 40))
GRAPHITE = (70, 70, 75)
TILE = 96  # pixels along a square's side as it is written, before it is reduced to the page's
REACH = TILE // 2  # how far a stroke may stray from its square


@dataclass(frozen=True)
class Hand:
    """How one person writes. Lengths are shares of a square's side."""

    colour: tuple[int, int, int]
    thickness: float
    height: float
    width: float
    slant: float
    unsteadiness: float
    grain: float  # how much of the paper shows through a stroke, at most
    untidiness: float  # the share of squares that hold more than one plain letter

    @classmethod
    def any(cls, rng: Random) -> Hand:
        pencil, height = rng.random() < 0.4, rng.uniform(0.45, 1.0)
        return cls(
            colour=GRAPHITE if pencil else rng.choice(INKS),
            thickness=rng.choice([0.03, 0.04, 0.05, 0.06] if pencil else [0.03, 0.04, 0.06, 0.08, 0.1]),
            height=height,
            width=height * rng.uniform(0.6, 0.95),
            slant=rng.uniform(-0.1, 0.3),
            unsteadiness=rng.uniform(0.03, 0.08),
            grain=rng.uniform(0.5, 0.9) if pencil else rng.uniform(0.1, 0.6),
            untidiness=rng.choice([0.03, 0.08, 0.15]),
        )


def half_solved(seed: int) -> tuple[Image.Image, Pattern]:
    """A page in a usual style, some or all of whose words are written in."""
    drawn = scene(seed, smallest=34)
    cells = tuple(tuple(cell._replace(given="") for cell in row) for row in drawn.cells)
    drawn = replace(drawn, cells=cells)
    corner = drawers.lay_out(drawn, Random(seed)).grids[0][:2]
    page = drawers.with_pil(drawn, Random(seed))
    return written_in(page, drawn.pattern, corner, drawn.style.side, Random(f"hand {seed}")), drawn.pattern


def half_solved_arrowword(seed: int) -> tuple[Image.Image, Pattern]:
    page, pattern = arrowword(seed)
    side = (page.width - 2 * MARGIN) // pattern.cols
    return written_in(page, pattern, (MARGIN, MARGIN), side, Random(f"hand {seed}")), pattern


def written_in(
    page: Image.Image, pattern: Pattern, corner: tuple[int, int], side: int, rng: Random
) -> Image.Image:
    """The page with handwriting in its grid, whose top left is at `corner`."""
    hand, solved = Hand.any(rng), rng.choice([0.2, 0.4, 0.6, 1])
    words = [field for field in find_fields(pattern.cells()) if rng.random() < solved]
    ink = np.zeros((pattern.rows * TILE + 2 * REACH, pattern.cols * TILE + 2 * REACH), np.uint8)
    for row, col in sorted({square for word in words for square in word.squares}):
        for stroke, weight in _entry(hand, rng):
            _draw(ink, np.add(stroke, (col, row)) * TILE + REACH, hand.thickness * weight * TILE, rng)
    paper = np.random.default_rng(rng.getrandbits(32)).random(np.array(ink.shape) // 5, np.float32)
    ink = ink * (1 - hand.grain * cv2.resize(paper, ink.shape[::-1]))
    size = (pattern.cols + 1) * side, (pattern.rows + 1) * side
    cover = Image.new("L", page.size)
    reduced = Image.fromarray(cv2.resize(ink, size, interpolation=cv2.INTER_AREA).astype(np.uint8))
    cover.paste(reduced, (corner[0] - side // 2, corner[1] - side // 2))
    absorbed = np.asarray(cover)[..., None] / 255 * (1 - np.array(hand.colour) / 255)
    return Image.fromarray((np.asarray(page) * (1 - absorbed)).astype(np.uint8))


def _entry(hand: Hand, rng: Random) -> Iterator[tuple[np.ndarray, float]]:
    """The strokes in one square, each with its weight."""
    kind = rng.choice(["over", "crossed out", "small"]) if rng.random() < hand.untidiness else "plain"
    small = replace(hand, height=rng.uniform(0.22, 0.32), width=rng.uniform(0.16, 0.22))
    if kind == "small":  # guesses, or a rebus
        for y in rng.choice([[0.55], [0.4, 0.76]]):
            for x in rng.choice([[0.35, 0.68], [0.24, 0.51, 0.78]]):
                yield from ((stroke, 0.7) for stroke in _letter(small, rng, rng.choice(LETTERS), (x, y)))
        return
    middle = rng.gauss(0.53, 0.04), rng.gauss(0.54, 0.04)
    yield from ((stroke, 1) for stroke in _letter(hand, rng, rng.choice(LETTERS), middle))
    if kind == "over":
        for letter in rng.choice(LETTERS) * rng.randint(1, 3):
            yield from ((stroke, 1.2) for stroke in _letter(hand, rng, letter, middle))
    elif kind == "crossed out":
        turns = np.linspace(-0.4, 0.4, rng.randint(2, 7))
        zigzag = [((-1) ** n * rng.uniform(0.4, 0.6), y) for n, y in enumerate(turns)]
        yield middle + np.array(zigzag) * (hand.width, hand.height), 1
        yield from ((stroke, 0.8) for stroke in _letter(small, rng, rng.choice(LETTERS), (0.8, 0.25)))


def _letter(hand: Hand, rng: Random, letter: str, middle: tuple[float, float]) -> Iterator[np.ndarray]:
    """No two are alike, and strokes that should meet often do not."""
    size = np.array([hand.width, hand.height]) * rng.uniform(0.85, 1.12)
    slant = rng.gauss(hand.slant, 0.08)
    for stroke in STROKES[letter].split():
        points = np.array([int(digit) for digit in stroke.lstrip("~")]).reshape(-1, 2) / 8 - 0.5
        points += [[rng.gauss(0, hand.unsteadiness) for _ in point] for point in points]
        if stroke.startswith("~"):
            points = _rounded(_rounded(points))
        points[:, 0] -= slant * points[:, 1]
        yield middle + points * size


def _rounded(points: np.ndarray) -> np.ndarray:
    """The line through `points` with its corners cut off."""
    near, far = 0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]
    return np.vstack([points[:1], np.stack([near, far], axis=1).reshape(-1, 2), points[-1:]])


def _draw(ink: np.ndarray, points: np.ndarray, thickness: float, rng: Random) -> None:
    pressure = rng.randint(170, 255)
    cv2.polylines(ink, [points.round().astype(np.int32)], False, pressure, max(1, round(thickness)))
