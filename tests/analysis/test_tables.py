import re
from pathlib import Path

import pandas as pd
import pytest

import xwidget as xw
from tests.records.solving import KITAP, RING, Page, daily, solve
from xwidget.analysis.moves import moves_of
from xwidget.solving.player import Player

TABLES = {
    "history": xw.history,
    "moves": xw.moves,
    "clues": xw.clues,
    "recurring": xw.recurring,
    "archive": lambda: xw.archive("haberturk", "2024-03"),
    "stats": lambda: xw.stats().table,
    "cw.moves": lambda: xw.Crossword(RING).moves(),
    "cw.words": lambda: xw.Crossword(RING).words(),
}


def opened(row):
    return xw.Crossword(row).puzzle


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_table_has_the_same_real_dtypes_when_empty(table):
    empty = table()
    solve(RING), solve(daily("2024-03-01"))
    assert len(table()) > 0
    assert empty.dtypes.to_dict() == table().dtypes.to_dict()


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_column_is_documented(table):
    docs = Path(__file__).parents[2] / "docs"
    manual = "".join((docs / page).read_text(encoding="utf-8") for page in ("data.md", "stats.md"))
    documented = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]+\|", manual, re.MULTILINE)))
    assert set(table().columns) <= set(documented)


def test_a_row_of_history():
    page = solve(daily("2024-03-01"), "2024-03-01T12:30+03:00", 61.5)
    solve(RING, "2024-03-02T09:00", reveal=True)
    history = xw.history()
    assert history.iloc[0].to_dict() == {
        "solve_id": page.session.log.attempt.id,
        "source": "haberturk",
        "date": pd.Timestamp("2024-03-01"),
        "title": "Ring",
        "finished": pd.Timestamp("2024-03-01T09:30Z"),
        "seconds": 61.5,
        "status": "solved",
        "checks": 0,
        "reveals": 0,
        "replay": False,
        "scripted": False,
        "shared": False,
        "timed": True,
        "squares": 8,
        "puzzle": "haberturk:2024-03-01",
        "hints": 0,
    }
    assert history.iloc[1][["source", "status", "reveals", "timed"]].tolist() == ["file", "helped", 1, False]
    assert history["date"].isna().tolist() == [False, True]
    assert len(xw.history("file")) == 1


def test_a_move_names_its_square_and_the_word_that_its_time_went_to():
    page = Page(KITAP).send("select", word="1A", dt=1).send("write", [4], "P", word="2D", dt=2)
    Player(page.session).write("3A", "şekil", pencil=True)
    table = moves_of(page.session)[["kind", "word", "clock", "row", "col", "squares", "letters", "origin"]]
    assert table.astype(object).where(table.notna(), None).values.tolist() == [
        ["select", "1A", 1, None, None, 0, "", "page"],
        ["write", "1A", 3, 0, 4, 1, "P", "page"],
        ["write", "2D", 3, 2, 0, 5, "ŞEKİL", "python"],
    ]


def test_stored_moves_are_the_sessions_own_up_to_the_finish():
    first = Page(KITAP).type("1A", "X", 4).send("check", range(5)).send("reveal", [10, 11]).finish(3)
    first.send("select", word="1A", dt=9)
    second = solve(RING, "2024-03-02T09:00")
    Page(daily("2024-03-05")).type("1A", "CAT")
    own = pd.concat([moves_of(first.session), moves_of(second.session)], ignore_index=True)
    pd.testing.assert_frame_equal(xw.moves(), own)
    joined = xw.history().join(xw.moves().groupby("solve_id")["dt"].sum(), on="solve_id")
    assert joined["dt"].tolist() == joined["seconds"].tolist() == [7, 60]


def test_a_playback_has_a_step_for_each_change():
    Page(RING).type("1A", "CO", 5).send("erase", [1]).send("reveal", [6, 7])
    playback = xw.Crossword(RING).playback()
    grids = []
    for step in range(playback.slider.max + 1):
        playback.slider.value = step
        grids.append("/".join(map("".join, playback.letters)))
    assert grids == ["/#/", "C/#/", "CO/#/", "C/#/", "C/#/BO"]


def test_a_row_in_any_form_opens_its_puzzle():
    solve(KITAP)
    table = xw.history()
    rows = [table, table.iloc[0], next(table.itertuples()), table.to_dict("records")[0], xw.clues().iloc[2]]
    assert [opened(row) for row in rows] == [KITAP] * 5


def test_what_is_not_one_row_is_refused():
    with pytest.raises(ValueError, match="0 rows"):
        opened(xw.history())
    with pytest.raises(ValueError, match=r"monday.puz.*Crossword\.load"):
        opened("monday.puz")
