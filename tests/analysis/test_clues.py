from dataclasses import replace

import pandas as pd
import pytest

import xwidget as xw
from tests.records.solving import KITAP, RING, Page, daily, solve
from xwidget.analysis.words import words_of
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.solving.player import Player


def column(page, name):
    return words_of(page.session).set_index("word")[name].to_dict()


def test_time_goes_to_the_word_that_was_selected_while_it_passed():
    page = Page(RING).type("3A", "BOY", 5).send("select", dt=2, word="1A").send("select", dt=11, word="2D")
    assert column(page.finish(), "seconds") == {"1A": 11, "3A": 7, "1D": 0, "2D": 0}


def test_words_are_ordered_by_their_last_letter_and_the_one_being_typed_comes_first():
    page = Page(RING).type("3A", "BOY").send("write", [3], "A", word="1D").type("2D", "TOY").type("1D", "C")
    assert column(page, "order") == {"1A": None, "3A": 1, "1D": 3, "2D": 2}
    assert column(page.finish(), "order")["1A"] == 4


def test_a_wrong_word_is_one_try_and_is_not_held_against_the_words_that_cross_it():
    page = Page(RING).type("1A", "DOG").type("1A", "PIG").type("3A", "BX").finish()
    assert column(page, "wrong_tries") == {"1A": 2, "3A": 1, "1D": 0, "2D": 0}


def test_a_word_written_from_python_is_a_try_at_that_word():
    page = Page(RING)
    Player(page.session).write("2D", "top")
    page.at = page.session.solve.played
    assert column(page.finish(), "wrong_tries") == {"1A": 0, "3A": 0, "1D": 0, "2D": 1}


def test_until_the_finish_right_and_wrong_letters_give_the_same_table():
    right, wrong = Page(daily("2024-03-01")).type("1A", "CAT"), Page(daily("2024-03-02")).type("1A", "DOG")
    assert words_of(right.session).equals(words_of(wrong.session))
    assert words_of(right.session)["answer"].isna().all()


def test_a_check_shows_a_wrong_try_before_the_finish():
    page = Page(RING).type("1A", "COT").send("check", [0, 1, 2])
    assert column(page, "wrong_tries")["1A"] == 1
    assert column(page, "checked") == {"1A": True, "3A": False, "1D": False, "2D": False}


def test_a_revealed_square_marks_both_its_words():
    page = solve(RING, reveal=True)
    assert column(page, "revealed") == {"1A": True, "3A": False, "1D": True, "2D": False}


def test_clues_hold_finished_puzzles_only_and_each_once():
    solve(RING).session.restart()
    solve(RING, "2024-03-02T09:00")
    Page(KITAP).type("1A", "KİTAP")
    assert list(xw.clues()["answer"]) == ["CAT", "BOY", "CAB", "TOY"]


@pytest.mark.parametrize(
    ("search", "answers"),
    [
        ({"pattern": "K?T?P"}, ["KİTAP"]),
        ({"pattern": "kitap"}, ["KİTAP"]),
        ({"pattern": "seker"}, ["ŞEKER"]),
        ({"pattern": "CA."}, ["CAT", "CAB"]),
        ({"pattern": "*oy"}, ["BOY", "TOY"]),
        ({"pattern": "CA"}, []),
        ({"pattern": "[C]AT("}, []),
        ({"pattern": "*a" * 60}, []),
        ({"text": "CAYA ATILIR"}, ["ŞEKER"]),
        ({"text": "."}, []),
        ({"pattern": "???", "text": "uçan"}, ["KUŞ"]),
        ({"pattern": "???", "source": "HaberTürk"}, ["KUŞ", "PAR"]),
    ],
)
def test_clues_are_searched_by_pattern_and_text(search, answers):
    solve(RING)
    solve(daily("2024-03-01", puzzle=KITAP))
    assert list(xw.clues(**search)["answer"]) == answers


