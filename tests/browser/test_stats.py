import base64
import datetime as dt
import re

from playwright.sync_api import expect

from tests.browser.grid import expect_letter, letters, pick
from tests.records.solving import KITAP, RING, Page, daily, solve
from xwidget.puzzle import Puzzle
from xwidget.sources.source import ISTANBUL

IMPORTS = "import xwidget as xw\nfrom xwidget import Crossword\n"


def solve_days(count, seconds=lambda ago: 200 + ago):
    """HaberTürk's puzzles of the last days up to yesterday, each solved on its day."""
    for ago in range(count, 0, -1):
        day = dt.datetime.now(ISTANBUL).date() - dt.timedelta(ago)
        solve(daily(day), f"{day}T09:00", seconds(ago), reveal=ago == 4)


def chart_of(root):
    return base64.b64decode(root.locator(".xw-chart img").get_attribute("src").partition(",")[2]).decode()


def test_a_finished_puzzles_answer_opens_its_history_and_spoils_nothing_until_asked(lab):
    Page(daily("2023-05-05", puzzle=Puzzle.from_rows(["CAT"], {"1A": "A secret"})))
    solve(daily("2024-03-01"))
    root = lab.run(IMPORTS + "xw.browse(xw.history())")
    root.get_by_text("Ring").first.dblclick()
    card = root.get_by_role("dialog")
    pick(root, "2D")
    expect(root.locator(".xw-current-answer")).to_have_text("TOY")
    expect(card).to_have_count(0)

    root.locator(".xw-solution", has_text="CAT").click()
    expect(card).to_contain_text("1 unfinished puzzle was not searched")
    expect(card).not_to_contain_text("A secret")
    card.get_by_role("button", name="Search unfinished puzzles too").click()
    expect(card).to_contain_text("A secret")
    assert lab.axe() == []

    lab.page.keyboard.press("Escape")
    lab.page.keyboard.press("Control+i")
    expect(card).to_contain_text("Plaything")
    expect(card).to_contain_text("was not searched")
    lab.page.keyboard.press("Enter")
    expect(card).to_have_count(0)


def test_the_stats_screen_has_figures_a_chart_and_a_history_that_opens_its_puzzles(lab):
    solve_days(52)
    solve(daily("2024-08-01", "sabah", KITAP)).session.restart()
    root = lab.run(IMPORTS + "cw = Crossword.on('haberturk', '2024-03-01'); cw")
    pick(root, "1A")
    lab.page.keyboard.press("Control+s")
    figures, rows = root.locator(".xw-figures > *"), root.locator(".xw-history button")
    expect(figures).to_have_text(
        ["52 solved", "3:21 best", "3:46 average", "3:26 last ten", "3 day streak", "48 best streak"]
    )
    expect(root.locator(".xw-chart img")).to_have_attribute(
        "alt", re.compile("3:21. The average of all is 3:46")
    )
    expect(root.locator(".xw-trend img")).to_have_attribute("alt", re.compile("4:10 at first to 3:23 lately"))
    expect(rows.nth(0)).to_contain_text("best")
    expect(rows.nth(3)).to_contain_text("with help")
    assert "#41454f" in chart_of(root)
    assert lab.axe() == []

    light = root.locator(".xw-chart img").element_handle()
    lab.theme("dark")
    lab.page.wait_for_function("image => !image.isConnected", arg=light)
    assert "#41454f" not in chart_of(root)
    assert lab.axe() == []

    rows.first.press("End")
    lab.page.keyboard.press("Enter")
    expect(rows).to_have_count(52)
    expect(rows.nth(50)).to_be_focused()
    lab.page.keyboard.press("ArrowRight")
    expect(root).to_contain_text("Nothing solved here yet.")
    lab.page.keyboard.press("ArrowRight")
    expect(rows).to_have_count(1)
    lab.page.keyboard.press("Enter")
    expect_letter(root, 2, 0, "Ş")
    assert lab.value("cw.puzzle.source") == "sabah"


