import json
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget.game import LOCKED, Move, Rules, Solve
from xwidget.game.rules import readings
from xwidget.game.undo import MoveHistory
from xwidget.handlers.describe import describe_puzzle
from xwidget.puzzle import Cell, Puzzle

VECTORS = json.loads((Path(__file__).parents[2] / "fixtures" / "moves.json").read_text(encoding="utf-8"))


def rules_of(name):
    about = VECTORS["puzzles"][name]
    return Rules(Puzzle.from_rows(about["solution"], lang=about["lang"]))


def numbered(moves, origin="page:a"):
    return [move._replace(origin=origin, seq=seq) for seq, move in enumerate(moves, 1)]


@pytest.mark.parametrize("name", VECTORS["puzzles"])
def test_the_vectors_hold_what_the_page_is_sent(name):
    assert VECTORS["puzzles"][name]["sent"].items() <= describe_puzzle(rules_of(name)).items()


@pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: case["name"])
def test_vector(case):
    solve = Solve(rules_of(case["puzzle"]), numbered(Move(**move) for move in case["moves"]))
    assert ",".join(solve.letters).replace("#", "") == case["letters"]
    assert "".join(f"{mark:x}" for mark in solve.marks) == case["marks"]
    assert (solve.seconds, bool(solve.reveals), solve.finished is not None) == (
        case["seconds"],
        case["helped"],
        case["finished"],
    )


@pytest.mark.parametrize("case", VECTORS["histories"], ids=lambda case: case["name"])
def test_history_vector(case):
    solve, history, numbers = Solve(rules_of("english")), MoveHistory(), count(1)

    def make(*moves):
        for move, seq in zip(moves, numbers, strict=False):
            solve.apply(move._replace(origin="page:a", seq=seq, at=seq))

    for step in case["steps"]:
        if step == "rerun":
            history = MoveHistory()
        elif step in ("undo", "redo"):
            make(*getattr(history, step)(solve))
        else:
            with history.recording(solve, Move(**step)):
                make(Move(**step))
    assert ",".join(solve.letters).replace("#", "") == case["letters"]
    assert "".join(f"{mark:x}" for mark in solve.marks) == case["marks"]


@pytest.mark.parametrize(
    ("answer", "taken"),
    [
        ("A", {"A"}),
        ("/", {"/"}),
        ("Ñ", {"Ñ", "N"}),
        ("ß", {"ß", "SS"}),
        ("JACK", {"JACK", "J"}),
        ("A B", {"A B", "AB", "A"}),
        ("PB/AU", {"PB/AU", "AU/PB", "PBAU", "AUPB", "PB", "AU", "P", "A"}),
    ],
)
def test_what_a_square_takes(answer, taken):
    assert readings(answer) == taken


def test_the_cap_is_six_unless_an_answer_is_longer():
    assert rules_of("english").cap == 6
    assert Rules(Puzzle.from_rows([["A", "SEVENTEEN"]])).cap == 9


def test_status_goes_from_new_to_filled_where_there_is_no_solution():
    solve = Solve(Rules(Puzzle.from_rows([["", ""]])))
    seen = []
    for move in numbered(
        [Move("select", word="1A"), Move("write", (0,), ("A",)), Move("write", (1,), ("B",))]
    ):
        solve.apply(move)
        seen.append(solve.status)
    assert seen == ["new", "playing", "filled"]


def test_a_given_letter_is_neither_typed_over_nor_needed():
    puzzle = Puzzle.from_grid(((Cell("A", given="A"), Cell("B")),))
    solve = Solve(Rules(puzzle), numbered([Move("write", (0, 1), ("X", "B"))]))
    assert (solve.letters, solve.status) == (["A", "B"], "solved")


def test_the_finish_is_dated_by_its_last_letter():
    python = numbered([Move("select", word="1A", at=900)], "python:a")
    page = numbered([Move("write", (0, 1), ("A", "B"), at=100)])
    solve = Solve(Rules(Puzzle.from_rows(["AB"])), python + page)
    assert (solve.finished, solve.scripted) == (100, False)


def test_turkish_folding_is_for_turkish_puzzles_only():
    turkish = Puzzle.from_rows(["CI"], lang="tr")
    assert Rules(turkish).accepts(0, "Ç")
    assert not Rules(replace(turkish, lang="en")).accepts(0, "Ç")


PLACES = st.lists(st.integers(0, 8), max_size=9, unique=True).map(tuple)
MOVES = st.lists(
    st.builds(
        lambda kind, squares, entry, at: Move(
            kind, squares, (entry,) * len(squares) if kind == "write" else (), at=at, dt=1
        ),
        st.sampled_from(["write", "write", "write", "erase", "check", "reveal", "tick"]),
        PLACES,
        st.sampled_from(["A", "C", "J", "X", "JACK"]),
        st.integers(0, 20),
    ),
    max_size=30,
).map(numbered)


@given(MOVES)
def test_a_move_that_arrives_twice_counts_once(moves):
    once = Solve(rules_of("english"), moves)
    twice = Solve(once.rules, [move for end in range(len(moves) + 1) for move in moves[:end]])
    assert vars(once) == vars(twice)


@given(MOVES)
def test_locks_are_right_and_the_counts_agree_with_the_grid(moves):
    solve = Solve(rules_of("english"), moves)
    right = [solve.rules.accepts(place, solve.letters[place]) for place in solve.rules.playable]
    assert all(
        solve.rules.accepts(p, solve.letters[p]) for p, mark in enumerate(solve.marks) if mark & LOCKED
    )
    assert solve.filled == sum(bool(solve.letters[place]) for place in solve.rules.playable)
    assert (solve.finished is not None) == all(right)
