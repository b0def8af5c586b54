"""Thousands of random keys while the kernel and the page come and go. XWIDGET_SEEDS=20 runs more seeds."""

import json
import os
import random
import subprocess
import sys
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.grid import cell, letters

PUZZLE = (
    "xw.Puzzle.from_rows(['ÇIĞİÖŞÜABCDEFGH'] * 7 + ['#' * 14 + 'A'] + ['KLMNOPR#STUVYZA'] * 7, lang='tr')"
)
KEYS = {
    **dict.fromkeys("abcdefgiosu123", 5),
    **dict.fromkeys(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Tab", "Shift+Tab"], 3),
    **dict.fromkeys(["Backspace", "Delete", "Home", "End", "Control+z", "Control+y"], 2),
    **dict.fromkeys(["Control+e", "Alt+u", "Alt+Backspace", "Control+d"], 0.5),
}
TURNS = ["idle", "busy", "interrupted", "restarted", "reloaded", "reloaded while busy", "busy", "idle"]
MARKS = """root => [...root.querySelectorAll(".xw-cell")].map(cell =>
    ["pencil", "wrong", "locked", "revealed"]
        .reduce((sum, name, bit) => sum + (cell.matches(`.xw-${name}`) << bit), 0))"""


@pytest.mark.parametrize("seed", range(int(os.environ.get("XWIDGET_SEEDS", "1"))))
def test_the_page_python_and_the_store_agree(lab, seed):
    chance = random.Random(seed)
    root = lab.run(f"import xwidget as xw\ncw = xw.Crossword({PUZZLE})\ncw")

    def play(count):
        cell(root, chance.randrange(7), chance.randrange(15)).click()
        for key in chance.choices(list(KEYS), list(KEYS.values()), k=count):
            lab.page.keyboard.press(key)
        return letters(root), root.evaluate(MARKS)

    for turn in chance.sample(TURNS, len(TURNS)):
        with lab.busy() if "busy" in turn or turn == "interrupted" else nullcontext():
            play(125)
            if turn == "interrupted":
                lab.interrupt()
            elif turn == "restarted":
                lab.restart()
            typed = play(125)
            if "reloaded" in turn:
                lab.reload(wait=False)
        lab.wait_idle()
        if turn == "restarted":
            lab.rerun()
        expect(root.locator(".xw-cell")).to_have_count(225)
        lab.until("(cw.letters, cw._solve.session.solve.marks)", typed)
        assert (letters(root), root.evaluate(MARKS)) == typed, turn

    code = f"import json, xwidget as xw; print(json.dumps(xw.Crossword({PUZZLE}).letters))"
    assert json.loads(subprocess.check_output([sys.executable, "-c", code])) == typed[0]
