"""Reading a theme as it is typed."""

from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget.errors import BadValue
from xwidget.setting.theme.entries import read_theme, typed_entries


def read(given, style="american", size=None, lang="en", known=frozenset(ascii_uppercase)):
    return read_theme(typed_entries(given), style, size, lang, known)


def spelled(theme):
    return ["".join(letter or "?" for letter in entry) for entry in theme.entries]


def test_entries_are_written_as_a_grid_has_them():
    theme = read("  what's up, doc?\n\nCafé au lait\r\n")
    assert (spelled(theme), theme.size) == (["WHATSUPDOC", "CAFEAULAIT"], 15)
    kare = read(["kitap", "ılgın ağacı"], "kare", lang="tr", known=set("KİTAPILGNĞC"))
    assert (spelled(kare), kare.size) == (["KİTAP", "ILGINAĞACI"], 10)
    assert spelled(read(["four", "????"])) == ["FOUR", "????"]


@pytest.mark.parametrize(
    ("given", "placed"),
    [
        ("one four three five two", "ONE FOUR THREE FIVE TWO"),
        ("one two six", "ONE TWO SIX"),
        ("one two four five", "ONE FOUR FIVE TWO"),
        ("three four five", "FOUR THREE FIVE"),
    ],
)
def test_the_order_is_kept_where_the_lengths_allow(given, placed):
    assert spelled(read(given.split())) == placed.split()


@given(st.lists(st.integers(3, 15), max_size=5), st.sampled_from([[], [7]]), st.randoms())
def test_entries_that_can_pair_each_face_their_own_length(lengths, centre, chance):
    entries = [letter * n for letter, n in zip(ascii_uppercase, [4, 4, *lengths * 2, *centre], strict=False)]
    chance.shuffle(entries)
    placed = spelled(read(entries))
    assert sorted(placed) == sorted(entries)
    assert list(map(len, placed)) == list(map(len, reversed(placed)))


@pytest.mark.parametrize(
    ("given", "size", "said"),
    [
        (["one", "four", "five", "three"], 15, r"cannot pair: ONE \(3\), THREE \(5\)\. .* give \?\?\? to"),
        (["four"], 15, r"cannot pair: FOUR \(4\)"),
        (["three"], 14, r"cannot pair: THREE \(5\)"),
        (["one", "O.N.E."], 15, "“O.N.E.” is given twice"),
        (["a very long entry indeed"], 15, "has 20 letters, and the grid is only 15 wide"),
        (["at", "!!!"], 15, "“at” is too short.* “!!!” is too short"),
        (["catch 22"], 15, "no word of the list has 2"),
        ([" "], 15, "from 1 to 60 entries"),
        (["one"] * 61, 15, "from 1 to 60 entries"),
    ],
)
def test_a_theme_that_no_grid_could_hold_is_refused_with_the_cause(given, size, said):
    with pytest.raises(BadValue, match=said):
        read(given, size=size)


def test_other_styles_need_no_pairs():
    assert spelled(read(["one", "four"], "british")) == ["ONE", "FOUR"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((None,), "a list of entries"),
        (([1],), "given as text"),
        ((["one"], "swedish"), "american, british, kare"),
        ((["one"], "american", 99), "5 to 25"),
        ((["one"], "british", 14), "odd size"),
    ],
)
def test_a_wrong_argument_is_named(arguments, said):
    with pytest.raises(ValueError, match=said):
        read(*arguments)
