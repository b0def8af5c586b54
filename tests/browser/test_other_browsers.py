"""One solve, one exercise, one draft and one published page in Firefox and in WebKit."""

import pytest
from selenium.webdriver import Keys

from tests.browser.driven import DrivenLab, launch_firefox, launch_webkit
from tests.browser.hosts import jupyter
from tests.teaching.zoo import WORDS
from xwidget import Crossword, Editor, Puzzle, fetch, publish


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(launch_firefox, id="firefox"),
        pytest.param(launch_webkit, id="webkit", marks=pytest.mark.extra_host),
    ],
)
def lab(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("driven")
    with jupyter(root) as url, request.param() as driver:
        yield DrivenLab(driver, url, root)


@pytest.fixture
def show(lab, site, tmp_path):
    """Shows a widget whose kernel has this test's store and stand-in sites."""
    env = site.env | {"XWIDGET_DIR": str(tmp_path / "store")}
    return lambda widget: lab.run(f"import os, xwidget as xw\nos.environ.update({env!r})\n{widget}")


def test_the_daily_puzzle_is_played_to_the_finish(lab, show):
    show("xw.Crossword.today('haberturk')")
    puzzle = fetch("haberturk")
    typed = set()
    for word in puzzle.words:
        # The cursor passes over filled squares, so only the gaps are typed.
        if gaps := "".join(puzzle.solution[row][col] for row, col in word.squares if (row, col) not in typed):
            lab.click(f'.xw-clue[data-word="{word.id}"]')
            lab.type(gaps.replace("İ", "i").replace("I", "ı").lower())
            typed.update(word.squares)
    lab.expect_text(".xw-verdict", "Solved in")
    lab.wait(lambda: Crossword(puzzle).status == "solved")
    assert Crossword(puzzle).letters == puzzle.solution


def test_the_keyboard_comes_back_with_the_notebooks_tab(lab, show):
    show("xw.Crossword.sample('mini')")
    lab.click('.xw-clue[data-word="1A"]')
    for way_back, letter in [
        ("[title*='driven.ipynb']", "m"),
        (".lm-mod-current .lm-TabBar-tabCloseIcon", "d"),
    ]:
        lab.driver.execute_script("return jupyterapp.commands.execute('launcher:create').then(() => null)")
        lab.wait(lambda: not lab.all(".xw-grid")[0].is_displayed())
        lab.click(f".lm-DockPanel-tabBar {way_back}")
        lab.wait(lambda: lab.all(".xw-input:focus"))
        lab.type(letter)
    lab.wait(lambda: Crossword.sample("mini").letters[0][2:4] == ["M", "D"])


def test_an_exercise_is_checked(lab, show):
    show(f"xw.Exercise({WORDS[:1]}, rows=2, cols=3)")
    lab.click('.xw-task .xw-clue[data-word="1A"]')
    lab.type("cat")
    lab.press(Keys.CONTROL, "g")
    lab.expect_text(".xw-verdict", "All correct")


def test_a_draft_keeps_its_letters_and_clues(lab, show):
    show("xw.Editor(2, 2, name='monday')")
    lab.click('.xw-editor .xw-cell[data-row="0"][data-col="0"]')
    lab.type("ox")
    lab.click('.xw-editor .xw-clue[data-word="1A"]')
    lab.type("Yoked beast")
    lab.wait(lambda: Editor(name="monday").clue("1A") == "Yoked beast")
    assert Editor(name="monday").solution[0] == ["O", "X"]


def test_a_published_page_plays_from_its_file_and_keeps_its_letters(lab, tmp_path):
    driver, notebook = lab.driver, lab.driver.current_window_handle
    driver.switch_to.new_window("tab")
    try:
        driver.get(publish(Puzzle.from_rows(["CAT"], title="Pets"), tmp_path / "play.html").as_uri())
        lab.type("c")
        driver.refresh()
        # A letter typed on a button goes to the grid.
        driver.execute_script("document.querySelector('.xw-bar button').focus()")
        lab.type("at")
        lab.expect_text(".xw-verdict", "Solved in")
    finally:
        driver.close()
        driver.switch_to.window(notebook)
