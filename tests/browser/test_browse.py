"""Browse, Next, Skip and Now, in JupyterLab."""

import datetime as dt

from playwright.sync_api import expect

from tests.browser.grid import cell, choose, expect_letter

START = """
import xwidget as xw
from xwidget import Crossword

def played(day, how):
    cw = Crossword.on("haberturk", day)
    how(cw)
    cw.close()

def solve(cw):
    for word in cw.puzzle.words:
        cw.write(word.id, word.answer)
"""
MARCH = f"""{START}
played("2024-03-01", solve)
played("2024-03-02", Crossword.reveal)
played("2024-03-03", lambda cw: cw.write("1A", "cimri"))
played("2024-03-04", Crossword.skip)
"""


def press(lab, keys):
    for key in keys.split():
        lab.page.keyboard.press(key)


def day(root, date):
    return root.locator(f'.xw-days [data-at="{date}"]')


def expect_tab(root, name):
    expect(root.locator(".xw-actions [aria-current]")).to_have_text(name)


def test_the_calendar_by_keyboard(lab, site):
    root = lab.run(MARCH + 'cw = Crossword.on("haberturk", "2024-03-05"); cw')
    cell(root, 0, 0).click()
    lab.until("bool(cw._library.catalog.traffic.prefetched)")
    site.requests.clear()
    press(lab, "Control+o")
    expect_tab(root, "In progress 1")
    expect(root.locator(".xw-preview")).to_contain_text("8×8 · 10% in 0:00")
    expect(root.locator(".xw-preview .xw-word")).to_have_count(5)
    press(lab, "Tab Tab Tab")
    expect_tab(root, "HaberTürk")
    for number, status in enumerate(["solved", "helped", "playing", "skipped", "new"], 1):
        expect(day(root, f"2024-03-0{number}").locator(".xw-standing")).to_have_attribute(
            "data-status", status
        )
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert lab.axe() == []
    day(root, "2024-03-05").focus()
    for keys, date in [
        ("ArrowUp", "02-27"),
        ("End ]", "03-29"),
        ("m ArrowRight Enter", "04-01"),
        ("[ ArrowRight", "03-02"),
    ]:
        press(lab, keys)
        expect(day(root, f"2024-{date}")).to_be_focused()
    assert not [path for path in site.paths if "/haberturk/" in path or "ipuz" in path]
    press(lab, "Backspace")
    expect(root.locator(".xw-current")).to_be_visible()
    press(lab, "Control+o")
    expect_tab(root, "In progress 1")
    press(lab, "Enter")
    expect_letter(root, 0, 1, "İ")
    press(lab, "Delete")
    expect_letter(root, 0, 0, "")


def test_2017_is_two_clicks_away_and_the_archive_is_bounded(lab, site):
    root = lab.run('import xwidget as xw; cw = xw.browse("haberturk"); cw')
    expect(root.get_by_role("button", name="Following")).to_be_disabled()
    root.locator(".xw-turner .xw-title").click()
    assert lab.axe() == []
    root.get_by_role("option", name="November 2017").click()
    expect(root.get_by_role("button", name="Previous")).to_be_disabled()
    expect(day(root, "2017-11-24")).to_have_attribute("aria-disabled", "true")
    expect(root.locator(".xw-preview")).to_contain_text("Saturday, 25 November 2017")
    assert site.requests == []
    day(root, "2017-11-27").dblclick()
    expect(root.locator(".xw-current")).to_contain_text("Pinti")
    assert lab.value("cw.puzzle.key") == "haberturk:2017-11-27"


