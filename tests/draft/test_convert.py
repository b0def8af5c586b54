from dataclasses import replace

import pytest

from tests.setting.drafts import RING, draft_of
from xwidget import samples
from xwidget.draft.convert import from_puzzle, to_puzzle
from xwidget.draft.lines import aside
from xwidget.draft.settings import ClueSettings
from xwidget.puzzle import Text
from xwidget.setting.edits import text_edits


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
