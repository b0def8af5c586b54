"""A class, with its teacher in JupyterLab and each student in a browser of their own."""

from playwright.sync_api import expect

from tests.browser.lab import axe
from tests.browser.test_rooms import PHONE

WORDS = {"nucleus": "It holds the chromosomes", "enzyme": "It speeds a reaction", "cell": "A unit of life"}
HOST = f"import xwidget as xw\nex = xw.Exercise.from_words({WORDS}, 'en')\nroom = xw.host(ex)\nroom"
MARKS = "room.results()[['name', 'points', 'flag']].values.tolist()"


def answer(page, term, text=None):
    page.locator(".xw-clue", has_text=WORDS[term]).click()
    page.keyboard.type(text or term)


def test_two_students_hand_in_through_a_restart_while_the_teacher_watches(lab, guest):
    panel = lab.run(HOST)
    url = lab.value("room.url")
    ada, can = guest(url, "Ada"), guest(url, "Can", **PHONE, locale="es-MX")
    expect(ada.locator(".xw-student")).to_have_text("Ada")
    assert axe(ada) == []
    answer(ada, "nucleus")
    answer(can, "enzyme", "xxxxxx")
    expect(panel.locator(".xw-most-missed li")).to_contain_text([WORDS["enzyme"]])
    ada.get_by_role("button", name="Check").click()
    expect(ada.locator(".xw-verdict")).to_contain_text("squares are empty")
    ada.get_by_role("button", name="Hand in").click()
    expect(ada.locator(".xw-receipt")).to_contain_text("Handed in at")
    expect(panel).to_contain_text("2 students · 1 handed in")
    assert lab.value(MARKS) == [["Ada", 1, ""], ["Can", 0, "not handed in"]]
    assert lab.axe() == []

    lab.restart()
    expect(can.get_by_text("No connection")).to_be_visible()
    answer(can, "enzyme")
    can.get_by_role("button", name="Hand in").click()
    expect(can.locator(".xw-receipt")).to_contain_text("Not handed in yet")
    answer(can, "nucleus")
    lab.rerun()
    expect(can.locator(".xw-receipt")).to_contain_text("Handed in at")
    expect(can.locator(".xw-receipt")).to_contain_text("Hand in again")
    assert lab.value(MARKS) == [["Ada", 1, ""], ["Can", 1, ""]]

    # A clue is corrected while Ada is in the middle of a word.
    answer(ada, "enzyme", "enz")
    lab.python(f"xw.host(xw.Exercise.from_words({WORDS | {'cell': 'It divides'}}, 'en'))")
    expect(ada.locator(".xw-clue", has_text="It divides")).to_be_visible()
    ada.keyboard.type("yme")
    can.reload()
    expect(can.locator(".xw-receipt")).to_contain_text("Hand in again")
    for page in (ada, can):
        page.get_by_role("button", name="Hand in").click()
    lab.until(MARKS, [["Ada", 2, ""], ["Can", 2, ""]])
    assert "Can" not in "".join(ada.heard)

    expect(ada.locator(".xw-receipt")).to_contain_text("Handed in at")
    ada.get_by_role("button", name="I am someone else").click()
    ada.get_by_role("button", name="Start afresh").click()
    ada.get_by_label("Your name").fill("Eda")
    ada.keyboard.press("Enter")
    expect(ada.locator(".xw-student")).to_have_text("Eda")
    expect(ada.locator(".xw-receipt")).to_be_hidden()
    assert lab.value(MARKS)[::2] == [["Ada", 2, ""], ["Eda", 0, "not handed in"]]
