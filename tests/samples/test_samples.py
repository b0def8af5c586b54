import pytest

from xwidget.samples import NAMES, sample


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_is_whole(name):
    puzzle = sample(name)
    assert (puzzle.source, puzzle.ref, puzzle.author) == ("sample", "", "xwidget")
    assert all(word.clue and word.answer for word in puzzle.words)
    assert len({word.answer for word in puzzle.words}) == len(puzzle.words)
    covered = {square for word in puzzle.words for square in word.squares}
    assert covered == {square for square, cell in puzzle.squares() if cell.open}


def test_each_sample_shows_what_it_is_named_for():
    assert [word.answer for word in sample("mini").words[5:]] == ["LADLE", "ATEIN", "BALSA", "DOER", "MDI"]
    assert {cell.answer for _, cell in sample("kare").squares()} >= set("ÇĞİÖŞÜI")
    assert [cell.answer for _, cell in sample("rebus").squares() if len(cell.answer) > 1] == ["STAR"] * 2
    assert all(cell.open for _, cell in sample("barred").squares())
    assert sample(" Barred").word("1D").answer == "BARRED"


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(ValueError, match="mini, kare, rebus, barred"):
        sample("maxi")
