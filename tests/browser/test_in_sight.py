"""What matters is on the screen: notices in a short window, and the keys beside the word on a phone."""

import re

import pytest
from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell

LARGE = "import xwidget as xw\ncw = xw.Crossword(xw.Puzzle.from_rows(['ABCDEFGHIJKLMNOPQRSTU'] * 21)); cw"
TURKISH = """
import xwidget as xw
clues = {"1A": "Kısa", "9A": "Uzadıkça uzayan bir soru. " * 6}
xw.Crossword(xw.Puzzle.from_rows(["KİTAPLIK"] * 8, clues, lang="tr", title="Günün Kare Bulmacası"))
"""
TALL_EXERCISE = """
words = "photosynthesis chlorophyll mitochondria respiration chromosome metabolism ecosystem population"
more = "vertebrate hemoglobin antibiotic adaptation pollination germination evaporation homeostasis"
xw.Exercise.from_words({word: f"Term {n}" for n, word in enumerate(f"{words} {more}".split())})
"""
PHONE = {"has_touch": True, "is_mobile": True}
ON_ITS_SIDE = {"width": 844, "height": 340}
BROKEN_WORDS = """title => [...title.textContent.matchAll(/\\S+/g)].filter(({0: word, index}) => {
    const range = new Range();
    range.setStart(title.firstChild, index);
    range.setEnd(title.firstChild, index + word.length);
    return range.getClientRects().length > 1;
}).map(String)"""


def test_notices_show_in_a_short_window_and_an_error_stays_until_it_is_dismissed(new_lab, tmp_path):
    lab = new_lab(viewport={"width": 1366, "height": 650}, locale="tr-TR")
    lab.page.clock.install()
    root = lab.run(LARGE, "print('\\n' * 80)")
    cell(root, 20, 0).evaluate("cell => cell.scrollIntoView({block: 'center'})")
    cell(root, 20, 0).click()
    expect(root.locator(".xw-bar")).not_to_be_in_viewport()
    top = cell(root, 20, 0).bounding_box()["y"]
    with lab.busy():
        lab.page.keyboard.type("a")
        expect(root.get_by_text("Henüz kaydedilmedi")).to_be_in_viewport(ratio=1)
        assert cell(root, 20, 0).bounding_box()["y"] == top

    (tmp_path / "notes.puz").write_text("Not a puzzle")
    with lab.page.expect_file_chooser() as chooser:
        lab.page.keyboard.press("Control+Shift+o")
    chooser.value.set_files(tmp_path / "notes.puz")
    error = root.get_by_role("alert")
    expect(error).to_have_text("Dosya bulmaca olarak açılamadı. Ayrıntılar", use_inner_text=True)
    lab.page.clock.fast_forward("01:00")
    expect(error).to_be_in_viewport(ratio=0.95)
    error.get_by_text("Ayrıntılar").click()
    expect(error.get_by_text("not a crossword")).to_be_visible()
    assert lab.axe() == []
    error.get_by_role("button", name="Kapat").click()
    expect(error).to_have_count(0)
    lab.page.keyboard.type("b")
    lab.until("cw.letters[20][:2]", ["A", "B"])


