"""A setter's paths through the page, against a real kernel."""

from playwright.sync_api import expect
from pypdf import PdfReader

import xwidget as xw
from tests.browser.grid import cell, choose, cursor, expect_letter, letters, pick

IMPORTS = "from xwidget import Crossword, Editor\n"
RING = (
    IMPORTS
    + 'ed = Editor(3, 3, title="Ring"); ed.toggle_block(1, 1); ed.import_solution("cat boy cab toy")\n'
)
CLUES = "Across\n1. Mouser (3)\n3. Lad (3)\nDown\n1. Taxi (3)\n2. Plaything (3)"
SOLVED = [["C", "A", "T"], ["A", "#", "O"], ["B", "O", "Y"]]


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()


def clue(root, word):
    return root.locator(f'.xw-clue[data-word="{word}"]')


def test_a_puzzle_is_set_saved_and_test_solved_with_the_keyboard(lab, tmp_path):
    root = lab.run(IMPORTS + "ed = Editor(3, 3); ed")
    keys = lab.page.keyboard
    cell(root, 1, 1).click()
    expect(root.locator(".xw-heading", has_text="Across")).to_contain_text("2")
    for key in ("Home", "PageUp", "ArrowRight", "ArrowLeft"):
        keys.press(key)
    keys.type("catboycabtoy")
    keys.press("Enter")
    keys.press("Control+i")
    keys.type("Mouser\nLad\nTaxi\nPlaything")
    keys.press("Escape")
    expect(root.locator(".xw-problems")).to_contain_text("the puzzle is ready")
    expect(clue(root, "1A").locator("i")).to_have_text("Mouser")
    keys.press("Control+s")
    root.get_by_label("Passphrase").first.fill("key")
    keys.press("Enter")
    expect(root.locator(".xw-notice")).to_contain_text("Saved crossword.xword")
    assert xw.read(tmp_path / "crossword.xword", "key").solution == SOLVED
    keys.press("Control+Enter")
    expect(root.locator(".xw-solve")).to_be_visible()
    keys.type("catboyao")
    expect(root.locator('.xw-verdict[data-verdict="solved"]')).to_be_visible()
    expect(root.get_by_role("button", name="Next")).to_have_count(0)
    press(root, "← Back to the editor")
    assert (letters(root), len(xw.history())) == (SOLVED, 0)


def test_nothing_typed_during_a_long_cell_is_lost_even_if_the_kernel_dies(lab):
    root = lab.run(IMPORTS + 'ed = Editor(4, 4, name="busy"); ed')
    keys = lab.page.keyboard
    with lab.busy():
        cell(root, 0, 3).click()
        expect(cell(root, 1, 3).locator(".xw-number")).to_have_text("5")
        pick(root, "1A")
        keys.type("Mouser")
        keys.press("Escape")
        keys.type("catx")
        keys.press("Control+z")
        assert letters(root)[:2] == [["C", "A", "T", "#"], [""] * 4]
    lab.until('(ed.solution[0], ed.solution[1][0], ed.clue("1A"))', (["C", "A", "T", "#"], "", "Mouser"))
    lab.restart()
    keys.press("Escape")
    cell(root, 1, 0).click()
    keys.type("o")
    expect(root.locator(".xw-notice")).to_contain_text("Not saved yet")
    root = lab.rerun()
    lab.until('(ed.solution[1][0], ed.clue("1A"))', ("O", "Mouser"))
    expect_letter(root, 1, 0, "O")


def test_bars_circles_a_rebus_and_the_symmetry(lab):
    root = lab.run(IMPORTS + 'ed = Editor(4, 4, "bar", None); ed')
    keys = lab.page.keyboard
    box = cell(root, 0, 0).bounding_box()
    cell(root, 0, 0).click(position={"x": box["width"] - 4, "y": box["height"] / 2})
    keys.press("Alt+ArrowDown")
    expect(root.locator(".xw-isolated")).to_have_count(1)
    choose(root, "Layout", "Quarter turn")
    expect(root.locator(".xw-isolated")).to_have_count(4)
    choose(root, "Layout", "Mark fully")
    expect(root.locator(".xw-intersecting")).to_have_count(12)
    for key in ("Control+z", "Control+z", "Control+z", "Control+g", "Escape"):
        keys.press(key)
    keys.type("jack\n")
    expect(root.locator(".xw-intersecting")).to_have_count(16)
    lab.until("[ed.solution[0][0], ed.puzzle.cells[0][0].circled, ed.symmetry]", ["JACK", True, None])


