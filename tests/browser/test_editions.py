"""A page that is published again keeps its solver's letters, and shares them with no other puzzle."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import expect_letter, letters, pick
from tests.teaching.zoo import WORDS, zoo

RELEASED = json.loads((Path(__file__).parents[2] / "fixtures/browser-storage-91f7746.json").read_text())
RING, CLUES = ["CAT", "A#O", "BOY"], {"1A": "Mouser", "3A": "Lad", "1D": "Taxi", "2D": "Plaything"}
OTHER, OTHER_CLUES = ["PEN", "I#E", "GET"], {"1A": "Quill", "3A": "Fetch", "1D": "Hog", "2D": "Mesh"}
OFFER = "Use them"


@pytest.fixture
def page(browser):
    with browser.new_context(locale="en-GB") as context:
        yield context.new_page()


def publish(page, folder, rows=RING, clues=CLUES, **options):
    page.goto(
        xw.publish(xw.Puzzle.from_rows(rows, clues, title="Ring"), folder / "a.html", **options).as_uri()
    )
    return shown(page)


def post(page, folder, exercise):
    page.goto(exercise.handout(folder / "quiz.html").as_uri())
    return shown(page)


def shown(page):
    expect(page.locator(".xw-cell").first).to_be_visible()
    return page.locator(".xw-crossword")


def top_row(root):
    return "".join(letters(root)[0][:3])


def leave_as_released(page, kind):
    page.evaluate(
        "all => { localStorage.clear(); for (const k in all) localStorage[k] = JSON.stringify(all[k]) }",
        RELEASED[kind],
    )


def test_letters_outlast_a_corrected_clue_or_answer(page, tmp_path):
    pick(publish(page, tmp_path), "1A")
    page.keyboard.type("cat")
    root = publish(page, tmp_path, clues={id: f"New {id}" for id in CLUES})
    assert top_row(root) == "CAT"
    pick(root, "3A")
    page.keyboard.type("b")
    for options in ({}, {"solution": False}, {"rows": ["CAT", "A#O", "BAY"]}):
        root = publish(page, tmp_path, clues=CLUES | {"3A": "Inlet"} if options else CLUES, **options)
        assert (top_row(root), letters(root)[2][0]) == ("CAT", "B")
    assert "BOY" not in page.evaluate("JSON.stringify(localStorage)")
    for clues in (OTHER_CLUES, CLUES):
        root = publish(page, tmp_path, OTHER, clues)
        assert top_row(root) == ""
        expect(root.get_by_role("button", name=OFFER)).to_have_count(0)


def test_a_handout_that_is_posted_again_keeps_the_letters_and_the_name(page, tmp_path):
    root = post(page, tmp_path, zoo())
    pick(root, "4A")
    page.keyboard.type("deer")
    root.get_by_label("Your name").fill("Ada")
    root = post(page, tmp_path, xw.Exercise([WORDS[0] | {"clue": "Purrer"}, *WORDS[1:]], 7, 7, title="Zoo"))
    expect_letter(root, 3, 4, "R")
    expect(root.get_by_label("Your name")).to_have_value("Ada")
    other = xw.Exercise([each | {"clue": f"Other {n}"} for n, each in enumerate(WORDS)], 6, 5, title="Farm")
    expect_letter(post(page, tmp_path, other), 3, 4, "")


def test_what_a_released_page_left_carries_over(page, tmp_path):
    publish(page, tmp_path)
    for rows, clues, expected in [
        (RING, CLUES, "CAT"),
        (RING, CLUES | {"3A": "Youth"}, "CAT"),
        (OTHER, CLUES, ""),
    ]:
        leave_as_released(page, "published")
        assert top_row(publish(page, tmp_path, rows, clues)) == expected


def test_what_a_released_handout_left_carries_over_or_is_offered(page, tmp_path):
    post(page, tmp_path, zoo())
    leave_as_released(page, "handout")
    assert top_row(post(page, tmp_path, zoo())) == "CAT"
    leave_as_released(page, "handout")
    root = post(page, tmp_path, xw.Exercise([WORDS[0] | {"clue": "Purrer"}, *WORDS[1:]], 6, 5))
    assert top_row(root) == ""
    root.get_by_role("button", name=OFFER).click()
    expect(root.get_by_label("Your name")).to_have_value("Ada")
    assert top_row(root) == "CAT"
