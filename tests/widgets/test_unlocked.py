"""A puzzle that was unlocked stays so when its cell is run again."""

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage
from tests.widgets.test_editor import restarted, ring
from xwidget import Crossword
from xwidget.library import Library


@pytest.fixture(params=["a.puz", "a.xword"])
def locked(request, tmp_path):
    return xw.write(ring().puzzle, tmp_path / request.param, passphrase=1234)


@pytest.mark.parametrize("kernel", [dict, restarted])
def test_reveals_and_marks_are_there_again(locked, kernel):
    first = Crossword.load(locked)
    first.write("3A", "bay")
    FakePage(first).ask("unlock", passphrase="1234")
    first.reveal("1A")
    first.check("3A")
    again = Crossword.load(locked, **kernel())
    assert again.puzzle.solution == first.puzzle.solution is not None
    assert (again.letters, again.status) == (first.letters, first.status)
    assert again._base == Crossword.load(locked, 1234, **restarted())._base


def test_unlocking_is_kept_with_no_move_made_and_only_in_that_store(locked):
    FakePage(Crossword.load(locked)).ask("unlock", passphrase="1234")
    assert Crossword(xw.read(locked), **restarted()).puzzle.has_solution
    assert not Crossword.load(locked, library=Library.scratch()).puzzle.has_solution


@pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
def test_a_locked_puz_with_accents_is_judged_by_its_checksum(tmp_path):
    puzzle = xw.Puzzle.from_rows(["ÇİĞ", "A#Ü", "MAŞ"], {"1A": "Pişmemiş"}, lang="tr")
    cw = xw.Crossword.load(xw.write(puzzle, tmp_path / "a.puz", passphrase=1234))
    for word in puzzle.words:
        cw.write(word.id, word.answer)
    assert (cw.status, cw.puzzle.solution) == ("solved", None)
