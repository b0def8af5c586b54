"""One solve, one exercise, one draft and one published page in Firefox."""

import pytest
from selenium.webdriver import Keys

from tests.browser.firefox import FirefoxLab, launch_firefox
from tests.browser.hosts import jupyter
from tests.exercise.zoo import WORDS
from xwidget import Crossword, Editor, Puzzle, fetch, publish


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    root = tmp_path_factory.mktemp("firefox")
    with jupyter(root) as url, launch_firefox() as driver:
        yield FirefoxLab(driver, url, root)


@pytest.fixture
def show(firefox, site, tmp_path):
    """Shows a widget whose kernel has this test's store and stand-in sites."""
    env = site.env | {"XWIDGET_DIR": str(tmp_path / "store")}
    return lambda widget: firefox.run(f"import os, xwidget as xw\nos.environ.update({env!r})\n{widget}")


def test_the_daily_puzzle_is_played_to_the_finish(firefox, show):
    show("xw.Crossword.today('haberturk')")
    puzzle = fetch("haberturk")
    typed = set()
    for word in puzzle.words:
        # The cursor passes over filled squares, so only the gaps are typed.
        if gaps := "".join(puzzle.solution[row][col] for row, col in word.squares if (row, col) not in typed):
            firefox.click(f'.xw-clue[data-word="{word.id}"]')
            firefox.type(gaps.replace("İ", "i").replace("I", "ı").lower())
            typed.update(word.squares)
    firefox.expect_text(".xw-verdict", "Solved in")
    firefox.wait(lambda: Crossword(puzzle).status == "solved")
    assert Crossword(puzzle).letters == puzzle.solution


def test_the_keyboard_comes_back_with_the_notebooks_tab(firefox, show):
    show("xw.Crossword.sample('mini')")
    firefox.click('.xw-clue[data-word="1A"]')
    for way_back, letter in [
        ("[title*='firefox.ipynb']", "m"),
        (".lm-mod-current .lm-TabBar-tabCloseIcon", "d"),
    ]:
        firefox.driver.execute_script(
            "return jupyterapp.commands.execute('launcher:create').then(() => null)"
        )
        firefox.wait(lambda: not firefox.all(".xw-grid")[0].is_displayed())
        firefox.click(f".lm-DockPanel-tabBar {way_back}")
        firefox.wait(lambda: firefox.all(".xw-input:focus"))
        firefox.type(letter)
    firefox.wait(lambda: Crossword.sample("mini").letters[0][2:4] == ["M", "D"])


def test_an_exercise_is_checked(firefox, show):
    show(f"xw.Exercise({WORDS[:1]}, rows=2, cols=3)")
    firefox.click('.xw-task .xw-clue[data-word="1A"]')
    firefox.type("cat")
    firefox.press(Keys.CONTROL, "g")
    firefox.expect_text(".xw-verdict", "All correct")


def test_a_draft_keeps_its_letters_and_clues(firefox, show):
    show("xw.Editor(2, 2, name='monday')")
    firefox.click('.xw-editor .xw-cell[data-row="0"][data-col="0"]')
    firefox.type("ox")
    firefox.click('.xw-editor .xw-clue[data-word="1A"]')
    firefox.type("Yoked beast")
    firefox.wait(lambda: Editor(name="monday").clue("1A") == "Yoked beast")
    assert Editor(name="monday").solution[0] == ["O", "X"]


def test_a_published_page_plays_from_its_file_and_keeps_its_letters(firefox, tmp_path):
    driver, notebook = firefox.driver, firefox.driver.current_window_handle
    driver.switch_to.new_window("tab")
    try:
        driver.get(publish(Puzzle.from_rows(["CAT"], title="Pets"), tmp_path / "play.html").as_uri())
        firefox.type("c")
        driver.refresh()
        # A letter typed on a button goes to the grid.
        driver.execute_script("document.querySelector('.xw-bar button').focus()")
        firefox.type("at")
        firefox.expect_text(".xw-verdict", "Solved in")
    finally:
        driver.close()
        driver.switch_to.window(notebook)
