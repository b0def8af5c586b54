from dataclasses import replace

from tests.setting.drafts import LATTICE, RING, draft_of
from xwidget.draft.problems import problems
from xwidget.draft.settings import ClueSettings
from xwidget.setting.edits import clue_edits, letters
from xwidget.setting.edits.clue_edits import line_named


def found(draft):
    return [(problem.code, problem.word) for problem in problems(draft) if problem.code != "missing-clue"]


def test_a_pattern_that_never_ends_is_a_problem_and_not_a_hang():
    draft = draft_of(RING, A1="a" * 60 + "!", A3="a" * 60 + "!")
    draft = replace(draft, settings=ClueSettings().changed(length_pattern=r"^(a|a|aa)+\1$"))
    assert found(draft) == [("slow-pattern", "")]


def test_a_finished_puzzle_has_no_problems():
    assert problems(draft_of(RING, A1="Mouser (3)", A3="Lad", D1="Taxi", D2="Like 1-Across's ball")) == []


def test_each_kind_of_problem_is_found_and_none_tells_an_answer():
    draft = draft_of(["CAT#AB", "A#O#CD", "TOY###", "###Q##"], A1="Mouser (4)", D1="See 9", D2="Like 8-Down")
    draft = clue_edits.set_text(draft, line_named(draft, "3A"), "{@b unclosed")
    draft = replace(letters.write(draft, "solution", (1, 5), ""), epilogue="}")
    assert sorted(found(draft)) == [
        ("bad-epilogue", ""),
        ("bad-markup", "3A"),
        ("bad-reference", "1D"),
        ("bad-reference", "2D"),
        ("disconnected", ""),
        ("empty-squares", ""),
        ("isolated-squares", ""),
        ("repeated-answer", "1D"),
        ("repeated-answer", "2D"),
        ("wrong-length", "1A"),
    ]
    assert "<missing-clue: 5A has no clue.>" in repr(problems(draft))
    assert "CAT" not in repr(problems(draft))


def test_a_rebus_may_count_as_one_square_or_as_its_letters():
    draft = letters.write(draft_of(LATTICE, A1="Eight (8)", D1="Five (5)"), "solution", (0, 0), "jack")
    assert found(draft) == []
