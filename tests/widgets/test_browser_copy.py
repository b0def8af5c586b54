"""In Pyodide the store ends with the page, so the browser keeps each solve for the next kernel."""

from dataclasses import replace
from pathlib import Path

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage
from xwidget.library import Library
from xwidget.puzzle import Progress
from xwidget.samples import sample
from xwidget.store import Store, store

FIXTURES = Path(__file__).parents[2] / "fixtures"
GRID = xw.Puzzle.from_rows(["ABC"])


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Opens a puzzle after a reload: the store is at the same path, and empty."""
    monkeypatch.setattr(store, "IN_BROWSER", True)
    stores = []

    def load(puzzle=GRID):
        if stores:
            stores[-1].close()
            stores[-1].path.unlink()
        stores.append(Store(tmp_path / "memory"))
        return FakePage(xw.Crossword(puzzle, library=Library(stores[-1])), f"page:{len(stores)}")

    return load


def kept(page):
    page.ask("resend")
    return page.widget._head["copy"]["text"]


def restore(page, text):
    return page.ask("restore", serial=page.widget._puzzle["serial"], text=text, token="t")


def test_letters_marks_time_and_help_come_back_and_join_what_is_new(load):
    first = load()
    first.write(0, "X", dt=7, pencil=True)
    first.widget.reveal((0, 1))
    text, key = kept(first), first.widget._head["copy"]["key"]
    second = load()
    second.write(2, "C")
    for _ in range(2):
        restore(second, text)
    cw = second.widget
    assert (cw.letters, cw.seconds, cw._head["helped"]) == ([["X", "B", "C"]], 7, True)
    assert [square[2] for square in cw._base["squares"]] == [1, 12, 0]
    assert (cw._head["copy"]["key"], cw._head["copy"]["restored"]) == (key, "t")
    second.write(0, "A")
    text = kept(second)
    restore(third := load(), text)
    assert third.widget.status == "helped"


def test_the_latest_attempt_wins(load):
    first = load()
    first.write(0, "X")
    before = kept(first)
    first.ask("restart")
    first.write(1, "Y")
    after, solve = kept(first), first.widget._base["solve"]
    second = load()
    restore(second, after)
    restore(second, before)
    assert (second.widget.letters, second.widget._base["solve"]) == ([["", "Y", ""]], solve)


def test_a_typed_letter_wins_over_the_one_saved_in_the_file(load):
    puzzle = replace(GRID, saved=Progress(letters=(((0, 0), "Q"),)))
    (first := load(puzzle)).write(0, "A")
    text = kept(first)
    restore(second := load(puzzle), text)
    assert second.widget.letters == [["A", "", ""]]


def test_a_copy_of_the_first_version_opens(load):
    restore(page := load(), (FIXTURES / "browser-copy-v1.txt").read_text())
    assert (page.widget.letters, page.widget.seconds) == ([["A", "X", ""]], 5)


def test_a_damaged_copy_is_named_and_changes_nothing(load):
    (first := load(sample("mini"))).write(12, "X")
    text = kept(first)
    (page := load()).write(0, "A")
    for damaged in ("", "1 0 ????", text[:-20], text):
        assert "damaged" in restore(page, damaged)["error"]["message"]
    assert page.widget.letters == [["A", "", ""]]


def test_a_copy_of_the_puzzle_shown_before_is_not_taken(load):
    (first := load()).write(0, "X")
    text = kept(first)
    (second := load()).ask("restore", serial=0, text=text, token="t")
    assert (second.widget.status, second.widget._head["copy"]["restored"]) == ("new", "")


def test_a_store_on_a_disk_sends_no_copy():
    assert "copy" not in xw.Crossword(GRID)._head
