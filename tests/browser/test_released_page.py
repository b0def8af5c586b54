"""What the first release's page promised to style sheets, and what it left in browsers."""

import json
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.grid import expect_letter, pick
from xwidget import Crossword, Editor
from xwidget.library import Library

PAGE = json.loads((Path(__file__).parents[2] / "fixtures/released/6ad045e/manual.json").read_text())
EXERCISE = """
words = [{"answer": "owl", "clue": "It hoots", "row": 0, "column": 0, "direction": "across"}]
ex = xw.Exercise(words, rows=2, cols=3, prompt="Birds", allow_solution=True)
ex.check(); ex.reveal(); ex
"""


def leave_in_browser(lab, solve, origin, move, prefix=""):
    """A batch exactly as the first release kept it while Python had not stored it."""
    batch = {"solve": solve, "origin": origin, "moves": [{"seq": 1, "at": time.time(), **move}]}
    key = f"xwidget:1:{prefix}{Library.default().store.id}:{origin}"
    lab.page.evaluate("([key, batch]) => localStorage.setItem(key, JSON.stringify(batch))", [key, batch])


def test_the_classes_and_variables_restyle_the_page(lab):
    root = lab.run("import xwidget as xw; xw.Crossword.sample('mini')", EXERCISE)
    pick(root, "1A")
    for name in PAGE["classes"]:
        expect(lab.page.locator(f".{name}").first).to_be_attached()
    lab.page.locator(".jp-Notebook").evaluate(
        "above => above.style.setProperty('--xw-cursor', 'rgb(1, 2, 3)')"
    )
    expect(root.locator(".xw-cursor")).to_have_css("background-color", "rgb(1, 2, 3)")
    lab.page.locator(".jp-Notebook").evaluate("above => above.style.removeProperty('--xw-cursor')")


def test_letters_that_the_first_release_left_in_the_browser_are_stored(lab):
    cw = Crossword.sample("mini")
    cw.write((1, 1), "x")
    write = {"kind": "write", "squares": [2], "letters": ["Q"], "dt": 1, "word": "1A", "cursor": 3}
    leave_in_browser(lab, cw.moves()["solve_id"][0], "page:released", write)
    root = lab.run("import xwidget as xw; cw = xw.Crossword.sample('mini'); cw")
    expect_letter(root, 0, 2, "Q")
    lab.until("cw.letters[0][2]", "Q")


def test_edits_that_the_first_release_left_in_the_browser_are_stored(lab):
    Editor(2, 2, name="monday")
    write = {"kind": "write", "layer": "solution", "squares": [[0, 1]], "letters": ["Q"]}
    leave_in_browser(lab, "name:monday", "page:released", write, prefix="drafts-")
    lab.run("import xwidget as xw; ed = xw.Editor(name='monday'); ed")
    lab.until("ed.solution[0][1]", "Q")
