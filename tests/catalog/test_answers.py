"""Looking answers up among the puzzles at hand."""

import datetime as dt
from collections import Counter
from dataclasses import replace

import pytest

import xwidget as xw
from xwidget.catalog import answers
from xwidget.catalog.answers import Tally
from xwidget.catalog.folder_index import FEW_FILES, TRUSTED_SECONDS, FolderIndex
from xwidget.library import Library
from xwidget.samples.made_up_folder import make_folder
from xwidget.sources.folder import Folder
from xwidget.store import Store, folder_answers, puzzles


def ring(rows=("CAT", "A#O", "BOY"), day=None, **details):
    clues = {"1A": f"Clue of {day}", "3A": "Last row"}
    return xw.Puzzle.from_rows(rows, clues, date=day and dt.date(2024, 3, day), **details)


@pytest.fixture
def catalog():
    return Library.default().catalog


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    for name, day in (("a", 2), ("b", None), ("c", 1), ("copy", 1)):
        xw.write(ring(day=day, title="Ring", author="Heron"), folder / f"{name}.ipuz")
    xw.add_folder(folder)
    return folder


def test_uses_come_oldest_first_and_a_copy_counts_once(catalog, folder):
    found = answers.uses(catalog, " cat", "mine")
    assert [use.date for use in found] == ["2024-03-01", "2024-03-02", None]
    key = xw.archive("mine")["puzzle"][0]
    assert found[0] == ("CAT", key, "1A", "Clue of 1", "2024-03-01", "Heron", "Ring", "mine", "en")
    assert answers.uses(catalog, "CAT", without={key}) == found[1:]
    assert answers.tallies(catalog, "mine")["BOY"] == Tally(3, ["2024-03-01", "2024-03-02"], "en")
    assert answers.uses(catalog, "AT") == answers.uses(catalog, "") == []


def test_uses_follow_the_folder(catalog, folder):
    (folder / "a.ipuz").unlink()
    xw.write(ring(("COT", "A#O", "BOY"), 9), folder / "new.ipuz")
    xw.archive("mine")
    assert [use.date for use in answers.uses(catalog, "BOY")] == ["2024-03-01", "2024-03-09", None]
    xw.remove_folder("mine")
    assert answers.uses(catalog, "BOY") == []


def test_a_look_that_ended_before_its_answers_were_listed_hides_none(catalog, folder, monkeypatch):
    xw.write(ring(day=9), folder / "new.ipuz")
    monkeypatch.setattr(folder_answers, "update", lambda *_: None)
    xw.archive("mine")
    assert len(answers.uses(catalog, "CAT")) == 4


def test_a_sites_puzzles_count_once_their_solution_is_stored(catalog):
    puzzle = ring(("ÇAM", "İ#A", "MİL"), 5, lang="tr", source="haberturk", ref="2024-03-05")
    puzzles.keep(catalog.store, puzzle.without_solution())
    assert answers.tallies(catalog) == {}
    puzzles.keep(catalog.store, puzzle)
    puzzles.keep(catalog.store, replace(puzzle, source="exercise"))
    for _ in range(2):  # The second time, it is described already.
        assert [use.puzzle for use in answers.uses(catalog, "mil")] == ["haberturk:2024-03-05"]
    assert answers.uses(catalog, "CAM") == answers.uses(catalog, "ÇAM", "crosshare") == []
    assert [use.answer for use in answers.uses(catalog, "cam", accents=False)] == ["ÇAM"]


def test_a_locked_file_counts_once_it_is_unlocked(catalog, tmp_path):
    (tmp_path / "mine").mkdir()
    xw.write(ring(("CATS", "AREA", "BOYS", "STEM")), tmp_path / "mine/locked.puz", passphrase="7844")
    xw.add_folder(tmp_path / "mine")
    assert answers.uses(catalog, "AREA") == []
    xw.Crossword(xw.archive("mine").iloc[0]).unlock("7844")
    assert len(answers.uses(catalog, "AREA")) == answers.tallies(catalog)["AREA"].count == 1


@pytest.mark.parametrize("suffix", [".puz", ".json"])
def test_the_lookup_agrees_with_every_word_of_a_made_up_folder(catalog, tmp_path, suffix):
    assert xw.add_folder(make_folder(tmp_path / "mine", 9, suffix)) == ("mine", 9, 0)
    every = xw.clues(source="mine", spoilers=True)
    counts = Counter(every["answer"])
    assert counts == {answer: tally.count for answer, tally in answers.tallies(catalog).items()}
    assert max(counts.values()) > 2
    for answer, _ in counts.most_common()[::40]:
        rows = every.loc[every["answer"] == answer, ["puzzle", "word", "clue", "author"]].values.tolist()
        assert [[u.puzzle, u.word, u.clue, u.author] for u in answers.uses(catalog, answer)] == rows


@pytest.mark.parametrize(("others", "wait"), [(0, 0), (FEW_FILES, TRUSTED_SECONDS)])
def test_a_glance_sees_a_file_that_was_rewritten_in_place(tmp_path, others, wait):
    for n in range(others):
        (tmp_path / f"{n}.txt").touch()
    file, now = xw.write(ring(title="Before"), tmp_path / "a.ipuz"), [1000]
    index = FolderIndex(Store(None), Folder("mine", "Mine", tmp_path), lambda: now[0])
    index.look()
    file.write_bytes(file.read_bytes().replace(b"Before", b"After"))
    now[0] += wait
    assert [file.title for file in index.glance().puzzles.values()] == ["After"]
