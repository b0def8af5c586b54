import base64
import io
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.pictures import lookalikes
from tests.browser.grid import cell, choose
from tests.drawing import BARRED, MARGIN, SEVEN, SIDE, SYMMETRIC, clues, corners, picture
from xwidget.setting.capture.parameters import toggled

START = "from xwidget import Editor\n"
BLOCKS = "[square for square, cell in ed.puzzle.squares() if not cell.open]"


def png(image):
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=0)
    return out.getvalue()


def on_screen(root, x, y):
    """Where a pixel of the picture is in the window."""
    return root.locator(".xw-shot svg").evaluate(
        """(svg, point) => {
            const {x, y} = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
            return [x, y];
        }""",
        [x, y],
    )


def click(root, row, col):
    root.page.mouse.click(*on_screen(root, MARGIN + SIDE * col, MARGIN + SIDE * row))


def hand_over(target, how, data):
    target.evaluate(
        """(el, [how, text]) => {
            const carried = new DataTransfer();
            const bytes = Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
            carried.items.add(new File([bytes], "image.png", {type: "image/png"}));
            const event = {bubbles: true, cancelable: true, clipboardData: carried, dataTransfer: carried};
            el.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, event));
        }""",
        [how, base64.b64encode(data).decode()],
    )


def button(root, name):
    return root.get_by_role("button", name=name)


def test_a_misread_square_is_shown_corrected_and_played(lab, tmp_path):
    picture(toggled(SYMMETRIC, [(2, 1)])).save(tmp_path / "scan.png")
    root = lab.run(f"{START}ed = Editor.capture('scan.png', clues={clues(SYMMETRIC)!r})\ned")
    expect(root).to_contain_text("Probably misread: row 3, column 2.")
    expect(root.locator(".xw-shot-doubt")).to_have_count(2)
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert lab.axe() == []

    button(root, "Correct it").click()
    expect(root).to_contain_text("The clues fit the grid.")
    expect(root).to_contain_text("Half-turn symmetry")
    expect(root.locator(".xw-shot-doubt")).to_have_count(0)
    click(root, 0.5, 2.5)
    lab.until(BLOCKS, sorted(SYMMETRIC.blocks | {(0, 2)}))
    lab.page.keyboard.press("Space")
    lab.until(BLOCKS, sorted(SYMMETRIC.blocks))

    button(root, "Done").click()
    expect(root.locator(".xw-cell")).to_have_count(49)
    lab.until('not ed._captured["reviewing"]')
    lab.reload()
    expect(root.locator(".xw-cell")).to_have_count(49)
    assert lab.value("str(ed.play().puzzle.word('1A').clue)") == "Clue for 1A (3)"


@pytest.mark.parametrize("how", ["paste", "drop", "pick"])
def test_a_picture_reaches_the_editor(lab, how):
    root = lab.run(f"{START}ed = Editor(5, 5)\ned")
    image = picture(SEVEN)
    if how == "pick":
        root.locator(".xw-title").first.press("F9")
        with lab.page.expect_file_chooser() as chooser:
            button(root, "Choose a picture").press("Enter")
        larger_than_a_message = png(image.resize((1900, 1900)))
        chooser.value.set_files(
            {"name": "photo.png", "mimeType": "image/png", "buffer": larger_than_a_message}
        )
    else:
        hand_over(root.locator(".xw-cell").first, how, png(image))
    expect(root).to_contain_text("7×7, with blocks")
    root.get_by_label("Clues", exact=True).fill(clues(SEVEN))
    expect(root).to_contain_text("The clues fit the grid.")
    assert lab.value(f"({BLOCKS}, ed.clue('1A'))") == (sorted(SEVEN.blocks), "Clue for 1A (3)")


def test_a_pasted_picture_leaves_an_unnamed_draft_to_be_recovered(lab):
    root = lab.run(f"{START}ed = Editor(3, 3, title='Mine')\ned")
    root.get_by_role("button", name="Solution", exact=True).click()
    cell(root, 0, 1).click()
    with lab.busy():
        lab.page.keyboard.type("at")
        hand_over(cell(root, 0, 1), "paste", png(picture(SEVEN)))
    expect(root).to_contain_text("7×7, with blocks")
    button(root, "Done").click()
    choose(root, "File", "Recover")
    root.get_by_label("Mine").check()
    root.get_by_role("dialog").get_by_role("button", name="Open").click()
    expect(root.locator(".xw-cell")).to_have_count(9)
    assert lab.value("(ed.title, ed.solution[0])") == ("Mine", ["", "A", "T"])