def test_pasted_clues_problems_joins_and_clues_aside(lab):
    root = lab.run(RING + "ed")
    choose(root, "Clues", "Paste clues")
    root.locator(".xw-form textarea").first.fill(CLUES.replace("Lad (3)", "Lad (4)"))
    press(root, "Import")
    expect(root.locator(".xw-outcome li")).to_have_text("3A gives a length of 4, but has 3 squares.")
    assert lab.axe() == []
    root.get_by_label("despite faults").check()
    press(root, "Import")
    root.locator('.xw-problems [data-code="wrong-length"]').click()
    expect(root.get_by_label("Clue for 3 across")).to_be_focused()
    assert cursor(root) == (2, 0)
    press(root, "Answer over several words")
    lab.page.keyboard.type("2d\n")
    expect(clue(root, "2D")).to_contain_text("See 3")
    expect(root.locator(".xw-aside li")).to_contain_text("Plaything")
    cell(root, 0, 1).click()
    press(root, "Use for this word")
    expect(clue(root, "1A")).to_contain_text("Plaything")
    choose(root, "Clues", "Copy as text")
    expect(root.locator(".xw-form textarea")).to_have_value(lab.value("ed.export()"))
    press(root, "Cancel")
    choose(root, "Clues", "Add another clue")
    lab.page.keyboard.type("Tom")
    choose(root, "File", "Name this draft")
    root.get_by_label("Name of the draft").fill("ring")
    press(root, "Apply")
    lab.until('(Editor.drafts(), ed.clue("1A#2"))', (["ring"], "Tom"))


def test_a_locked_file_is_unlocked_checked_and_printed(lab, tmp_path):
    root = lab.run(RING + 'ed.save("a.xword", "key"); ed = Editor.load("a.xword"); ed')
    cell(root, 0, 1).click()
    lab.page.keyboard.type("u")
    choose(root, "Letters", "Unlock")
    lab.page.keyboard.type("guess\n")
    expect(root.locator(".xw-outcome")).to_contain_text("wrong")
    root.get_by_label("Passphrase").fill("key")
    press(root, "Unlock the solution")
    choose(root, "Letters", "Mark wrong")
    expect(root.locator(".xw-wrong")).to_have_count(8)
    choose(root, "Letters", "Fill the entries")
    expect(root.locator(".xw-wrong")).to_have_count(0)
    choose(root, "Layout", "Show numbers")
    expect(root.locator(".xw-number")).to_have_count(0)
    choose(root, "File", "Export for printing")
    root.get_by_label("Paper").select_option("Letter")
    with lab.page.expect_download() as download:
        press(root, "Download")
    [sheet] = PdfReader(download.value.path()).pages
    assert (download.value.suggested_filename, sheet.mediabox.width) == ("a.pdf", 612)
    assert "Ring" in sheet.extract_text()
    with lab.page.expect_file_chooser() as chooser:
        choose(root, "File", "Open…")
        press(root, "From this computer…")
    chooser.value.set_files(xw.write(xw.Puzzle.from_rows(["AB", "CD"]), tmp_path / "b.ipuz"))
    expect(root.locator(".xw-cell")).to_have_count(4)


def test_saving_asks_before_it_replaces_and_for_a_lost_passphrase(lab, tmp_path):
    xw.write(xw.Puzzle.from_rows(["AB", "CD"]), tmp_path / "taken.xword")
    root = lab.run(IMPORTS + 'ed = Editor(3, 3, name="kept", title="Ring"); ed')
    keys, outcome = lab.page.keyboard, root.locator(".xw-outcome").last
    lab.python('ed.toggle_block(1, 1); ed.import_solution("cat boy cab toy")')
    choose(root, "File", "Save as…")
    for path, said in (("", "Give the file a name"), ("nowhere/a.xword", "folder does not exist")):
        root.get_by_role("dialog").get_by_role("textbox").first.fill(path)
        keys.press("Enter")
        expect(outcome).to_contain_text(said)
    root.get_by_role("dialog").get_by_role("textbox").first.fill("taken.xword")
    root.get_by_label("Passphrase").first.fill("key")
    root.locator(".xw-backdrop").click(position={"x": 4, "y": 4})
    root.get_by_role("button", name="Save", exact=True).dblclick()
    expect(outcome).to_contain_text("exists already")
    assert xw.read(tmp_path / "taken.xword").rows == 2
    press(root, "Replace it")
    expect(root.locator(".xw-notice")).to_contain_text("Saved taken.xword")

    lab.restart()
    root = lab.rerun()
    root.locator("input.xw-title").fill("Renamed")
    xw.write(xw.Puzzle.from_rows(["AB", "CD"]), tmp_path / "taken.xword", overwrite=True)
    keys.press("Control+s")
    expect(root.get_by_role("dialog")).to_contain_text("Something else has changed taken.xword")
    press(root, "Replace it")
    root.get_by_label("Passphrase").fill("kye")
    keys.press("Enter")
    expect(root.locator(".xw-outcome")).to_contain_text("not the file’s passphrase")
    keys.type("key\n")
    expect(root.locator(".xw-notice")).to_contain_text("Saved taken.xword")
    saved = xw.read(tmp_path / "taken.xword")
    assert (saved.title, saved.solution) == ("Renamed", None)
    lab.until('Crossword.load("taken.xword", "key").puzzle.solution', SOLVED)


