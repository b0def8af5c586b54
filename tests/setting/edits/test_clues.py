from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.setting.drafts import RING, clues, draft_of, drawn
from xwidget.draft.convert import to_puzzle
from xwidget.draft.draft import Draft
from xwidget.draft.fields import Run
from xwidget.draft.lines import aside, lines
from xwidget.draft.problems import problems
from xwidget.draft.settings import ClueSettings
from xwidget.setting.edits import clue_edits, text_edits
from xwidget.setting.edits.clue_edits import join, line_named, set_clue
from xwidget.setting.edits.grid_edits import set_block

OPEN = Draft.blank(4, 4, symmetry=None)  # 1A, 5A, 6A, 7A; 1D to 4D


def found(draft):
    return [(problem.code, problem.word) for problem in problems(draft) if problem.code != "missing-clue"]


def test_a_clue_follows_its_word_and_one_whose_word_is_gone_waits_aside():
    draft = set_clue(set_clue(OPEN, ["1A"], "Top"), ["7A"], "Bottom")
    changed = set_block(set_block(draft, (0, 0)), (0, 1))
    assert clues(changed) == {"6A": "Bottom"}
    assert [clue.markup for clue in aside(changed)] == ["Top"]
    assert clues(set_block(set_block(changed, (0, 0)), (0, 1))) == {"1A": "Top", "7A": "Bottom"}


def test_a_clue_from_aside_changes_places_with_the_one_it_replaces():
    draft = set_clue(set_block(set_clue(OPEN, ["1A"], "Old"), (0, 3)), ["1A"], "New")
    draft = clue_edits.restore(draft, aside(draft)[0], line_named(draft, "1A"))
    assert (clues(draft), [clue.markup for clue in aside(draft)]) == ({"1A": "Old"}, ["New"])
    assert aside(clue_edits.discard(draft, aside(draft)[0])) == []


@given(drawn(), st.integers(0, 1), st.integers(0, 1))
def test_no_edit_of_the_grid_loses_a_clue_or_moves_it_off_its_squares(draft, row, col):
    for line in lines(draft):
        draft = set_clue(draft, [line.id], str(line.squares))
    changed = replace(draft, pattern=draft.pattern.with_block((row, col), True, draft.symmetry))
    placed = [line for line in lines(changed) if line.markup]
    assert all(line.markup == str(line.squares) for line in placed)
    assert len(placed) + len(aside(changed)) == len(lines(draft))


def test_an_answer_over_several_words_has_references_that_follow_renumbering():
    draft = set_clue(set_clue(OPEN, ["7A"], "Its own"), ["6A", "7A", "4D"], "Long (4,4,4)")
    assert clues(draft) == {"6A": "Long (4,4,4)", "7A": "See 6", "4D": "See 6"}
    assert [clue.markup for clue in aside(draft)] == ["Its own"]
    words = to_puzzle(set_block(set_block(draft, (0, 0)), (0, 1))).words
    assert [(word.id, word.label, str(word.clue), word.part_of) for word in words if word.clue] == [
        ("5A", "5, 6, 2", "Long (4,4,4)", ""),
        ("6A", "", "See 5", "5A"),
        ("2D", "", "See 5", "5A"),
    ]


def test_a_reference_names_the_direction_only_where_it_must():
    draft = set_clue(draft_of(RING), ["1A", "3A", "2D"], "All")
    assert clues(draft) == {"1A": "All", "3A": "See 1", "2D": "See 1a"}
    renamed = text_edits.set_settings(draft, ClueSettings(reference_keyword="Bkz."))
    assert clues(renamed)["2D"] == "Bkz. 1a"


def test_a_typed_reference_joins_a_clue_whose_length_has_room_for_it():
    joined = draft_of(RING, A3="See 1", A1="Both (3,3)")
    assert (len(line_named(joined, "1A").squares), found(joined)) == (6, [])
    assert found(draft_of(RING, A3="See 1", A1="One (3)")) == [("bad-reference", "3A")]


def test_writing_over_a_reference_or_joining_nothing_parts_the_words():
    joined = draft_of(RING, A3="See 1", A1="Both (3,3)")
    assert len(line_named(set_clue(joined, ["3A"], "Lad"), "1A").squares) == 3
    assert clues(join(joined, line_named(joined, "1A"), [])) == {"1A": "Both (3,3)"}


def test_a_word_may_have_two_clues_or_share_its_squares():
    draft = set_clue(draft_of(RING, D1="Taxi"), ["1D#2", "3A"], "Taxi lad")
    assert clues(draft) == {"3A": "See 1d#2", "1D": "Taxi", "1D#2": "Taxi lad"}
    own = draft_of(RING, A1="Pair", A3="Lad")
    shared = join(own, line_named(own, "1A"), [Run(2, 0, "across", 3)], share=True)
    assert (clues(shared), len(line_named(shared, "1A").squares)) == ({"1A": "Pair", "3A": "Lad"}, 6)


def test_clearing_may_keep_the_joins():
    draft = set_clue(draft_of(RING, D1="Taxi"), ["1A", "3A"], "Both")
    assert clues(clue_edits.cleared(draft)) == {}
    assert clues(clue_edits.cleared(draft, keep_joins=True)) == {"3A": "See 1"}