def test_a_capture_keeps_corrections_stays_closed_and_is_undone_to_the_files_draft(lab):
    root = lab.run(
        f"{START}import xwidget as xw\n"
        "xw.write(xw.Puzzle.from_rows(['CAT', 'A#O', 'BOY']), 'a.xword', passphrase='key')\n"
        "ed = Editor.load('a.xword', 'key'); ed.set_clue('1A', 'Unsaved'); before = ed.puzzle\ned"
    )
    hand_over(cell(root, 0, 0), "paste", png(picture(SEVEN)))
    expect(root).to_contain_text("7×7, with blocks")
    root.get_by_label("Clues", exact=True).fill(clues(SEVEN))
    expect(root).to_contain_text("The clues fit the grid.")
    button(root, "Done").click()
    root.locator("input.xw-title").fill("Corrected")
    lab.python("ed.set_clue('1A', 'Mended (3)'); ed.write('1A', 'cat'); ed.toggle_block(0, 6)")
    corrections = f"(ed.title, ed.clue('1A'), ed.solution, {BLOCKS})"
    lab.until("ed.title", "Corrected")
    corrected = lab.value(corrections)

    root.locator("input.xw-title").press("F9")
    root.locator(".xw-shot-corner").nth(2).press("ArrowRight")  # so that the picture is read again
    lab.until("'corners' in ed.captured.parameters")
    button(root, "Find again").click()
    root.get_by_text("Title and file name").click()
    root.get_by_label("Number").fill("12")
    root.get_by_label("File name").fill("no-%n")
    root.get_by_label("File name").press("Enter")
    lab.until("ed.captured.filename", "no-12.xword")
    assert lab.value(corrections) == corrected
    button(root, "Back").click()
    lab.reload()
    expect(root.locator(".xw-cell")).to_have_count(49)

    while lab.value("ed.captured is not None"):
        edits = lab.value("ed.edits")
        button(root, "Undo").click()
        lab.until(f"ed.edits > {edits}")
    expect(root.locator(".xw-cell")).to_have_count(9)
    assert lab.value("ed.puzzle == before")
    lab.page.keyboard.press("Control+s")
    lab.until("(str(xw.read('a.xword').word('1A').clue), xw.read('a.xword').solution)", ("Unsaved", None))


def test_corners_size_and_bars_by_hand(lab, tmp_path):
    page = Image.new("RGB", (720, 380), "white")
    page.paste(picture(BARRED))
    page.paste(picture(SEVEN), (340, 0))
    page.save(tmp_path / "two.png")
    root = lab.run(f"{START}ed = Editor.capture('two.png')\ned")
    button(root, "Whole picture").click()
    handles = root.locator(".xw-shot-corner")
    for index in (0, 3, 1, 2):
        handles.nth(index).hover()
        lab.page.mouse.down()
        lab.page.mouse.move(*on_screen(root, *corners(BARRED)[index]))
        lab.page.mouse.up()
    expect(root).to_contain_text("6×6, with bars")
    lab.until("[round(x / 10) * 10 for x, _ in ed.captured.corners]", [50, 290, 290, 50])

    before = lab.value("ed.captured.corners[2][0]")
    handles.nth(2).press("ArrowRight")
    lab.until(f"ed.captured.corners[2][0] > {before}")
    click(root, 0.5, 0.95)
    lab.page.keyboard.press("Shift+ArrowDown")
    lab.until("ed.captured.parameters.get('toggle')", [(0, 0, "bottom"), (0, 0, "right")])

    root.get_by_label("Separator").select_option("block")
    root.get_by_label("Rows", exact=True).fill("5")
    root.get_by_label("Rows", exact=True).press("Enter")
    expect(root).to_contain_text("6×5, with blocks")
    button(root, "Find again").click()
    expect(root).to_contain_text("7×7, with blocks")


def test_parameter_sets_and_a_picture_with_no_grid(lab):
    root = lab.run(
        f"{START}Editor.save_parameters('Times', title='No %n', filename='times-%n')\ned = Editor()\ned"
    )
    hand_over(root, "drop", png(Image.new("RGB", (300, 300), "white")))
    expect(root).to_contain_text("No grid found")
    hand_over(root, "drop", png(picture(SEVEN)))
    expect(root).to_contain_text("7×7")
    for heading in ("Parameter sets", "Title and file name", "Clue settings"):
        root.get_by_text(heading).click()
    button(root, "Load: Times").click()
    expect(root.get_by_label("Title", exact=True)).to_have_value("No %n")
    root.get_by_label("Number").fill("12")
    root.get_by_label("Name of the set").fill("Copy")
    root.get_by_label("Name of the set").press("Enter")
    lab.until("(ed.title, Editor.parameter_sets())", ("No 12", ["Copy", "Times"]))
    assert lab.axe() == []
    button(root, "Delete: Times").click()
    root.get_by_role("dialog").get_by_role("button", name="Delete").click()
    lab.until("Editor.parameter_sets()", ["Copy"])

    button(root, "Done").press("Enter")
    lab.page.keyboard.press("Control+s")
    expect(root.get_by_role("dialog").get_by_role("textbox").first).to_have_value("times-12.xword")


def test_a_picture_that_is_no_crossword_is_questioned_in_python_and_in_the_page(lab, tmp_path):
    lookalikes.sudoku(Random(1)).save(tmp_path / "sudoku.png")
    root = lab.run(f"{START}ed = Editor.capture('sudoku.png')\ned")
    expect(root.locator(".xw-capture-caution").first).to_contain_text("does not look like a crossword")
    expect(root).not_to_contain_text("No square is doubtful")
    assert "PuzzleWarning: This does not look like a crossword" in lab.cells()[0]["outputs"][0]["text"]
