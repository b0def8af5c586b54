"""Lists in scripts of syllables, whose grids may be in several pieces."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from xwidget import Exercise
from xwidget.teaching.handouts import versions
from xwidget.teaching.layout import Pieces
from xwidget.teaching.plan import Placed

KOREAN = dict.fromkeys(["대학교", "교과서", "학생", "사과", "고양이", "바다", "하늘", "친구"], "A clue")


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("ko", " ".join(KOREAN)),
        ("ja", "かいしゃ ほんや すいか カメラ"),
        ("hi", "किताब बकरी कमल हिंदी लड़का"),
        ("ta", "மரம் மாடு கொடி அம்மா"),
        ("zh", "学校 学生 朋友"),
    ],
)
def test_every_word_is_used(lang, words):
    exercise = Exercise.from_words(dict.fromkeys(words.split(), "A clue"), lang)
    assert (len(exercise.puzzle.words), exercise.unplaced, exercise.issues) == (len(words.split()), [], [])
    squares = [square for word in exercise.puzzle.words for square in word.squares]
    assert len(set(squares)) < len(squares)


def test_as_many_words_are_picked_as_are_asked_for():
    assert len(Exercise.from_words(KOREAN, "ko", n=7).puzzle.words) == 7


def test_each_student_has_all_the_words_in_a_layout_of_their_own():
    made = list(versions(Exercise.from_words(KOREAN, "ko")._plan, ["Ada", "Can", "Ola"]))
    assert all(version.is_own and len(version.plan.words) == len(KOREAN) for version in made)


@settings(max_examples=15)
@given(
    st.lists(st.text("가나다라마바사아자차카타파하", min_size=2, max_size=4), min_size=1, max_size=6),
    st.integers(5, 9),
)
def test_words_stay_in_the_grid_and_touch_only_where_they_cross(words, side):
    positions = Pieces(words, 0, side).packed(random.Random(0))
    laid = [Placed(tuple(word), "", *at) for word, at in zip(words, positions, strict=True) if at]
    grid = {}
    for word in laid:
        for square, letter in zip(word.squares, word.letters, strict=True):
            assert grid.setdefault(square, letter) == letter and 0 <= min(square) <= max(square) < side
    pairs = {((r, c), after) for r, c in grid for after in ((r + 1, c), (r, c + 1)) if after in grid}
    assert laid and pairs == {
        pair for word in laid for pair in zip(word.squares, word.squares[1:], strict=False)
    }
