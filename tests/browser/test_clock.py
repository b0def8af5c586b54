"""When the clock runs. The page's time is moved by hand, so nothing here waits on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.grid import cell, letters

CELLS = (
    "import xwidget as xw\ncw = xw.Crossword.sample('mini')\ncw",
    "other = xw.Crossword.sample('kare')\nother",
    "from IPython.display import HTML\nHTML('<div id=tall style=height:3000px></div>')",
)


@pytest.fixture
def runs(lab):
    """Whether twenty seconds that pass now are counted by `cw`, or by `other`."""
    lab.page.evaluate(
        """() => {
            const real = performance.now.bind(performance);
            window.skipped = 0;
            performance.now = () => real() + window.skipped;
        }"""
    )

    def probe(index=0):
        lab.page.evaluate(
            "async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame) }"
        )
        return lab.page.evaluate(
            """index => {
                const read = () => {
                    dispatchEvent(new Event("pagehide"));
                    const face = document.querySelectorAll(".xw-clock [role=timer]")[index];
                    return face.textContent.split(":").reduce((sum, part) => sum * 60 + +part, 0);
                };
                const before = read();
                window.skipped += 20000;
                return read() - before >= 19;
            }""",
            index,
        )

    yield probe
    lab.page.evaluate("delete performance.now; delete document.hidden")


def test_the_clock_runs_only_while_someone_could_be_solving(lab, runs):
    root, keyboard = lab.run(*CELLS), lab.page.keyboard
    root.scroll_into_view_if_needed()
    assert not runs()
    cell(root, 2, 2).click()
    assert runs()

    for key in ("Control+p", "?"):
        keyboard.press(key)
        keyboard.type("z")
        assert not runs()
        keyboard.press(key)
        assert runs()
    assert "Z" not in str(letters(root))

    hide = "Object.defineProperty(document, 'hidden', {{value: {}, configurable: true}})"
    for hidden in ("true", "false"):
        lab.page.evaluate(f"{hide.format(hidden)}; document.dispatchEvent(new Event('visibilitychange'))")
        assert runs() == (hidden == "false")

    lab.page.locator("#tall").evaluate("el => el.scrollIntoView({block: 'end'})")
    expect(root).not_to_be_in_viewport()
    assert not runs()
    root.scroll_into_view_if_needed()
    assert runs()

    keyboard.press("Control+Shift+h")
    expect(root.get_by_role("timer")).to_be_hidden()
    assert runs()

    lab.page.locator(".xw-crossword").nth(1).locator(".xw-clue").first.click()
    assert (runs(0), runs(1)) == (False, True)
    lab.until("cw.seconds >= 120")


def test_the_clock_stops_for_another_cell_and_a_pause_outlasts_stats(lab, runs):
    root, keyboard = lab.run(CELLS[0], "1"), lab.page.keyboard
    cell(root, 2, 2).click()
    lab.page.locator(".jp-Cell .cm-content").last.click()
    assert not runs()
    cell(root, 2, 2).click()
    for key in ("Control+s", "Escape"):
        keyboard.press(key)
    assert runs()
    for key in ("Control+p", "Control+s", "Escape", "Control+e"):
        keyboard.press(key)
    expect(root.locator(".xw-cover")).to_be_visible()
    expect(root.locator(".xw-notice")).to_contain_text("The game is paused")
    assert not runs()

    # With no move and no tick to prompt it, the face goes on by itself.
    lab.page.evaluate("() => { window.realInterval = setInterval; window.setInterval = () => 0 }")
    shown = root.get_by_role("timer").inner_text()
    keyboard.press("Control+p")
    lab.page.evaluate("() => { window.setInterval = realInterval }")
    expect(root.get_by_role("timer")).not_to_have_text(shown)


def test_pause_covers_the_grid_and_blurs_the_clues(lab):
    root = lab.run(CELLS[0])
    root.get_by_role("button", name="Pause").click()
    assert root.locator(".xw-cover").bounding_box() == root.locator(".xw-stage").bounding_box()
    expect(root.locator(".xw-clue").first).to_have_css("filter", "blur(6px)")
    root.locator(".xw-cover").click()
    lab.page.keyboard.type("l")
    lab.until("cw.letters[0][2]", "L")


def test_a_pause_outlasts_a_reload_and_a_rerun_and_so_does_its_end(lab):
    root = lab.run(CELLS[0])
    cell(root, 2, 2).click()
    lab.page.keyboard.type("d")
    lab.page.keyboard.press("Control+p")
    lab.until("cw.letters[2][2]", "D")
    lab.reload()
    expect(root.locator(".xw-cover")).to_be_visible()
    lab.rerun().locator(".xw-cover").click()
    expect(lab.rerun().locator(".xw-stage")).to_be_visible()
    expect(root.locator(".xw-cover")).to_be_hidden()
