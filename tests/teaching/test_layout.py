import csv
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.teaching.zoo import measure
from xwidget import Exercise, PuzzleWarning
from xwidget.teaching.layout import lay_out

SHAPES = [
    "TRIANGLE",
    "RECTANGLE",
    "CIRCLE",
    "SQUARE",
    "POLYGON",
    "RADIUS",
    "DIAMETER",
    "ANGLE",
    "PARALLEL",
    "VERTEX",
]


@pytest.mark.parametrize(("count", "crossings", "area"), [(10, 10, 132), (25, 33, 380), (50, 66, 680)])
def test_the_shared_lists_are_laid_tightly(shared, count, crossings, area):
    with (shared / "wordlists" / f"words-{count}.csv").open(encoding="utf-8") as file:
        words = [row["answer"].upper() for row in csv.DictReader(file)]
    positions = lay_out(words, seed=count)
    found = measure(words, positions)
    assert None not in positions and found[0] >= crossings and found[1] <= area


def test_a_seed_gives_one_grid():
    assert lay_out(SHAPES[:5], seed=3) == lay_out(SHAPES[:5], seed=3)


def test_longer_words_are_laid_as_tightly():
    positions = lay_out(SHAPES)
    crossings, area = measure(SHAPES, positions)
    assert None not in positions and crossings >= 10 and area <= 132


@settings(max_examples=25)
@given(st.lists(st.text("ABCDŻ", min_size=2, max_size=7), min_size=1, max_size=5, unique=True), st.integers())
def test_words_touch_only_where_they_cross(words, seed):
    measure(words, lay_out(words, seed))


def test_words_as_long_as_the_grid_fit():
    words = ["A" + "B" * 29, "A" + "C" * 29]
    assert measure(words, lay_out(words)) == (1, 900)


def test_more_words_than_a_grid_holds_leave_some_out():
    words = ["".join(letters) * 2 for letters in itertools.islice(itertools.permutations("AEINRST", 4), 300)]
    positions = lay_out(words)
    measure(words, positions)
    assert 40 < sum(map(bool, positions)) < 300


def test_an_alphabet_of_hundreds_of_letters_is_never_confused():
    words = [chr(0x4E00 + n) + "".join(chr(0x5000 + 40 * k + n) for k in range(15)) + "之" for n in range(12)]
    assert measure(words, lay_out(words))[0] == 1


def test_a_size_is_refused_rather_than_ignored():
    with pytest.raises(ValueError, match="layout chooses"):
        Exercise.from_words({"cat": "Mouser"}, rows=9)


def test_a_word_that_cannot_join_is_named():
    pairs = {"buzzwyx": "The longest, yet alone", "cat": "Mouser", "tiger": "Hunter", "rat": "Rodent"}
    with pytest.warns(PuzzleWarning, match="BUZZWYX"):
        exercise = Exercise.from_words(pairs, scoring="letter", points=2)
    assert exercise.unplaced == ["BUZZWYX"]
    assert {word.answer for word in exercise.puzzle.words} == {"CAT", "TIGER", "RAT"}
    assert exercise.check().max_points == 18


def test_a_grid_is_near_a_pages_shape():
    terms = "photosynthesis chloroplast mitochondria ribosome cell nucleus enzyme gene membrane vacuole"
    puzzle = Exercise.from_words(dict.fromkeys(terms.split(), "Clue")).puzzle
    assert max(puzzle.rows, puzzle.cols) <= 1.5 * min(puzzle.rows, puzzle.cols)