def test_the_newest_minis_after_a_failed_list(lab, site):
    site.fault = 500
    root = lab.run("import xwidget as xw; cw = xw.browse(); cw")
    expect(root.locator(".xw-preview").get_by_role("alert")).to_contain_text("Crosshare is busy")
    site.fault = None
    root.get_by_role("button", name="Retry").click()
    expect(root.locator(".xw-preview")).to_contain_text("xwidget · 5×5 · new")
    root.get_by_role("button", name="Newest minis").click()
    expect(root.get_by_role("option")).to_have_count(20)
    press(lab, "] ")
    expect(root.locator(".xw-preview .xw-title")).to_have_text("Word Square 20")
    press(lab, "End ArrowUp")
    expect(root.get_by_role("option", selected=True)).to_be_in_viewport()
    assert lab.axe() == []
    root.get_by_role("button", name="Play").click()
    expect(root.locator(".xw-circled")).to_have_count(5)
    expect(root.locator(".xw-clue s")).to_have_text("up")
    assert lab.value("cw.puzzle.key") == "crosshare:n38"
    expect(root).not_to_contain_text("both ways")
    lab.python("cw.reveal()")
    expect(root.locator(".xw-verdict")).to_contain_text("reads the same both ways, from HEART on.")
    cell(root, 0, 0).click()
    press(lab, "Enter")
    lab.until("cw.puzzle.key", "crosshare:n0")


def test_typing_cancels_a_slow_next_and_skip_says_when_nothing_is_left(lab, site):
    today = site.today("haberturk")
    site.fault, site.fault_on = "slow", f"{today:%Y/%m/%d}"
    root = lab.run(START + f'cw = Crossword.on("haberturk", "{today - dt.timedelta(3)}"); cw')
    root.get_by_role("button", name="Next", exact=True).click()
    expect(root.locator(".xw-notice")).to_contain_text("Loading")
    press(lab, "c")
    lab.until("cw.letters[0][0]", "C")
    site.release.set()
    expect(root.locator(".xw-notice")).not_to_contain_text("Loading")
    expect_letter(root, 0, 0, "C")
    press(lab, "Control+j")
    expect_letter(root, 0, 0, "")
    press(lab, "Control+Shift+X")
    lab.until("cw.puzzle.ref", str(today - dt.timedelta(1)))
    root = lab.run('cw = Crossword.on("haberturk", "2017-11-25"); cw')
    choose(root, "More", "Skip for good")
    expect(root.locator(".xw-notice")).to_contain_text("No unplayed puzzle is left")


def test_the_now_row_opens_into_todays_puzzle(lab, site):
    row = lab.run(START + 'xw.configure(source="cumhuriyet"); xw.now()')
    expect(row).to_have_count(0)
    row = lab.run('played("2024-03-01", solve); xw.now()')
    expect(row).to_contain_text("Today's crossword")
    assert row.bounding_box()["height"] < 40
    assert lab.axe() == []
    assert not [path for path in site.paths if "/api/puzzle/" in path]
    row.get_by_role("button").press("Enter")
    expect(row.locator(".xw-cell")).to_have_count(17 * 11)
    press(lab, "k")
    expect_letter(row, 0, 5, "K")


def test_cumhuriyets_photo_is_sent_once_and_opens_large(lab, site):
    root = lab.run(START + 'cw = Crossword.today("cumhuriyet"); cw')
    photo = root.locator(".xw-board img")
    box, corner = photo.bounding_box(), cell(root, 5, 5).bounding_box()
    assert abs(box["x"] + box["width"] - corner["x"]) < 3
    assert abs(box["y"] + box["height"] - corner["y"]) < 3
    photo.click()
    assert root.get_by_role("dialog").locator("img").bounding_box()["width"] > box["width"] * 1.5
    press(lab, "Escape")
    cell(root, 0, 6).click()
    lab.frames.clear()
    press(lab, "e")
    lab.until("cw.letters[0][6]", "E")
    choose(root, "More", "Sabah")
    lab.until("xw.configure().source", "sabah")
    assert not [frame for frame in lab.frames if "data:image/png" in str(frame)]


