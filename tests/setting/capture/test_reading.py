from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.pictures import drawers, wear
from benchmarks.pictures.scene import prose, scene
from tests.drawing import BARRED, MARGIN, SEVEN, SIDE, blocked, corners, picture
from xwidget import PuzzleError
from xwidget.draft.pattern import Pattern
from xwidget.setting.capture import NoGrid
from xwidget.setting.capture.picture import load_picture
from xwidget.setting.capture.reading import read_grid

DARK = {"paper": "#121212", "ink": "#eeeeee"}
STYLES = {
    "plain": {},
    "on a page with clues and a smaller grid": {"margin": None},
    "cropped to the grid": {"margin": 0},
    "faint lines": {"rule": "#d8d8d8"},
    "thick lines": {"line": 5, "border": 8, "bar": 11},
    "small": {"side": 14, "bar": 3},
    "grey blocks": {"block": "#999999"},
    "coloured blocks": {"block": "#e07000"},
    "inset blocks": {"inset": 0.15},
    "hatched": {"hatch": "/"},
    "cross-hatched": {"hatch": "+"},
    "dotted": {"hatch": "."},
    "dark, with darker lines": {**DARK, "square": "#3a3e47", "rule": "#17181c", "block": "#0a0a0c"},
    "dark, with light lines": {**DARK, "square": "#121212", "rule": "#dddddd", "block": "#dddddd"},
    "no numbers": {"number_size": 0},
}
BUSY = {
    (0, 0): {"given": "W", "circled": True},
    (1, 1): {"given": "M"},
    (2, 2): {"shade": "#c8c8c8"},
    (2, 3): {"shade": "#c8c8c8", "given": "E"},
    (4, 2): {"circled": True},
    (4, 4): {"shade": "#4a90e2"},
}


def read(image, **overrides):
    return read_grid(load_picture(image), **overrides)


@pytest.mark.parametrize("style", STYLES)
def test_blocks_are_read_in_any_style(style):
    reading = read(picture(SEVEN, **STYLES[style]))
    assert (reading.pattern, reading.doubtful) == (SEVEN, set())


@pytest.mark.parametrize(
    "style", [name for name in STYLES if "blocks" not in name and "hatch" not in STYLES[name]]
)
def test_bars_are_read_in_any_style(style):
    assert read(picture(BARRED, **STYLES[style])).pattern == BARRED


@pytest.mark.parametrize(
    ("pattern", "style"), [(SEVEN, {}), (SEVEN, {"block": "#808080"}), (SEVEN, {"hatch": "x"}), (BARRED, {})]
)
def test_letters_circles_shading_and_a_cursor_are_not_blocks(pattern, style):
    assert read(picture(pattern, BUSY, **style)).pattern == pattern


@pytest.mark.parametrize(
    "pattern",
    [
        Pattern(2, 2),
        Pattern(5, 5),
        blocked("..#......", "........."),
        blocked("###.###", "##...##", "#.....#", ".......", "#.....#", "##...##", "###.###"),
        blocked("#####", "#####", ".....", "..#..", "....."),
    ],
)
def test_odd_shapes(pattern):
    assert read(picture(pattern)).pattern == pattern


@pytest.mark.parametrize("stretch", [(1.5, 1), (1, 1.5)])
@pytest.mark.parametrize("margin", [22, 26, 32])
def test_the_margin_of_a_stretched_picture_is_not_a_row(stretch, margin):
    image = picture(SEVEN, margin=margin)
    stretched = image.resize(np.multiply(image.size, stretch).astype(int).tolist())
    assert read(stretched).pattern == SEVEN


def test_bare_paper_between_the_words_is_read_as_blocks():
    pattern = blocked(".....##", "#.#.###", "#.#....", "#.#.##.", "....##.", "#.####.")
    image = Image.new("RGB", picture(pattern).size, "white")
    for row, col in set(pattern.squares()) - pattern.blocks:
        x, y = MARGIN + SIDE * col, MARGIN + SIDE * row
        ImageDraw.Draw(image).rectangle((x, y, x + SIDE, y + SIDE), outline="black")
    assert read(image).pattern == pattern


@pytest.mark.parametrize(("seed", "worn"), [(1, wear.scan), (4, wear.scan), (2, wear.photo), (8, wear.photo)])
def test_scans_and_photos(seed, worn):
    drawn = scene(seed, smallest=28)
    data = worn(drawers.with_pil(drawn, Random(seed)), np.random.default_rng(seed))
    assert read(data).pattern == drawn.pattern


@pytest.mark.parametrize("column", [3, 3.5])
def test_the_edge_of_a_deep_shadow_is_not_taken_for_numbers(column):
    pattern = blocked(*[".......", ".#.#.#."] * 3, ".......")
    pixels = np.asarray(picture(pattern).convert("L").filter(ImageFilter.GaussianBlur(1)))
    y, x = (np.indices(pixels.shape) - MARGIN) / SIDE
    light = np.interp(x + (y - 3.5) / 2 - column, [-1, 1], [1, 0.3])
    assert read(30 + 0.7 * pixels * light).pattern == pattern


def test_the_corners_are_found_to_a_pixel():
    assert np.abs(np.subtract(read(picture(SEVEN)).corners, corners(SEVEN))).max() < 1.5


def test_rough_corners_are_enough_to_count_the_squares():
    rough = np.add(corners(SEVEN), [(-6, 4), (5, -5), (-3, 6), (4, 4)])
    assert read(picture(SEVEN), corners=tuple(map(tuple, rough))).pattern == SEVEN


def test_corners_choose_among_grids():
    page = Image.new("RGB", (720, 380), "white")
    page.paste(picture(BARRED))
    page.paste(picture(SEVEN), (340, 0))
    assert read(page).pattern == SEVEN
    assert read(page, corners=tuple(corners(BARRED))).pattern == BARRED


def test_a_size_and_a_separator_are_obeyed():
    assert read(picture(SEVEN), rows=5).pattern.rows == 5
    assert read(picture(BARRED), separator="block").pattern == Pattern(6, 6)
    assert read(picture(SEVEN), separator="bar").pattern == Pattern(7, 7, "bar")


def test_a_square_halfway_to_a_block_is_doubtful():
    assert (2, 2) in read(picture(SEVEN, {(2, 2): {"shade": "#787878"}})).doubtful


def test_a_grid_past_the_limit_is_refused():
    with pytest.raises(PuzzleError, match="limit of 99×99"):
        read(picture(Pattern(4, 104), side=16))


def text_page():
    page = Image.new("RGB", (600, 500), "white")
    for top in range(10, 480, 22):
        ImageDraw.Draw(page).text((10, top), prose(Random(top), 12).upper(), "black", font_size=18)
    return page


def framed():
    page = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(page).rectangle((100, 100, 300, 300), outline="black", width=3)
    return page


def noise(blur):
    grain = Image.fromarray(np.random.default_rng(0).integers(0, 256, (400, 400), np.uint8))
    return grain.filter(ImageFilter.GaussianBlur(blur))


def checked_cloth():
    y, x = np.indices((400, 400)) // 40 % 2
    return (80 + 60 * (x + y)).astype(np.uint8)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Image.new("RGB", (300, 200), "white"),
        lambda: Image.new("L", (1, 1)),
        lambda: Image.new("L", (40_000, 2)),
        lambda: noise(0),
        lambda: noise(2),
        text_page,
        framed,
        checked_cloth,
    ],
)
def test_no_grid(make):
    with pytest.raises(NoGrid, match="No crossword grid"):
        read(make())