def test_a_log_is_folded_only_once_and_later_solves_are_added():
    solve(RING)
    first = xw.clues()
    with Library.default().store.writing() as db:
        db.execute("DELETE FROM logs")
    solve(KITAP, "2024-03-02T09:00")
    assert xw.clues()[:4].equals(first)
    assert len(xw.clues()) == 8


def test_a_words_own_clue_can_be_searched_for():
    solve(RING)
    assert list(xw.clues(text=RING.word("1D").clue)["answer"]) == ["CAB"]


def test_only_spoilers_show_an_unfinished_puzzle():
    solve(RING), Page(KITAP).type("1A", "K"), Page(daily("2024-03-01", "exercise", KITAP))
    assert xw.clues("K?T?P").empty
    found = xw.clues("K?T?P", spoilers=True)
    assert found[["answer", "clue", "source"]].values.tolist() == [["KİTAP", "Okunur", "file"]]
    assert found[["seconds", "finished", "solve_id"]].isna().all(axis=None)
    assert found.dtypes.equals(xw.clues().dtypes)
    assert xw.Crossword(found).puzzle == KITAP
    assert len(xw.clues(spoilers=True)) == 8


def test_recurring_covers_a_folders_unplayed_puzzles_only_with_spoilers(tmp_path):
    (folder := tmp_path / "puzzles").mkdir()
    for title in ("One", "Two"):
        xw.write(replace(RING, title=title), folder / f"{title}.ipuz")
    xw.add_folder(folder, "mine")
    assert xw.recurring("mine").empty
    table = xw.recurring("mine", spoilers=True).set_index("answer")
    assert table.loc["CAT", ["times", "missed", "clues"]].tolist() == [2, 0, ["Mouser"]]
    assert table["last_seen"].isna().all()


def test_an_answer_recurs_across_the_record_and_several_folders(tmp_path):
    solve(RING)
    for name, rows in {"one": ["CAT", "O#E", "WIN"], "two": ["DEW", "I#I", "MAN"]}.items():
        (folder := tmp_path / name).mkdir()
        xw.write(Puzzle.from_rows(rows), folder / "puzzle.ipuz")
        xw.add_folder(folder)
    table = xw.recurring(spoilers=True)
    assert table[["answer", "times"]].values.tolist() == [["CAT", 2], ["WIN", 2]]
    assert len(xw.recurring(spoilers=True, at_least=1)) == 10


def test_a_folder_of_thousands_of_clues_gives_each_its_own_row(tmp_path):
    (folder := tmp_path / "puzzles").mkdir()
    blank, written = Puzzle.from_rows(["ÇA#" * 10, "AT#" * 10, "###" * 10] * 10), []
    for n in range(6):
        clues = {word.id: f"{'é' * n} {word.id}".strip() for word in blank.words}
        xw.write(Puzzle.from_grid(blank.cells, clues), folder / f"2024-03-0{n + 1}.ipuz")
        written += [[clues[word.id], word.answer] for word in blank.words]
    xw.add_folder(folder)
    assert xw.clues(spoilers=True)[["clue", "answer"]].values.tolist() == written


def test_recurring_answers_have_their_clues_and_misses():
    other = Puzzle.from_rows(["CAT", "O#E", "WIN"], {"1A": "Tabby", "1D": "Milker"})
    solve(other, "2024-03-01T09:00"), solve(daily("2024-03-02"), "2024-03-02T09:00", reveal=True)
    Page(daily("2024-03-03"), "2024-03-03T09:00").type("1A", "DOG").finish()
    Page(daily("2024-03-04", puzzle=other))
    table = xw.recurring()
    assert list(table) == ["answer", "times", "missed", "clues", "last_seen"]
    assert table.iloc[0].tolist() == ["CAT", 3, 2, ["Mouser", "Tabby"], pd.Timestamp("2024-03-03T09:00Z")]
    assert table["answer"].tolist() == ["CAT", "CAB", "BOY", "TOY"]
    assert xw.recurring("file").empty
    assert len(xw.recurring("file", at_least=1)) == 4
    assert xw.recurring(spoilers=True).set_index("answer")["times"][["CAT", "COW"]].tolist() == [4, 2]
