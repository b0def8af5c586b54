"""Any picture, as upright and opaque RGB pixels of a size that is quick to work on."""

from __future__ import annotations

import io
import math
import os
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from xwidget.errors import PuzzleError
from xwidget.paths import refuse_if_held, user_path

MAX_PIXELS = 80_000_000
_WORKING_PIXELS = 5_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "PPM", "JPEG2000")
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations
_PREVIEW_SIDE, _PREVIEW_QUALITY = 1600, 85
_LIGHT = 200  # the grey level from which a drawing would vanish on white
_LEAST_DARK_SHARE = 0.002  # of the drawn pixels, for a drawing that shows on white

Array = NDArray[Any]


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    """A picture to read. `width` and `height` are the upright original's; `pixels` may be reduced."""

    pixels: Array
    width: int
    height: int

    def to_original(self, points: Array) -> Array:
        """Turn indices into `pixels` into distances from the original's top left corner."""
        return np.asarray((points + 0.5) * self._reduction)

    def from_original(self, points: Array) -> Array:
        return np.asarray(points / self._reduction - 0.5)

    def preview(self, side: int = _PREVIEW_SIDE) -> bytes:
        """A JPEG to show."""
        image, out = Image.fromarray(self.pixels), io.BytesIO()
        image.thumbnail((side, side))
        image.save(out, "JPEG", quality=_PREVIEW_QUALITY)
        return out.getvalue()

    @property
    def _reduction(self) -> Array:
        return np.array([self.width / self.pixels.shape[1], self.height / self.pixels.shape[0]])


def load_picture(image: object) -> Picture:
    """Read a path, bytes, a binary file, a PIL image or an array."""
    if isinstance(image, Picture):
        return image
    try:
        with warnings.catch_warnings():  # noqa: TID251
            # Pillow warns of sizes that are refused below, and of damaged metadata that is not needed.
            warnings.filterwarnings("ignore", module=r"PIL\.")
            if isinstance(image, Image.Image):
                return _prepared(image)
            if isinstance(image, np.ndarray):
                return _prepared(_from_array(image))
            with _opened(image) as opened:
                return _prepared(opened, ours=True)
    except Image.DecompressionBombError:
        raise _too_large("The picture") from None
    except UnidentifiedImageError:
        raise PuzzleError(
            "This is not an image that can be read. Use PNG, JPEG, WebP, GIF, BMP, TIFF or AVIF; "
            "of a PDF or a HEIC photo, take a screenshot."
        ) from None
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        refuse_if_held(user_path(error.filename or ""), error)
        raise PuzzleError(f"The image {error.filename} cannot be opened: {error.strerror}.") from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise PuzzleError(f"The image cannot be read: {error}.") from None


def _opened(image: object) -> Image.Image:
    Image.init()
    formats = [name for name in _FORMATS if name in Image.OPEN]
    if isinstance(image, str | os.PathLike):
        return Image.open(user_path(image), formats=formats)
    content = image.read() if isinstance(image, io.IOBase) else image
    if not isinstance(content, bytes | bytearray | memoryview):
        raise PuzzleError(
            f"This {type(image).__name__} is not an image. Give a path, bytes, a PIL image or an array."
        )
    return Image.open(io.BytesIO(content), formats=formats)


def _from_array(array: Array) -> Image.Image:
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    shaped = array.ndim == 2 or (array.ndim == 3 and array.shape[2] <= 4)
    if not shaped or not array.size or array.dtype.kind not in "buif":
        raise PuzzleError(
            f"An array of {array.dtype} with shape {array.shape} is not an image. "
            "It needs numbers: height × width, with up to 4 channels."
        )
    _check_size(array.shape[1], array.shape[0])
    return Image.fromarray(_eight_bit(array))


def _eight_bit(array: Array) -> Array:
    """Scale to 8 bits. White is 1, 255 or 65535, whichever the values come nearest to without far passing."""
    if array.dtype == np.uint8:
        return array
    values = np.nan_to_num(array.astype(np.float32), posinf=0, neginf=0)
    top = float(values.max())
    white = next((white for white in (1, 255, 65535) if top < 2 * white), top)
    return np.asarray(np.clip(values * (255 / white), 0, 255).round(), np.uint8)


def _prepared(image: Image.Image, ours: bool = False) -> Picture:
    width, height = image.size
    _check_size(width, height)
    if ours:  # a JPEG can be decoded at a fraction of its size, but that changes the image object
        factor = _reduction(image)
        image.draft(None, (max(1, width // factor), max(1, height // factor)))
    if image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS:
        width, height = height, width
    image = _opaque(ImageOps.exif_transpose(image))
    if (width > height) != (image.width > image.height):  # a TIFF is turned as it is opened
        width, height = height, width
    return Picture(np.asarray(image.reduce(_reduction(image))), width, height)


def _reduction(image: Image.Image) -> int:
    return math.ceil(math.sqrt(image.width * image.height / _WORKING_PIXELS))


def _opaque(image: Image.Image) -> Image.Image:
    """Put what is transparent on white, unless all that is drawn is light and would vanish there."""
    if image.mode.startswith(("I", "F")):
        image = Image.fromarray(_eight_bit(np.asarray(image)))
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    drawn = image.convert("L").histogram(mask=image.getchannel("A"))
    backing = "white" if sum(drawn[:_LIGHT]) > _LEAST_DARK_SHARE * sum(drawn) else "black"
    return Image.alpha_composite(Image.new("RGBA", image.size, backing), image).convert("RGB")


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise _too_large(f"The picture, {width}×{height},")
    if not width * height:
        raise PuzzleError("The image is empty.")


def _too_large(subject: str) -> PuzzleError:
    return PuzzleError(f"{subject} is too large: the limit is {MAX_PIXELS // 10**6} million pixels.")