def test_on_a_phone_the_keys_fill_the_width_stay_put_and_are_near_the_word(new_lab):
    lab = new_lab(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True, locale="tr-TR")
    root = lab.run(TURKISH)
    keyboard = root.locator(".xw-keyboard")
    for width in (375, 320):
        lab.page.set_viewport_size({"width": width, "height": 667})
        lab.page.wait_for_function("r => r.scrollWidth <= r.clientWidth", arg=root.element_handle())
        cell(root, 0, 0).tap()
        expect(keyboard).to_be_in_viewport(ratio=0.98)
        frame, before = root.bounding_box(), keyboard.bounding_box()
        assert root.locator(".xw-title").evaluate(BROKEN_WORDS) == []
        first, last, check, m = (
            keyboard.get_by_text(re.compile(f"^{key}")).bounding_box() for key in ("A", "İ", "✓", "M")
        )
        assert frame["x"] <= first["x"] < last["x"] + last["width"] <= frame["x"] + frame["width"]
        assert m["width"] >= (frame["width"] - 5) / 11
        assert check["y"] >= m["y"] + m["height"] + 5
        root.get_by_role("button", name="Sonraki soru").tap()
        expect(root.locator(".xw-current")).to_contain_text("Uzadıkça")
        assert keyboard.bounding_box() == before

    root = lab.run(TALL_EXERCISE)
    for clue in (0, -1):
        root.locator(".xw-clue").nth(clue).tap()
        for part in (".xw-cursor", ".xw-current", ".xw-keyboard"):
            expect(root.locator(part)).to_be_in_viewport(ratio=0.95)

    root = lab.run("xw.Editor(21, 21)")
    cell(root, 0, 0).tap()
    for part in (".xw-cursor", ".xw-current", ".xw-keyboard"):
        expect(root.locator(part)).to_be_in_viewport(ratio=0.95)


def expect_keys_beside_a_tapped_square(root):
    for corner in (0, -1):
        root.locator(".xw-cell:not(.xw-void, .xw-block)").nth(corner).tap()
        for part in (".xw-cursor", ".xw-current", ".xw-keyboard"):
            expect(root.locator(part)).to_be_in_viewport(ratio=0.98)
    grid, keys = (root.locator(part).bounding_box() for part in (".xw-viewport", ".xw-keyboard"))
    assert grid["x"] + grid["width"] <= keys["x"]


def test_in_a_notebook_on_its_side_the_keys_are_beside_the_grid(new_lab):
    lab = new_lab(viewport=ON_ITS_SIDE, **PHONE)
    for code in (LARGE, "xw.Crossword(xw.Puzzle.from_rows(['ABC'] * 3, lang='pl'))", TALL_EXERCISE):
        expect_keys_beside_a_tapped_square(lab.run(code))
    expect_keys_beside_a_tapped_square(lab.run("xw.Editor(15, 15)"))


@pytest.fixture
def phone(browser):
    with browser.new_context(viewport={"width": 390, "height": 664}, locale="pl", **PHONE) as context:
        yield context.new_page()


def test_a_page_fills_an_upright_phone_and_follows_it_onto_its_side(phone, tmp_path):
    phone.goto(xw.publish(xw.Puzzle.from_rows(["A" * 21] * 21), tmp_path / "play.html").as_uri())
    expect(phone.locator(".xw-board")).to_be_in_viewport(ratio=1)
    keys = phone.locator(".xw-keyboard").bounding_box()
    assert 664 - 30 < keys["y"] + keys["height"] <= 664
    phone.set_viewport_size(ON_ITS_SIDE)
    expect(phone.locator("[data-sideways]")).to_be_visible()
    expect_keys_beside_a_tapped_square(phone)

    exercise = xw.Exercise.from_words({"photosynthesis": "Light", "chlorophyll": "Green", "ecosystem": "Web"})
    phone.goto(exercise.handout(tmp_path / "quiz.html").as_uri())
    expect_keys_beside_a_tapped_square(phone)


@pytest.mark.parametrize("size", [{"width": 250, "height": 568}, ON_ITS_SIDE])
def test_not_quite_covers_no_key_and_moves_no_letter(phone, tmp_path, size):
    phone.set_viewport_size(size)
    phone.goto(xw.publish(xw.Puzzle.from_rows(["AB"]), tmp_path / "play.html").as_uri())
    x = phone.get_by_role("button", name="X", exact=True)
    x.tap()
    before = x.bounding_box()
    x.tap()
    verdict = phone.locator(".xw-verdict")
    expect(verdict).to_contain_text("Prawie")
    assert x.bounding_box() == before
    assert verdict.evaluate("el => el.scrollWidth <= el.clientWidth")
    box, keys = verdict.bounding_box(), phone.locator(".xw-extra-keys")
    assert box["x"] + box["width"] <= keys.bounding_box()["x"]
    keys.get_by_text("Rebus").tap()
    expect(phone.get_by_role("textbox", name="Rebus")).to_be_focused()
