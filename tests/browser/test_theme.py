"""Beginning a grid from a theme in the page, against a real kernel."""

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import choose


def test_a_theme_is_mended_searched_for_stopped_taken_and_undone(lab):
    xw.WordList.default("en")
    root = lab.run('from xwidget import Editor\ned = Editor(3, 3); ed.write("1A", "cat"); ed')
    dialog = root.get_by_role("dialog")
    entries, outcome = dialog.get_by_label("Theme entries"), dialog.get_by_role("status")
    preview = dialog.locator(".xw-theme-preview")

    def press(name):
        dialog.get_by_role("button", name=name, exact=True).click()

    choose(root, "File", "New")
    press("From a theme…")
    for kind, lang in (("kare 8", "tr"), ("american 15", "en")):
        dialog.get_by_role("combobox", name="Grid").select_option(kind)
        expect(dialog.get_by_label("Language")).to_have_value(lang)
    entries.fill("Puzzle piece\nCall number")
    press("Make a grid")
    expect(outcome).to_contain_text("cannot pair: CALLNUMBER (10), PUZZLEPIECE (11)", timeout=20_000)
    entries.fill("q" * 15 + "\n" + "x" * 15)
    press("Make a grid")
    expect(dialog.locator("progress[value]")).to_be_visible()
    press("Stop")
    expect(outcome).to_have_text("Stopped.")

    entries.fill("Puzzle piece\nTenure track")
    press("Make a grid")
    expect(outcome).to_contain_text("Blocks:", timeout=20_000)
    first = preview.text_content()
    press("Another grid")
    expect(outcome).to_contain_text("Blocks:", timeout=20_000)
    second = preview.text_content()
    assert second != first
    assert lab.axe() == []

    press("Cancel")
    choose(root, "File", "New")
    press("From a theme…")
    press("Use this grid")
    lab.until("''.join(map(''.join, ed.solution)).replace('#', '')", second)
    assert lab.value("[ed.puzzle.word(id).answer for id in ed.pinned]") == ["PUZZLEPIECE", "TENURETRACK"]
    root.get_by_role("button", name="Undo", exact=True).click()
    lab.until("ed.solution[0]", ["C", "A", "T"])
