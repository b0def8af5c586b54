"""Naming a draft that is under way, second clues, and the preferences."""

import pytest

from tests.widgets.paging import FakePage
from tests.widgets.test_editor import SOLVED, clue, letter, restarted, ring, send
from xwidget import Editor, PuzzleError

BLANK = {"rows": 4, "cols": 4, "separator": "block", "symmetry": None}


def ask_about(editor, request, name):
    editor._handle_custom_msg({"ask": request, "id": "1", "args": {"name": name}}, [])


def test_a_draft_named_later_keeps_its_history_and_the_letters_on_their_way():
    editor = ring()
    page, unnamed = FakePage(editor), editor._state["id"]
    ask_about(editor, "keep_as", "monday")
    send(page, letter([0, 1], "U"), draft=unnamed)
    assert page.received[-1] == {"stored": 1, "origin": page.origin}
    assert Editor(name=editor.name, **restarted()).solution[0] == ["C", "U", "T"]
    editor.undo()
    editor.undo()
    assert (editor.solution, editor.clue("1A")) == (SOLVED, "")


def test_a_name_that_is_taken_is_refused():
    ring(name="monday")
    editor = Editor()
    with pytest.raises(ValueError, match="already"):
        editor.keep_as("monday")
    assert (editor.name, Editor(name="monday").solution) == (None, SOLVED)


def test_a_new_grid_never_costs_a_named_draft():
    editor = ring()
    editor.keep_as("monday")
    page = FakePage(editor)
    page.ask("new", **BLANK)
    assert (editor.name, len(editor.solution)) == (None, 4)
    ask_about(editor, "resume", "monday")
    assert (editor.name, editor.solution) == ("monday", SOLVED)
    FakePage(ring(name="tuesday", title="Kept")).ask("new", **BLANK)
    assert Editor.recover(**restarted()).title == "Kept"
    ask_about(editor, "forget", "tuesday")
    assert Editor.drafts() == ["monday"]


def test_a_second_clue_stays_while_it_is_emptied_and_goes_when_removed():
    editor = ring()
    page = FakePage(editor)
    send(page, *(clue(markup) | {"nth": 1} for markup in ("", "P", "")))
    assert editor.clue("1A#2") == ""
    editor.set_clue(["1A#2", "2D"], "Ball of wool")
    editor.remove_clue("1A#2")
    assert [str(word.clue) for word in editor.puzzle.words] == ["Mouser", "Lad", "Taxi", ""]


def test_a_puzzle_or_a_file_keeps_its_symmetry_unless_another_is_given(tmp_path):
    puzzle, path = ring().puzzle, ring().save(tmp_path / "ring.ipuz")
    assert Editor(puzzle).symmetry == Editor.load(path).symmetry == "rotate90"
    assert Editor(puzzle, symmetry=None).symmetry is None
    assert Editor.load(path, symmetry="left-right").symmetry == "left-right"


def test_a_property_that_cannot_be_set_is_no_argument():
    with pytest.raises(TypeError, match="no argument 'solution'"):
        Editor(3, 3, solution=SOLVED)


def test_only_entry_characters_are_written():
    editor = ring(entry_characters="abcotyu")
    editor.write("1A", "cu?")
    with pytest.raises(ValueError, match="'Ç' is not one of the entry characters"):
        editor.write("1A", "çat")
    with pytest.raises(PuzzleError, match="bad-letter: 3A"):
        editor.import_solution("cat b0y cab toy")


def test_an_implicit_direction_is_left_out_of_labels_and_kept_in_the_file(tmp_path):
    editor = ring()
    editor.join("2D", "1D")
    assert editor.puzzle.word("2D").label == "2, 1d"
    editor = Editor.load(editor.save(tmp_path / "a.xword"), implicit_direction=True)
    assert (editor.puzzle.word("2D").label, editor.export().splitlines()[-1]) == ("2, 1", "2, 1 Plaything")
    assert Editor.load(editor.save(tmp_path / "b.xword")).settings["implicit_direction"]
