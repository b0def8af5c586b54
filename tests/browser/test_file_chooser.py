"""A file that is chosen arrives, however long the choosing took."""

from tests.browser.grid import choose

# Playwright's handle on a real chooser would itself keep the input alive.
WATCH_NEXT_CHOOSER = """() => {
    HTMLInputElement.prototype.click = function () {
        delete HTMLInputElement.prototype.click;
        window.chooser = new WeakRef(this);
    };
}"""


def test_an_open_chooser_outlives_a_garbage_collection(lab):
    root = lab.run("import xwidget as xw\nxw.Crossword.sample('mini')")
    lab.page.evaluate(WATCH_NEXT_CHOOSER)
    choose(root, "More", "Open a file")
    lab.page.request_gc()
    assert lab.page.evaluate("chooser.deref()?.type") == "file"
