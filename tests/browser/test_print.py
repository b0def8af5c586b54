import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import xwidget as xw
from tests.browser.grid import choose
from tests.formats.made import daily
from xwidget.samples import sample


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


def test_a_solver_saves_a_pdf_and_is_told_of_a_missing_clue_and_a_missing_extra(lab):
    root = lab.run(
        "import sys, xwidget as xw; xw.Crossword(xw.Puzzle.from_rows(['AB', 'C#'], {'1A': 'Top'}))"
    )
    choose(root, "More", "Save as PDF")
    lab.axe()
    root.get_by_label("Add the solution").check()
    with lab.page.expect_download() as download:
        root.get_by_role("button", name="Save PDF").click()
    sheet, key = (page.extract_text() for page in PdfReader(download.value.path()).pages)
    assert (download.value.suggested_filename, "Top" in sheet, "C" in key[9:]) == (
        "crossword-key.pdf",
        True,
        True,
    )
    expect(root).to_contain_text("1 word has no clue: 1D")
    lab.python("typst, sys.modules['typst'] = sys.modules['typst'], None")
    choose(root, "More", "Save as PDF")
    expect(root.get_by_label("Add the solution")).to_be_checked()
    root.get_by_role("button", name="Save PDF").click()
    expect(root).to_contain_text('pip install "xwidget[pdf]"')
    lab.python("sys.modules['typst'] = typst")
