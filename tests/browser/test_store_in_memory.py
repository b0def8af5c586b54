"""A double of Pyodide: each kernel begins with an empty store."""

from playwright.sync_api import expect

from tests.browser.grid import cell, cursor, letters

IN_MEMORY = """import shutil, xwidget as xw, xwidget.store.store as store
store.IN_BROWSER = True
shutil.rmtree(store.default_folder(), ignore_errors=True)
"""


def test_the_browser_keeps_a_solve_and_the_editor_asks_for_a_download(lab):
    root = lab.run(f"{IN_MEMORY}cw = xw.Crossword.sample('mini')\ncw")
    cell(root, 2, 0).click()
    lab.page.keyboard.type("xyz")
    lab.until("cw.letters[2][:3]", ["X", "Y", "Z"])
    lab.page.wait_for_function("Object.keys(localStorage).every((key) => !key.includes(':page:'))")
    before = letters(root), cursor(root)

    lab.restart()
    lab.reload()
    lab.rerun()
    lab.until("cw.letters", before[0])
    expect(cell(root, 2, 2)).to_contain_text("Z")
    assert (letters(root), cursor(root)) == before

    try:
        lab.page.evaluate(
            "window.setItem = Storage.prototype.setItem; void (Storage.prototype.setItem = null)"
        )
        lab.python("cw.write((2, 0), 'q')")
        expect(root).to_contain_text("does not let the page keep your letters")
        lab.page.evaluate("void (Storage.prototype.setItem = window.setItem)")
        expect(lab.run("xw.Editor(5, 5)")).to_contain_text("Download the draft")
    finally:
        lab.python("store.IN_BROWSER = False")
