"""One solve, an exercise and a draft in each of the other hosts."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.grid import expect_letter, pick
from tests.browser.hosts import free_port, home, jupyter, needs_marimo, serve, write_notebook
from tests.browser.lab import PATIENCE, VIEWPORT, Lab
from tests.teaching.zoo import WORDS
from tests.widgets.paging import wait_for
from xwidget import Crossword, samples
from xwidget.library import Library
from xwidget.store import Store

MINI = "import xwidget as xw\ncw = xw.Crossword.sample('mini')\ncw"
ANSWERS = "".join(word.answer for word in samples.sample("mini").words if word.direction == "across")
EXERCISE = f"xw.Exercise({WORDS[:1]}, rows=2, cols=3)"
SOLVER = ".xw-crossword:has(.xw-tabs :text-is('Browse'))"
EDITOR = "xw.Editor(2, 2)"
MARIMO = f"""
import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo, xwidget as xw
    cw = mo.ui.anywidget(xw.Crossword.sample("mini"))
    cw
    return cw, mo, xw

@app.cell
def _(cw):
    with open("runs", "a") as runs:
        runs.write(cw.status + " ")
    return

@app.cell
def _(mo, xw):
    mo.vstack([{EXERCISE}, {EDITOR}])
    return
"""


def solve(root):
    pick(root, "1A")
    root.page.keyboard.type(ANSWERS.lower())
    expect(root.locator(".xw-verdict")).to_contain_text("Solved in")


def keep_keys_outside_the_grid(root):
    """In a menu or a list no field has the keyboard, which a host may take for its command mode."""
    press = root.page.keyboard.press
    for key in ("Control+k", "ArrowDown"):
        press(key)
    expect(root.get_by_role("menuitem", name="Redo")).to_be_focused()
    root.page.keyboard.type("ddmb")  # a letter closes the menu, and goes to the grid
    expect(root.locator(".xw-input")).to_be_focused()
    for key in ("Control+l", "Home", "x", "ArrowDown", "Enter"):
        press(key)
    expect(root.locator(".xw-current b")).to_have_text("4A")


def use_the_other_widgets(page):
    exercise, editor = page.locator(".xw-task"), page.locator(".xw-crossword:has(.xw-editor)")
    pick(exercise, "1A")
    page.keyboard.type("cat")
    page.keyboard.press("Control+g")
    expect(exercise.locator(".xw-verdict")).to_contain_text("All correct")
    pick(editor, "1A")
    page.keyboard.type("Mouser")
    expect(editor.locator(".xw-problems [data-code=missing-clue]")).to_have_count(3)
    for key in ("Escape", "Control+Enter"):
        page.keyboard.press(key)
    expect(page.locator(".xw-trial .xw-solve .xw-cell")).to_have_count(4)


def wait_until_stored(root):
    library = Library(Store(home(root, "XWIDGET_DIR")))
    wait_for(lambda: Crossword.sample("mini", library=library).status == "solved")


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport=VIEWPORT, locale="en-GB")
    context.set_default_timeout(PATIENCE * 1000)
    context.route(lambda url: not url.startswith("http://127.0.0.1"), lambda route: route.abort())
    yield context.new_page()
    context.close()


def test_notebook_7_with_comms_over_subshells(browser, tmp_path):
    """JupyterLab's own tests run with subshells off, which is its default."""
    subshells = {
        "@jupyterlab/apputils-extension:kernels-settings": json.dumps({"commsOverSubshells": "perComm"})
    }
    with jupyter(tmp_path, "notebook", subshells) as url:
        lab = Lab(browser, url, tmp_path)
        root = lab.run(MINI, EXERCISE, EDITOR)
        lab.python("import threading; threads = set()")
        lab.python("cw.observe(lambda _: threads.add(threading.current_thread().name))")
        pick(root, "1A")
        lab.page.keyboard.type("dd")
        lab.page.keyboard.press("Alt+Backspace")
        lab.until("cw.status", "playing")
        with lab.busy():
            solve(root)
        lab.until("cw.status", "solved")
        assert any("subshell" in name for name in lab.value("threads"))
        keep_keys_outside_the_grid(root)
        assert [cell["cell_type"] for cell in lab.cells()] == ["code"] * 3
        use_the_other_widgets(lab.page)
        lab.close()


def test_voila(page, tmp_path):
    write_notebook(tmp_path / "play.ipynb", [MINI, EXERCISE, EDITOR])
    port = free_port()
    arguments = ["play.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}", "--theme=dark"]
    with serve("voila", arguments, tmp_path, f"http://127.0.0.1:{port}/api/kernels"):
        page.goto(f"http://127.0.0.1:{port}")
        root = page.locator(SOLVER)
        solve(root)
        expect(root).to_have_attribute("data-theme", "dark")
        wait_until_stored(tmp_path)
        use_the_other_widgets(page)


@needs_marimo
def test_marimo_runs_no_other_cell_for_typing(page, tmp_path, site):
    (tmp_path / "play.py").write_text(MARIMO)
    (tmp_path / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    port = free_port()
    arguments = ["edit", "play.py", "--headless", "--no-token", "--skip-update-check", f"--port={port}"]
    arguments.append("--host=127.0.0.1")
    with serve("marimo", arguments, tmp_path, f"http://127.0.0.1:{port}/health", site.env):
        page.goto(f"http://127.0.0.1:{port}")
        root = page.locator(SOLVER)
        solve(root)
        wait_until_stored(tmp_path)
        keep_keys_outside_the_grid(root)
        for key in ("Control+m", "Tab"):
            page.keyboard.press(key)
        expect(root.locator(":focus")).to_have_count(0)
        use_the_other_widgets(page)
        root.get_by_role("button", name="Stats").click()
        expect(root.get_by_text("best streak")).to_be_visible()
        root.get_by_role("button", name="Solve", exact=True).click()
        expect_letter(root, 0, 2, "L")
        root.get_by_role("button", name="Next").first.click()
        expect(root.locator(".xw-title").first).not_to_have_text(samples.sample("mini").title)
        assert (tmp_path / "runs").read_text() == "new "
