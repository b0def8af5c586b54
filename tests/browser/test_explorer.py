"""`xw.browse(table)` in JupyterLab and in marimo, by keyboard."""

import json
from pathlib import Path

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.hosts import free_port, needs_marimo, serve
from tests.browser.lab import PATIENCE, VIEWPORT
from tests.records.solving import KITAP, RING

MARIMO = """
import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo, xwidget as xw
    explorer = mo.ui.anywidget(xw.browse(xw.archive("haberturk", "2024-03")))
    explorer
    return explorer, mo

@app.cell
def _(explorer, mo):
    mo.md(f"Following {len(explorer.view)} rows")
    return
"""


def test_a_folder_is_searched_filtered_and_played_by_keyboard(lab, tmp_path):
    (folder := tmp_path / "puzzles").mkdir()
    xw.write(RING, folder / "2024-03-01.ipuz")
    xw.write(KITAP, folder / "2024-03-02.ipuz")
    (folder / "2024-03-03.puz").write_text("Not a puzzle")
    both = "pd.concat([xw.archive('mine'), xw.archive('haberturk', '2023')])"
    start = "import pandas as pd, xwidget as xw; xw.add_folder('puzzles', 'mine')"
    root = lab.run(f"{start}\nex = xw.browse({both}); ex")
    keys, search = lab.page.keyboard, root.get_by_role("combobox", name="Search")
    chosen = root.locator("[role=row][aria-selected=true]")
    expect(root.locator(".xw-glimpse .xw-cell")).to_have_count(9)
    search.press("Control+End")
    expect(chosen).to_contain_text("31 Dec 2023")
    expect(chosen).to_be_in_viewport(ratio=0.95)
    keys.type("mouser")
    expect(chosen).to_contain_text("Ringin a clue")
    lab.until("list(ex.view['title'])", ["Ring"])
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert lab.axe() == []

    search.press("Escape")
    root.get_by_label("Source", exact=True).select_option("mine")
    root.get_by_label("Status", exact=True).select_option("new")
    search.press("Enter")
    expect(root.locator(".xw-input")).to_be_focused()
    keys.type("catboyao")
    expect(root.locator(".xw-verdict")).to_contain_text("Solved")
    lab.until("'Ring' in list(ex.view['title'])", False)
    keys.press("Enter")
    expect(root.locator(".xw-header")).to_contain_text("Işıl")
    keys.press("Control+j")
    expect(root.get_by_role("alert")).to_contain_text("last puzzle in the list")

    keys.press("Control+o")
    expect(search).to_be_focused()
    expect(chosen).to_contain_text("Işıl")
    root.get_by_role("button", name="Show all").click()
    for _ in range(2):
        root.get_by_role("columnheader", name="Status").click()
    expect(chosen).to_contain_text("solved in")
    lab.until("ex.view['status'].iloc[0]", "solved")
    lab.resize(320)
    assert root.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert lab.axe() == []
    chosen.dblclick()
    expect(root.locator(".xw-header")).to_contain_text("Ring")
    expect(root.get_by_role("alert")).to_have_count(0)


