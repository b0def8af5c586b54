"""Filling a grid in the page, and playing a generated puzzle when a site is down, against a real kernel."""

import re

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell, choose, letters

RING = """
from xwidget import Editor
old = Editor(3, 3, title="Old"); old.write("1A", "cat"); old.set_clue("1A", "Mouser")
ed = Editor(3, 3); ed.toggle_block(1, 1)
ed.word_list = {"CAT": 60, "CAB": 50, "TOY": 55, "BOY": 50, "CUT": 70, "COW": 90}
ed
"""


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()


def test_words_are_suggested_banned_filled_and_reported(lab):
    root = lab.run(RING)
    root.get_by_role("tab", name="Words").click()
    candidates = root.locator(".xw-candidates li > :first-child")
    expect(candidates).to_have_text(["CUT", "CAT", "CAB"])
    expect(cell(root, 0, 0)).to_have_class(re.compile("xw-tight"))
    root.get_by_role("button", name="CUT scores 70").click()
    press(root, "Ban this word")
    expect(candidates).to_have_text(["CAT", "CAB"])
    assert xw.WordList.load(["cut"]).changes == {"CUT": None}
    press(root, "CAT")
    root.get_by_role("button", name="Mouser").click()
    lab.until("str(ed.puzzle.word('1A').clue)", "Mouser")

    cell(root, 2, 1).click()
    lab.page.keyboard.type("q")
    expect(cell(root, 2, 0)).to_have_class(re.compile("xw-dead-end"))
    press(root, "Fill")
    expect(root.locator(".xw-fill-outcome")).to_contain_text("Impossible")
    lab.page.keyboard.press("Control+z")
    expect(root.locator(".xw-dead-end")).to_have_count(0)

    root.get_by_label("What to fill").select_option("rectangle")
    cell(root, 1, 0).drag_to(cell(root, 2, 0))
    press(root, "Fill")
    expect(root.locator(".xw-fill-outcome")).to_contain_text("Filled 2 squares")
    root.get_by_label("What to fill").select_option("wholeGrid")
    press(root, "Fill")
    lab.until("ed.solution", [["C", "A", "T"], ["A", "#", "O"], ["B", "O", "Y"]])
    assert lab.axe() == []
    root.get_by_role("tab", name="Report").click()
    expect(root.locator(".xw-fill-figures")).to_contain_text("53.75")
    press(root, "Undo")
    lab.until("ed.solution", [["C", "A", "T"], ["A", "#", ""], ["B", "", ""]])


def test_a_long_search_is_stopped_and_a_starting_pattern_is_filled_twice(lab):
    xw.WordList.default("en")
    root = lab.run("from xwidget import Editor\ned = Editor(8, 8); ed")
    root.get_by_role("tab", name="Words").click()
    press(root, "Fill")
    expect(root.locator("progress[value]")).to_be_visible()
    press(root, "Stop")
    expect(root.locator(".xw-fill-outcome")).to_contain_text("Stopped")
    assert lab.value("ed.report().empty") == 64

    choose(root, "File", "New")
    root.get_by_label("Start with").select_option("british 9")
    press(root, "Pattern 2")
    press(root, "Apply")
    expect(root.locator(".xw-cell")).to_have_count(81)
    press(root, "Fill")
    expect(root.locator(".xw-fill-outcome")).to_contain_text("Filled")
    first = letters(root)
    press(root, "Try another fill")
    lab.until(f"ed.solution != {first} and ed.report().empty == 0")
    press(root, "Undo")
    lab.until("ed.solution", first)


def test_a_fill_follows_an_undo_at_once_and_one_that_is_dropped_says_so(lab):
    root = lab.run(RING + 'ed.write("1A", "cow"); ed.write("3A", "qqq"); ed')
    root.get_by_role("tab", name="Words").click()
    outcome = root.locator(".xw-fill-outcome")
    with lab.busy():
        for name in ("Undo", "Undo", "Fill"):
            press(root, name)
    expect(outcome).to_contain_text("Filled 8 squares")
    lab.until("ed.report().empty", 0)

    with lab.busy():
        press(root, "Undo")
        press(root, "Fill")
        root.get_by_role("tab", name="Clues").click()
        expect(root).to_contain_text("Stopped. Nothing was changed.")
    lab.until("ed.report().empty", 8)

    root.get_by_role("tab", name="Words").click()
    press(root, "Redo")
    lab.until("ed.report().empty", 0)
    lab.python("ed.write('1A', '???')")
    expect(cell(root, 0, 0)).not_to_contain_text("C")
    with lab.busy():
        press(root, "Fill")
        press(root, "Undo")
    expect(outcome).to_contain_text("The grid changed")


def test_a_15x15_and_its_toolbar_fit_a_laptop_window(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    root = lab.run("from xwidget import Editor\nEditor()")
    corner = cell(root, 14, 14).bounding_box()
    notebook = lab.page.locator(".jp-Notebook").bounding_box()
    assert corner["y"] + corner["height"] - root.bounding_box()["y"] <= notebook["height"]


def test_a_generated_puzzle_is_offered_when_the_site_is_down(lab):
    xw.WordList.default("tr")
    down = "import os; os.environ['XWIDGET_HABERTURK_URL'] = 'http://127.0.0.1:0'\n"
    root = lab.run(down + "from xwidget import Crossword\ncw = Crossword.today('haberturk'); cw")
    press(root, "Turkish kare")
    expect(root.locator(".xw-header")).to_contain_text("KeNet")
    title = root.locator(".xw-title").inner_text()
    root.get_by_role("button", name="Next").click()
    expect(root.locator(".xw-title")).not_to_have_text(title)
    expect(root.locator(".xw-cell")).to_have_count(64)
