"""Correcting a captured grid, on the capture screen and after it."""

import pytest

from tests.drawing import SEVEN, SYMMETRIC, clues
from tests.widgets.paging import FakePage
from tests.widgets.test_capturing import asked, pattern, png
from xwidget import Editor
from xwidget.setting.capture.parameters import toggled

pytestmark = pytest.mark.filterwarnings("ignore::xwidget.errors.PuzzleWarning")


def misread(*squares):
    editor = Editor.capture(png(toggled(SYMMETRIC, squares)), clues=clues(SYMMETRIC))
    editor.symmetry = None
    return editor


def clued(editor):
    return {word.id: str(word.clue) for word in editor.puzzle.words}


def misplaced(editor):
    return [id for id, clue in clued(editor).items() if f" {id} " not in clue] + editor.aside


@pytest.mark.parametrize("squares", [[(2, 1)], [(0, 0)], [(2, 1), (0, 0)], [(0, 0), (4, 4), (2, 1)]])
def test_pasted_clues_follow_squares_that_are_corrected_in_the_editor(squares):
    editor = misread(*squares)
    assert editor.captured.disagreements
    for square in squares:
        editor.toggle_block(*square)
    assert (misplaced(editor), editor.captured.disagreements) == ([], [])


def test_the_square_and_the_clues_are_one_step_and_can_be_corrected_again():
    editor = misread((2, 1))
    before = clued(editor)
    editor.toggle_block(2, 1)
    editor.undo()
    assert (clued(editor), pattern(editor)) == (before, toggled(SYMMETRIC, [(2, 1)]))
    editor.toggle_block(2, 1)
    assert misplaced(editor) == []
    editor.undo()
    editor.recapture(toggle=[(2, 1)])
    assert misplaced(editor) == []


def test_a_change_that_the_clues_do_not_ask_for_leaves_them_on_their_squares():
    editor = misread()
    last = editor.puzzle.words[-1]
    editor.toggle_block(2, 1)
    assert [str(word.clue) for word in editor.puzzle.words if word.squares == last.squares] == [
        str(last.clue)
    ]
    editor.toggle_block(2, 1)
    assert misplaced(editor) == []


def test_cleared_clues_do_not_come_back_with_a_correction():
    editor = misread((2, 1))
    editor.clear_clues()
    editor.toggle_block(2, 1)
    assert not any(clued(editor).values())


def test_a_text_that_is_taken_away_and_pasted_again_is_placed_again():
    editor = misread()
    editor.recapture(clues=" ")
    assert not any(clued(editor).values())
    editor.recapture(clues=clues(SYMMETRIC))
    assert misplaced(editor) == []


def test_the_capture_screens_undo_steps_through_the_grid_and_leaves_the_pasted_clues():
    editor = Editor.capture(png(SEVEN))
    page = FakePage(editor)
    asked(page, "capture_revise", changes={"toggle": [[0, 1]]})
    asked(page, "capture_revise", changes={"rows": 6})
    asked(page, "capture_revise", changes={"clues": clues(SEVEN)})
    asked(page, "capture_undo")
    assert (pattern(editor), editor.captured.parameters) == (toggled(SEVEN, [(0, 1)]), {"toggle": [(0, 1)]})
    for _ in range(2):
        assert not asked(page, "capture_undo")
        assert (pattern(editor), misplaced(editor)) == (SEVEN, [])
    for _ in range(3):
        asked(page, "capture_redo")
    assert (editor.puzzle.rows, editor.captured.parameters["rows"]) == (6, 6)


@pytest.mark.parametrize("square", [(2, 1), (0, 0)])
def test_a_reworded_clue_goes_where_the_pasted_one_would(square):
    for id, text in clued(misread(square)).items():
        if text:
            editor = misread(square)
            editor.set_clue(id, f"Mended {text}")
            editor.toggle_block(*square)
            assert (misplaced(editor), editor.captured.disagreements) == ([], [])
            assert sum(clue.startswith("Mended") for clue in clued(editor).values()) == 1
