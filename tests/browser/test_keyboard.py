"""The keyboard is where it looks to be, and a request that waits never takes the grid away."""

import re
from dataclasses import replace

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell, choose, cursor, expect_letter, letters, pick
from tests.teaching.zoo import zoo
from xwidget import samples

MINI = "import xwidget as xw\ncw = xw.Crossword.sample('mini')\ncw"
MARCH = "import xwidget as xw\ncw = xw.Crossword.on('haberturk', '2024-03-05')\ncw"
REBUS = "xw.Puzzle.from_rows([['STAR', 'A', 'T'], 'A#O', 'BOY'])"


def cursor_colour(root):
    return root.locator(".xw-cursor").evaluate("cell => getComputedStyle(cell).backgroundColor")


def typed(root):
    return "".join(map("".join, letters(root))).replace("#", "")


def open_and_close_a_tab(lab, root):
    lab.command("launcher:create")
    expect(root).to_be_hidden()
    lab.page.locator(".lm-DockPanel-tabBar .lm-mod-current .lm-TabBar-tabCloseIcon").click()


def test_each_widget_shows_whether_it_has_the_keyboard_and_gets_it_back_with_its_tab(lab, tmp_path):
    zoo().save(tmp_path / "zoo.astl.html")
    lab.run(MINI, "xw.Exercise.load('zoo.astl.html')", "xw.Editor(3, 3)", "1")
    cells, page = lab.cells(), lab.page
    notebook = page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text=".ipynb")
    for index in range(3):
        root = page.locator(".xw-crossword").nth(index)
        invitation = root.get_by_text(re.compile("^Click to (play|edit)$"))
        expect(invitation).to_be_visible()
        idle = cursor_colour(root)
        root.locator(".xw-cursor").click(button="right")
        page.keyboard.press("Escape" if index != 1 else "Home")
        expect(invitation).to_be_hidden()
        assert cursor_colour(root) != idle
        lab.command("launcher:create")
        expect(root).to_be_hidden()
        notebook.click()
        expect(root.locator(".xw-input")).to_be_focused()
        page.keyboard.type("m")
        open_and_close_a_tab(lab, root)
        expect(root.locator(".xw-input")).to_be_focused()
        page.keyboard.type("d")
        assert typed(root) == "MD"
        page.keyboard.press("Control+m")
        expect(invitation).to_be_visible()

    # A command of the notebook's still acts on the cells.
    cell(page.locator(".xw-crossword").first, 2, 2).click()
    page.get_by_role("menuitem", name="Edit", exact=True).click()
    page.locator("[data-command='notebook:select-all']").click()
    expect(page.locator(".jp-Cell.jp-mod-selected")).to_have_count(4)
    page.locator(".jp-Cell .jp-InputPrompt").last.click()

    # Once the user has left the grid, the notebook keeps the keyboard.
    page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text="Launcher").first.click()
    notebook.click()
    expect(page.locator(".jp-Cell.jp-mod-active")).to_be_focused()
    page.evaluate(
        "[...jupyterapp.shell.widgets('main')].filter(tab => !tab.sessionContext).map(tab => tab.dispose())"
    )
    assert [cell["source"] for cell in lab.cells()] == [cell["source"] for cell in cells]
    assert {cell["cell_type"] for cell in lab.cells()} == {"code"}


def test_whatever_closes_gives_the_keyboard_back(lab, tmp_path):
    noted = replace(samples.sample("mini"), notes=samples.sample("mini").words[0].clue)
    xw.write(noted, tmp_path / "noted.ipuz")
    root, keys = lab.run("import xwidget as xw\nxw.Crossword.load('noted.ipuz')"), lab.page.keyboard
    root.get_by_role("button", name="Notes").dblclick()
    root.get_by_role("button", name="Close").click()
    expect(root.locator(".xw-input")).to_be_focused()
    keys.type("a")
    root.locator(".xw-header .xw-title").dblclick()
    keys.type("b")
    root.locator(".xw-header .xw-title").dblclick()
    keys.press("Backspace")
    keys.press("F6")
    keys.type("c")
    keys.press("Control+s")
    expect(root.locator(".xw-stats")).to_be_focused()
    keys.press("Escape")
    keys.type("d")
    assert typed(root) == "ACD"
    keys.press("Control+k")
    keys.press("Control+m")
    expect(root.locator(".xw-menu")).to_have_count(0)
    expect(lab.page.locator(".jp-Cell")).to_be_focused()


