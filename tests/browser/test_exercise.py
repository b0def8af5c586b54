import json
import re

from playwright.sync_api import expect

from tests.browser.grid import cell, choose, cursor, expect_letter, letters, pick
from tests.conftest import ROOT
from tests.teaching.zoo import ANSWERS, zoo

LOAD = "import xwidget as xw\nex = xw.Exercise.load('zoo.astl.html')\nex"


def open_zoo(lab, folder, code=LOAD, **settings):
    """From a file, so that the cell's own source holds no answer."""
    zoo(title="Zoo", prompt="Name them.", **settings).save(folder / "zoo.astl.html")
    return lab.run(code)


def type_words(lab, root, answers):
    for word, answer in answers.items():
        pick(root, word)
        lab.page.keyboard.type(answer.lower())


def check(root):
    root.get_by_role("button", name="Check", exact=True).click()
    return root.locator(".xw-verdict")


def ticks(root):
    return root.locator(".xw-tick").evaluate_all("ticks => ticks.map(tick => tick.ariaLabel)")


def traffic(lab):
    frames = (frame if isinstance(frame, str) else frame.decode(errors="replace") for frame in lab.frames)
    return "".join(frames).upper()


def test_no_answer_reaches_the_page_until_the_student_asks(lab, tmp_path):
    root = open_zoo(lab, tmp_path, allow_solution=True)
    expect(root.locator(".xw-cell:visible")).to_have_count(13)
    expect(root.get_by_role("button", name="Show the solution")).to_be_hidden()
    type_words(lab, root, {"1A": "COT"})
    expect(check(root)).to_have_text("Not there yet. 0 of 4 points. 10 squares are empty.")
    lab.command("docmanager:save")
    seen = traffic(lab) + json.dumps(lab.cells()).upper() + root.evaluate("root => root.outerHTML").upper()
    assert "STRIPED HUNTER" in traffic(lab)
    assert not [answer for answer in ("TIGER", "FROG", "DEER") if answer in re.sub(r'[", ]', "", seen)]
    root.get_by_role("button", name="Show the solution").click()
    expect(root.locator(".xw-solution li")).to_have_text(["1A CAT", "4A DEER", "2D TIGER", "3D FROG"])
    assert "TIGER" in traffic(lab)


def test_each_scoring_shows_only_its_own_verdict(lab, tmp_path):
    root = open_zoo(lab, tmp_path, points=0.5)
    type_words(lab, root, ANSWERS | {"1A": "COT"})
    expect(check(root)).to_have_text("Not there yet. 1.5 of 2 points.")
    assert ticks(root) == ["not right", "right", "right", "right"]
    expect(root.locator(".xw-missed")).to_have_count(3)
    expect(root.locator(".xw-wrong")).to_have_count(0)
    type_words(lab, root, {"1A": "CAT"})
    expect(root.locator(".xw-verdict")).to_be_empty()
    assert ticks(root) == [None, "right", "right", "right"]
    lab.page.keyboard.press("Control+g")
    expect(root.locator(".xw-verdict")).to_have_text("All correct! 2 of 2 points.")
    lab.until("ex.letters[0]", ["C", "A", "T", "#", "#"])

    root = open_zoo(lab, tmp_path, scoring="whole")
    type_words(lab, root, ANSWERS | {"1A": "COT"})
    expect(check(root)).to_have_text("Not there yet. 0 of 1 point.")
    expect(root.locator(".xw-wrong, .xw-missed, .xw-right, [data-tick]")).to_have_count(0)

    root = open_zoo(lab, tmp_path, scoring="letter")
    type_words(lab, root, ANSWERS | {"1A": "COT"})
    expect(check(root)).to_have_text("Not there yet. 12 of 13 points.")
    expect(root.locator(".xw-wrong[aria-invalid]")).to_have_attribute("data-letter", "O")
    expect(root.get_by_role("button", name="Show the solution")).to_be_hidden()


