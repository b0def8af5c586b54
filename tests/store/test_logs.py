"""A finished log is packed into one row, and reads the same as it did."""

import shutil
from pathlib import Path

import pytest

import xwidget as xw
from tests.records.solving import KITAP, Page, solve
from xwidget.library import Library
from xwidget.store import solves

FIXTURES = Path(__file__).parents[2] / "fixtures"


def loose_moves():
    return Library.default().store.query("SELECT count(*) FROM moves")[0][0]


def test_a_log_reads_the_same_from_any_position_once_it_is_packed():
    page = Page(KITAP).type("1A", "X", 4).send("check", range(5)).finish(3).send("select", word="1A")
    log, store = page.session.log, Library.default().store
    assert 0 < loose_moves() < 3
    for start in range(len(log.moves) + 1):
        assert solves.moves(store, log.attempt.id, start) == log.moves[start:]


def test_a_log_of_the_first_release_is_packed_when_it_is_first_read(tmp_path):
    (tmp_path / "store").mkdir()
    shutil.copy(FIXTURES / "store-v1.sqlite3", tmp_path / "store" / "xwidget.sqlite3")
    store, solve_id = Library.default().store, xw.history()["solve_id"][0]
    log, rows = solves.moves(store, solve_id), loose_moves()
    first = xw.moves()
    assert loose_moves() <= rows - len(log)
    assert solves.moves(store, solve_id) == log
    assert xw.moves().equals(first)


def test_a_garbled_log_is_damage():
    solve(KITAP)
    Library.default().store.query("UPDATE logs SET body = substr(body, 1, 40)")
    with pytest.warns(UserWarning, match="damaged"):
        xw.moves()