def test_the_finish_waits_for_python_to_tell_of_a_best_and_the_streak(lab):
    solve_days(2)
    today = dt.datetime.now(ISTANBUL).date()
    Page(daily(today)).type("1A", "CAT").type("1D", "CAB").type("2D", "TOY")
    root = lab.run(IMPORTS + "cw = Crossword.today('haberturk'); cw")
    with lab.busy():
        pick(root, "3A")
        lab.page.keyboard.type("o")
        expect(root.locator(".xw-verdict")).to_contain_text("Solved in")
    expect(root.locator(".xw-news")).to_have_text("A new best time! · 3 day streak")


def test_a_solve_is_played_back_with_no_help_from_the_kernel(lab):
    Page(RING).type("1A", "COT", 65).finish()
    root = lab.run(IMPORTS + "Crossword(xw.history().iloc[0]).playback()")
    expect_letter(root, 0, 0, "")
    with lab.busy():
        handle = lab.page.locator(".noUi-handle, .ui-slider-handle")
        for _ in range(2):
            handle.press("ArrowRight")
        expect_letter(root, 0, 1, "O")
        expect(root.locator(".xw-caption")).to_have_text("1:051A Mouser")
        lab.page.locator(".widget-play button").first.click()
        expect_letter(root, 1, 2, "O")
    assert letters(root) == RING.solution
    assert lab.axe() == []


def test_a_chart_shows_once_under_its_cell_and_leaves_no_figure_open(lab):
    solve_days(3)
    lab.run("%matplotlib inline\n" + IMPORTS, "xw.stats('haberturk').plot();", "xw.stats('haberturk')")
    expect(lab.page.locator(".jp-RenderedImage img")).to_have_count(1)
    expect(lab.page.locator(".xw-card")).to_contain_text("3:21 best")
    assert lab.value("__import__('matplotlib.pyplot').pyplot.get_fignums()") == []


def test_a_slow_archive_shows_its_progress(lab):
    slow_source = """
import datetime, time
class Slow(xw.Source):
    name, first = "slow", datetime.date(2024, 1, 1)
    def month(self, web, year, month):
        time.sleep(0.6)
        return []
    def fetch(self, web, entry): ...
xw.register_source(Slow())
"""
    lab.page.evaluate(
        """() => {
            window.sawBar = false;
            const look = () => { window.sawBar ||= !!document.querySelector(".jp-OutputArea .progress-bar") };
            new MutationObserver(look).observe(document.body, {childList: true, subtree: true});
        }"""
    )
    lab.run(IMPORTS + slow_source + "xw.archive('slow', '2024-01', '2024-06');")
    lab.python("from xwidget.sources import registry; del registry._sources['slow']")
    assert lab.page.evaluate("window.sawBar")


def test_a_hint_is_taken_while_typing_and_the_finish_is_ranked_and_shared(lab):
    solve(
        daily("2024-03-01", puzzle=Puzzle.from_rows(["CAT", "O#E", "WIN"], {"1A": "<b>Tabby"})), seconds=1e-3
    )
    today = dt.datetime.now(ISTANBUL).date()
    Page(daily(today)).type("3A", "BOY", 30)
    root = lab.run(IMPORTS + "cw = Crossword.today('haberturk'); cw")
    keyboard, notice = lab.page.keyboard, root.locator(".xw-notice")
    pick(root, "2D")
    keyboard.press("Control+i")
    expect(notice).to_contain_text("no other clue for 2D")
    pick(root, "1A")
    root.get_by_role("button", name="Check").click()
    root.get_by_role("menuitem", name="Hint").click()
    expect(notice).to_contain_text("“<b>Tabby” (Fri, 1 Mar 2024)")
    assert lab.axe() == []
    keyboard.type("cat")
    pick(root, "1D")
    expect(notice).not_to_contain_text("Tabby")
    keyboard.type("a")
    pick(root, "2D")
    keyboard.type("o")
    expect(root.locator(".xw-rank")).to_have_text("Ranks #2 of your 2 times")

    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    root.get_by_role("button", name="Share").click()
    expect(root.get_by_role("dialog")).to_contain_text("Copied")
    assert lab.axe() == []
    assert lab.page.evaluate("navigator.clipboard.readText()") == lab.value("cw.share()")
    assert "1 hint" in lab.value("cw.share()")
