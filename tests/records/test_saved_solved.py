"""A file that was saved with its grid already solved is no solve of the user's."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import xwidget as xw
from tests.records.solving import RING, Page, solve
from xwidget.puzzle import Progress

OLD_STORE = Path(__file__).parents[2] / "fixtures" / "store-v1-saved-solved.sql"
SOLVED = replace(RING, saved=Progress(tuple((at, c.answer) for at, c in RING.squares() if c.open), seconds=9))


def test_it_opens_solved_and_stays_out_of_the_record(tmp_path, monkeypatch):
    xw.write(SOLVED, tmp_path / "solved.puz")
    assert xw.Crossword.load(tmp_path / "solved.puz").status == "solved"
    assert (xw.stats().solved, len(xw.history()), len(xw.moves()), len(xw.clues())) == (0, 0, 0, 0)
    record = xw.export_record(tmp_path / "record.gz")
    monkeypatch.setenv("XWIDGET_DIR", str(tmp_path / "elsewhere"))
    assert xw.import_record(record).added == 1
    assert xw.history().empty


def test_solving_it_afterwards_is_a_first_solve():
    Page(SOLVED).session.restart()
    solve(SOLVED, seconds=50)
    assert xw.history()[["seconds", "replay", "timed"]].values.tolist() == [[50, False, True]]


def test_a_store_that_counted_one_is_corrected_when_it_opens(tmp_path):
    (tmp_path / "store").mkdir()
    with closing(sqlite3.connect(tmp_path / "store" / "xwidget.sqlite3")) as db:
        db.executescript(OLD_STORE.read_text())
    assert xw.history()[["title", "seconds", "replay", "timed"]].values.tolist() == [
        ["Solved again", 50, False, True],
        ["Half done", 70, False, False],
    ]
