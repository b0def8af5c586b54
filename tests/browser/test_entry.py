"""Files, rebuses, pencil, paste and touch."""

import re

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell, choose, cursor, expect_letter, letters, pick
from xwidget import samples

OPEN = "import xwidget as xw\ncw = xw.Crossword({})\ncw"
REBUS = "xw.Puzzle.from_rows([['JACK', 'A', 'T'], 'A#O', 'BOY'], {'1A': 'See 3-Across'})"
LARGE = "xw.Puzzle.from_rows(['ABCÇDEFGĞHIİJKLMNOÖPR'] * 21, lang='tr')"


def test_the_rebus_field_opens_three_ways(lab):
    root, keyboard = lab.run(OPEN.format(REBUS)), lab.page.keyboard
    field = root.get_by_role("textbox", name="Rebus")
    cell(root, 0, 0).click(button="right")
    keyboard.type("wwwwwwww")
    expect(field).to_have_value("WWWWWW")
    assert lab.axe() == []
    keyboard.press("Enter")
    expect_letter(root, 0, 0, "WWWWWW")
    assert cell(root, 0, 0).locator(".xw-letter").evaluate("el => el.scrollWidth <= el.clientWidth")
    assert cursor(root) == (0, 1)

    keyboard.press("ArrowLeft")
    keyboard.press("Escape")
    expect(field).to_have_value("WWWWWW")
    field.fill("no")
    keyboard.press("Escape")
    expect_letter(root, 0, 0, "WWWWWW")

    root.get_by_role("button", name="Rebus").click()
    field.fill("jack")
    keyboard.press("Enter")
    keyboard.press("Control+e")
    expect(cell(root, 0, 0)).to_have_class(re.compile("xw-locked"))
    lab.until("cw.letters[0][0]", "JACK")


def test_pencil_paste_undo_and_named_clues(lab):
    root, keyboard = lab.run(OPEN.format(REBUS)), lab.page.keyboard
    expect(root.locator(".xw-related")).to_have_count(3)
    pick(root, "3A")
    expect(root.locator(".xw-related")).to_have_count(0)
    root.get_by_role("button", name="Pencil").click()
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    lab.page.evaluate("navigator.clipboard.writeText('boy')")
    keyboard.press("Control+v")
    expect(root.locator(".xw-pencil")).to_have_count(3)
    keyboard.press("Control+z")
    assert letters(root)[2] == ["", "", ""]
    choose(root, "More", "Redo")
    lab.until("cw.letters[2]", list("BOY"))


def test_files_are_dropped_picked_and_unlocked(lab, tmp_path):
    root = lab.run(OPEN.format(REBUS))

    def drop(data):
        files = lab.page.evaluate_handle(
            """data => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([new Uint8Array(data)], "puzzle"));
                return transfer;
            }""",
            list(data),
        )
        root.dispatch_event("drop", {"dataTransfer": files})

    drop(b"")
    expect(root.locator(".xw-notice")).to_contain_text("empty")
    drop(xw.write(samples.sample("barred"), tmp_path / "barred.ipuz").read_bytes())
    expect(root.locator(".xw-bar-right")).not_to_have_count(0)

    with lab.page.expect_file_chooser() as chooser:
        choose(root, "More", "Open a file")
    chooser.value.set_files(xw.write(samples.sample("mini"), tmp_path / "locked.puz", passphrase="1234"))
    expect(root.locator(".xw-title")).to_have_text(samples.sample("mini").title)
    pick(root, "1A")
    lab.page.keyboard.press("Control+u")
    expect(root.locator(".xw-notice")).to_contain_text("locked")
    choose(root, "More", "Unlock")
    lab.page.keyboard.type("1234\n")
    lab.until("cw.puzzle.has_solution")
    lab.python("cw.reveal('1A')")
    root = lab.run("import xwidget as xw; xw.Crossword.load('locked.puz')")
    expect(root.locator(".xw-revealed")).to_have_count(len(samples.sample("mini").word("1A").squares))


def test_a_large_grid_is_played_by_touch_on_a_phone(new_lab):
    lab = new_lab(has_touch=True, locale="tr-TR")
    root = lab.run(OPEN.format(LARGE))
    lab.resize(360)
    assert root.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert cell(root, 0, 0).bounding_box()["width"] >= 15
    cell(root, 1, 1).tap()
    keys = root.locator(".xw-keyboard button")
    for face in "ÇĞ⌫":
        keys.get_by_text(face, exact=True).tap()
    keys.get_by_text("✓").tap()
    expect(cell(root, 1, 1)).to_have_class(re.compile("xw-wrong"))
    expect(keys.last).to_have_text("Rebus")
    root.get_by_role("button", name="Sonraki soru").tap()
    assert cursor(root) == (2, 0)
    assert lab.axe() == []

    box = cell(root, 5, 5).bounding_box()
    protocol = lab.page.context.new_cdp_session(lab.page)
    point = {"x": box["x"] + 8, "y": box["y"] + 8}
    protocol.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(root.get_by_role("textbox", name="Rebus")).to_be_focused()
    protocol.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    lab.page.keyboard.type("iş\n")
    lab.until("(cw.letters[1][1:3], cw.letters[5][5])", (["Ç", ""], "İŞ"))
