"""How the Solve screen is laid out, and that everyone can use it."""

import pytest
from playwright.sync_api import expect

from tests.browser.grid import cell, choose, cursor, pick

LARGE = """
import xwidget as xw
clues = {"1A": "A clue that goes on and on. " * 7}
cw = xw.Crossword(xw.Puzzle.from_rows(["ĞİW#" * 4 + "Ğ"] * 11, clues, lang="tr"))
for word in cw.puzzle.words:
    cw.write(word.id, word.answer.replace("W", "M"))
cw
"""
MINI = "import xwidget as xw\ncw = xw.Crossword.sample('mini')\ncw"
OVERLAPS = """root => [...root.querySelectorAll(".xw-cell:has(.xw-number):has(.xw-letter)")].filter(cell =>
    cell.querySelector(".xw-number").getBoundingClientRect().bottom >
    cell.querySelector(".xw-letter").getBoundingClientRect().top).length"""


def test_the_arrangement_follows_the_cell_and_nothing_spills(lab):
    root = lab.run(LARGE)
    heights = set()
    for width, name in [(1150, "side"), (720, "top"), (360, "bare")]:
        lab.resize(width)
        expect(root.locator(".xw-solve")).to_have_attribute("data-arrangement", name)
        assert root.evaluate("root => root.scrollWidth <= root.clientWidth")
        assert root.evaluate(OVERLAPS) == 0
        bar, clue = (root.locator(part).bounding_box() for part in (".xw-current", ".xw-current-text span"))
        assert clue["height"] <= bar["height"]
        heights.add(bar["height"])
    assert len(heights) == 1
    cell(root, 0, 0).click()
    lab.page.keyboard.press("Control+l")
    lab.page.keyboard.press("ArrowDown")
    lab.page.keyboard.press("Enter")
    expect(root.locator(".xw-clues")).to_be_hidden()
    assert cursor(root) == (0, 4)


def test_a_long_title_is_shown_whole_and_the_bar_keeps_to_one_row(lab):
    puzzle = "xw.Puzzle.from_rows(['ABCDE'] * 5, title='Read the circled letters in order. ' * 7)"
    root = lab.run(f"import xwidget as xw\nxw.Crossword({puzzle})")
    lab.resize(360)
    assert root.locator(".xw-header .xw-title").evaluate(
        "title => title.scrollHeight <= title.clientHeight + 1"
    )
    for locale in ("pl", "tr", "en"):
        lab.python(f"xw.configure(locale={locale!r})")
        expect(root).to_have_attribute("lang", locale)
        for width in (770, 645, 320, 204):
            lab.resize(width)
            assert root.locator(".xw-bar").bounding_box()["height"] < 50, (locale, width)
    choose(root, "More", "Reveal word")
    expect(root.locator(".xw-revealed")).to_have_count(5)


def test_lists_scroll_to_the_clue_and_the_notebook_stays(lab):
    root = lab.run(LARGE, "print('\\n' * 80)")
    pick(root, "1A")
    top = root.bounding_box()["y"]
    for _ in range(30):
        lab.page.keyboard.press("Tab")
    expect(root.locator(".xw-clue[aria-current]")).to_be_in_viewport(ratio=0.95)
    assert root.bounding_box()["y"] == top


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_the_hosts_theme(lab, theme):
    root = lab.run(MINI)
    lab.theme(theme)
    expect(root).to_have_attribute("data-theme", theme)
    lab.python("cw.write('1A', 'lxb'); cw.check(); cw.reveal('4A'); cw.write('5A', 'model', pencil=True)")
    pick(root, "2D")
    assert lab.axe() == []
    for key in ("?", "Control+k", "Control+Shift+u"):
        lab.page.keyboard.press(key)
        assert lab.axe() == []
        lab.page.keyboard.press("Escape")
    lab.python("cw.reveal()")
    expect(root.locator(".xw-verdict")).to_contain_text("help")
    assert lab.axe() == []


def test_the_language_and_the_colours_can_be_changed(lab):
    style = "from IPython.display import HTML\nHTML('<style>body { --xw-cursor: rgb(1, 2, 3) }</style>')"
    root = lab.run(MINI, style)
    root.locator(".xw-input").focus()
    expect(cell(root, 0, 2)).to_have_css("background-color", "rgb(1, 2, 3)")
    choose(root, "More", "Türkçe")
    expect(root.get_by_role("button", name="Kontrol")).to_be_visible()
    lab.page.keyboard.type("l")
    lab.until("(xw.configure().locale, cw.letters[0][2])", ("tr", "L"))


def test_on_a_large_grid_a_rebus_can_be_read_and_a_circle_spares_the_number(lab):
    rows = "[['HEART', *'A' * 20], *[['B'] * 21] * 20]"
    circled = "[[cell._replace(circled=True) for cell in row] for row in p.cells]"
    puzzle = f"p = xw.Puzzle.from_rows({rows}); p = replace(p, cells=tuple(map(tuple, {circled})))"
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    root = lab.run(f"import xwidget as xw\nfrom dataclasses import replace\n{puzzle}\nxw.Crossword(p)")
    cell(root, 1, 1).click()
    lab.page.keyboard.press("Escape")
    lab.page.keyboard.type("heart\n")
    cell(root, 1, 1).click()
    letter = cell(root, 1, 1).locator(".xw-letter")
    assert letter.evaluate("el => parseFloat(getComputedStyle(el).fontSize)") >= 7.5
    assert "HEART" in letter.evaluate("el => getComputedStyle(el, '::after').content")
    expect(cell(root, 0, 12).locator(".xw-number")).to_have_css("background-color", "rgb(255, 255, 255)")
