"""From the finish of a published page to the league."""

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.lab import axe
from tests.records.solving import RING, Page


def test_a_result_goes_from_a_published_page_to_the_league(browser, tmp_path):
    with browser.new_context(locale="en-GB", permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.goto(xw.publish(RING, tmp_path / "ring.html").as_uri())
        expect(page.locator(".xw-input")).to_be_focused()
        page.keyboard.type("cat")
        page.keyboard.press("Control+g")
        page.keyboard.type("boyao")
        page.get_by_role("button", name="Share").click()
        expect(page.get_by_role("dialog")).to_contain_text("Copied")
        assert axe(page) == []
        nameless = page.locator(".xw-share").input_value()
        page.get_by_label("Your name").fill("Işıl <b>")
        page.keyboard.press("Enter")
        expect(page.locator(".xw-share")).not_to_have_value(nameless)
        copied = page.evaluate("navigator.clipboard.readText()")
        page.reload()
        page.get_by_role("button", name="Share").click()
        expect(page.locator(".xw-share")).to_have_value(copied)

    own = Page(RING).type("1A", "CAT").send("check", range(3)).type("3A", "BOY").finish(500)
    theirs, ours = copied.splitlines(), xw.Crossword(own.session.puzzle).share().splitlines()
    assert [theirs[0], theirs[1][-10:], *theirs[2:5]] == [ours[0], " · 1 check", *ours[2:5]]
    xw.add_results(copied)
    assert xw.league().table[["player", "common", "wins", "checks"]].values.tolist() == [
        ["Işıl <b>", 1, 1, 1],
        ["You", 1, 0, 1],
    ]
