"""What a solver has written in a grid changes none of its squares."""

from random import Random

import numpy as np
import pytest
from PIL import ImageDraw

from benchmarks.pictures import arrowwords, wear
from benchmarks.pictures.drawers import font
from benchmarks.pictures.handwriting import half_solved, half_solved_arrowword, written_in
from tests.drawing import MARGIN, SEVEN, SIDE, picture
from xwidget.setting.capture.picture import load_picture
from xwidget.setting.capture.reading import read_grid


def read(image):
    return read_grid(load_picture(image))


def write_loose_e(pen, x, y, side):
    """An E whose strokes do not meet, so that three of them are as short as print."""
    pen.line((x + 0.18 * side, y + 0.3 * side, x + 0.18 * side, y + 0.85 * side), "navy", side // 18)
    for level in (0.36, 0.58, 0.8):
        left, top = x + 0.3 * side, y + level * side
        pen.line((left, top + 0.02 * side, left + 0.5 * side, top - 0.02 * side), "navy", side // 18)


def write_guesses(pen, x, y, side):
    for level, guess in ((0.42, "SEA"), (0.74, "BAY")):
        pen.text((x + side / 2, y + level * side), guess, "navy", font("DejaVuSans", 0.3 * side), anchor="mm")


def print_number_for_prize(pen, x, y, side):
    pen.text((x + 0.92 * side, y + 0.92 * side), "20", "black", font("DejaVuSans", 0.24 * side), anchor="rs")


@pytest.mark.parametrize("style", [{}, {"number_size": 0}], ids=["numbered", "unnumbered"])
@pytest.mark.parametrize("write", [write_loose_e, write_guesses])
def test_a_square_of_short_marks_in_a_crossword_stays_open(write, style):
    image = picture(SEVEN, **style)
    write(ImageDraw.Draw(image), MARGIN + 6 * SIDE, MARGIN + 6 * SIDE, SIDE)
    assert read(image).pattern == SEVEN


@pytest.mark.parametrize(
    ("write", "cautions"), [(write_loose_e, ("writtenIn",)), (print_number_for_prize, ())]
)
def test_only_lines_of_print_are_an_arrowwords_clues(write, cautions):
    image, pattern = arrowwords.arrowword(1)
    margin = arrowwords.MARGIN
    side = (image.width - 2 * margin) // pattern.cols
    for row, col in sorted(set(pattern.squares()) - pattern.blocks)[::4]:
        write(ImageDraw.Draw(image), margin + col * side, margin + row * side, side)
    reading = read(image)
    assert (reading.pattern, reading.cautions) == (pattern, cautions)


@pytest.mark.parametrize("seed", range(10))
def test_any_hand_leaves_a_crossword_as_it_was(seed):
    assert read(written_in(picture(SEVEN), SEVEN, (MARGIN, MARGIN), SIDE, Random(seed))).pattern == SEVEN


@pytest.mark.parametrize(
    ("draw", "seed", "worn"),
    [
        (half_solved, 10, wear.scan),
        (half_solved, 54, wear.screenshot),
        (half_solved_arrowword, 1, wear.scan),
        (half_solved_arrowword, 6, wear.screenshot),
        (half_solved_arrowword, 18, wear.screenshot),
    ],
)
def test_a_half_solved_page_is_read_as_it_was_printed(draw, seed, worn):
    image, pattern = draw(seed)
    assert read(worn(image, np.random.default_rng(seed))).pattern == pattern


@pytest.mark.parametrize(
    ("draw", "seed", "worn"),
    [(half_solved, 20306, wear.photo), (half_solved_arrowword, 105, wear.screenshot)],
)
def test_a_half_solved_page_is_not_misread_in_silence(draw, seed, worn):
    image, pattern = draw(seed)
    reading = read(worn(image, np.random.default_rng(seed)))
    assert reading.pattern == pattern or reading.cautions
