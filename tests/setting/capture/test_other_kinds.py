"""Arrowwords, worksheets with drawings, and pictures that only look like crosswords."""

from random import Random

import numpy as np
import pytest
from PIL import ImageDraw

from benchmarks.pictures import lookalikes, wear
from benchmarks.pictures.arrowwords import arrowword
from benchmarks.pictures.drawers import font
from benchmarks.pictures.worksheets import worksheet
from tests.drawing import MARGIN, SEVEN, SIDE, SYMMETRIC, picture
from xwidget.setting.capture import NoGrid
from xwidget.setting.capture.picture import load_picture
from xwidget.setting.capture.reading import read_grid


def read(image):
    return read_grid(load_picture(image))


@pytest.mark.parametrize(
    ("draw", "seed", "worn"),
    [
        pytest.param(arrowword, 0, wear.screenshot, id="arrowword with tinted clues and solid blocks"),
        pytest.param(arrowword, 1, wear.scan, id="arrowword with clues on bare paper"),
        pytest.param(arrowword, 3, wear.screenshot, id="arrowword with a photo"),
        pytest.param(worksheet, 0, wear.screenshot, id="worksheet with drawings"),
        pytest.param(worksheet, 1, wear.scan, id="worksheet with no numbers"),
        pytest.param(worksheet, 9, wear.screenshot, id="worksheet with an enclosed gap"),
    ],
)
def test_only_the_squares_for_letters_are_open(draw, seed, worn):
    image, pattern = draw(seed)
    reading = read(worn(image, np.random.default_rng(seed)))
    has_letters = (draw, seed) == (arrowword, 3)
    assert (reading.pattern, reading.cautions) == (pattern, ("writtenIn",) * has_letters)


def test_a_rebus_in_small_letters_is_no_clue():
    image = picture(SEVEN)
    middle = MARGIN + 2.5 * SIDE
    ImageDraw.Draw(image).text((middle, middle), "JACK", "black", font("DejaVuSans", SIDE / 3), anchor="mm")
    assert read(image).pattern == SEVEN


@pytest.mark.parametrize("draw", lookalikes.KINDS, ids=lambda draw: draw.__name__)
def test_what_is_no_crossword_is_never_passed_in_silence(draw):
    try:
        objections = read(draw(Random(1))).cautions
    except NoGrid as refusal:
        objections = (refusal,)
    assert objections


@pytest.mark.parametrize("style", [{}, {"number_size": 0}, {"hatch": "x"}])
def test_a_crossword_gives_no_caution(style):
    assert read(picture(SYMMETRIC, **style)).cautions == ()


def test_a_grid_with_no_symmetry_needs_numbers_to_confirm_it():
    assert read(picture(SEVEN)).cautions == ()
    assert read(picture(SEVEN, number_size=0)).cautions == ("unnumbered",)


def test_a_grid_that_goes_on_beyond_what_was_read_gives_a_caution():
    image, pattern = worksheet(10_354)
    reading = read(wear.scan(image, np.random.default_rng(10_354)))
    assert reading.pattern == pattern or "edgeUnsure" in reading.cautions


def test_numbers_that_do_not_fit_the_grid_give_a_caution():
    numbers = {square: {"number": "" if sum(square) % 3 else "12"} for square in SEVEN.squares()}
    assert "numbersDisagree" in read(picture(SEVEN, numbers)).cautions
