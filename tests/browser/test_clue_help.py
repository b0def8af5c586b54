"""A setter clues and annotates a word, and a solver works out its anagram and reads the annotation."""

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell, choose, letters, pick

SETTING = """
import xwidget as xw
old = xw.Editor(xw.Puzzle.from_rows(["STAMINA"], {"1A": "Staying power"}, title="Old")); old.title = "Older"
ed = xw.Editor(xw.Puzzle.from_rows(["STAMINA", "#" * 7, "REDKITE"]), enumerations=True)
ed.word_list = ["stamina", "animats", "main", "sat"]
ed
"""
SOLVING = """
import xwidget as xw
ed = xw.Editor(xw.Puzzle.from_rows(["STAMINA"], {"1A": "A mantis, wildly, has staying power"}))
ed.annotate("1A", "<b>A MANTIS</b>*")
xw.publish(ed, "play.html")
cw = xw.Crossword(ed.puzzle)
cw
"""


def test_a_word_is_looked_up_divided_and_annotated(lab):
    xw.WordList.load(["stamina"]).definitions("stamina")  # built here, so that the page need not wait
    root, keys = lab.run(SETTING), lab.page.keyboard
    pick(root, "1A")
    keys.type("Vim")
    expect(root.locator(".xw-found-definitions")).to_contain_text("enduring strength")
    expect(root.locator(".xw-found-anagrams li")).to_have_text(["ANIMATS", "MAIN SAT"])
    root.get_by_role("button", name="Staying power").click()
    root.get_by_label("Annotation").press_sequentially("A  MANTIS*")
    lab.until("[(str(w.clue), w.annotation) for w in ed.puzzle.words][0]", ("Staying power (7)", "A MANTIS*"))
    assert lab.axe() == []

    pick(root, "2A")
    keys.type("Flier")
    root.get_by_role("button", name="It is right").click()
    lab.until("[p.code for p in ed.problems() if p.word == '2A']", [])
    root.get_by_label("Enumeration", exact=True).fill("3,4")
    cell(root, 0, 6).click()
    expect(root.locator('.xw-clue[data-word="2A"]')).to_contain_text("Flier (3,4)")
    keys.type("x")
    root.locator('[data-code="outdated-annotation"]').click()
    root.get_by_role("button", name="It still holds").click()
    lab.until("ed.puzzle.words[0].annotation", "A MANTIS*")
    pick(root, "2A")
    root.get_by_role("tab", name="Words").click()
    keys.type("x")
    lab.until("'X' in ed.solution[2]")


def solve_by_anagram(root, page, open_helper):
    cell(root, 0, 0).click()
    page.keyboard.type("stami")
    open_helper()
    helper, tiles = root.get_by_role("dialog"), root.locator(".xw-tiles b")
    helper.get_by_role("button", name="mantis").click()
    expect(helper.get_by_role("button", name="Write in")).to_be_disabled()
    helper.get_by_role("textbox").press("Home")
    page.keyboard.type("a ")
    expect(tiles).to_have_text([*"STAMIAN"])
    page.keyboard.press("Enter")
    expect(tiles).to_have_text([*"STAMINA"])
    assert "MANTIS" not in root.text_content()
    clock = root.locator(".xw-clock")
    expect(clock).not_to_have_text(clock.text_content())
    helper.get_by_role("button", name="Write in").click()
    assert letters(root) == [[*"STAMINA"]]
    expect(root.locator(".xw-annotation")).to_have_text(["<b>A MANTIS</b>*"] * 2)


def test_the_anagram_helper_leads_to_the_finish_and_its_annotation(lab, browser, tmp_path):
    root = lab.run(SOLVING)
    solve_by_anagram(root, lab.page, lambda: lab.page.keyboard.press("Control+b"))
    assert "MANTIS" not in (tmp_path / "play.html").read_text(encoding="utf-8")
    with browser.new_context(viewport={"width": 360, "height": 700}, has_touch=True, locale="en-GB") as phone:
        page = phone.new_page()
        page.goto((tmp_path / "play.html").as_uri())
        root = page.locator(".xw-crossword")
        solve_by_anagram(root, page, lambda: choose(root, "More", "Anagram helper"))
