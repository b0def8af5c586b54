"""Things on a page that are not squares."""

from __future__ import annotations

from math import cos, pi, sin
from random import Random

import numpy as np
from PIL import Image, ImageDraw

COLOURS = ("#e53935", "#43a047", "#fdd835", "#1e88e5", "#8d6e63", "#fb8c00", "#333333", "#f8bbd0")


def photograph(rng: Random, size: tuple[int, int]) -> Image.Image:
    """Patches of colour, light and dark, with detail at several scales."""
    noise = np.random.default_rng(rng.randrange(2**32))
    layers = (
        np.asarray(Image.fromarray(noise.integers(0, 256, (n, n, 3), np.uint8)).resize(size), float) * share
        for n, share in ((3, 0.7), (9, 0.4), (40, 0.15))
    )
    return Image.fromarray(np.clip(sum(layers), 0, 255).astype(np.uint8))


def clip_art(pen: ImageDraw.ImageDraw, rng: Random, box: tuple[float, float, float, float]) -> None:
    """A drawing that fills `box`: in colours, or in outline for colouring in."""
    left, top, right, bottom = box
    width, height, coloured = right - left, bottom - top, rng.random() < 0.65

    def style() -> dict[str, object]:
        return {"fill": rng.choice(COLOURS) if coloured else "white", "outline": "black", "width": 2}

    def point(across: float, down: float) -> tuple[float, float]:
        return left + width * across, top + height * down

    match rng.choice(["round", "house", "star"]):
        case "round":
            pen.ellipse(box, **style())
        case "house":
            pen.rectangle((*point(0.05, 0.4), *point(0.95, 1)), **style())
            pen.polygon([point(0, 0.4), point(0.5, 0), point(1, 0.4)], **style())
        case "star":
            spokes = [(0.5 if n % 2 else 0.25, n * pi / 6) for n in range(12)]
            pen.polygon(
                [point(0.5 + far * cos(turn), 0.5 + far * sin(turn)) for far, turn in spokes], **style()
            )
    for _ in range(rng.randint(2, 6)):
        across, down, size = rng.uniform(0.15, 0.6), rng.uniform(0.2, 0.65), rng.uniform(0.08, 0.28)
        rng.choice([pen.ellipse, pen.rectangle])(
            (*point(across, down), *point(across + size, down + size)), **style()
        )
