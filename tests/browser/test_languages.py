"""From a word list to full marks, typed on a phone."""

import pytest
from playwright.sync_api import expect

import xwidget as xw

pytestmark = pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")

LISTS = {
    "es": "niño árbol camión",
    "de": "Straße Bär Tür",
    "ru": "ёлка молоко чайка",
    "el": "γάτα τρένο νερό",
    "hi": "क्षमता ताकत तरल",
    "ja": "かいしゃ ヤギ ぎんこう",
    "ko": "대학교 교과서 서울역",
}


@pytest.fixture
def phone(browser):
    with browser.new_context(viewport={"width": 360, "height": 700}, has_touch=True) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        yield page
        assert not errors


def tap_keys(page, faces):
    for face in faces:
        page.locator(".xw-keyboard").get_by_role("button", name=face, exact=True).tap()


def compose(page, text):
    """Begin a composition, as an input method does. The text can be seen before it is in the grid."""
    ends = {"selectionStart": len(text), "selectionEnd": len(text)}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", {"text": text, **ends})
    field = page.locator(".xw-input")
    expect(field).to_have_value(text)
    expect(field).to_have_css("opacity", "1")
    expect(field).to_be_in_viewport(ratio=1)


def test_a_handout_in_each_language_is_typed_to_full_marks(phone, tmp_path):
    for lang, listed in LISTS.items():
        words = {word: f"Clue {n} of the {lang} list" for n, word in enumerate(listed.split())}
        teacher = xw.Exercise.from_words(words, lang if lang in ("es", "de") else "en")
        assert (teacher.puzzle.lang, len(teacher.puzzle.words)) == (lang, 3)
        phone.goto(teacher.handouts(["Ada"], tmp_path / lang)["Ada"].as_uri())
        for word, clue in words.items():
            phone.locator(".xw-clue", has_text=clue).tap()
            if lang in ("es", "de", "ru", "el"):
                tap_keys(phone, teacher.puzzle.alphabet.upper(word))
                continue
            expect(phone.locator(".xw-input")).to_have_attribute("inputmode", "text")
            for piece in [word] if lang == "ja" else word:
                if lang != "hi":
                    compose(phone, piece)
                phone.keyboard.insert_text(piece)
        phone.get_by_role("button", name="Hand in").tap()
        assert list(teacher.grade(phone.locator(".xw-code").inner_text()).points) == [3], lang


def test_a_published_page_has_breaks_digits_and_the_devices_keyboard(phone, tmp_path):
    puzzle = xw.Puzzle.from_rows(["R2D2", "####", "ABCD"], {"1A": "A droid (2-2)", "2A": "Letters (1,3)"})
    phone.goto(xw.publish(puzzle, tmp_path / "droid.html").as_uri())
    expect(phone.locator(".xw-break")).to_have_count(2)
    tap_keys(phone, ["Digits and more", *"R2D2", "Use this device’s keyboard"])
    expect(phone.locator(".xw-input")).to_have_attribute("inputmode", "text")
    compose(phone, "abc")
    phone.locator('.xw-cell[data-row="2"][data-col="3"]').tap()
    tap_keys(phone, ["Use the puzzle’s keys", "D"])
    expect(phone.locator(".xw-verdict")).to_contain_text("Solved")
