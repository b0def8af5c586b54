"""`xw.browse(table)`, with a page that is only its messages."""

import json
import time

import pandas as pd
import pytest

import xwidget as xw
from tests.records.solving import KITAP, RING, daily, solve
from tests.widgets.paging import FakePage
from xwidget.handlers import next_puzzle


@pytest.fixture
def march(site):
    return xw.archive("haberturk", "2024-03")


def explore(table):
    explorer = xw.browse(table)
    page = FakePage(explorer)
    explorer.crossword._page.add_outlet(page.received.append, lambda *_: lambda: None)
    return explorer, page


def show(page, rows, serial=1, query="a query"):
    page.ask("show_rows", rows=rows, query=query, serial=serial)


def day(explorer):
    return explorer.crossword.puzzle.date.day


def finish(crossword):
    for word in crossword.puzzle.words:
        if crossword.status != "solved":
            crossword.write(word.id, word.answer)


def test_the_view_is_the_rows_that_the_page_leaves_and_can_be_observed(march):
    explorer, page = explore(march.set_index("date").assign(stars=range(31)))
    pd.testing.assert_frame_equal(explorer.view, march.set_index("date").assign(stars=range(31)))
    seen = []
    explorer.observe(lambda change: seen.append(list(change.new["stars"])), "view")
    show(page, [9, 2], serial=2)
    show(page, [5], serial=1)
    show(page, [], serial=3)
    assert seen == [[9, 2], []]
    page.ask("open_row", row=9)
    assert day(explorer) == 10


def test_next_goes_down_the_view_and_only_what_is_opened_is_fetched(march, site, monkeypatch):
    monkeypatch.setattr(next_puzzle, "_PREFETCH_SECONDS", 0)
    explorer, page = explore(march)
    show(page, [20, 4, 9])
    page.ask("glimpse", key=march["puzzle"][20])
    page.ask("search_clues", text="pinti")
    assert site.requests == [] and explorer.crossword.puzzle is None
    days = []
    for _ in range(4):
        explorer.crossword.next()
        days.append(day(explorer))
    assert days == [21, 5, 10, 10]
    assert isinstance(explorer.crossword.error, xw.NoPuzzle)
    time.sleep(0.05)  # A prefetch, if there were one, would be on its way.
    assert len(site.requests) == 3
    assert page.ask("search_clues", text="PİNTİ")["value"] == [4, 9, 20]


def test_statuses_follow_the_solve_and_next_goes_on_from_a_row_that_has_left_the_view(march):
    explorer, page = explore(march)
    show(page, [0, 1, 2, 3])
    page.ask("open_row", row=1)
    finish(explorer.crossword)
    assert list(explorer.view["status"]) == ["new", "solved", "new", "new"]
    assert explorer.view.dtypes.equals(march.dtypes) and set(march["status"]) == {"new"}
    assert explorer._standings[1][0] == "solved"
    show(page, [0, 2, 3], serial=2)
    explorer.crossword.next()
    explorer.crossword.skip()
    assert day(explorer) == 4
    assert list(explorer.view["status"]) == ["new", "skipped", "new"]


def test_next_keeps_its_place_when_playing_moves_a_row_in_the_order(march):
    explorer, page = explore(march)
    show(page, [0, 1, 2, 3, 4])
    page.ask("open_row", row=1)
    days = []
    for serial, by_status in enumerate(
        ([0, 2, 3, 4, 1], [0, 3, 4, 1, 2], [0, 4, 1, 2, 3], [0, 1, 2, 3, 4]), 2
    ):
        show(page, by_status, serial)
        explorer.crossword.next()
        days.append(day(explorer))
    assert days == [3, 4, 5, 5] and isinstance(explorer.crossword.error, xw.NoPuzzle)


def test_next_keeps_its_place_in_an_order_by_time(march):
    explorer, page = explore(march)
    show(page, [0, 1, 2, 3, 4])
    page.ask("open_row", row=2)
    days = []
    for serial, by_time in enumerate(([2, 0, 1, 3, 4], [3, 2, 0, 1, 4]), 2):
        show(page, by_time, serial)
        explorer.crossword.next()
        days.append(day(explorer))
    assert days == [4, 5]


def preview(page, table, row):
    reply = page.ask("fetch_glimpse", key=table["puzzle"][row], date=str(table["date"][row].date()))
    page.ask("complete_row", row=row)
    return reply


