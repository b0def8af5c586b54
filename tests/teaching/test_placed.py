import pandas as pd
import pytest

import xwidget as xw
from tests.teaching.zoo import ANSWERS, WORDS, word, zoo
from xwidget import Exercise, PuzzleError, PuzzleWarning


def faults(words, **settings):
    with pytest.raises(PuzzleError) as caught:
        Exercise(words, **{"rows": 6, "cols": 5, "id": "zoo"} | settings)
    return caught.value


def test_only_the_words_have_squares_and_they_are_numbered_in_reading_order():
    puzzle = zoo(prompt="Name them.").puzzle
    assert {word.id: word.answer for word in puzzle.words} == ANSWERS
    assert [word.id for word in puzzle.words] == ["1A", "4A", "2D", "3D"]
    assert puzzle.solution[3] == ["#", "D", "E", "E", "R"]
    assert puzzle.cells[3][0].kind == "void"
    assert str(puzzle.prologue) == "Name them."


def test_a_dataframe_reads_like_dicts_and_the_size_may_be_left_out():
    assert Exercise(pd.DataFrame(WORDS).rename(columns=str.title)).puzzle == zoo().puzzle


def test_words_that_merely_touch_stay_apart():
    with pytest.warns(PuzzleWarning, match=r"touch \(AB, CD\) spell “ABCD”"):
        puzzle = Exercise([word("ab", "1", 0, 0, "across"), word("cd", "2", 0, 2, "across")]).puzzle
    assert [(word.id, word.answer) for word in puzzle.words] == [("1A", "AB"), ("2A", "CD")]


@pytest.mark.parametrize(
    ("lang", "answer", "letters"),
    [
        ("tr", "ılık iş", "ILIKİŞ"),
        ("en", "sea lion", "SEALION"),
        ("pl", "z\u0307ółw", "ŻÓŁW"),
        ("de", "Fuß", "FUß"),
    ],
)
def test_capitals_follow_the_language_and_spaces_are_dropped(lang, answer, letters):
    assert Exercise([word(answer, "Clue", 0, 0, "down")], lang=lang).puzzle.word("1D").answer == letters


def test_all_eight_issues_are_reported_at_once():
    error = faults(
        [
            word("cat", "Mouser", 0, 0, "across"),
            word("at", "Overlaps", 0, 1, "across"),
            word("dog", "Crosses badly", 0, 0, "down"),
            word("r2+d", "Droid", 3, 1, "across"),
            word("a", "Short", 5, 0, "across"),
            word("zebra", "Too far", 4, 2, "across"),
            word("ox", " ", 1, 3, "across"),
            word("emu", 'See <a href="x">this</a>', 2, 2, "across"),
        ],
        prompt="  ",
    )
    assert {issue.code.removeprefix("CROSSWORD_"): dict(issue.params) for issue in error.issues} == {
        "OVERLAP": {"id": "zoo", "word": "AT", "other": "CAT"},
        "CROSSING": {"id": "zoo", "word": "DOG", "other": "CAT", "letter": "D", "otherLetter": "C"},
        "ANSWER_LETTERS": {"id": "zoo", "word": "R2+D"},
        "ANSWER_SHORT": {"id": "zoo", "word": "A"},
        "OUTSIDE": {"id": "zoo", "word": "ZEBRA", "rows": 6, "columns": 5},
        "CLUE_EMPTY": {"id": "zoo", "word": "OX"},
        "CLUE_LINK": {"id": "zoo", "clue": 'See <a href="x">this</a>'},
        "PROMPT_EMPTY": {"id": "zoo"},
    }
    assert [issue.severity for issue in error.issues] == ["error"] * 7 + ["warning"]
    assert str(error).splitlines() == [issue.message for issue in error.issues]


def test_letters_cross_only_if_they_are_the_very_same():
    words = [word("żaba", "Płaz", 0, 0, "across"), word("zebra", "Ssak", 0, 0, "down")]
    assert [issue.code for issue in faults(words, lang="pl").issues] == ["CROSSWORD_CROSSING"]


def test_a_word_before_the_first_row_is_outside():
    assert [issue.code for issue in faults([word("cat", "Mouser", -1, 0, "down")]).issues] == [
        "CROSSWORD_OUTSIDE"
    ]


def test_a_blank_prompt_only_warns_and_none_at_all_is_fine():
    with pytest.warns(PuzzleWarning, match="blank"):
        assert [issue.code for issue in zoo(prompt="").issues] == ["CROSSWORD_PROMPT_EMPTY"]
    assert zoo().issues == []


def test_messages_follow_the_locale_or_else_the_content():
    words = [word("a", "Kısa", 0, 0, "across")]
    assert "çok kısa" in str(faults(words, lang="tr"))
    xw.configure(locale="pl")
    assert "za krótkie" in str(faults(words, lang="tr"))


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"rows": 1}, "2 to 30 rows"),
        ({"cols": 31}, "2 to 30 columns"),
        ({"points": 0.009}, "0.01 to 1000"),
        ({"points": 1001}, "0.01 to 1000"),
        ({"points": float("nan")}, "0.01 to 1000"),
        ({"scoring": "line"}, "word, letter, whole"),
        ({"look": "loud"}, "playful, notebook"),
        ({"lang": "Polish!"}, "language tag"),
        ({"words": []}, "from 1 to"),
        ({"words": [word("cat", "Mouser", 0, 0, "up")]}, "across or down"),
        ({"words": [word("cat", "Mouser", 0.5, 0, "down")]}, "whole number"),
        ({"words": [{"answer": "cat", "clue": "Mouser"}]}, "from_words"),
    ],
)
def test_a_bad_setting_names_what_is_allowed(settings, named):
    with pytest.raises(ValueError, match=named):
        Exercise(**{"words": WORDS} | settings)


@pytest.mark.parametrize("lang", ["en", "tr", "pl"])
def test_a_starter_is_two_words_from_one_corner(lang):
    puzzle = Exercise.starter(lang).puzzle
    assert (puzzle.rows, puzzle.cols, puzzle.lang) == (5, 5, lang)
    assert [(word.id, word.squares[0]) for word in puzzle.words] == [("1A", (0, 0)), ("1D", (0, 0))]