def test_an_earlier_puzzle_says_so_and_browse_tells_unknown_from_none(lab, site):
    today = site.today("cumhuriyet")
    site.missing = {str(today), str(today - dt.timedelta(2))}
    root = lab.run(START + 'cw = Crossword.today("cumhuriyet"); cw')
    notice = root.locator(".xw-notice")
    expect(notice).to_contain_text("not today's. Cumhuriyet has no puzzle for today yet.")
    site.fault = 503
    notice.get_by_role("button", name="Retry").click()
    expect(notice).to_contain_text("not today's. Cumhuriyet is busy")
    assert lab.value("type(cw.error).__name__") == "Offline"
    assert lab.axe() == []
    lab.python("cw._library.now = lambda now=cw._library.now: now() + 601")
    root.get_by_role("button", name="Browse").click()
    expect(root.locator(".xw-preview")).to_contain_text("This list may be out of date.")
    day(root, today - dt.timedelta(1)).focus()
    press(lab, "ArrowLeft")
    expect(root.locator(".xw-preview")).to_contain_text("No puzzle on this day.")
    press(lab, "ArrowRight ArrowRight")
    expect(root.locator(".xw-preview").get_by_role("alert")).to_contain_text("Cumhuriyet is busy")
    site.fault, site.missing = None, set()
    root.locator(".xw-preview").get_by_role("button", name="Retry").click()
    expect(root.locator(".xw-preview")).to_contain_text("Günün Kare Bulmacası")
    notice.get_by_role("button", name="Retry").click()
    lab.until("cw.puzzle.ref", str(today))
    expect(notice).not_to_contain_text("not today's")


def test_solve_after_browse_offers_the_samples_and_a_skipped_one_comes_back(lab, site):
    root = lab.run('import xwidget as xw; cw = xw.browse("haberturk"); cw')
    root.get_by_role("button", name="Solve").click()
    root.get_by_role("button", name="kare", exact=True).click()
    cell(root, 1, 1).click()
    press(lab, "Control+Shift+X")
    lab.until("cw.puzzle.source", "crosshare")
    root.get_by_role("button", name="Browse").click()
    root.get_by_role("button", name="Skipped 1").click()
    press(lab, "Enter")
    lab.until("cw.puzzle.source", "sample")


FOLDER = """
import dataclasses, pathlib
import xwidget as xw

def put(name, title):
    xw.write(dataclasses.replace(xw.Crossword.sample().puzzle, title=title), f"mine/{name}")

pathlib.Path("mine").mkdir()
put("2024-03-01 a.puz", "First")
put("2024-03-01 b.ipuz", "Second")
put("20190504.xd", "Old")
xw.add_folder("mine")
cw = xw.browse("mine"); cw
"""


def test_a_folder_has_a_tab_that_follows_its_files(lab):
    root = lab.run(FOLDER)
    title = root.locator(".xw-preview .xw-title")
    expect(title).to_have_text("First")
    expect(root.locator(".xw-preview .xw-cell")).to_have_count(25)
    assert lab.axe() == []
    expect(day(root, "2024-03-01").locator(".xw-standing")).to_have_count(2)
    day(root, "2024-03-01").click()
    press(lab, "m ArrowUp")
    expect(root.locator(".xw-months b")).to_have_text(["2019", "2024"])
    expect(root.locator(".xw-months [aria-selected=true]")).to_have_attribute("data-at", "2019-05-01")
    press(lab, "m")
    lab.python('put("loose.puz", "Loose"); pathlib.Path("mine/torn.puz").write_text("torn")')
    press(lab, "[")
    root.get_by_role("button", name="mine: undated").click()
    root.get_by_role("option", name="torn.puz").click()
    expect(root.locator(".xw-preview")).to_contain_text("not a crossword file")
    press(lab, "Shift+Tab")
    expect(title).to_have_text("Old")
    press(lab, "]")
    expect(title).to_have_text("First")
    press(lab, "n Enter")
    lab.until("cw.puzzle and cw.puzzle.title", "Second")
    press(lab, "Control+j")
    lab.until("cw.puzzle.title", "Old")
    lab.python('pathlib.Path("mine").rename("gone")')
    press(lab, "Control+o")
    expect(root.locator(".xw-preview").get_by_role("alert")).to_contain_text("cannot be opened")
