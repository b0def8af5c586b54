"""A room, with its host in JupyterLab and each guest in a browser of their own."""

import json
import re

from playwright.sync_api import expect

from tests.browser.grid import cell, expect_letter, letters
from tests.browser.lab import axe

ROWS = ["CAT", "A#O", "BOY"]
RING = f"xw.Puzzle.from_rows({ROWS}, {{'1A': 'Mouser'}}, title='Ring')"
HOST = f"import xwidget as xw\ncw = xw.Crossword({RING})\nroom = xw.host(cw, MODE)\nroom"
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=alert(1)>"


def type_at(page, row, col, text, root=None):
    """Type in squares one by one, going right."""
    for step, letter in enumerate(text):
        cell(root or page, row, col + step).click()
        page.keyboard.type(letter)


def test_friends_solve_one_grid_through_a_busy_cell_and_a_restart(lab, guest):
    panel = lab.run(HOST.replace("MODE", "'together'"), "cw")
    grid, url = lab.page.locator(".xw-crossword").nth(1), lab.value("room.url")
    expect(panel.get_by_role("link")).to_have_text(url)
    expect(panel.locator(".xw-qr img")).to_be_visible()
    expect(panel).to_contain_text("Only this computer")

    with lab.busy():
        ada, can = guest(url, "Ada"), guest(url, "ADA", **PHONE)
        expect(can.get_by_role("status").filter(has_text="Someone here has that name")).to_be_visible()
        assert axe(can) == []
        can.keyboard.type(f"{MARKUP}\n")
        type_at(ada, 0, 0, "cx")
        expect_letter(can, 0, 1, "X")
    expect_letter(grid, 0, 1, "X")
    for other in (can, grid):
        expect(other.locator(".xw-other-cursor", has_text="Ada")).to_have_count(1)
    expect(panel.locator(".xw-player bdi")).to_have_text(["Host", "Ada", MARKUP])

    # Ada's X is overwritten by another X, so her undo passes over it and takes back her C.
    type_at(lab.page, 0, 1, "x", grid)
    type_at(lab.page, 2, 0, "b", grid)
    expect_letter(ada, 2, 0, "B")
    expect(ada.locator(".xw-other-cursor", has_text="Host")).to_have_count(1)
    ada.keyboard.press("Control+z")
    expect_letter(can, 0, 0, "")
    ada.keyboard.press("Control+Shift+Backspace")
    ada.get_by_role("dialog", name="whoever typed it").get_by_role("button", name="Cancel").click()
    assert (
        letters(can.locator("main"))
        == letters(ada.locator("main"))
        == [["", "X", ""], ["", "#", ""], ["B", "", ""]]
    )

    lab.command("docmanager:save")
    assert url.split("/")[-2] not in json.dumps(lab.cells()) + lab.python("print(room.get_state())")
    lab.restart()
    expect(ada.get_by_text("No connection")).to_be_visible()
    type_at(ada, 0, 0, "cat")
    lab.rerun()
    assert lab.value("room.url") == url
    expect_letter(can, 0, 2, "T")
    ada.reload()
    expect(ada.locator(".xw-player", has_text="(you)")).to_contain_text("Ada")

    for row, col, letter in [(1, 0, "A"), (1, 2, "O"), (2, 1, "O"), (2, 2, "Y")]:
        cell(can, row, col).tap()
        can.locator(".xw-keyboard").get_by_text(letter, exact=True).tap()
    for page in (ada, can, grid):
        expect(page.locator(".xw-verdict")).to_contain_text("Solved")
        expect(page.locator(".xw-player", has_text="Ada")).to_contain_text("1 word, 3 letters")
    expect(ada.locator(".xw-clue", has_text="Mouser").locator(".xw-finder")).to_have_text("Ada")
    assert lab.value("xw.history()[['shared', 'timed']].values.tolist()") == [[True, False]]
    # axe reads a square's number and its letter as one word, which its label does not have.
    assert [fault for fault in axe(ada) + lab.axe() if not re.match("label-content.*gridcell", fault)] == []

    panel.get_by_role("button", name="Remove Ada").click()
    panel.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(ada.get_by_text("The host has removed you")).to_be_visible()
    expect(ada.locator(".xw-grid")).to_have_count(0)
    lab.python("room.close()")
    expect(can.get_by_text("The host has closed the room")).to_be_visible()


def test_a_race_starts_for_all_and_ranks_them(lab, guest):
    panel = lab.run(HOST.replace("MODE", "'race'"))
    ada, can = (guest(lab.value("room.url"), name) for name in ("Ada", "Can"))
    expect(ada.locator(".xw-player")).to_have_count(2)
    assert "Mouser" not in ada.content() + "".join(ada.heard)
    panel.get_by_role("button", name="Start the race").click()
    expect(ada.get_by_text("The race starts in")).to_be_visible()

    expect(ada.locator(".xw-input")).to_be_focused()
    type_at(ada, 0, 0, "cat")
    type_at(ada, 2, 0, "boz")
    expect(can.locator(".xw-player", has_text="Ada")).to_contain_text("75%")
    standing = can.get_by_text("Place 2 of 2")
    assert standing.bounding_box()["height"] < can.locator(".xw-bar").bounding_box()["height"]
    type_at(ada, 1, 0, "a")
    type_at(ada, 1, 2, "o")
    expect(ada.locator(".xw-verdict")).to_contain_text("Not quite")
    type_at(ada, 2, 2, "y")
    expect(ada.locator(".xw-verdict")).to_contain_text("Solved")
    for page in (can, panel):
        expect(page.locator(".xw-player").first).to_contain_text(re.compile(r"Ada.*#1"))
    assert not re.search(r'"[CATBOY]+"', re.sub(r'"keys":.*?\]', "", "".join(can.heard)))
    assert axe(can) == lab.axe() == []
