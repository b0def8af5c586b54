"""Patterns, anagrams and definitions."""

from fnmatch import fnmatchcase
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget import WordList

SMALL_WORDS = st.lists(st.text("ABC", min_size=1, max_size=5), min_size=1, max_size=25, unique=True)


def test_a_star_is_any_number_of_letters():
    words = WordList.load({"cat": 50, "ct": 40, "carpet": 60, "cats": 70, "act": 50})
    assert words.match("c*t") == ["CARPET", "CAT", "CT"]
    assert words.match("C * ? T", min_score=55) == ["CARPET"]
    assert words.match("*a*s") == ["CATS"]
    assert WordList.load(["işık", "ışık"], "tr").match("i*") == ["İŞIK"]
    with pytest.raises(ValueError, match="text"):
        words.match(3)


@given(SMALL_WORDS, st.text("AB?*", max_size=6))
def test_a_pattern_reads_as_a_glob_does(listed, pattern):
    found = WordList(dict.fromkeys(listed, 50)).match(pattern)
    assert sorted(found) == sorted(word for word in listed if fnmatchcase(word, pattern))


def test_anagrams_are_single_words_and_then_pairs_the_best_first():
    scores = {"stamina": 70, "animats": 20, "manitas": 30, "main": 70, "sat": 60, "mantis": 70, "a": 60}
    words = WordList.load(scores | {"aim": 70, "ants": 70, "stam": 70, "ina": 70, "mints": 70})
    assert words.anagrams("Stamina") == ["MANITAS", "ANIMATS", "ANTS AIM", "MAIN SAT", "MANTIS A"]
    assert words.anagrams("stamina", min_score=65) == ["ANTS AIM"]
    assert words.anagrams("xyzzy" * 100) == []


@given(SMALL_WORDS, st.text("ABC", min_size=1, max_size=7))
def test_every_anagram_is_found_once(listed, letters):
    made = [(word,) for word in listed] + list(combinations_with_replacement(listed, 2))
    expected = [
        sorted(words)
        for words in made
        if sorted("".join(words)) == sorted(letters) and letters not in ("".join(words), "".join(words[::-1]))
    ]
    found = WordList(dict.fromkeys(listed, 50)).anagrams(letters)
    assert sorted(sorted(each.split()) for each in found) == sorted(expected)


def test_definitions_are_found_by_the_letters_in_the_grid():
    words = WordList.load(["kalem"], "tr")
    assert words.definitions("KAGIT") == []
    first = words.definitions("KİTAP")[0]
    assert (first.part, first.headword) == ("noun", "kitap") and "yaprak" in first.text
    assert {each.headword for each in words.definitions("ANADİLİ")} == {"ana dili"}
    with pytest.raises(ValueError, match='"en" or "tr"'):
        WordList.load(["kot"], "pl").definitions("kot")
