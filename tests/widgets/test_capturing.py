import io
import json
import re
import sys
from dataclasses import replace
from functools import cache

import pytest
from PIL import Image

import xwidget as xw
from tests.conftest import ROOT
from tests.drawing import BARRED, SEVEN, SYMMETRIC, clues, corners, picture
from tests.widgets.paging import FakePage
from xwidget import Editor
from xwidget.draft.pattern import Pattern
from xwidget.library import Library
from xwidget.setting.capture.parameters import toggled
from xwidget.store import documents

pytestmark = pytest.mark.filterwarnings("error::xwidget.errors.PuzzleWarning")


@cache
def png(pattern=None):
    out = io.BytesIO()
    (picture(pattern) if pattern else Image.new("RGB", (380, 380), "white")).save(out, "PNG")
    return out.getvalue()


def pattern(editor):
    return Pattern.of(editor.puzzle.cells)


def asked(page, request, data=None, **args):
    page.widget._handle_custom_msg({"ask": request, "id": "1", "args": args}, [data] if data else [])
    return page.finish().get("error")


def test_a_picture_and_its_clues_can_be_played():
    editor = Editor.capture(png(SYMMETRIC), clues=clues(SYMMETRIC))
    assert (pattern(editor), editor.symmetry) == (SYMMETRIC, "rotate180")
    assert [problem.code for problem in editor.problems()] == ["empty-squares"]
    game = editor.play()
    assert (game.puzzle.solution, str(game.puzzle.word("1A").clue)) == (None, "Clue for 1A (3)")
    for word in game.puzzle.words:
        game.write(word.id, "A" * len(word.squares))
    assert game.status == "filled"


@pytest.mark.parametrize(
    ("true", "misread", "lengths"),
    [
        (SEVEN, [(2, 3)], True),
        (SEVEN, [(1, 1), (4, 4)], True),
        (SYMMETRIC, [(2, 1), (4, 5)], True),
        (BARRED, [(2, 2, "right")], True),
    ],
)
def test_clues_point_to_the_misread_square(true, misread, lengths):
    with pytest.warns(xw.PuzzleWarning, match=re.escape(f"recapture(toggle={misread})")):
        editor = Editor.capture(png(toggled(true, misread)), clues(true, lengths))
    report = editor.captured
    assert report.suspects == misread
    assert {target[:2] for target in misread} <= set(report.doubtful)
    assert report.disagreements and set(report.disagreements) <= set(editor.problems())

    editor.recapture(toggle=report.suspects)
    assert (pattern(editor), editor.captured.disagreements, editor.aside) == (true, [], [])
    assert all(word.id in str(word.clue) for word in editor.puzzle.words)
    editor.undo()
    assert pattern(editor) == toggled(true, misread)


def test_where_several_squares_would_explain_the_numbers_all_are_doubtful():
    with pytest.warns(xw.PuzzleWarning, match="the grid has no word 18A"):
        report = Editor.capture(png(toggled(SEVEN, [(3, 5)])), clues(SEVEN, lengths=False)).captured
    assert report.suspects == []
    assert {(3, 2), (3, 5)} <= set(report.doubtful)


def test_a_block_that_spoils_the_symmetry_is_doubtful_until_it_is_corrected():
    editor = Editor.capture(png(toggled(SYMMETRIC, [(2, 1)])))
    assert (editor.symmetry, editor.captured.doubtful) == (None, [(2, 1), (4, 5)])
    editor.toggle_block(2, 1)
    assert editor.captured.doubtful == []


def test_a_clue_left_out_or_made_up_blames_no_square():
    text = clues(SEVEN).replace("1 Clue for 1A (3)\n", "") + "\n99 Stray (4)"
    with pytest.warns(xw.PuzzleWarning, match="1A has no clue"):
        editor = Editor.capture(png(SEVEN), text)
    assert editor.captured.suspects == []
    assert [(problem.code, problem.word) for problem in editor.problems()][1:] == [
        ("missing-clue", "1A"),
        ("unknown-word", "99D"),
    ]


def test_corrections_and_the_setters_work_outlast_a_new_reading():
    editor = Editor.capture(png(SEVEN), toggle=[(2, 6)], title="First")
    editor.title = "Mine"
    editor.write("1A", "cat")
    editor.set_clue("1A", "Mouser")
    editor.recapture(corners=corners(SEVEN)[::-1])
    assert pattern(editor) == toggled(SEVEN, [(2, 6)])
    assert (editor.title, editor.clue("1A"), editor.solution[0][:3]) == ("Mine", "Mouser", list("CAT"))
    assert editor.captured.corners == tuple(corners(SEVEN))
    assert editor.captured.parameters["toggle"] == [(2, 6)]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"rows": 1}, "2 to 99 rows"),
        ({"cols": "7"}, "2 to 99 columns"),
        ({"separator": "line"}, '"block" or "bar"'),
        ({"corners": [(0, 0), (9, 9)]}, "four corners"),
        ({"corners": [(0, 0), (300, 0), (50, 50), (0, 300)]}, "fold inwards"),
        ({"corners": [(0, 0), (900, 0), (900, 900), (0, 900)]}, "outside the picture"),
        ({"toggle": (1, 2)}, "toggle is a list"),
        ({"toggle": [(7, 0)]}, "outside the grid"),
        ({"toggle": [(1, 1, "up")]}, "no side 'up'"),
        ({"colour": 1}, "no parameter 'colour'"),
        ({"parameters": "Times"}, "no parameter set 'Times'"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, cause):
    editor = Editor.capture(png(SEVEN))
    with pytest.raises(ValueError, match=cause):
        editor.recapture(**mistake)
    assert (pattern(editor), editor.captured.parameters) == (SEVEN, {})


