"""Every screen, for those who zoom, force their colours or have no mouse."""

import io

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tests.browser.grid import cell, cursor
from tests.browser.screens import MINI, START, WALKS

# To the page, zooming to 200% is a window of half the size.
ZOOMED = {"width": 640, "height": 450}
PHONE = {"width": 470, "height": 900}
SPILLS = """root => [root, ...root.querySelectorAll(".xw-bar, .xw-body, .xw-menu, .xw-dialog-content")]
    .filter(part => part.scrollWidth > part.clientWidth).map(part => part.className)"""


def greys(part):
    return ImageOps.grayscale(Image.open(io.BytesIO(part.screenshot())))


@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize(("theme", "window"), [("light", ZOOMED), ("dark", PHONE)], ids=["zoomed", "phone"])
def test_every_screen_fits_and_axe_finds_nothing(lab, tmp_path, walk, theme, window):
    lab.theme(theme)
    lab.page.set_viewport_size(window)
    root = lab.page.locator(".xw-crossword").first
    for name in walk(lab, tmp_path):
        for part in root.locator(".xw-dialog, .xw-menu :focus").all():
            expect(part, name).to_be_in_viewport(ratio=0.95)
        assert root.evaluate(SPILLS) == [], name
        assert lab.axe() == [], name


def test_at_200_percent_zoom_the_notebook_follows_the_keyboard(lab):
    lab.page.set_viewport_size(ZOOMED)
    root = lab.run(f"{START}xw.Crossword(xw.Puzzle.from_rows(['ABCDEFGHIJKLMNO'] * 15))")
    root.locator(".xw-input").focus()
    lab.page.keyboard.type(" " + "a" * 14)
    assert cursor(root) == (14, 0)
    expect(root.locator(".xw-cursor")).to_be_in_viewport(ratio=0.9)
    lab.page.keyboard.press("F6")
    expect(root.locator(":focus")).to_be_in_viewport()


def test_the_cursor_shows_without_its_colour(lab):
    root = lab.run(f"{START}{MINI}; cw.select('6A'); cw")
    root.locator(".xw-input").focus()
    expect(cell(root, 3, 0)).to_contain_class("xw-cursor")
    here, beside = (greys(cell(root, 3, col)) for col in (0, 1))
    top_edge = (here.width // 2, 1)
    assert beside.getpixel(top_edge) - here.getpixel(top_edge) > 80


def test_in_forced_colours_blocks_and_the_cursor_show_and_so_does_a_letter_that_it_has_left(lab):
    lab.page.emulate_media(forced_colors="active", color_scheme="dark")
    root = lab.run(f"{START}{MINI}; cw.write('6A', 'delis'); cw.select('6A'); cw")
    root.locator(".xw-input").focus()
    for col in (1, 2):
        lab.page.keyboard.press("ArrowRight")
        assert cursor(root) == (3, col)
        darkest, lightest = ImageOps.crop(greys(cell(root, 3, col - 1)), 18).getextrema()
        assert lightest - darkest > 200
    squares = [cell(root, 0, 0), cell(root, 3, 2), cell(root, 4, 0)]
    assert len({square.evaluate("el => getComputedStyle(el).backgroundColor") for square in squares}) == 3
