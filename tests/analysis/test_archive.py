import datetime as dt

import pandas as pd
import pytest

import xwidget as xw
from tests.records.solving import Page, daily, solve
from xwidget.library import Library
from xwidget.store import standings


def test_each_day_has_its_standing():
    solve(daily("2024-03-01")), solve(daily("2024-03-02"), reveal=True)
    Page(daily("2024-03-03")).type("1A", "CA", 12)
    standings.skip(Library.default().store, "haberturk:2024-03-04", 0)
    table = xw.archive("HaberTürk", "2024-03")
    assert table["date"].dt.day.tolist() == list(range(1, 32))
    assert table[["status", "progress", "seconds"]].head().values.tolist() == [
        ["solved", 1, 60],
        ["helped", 1, 60],
        ["playing", 0.25, 12],
        ["skipped", 0, 0],
        ["new", 0, 0],
    ]


@pytest.mark.parametrize(
    ("months", "days"),
    [
        (["2024-2"], 29),
        ([dt.date(2024, 2, 9)], 29),
        ([pd.Timestamp("2024-02-09T23:00-05:00")], 29),
        ([pd.Period("2024-02")], 29),
        (["2024"], 366),
        (["2023-12", "2024-02"], 91),
        ([("2023-12", "2024-02")], 91),
        ([pd.period_range("2023-12", "2024-02", freq="M")], 91),
        (["0001-01", "2017-11"], 6),
        (["2999-01"], 0),
    ],
)
def test_a_month_or_a_range_in_any_form(months, days):
    assert len(xw.archive("haberturk", *months)) == days


@pytest.mark.parametrize(
    "months", [["March"], ["2024-13"], ["2024-03", "2024-01"], [[]], [["2020", "2022", "2024"]]]
)
def test_other_months_are_refused(months):
    with pytest.raises(ValueError, match="month"):
        xw.archive("haberturk", *months)


def test_only_lists_are_fetched_and_a_row_fetches_its_puzzle(site):
    site.missing.add("2024-02-02")
    table = xw.archive("crosshare", "2024-01", "2024-02")
    assert site.paths == ["/crosshare/dailyminis/2024/1", "/crosshare/dailyminis/2024/2"]
    assert len(table) == 59
    assert table.iloc[0][["title", "author", "rows"]].tolist() == ["Word Square 2024-01-01", "xwidget", 5]
    assert xw.Crossword(table.iloc[3]).puzzle.key == table["puzzle"][3]


def test_with_no_network_kept_lists_serve_and_others_raise(site):
    table = xw.archive("sabah", "2024-08")
    site.fault = 500
    assert xw.archive("sabah", "2024-08").equals(table)
    assert isinstance(xw.Crossword(table.iloc[0]).error, xw.Offline)
    with pytest.raises(xw.Offline):
        xw.archive("sabah", "2024-08", "2024-09")


def test_a_row_opens_from_a_table_indexed_by_date(site):
    row = xw.archive("crosshare", "2024-03").set_index("date").loc["2024-03-05"]
    assert xw.Crossword(row).puzzle.date == dt.date(2024, 3, 5)
    with pytest.raises(ValueError, match="its source and date; this has none"):
        xw.Crossword(row[["title"]])