def test_parameter_sets(tmp_path):
    Editor.save_parameters(
        "Times", title="No 29,0%n", filename=tmp_path / "times-%n", rows=7, substitutions={"Clue": "Hint"}
    )
    Editor.save_parameters("azed", separator="bar")
    assert Editor.parameter_sets() == ["azed", "Times"]
    assert Editor.load_parameters("azed") == {"separator": "bar"}

    editor = Editor.capture(png(SEVEN), clues(SEVEN), parameters="Times", number=42)
    assert (editor.title, editor.clue("1A")) == ("No 29,042", "Hint for 1A (3)")
    assert xw.read(editor.save()).title == "No 29,042" and (tmp_path / "times-42.xword").exists()
    assert Editor.capture(png(SEVEN), parameters="Times", title="Other").title == "Other"

    Editor.delete_parameters("Times")
    with pytest.raises(ValueError, match="The sets are: azed"):
        Editor.load_parameters("Times")


def test_a_stored_set_of_version_1_still_loads():
    body = json.loads((ROOT / "fixtures" / "capture-parameters-v1.json").read_text(encoding="utf-8"))
    documents.save(Library.default().store, "capture", "old", body, 0)
    editor = Editor.capture(png(SEVEN), parameters="old", number=3)
    assert (editor.title, editor.settings["reference_keyword"]) == ("Kare 3", "Bkz.")
    assert pattern(editor) == toggled(SEVEN, [(2, 6)])
    documents.save(Library.default().store, "capture", "new", body | {"version": 2}, 0)
    with pytest.raises(xw.StoreError, match="newer"):
        Editor.load_parameters("new")


def test_without_opencv_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.raises(ImportError, match=re.escape('pip install "xwidget[capture]"')):
        Editor.capture(png(SEVEN))


def test_a_picture_with_no_grid_leaves_the_draft_until_corners_are_placed():
    editor = Editor(5, 5, title="Mine")
    page = FakePage(editor)
    assert "not an image" in asked(page, "capture_picture", b"text")["message"]
    assert not asked(page, "capture_picture", png())
    assert (editor._captured["grid"], editor.title) == (None, "Mine")
    assert not asked(page, "capture_revise", changes={"corners": corners(SEVEN), "rows": 4, "cols": 6})
    assert pattern(editor) == Pattern(4, 6)
    editor.undo()
    assert editor.title == "Mine"


def test_the_page_saves_a_set_with_or_without_what_belongs_to_one_picture():
    editor = Editor.capture(png(SEVEN), corners=corners(SEVEN), toggle=[(2, 6)], title="No %n")
    page = FakePage(editor)
    asked(page, "capture_save", name="paper", whole=False)
    asked(page, "capture_save", name="picture", whole=True)
    assert Editor.load_parameters("paper") == {"title": "No %n"}
    for _ in range(2):
        asked(page, "capture_load", name="picture")
        assert pattern(editor) == replace(SEVEN, blocks=SEVEN.blocks | {(2, 6)})


def test_the_setters_corrections_outlast_every_change_that_is_not_about_them():
    editor = Editor.capture(png(SEVEN), clues(SEVEN))
    Editor.save_parameters("paper", title="No %n")
    editor.set_clue("1A", "Mended (3)")
    editor.remove_clue("1D")
    editor.toggle_block(2, 6)
    asked(FakePage(editor), "capture_load", name="paper")
    assert pattern(editor) == toggled(SEVEN, [(2, 6)])
    editor.toggle_block(2, 6)
    editor.recapture(clues=clues(SEVEN).replace("Clue for 2D", "Retyped"))
    assert [editor.clue(word)[:7] for word in ("1A", "1D", "2D")] == ["Mended ", "", "Retyped"]
    editor.resize(8, 7)
    with pytest.warns(xw.PuzzleWarning, match="disagree"):
        editor.recapture(number=5)
    assert (editor.title, len(editor.solution)) == ("No 5", 8)


def test_a_picture_begins_a_draft_of_its_own_and_undo_leaves_its_capture_behind(tmp_path):
    editor = Editor.load(Editor(3, 3, title="Mine").save(tmp_path / "a.xword"))
    editor.author = "Unsaved"
    page = FakePage(editor)
    asked(page, "capture_picture", png(SEVEN))
    assert editor._captured["reviewing"]
    asked(page, "capture_done")
    assert not editor._captured["reviewing"]
    editor.undo()
    assert (editor.author, editor.captured, editor._captured, editor.save().name) == (
        "Unsaved",
        None,
        None,
        "a.xword",
    )
