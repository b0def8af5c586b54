"""Polishing a written fill in the page, against a real kernel."""

import re

from playwright.sync_api import expect

from tests.browser.grid import cell, choose
from tests.browser.test_fill import press

RING = """
from xwidget import Editor, Puzzle
ed = Editor(Puzzle.from_rows(["CAT", "A#O", "BOY"])); ed.set_clue("2D", "Plaything")
ed.word_list = {"CAT": 50, "CAB": 50, "TOY": 50, "BOY": 50, "COT": 55, "COB": 98, "CAP": 60, "PAY": 80}
rows = lambda: "/".join("".join(letter or "." for letter in row) for row in ed.solution)
ed
"""


def test_words_are_swapped_pinned_replaced_and_improved(lab):
    root = lab.run(RING)
    root.get_by_role("tab", name="Words").click()
    outcome = root.locator(".xw-fill-outcome")
    press(root, "CAP 2D PAY")
    lab.until("(rows(), ed.aside)", ("CAP/A#A/BOY", ["Plaything"]))
    press(root, "Undo")
    lab.until("(rows(), ed.aside)", ("CAT/A#O/BOY", []))

    expect(root.locator(".xw-fill-content")).not_to_have_attribute("aria-busy", "true")
    press(root, "Pin")
    expect(root.locator(".xw-pinned")).to_have_count(3)
    cell(root, 0, 1).click()
    lab.page.keyboard.type("x")
    expect(root).to_contain_text("1 across is pinned")
    press(root, "Improve")
    expect(outcome).to_contain_text("Changed 1 word. The mean score went from 50.0 to 62.0.")
    lab.until("rows()", "CAT/O#O/BOY")
    assert lab.axe() == []

    cell(root, 1, 0).click()
    root.get_by_role("button", name="COB scores 98").click()
    press(root, "Ban this word")
    press(root, "Fill")
    expect(outcome).to_contain_text("COB is banned")
    press(root, "Replace it")
    expect(outcome).to_contain_text("COB is gone")
    choose(root, "Letters", "Clear the word")
    lab.until("rows()", "CAT/.#O/.OY")
    press(root, "Fill")
    press(root, "Try another fill")
    expect(outcome).to_contain_text("There is no other fill")
    lab.until("rows()", "CAT/A#O/BOY")


def test_rules_are_checked_and_words_are_joined_by_the_names_that_people_type(lab):
    root = lab.run(RING)
    root.get_by_label("An editor's rules").select_option("american")
    expect(root.locator("[data-code=unchecked-squares]")).to_have_count(4)
    root.get_by_label("An editor's rules").select_option("british")
    expect(root.locator("[data-code=unchecked-squares]")).to_have_count(0)

    choose(root, "Clues", "Answer over several words")
    field = root.get_by_label(re.compile("goes on through"))
    field.fill("3 down")
    press(root, "Apply")
    expect(root.get_by_role("dialog")).to_contain_text("The grid has no word “3 down”.")
    field.fill("3 across, 2")
    press(root, "Apply")
    lab.until("ed.puzzle.words[0].answer", "CATBOYTOY")
