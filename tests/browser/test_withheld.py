"""The widget state that JupyterLab saves has no withheld answer, and the page has them all the same."""

import json

from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import expect_letter, pick
from tests.widgets.answers import ROWS, TERMS, answers_in, prize

CELLS = (
    "import xwidget as xw\ned = xw.Editor.load('open.ipuz')\ned",
    "trial = ed.play()\ntrial",
    "ex = xw.Exercise.load('quiz.astl.html')\nex",
)
SAVE_STATE = "@jupyter-widgets/jupyterlab-manager:saveWidgetState"


def saved_notebook(lab):
    lab.command("docmanager:save")
    path = lab.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    notebook = json.loads((lab.root / path).read_text(encoding="utf-8"))
    assert notebook["metadata"]["widgets"]
    return notebook


def test_a_saved_notebook_loses_the_answers_at_the_lock_and_the_page_keeps_them(lab, tmp_path):
    xw.write(prize(), tmp_path / "open.ipuz")
    xw.Exercise(TERMS).save(tmp_path / "quiz.astl.html")
    lab.run(*CELLS)
    editor, trial, exercise = (lab.page.locator(".xw-crossword").nth(n) for n in range(3))
    lab.command(SAVE_STATE)
    try:
        assert answers_in(saved_notebook(lab))
        lab.python("ed.save('prize.xword', 'late night')")
        for root, name in ((trial, "trial"), (exercise, "ex")):
            pick(root, "1A")
            lab.page.keyboard.type(ROWS[0].lower())
            lab.until(f"''.join({name}.letters[0])", ROWS[0])
        exercise.get_by_role("button", name="Check", exact=True).click()
        expect(exercise.locator(".xw-verdict")).to_contain_text("1")
        assert not answers_in(saved_notebook(lab))

        lab.reload()
        for root in (editor, trial, exercise):
            expect_letter(root, 0, 1, "Z")
        lab.python("ed.write((0, 1), 'a')")
        expect_letter(editor, 0, 1, "A")
        assert not answers_in(saved_notebook(lab))

        lab.restart()
        lab.page.reload()
        expect(editor).to_contain_text("shown only while its kernel runs")
    finally:
        lab.command(SAVE_STATE)