def test_histograms_filter_and_only_a_row_that_is_rested_on_is_fetched(lab, site):
    root = lab.run("import xwidget as xw; ex = xw.browse(xw.archive('haberturk', '2023')); ex")
    keys, mouse = lab.page.keyboard, lab.page.mouse
    chosen = root.locator("[role=row][aria-selected=true]")
    expect(chosen).to_contain_text("8×8")
    root.get_by_role("combobox", name="Search").focus()
    for _ in range(30):
        keys.down("ArrowDown")
    keys.up("ArrowDown")
    lab.until("list(ex.view['grid'].dropna().index)", [0, 30])
    assert len(site.requests) == 2
    keys.press("Control+g")
    expect(root.get_by_role("row").nth(2)).to_contain_text("1 Jan 2023")
    root.get_by_role("listbox", name="Likeness").press("Home")
    lab.until("len(ex.view)", 2)
    root.get_by_role("combobox", name="Search").press("Escape")  # which takes the brush of likeness with it
    expect(chosen).to_have_attribute("aria-rowindex", "32")

    site.fault = 500
    dates = root.get_by_role("listbox", name="Date")
    dates.get_by_role("option", name="Mar 2023: 31 puzzles").hover()
    mouse.down()
    dates.get_by_role("option", name="Apr 2023").hover()
    mouse.up()
    lab.until("sorted(set(ex.view['date'].dt.month.tolist()))", [3, 4])
    expect(root.get_by_role("option", name="New: 61 puzzles")).to_be_visible()
    expect(root.locator(".xw-glimpse")).to_contain_text("HaberTürk")
    expect(root.get_by_role("alert")).to_have_count(0)
    keys.press("Shift+ArrowRight")
    expect(dates.get_by_role("option", selected=True)).to_have_count(3)
    assert lab.axe() == []
    lab.page.set_viewport_size({"width": 1000, "height": 650})
    expect(root.locator(".xw-table")).to_have_css("height", "270px")
    height = root.bounding_box()["height"]
    root.get_by_role("button", name="More histograms").click()
    assert root.bounding_box()["height"] < height + 30  # The rows give way, to within one of them.
    root.get_by_role("button", name="Clear the filter Date").click()
    lab.until("(len(ex.view), set(ex.view['status']))", (365, {"new"}))


def test_enter_waits_for_the_search_of_the_clues(lab, tmp_path):
    (folder := tmp_path / "puzzles").mkdir()
    xw.write(KITAP, folder / "2024-03-01.ipuz")
    xw.write(RING, folder / "2024-03-02.ipuz")
    root = lab.run("import xwidget as xw; xw.add_folder('puzzles'); xw.browse(xw.archive('puzzles'))")
    search = root.get_by_role("combobox", name="Search")
    search.click()
    with lab.busy():
        search.fill("mouser")
        search.press("Enter")
    expect(root.locator(".xw-header")).to_contain_text("Ring")


def test_the_archives_notebook_has_a_chart_that_follows_the_filters(lab):
    notebook = json.loads((Path(xw.__file__).parents[1] / "notebooks" / "archives.ipynb").read_bytes())
    cells = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    root = lab.run("\n".join([cells[0].replace("folder=112", "folder=8"), cells[1], cells[3]]), cells[4])
    chart = lab.page.locator("img.widget-image")
    before = chart.get_attribute("src")
    root.get_by_label("Weekday").select_option("Sunday")
    expect(chart).not_to_have_attribute("src", before)
    lab.until("set(explorer.view['date'].dt.day_name())", {"Sunday"})
    lab.python("made_up.close()")


@needs_marimo
def test_in_marimo_the_next_cell_follows_the_view(browser, tmp_path, site):
    (tmp_path / "explore.py").write_text(MARIMO)
    port = free_port()
    arguments = ["run", "explore.py", "--headless", "--no-token", "--host=127.0.0.1", f"--port={port}"]
    url = f"http://127.0.0.1:{port}"
    with (
        serve("marimo", arguments, tmp_path, f"{url}/health", site.env),
        browser.new_context(viewport=VIEWPORT, locale="en-GB") as context,
    ):
        page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(url)
        expect(page.get_by_text("Following 31 rows")).to_be_visible()
        page.get_by_label("Weekday").select_option("Sunday")
        expect(page.get_by_text("Following 5 rows")).to_be_visible()
        page.get_by_role("combobox", name="Search").press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator(".xw-header")).to_contain_text("10 March")
        page.keyboard.type("c")
        expect(page.locator(".xw-cell[data-letter=C]")).to_have_count(1)
        page.keyboard.press("Control+j")
        expect(page.locator(".xw-header")).to_contain_text("17 March")
