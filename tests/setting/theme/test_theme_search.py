"""Placing a theme, designing blocks round it, and filling the rest."""

import random
from itertools import count

import pytest

from tests.setting.fill.grids import answers, indexed
from xwidget import WordList
from xwidget.draft.draft import Draft
from xwidget.draft.pins import pinned_words
from xwidget.draft.problems import problems
from xwidget.draft.rules import RULES
from xwidget.errors import BadValue
from xwidget.setting.theme.design import Design
from xwidget.setting.theme.entries import STYLES, read_theme
from xwidget.setting.theme.outline import Outline
from xwidget.setting.theme.search import ThemeSearch


def search_for(entries, style, size, seed=0, lang="en", index=None, min_score=50):
    index = index or WordList.default(lang).index()
    return ThemeSearch(read_theme(entries, style, size, lang, index.codes), index, lang, min_score, seed)


def faults(draft, style):
    return {problem.code for problem in problems(draft, RULES[style])} - {"missing-clue"}


@pytest.mark.parametrize(
    ("entries", "style", "size", "lang"),
    [
        (["PUZZLEPIECE", "CALLNUMBER", "MACBOOKAIR", "TENURETRACK"], "american", 15, "en"),
        (["SHAKESPEARE", "HAMLET", "OTHELLO", "LEAR", "ARIEL"], "british", 13, "en"),
        (["İSTANBUL", "ANKARA", "VAN"], "kare", 8, "tr"),
    ],
)
def test_a_theme_gets_a_full_grid_that_keeps_the_rules(entries, style, size, lang):
    draft = search_for(entries, style, size, lang=lang).run(60)
    assert (draft.pattern.rows, draft.lang, faults(draft, style)) == (size, lang, set())
    words, pinned = dict(zip(draft.fields, answers(draft), strict=True)), pinned_words(draft)
    assert sorted(words[field] for field in pinned) == sorted(entries)
    scores = WordList.default(lang).scores()
    assert min(scores[word] for word in words.values() if word not in entries) >= 50
    if style == "american":
        assert [words[field] for field in pinned] == entries
        turned = [tuple((14 - row, 14 - col) for row, col in reversed(field.squares)) for field in pinned]
        assert turned == [field.squares for field in reversed(pinned)]


def test_the_seed_decides_the_grid_however_the_time_is_divided():
    whole, other = (search_for(["NOTEBOOK", "????????"], "american", 9, seed).run(60) for seed in (1, -1))
    sliced = search_for(["NOTEBOOK", "????????"], "american", 9, 1)
    assert sliced.run(0) is None
    while not (found := sliced.run(3, count().__next__)):
        pass
    assert found == whole != other
    assert len(pinned_words(whole)) == 1


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("size", [5, 9, 13])
def test_a_sound_design_keeps_the_rules(style, size):
    design = Design(Outline.blank(RULES[style], size), lambda run: 7 - len(run), random.Random(size))
    list(design.anneal(1500))
    assert design.sound
    assert faults(Draft.on(design.pattern, None), style) == {"empty-squares"}


def test_entries_with_no_room_and_a_list_with_no_words_are_refused():
    words = indexed("CAT DOG")
    crowded = search_for([letter * 5 for letter in "CATDOG"], "american", 5, index=words)
    with pytest.raises(BadValue, match=r"No room was found .* 5×5"):
        crowded.run(60)
    with pytest.raises(BadValue, match="scores 60 or more"):
        search_for(["CAT"], "american", 5, index=words, min_score=60)
