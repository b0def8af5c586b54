"""An error is on show until the thing succeeds, or its user has moved on."""

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell, choose, letters
from tests.browser.test_capture import hand_over, png
from tests.drawing import SEVEN, picture
from tests.records.solving import KITAP, RING

EDITOR = "from xwidget import Editor\ned = Editor(4, 4); ed.word_list = ['cat']\ned"
SOLVED = [["C", "A", "T"], ["A", "#", "O"], ["B", "O", "Y"]]


def upload(root, label, path):
    with root.page.expect_file_chooser() as chooser:
        root.get_by_role("dialog").get_by_role("button", name=label).click()
    chooser.value.set_files(path)


def test_a_wrong_passphrase_and_a_bad_file_in_the_solver(lab, tmp_path):
    xw.write(RING, tmp_path / "ring.xword", passphrase="key")
    root = lab.run("import xwidget as xw\ncw = xw.Crossword(xw.read('ring.xword')); cw")
    errors = root.get_by_role("alert")
    for passphrase, count in (("wrong", 1), ("key", 0)):
        choose(root, "More", "Unlock")
        lab.page.keyboard.type(f"{passphrase}\n")
        expect(errors).to_have_count(count)
    hand_over(root, "drop", b"No puzzle")
    expect(errors).to_have_count(1)
    hand_over(root, "drop", xw.write(KITAP, tmp_path / "kitap.ipuz").read_bytes())
    expect(errors).to_have_count(0)


def test_what_a_file_lost_is_not_said_of_the_next_puzzle(lab, tmp_path):
    damaged = bytearray(xw.write(RING, tmp_path / "ring.puz").read_bytes())
    damaged[0] ^= 1  # a checksum
    root = lab.run("import xwidget as xw\ncw = xw.Crossword.sample('mini'); cw")
    hand_over(root, "drop", bytes(damaged))
    expect(root.get_by_role("alert")).to_contain_text("wrong checksum")
    lab.python("cw.next()")
    expect(root.get_by_role("alert")).to_have_count(0)
    root = lab.run(EDITOR)
    (tmp_path / "ring.puz").write_bytes(damaged)
    choose(root, "File", "Open…")
    lab.page.keyboard.type("ring.puz\n")
    expect(root.get_by_role("alert")).to_contain_text("wrong checksum")
    cell(root, 0, 0).click()
    lab.page.keyboard.press("Control+z")
    expect(root.locator(".xw-cell")).to_have_count(16)
    expect(root.get_by_role("alert")).to_have_count(0)


def test_the_explorers_last_row(lab, tmp_path):
    (folder := tmp_path / "puzzles").mkdir()
    xw.write(RING, folder / "2024-03-01.ipuz")
    root = lab.run("import xwidget as xw; xw.add_folder('puzzles', 'mine')\nxw.browse(xw.archive('mine'))")
    root.get_by_role("combobox", name="Search").press("Enter")
    expect(root.locator(".xw-input")).to_be_focused()
    lab.page.keyboard.press("Control+j")
    expect(root.get_by_role("alert")).to_contain_text("last puzzle in the list")
    lab.page.keyboard.press("Control+o")
    expect(root.get_by_role("alert")).to_have_count(0)


def test_a_word_list_that_cannot_be_read(lab, tmp_path):
    (tmp_path / "empty.dict").write_text("")
    (tmp_path / "mine.dict").write_text("WORD;50\nWORK;60\n")
    root = lab.run(EDITOR)
    root.get_by_role("tab", name="Words").click()
    root.get_by_title("Word list").click()
    upload(root, "Load", tmp_path / "empty.dict")
    expect(root.locator(".xw-outcome")).to_contain_text("The file is empty.")
    (tmp_path / "huge.dict").write_bytes(bytes(9_000_001))
    upload(root, "Load", tmp_path / "huge.dict")
    expect(root.locator(".xw-outcome")).to_contain_text("9 MB")
    upload(root, "Load", tmp_path / "mine.dict")
    expect(root.get_by_title("Word list")).to_contain_text("mine")
    expect(root.locator("[role=alert], [role=dialog]")).to_have_count(0)


def test_a_failed_save_outlasts_other_work_and_goes_with_a_good_one(lab, tmp_path):
    (folder := tmp_path / "out").mkdir()
    root = lab.run(EDITOR + ".save('out/a.xword'); ed")
    (folder / "a.xword").unlink()
    folder.rmdir()
    cell(root, 0, 0).click()
    lab.page.keyboard.press("Control+s")
    errors = root.get_by_role("alert")
    expect(errors).to_have_count(1)
    root.get_by_role("tab", name="Words").click()
    expect(root.get_by_title("Word list")).to_contain_text("1 word")
    expect(errors).to_have_count(1)
    folder.mkdir()
    lab.page.keyboard.press("Control+s")
    expect(root.locator(".xw-notice")).to_contain_text("Saved")
    expect(errors).to_have_count(0)


def test_a_picture_that_cannot_be_read(lab):
    root = lab.run(EDITOR)
    hand_over(root, "drop", b"No picture")
    expect(root.get_by_role("alert")).to_have_count(1)
    hand_over(root, "drop", png(picture(SEVEN)))
    expect(root).to_contain_text("7×7, with blocks")
    expect(root.get_by_role("alert")).to_have_count(0)


def test_open_takes_its_passphrase_for_an_upload_and_shows_the_solution(lab, tmp_path):
    locked = xw.write(RING, tmp_path / "ring.xword", passphrase="key")
    root = lab.run(EDITOR)
    tab = root.locator(".xw-tabs [aria-current]")
    choose(root, "File", "Open…")
    root.get_by_label("Passphrase").fill("wrong")
    upload(root, "From this computer…", locked)
    expect(root.locator(".xw-outcome")).to_contain_text("passphrase")
    root.get_by_label("Passphrase").fill("key")
    upload(root, "From this computer…", locked)
    expect(root.get_by_role("dialog")).to_have_count(0)
    expect(cell(root, 0, 0)).to_have_attribute("data-letter", "C")
    expect(tab).to_have_text("Solution")
    assert letters(root) == SOLVED


def test_each_draft_opens_in_the_tab_that_suits_it(lab, tmp_path):
    xw.write(RING, tmp_path / "ring.ipuz")
    root = lab.run(EDITOR)
    tab = root.locator(".xw-tabs [aria-current]")
    choose(root, "File", "Open…")
    lab.page.keyboard.type("ring.ipuz\n")
    expect(tab).to_have_text("Solution")
    cell(root, 0, 1).click()
    assert letters(root) == SOLVED
    lab.page.keyboard.press("Control+z")
    expect(root.locator(".xw-cell")).to_have_count(16)
    expect(tab).to_have_text("Grid")
