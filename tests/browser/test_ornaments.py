"""Corner marks, the solution word, pictures, and grids that run right to left."""

from playwright.sync_api import expect

from tests.browser.grid import cell, cursor, pick

ORNATE = """
import base64, io
from dataclasses import replace
from PIL import Image
import xwidget as xw
from xwidget.puzzle import Mark, Photo
Image.radial_gradient("L").convert("RGB").save(png := io.BytesIO(), "png")
src = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
p = xw.Crossword.sample("mini").puzzle
marks = (Mark((0, 3), "BR", "2"), Mark((0, 2), "BR", "1"), Mark((2, 0), "TL", "a"))
words = (replace(p.words[0], pictures=(src,)), *p.words[1:])
xw.Crossword(replace(p, marks=marks, words=words, pictures=(Photo(src, 0, 0, 1, 2), Photo(src, 3, 2, 2, 2))))
"""
HEBREW = """
import xwidget as xw
p = xw.Puzzle.from_rows(["אבג", "ד#ה", "וזח"], {"1A": "שלוש אותיות (ראשונות)."}, lang="he")
"""


def left_of(one, other):
    return one.bounding_box()["x"] < other.bounding_box()["x"]


def test_marks_spell_the_solution_word_and_pictures_show(lab):
    root = lab.run(ORNATE)
    expect(cell(root, 0, 2).locator(".xw-mark")).to_have_text("1")
    assert left_of(*(cell(root, 2, 0).locator(part) for part in (".xw-number", ".xw-mark")))
    pick(root, "1A")
    lab.page.keyboard.type("la")
    boxes = root.get_by_role("list", name="Solution word").get_by_role("listitem")
    expect(boxes).to_have_text(["1L", "2A"])
    boxes.first.click()
    assert cursor(root) == (0, 2)
    assert root.locator(".xw-cell img").evaluate_all("all => all.map(img => img.naturalWidth)") == [256] * 6
    assert lab.axe() == []
    root.locator(".xw-current img").click()
    expect(root.get_by_role("dialog").get_by_role("img")).to_be_visible()
    lab.page.keyboard.press("Escape")
    cell(root, 3, 2).click()
    assert cursor(root) == (3, 2)


def test_hebrew_runs_right_to_left_in_the_solver_the_editor_and_an_exercise(lab):
    press = lab.page.keyboard.press
    exercise = "xw.Exercise.from_words({'שלום': 'ברכה', 'מים': 'שותים', 'לחם': 'אוכלים'}, lang='he')"
    for widget in ("xw.Crossword(p)", "xw.Editor(p)", exercise):
        root = lab.run(f"{HEBREW}{widget}")
        assert left_of(cell(root, 0, 1), cell(root, 0, 0)), widget
        clue = root.locator(".xw-clue").first
        assert left_of(clue.locator("> span").first, clue.locator("> b"))
        root.locator(".xw-input").focus()
        row, col = cursor(root)
        here = cell(root, row, col)
        assert here.locator(".xw-number").bounding_box()["x"] > here.bounding_box()["x"] + 20
        press("ArrowLeft")
        assert cursor(root) == (row, col + 1)
        press("ArrowRight")
        lab.page.keyboard.insert_text("ת")
        expect(here).to_have_attribute("data-letter", "ת")
        assert left_of(root.locator(".xw-cursor"), here)