def test_a_previewed_row_gains_the_columns_that_archive_now_has_and_is_not_begun(march, site):
    explorer, page = explore(march)
    shown = preview(page, march, 4)["value"]
    assert (shown["rows"], shown["filled"], len(site.requests)) == (8, [], 1)
    assert {name for cell in shown["cells"] for name in cell} == {"kind", "number"}
    assert list(explorer.view["grid"].dropna().index) == [4] and march["grid"].isna().all()
    assert set(explorer.view["status"]) == {"new"} and explorer.crossword.puzzle is None
    pd.testing.assert_frame_equal(explorer.view, xw.archive("haberturk", "2024-03"))
    json.dumps(explorer._gained, allow_nan=False)


def test_a_preview_renews_the_measures_of_other_rows_but_no_value_of_the_users(site):
    xw.fetch("haberturk", "2024-03-05")
    march = xw.archive("haberturk", "2024-03").assign(hardness="mine")
    explorer, page = explore(march)
    preview(page, march, 0)
    assert march["debuts"][4] > 0 and list(explorer.view["debuts"].dropna()) == [march["debuts"][4], 0]
    assert set(explorer.view["hardness"]) == {"mine"}


def test_a_site_that_fails_leaves_the_puzzle_and_is_asked_again(march, site):
    explorer, page = explore(march)
    explorer.crossword.next()
    site.stop()
    for _ in range(2):
        explorer.crossword.next()
        assert (day(explorer), explorer._row) == (1, 0)
        assert page.received[-1]["stuck"]["kind"] == "Offline" and page.received[-1]["site"] == "HaberTürk"


def test_a_row_of_history_keeps_its_own_result_and_gains_what_the_store_knows():
    solve(daily("2024-03-01"), seconds=70)
    solve(KITAP, seconds=20, reveal=True)
    again = xw.Crossword(KITAP)
    again.restart()
    finish(again)
    explorer, page = explore(xw.history())
    columns = {column["name"]: column["values"] for column in explorer._table["columns"]}
    assert sorted(columns["cols"]) == [3, 5, 5]
    assert [standing.seconds for standing in explorer._table["standings"]] == list(xw.history()["seconds"])
    pd.testing.assert_frame_equal(explorer.view, xw.history())
    row = list(xw.history()["seconds"]).index(20)
    page.ask("open_row", row=row)
    assert (explorer.crossword.status, explorer.crossword.seconds) == ("helped", 20)


def test_a_folders_bad_file_is_a_row_that_next_passes_by(tmp_path):
    (folder := tmp_path / "puzzles").mkdir()
    xw.write(RING, folder / "2024-03-01.ipuz")
    (folder / "2024-03-02.puz").write_text("Not a puzzle")
    xw.write(KITAP, folder / "2024-03-03.ipuz")
    xw.add_folder(folder, name="mine")
    explorer, page = explore(xw.archive("mine").sort_values("path"))
    assert page.ask("search_clues", text="caya")["value"] == [2]
    explorer.crossword.next()
    explorer.crossword.next()
    assert explorer.crossword.puzzle.title == KITAP.title
    assert explorer._table["standings"][1].status == "unreadable"
    assert list(explorer.view["status"].isna()) == [False, True, False]
    page.ask("open_row", row=1)
    assert isinstance(explorer.crossword.error, xw.PuzzleError)


def test_any_rows_with_a_source_and_a_puzzle_will_do(march):
    odd = march.assign(gap=pd.Timedelta("1s"), ratio=float("inf"), tags=[["a"]] * 31, flag=True)
    tables = (odd, march.iloc[3], march.iloc[:0], march[["source", "puzzle"]][::-1], march.to_dict("records"))
    for table, length in zip(tables, (31, 1, 0, 31, 31), strict=True):
        explorer = xw.browse(table)
        assert repr(explorer) == f"<Explorer of {length} puzzles, {length} in view>"
        json.dumps(explorer._table, allow_nan=False)
        explorer.crossword.next()
        assert (explorer.crossword.puzzle is not None) == bool(length)
        explorer.close()
        assert explorer.crossword.comm is None


def test_another_table_is_refused_with_what_it_lacks(march):
    with pytest.raises(ValueError, match="has no puzzle"):
        xw.browse(march.drop(columns="puzzle"))
    with pytest.raises(ValueError, match="a source's name or a table"):
        xw.browse(7)
