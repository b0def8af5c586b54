"""Ctrl+Z changes the field that has the keyboard, or is the screen's own Undo. It reaches no other field."""

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell, choose, pick
from tests.browser.test_capture import BLOCKS, START, button, click
from tests.drawing import SEVEN, SYMMETRIC, clues, picture
from xwidget.setting.capture.parameters import toggled

RING = f'{START}ed = Editor(3, 3); ed.toggle_block(1, 1); ed.word_list = ["cat"]\n'


def test_on_the_capture_screen_it_takes_back_corrections_and_leaves_the_clues(lab, tmp_path):
    picture(SEVEN).save(tmp_path / "scan.png")
    root = lab.run(f"{START}ed = Editor.capture('scan.png')\ned")
    keys, pasted = lab.page.keyboard, root.get_by_label("Clues", exact=True)
    pasted.click()
    keys.insert_text(clues(SEVEN))
    expect(root).to_contain_text("The clues fit the grid.")
    click(root, 0.5, 1.5)
    expect(root).to_contain_text("disagree")
    keys.press("Control+z")
    keys.press("Control+z")
    expect(pasted).to_have_value(clues(SEVEN))
    expect(root).to_contain_text("The clues fit the grid.")
    keys.press("Control+y")
    lab.until(BLOCKS, sorted(SEVEN.blocks | {(0, 1)}))
    button(root, "Done").press("Control+z")
    lab.until(f"({BLOCKS}, ed.clue('1A'))", (sorted(SEVEN.blocks), "Clue for 1A (3)"))

    root.locator(".xw-shot-corner").nth(2).press("ArrowRight")
    lab.until("'corners' in ed.captured.parameters")
    keys.press("Control+z")
    lab.until("'corners' in ed.captured.parameters", False)
    root.get_by_label("Rows", exact=True).press("Control+z")
    expect(pasted).to_have_value(clues(SEVEN))
    pasted.press("Control+z")
    lab.until("ed.clue('1A')", "")
    keys.press("Control+Shift+z")
    lab.until("ed.clue('1A')", "Clue for 1A (3)")


def test_away_from_a_text_field_it_is_the_editors_undo_or_nothing(lab):
    root = lab.run(RING + "ed")
    keys, title = lab.page.keyboard, root.locator("input.xw-title")
    title.press_sequentially("Ring")
    root.get_by_role("tab", name="Words").click()
    cell(root, 0, 0).click()
    keys.type("ca")
    scope = root.locator(".xw-fill-row select")
    scope.focus()
    scope.select_option(index=1)
    keys.press("Control+z")
    expect(title).to_have_value("Ring")
    lab.until("ed.solution[0]", ["C", "", ""])

    root.locator(".xw-fill-row input").press("Control+z")
    button(root, "File").click()
    keys.press("Control+z")
    keys.press("Escape")
    choose(root, "File", "Save as…")
    keys.press("Control+z")
    button(root, "Cancel").press("Control+z")
    keys.press("Escape")
    keys.press("Control+m")
    keys.press("Control+z")
    expect(title).to_have_value("Ring")
    assert lab.value("(ed.title, ed.solution[0])") == ("Ring", ["C", "", ""])


def test_in_a_clue_it_stays_in_that_clue_and_ctrl_s_saves(lab, tmp_path):
    root = lab.run(RING + "ed.save('ring.xword'); ed")
    keys, field = lab.page.keyboard, root.locator(".xw-clue-editor textarea")
    root.locator("input.xw-title").press_sequentially("Ring")
    pick(root, "1A")
    keys.type("Mouser\nYoung lad")
    keys.press("Control+a")
    keys.press("Control+Shift+x")
    expect(field).to_have_value("{@s Young lad}")
    keys.press("Control+z")
    expect(field).to_have_value("Young lad")
    for _ in range(20):
        keys.press("Control+z")
    keys.type("Boy")
    keys.press("Control+s")
    expect(field).to_have_value("Boy")
    expect(root.locator(".xw-notice")).to_contain_text("Saved ring.xword")
    saved = xw.read(tmp_path / "ring.xword")
    assert [saved.title, *(str(saved.word(id).clue) for id in ("1A", "3A"))] == ["Ring", "Mouser", "Boy"]

    keys.press("Control+e")
    root.get_by_role("dialog").locator("textarea").first.press_sequentially("Go round")
    keys.press("Control+s")
    lab.until("'Go round' in open('ring.xword').read()")


def test_clues_follow_a_square_that_is_corrected_after_done(lab, tmp_path):
    picture(toggled(SYMMETRIC, [(2, 1)])).save(tmp_path / "scan.png")
    root = lab.run(f"{START}ed = Editor.capture('scan.png', clues={clues(SYMMETRIC)!r})\ned")
    button(root, "Done").click()
    root.get_by_role("button", name="Grid", exact=True).click()
    cell(root, 2, 1).click()
    lab.until(BLOCKS, sorted(SYMMETRIC.blocks))
    assert lab.value("[w.id for w in ed.puzzle.words if f' {w.id} ' not in str(w.clue)]") == []


def test_it_does_not_reach_a_cell_of_the_notebook(lab):
    root = lab.run(RING + "ed", "")
    source = lab.page.locator(".jp-Cell .cm-content").last
    source.press_sequentially("mine")
    root.locator("input.xw-title").press("Control+z")
    button(root, "File").click()
    lab.page.keyboard.press("Control+z")
    expect(source).to_have_text("mine")
