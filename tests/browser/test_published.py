"""A published page, opened from a file; and an embedded one, in a notebook and after its export."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell, choose, cursor, expect_letter, letters, pick
from tests.browser.lab import axe
from xwidget import samples
from xwidget.puzzle import Text

REBUS = xw.Puzzle.from_rows([["STAR", "A", "T"], "A#O", "BOY"], {"1A": "Mouser"}, title="Ring")
STORED = json.loads((Path(__file__).parents[2] / "fixtures/published-page-v1.json").read_text())
EMBED = "import xwidget as xw\nxw.embed(xw.Crossword.sample('mini'))"
REFUSE_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused') }})"


@pytest.fixture
def visit(browser):
    """Opens files in one browser. No page may fail, and whatever one asks of the network is kept from it."""
    contexts, errors = {}, []

    def open_file(path, script="", **options):
        key = repr(options)
        if key not in contexts:
            contexts[key] = browser.new_context(**{"locale": "en-GB"} | options)
            contexts[key].route(re.compile("^http"), lambda route: route.abort())
        page = contexts[key].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("request", lambda request: open_file.requests.append(request.url))
        page.add_init_script(script)
        page.goto(path.as_uri())
        return page

    open_file.requests = []
    yield open_file
    for context in contexts.values():
        context.close()
    assert not errors


def test_a_published_puzzle_is_solved_across_a_reload(visit, tmp_path):
    path = xw.publish(REBUS, tmp_path / "play.html")
    page = visit(path)
    root, keys = page.locator(".xw-crossword"), page.keyboard
    expect(root.locator(".xw-input")).to_be_focused()
    keys.press("Escape")
    keys.type("star\nx")
    keys.press("Control+g")
    keys.press("Control+d")
    keys.type("t")
    before = letters(root), cursor(root)
    page.reload()
    assert (letters(root), cursor(root)) == before
    for col, mark in enumerate(["locked", "wrong", "pencil"]):
        expect(cell(root, 0, col)).to_have_class(re.compile(f"xw-{mark}"))
    assert axe(page) == []

    other = visit(
        xw.publish(xw.Puzzle.from_rows(["PEN", "I#E", "GET"], title="Another"), tmp_path / "other.html")
    )
    assert letters(other.locator(".xw-crossword"))[0] == ["", "", ""]
    twin = visit(path)
    twin.keyboard.type("b")
    expect_letter(root, 2, 0, "B")

    choose(root, "Clear", "Clear grid")
    page.reload()
    keys.press("Control+z")
    assert letters(root)[0] == ["STAR", "X", "T"]
    keys.press("Control+Shift+u")
    keys.press("Enter")
    expect(root.locator(".xw-verdict")).to_contain_text("Finished with help")
    choose(root, "Clear", "Start over")
    keys.press("Enter")
    expect_letter(root, 0, 0, "")
    keys.type("satboyao")
    expect(root.locator(".xw-verdict")).to_contain_text("Solved in")
    choose(root, "More", "Polski")
    page.emulate_media(color_scheme="dark")
    page.reload()
    expect(root).to_have_attribute("data-theme", "dark")
    expect(root.locator(".xw-verdict")).to_contain_text("Rozwiąza")
    assert {url.rpartition("/")[2] for url in visit.requests} == {"play.html", "other.html"}


def test_what_the_first_published_pages_left_in_a_browser_still_opens(visit, tmp_path):
    page = visit(xw.publish(REBUS, tmp_path / "play.html"))
    id = json.loads(page.locator("#xw-page").text_content())["id"]
    for key, value in STORED.items():
        page.evaluate("item => localStorage.setItem(...item)", [key.replace("<id>", id), json.dumps(value)])
    page.reload()
    root = page.locator(".xw-crossword")
    expect(root).to_have_attribute("lang", "pl")
    expect(root.locator(".xw-clock")).to_contain_text("1:23")
    assert (letters(root)[0], cursor(root)) == (["STAR", "X", "T"], (2, 1))
    for col, mark in enumerate(["locked", "wrong", "pencil"]):
        expect(cell(root, 0, col)).to_have_class(re.compile(f"xw-{mark}"))
    page.keyboard.press("Control+z")
    expect_letter(root, 2, 0, "B")
    page.keyboard.type("q")
    expect(root.locator(".xw-wrong")).to_have_count(2)


def test_a_phone_that_keeps_nothing_plays_a_page_with_no_answers_and_says_so(visit, tmp_path):
    text = "</script><img src=x onerror=window.ran=1>"
    path = xw.publish(xw.Puzzle.from_rows(["AB"], {"1A": text}, title=text), tmp_path / "p.html", False)
    page = visit(path, REFUSE_STORAGE, has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    root = page.locator(".xw-crossword")
    expect(root.locator(".xw-notice")).to_contain_text("a reload will empty the grid")
    expect(root.locator(".xw-current")).to_contain_text(text)
    assert (page.title(), page.locator("img").count()) == (text, 0)
    for letter in "XY":
        root.locator(".xw-keyboard").get_by_role("button", name=letter, exact=True).tap()
    expect(root.locator(".xw-verdict")).to_contain_text("Filled in")
    assert letters(root) == [["X", "Y"]]


def test_a_first_tap_does_not_turn_and_a_pause_outlasts_a_reload(visit, tmp_path):
    page = visit(xw.publish(REBUS, tmp_path / "play.html"), has_touch=True)
    for word in ("1A", "1D"):
        cell(page, 0, 0).tap()
        expect(page.locator(".xw-current b")).to_have_text(word)
    page.get_by_role("button", name="Pause").tap()
    page.reload()
    page.locator(".xw-cover").tap()
    page.reload()
    expect(page.locator(".xw-stage")).to_be_visible()
    expect(page.locator(".xw-cover")).to_be_hidden()


def test_on_paper_the_notes_and_every_clue_show_and_no_button(visit, tmp_path):
    puzzle = replace(samples.sample("kare"), notes=Text.plain("Read the corners."))
    page = visit(xw.publish(puzzle, tmp_path / "play.html"), viewport={"width": 400, "height": 700})
    expect(page.get_by_text("Read the corners.")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.get_by_text("Read the corners.")).to_be_visible()
    expect(page.locator(".xw-clue:visible")).to_have_count(len(puzzle.words))
    expect(page.locator("button:visible")).to_have_count(0)
    assert page.locator(".xw-clues ol").first.evaluate("list => list.scrollHeight == list.clientHeight")


def expect_playable_and_fitted(page):
    root = page.frame_locator("iframe").locator(".xw-crossword")
    expect(root.get_by_text("Click to play")).to_be_visible()
    pick(root, "1A")
    page.keyboard.type("lab")
    expect_letter(root, 0, 4, "B")
    page.wait_for_function(
        """() => {
            const frame = document.querySelector("iframe");
            const widget = frame.contentDocument.querySelector(".xw-crossword");
            return Math.abs(frame.offsetHeight - widget.offsetHeight) <= 1;
        }"""
    )
    return root


def test_an_embedded_puzzle_plays_in_the_notebook_and_after_export(lab, visit, tmp_path):
    lab.run(EMBED)
    root = expect_playable_and_fitted(lab.page)
    lab.page.keyboard.press("Control+m")
    expect(lab.page.locator(".jp-Cell")).to_be_focused()
    expect(root.get_by_text("Click to play")).to_be_visible()
    lab.theme("dark")
    expect(root).to_have_attribute("data-theme", "dark")

    notebook = nbformat.v4.new_notebook(cells=[nbformat.from_dict(cell) for cell in lab.cells()])
    nbformat.write(notebook, tmp_path / "book.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--to", "html", "book.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    page = visit(tmp_path / "book.html")
    root = expect_playable_and_fitted(page)
    page.keyboard.press("Control+m")
    expect(root.get_by_text("Click to play")).to_be_visible()
    assert page.evaluate("document.activeElement.localName") != "iframe"


def test_the_menus_download_a_page(lab, visit, tmp_path):
    lab.run("import xwidget as xw\ncw = xw.Crossword.sample('mini')\ncw", "xw.Editor(cw.puzzle)")
    for index, menu in enumerate(["More", "File"]):
        root = lab.page.locator(".xw-crossword").nth(index)
        choose(root, menu, "Save as a web page")
        with lab.page.expect_download() as download:
            root.get_by_role("button", name="With the answers").click()
        download.value.save_as(tmp_path / f"{index}.html")
        page = visit(tmp_path / f"{index}.html")
        page.keyboard.press("Control+u")
        expect_letter(page.locator(".xw-crossword"), 0, 2, "L")
