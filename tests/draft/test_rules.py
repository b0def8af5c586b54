"""An editor's rules, and clues that hold their own answer."""

import pytest

from tests.setting.drafts import LATTICE, RING, draft_of
from xwidget.draft.problems import broken_rules, problems
from xwidget.draft.rules import AMERICAN, BRITISH, KARE, THEMELESS, rules_named


def broken(rows, rules):
    return [(problem.code, problem.word) for problem in broken_rules(draft_of(rows), rules)]


def test_each_kind_of_grid_has_its_own_rules():
    assert broken(LATTICE, BRITISH) == []
    assert {code for code, _ in broken(LATTICE, AMERICAN)} == {"unchecked-squares"}
    corner = ["#BCD", "#FGH", "IJKL", "MNOP"]
    assert broken(corner, AMERICAN) == [("short-word", "5D"), ("asymmetric", "")]
    assert broken(corner, KARE) == []
    assert ("unchecked-squares", "1A") in broken(["ABCDE", "F###G", "HIJKL"], BRITISH)


def test_the_limit_on_words_follows_the_size():
    assert [AMERICAN.most_words(side, side) for side in (15, 21)] == [78, 140]
    assert (THEMELESS.most_words(15, 15), BRITISH.most_words(15, 15)) == (72, None)
    threes = ["###############" if row % 4 == 3 else "ABC#DEF#GHI#JKL" for row in range(15)]
    assert broken(threes, AMERICAN) == [("too-many-words", "")]


def test_unknown_rules_are_refused_with_the_choices():
    with pytest.raises(ValueError, match="'american', 'themeless', 'british', 'kare'"):
        rules_named("swedish")


@pytest.mark.parametrize(
    ("clue", "holds"),
    [
        ("A cat (3)", True),
        ("{@i Cat}'s kin", True),
        ("C.A.T. scan", True),
        ("Category", False),
        ("Bobcat", False),
    ],
)
def test_a_clue_that_holds_its_answer_is_always_a_problem(clue, holds):
    assert ("answer-in-clue" in {problem.code for problem in problems(draft_of(RING, A1=clue))}) == holds