def test_the_keys_on_screen_type_into_the_rebus_field(new_lab):
    lab = new_lab(has_touch=True)
    root = lab.run(f"import xwidget as xw\ncw = xw.Crossword({REBUS})\ncw")

    def tap(*names):
        for name in names:
            root.locator(".xw-keyboard").get_by_role("button", name=name, exact=True).tap()

    cell(root, 0, 0).tap()
    tap("X")
    cell(root, 0, 0).tap()
    tap("Rebus", *"STAB", "Erase", "R", "Rebus")
    assert letters(root)[0] == ["STAR", "", ""]
    cell(root, 0, 0).tap()
    tap("Rebus", "Erase", "Rebus")
    assert typed(root) == ""
    tap(*"SATBOYAO")
    expect_letter(root, 0, 0, "STAR")
    expect(root.get_by_role("button", name="Reveal")).to_have_count(0)
    lab.until("cw.letters[0]", ["STAR", "A", "T"])


def test_a_waiting_request_is_cancelled_by_its_button_by_esc_and_by_typing(lab, site):
    root, keys = lab.run(MARCH), lab.page.keyboard
    notice, cancel = root.locator(".xw-notice"), root.get_by_role("button", name="Cancel")
    pick(root, "1A")
    keys.type("a")
    lab.until("cw.letters[0][0]", "A")
    # A cell that sets one of the widget's traits makes its messages wait for that cell.
    with lab.busy("cw.show_clues = True; cw.send({}); time.sleep(0.05)"):
        choose(root, "Clear", "Start over")
        keys.press("Enter")
        cancel.click()
        keys.press("Control+Shift+x")
        expect(cancel).to_be_visible()
        keys.press("Escape")
        keys.press("Control+j")
        keys.press("Control+s")
        expect(cancel).to_be_in_viewport(ratio=1)
        expect(notice).not_to_contain_text("Cancelled")
        root.get_by_role("button", name="Solve", exact=True).click()
        keys.type("b")
        expect(notice).to_contain_text("Cancelled")
        expect(cancel).to_have_count(0)
    lab.until("cw.letters[0][:2]", ["A", "B"])

    site.fault, site.fault_on = "slow", "2024/03/20"
    keys.press("Control+o")
    root.locator(".xw-actions").get_by_role("button", name="HaberTürk").click()
    root.locator('[data-at="2024-03-20"]').dblclick()
    expect(notice).to_contain_text("Loading")
    root.get_by_role("button", name="Solve", exact=True).click()
    keys.type("c")
    site.release.set()
    lab.until("(str(cw.puzzle.date), cw.letters[0][:3])", ("2024-03-05", ["A", "B", "C"]))
    expect(notice).not_to_contain_text("Loading")


def test_the_editor_keeps_its_draft_when_a_waiting_new_grid_is_cancelled(lab):
    root, keys = lab.run("import xwidget as xw\ned = xw.Editor(3, 3)\ned"), lab.page.keyboard
    root.get_by_text("Click to edit").click()
    keys.type("a")
    lab.until("ed.solution[0]", ["A", "", ""])
    with lab.busy("ed.send({}); time.sleep(0.05)"):
        choose(root, "File", "New")
        root.locator(".xw-dialog .xw-main").click()
        expect(root.locator(".xw-dialog")).to_contain_text("Waiting for Python")
        keys.press("Escape")
        expect(root.locator(".xw-notice")).to_contain_text("Cancelled")
        keys.type("b")
    lab.until("ed.solution[0]", ["A", "B", ""])


