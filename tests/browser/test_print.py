import re

import pytest

import xwidget as xw
from xwidget.puzzle import Text, find_fields, grid_of
from xwidget.samples import sample

TOP = ["AAAA#AAAAA#AAAA"] * 2 + ["AAAAAAAAAA#AAAA", "AAA#AAAA#AAAAAA", "###AAAA#AAAA###", "AAAAAA#AAAAAAAA"]
TOP += ["AAAAA#AAAAA#AAA"]
ROWS = [*TOP, "AAAA#AAAAA#AAAA", *(row[::-1] for row in reversed(TOP))]
SENTENCE = "Something that a Weekend Solver might well mumble when the grid will not come out"
WORDS = SENTENCE.split()


def daily(longest):
    """A 15×15 whose clues have from one word up to `longest`."""
    fields = find_fields(grid_of(ROWS))
    clues = {field.id: " ".join(WORDS[: 1 + n % longest]) for n, field in enumerate(fields)}
    return xw.Puzzle.from_rows(ROWS, clues, title="Daily", author="xwidget", notes=Text.plain("A note."))


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page


def sheets(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize(("longest", "options"), [(3, {}), (8, {}), (15, {}), (8, {"font": "DejaVu Sans"})])
def test_a_daily_puzzle_prints_on_one_page_of_either_paper(page, tmp_path, longest, options):
    puzzle = daily(longest)
    page.goto(xw.write(puzzle, tmp_path / "x.html", **options).as_uri())
    assert page.locator(".xw-clue").count() == len(puzzle.words) > 70
    assert [sheets(page, paper) for paper in ("A4", "Letter")] == [1, 1]


def test_an_answer_key_has_its_own_page_and_sizes_are_as_asked(page, tmp_path):
    options = {"answer_key": True, "cell_size": 10, "font_size": 12, "stylesheet": "style/print.css"}
    page.goto(xw.write(sample("kare"), tmp_path / "x.html", **options).as_uri())
    assert page.locator(".squares").first.bounding_box()["width"] == pytest.approx(80 * 96 / 25.4, abs=5)
    assert page.locator(".xw-clue").first.evaluate("clue => getComputedStyle(clue).fontSize") == "16px"
    assert sheets(page, "A4") == 2
