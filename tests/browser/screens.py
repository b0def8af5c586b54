"""Every screen and dialog. Each walk opens them in turn, and yields each one's name while it is on show."""

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import choose, pick
from tests.drawing import SYMMETRIC, clues, picture
from tests.records.solving import RING, Page, daily, solve
from tests.teaching.zoo import zoo
from xwidget.setting.capture.parameters import toggled

START = "import xwidget as xw\n"
MINI = "cw = xw.Crossword.sample('mini')"
MARKED = "cw.write('1A', 'lxb'); cw.check(); cw.reveal('4A'); cw.write('5A', 'model', pencil=True)"
EDITOR_DIALOGS = {
    "File": ["New grid", "Open…", "Name this", "Named drafts", "Save as…", "Export for", "Title and texts"],
    "Layout": ["Size and"],
    "Clues": ["Answer over", "Paste clues", "Copy as text", "Clue settings"],
    "Letters": ["Paste a solution"],
}


def _run(lab, code, part):
    root = lab.run(START + code)
    expect(root.locator(part).first).to_be_visible()
    return root


def _over(root, name):
    """A menu or dialog has been opened. Esc must close it, and leave the keyboard in the widget."""
    cover = root.locator(".xw-menu, .xw-dialog")
    expect(cover.locator(":focus")).to_have_count(1)
    yield name
    root.page.keyboard.press("Escape")
    expect(cover).to_have_count(0)
    expect(root.locator(":focus")).to_have_count(1)


def solving(lab, folder):
    press = lab.page.keyboard.press
    root = _run(lab, f"{MINI}; {MARKED}; cw", ".xw-wrong")
    root.locator(".xw-input").focus()
    yield "solve"
    for name, key in [("keys", "?"), ("more", "Control+k"), ("question", "Control+Shift+u")]:
        press(key)
        yield from _over(root, name)
    root.get_by_role("button", name="Check", exact=True).press("Enter")
    yield from _over(root, "check")
    press("Control+p")
    yield "paused"
    press("Enter")
    lab.python("cw.write('6A', 'xxxxx'); cw.write('7A', 'xxxxx'); cw.write('1A', 'lxb')")
    expect(root.locator("[data-verdict=notQuite]")).to_be_visible()
    yield "not quite"
    xw.write(RING, folder / "locked.xword", passphrase="key")
    root = _run(lab, "cw = xw.Crossword.load('locked.xword'); cw", ".xw-grid")
    choose(root, "More", "Unlock")
    yield from _over(root, "passphrase")
    locked = root.locator(".xw-grid").element_handle()
    lab.python("cw.unlock('key')")
    locked.wait_for_element_state("hidden")
    lab.page.keyboard.type("catboyao")
    expect(root.locator("[data-verdict=solved]")).to_be_visible()
    yield "solved"
    root = _run(lab, "xw.Crossword.today('cumhuriyet')", ".xw-photo")
    yield "large"
    root.locator(".xw-photo").press("Enter")
    yield from _over(root, "photo")
    _run(lab, "xw.Crossword.on('haberturk', '2001-01-01')", ".xw-no-puzzle")
    yield "no-puzzle"


def browsing(lab, folder):
    press = lab.page.keyboard.press
    for day in range(6, 16):
        solve(daily(f"2024-03-{day:02}"), seconds=100 + 7 * day, reveal=day == 13)
    begun = "cw = xw.Crossword.on('haberturk', '2024-03-04'); cw.write('1A', 'cimri')"
    root = _run(lab, f"{begun}; cw", ".xw-grid")
    root.locator(".xw-input").press("Control+o")
    expect(root.locator(".xw-glimpse .xw-grid")).to_be_visible()
    yield "in progress"
    root.get_by_role("button", name="Newest minis").press("Enter")
    expect(root.get_by_role("option")).to_have_count(20)
    yield "newest"
    press("Tab")
    expect(root.locator(".xw-days [data-status=helped]")).to_be_visible()
    expect(root.locator(".xw-glimpse .xw-grid")).to_be_visible()
    yield "calendar"
    press("m")
    yield "months"
    press("Control+s")
    expect(root.locator(".xw-chart img")).to_be_visible()
    yield "stats"
    _run(lab, "xw.now()", ".xw-now")
    yield "now"
    Page(RING).type("1A", "COT", 65).finish()
    _run(
        lab,
        "film = xw.Crossword(xw.history().iloc[-1]).playback(); film.slider.value = 3; film",
        ".xw-cursor",
    )
    yield "playback"


def teaching(lab, folder):
    for look, scoring in [(None, "letter"), ("notebook", "word"), ("playful", "word")]:
        zoo(title="Zoo", prompt="Name them.", look=look, scoring=scoring, allow_solution=True).save(
            folder / "zoo.astl.html"
        )
        tried = "ex.write('1A', 'cot'); ex.write('3D', 'frog'); ex.check(); ex.reveal()"
        root = _run(lab, f"ex = xw.Exercise.load('zoo.astl.html'); {tried}; ex", ".xw-solution")
        pick(root, "4A")
        yield f"exercise, {look or 'plain'}"
    lab.page.keyboard.press("?")
    yield from _over(root, "exercise keys")
    root.get_by_role("button", name="More").press("Enter")
    yield from _over(root, "exercise menu")
    _run(lab, "ex.handout('zoo.ipuz'); xw.Exercise.load('zoo.ipuz')", ".xw-hand-in")
    yield "handout"
    root = _run(lab, "ex.edit()", ".xw-inspector")
    root.get_by_label("Answer, word 1").fill("cow")
    expect(root.locator(".xw-clash")).to_be_visible()
    yield "inspector"


def setting(lab, folder):
    press = lab.page.keyboard.press
    draft = "xw.Editor(name='other').toggle_block(0, 0); ed = xw.Editor(xw.Crossword.sample('mini').puzzle)"
    root = _run(lab, f"{draft}; ed.set_clue('1A', ''); ed", ".xw-problems button")
    root.locator(".xw-input").focus()
    yield "editor"
    press("?")
    yield from _over(root, "editor keys")
    pick(root, "4A")
    yield "clue"
    press("Escape")
    for menu, items in EDITOR_DIALOGS.items():
        root.get_by_role("button", name=menu, exact=True).press("Enter")
        yield from _over(root, menu)
        for item in items:
            choose(root, menu, item)
            expect(root.get_by_role("dialog")).to_be_visible()
            yield from _over(root, item)
    press("Control+Enter")
    expect(root.locator(".xw-solve")).to_be_visible()
    yield "test-solve"
    root.get_by_role("button", name="Back to the editor").press("Enter")
    press("F9")
    yield "invitation"
    picture(toggled(SYMMETRIC, [(2, 1)])).save(folder / "scan.png")
    root = _run(lab, f"xw.Editor.capture('scan.png', clues={clues(SYMMETRIC)!r})", ".xw-shot-doubt")
    for summary in root.locator("summary").all():
        summary.press("Enter")
    yield "capture"


WALKS = [solving, browsing, teaching, setting]
