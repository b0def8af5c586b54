from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget.records.league.ranking import standings
from xwidget.store.players import YOU, Result


def table(*results):
    return {row.player: row for row in standings(results)}


def times(player, **seconds):
    return [Result(player, puzzle, time) for puzzle, time in seconds.items()]


@given(st.lists(st.tuples(*[st.integers(1, 5000)] * 3), min_size=1, max_size=6))
def test_over_the_same_puzzles_an_average_is_the_plain_one_whatever_else_was_solved(puzzles):
    results = [
        Result(p, str(n), time) for n, each in enumerate(puzzles) for p, time in zip("abc", each, strict=True)
    ]
    rows = table(*results, Result("a", "alone", 1))
    expected = [fmean(column) for column in zip(*puzzles, strict=True)]
    assert [rows[player].average for player in "abc"] == pytest.approx(expected, abs=0.001)


def test_nobody_gains_by_leaving_out_the_hard_puzzle():
    rows = table(*times("a", easy=10, hard=100), *times("b", easy=20, hard=200), *times("c", easy=30))
    assert [(name, row.rank, row.average, row.common) for name, row in rows.items()] == [
        ("a", 1, 55, 2),
        ("b", 2, 110, 2),
        ("c", 3, 165, 1),
    ]


@pytest.mark.parametrize(("how", "wins"), [("helped", 1), ("shared", 0), ("scripted", 0)])
def test_only_a_time_of_ones_own_is_compared_and_a_reveal_loses(how, wins):
    rows = table(*times("a", x=50, y=100), *times("b", x=40), Result("b", "y", 1, **{how: True}))
    assert [(row.average, row.wins, row.solved) for row in rows.values()] == [(40, 1, 2), (50, wins, 2)]


def test_equal_times_share_the_rank_and_the_win():
    rows = table(*times("a", x=0), *times("b", x=0), *times("c", x=9))
    assert [(row.rank, row.wins) for row in rows.values()] == [(1, 1), (1, 1), (3, 0)]


def test_players_whom_no_puzzle_links_to_you_are_not_ranked_against_you():
    rows = table(*times(YOU, x=90), *times("a", x=80), *times("b", y=5, z=5), *times("c", y=6, z=6))
    assert {name: row.rank for name, row in rows.items()} == {"a": 1, YOU: 2, "b": None, "c": None}
