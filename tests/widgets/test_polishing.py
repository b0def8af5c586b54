"""Replacing and improving written words from Python."""

import pytest

from xwidget import Editor, Puzzle

WORDS = {"CAT": 30, "CAB": 50, "TOY": 50, "BOY": 50, "COT": 40, "COB": 90, "CAP": 60, "PAY": 80}


def rows(ed):
    return ["".join(letter or "." for letter in row) for row in ed.solution]


@pytest.fixture
def ed():
    ed = Editor(Puzzle.from_rows(["CAT", "A#O", "BOY"]))
    ed.word_list = WORDS
    ed.set_clue("1A", "Mouser")
    ed.set_clue("2D", "Plaything")
    ed.set_clue("3A", "Lad")
    return ed


def test_a_written_word_lists_its_alternatives_and_one_can_be_swapped_in(ed):
    table = ed.suggest("1A")
    assert list(table.columns) == ["word", "score", "room", "changes"]
    assert list(zip(table.word, table.changes, strict=True))[:2] == [("COT", {}), ("CAP", {"2D": "PAY"})]
    ed.swap("1A", "cap")
    assert rows(ed) == ["CAP", "A#A", "BOY"]
    assert (ed.aside, ed.clue("1A"), ed.clue("3A")) == (["Mouser", "Plaything"], "", "Lad")
    ed.undo()
    assert (rows(ed)[0], ed.aside, ed.clue("1A")) == ("CAT", [], "Mouser")
    with pytest.raises(ValueError, match="DOG is not among the alternatives for 1A"):
        ed.swap("1A", "dog")


def test_a_fill_over_a_banned_word_points_to_refill_which_takes_it_out(ed):
    ed.word_list.ban("cat")
    for result in (ed.fill(region="1A"), ed.fill()):
        assert (result.status, result.where) == ("impossible", ("1A",))
        assert "refill('1A')" in result.reason
    assert ed.refill("1A", min_score=0).changes == {"1A": "COT"}
    ed.undo()
    assert ed.refill("1A").changes == {"1A": "CAP", "2D": "PAY"}


def test_only_a_written_word_that_is_not_pinned_is_refilled(ed):
    ed.pin("1A")
    ed.write((2, 1), "")
    assert ed.suggest("1A").empty
    with pytest.raises(ValueError, match="1A is pinned"):
        ed.refill("1A")
    with pytest.raises(ValueError, match="3A is not written in full"):
        ed.refill("3A")


def test_improving_is_one_step_and_says_when_nothing_is_better(ed):
    before = ed.report().mean_score
    assert ed.improve() and ed.report().mean_score > before
    again = ed.improve()
    assert not again and "better one" in again.reason
    ed.undo()
    assert rows(ed) == ["CAT", "A#O", "BOY"]


def test_improving_keeps_a_word_that_the_list_lacks_until_it_is_banned(ed):
    ed.write("1A", "cut")
    ed.improve()
    assert rows(ed)[0] == "CUT"
    ed.word_list.ban("cut")
    assert "1A" in ed.improve().changes