def test_the_keyboard_alone(lab, tmp_path):
    root = open_zoo(lab, tmp_path)
    press, field = lab.page.keyboard.press, root.locator(".xw-input")
    field.focus()
    expect(field).to_have_accessible_name("1 across, 3 letters: Mouser")
    expect(root.get_by_role("grid")).to_have_accessible_name("Crossword, 6 rows, 5 columns")
    expect(cell(root, 5, 4)).to_have_accessible_name("3 down, letter 4 of 4, empty")
    expect(root.locator(".xw-clue").first).to_contain_text("Mouser (3 letters)")
    lab.page.keyboard.type("c4a-t")
    assert cursor(root) == (0, 2)
    expect(root.locator('[data-word="2D"]')).to_contain_text("meets the selected word")
    for key, square, word in [
        ("ArrowDown", (0, 2), "2D"),
        ("ArrowDown", (1, 2), "2D"),
        ("End", (4, 2), "2D"),
        ("ArrowRight", (4, 4), "3D"),
        ("Home", (2, 4), "3D"),
        ("Shift+Tab", (0, 2), "2D"),
        ("Space", (0, 2), "1A"),
        ("Enter", (3, 1), "4A"),
        ("Tab", (0, 2), "2D"),
    ]:
        press(key)
        assert (cursor(root), root.locator(".xw-current b").inner_text()) == (square, word)
    lab.page.keyboard.type("tig")
    press("Backspace")
    assert [row[2] for row in letters(root)] == ["T", "I", "", "", "", "#"]
    press("Tab")
    press("Tab")
    expect(root.locator('[data-word="3D"]')).to_be_focused()
    press("Tab")
    expect(root.get_by_role("button", name="Check", exact=True)).to_be_focused()
    for key in ("Shift+Tab", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"):
        press(key)
    expect(field).to_be_focused()
    assert cursor(root) == (0, 0)
    press("Shift+Tab")
    expect(root.get_by_role("button", name="Keys")).to_be_focused()


def test_a_check_waits_for_a_busy_kernel_and_typing_does_not(lab, tmp_path):
    root = open_zoo(lab, tmp_path)
    expect(root.locator(".xw-grid")).to_be_visible()
    with lab.busy():
        type_words(lab, root, {"1A": "CAT"})
        expect_letter(root, 0, 2, "T")
        check(root)
        expect(root.locator(".xw-notice")).to_contain_text("Waiting for Python")
    expect(root.locator(".xw-verdict")).to_contain_text("1 of 4 points")


def test_a_student_hands_in_a_download_that_the_teacher_marks(lab, tmp_path):
    teacher = zoo(title="Zoo", lang="tr")
    teacher.handout(tmp_path / "zoo.ipuz")
    root = lab.run("import xwidget as xw\nxw.configure(locale='pl')\nxw.Exercise.load('zoo.ipuz')")
    type_words(lab, root, {"1A": "CAT", "2D": "TIGER", "4A": "DEER"})
    expect_letter(root, 1, 2, "İ")
    root.get_by_role("button", name="Sprawdź").click()
    expect(root.locator(".xw-verdict")).to_have_text("3 pola są puste.")
    expect(root.locator(".xw-unfilled")).to_have_count(3)
    root.get_by_role("button", name="Pobierz").click()
    expect(root.get_by_label("Imię i nazwisko")).to_be_focused()
    lab.page.keyboard.type("Ada Nowak")
    with lab.page.expect_download() as caught:
        lab.page.keyboard.press("Enter")
    caught.value.save_as(tmp_path / "in" / caught.value.suggested_filename)
    assert teacher.grade(tmp_path / "in")[["name", "points", "file"]].to_numpy().tolist() == [
        ["Ada Nowak", 3, "Zoo-Ada-Nowak.json"]
    ]
    choose(root, "Więcej", "Wyczyść")
    root.get_by_role("dialog").get_by_role("button", name="Wyczyść").click()
    expect_letter(root, 0, 0, "")
    root.get_by_role("button", name="Jestem kimś innym").click()
    expect(root.get_by_label("Imię i nazwisko")).to_have_value("")


def test_a_handout_that_was_made_for_a_student_has_her_name(lab, tmp_path):
    teacher = zoo(title="Zoo")
    file = teacher.handouts(["Ada Demir"], tmp_path, suffix=".ipuz")["Ada Demir"]
    root = lab.run(f"import xwidget as xw\nxw.Exercise.load({file.name!r})")
    expect(root.get_by_label("Your name")).to_have_value("Ada Demir")
    with lab.page.expect_download() as caught:
        root.get_by_role("button", name="Hand in").click()
    caught.value.save_as(tmp_path / "in" / caught.value.suggested_filename)
    assert list(teacher.grade(tmp_path / "in")["name"]) == ["Ada Demir"]


def test_the_inspector_edits_the_exercise_in_the_page(lab, tmp_path):
    student = open_zoo(lab, tmp_path, LOAD.removesuffix("ex") + "display(ex, ex.edit())")
    author = lab.page.locator(".xw-inspecting")
    author.get_by_label("Answer, word 1").fill("cow")
    expect(author.locator("[data-code=CROSSWORD_CROSSING]")).to_be_visible()
    expect_letter(author, 0, 2, "W/T")
    author.get_by_label("Points").fill("0")
    expect(author.locator(".xw-issues")).to_contain_text("Points: give a number from 0.01 to 1,000.")
    assert lab.axe() == []
    assert lab.value("ex.puzzle.word('1A').answer") == "CAT"
    author.get_by_label("Answer, word 1").fill("bat")
    author.get_by_label("Points").fill("3")
    author.get_by_label("Columns", exact=True).fill("7")
    author.get_by_label("Scoring").select_option("whole")
    author.get_by_role("button", name="Add a word").click()
    lab.page.keyboard.type("gnu")
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.type("Wildebeest")
    cell(author, 5, 4).click()
    expect(student.locator('[data-word="5A"]')).to_contain_text("Wildebeest")
    expect(author.locator(".xw-issues")).to_have_text("No issues")
    author.get_by_label("Remove, word 4").click()
    with lab.page.expect_download() as caught:
        author.get_by_role("button", name="Download the markup").click()
    assert caught.value.suggested_filename == "crossword-1.astl.html"
    assert caught.value.path().read_text(encoding="utf-8") == lab.value("ex.to_markup()")
    assert lab.value("([w.answer for w in ex.puzzle.words], ex.check().max_points)") == (
        ["BAT", "GNU", "TIGER", "FROG"],
        3,
    )


def test_the_inspector_forgives_slips(lab, tmp_path):
    open_zoo(lab, tmp_path, LOAD.removesuffix("ex") + "ex.edit()")
    author, keyboard = lab.page.locator(".xw-inspecting"), lab.page.keyboard
    answers = author.get_by_label("Answer, word")
    author.get_by_label("Remove, word 2").dblclick()
    expect(answers).to_have_count(3)
    author.get_by_role("button", name="Undo").click()
    expect(answers).to_have_count(4)
    answers.first.click()
    cell(author, 5, 0).click()
    expect(author.get_by_label("Row, word 1")).to_have_value("0")
    author.get_by_label("Move, word 1", exact=True).click()
    cell(author, 4, 1).click()
    expect(author.get_by_label("Row, word 1")).to_have_value("4")
    keyboard.press("Control+z")
    expect(author.get_by_label("Row, word 1")).to_have_value("0")

    author.get_by_label("Points").fill("500")
    lab.until("ex.check().max_points", 2000)
    keyboard.type("0")
    expect(author.locator(".xw-issues")).to_contain_text("Until then it is 1.")
    lab.until("(ex.check().max_points, ex.edit().has_errors)", (4, True))
    keyboard.press("Control+z")
    expect(author.get_by_label("Points")).to_have_value("1")

    author.get_by_role("button", name="Add a word").click()
    paste = """(field, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }"""
    answers.last.evaluate(paste, "ox\nemu\tBird\n")
    assert answers.evaluate_all("all => all.slice(4).map(field => field.value)") == ["ox", "emu"]
    author.get_by_label("Remove, word 6").click()
    author.get_by_label("Clue, word 5").evaluate(paste, "Yoked\nbeast")
    expect(author.get_by_label("Clue, word 5")).to_have_value("Yoked beast")
    author.get_by_label("Row, word 5").fill("1")
    expect(author.locator("[data-code=CROSSWORD_FALSE_RUN]").first).to_be_visible()


def test_every_look_is_accessible_in_both_themes(lab):
    cells = [
        f"ex = Exercise(WORDS, rows=7, look={look!r}, prompt='Go', allow_solution=True)\n"
        "fill(ex, ANSWERS | {'1A': 'COT'}).check(); ex.reveal(); ex"
        for look in (None, "playful", "notebook")
    ]
    lab.run(f"import sys; sys.path.append({str(ROOT)!r})\nfrom tests.teaching.zoo import *", *cells)
    expect(lab.page.locator(".xw-solution")).to_have_count(3)
    expect(lab.page.locator(".xw-verdict").first).to_contain_text("3 of 4 points")
    fonts = lab.page.locator(".xw-prompt").evaluate_all(
        "all => all.map(el => getComputedStyle(el).fontFamily)"
    )
    assert len(set(fonts)) == 3
    for theme in ("light", "dark"):
        lab.theme(theme)
        assert lab.axe() == []
    lab.resize(360)
    assert lab.page.locator(".xw-task").evaluate_all(
        "all => all.every(el => el.scrollWidth <= el.clientWidth)"
    )
