import pytest

import xwidget as xw
from tests.handlers.host import Host
from tests.records.solving import RING, Page, daily, solve
from tests.records.test_saved_solved import SOLVED
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.stats import StatsHandler
from xwidget.library import Library
from xwidget.puzzle import Puzzle


def with_cat(clue, day, **details):
    puzzle = Puzzle.from_rows(["CAT", "O#E", "WIN"], {"1A": clue, "1D": "Milker"}, **details)
    return daily(f"2024-03-{day:02}", puzzle=puzzle)


def meet(clue, day, **details):
    solve(with_cat(clue, day, **details), f"2024-03-{day:02}T09:00")


def finish_ring(seconds=30):
    Page(RING, "2100-01-01T09:00").finish(seconds)
    return xw.history().iloc[-1]


def test_a_hint_is_each_other_clue_once_the_latest_first():
    for day, clue in enumerate(["Tabby", "Purrer", "tabby (3)", "MOUSER!", ""], 1):
        meet(clue, day)
    assert xw.Crossword(RING).hint("1A") == ["tabby (3)", "Purrer"]


def test_what_would_mislead_or_spoil_is_no_hint():
    meet("See 1-Down", 1), meet("Cat, literally", 2), meet("Kedi", 3, lang="tr")
    Page(with_cat("Unfinished", 4)).type("1A", "CAT")
    assert xw.Crossword(RING).hint("1A") == []
    assert finish_ring()["hints"] == 0


def test_a_hint_counts_once_and_spoils_neither_the_time_nor_the_grid():
    meet("Tabby", 1)
    cw = xw.Crossword(RING)
    assert cw.hint() == cw.hint(RING.word("1A")) == ["Tabby"]
    assert cw.letters[0] == ["", "", ""]
    assert cw.moves()["kind"].tolist() == ["hint"]
    assert cw.words()["checked"].tolist() == [True, False, False, False]
    assert finish_ring()[["hints", "checks", "status", "timed"]].tolist() == [1, 0, "solved", True]


def test_a_hint_after_the_finish_is_free():
    meet("Tabby", 1), finish_ring()
    assert xw.Crossword(RING).hint("1A") == ["Tabby"]
    assert xw.history()["hints"].sum() == 0


def test_a_hint_travels_with_the_record(tmp_path, monkeypatch):
    meet("Tabby", 1), xw.Crossword(RING).hint("1A"), finish_ring()
    file = xw.export_record(tmp_path / "record.gz")
    monkeypatch.setenv("XWIDGET_DIR", str(tmp_path / "elsewhere"))
    xw.import_record(file)
    assert xw.history()["hints"].tolist() == [0, 1]


def test_a_puzzle_with_no_solution_has_no_hints_and_an_unknown_word_is_named():
    meet("Tabby", 1)
    assert xw.Crossword(RING.without_solution()).hint("1A") == []
    with pytest.raises(ValueError, match="1A, 3A"):
        xw.Crossword(RING).hint("9A")


@pytest.fixture
def page():
    host, library = Host(), Library.default()
    host.solve = SolveHandler(host.page, library)
    host.page.serve(host.solve, StatsHandler(host.page, library, host.solve))
    return host


def test_the_page_is_told_when_a_clue_was_met_and_a_solve_started_over_is_not_charged(page):
    meet("Tabby", 1)
    page.solve.show(RING)
    session = page.solve.session
    assert page.ask("hint", solve="an earlier one", word="1A") == []
    assert not session.solve.hinted
    assert page.ask("hint", solve=session.id, word="1A") == [{"clue": "Tabby", "day": "2024-03-01"}]
    assert session.log.moves[-1].by_hand


def test_a_finish_ranks_among_the_times_before_it(page):
    ids = [
        solve(daily(f"2024-03-0{day}"), f"2024-04-0{day}T09:00", seconds, reveal=day == 3).session.id
        for day, seconds in enumerate((60, 80, 10, 70, 20), 1)
    ]
    assert [page.ask("news", solve=id, lang="en")["rank"] for id in ids] == [
        "",
        "Ranks #2 of your 2 times",
        "",
        "Ranks #2 of your 3 times",
        "Ranks #1 of your 4 times",
    ]


def test_the_finish_of_a_file_that_came_solved_says_so(page):
    page.solve.show(SOLVED)
    assert "not in your record" in page.ask("news", solve=page.solve.session.id, lang="en")["news"]
