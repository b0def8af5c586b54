from dataclasses import replace

import xwidget as xw
from tests.records.solving import KITAP, RING, Page, daily, solve
from xwidget.puzzle import Puzzle


def test_a_share_has_the_source_the_day_the_time_and_the_order_of_solving():
    puzzle = daily("2024-03-01")
    Page(puzzle).type("3A", "BOY", 61).type("1D", "CAB").type("2D", "TOY").type("1A", "CA")
    assert xw.Crossword(puzzle).share().splitlines()[:-1] == [
        "HaberTürk · 1 Mar 2024 · 3×3",
        "Solved in 1:01 · no help",
        "🟨🟥🟧",
        "🟧⬛🟥",
        "🟩🟩🟨",
    ]


def test_help_is_owned_up_to():
    Page(RING).type("1A", "X").send("check", [0]).send("hint", [0, 1, 2]).send("reveal", [8]).finish(5)
    cw = xw.Crossword(RING)
    assert cw.share().splitlines()[:2] == [
        "Ring · 3×3",
        "Solved in 0:05 · 1 check · 1 hint · 1 square revealed",
    ]
    assert cw.share().splitlines()[-2].endswith("🟪")
    cw.restart()
    solve(RING, "2024-03-02T09:00")
    assert "replay" in cw.share()


def test_an_unfinished_share_tells_nothing_of_what_is_right():
    Page(daily("2024-03-01", puzzle=KITAP)).type("1A", "KİTAP", 9)
    Page(daily("2024-03-02", puzzle=KITAP)).type("1A", "XXXXX", 9)
    right, wrong = (
        xw.Crossword(daily(f"2024-03-0{n}", puzzle=KITAP)).share().splitlines()[1:] for n in (1, 2)
    )
    assert right == wrong == ["41% in 0:09 · no help", "🟩🟩🟩🟨🟨", "⬜⬛⬛⬛⬜", "⬜⬜⬜⬜⬜"]


def test_a_title_that_holds_an_answer_is_left_out():
    assert xw.Crossword(replace(RING, title="The cat's whiskers")).share().startswith("3×3\n")


def test_a_large_grid_is_drawn_small():
    rows = xw.Crossword(Puzzle.from_rows(["A" * 21] * 21)).share().splitlines()[2:]
    assert rows == ["⬜" * 7] * 7
