import json

import pytest

import xwidget as xw
from tests.conftest import ROOT
from tests.records.solving import KITAP, Page, daily, solve
from xwidget.library import Library
from xwidget.store import documents

ROWS = ["STARE", "T#R#A", "EVENT", "A#N#E", "MEANS"]
CLUES = {
    "1A": "Gaze",
    "4A": "Happening",
    "5A": "Wealth",
    "1D": "Vapour",
    "2D": "Stadium",
    "3D": "Dines, once",
}


def answers(exercise):
    return {word.answer for word in exercise.puzzle.words}


def struggle(clues=CLUES):
    """STARE is revealed, STEAM is got wrong, ARENA and EVENT are slow."""
    page = Page(daily("2024-03-01", puzzle=xw.Puzzle.from_rows(ROWS, clues)))
    page.type("1D", "STORM", 1).type("1D", "STEAM").type("2D", "ARENA", 90).type("4A", "EVENT", 40)
    page.send("reveal", page.places("1A")[1:2], word="1A").finish()


def test_too_little_history_says_so():
    with pytest.raises(xw.NoPuzzle, match="too little history"):
        xw.practice()
    struggle()
    with pytest.raises(xw.NoPuzzle, match="too little history"):
        xw.practice("sabah")


def test_revealed_then_wrong_then_slow():
    struggle()
    assert answers(xw.practice(words=2)) == {"STARE", "STEAM"}
    assert answers(xw.practice("HaberTürk", words=3)) == {"STARE", "STEAM", "ARENA"}
    assert answers(xw.practice()) == {"STARE", "STEAM", "ARENA", "EVENT"}


def test_what_is_still_missed_is_favoured():
    struggle()
    first = xw.practice(words=3)
    for word in first.puzzle.words:
        if word.answer != "ARENA":
            first.write(word.id, word.answer)
    first.check()
    second = xw.practice(words=2)
    assert "ARENA" in answers(second) and second.status == "new"


def test_copying_the_solution_is_no_success():
    struggle()
    exercise = xw.practice(words=2)
    exercise.check()
    exercise.reveal()
    for word in exercise.puzzle.words:
        exercise.write(word.id, word.answer)
    assert exercise.check().points == 2
    store = Library.default().store
    (name,) = documents.names(store, "practice")
    assert documents.load(store, "practice", name)["found"] == {"STARE": False, "STEAM": False}


def test_a_round_of_the_first_version_still_counts():
    struggle()
    body = json.loads((ROOT / "fixtures" / "exercise" / "practice-1.json").read_text())
    documents.save(Library.default().store, "practice", "old", body, 0)
    assert answers(xw.practice(words=2)) == {"STEAM", "EVENT"}


def test_a_clue_that_needs_its_puzzle_is_left_out():
    struggle(CLUES | {"1A": "Look hard at 2-Down"})
    assert "STARE" not in answers(xw.practice())


def test_letters_fold_as_at_their_source_and_languages_are_not_mixed():
    solve(daily("2024-03-02", "sabah"), reveal=True)
    page = Page(daily("2024-03-01", puzzle=KITAP))
    page.send("reveal", page.session.rules.playable)
    exercise = xw.practice()
    assert (exercise.puzzle.lang, answers(exercise)) == ("tr", {"KİTAP", "ŞEKER", "KUŞ", "PAR"})
    for word in exercise.puzzle.words:
        exercise.write(word.id, word.answer.replace("İ", "I").replace("Ş", "s"))
    assert exercise.check().points == 4


def test_a_word_that_only_crosses_a_revealed_one_is_not_practised():
    page = Page(daily("2024-03-01", puzzle=xw.Puzzle.from_rows(ROWS, CLUES)))
    page.type("1D", "STORM", 1).type("1D", "STEAM").send("reveal", page.places("4A"), word="4A").finish()
    assert answers(xw.practice(words=2)) == {"EVENT", "STEAM"}


def test_a_word_that_cannot_join_is_named():
    struggle()
    page = Page(daily("2024-03-02", puzzle=xw.Puzzle.from_rows(["BUZZ"], {"1A": "Bee's sound"})))
    page.send("reveal", page.session.rules.playable)
    with pytest.warns(xw.PuzzleWarning, match="1 word that was due"):
        exercise = xw.practice(words=3)
    assert (exercise.unplaced, answers(exercise)) == (["BUZZ"], {"STARE", "STEAM", "ARENA"})


def test_a_language_can_be_chosen():
    struggle()
    page = Page(daily("2024-03-02", puzzle=KITAP))
    page.send("reveal", page.session.rules.playable)
    assert [xw.practice(lang=lang).puzzle.lang for lang in (None, "en", "TR")] == ["tr", "en", "tr"]
    with pytest.raises(xw.NoPuzzle):
        xw.practice(lang="pl")
