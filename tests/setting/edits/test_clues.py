import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.setting.drafts import LATTICE, RING, clues, draft_of, drawn
from xwidget import samples
from xwidget.draft.convert import from_puzzle, to_puzzle
from xwidget.draft.draft import Draft
from xwidget.draft.fields import Run
from xwidget.draft.lines import aside, lines
from xwidget.draft.problems import problems
from xwidget.draft.settings import ClueSettings
from xwidget.puzzle import Text
from xwidget.setting.edits import clue_edits, letters, text_edits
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


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("City (5,6)", 11),
        ("Hyphen (10-4)", 14),
        ("Phrase (9, 2 words)", 9),
        ("Phrase (2 wds.)", None),
        ("Film (1994)", None),
        ("Not at the (4) end", None),
    ],
)
def test_stated_lengths(text, length):
    assert ClueSettings().stated_length(text) == length


def test_a_document_has_its_own_pattern_and_substitutions():
    settings = ClueSettings().changed(
        length_pattern=r"\Q[\E(\p{L}+.*)\]", length_substitutions=[("five", "5"), r"/x(\d)/$1+$1/"]
    )
    assert settings.stated_length("Odd [five x2]") == 9
    assert ClueSettings().changed(length_substitutions={re.compile(r"\d+w"): ""}).stated_length("(4 2w)") == 4


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"colour": "red"}, "reference_keyword"),
        ({"length_pattern": "("}, "not a regular expression"),
        ({"length_pattern": r"\d+"}, "needs a group"),
        ({"length_pattern": r"(?P<n>\d)"}, "Java"),
        ({"length_pattern": "((a{9999}){9999})"}, "repeats too much"),
        ({"length_substitutions": ["/a/b"]}, "no substitution"),
        ({"length_substitutions": ["/a/$2/"]}, "no group 2"),
        ({"line_break": ""}, "one line"),
    ],
)
def test_faulty_settings_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        ClueSettings().changed(**changes)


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


def test_sections_have_paragraphs_and_forced_breaks():
    draft = replace(draft_of(RING), prologue="One\nline$$\n{@i two$$\nthree}\n \n\nEnd $$")
    text = Text.of([("One line\n", ""), ("two\nthree", "i"), ("\n\nEnd $$", "")])
    assert to_puzzle(draft).prologue == text
    assert to_puzzle(from_puzzle(to_puzzle(draft))).prologue == text
    assert to_puzzle(text_edits.set_settings(draft, ClueSettings(line_break="//"))).prologue == text


@pytest.mark.parametrize("name", samples.NAMES)
def test_a_puzzle_comes_back_from_a_draft(name):
    puzzle = samples.sample(name)
    back = to_puzzle(from_puzzle(puzzle))
    assert replace(back, words=puzzle.words) == puzzle
    assert [(word.id, word.squares, str(word.clue)) for word in back.words] == [
        (word.id, word.squares, str(word.clue) + (f" ({word.enumeration})" if word.enumeration else ""))
        for word in puzzle.words
    ]


def test_a_clue_for_squares_that_are_no_field_is_kept_aside():
    puzzle = to_puzzle(draft_of(RING, A1="Mouser"))
    odd = replace(puzzle, words=(replace(puzzle.words[0], squares=((0, 0), (0, 1))),))
    assert [clue.markup for clue in aside(from_puzzle(odd))] == ["Mouser"]