def test_any_unnamed_draft_is_recovered_and_undo_leads_back(lab):
    earlier = 'for title in ("First", "Second"): Editor(3, 3).title = title\n'
    root = lab.run(RING + earlier + 'ed.set_clue(["1A", "1D"], "Both"); ed')
    pick(root, "1A")
    expect(root.locator(".xw-current-text b")).to_have_text("1A, 1")
    choose(root, "File", "Recover")
    root.get_by_label("First").check()
    assert lab.axe() == []
    press(root, "Open")
    expect(root.locator("input.xw-title")).to_have_value("First")
    press(root, "Undo")
    expect(root.locator("input.xw-title")).to_have_value("Ring")


def test_a_solver_sees_the_texts_and_fetches_a_separate_solution(lab):
    root = lab.run(
        RING + f'ed.import_clues({CLUES!r}); ed.prologue = "Before"; ed.epilogue = "After"\n'
        'ed.save("a.xword", solution="key.xword"); cw = Crossword.load("a.xword", show_numbers=False); cw'
    )
    expect(root.locator(".xw-prompt")).to_have_text(["Before", "After"])
    expect(root.locator(".xw-number").first).to_be_hidden()
    choose(root, "More", "Unlock")
    expect(root.locator(".xw-dialog")).to_contain_text("file:key.xword")
    lab.page.keyboard.press("Enter")
    lab.until("cw.puzzle.solution", SOLVED)
    lab.python("cw.show_clues = False")
    expect(clue(root, "1A")).to_be_hidden()


def test_it_fits_a_phone_and_axe_finds_nothing_in_either_theme(lab):
    root = lab.run(
        RING + 'ed.set_clue("1A", "<img src=x> {@b bold}"); ed.set_clue("3A", "x"); ed.resize(3, 15); ed'
    )
    expect(root.locator(".xw-aside li").first).to_contain_text("<img src=x>")
    for theme in ("dark", "light"):
        lab.theme(theme)
        pick(root, "1D")
        assert lab.axe() == []
    lab.resize(360)
    assert root.evaluate("root => root.scrollWidth <= root.clientWidth")
    lab.page.keyboard.press("Control+e")
    lab.page.keyboard.type("!")
    assert lab.axe() == []
    lab.until('"!" in ed.title')


def test_the_far_corner_of_the_largest_grid_is_drawn_numbered_and_clicked(lab):
    root = lab.run(IMPORTS + "ed = Editor(99, 99); ed")
    cell(root, 97, 96).click()
    expect(root.locator(".xw-numbers")).to_contain_text("198")
    expect(cell(root, 1, 3).locator(".xw-number")).to_have_text("100")
    lab.page.keyboard.press("ArrowRight")
    lab.page.keyboard.type("z")
    expect(root.locator(".xw-selected small")).to_have_text("Z·")
    lab.until("[ed.solution[1][2], ed.solution[97][97]]", ["#", "Z"])


def test_the_answers_of_a_locked_draft_are_published_only_on_a_second_yes(lab, tmp_path):
    root = lab.run(RING + 'ed.save("a.xword", "key"); ed')
    pages = []
    for choice in ("Without the answers", "With the answers"):
        choose(root, "File", "Save as a web page")
        press(root, "With the answers")
        expect(root.get_by_role("dialog")).to_contain_text("cannot lock it")
        with lab.page.expect_download() as download:
            press(root, choice)
        pages.append(download.value.path().read_bytes())
    lab.python('import xwidget as xw; xw.publish(ed, "0.html", False); xw.publish(ed.puzzle, "1.html")')
    assert pages == [(tmp_path / name).read_bytes() for name in ("0.html", "1.html")]
