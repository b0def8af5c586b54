import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from xwidget import PuzzleError
from xwidget.setting.capture.picture import load_picture

GREY = np.array([[0, 255, 255], [255, 255, 0]], np.uint8)
IMAGE = Image.fromarray(GREY)


def saved(image, kind="PNG", **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def grey(image):
    return load_picture(image).pixels[..., 0].tolist()


@pytest.mark.parametrize(
    "image",
    [
        IMAGE,
        *(IMAGE.convert(mode) for mode in ("1", "P", "LA", "RGBA", "CMYK", "F")),
        *(saved(IMAGE, kind) for kind in ("PNG", "GIF", "BMP", "TIFF")),
        saved(Image.fromarray(GREY.astype(np.uint16) * 257)),
        bytearray(saved(IMAGE)),
        GREY,
        GREY / 255,
        GREY > 0,
        GREY.astype(int),
        GREY[..., None],
        np.dstack([GREY] * 3),
        np.dstack([GREY / 255] * 3 + [np.ones(GREY.shape)]),
    ],
    ids=lambda image: type(image).__name__,
)
def test_every_form_gives_the_same_pixels(image):
    assert grey(image) == GREY.tolist()


def test_paths_and_files(tmp_path):
    IMAGE.save(path := tmp_path / "grid.png")
    with path.open("rb") as file:
        assert grey(path) == grey(str(path)) == grey(file) == GREY.tolist()


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_exif_rotation(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = saved(IMAGE.transpose(Image.Transpose.ROTATE_90), kind, exif=exif)
    for image in (data, Image.open(io.BytesIO(data))):
        picture = load_picture(image)
        assert (picture.pixels[..., 0].tolist(), picture.width, picture.height) == (GREY.tolist(), 3, 2)


def test_what_is_transparent_contrasts_with_what_is_drawn():
    assert grey(np.dstack([0 * GREY] * 3 + [255 - GREY])) == GREY.tolist()
    assert grey(np.dstack([0 * GREY + 255] * 3 + [GREY])) == GREY.tolist()


def test_a_large_photo_is_reduced_but_measured_as_it_is():
    picture = load_picture(saved(Image.new("L", (4000, 3000)), "JPEG"))
    assert picture.pixels.shape == (1500, 2000, 3)
    assert picture.to_original(np.array([1999.5, 1499.5])).tolist() == [4000, 3000]


def header(width, height):
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return saved(IMAGE)[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + saved(IMAGE)[33:]


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (b"", "not an image"),
        (b"%PDF-1.7", "PDF"),
        (42, "int is not an image"),
        ("missing.png", "missing.png cannot be opened"),
        (np.zeros(5), "not an image"),
        (np.zeros((0, 5)), "not an image"),
        (np.array([["a"]]), "not an image"),
        (saved(Image.effect_noise((99, 99), 50))[:500], "truncated"),
        (header(10_000, 9_000), "10000×9000, is too large: the limit is 80 million"),
        (header(60_000, 60_000), "limit is 80 million"),
        (np.broadcast_to(0.0, (20_000, 20_000)), "limit is 80 million"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_their_cause(image, cause):
    with pytest.raises(PuzzleError, match=cause):
        load_picture(image)


@given(st.sampled_from(["PNG", "JPEG", "GIF", "BMP", "WEBP"]), st.integers(0, 400), st.integers(0, 255))
def test_a_damaged_file_is_read_or_refused(kind, place, byte):
    data = bytearray(saved(IMAGE, kind))
    data[place % len(data)] = byte
    try:
        assert load_picture(data).pixels.shape[2] == 3
    except PuzzleError as error:
        assert "image" in str(error) or "limit" in str(error)
