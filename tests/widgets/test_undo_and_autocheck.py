"""Undo, autocheck and the finished grid, from Python."""

import xwidget as xw
from xwidget import Crossword, Puzzle
from xwidget.game import WRONG
from xwidget.library import Library
from xwidget.store import Store, default_folder

CAT = Puzzle.from_rows(["CAT", "A#O", "BOY"])


def marks(cw):
    """The marks that the page is sent, by place."""
    squares = {square[0]: square[2] for square in cw._base["squares"] + cw._head["squares"]}
    return {place: mark for place, mark in squares.items() if mark}


def reopened(puzzle=CAT, **options):
    return Crossword(puzzle, library=Library(Store(default_folder())), **options)


def checks():
    return reopened()._solve.session.solve.checks


def test_undo_spends_no_call_on_locked_squares():
    cw = Crossword(CAT)
    cw.write("3A", "xxx")
    cw.write("1A", "cat")
    cw.check("1A")
    cw.undo()
    assert (cw.letters[0], cw.letters[2]) == (["C", "A", "T"], ["", "", ""])


def test_a_clear_is_undone_in_a_new_kernel_with_its_slashes_and_no_new_check():
    cw = Crossword(CAT)
    cw.write("1A", "xyz")
    cw.check((0, 1))
    cw.clear()
    later = reopened()
    later.undo()
    assert (later.letters[0], marks(reopened())) == (["X", "Y", "Z"], {1: WRONG})
    assert checks() == 1


def test_turning_autocheck_on_slashes_the_wrong_letters_once_and_locks_none():
    cw = Crossword(CAT)
    cw.write("1A", "cxt")
    cw.autocheck = True
    xw.configure(autocheck=True)
    assert (marks(reopened()), checks()) == ({1: WRONG}, 1)


def test_a_puzzle_opened_with_autocheck_on_is_judged():
    Crossword(CAT).write("1A", "cxt")
    assert marks(reopened()) == {}
    reopened(autocheck=True)
    assert marks(reopened()) == {1: WRONG}


def test_a_finished_grid_shows_a_rebus_whole():
    cw = Crossword(Puzzle.from_rows([["JACK", "A"]]))
    cw.write((0, 0), "j")
    assert cw.letters == [["J", ""]]
    cw.write((0, 1), "a")
    assert (cw.status, cw.letters) == ("solved", [["JACK", "A"]])
