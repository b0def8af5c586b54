"""A setter's long list is judged by its ends, and each row between is still accounted for."""

from itertools import product

import pytest

from xwidget import PuzzleError, PuzzleWarning, WordList

WORDS = ["".join(letters) for letters in product("BCDFGHJKLMN", repeat=3)]


@pytest.mark.parametrize(
    "line",
    ["{word};{score}", "{word} {score}", "{word} - {score}", "{n}. {word}\t{score}", "{n},{word},{score}"],
)
def test_a_long_list_reads_like_a_short_one(line):
    scores = {word: n % 70 + 10 for n, word in enumerate(WORDS)}
    lines = [line.format(n=n, word=word, score=scores[word]) for n, word in enumerate(WORDS, 1)]
    lines[700:700] = ["", "# the second half"]
    words = WordList.load("\n".join(["# mine", *lines]).encode())
    assert list(words.scores().items()) == list(scores.items())
    assert words.skipped[["row", "text"]].to_numpy().tolist() == [[1, "# mine"], [703, "# the second half"]]


def test_a_fault_far_from_the_ends_is_named_by_its_row():
    lines = [f"{word};50" for word in WORDS]
    with pytest.warns(PuzzleWarning, match=r"Row 801, “\?\?\?, 50”"):
        WordList.load("\n".join([*lines[:800], "???;50", *lines[800:]]).encode())
    with pytest.raises(PuzzleError, match="Row 801: the score 'high'"):
        WordList.load("\n".join([*lines[:800], "cat;high", *lines[800:]]).encode())


@pytest.mark.parametrize("separator", [", ", ";", " "])
def test_any_number_of_words_may_be_on_one_line(separator):
    assert list(WordList.load(separator.join(WORDS).encode())) == WORDS
