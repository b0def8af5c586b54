"""The .html handout, opened as a file with no Jupyter."""

import pytest
from playwright.sync_api import expect

from tests.browser.grid import expect_letter, letters, pick
from xwidget import Exercise

WORDS = [
    {"answer": "cell wall", "clue": "Rigid </script> layer", "row": 0, "column": 0, "direction": "across"},
    {"answer": "CO2", "clue": "A gas", "row": 0, "column": 0, "direction": "down"},
    {"answer": "w-boson", "clue": "A particle", "row": 0, "column": 4, "direction": "down"},
]


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        yield page
        assert not errors


def hand_in(page, folder):
    with page.expect_download() as caught:
        page.get_by_role("button", name="Hand in").click()
    caught.value.save_as(folder / caught.value.suggested_filename)
    expect(page.locator(".xw-receipt")).to_contain_text(f"Saved as {caught.value.suggested_filename}")
    return page.locator(".xw-code").inner_text()


def test_a_student_types_hands_in_and_leaves_the_computer_to_another(page, tmp_path):
    teacher = Exercise(WORDS, title="Cells")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(teacher.handout(tmp_path / "quiz.html").as_uri())
    root = page.locator(".xw-crossword")
    expect(root.locator(".xw-clue").first).to_contain_text("Rigid </script> layer (4,4)")
    expect(root.locator(".xw-break")).to_have_count(2)
    for word, typed in {"2D": "w-boson", "1A": "cell wall", "1D": "co2"}.items():
        pick(root, word)
        page.keyboard.type(typed)
    assert "".join(letters(root)[0]) == "CELLWALL"
    root.get_by_role("button", name="Check").click()
    expect(root.locator(".xw-verdict")).to_contain_text("No square is empty")
    root.get_by_role("button", name="Hand in").click()
    expect(root.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Sıla\u200cK")
    page.reload()
    expect(root.get_by_label("Your name")).to_have_value("Sıla\u200cK")
    code = hand_in(page, tmp_path / "in")
    for handed_in in (tmp_path / "in", code):
        marks = teacher.grade(handed_in)[["name", "points", "flag", "note"]]
        assert marks.to_numpy().tolist() == [["Sıla\u200cK", 3, "", ""]]
    assert len(code) < 100 and set(requests) == {page.url}

    pick(root, "1D")
    page.keyboard.type("x")
    expect(root.locator(".xw-receipt")).to_contain_text("Hand in again")
    root.get_by_role("button", name="I am someone else").click()
    root.get_by_role("dialog").get_by_role("button", name="Clear").click()
    expect_letter(root, 0, 1, "")
    page.reload()
    expect(root.get_by_label("Your name")).to_have_value("")
    expect_letter(root, 0, 1, "")


def test_a_students_own_page_has_their_name(page, tmp_path):
    teacher = Exercise.from_words({"γάτα": "cat", "τρένο": "train", "νερό": "water"}, lang="el")
    page.goto(teacher.handouts(["Ada"], tmp_path)["Ada"].as_uri())
    page.locator(".xw-clue", has_text="cat").click()
    page.keyboard.insert_text("γάτα")
    marks = teacher.grade(hand_in(page, tmp_path / "in"), by="term")
    assert marks[["name", "ΓΑΤΑ", "ΝΕΡΟ"]].to_numpy().tolist() == [["Ada", 1, 0]]


def test_a_phone_shows_the_whole_width_of_a_usual_grid(browser, tmp_path):
    wide = {"answer": "o" * 19, "clue": "Long", "row": 2, "column": 0, "direction": "across"}
    with browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True) as phone:
        page = phone.new_page()
        page.goto(Exercise([wide]).handout(tmp_path / "quiz.html").as_uri())
        expect(page.locator('.xw-cell[data-row="2"][data-col="18"]')).to_be_in_viewport(ratio=1)


def test_a_shared_computer_asks_who_is_there_before_it_shows_what_was_handed_in(page, tmp_path):
    page.goto(Exercise(WORDS).handout(tmp_path / "quiz.html").as_uri())
    root = page.locator(".xw-crossword")
    pick(root, "1D")
    page.keyboard.type("co2")
    root.get_by_label("Your name").fill("Işıl")
    hand_in(page, tmp_path / "in")

    def come_as(name):
        page.goto(Exercise(WORDS, title=name[0]).handout(tmp_path / "quiz.html").as_uri())
        expect(root).to_contain_text("Who is there?")
        expect(root.get_by_label("Your name")).to_have_value("")
        assert not root.locator(".xw-cell").count()
        page.keyboard.type(f"{name}\n")

    come_as("Bo")
    root.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    come_as("ışıl")
    expect_letter(root, 1, 0, "O")
    come_as("Bo")
    root.get_by_role("button", name="Start afresh").click()
    expect(root.locator(".xw-cell").first).to_be_visible()
    page.reload()
    expect(root.get_by_label("Your name")).to_have_value("Bo")
    expect_letter(root, 1, 0, "")


def test_a_frame_that_blocks_downloads_does_not_say_saved(page, tmp_path):
    teacher = Exercise(WORDS)
    teacher.handout(tmp_path / "quiz.html")
    (tmp_path / "course.html").write_text(
        '<iframe sandbox="allow-scripts" src="quiz.html" width=900 height=700>'
    )
    page.goto((tmp_path / "course.html").as_uri())
    root = page.frame_locator("iframe").locator(".xw-crossword")
    root.get_by_label("Your name").fill("Ada")
    root.get_by_role("button", name="Hand in").click()
    expect(root.locator(".xw-receipt")).to_contain_text("may block downloads")
    expect(root.locator(".xw-receipt")).not_to_contain_text("Saved")
    assert list(teacher.grade(root.locator(".xw-code").inner_text())["name"]) == ["Ada"]
