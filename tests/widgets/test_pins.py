"""Pinned words."""

import pytest

from xwidget import Editor, Puzzle

RING = ["CAT", "A#O", "BOY"]


def rows(ed):
    return ["".join(letter or "." for letter in row) for row in ed.solution]


@pytest.fixture
def ed():
    ed = Editor(Puzzle.from_rows(RING), symmetry=None, name="ring")
    ed.pin("1a")
    return ed


def test_clearing_leaves_a_pinned_word(ed):
    ed.write("1D", "")
    ed.write("2D", "???")
    ed.write((0, 1), "")
    assert rows(ed) == ["CAT", ".#.", ".O."]
    ed.clear_solution()
    assert rows(ed) == ["CAT", ".#.", "..."]
    ed.unpin("1A")
    ed.clear_solution()
    assert rows(ed) == ["...", ".#.", "..."]


def test_a_pinned_word_is_rewritten_only_by_its_own_name(ed):
    for overwrite in (
        lambda: ed.write("1D", "dab"),
        lambda: ed.write((0, 0), "d"),
        lambda: ed.import_solution("dat boy dab toy"),
    ):
        with pytest.raises(ValueError, match=r"D would replace the C of 1A\. Unpin 1A first"):
            overwrite()
    assert rows(ed) == RING
    ed.write("1D", "cub")
    ed.write("1A", "cot")
    assert (rows(ed), ed.pinned) == (["COT", "U#O", "BOY"], ["1A"])


def test_only_a_written_word_can_be_pinned(ed):
    ed.write((2, 1), "")
    with pytest.raises(ValueError, match="3A is not written in full"):
        ed.pin("3A")


def test_a_pin_is_stored_and_is_one_step_of_undo(ed):
    other = Editor(name="ring")
    other.pin("2D")
    ed.undo()
    assert ed.pinned == other.pinned == ["2D"]
    ed.redo()
    assert ed.pinned == ["1A", "2D"]


def test_pins_are_back_when_a_saved_file_is_opened_again(ed, tmp_path):
    ed = Editor(ed.puzzle)
    ed.pin("3A")
    assert Editor.load(ed.save(tmp_path / "ring.ipuz")).pinned == ["3A"]


def test_pinned_letters_stay_while_the_grid_changes_round_them(ed):
    ed.resize(3, 5)
    ed.clear_solution()
    assert (rows(ed)[0], ed.pinned) == ("CAT..", ["1A"])
    ed.resize(3, 2)
    ed.resize(3, 3)
    ed.write((0, 2), "b")
    ed.clear_solution()
    assert rows(ed)[0] == "CA."
