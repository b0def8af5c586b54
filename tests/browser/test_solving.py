"""A solver's paths through the Solve screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.grid import cell, choose, cursor, expect_letter, letters, pick
from xwidget import Crossword, samples

MINI = "import xwidget as xw\ncw = xw.Crossword.sample('mini')\ncw"
TODAY = "import xwidget as xw\ncw = xw.Crossword.today('haberturk')\ncw"
PLAIN = str.maketrans("ÇĞİÖŞÜ", "CGIOSU")


def marked(name):
    return re.compile(rf"\bxw-{name}\b")


def across(puzzle):
    return "".join(word.answer for word in puzzle.words if word.direction == "across")


def type_words(root, words):
    """As on a US keyboard, leaving out the letters that are in already."""
    for word in words:
        grid = letters(root)
        pick(root, word.id)
        gaps = [
            letter for (row, col), letter in zip(word.squares, word.answer, strict=True) if not grid[row][col]
        ]
        root.page.keyboard.type("".join(gaps).translate(PLAIN).lower())


def test_todays_puzzle_is_solved_across_a_kernel_restart_and_a_reload(lab, site):
    root = lab.run(TODAY)
    puzzle = Crossword.today("haberturk").puzzle
    expect(root.get_by_role("link", name="HaberTürk")).to_have_attribute("href", puzzle.url)
    assert not lab.page.evaluate("!!document.activeElement.closest('.xw-crossword')")
    type_words(root, puzzle.words[:3])
    lab.page.keyboard.press("Control+g")
    lab.until("cw.letters", letters(root))

    lab.restart()
    type_words(root, puzzle.words[3:6])
    expect(root.locator(".xw-notice")).to_contain_text("Not saved yet")
    before = letters(root), cursor(root)
    site.stop()
    lab.rerun()
    lab.until("cw.letters", before[0])
    assert (letters(root), cursor(root)) == before
    expect(root.locator(".xw-notice")).to_be_empty()

    lab.reload()
    expect(cell(root, 0, 0)).to_have_class(marked("locked"))
    assert (letters(root), cursor(root)) == before
    type_words(root, puzzle.words[6:])
    expect(root.locator(".xw-verdict")).to_contain_text("Solved in")
    lab.until("(cw.status, cw.letters, cw.seconds > 0)", ("solved", puzzle.solution, True))
    expect(root.locator(".xw-solution").first).to_have_attribute(
        "href", "https://tr.wiktionary.org/wiki/cimri"
    )


@pytest.mark.parametrize("work", ["time.sleep(0.02)", "sum(range(10**5))"], ids=["asleep", "computing"])
def test_a_whole_solve_while_the_kernel_is_busy(lab, work):
    root = lab.run(MINI)
    with lab.busy(work):
        pick(root, "1A")
        lab.page.keyboard.type("x")
        lab.page.keyboard.press("Control+e")
        expect(cell(root, 0, 2)).to_have_class(marked("wrong"))
        lab.page.keyboard.press("Control+u")
        expect(cell(root, 0, 2)).to_have_class(marked("revealed"))
        expect(root.get_by_role("timer")).not_to_have_text("0:00")
        type_words(root, samples.sample("mini").words[1:5])
        expect(root.locator(".xw-verdict")).to_contain_text("Finished with help")
        shown = root.get_by_role("timer").inner_text()
    lab.until("cw.status", "helped")
    assert lab.value("f'{cw.seconds // 60:.0f}:{int(cw.seconds % 60):02}'") == shown


def test_no_key_reaches_the_notebook_and_one_leaves_the_grid(lab):
    root = lab.run(MINI, "1")
    before = lab.cells()
    pick(root, "4A")
    for key in [
        "a",
        "b",
        "d",
        "d",
        "x",
        "m",
        "Escape",
        "Escape",
        "Shift+Enter",
        "Control+z",
        "Control+Enter",
    ]:
        lab.page.keyboard.press(key)
    lab.until("''.join(cw.letters[1] + cw.letters[2])", "#ABDDX")
    assert lab.cells() == before
    lab.page.keyboard.press("Control+m")
    lab.page.keyboard.press("b")
    expect(lab.page.locator(".jp-Notebook .jp-Cell")).to_have_count(3)


def test_a_click_beside_the_squares_keeps_the_keyboard_from_the_notebook(lab):
    root = lab.run(MINI)
    cell(root, 0, 0).click(button="right")
    lab.page.keyboard.press("a")
    root.locator(".xw-header .xw-title").click()
    lab.page.keyboard.press("b")
    lab.until("''.join(cw.letters[0])", "##AB")
    assert len(lab.cells()) == 1


def test_dead_keys_and_input_methods_type(lab):
    root = lab.run(MINI.replace("mini", "kare"))
    word = next(word for word in samples.sample("kare").words if len(word.squares) >= 4)
    pick(root, word.id)
    protocol = lab.page.context.new_cdp_session(lab.page)
    protocol.send("Input.imeSetComposition", {"text": "¸", "selectionStart": 1, "selectionEnd": 1})
    protocol.send("Input.insertText", {"text": "ŵé"})
    lab.page.keyboard.insert_text("ł")
    assert [letters(root)[row][col] for row, col in word.squares[:4]] == ["Ŵ", "É", "Ł", ""]


def test_check_reveal_clear_and_autocheck_by_menu(lab):
    root = lab.run(MINI)
    pick(root, "1A")
    lab.page.keyboard.type("lx")
    choose(root, "Check", "Check word")
    expect(cell(root, 0, 2)).to_have_class(marked("locked"))
    expect(cell(root, 0, 3)).to_have_class(marked("wrong"))
    choose(root, "Clear", "Clear grid")
    assert letters(root)[0] == ["#", "#", "L", "", ""]
    choose(root, "Check", "Autocheck")
    lab.page.keyboard.type("x")
    expect(cell(root, 0, 4)).to_have_class(marked("wrong"))
    lab.until("(cw.autocheck, xw.configure().autocheck)", (True, True))
    choose(root, "Reveal", "Reveal grid")
    lab.page.keyboard.press("Escape")
    expect_letter(root, 4, 4, "")
    lab.page.keyboard.press("Control+Shift+u")
    lab.page.keyboard.press("Enter")
    lab.until("cw.status", "helped")
    choose(root, "Clear", "Start over")
    lab.page.keyboard.press("Enter")
    expect_letter(root, 4, 4, "")
    lab.page.keyboard.type("l")
    lab.until("(cw.status, cw.letters[0][2])", ("playing", "L"))


def test_not_quite_never_says_where_until_enter(lab):
    lab.page.emulate_media(reduced_motion="reduce")
    root = lab.run(MINI)
    pick(root, "1A")
    lab.page.keyboard.type("x" + across(samples.sample("mini"))[1:])
    expect(root.locator(".xw-verdict")).to_contain_text("Not quite")
    expect(root.locator(".xw-wrong")).to_have_count(0)
    assert lab.axe() == []
    lab.page.keyboard.press("Enter")
    expect(root.locator(".xw-wrong")).to_have_count(1)
    cell(root, 0, 2).click()
    lab.page.keyboard.type("l")
    assert root.evaluate("root => root.getAnimations({subtree: true}).length") == 0
    expect(root.locator(".xw-verdict")).to_contain_text("Solved")


def test_the_wave_comes_before_the_time(lab):
    root = lab.run(MINI)
    pick(root, "1A")
    lab.page.keyboard.type(across(samples.sample("mini"))[:-1])
    animations, verdict = root.evaluate(
        """root => {
            document.execCommand("insertText", false, "a");
            const verdict = root.querySelector(".xw-verdict").textContent;
            return [root.getAnimations({subtree: true}).length, verdict];
        }"""
    )
    assert (animations, verdict) == (44, "")
    expect(root.locator(".xw-verdict")).to_contain_text("Solved")


def test_python_and_two_views_and_a_second_widget_show_one_grid(lab):
    lab.run(MINI, "cw", "other = xw.Crossword.sample('mini')\nother")
    views = [lab.page.locator(".xw-crossword").nth(index) for index in range(3)]
    for view, word, text in zip(views, ["1A", "4A", "5A"], ["a", "b", "c"], strict=True):
        pick(view, word)
        lab.page.keyboard.type(text)
    lab.python("cw.write('7A', 'irena'); cw.select('6A')")
    lab.until("[cw.letters[0][2], cw.letters[1][1], cw.letters[2][0]]", ["A", "B", "C"])
    for view in views:
        expect_letter(view, 2, 0, "C")
        expect_letter(view, 4, 4, "A")
        expect(view.locator(".xw-current")).to_contain_text("6A")
        assert letters(view) == lab.value("other.letters")


def test_after_ten_thousand_writes_the_page_shows_the_true_grid(lab):
    root = lab.run(MINI)
    lab.python(
        "for n in range(10_000): cw.write((2 + n % 3, n % 5), 'qwz123x'[n % 7])\ncw.write((0, 2), '9')"
    )
    expect_letter(root, 0, 2, "9")
    assert letters(root) == lab.value("cw.letters")


def test_with_no_network_the_page_says_why_and_offers_what_it_has(lab, site):
    site.fault = "consent"
    root = lab.run(
        "import xwidget as xw\nxw.Crossword.sample('kare')\ncw = xw.Crossword.today('haberturk')\ncw"
    )
    expect(root.get_by_role("alert")).to_contain_text("HaberTürk's page has changed")
    expect(root.get_by_role("button", name=samples.sample("kare").title)).not_to_have_count(0)
    assert lab.axe() == []
    site.fault = None
    root.get_by_role("button", name="Retry").click()
    expect(root.locator(".xw-cell")).to_have_count(64)
    site.stop()
    root = lab.run("cw = xw.Crossword.on('haberturk', '2020-01-01')\ncw")
    expect(root.get_by_role("alert")).to_contain_text("cannot be reached")
    root.get_by_role("button", name="mini", exact=True).click()
    expect(root.locator(".xw-cell")).to_have_count(25)
    assert lab.value("cw.error") is None


def test_text_from_a_puzzle_never_runs(lab):
    attack = "<img src=x onerror=window.ran=1>"
    root = lab.run(
        "import xwidget as xw\n"
        f"xw.Crossword(xw.Puzzle.from_rows(['AB'], {{'1A': {attack!r}}}, "
        f"title={attack!r}, url='javascript:1'))"
    )
    expect(root.locator(".xw-current")).to_contain_text(attack)
    expect(root.locator("img, a")).to_have_count(0)


def test_a_store_that_cannot_be_written_is_said_and_caught_up(lab, tmp_path):
    (tmp_path / "store").touch()
    root = lab.run(MINI)
    pick(root, "1A")
    lab.page.keyboard.type("lab")
    lab.until("cw.letters[0][4]", "B")
    expect(root.locator(".xw-notice")).to_contain_text("Not saving")
    (tmp_path / "store").unlink()
    expect(root.locator(".xw-notice")).to_be_empty()
    assert Crossword.sample("mini").letters[0][2:] == list("LAB")