def test_a_clue_is_finished_in_its_field_after_a_visit_to_another_tab(lab):
    root, page = lab.run("import xwidget as xw\ned = xw.Editor(3, 3)\ned"), lab.page
    pick(root, "1A")
    page.keyboard.type("Mou")
    open_and_close_a_tab(lab, root)
    expect(root.locator(".xw-clue textarea")).to_be_focused()
    page.keyboard.type("ser")
    lab.until("(ed.clue('1A'), ed.solution[0])", ("Mouser", ["", "", ""]))
    root.get_by_role("button", name="File", exact=True).click()
    expect(root.locator(".xw-clue textarea")).to_have_count(0)


def test_one_press_is_one_action(lab, site):
    root, page = lab.run(MARCH), lab.page
    lab.python("opened = []; cw.observe(lambda change: opened.append(change.new['date']), '_puzzle')")
    pick(root, "1A")
    header = root.locator(".xw-header")
    for key in ("Control", "Shift", "X"):
        page.keyboard.down(key)
    expect(header).not_to_contain_text(" 5 March")
    for _ in range(3):
        page.keyboard.down("X")
    for key in ("Control", "Shift", "X"):
        page.keyboard.up(key)
    before = header.text_content()
    root.get_by_role("button", name="Next").hover()
    page.mouse.down()
    page.mouse.up()
    expect(header).not_to_have_text(before)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.keyboard.type("q")
    lab.until("(len(opened), cw.letters[0][0])", (2, "Q"))
    expect(root.locator(".xw-notice")).not_to_contain_text("Cancelled")


def test_autocheck_turned_on_during_a_cell_outlasts_that_cell(lab):
    root, keys = lab.run(MINI), lab.page.keyboard
    pick(root, "1A")
    keys.type("x")
    with lab.busy("cw.send({}); time.sleep(0.05)"):
        keys.press("Control+Shift+a")
        expect(root.get_by_text("Not saved yet")).to_be_visible()
        keys.type("x")
        expect(root.locator(".xw-wrong")).to_have_count(2)
    lab.until("(cw.autocheck, xw.configure().autocheck, cw.letters[0][3])", (True, True, "X"))
    keys.type("x")
    expect(root.locator(".xw-wrong")).to_have_count(3)


def test_settings_and_a_cleared_grid_outlast_the_widget(lab):
    root, keys = lab.run(MINI), lab.page.keyboard
    pick(root, "1A")
    choose(root, "More", "Go on at a word's end")
    keys.type("lxb")
    assert cursor(root) == (0, 4)
    keys.press("Control+Shift+l")
    keys.press("Control+Shift+a")
    expect(root.locator(".xw-wrong")).to_have_count(1)
    keys.press("Control+Shift+a")
    choose(root, "Clear", "Clear grid")
    lab.until(
        "(cw.letters[0][2], xw.configure().larger_squares, xw.configure().next_word)", ("", True, False)
    )
    root = lab.rerun()
    pick(root, "4A")
    keys.press("Control+z")
    assert typed(root) == "LXB"
    expect(root.locator(".xw-wrong")).to_have_count(1)


def test_a_redone_clear_of_one_letter_is_undone_after_a_rerun(lab):
    root, keys = lab.run(MINI), lab.page.keyboard
    pick(root, "1A")
    keys.type("x")
    choose(root, "Clear", "Clear word")
    for key in ("Control+z", "Control+Shift+z"):
        keys.press(key)
    assert typed(root) == ""
    pick(root, "5A")
    lab.until("cw.selected", "5A")
    root = lab.rerun()
    pick(root, "4A")
    keys.press("Control+z")
    assert typed(root) == "X"


def test_under_an_open_menu_the_cursor_is_idle_and_typing_runs_no_command(lab):
    root, keys = lab.run(MINI), lab.page.keyboard
    reveal = root.get_by_role("button", name="Reveal", exact=True)
    pick(root, "1A")
    active = cursor_colour(root)
    reveal.click()
    assert cursor_colour(root) != active
    keys.press("Enter")
    keys.type("x\n")
    reveal.press("Enter")
    expect(root.get_by_role("menuitem").first).to_be_focused()
    keys.type("y\n")
    assert (typed(root), cursor_colour(root)) == ("XY", active)
    expect(root.locator(".xw-revealed")).to_have_count(0)
    reveal.click()
    for key in ("ArrowDown", "Enter"):
        keys.press(key)
    expect(root.locator(".xw-revealed")).to_have_count(1)
