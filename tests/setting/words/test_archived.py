"""What a folder gives a setter: a scored list, and its clues."""

import datetime as dt
import shutil
from dataclasses import replace

import pytest

import xwidget as xw
from xwidget import Crossword, Editor, WordList
from xwidget.catalog.answers import Tally
from xwidget.setting.words.archived import scores_of
from xwidget.setting.words.reusable import is_reusable


def add_folder(path, *entries, lang="en"):
    """A folder with a one-word puzzle for each (date, answer, clue)."""
    (path := path / "mine").mkdir()
    for date, answer, clue in entries:
        puzzle = xw.Puzzle.from_rows([answer], {"1A": clue}, title=f"Of {date}", lang=lang)
        xw.write(replace(puzzle, date=dt.date.fromisoformat(date)), path / f"{date}.ipuz")
    xw.add_folder(path)


def test_a_score_rises_with_how_often_and_how_lately():
    dates = {
        "NEW": ["2020-01-01"],
        "TWICE": ["2020-01-01"] * 2,
        "OLD": ["2010-01-03"],
        "LOST": ["0001-01-01"],
    }
    found = {answer: Tally(len(each), each, "en") for answer, each in dates.items()}
    scores = scores_of(found | {"UNDATED": Tally(1, [], "en"), "STAPLE": Tally(10**6, [], "en")})
    assert scores == {"NEW": 55, "TWICE": 60, "OLD": 45, "LOST": 1, "UNDATED": 50, "STAPLE": 100}


def test_a_folder_makes_a_list_without_the_puzzle_that_is_being_solved(tmp_path):
    days = [("2024-01-01", "IŞIK"), ("2024-01-02", "İKİ"), ("2024-01-03", "İKİ"), ("2024-02-01", "ÇAM")]
    add_folder(tmp_path, *((date, answer, "Bir söz") for date, answer in days), lang="tr")
    words = WordList.from_source("mine")
    assert (dict(words.scores()), words.lang) == ({"IŞIK": 50, "İKİ": 55, "ÇAM": 55}, "tr")
    Crossword.on("mine", "2024-02-01").write((0, 0), "A")
    assert sorted(WordList.from_source("mine")) == ["IŞIK", "İKİ"]
    assert "çam" in WordList.from_source("mine", spoilers=True)
    with pytest.raises(xw.NoPuzzle, match="No answers of HaberTürk"):
        WordList.from_source("haberturk")
    with pytest.raises(ValueError, match="The sources are"):
        WordList.from_source("nowhere")


def test_a_folders_clues_are_offered_the_commonest_first_and_name_no_puzzle(tmp_path):
    clues = ["Twist-off snack", "Cookie", "Cookie.", "Cookie", "See 17-Across", "Dunked {treat}", "Open now"]
    add_folder(tmp_path, *((f"2024-01-0{n}", "OREO", clue) for n, clue in enumerate(clues, 1)))
    Crossword.on("mine", "2024-01-01").write("1A", "oreo")
    Crossword.on("mine", "2024-01-07")
    ed = Editor(xw.Puzzle.from_rows(["OREO"]))
    found = ed.past_clues("1A")
    assert found.drop(columns="markup").values.tolist() == [
        ["Cookie", "archive", "mine", 3],
        ["Dunked {treat}", "archive", "mine", 1],
        ["Twist-off snack", "solved", "mine", 1],
    ]
    ed.set_clue("1A", found.markup[1])
    assert str(ed.puzzle.word("1A").clue) == "Dunked {treat}"


def test_the_clues_follow_the_folder_and_a_list_says_that_it_is_missing(tmp_path):
    add_folder(tmp_path, ("2024-01-01", "OREO", "Cookie"))
    ed = Editor(xw.Puzzle.from_rows(["OREO"]))
    xw.write(xw.Puzzle.from_rows(["OREO"], {"1A": "Snack"}), tmp_path / "mine" / "new.ipuz")
    (tmp_path / "mine" / "2024-01-01.ipuz").unlink()
    assert list(ed.past_clues("1A").clue) == ["Snack"]
    shutil.rmtree(tmp_path / "mine")
    with pytest.warns(xw.PuzzleWarning, match="as it was last seen"):
        assert list(WordList.from_source("mine")) == ["OREO"]


@pytest.mark.parametrize(
    ("lang", "clues", "reusable"),
    [
        ("en", "See 17-Across|With 5 down, a snack|Some 21-Downs|See 3|Like 12D|-||Cat, to a cat", False),
        ("en", "*Pet|Hint to this puzzle's theme|What the circled letters spell|... and its foe", False),
        ("en", "Start of a quip|Advice, part 2|End of the quote|Pictured above", False),
        ("en", "See eye to eye|10 Downing St. mouser|3-D pet|Picture puzzle|Bookie's quote", True),
        ("en", '"Henry IV, Part 2"|"The ___ in the Hat"|Star of "M*A*S*H"|End of a tail?', True),
        ("tr", "Fotoğraftaki sanatçı|Bkz. 3|Soldan sağa 4'teki hayvan", False),
        ("tr", "Ünlü piyanist Fazıl ...|... Sunal", True),
    ],
)
def test_a_clue_that_needs_its_puzzle_is_not_used_again(lang, clues, reusable):
    assert [clue for clue in clues.split("|") if is_reusable(clue, "CAT", lang) is not reusable] == []
