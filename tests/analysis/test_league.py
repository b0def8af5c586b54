from io import BytesIO

import pytest

import xwidget as xw
from tests.records.machines import Machine
from tests.records.solving import Page, daily, solve

MONDAY = daily("2024-03-04")
NAME = "=1<b>$\\x$"


@pytest.fixture
def friend(tmp_path):
    with (machine := Machine(tmp_path, NAME)).use():
        Page(MONDAY).type("1A", "CAT", 10).finish(20)
        solve(daily("2024-03-04", "sabah"))
    return machine


def test_a_league_has_a_row_for_each_player_and_a_name_stays_text(friend):
    xw.configure(name="Ada")
    solve(MONDAY, seconds=45)
    xw.import_record(friend.export())
    league = xw.league("haberturk")
    assert league.table.to_csv(index=False).splitlines() == [
        "player,rank,average,common,wins,solved,helped,checks,hints,you",
        f"'{NAME},1,30.0,1,1,1,0,0,0,False",
        "Ada,2,45.0,1,0,1,0,0,0,True",
    ]
    assert "=1&lt;b&gt;" in league._repr_html_()
    assert "0:45" in repr(league)
    ax = league.plot()
    ax.figure.savefig(BytesIO())
    assert [label.get_text() for label in ax.get_yticklabels()] == [f"{NAME}  0:30", "Ada  0:45"]
    assert "No two players" in repr(xw.league("sabah"))


def test_an_empty_league_has_its_columns_and_says_what_to_do():
    league = xw.league()
    with xw.demo():
        assert league.table.dtypes.equals((made_up := xw.league("haberturk").table).dtypes)
    assert list(made_up.player) == ["Hare", "You", "Tortoise"]
    assert "add_results" in league._repr_html_()
    assert "No two players" in league.plot().texts[0].get_text()


def test_another_players_pace_is_drawn_beside_yours(friend):
    solve(MONDAY, seconds=45)
    with friend.use():
        text = xw.Crossword(MONDAY).share()
    xw.add_results(text)
    cw = xw.Crossword(MONDAY)
    assert cw.plot_pace(player=NAME).lines[1].get_xydata().tolist() == [[30, 1]]
    xw.import_record(friend.export())
    ax = cw.plot_pace(player=[NAME])
    ax.figure.savefig(BytesIO())
    assert {(0, 0), (10, 0.375), (30, 1)} <= set(map(tuple, ax.lines[1].get_xydata()))
    assert f"{NAME} 0:30" in [text.get_text() for text in ax.get_legend().get_texts()]
    with pytest.raises(xw.NoPuzzle, match="no finished solve"):
        xw.Crossword(daily("2024-03-05")).plot_pace(player=NAME)
