import random

import pytest

import xwidget as xw
from tests.records.solving import RING, solve
from xwidget.samples.made_up import made_up_puzzle


def test_the_record_is_varied_and_labelled(tmp_path):
    with xw.demo():
        history, stats, recurring = xw.history(), xw.stats("haberturk"), xw.recurring()
    assert not (tmp_path / "store").exists()
    assert len(history) > 150
    assert history["source"].nunique() == 3
    assert history["squares"].nunique() > 10
    assert history[["checks", "hints", "reveals"]].any().all()
    assert stats.streak >= 7
    assert stats.last_ten < stats.average
    assert recurring["clues"].map(len).max() > 1
    assert "made-up" in repr(stats)
    assert "made-up" in stats.trend().get_xlabel()


def test_the_users_own_record_is_untouched_and_comes_back(tmp_path):
    solve(RING)
    xw.configure(locale="tr")
    with pytest.raises(ZeroDivisionError), xw.demo():
        made_up = len(xw.history())
        assert "uydurma" in repr(xw.stats("haberturk"))
        xw.Crossword.sample("mini").reveal()
        assert len(xw.history()) == made_up + 1
        raise ZeroDivisionError
    xw.Crossword.sample("kare").reveal()
    assert xw.history()["source"].tolist() == ["file", "sample"]
    assert xw.import_record(xw.export_record(tmp_path / "record.gz")) == (0, 0, 2)
    with xw.demo():
        assert len(xw.history()) == made_up


@pytest.mark.parametrize("lang", ["en", "tr"])
def test_a_made_up_puzzle_has_a_clue_for_every_word(lang):
    for seed in range(40):
        puzzle = made_up_puzzle(lang, side := 6 + seed % 8, random.Random(seed))
        assert max(puzzle.rows, puzzle.cols) <= side
        assert all(word.clue for word in puzzle.words)


@pytest.mark.parametrize("source", ["haberturk", "crosshare", "cumhuriyet"])
def test_a_sites_calendar_has_the_records_solves_and_its_other_days_open_offline(source):
    with xw.demo():
        history = xw.history(source)
        days = xw.archive(source, history["date"].min(), until=history["date"].max())
        finished = days[days["status"].isin(["solved", "helped"])]
        assert finished["puzzle"].tolist() == history["puzzle"].tolist()
        assert len(finished) == xw.stats(source).solved
        assert xw.Crossword(days[days["status"] == "new"].iloc[0]).puzzle.title == "Made-up daily"


def test_the_made_up_folder_is_partly_played_and_stays_out_of_the_users_store():
    with xw.demo(folder=8):
        table = xw.archive("daily")
    assert table["date"].dt.day_of_week.nunique() == 7
    assert (table["status"] != "new").sum() == 2
    with pytest.raises(ValueError, match="no source"):
        xw.archive("daily")
