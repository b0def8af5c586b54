"""What a screen, a scanner and a phone do to a page. Each gives the bytes of a file."""

from __future__ import annotations

import io

import cv2
import numpy as np
from PIL import ExifTags, Image


def screenshot(page: Image.Image, rng: np.random.Generator) -> bytes:
    if rng.random() < 0.3:
        zoom = rng.uniform(0.8, 1.5)
        page = page.resize((round(page.width * zoom), round(page.height * zoom)), Image.Resampling.BICUBIC)
    return _saved(page, "PNG", compress_level=1)


def scan(page: Image.Image, rng: np.random.Generator) -> bytes:
    """Grey paper, a tilt of up to 10°, light that varies, blur, noise and JPEG."""
    corners = _corners(page) * rng.uniform(0.9, 1.6)
    corners = corners @ _turn(rng.uniform(-10, 10))
    corners += 10 - corners.min(axis=0)
    size = (corners.max(axis=0) + 10).astype(int)
    lid = np.full((size[1], size[0], 3), rng.choice([30, 235, 255]), np.float32)
    pixels = _laid(_printed(page, rng), corners, lid) * _light(rng, size, rng.uniform(0, 0.25))
    image = _sensed(pixels, rng, blur=rng.uniform(0.3, 1.1), noise=rng.uniform(2, 9))
    return _saved(
        image.convert("L") if rng.random() < 0.4 else image, "JPEG", quality=int(rng.integers(35, 85))
    )


def photo(page: Image.Image, rng: np.random.Generator, width: int = 2000) -> bytes:
    """A scan's troubles, and perspective, a curled page, a table, a shadow, and a phone held sideways."""
    size = np.array([width, width * 3 // 4] if page.width > page.height else [width * 3 // 4, width])
    corners = _corners(page) - (page.width / 2, page.height / 2)
    depth = 1 + corners @ rng.uniform(-0.22, 0.22, 2) / max(page.size)
    corners = (corners / depth[:, None] * rng.uniform(0.93, 1.07, (4, 1))) @ _turn(rng.uniform(-10, 10))
    corners *= min(size / np.ptp(corners, axis=0)) * rng.uniform(0.75, 0.98)
    corners += size / 2 - (corners.max(axis=0) + corners.min(axis=0)) / 2
    pixels = _laid(_printed(page, rng), corners, _table(rng, size))
    y, x = np.indices(pixels.shape[:2], np.float32)
    curl = np.sin(x / size[0] * rng.uniform(2, 5) + rng.uniform(0, 6)) * rng.uniform(0, 0.006) * width
    pixels = cv2.remap(pixels, x, (y + curl).astype(np.float32), cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)
    pixels *= _light(rng, size, rng.uniform(0.1, 0.5))
    if rng.random() < 0.4:
        angle = rng.uniform(0, 2 * np.pi)
        beyond = (x - size[0] * rng.uniform(0.3, 0.7)) * np.cos(angle) + (y - size[1] / 2) * np.sin(angle)
        pixels *= (
            1 - rng.uniform(0.2, 0.45) * np.clip(beyond / width / rng.uniform(0.01, 0.1), 0, 1)[..., None]
        )
    image = _sensed(pixels, rng, blur=rng.uniform(0.5, 1.7) * width / 2000, noise=rng.uniform(2, 9))
    exif = Image.Exif()
    if rng.random() < 0.3:
        image, exif[ExifTags.Base.Orientation] = image.transpose(Image.Transpose.ROTATE_90), 6
    return _saved(image, "JPEG", quality=int(rng.integers(50, 92)), exif=exif)


def _corners(page: Image.Image) -> np.ndarray:
    return np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float) * page.size


def _turn(degrees: float) -> np.ndarray:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, sin], [-sin, cos]])


def _printed(page: Image.Image, rng: np.random.Generator) -> Image.Image:
    ink, paper = rng.uniform(10, 55), rng.uniform(185, 250) * np.array([1, 0.98, rng.uniform(0.86, 1)])
    return Image.fromarray((ink + np.asarray(page) / 255 * (paper - ink)).astype(np.uint8))


def _laid(page: Image.Image, corners: np.ndarray, behind: np.ndarray) -> np.ndarray:
    move = cv2.getPerspectiveTransform(np.float32(_corners(page)), np.float32(corners))
    size = behind.shape[1::-1]
    return cv2.warpPerspective(np.float32(page), move, size, behind, borderMode=cv2.BORDER_TRANSPARENT)


def _table(rng: np.random.Generator, size: np.ndarray) -> np.ndarray:
    """Plain, wood or a checked cloth."""
    y, x = np.indices(size[::-1])
    check = rng.integers(40, 120)
    grain = cv2.resize(rng.random((150, 6)), size.tolist(), interpolation=cv2.INTER_CUBIC)
    texture = [0 * x, grain, (x // check % 2 + y // check % 2) / 2][rng.integers(3)]
    return np.float32(rng.uniform(40, 200) * np.array([1, 0.8, 0.6]) * (1 - 0.4 * texture[..., None]))


def _light(rng: np.random.Generator, size: np.ndarray, unevenness: float) -> np.ndarray:
    dimming = cv2.resize(np.float32(rng.random((3, 3))), size.tolist(), interpolation=cv2.INTER_CUBIC)
    return 1 - unevenness * dimming[..., None]


def _sensed(pixels: np.ndarray, rng: np.random.Generator, blur: float, noise: float) -> Image.Image:
    grain = rng.standard_normal((*pixels.shape[:2], 1), np.float32) * noise
    return Image.fromarray(np.clip(cv2.GaussianBlur(pixels, (0, 0), blur) + grain, 0, 255).astype(np.uint8))


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()
