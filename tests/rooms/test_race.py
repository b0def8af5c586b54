import json
from dataclasses import replace
from urllib.request import ProxyHandler, build_opener

import pytest

import xwidget as xw
from tests.rooms.puzzles import ACCENTED, RING, SOLUTION, part
from tests.widgets.answers import answers_in, prize
from xwidget.library import Library
from xwidget.store import Store


class Clock:
    now = 1_800_000_000.0


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def race(clock, tmp_path):
    """Hosts the race as a new kernel would, on the test's clock."""
    return lambda: xw.host(xw.Crossword(RING, library=Library(Store(tmp_path), lambda: clock.now)), "race")


def test_a_race_has_a_common_start_and_a_ranking_by_the_kernels_clock(race, clock, join):
    room = race()
    ada, can, eve = (join(room, name) for name in ("Ada", "Can", "Eve"))
    room.start()
    clock.now += 2
    assert "error" in ada.send(ada.move("write", [0], ["C"]))
    assert ada.puzzle is None
    clock.now += 21
    room.start()
    can.write(SOLUTION)
    eve.write(part(0, 1, 2) | {3: "X"})
    clock.now += 10
    ada.write(SOLUTION, at=1.0, dt=0)
    eve.until(lambda: eve.players["1"]["rank"])
    assert eve.players["2"] == {"name": "Can", "filled": 8, "rank": 1, "seconds": 20, "here": True}
    assert eve.letters == part(0, 1, 2) | {3: "X"}
    assert room.results().astype(object).fillna("").values.tolist() == [
        [1, "Can", True, 20, 8, 8],
        [2, "Ada", True, 30, 8, 8],
        ["", "Eve", False, "", 4, 8],
    ]
    assert room.moves().groupby("player").size().to_dict() == {"Ada": 8, "Can": 8, "Eve": 4}


def test_a_race_goes_on_in_a_new_kernel_and_stays_out_of_the_record(race, clock, join):
    room = race()
    room.start(0)
    ada = join(room, "Ada")
    ada.write(part(0, 1))
    ada.write(part(2))
    url, moves = room.url, room.moves()
    room.close()
    clock.now += 60
    room = race()
    assert (room.url, room.moves().equals(moves)) == (url, True)
    ada = join(room, "", ada.token)
    assert ada.letters == part(0, 1, 2)
    ada.write(part(3, 5, 6, 7, 8))
    assert room.results()[["player", "seconds"]].values.tolist() == [["Ada", 60]]
    assert room._library.store.query("SELECT sum(moves) FROM solves") == [(0,)]


def test_a_racer_is_sent_no_answer(join):
    room = xw.host(replace(prize(), url="https://example.org/answers"), "race")
    room.start(0)
    ada = join(room, "Ada")
    squares = [place for place, cell in enumerate(ada.puzzle["cells"]) if "kind" not in cell]
    ada.write({squares[0]: "Q"}, autocheck=True)
    ada.play(ada.move("reveal", squares), ada.move("check", squares))
    sent = json.dumps(ada.heard) + build_opener(ProxyHandler({})).open(room.url).read().decode()
    assert not answers_in(sent)
    assert (ada.puzzle["answers"], ada.puzzle["accepted"], ada.puzzle["url"]) == (None, {}, "")
    assert [square[:2] for square in ada.squares.values()] == [["Q", 0]]


def test_a_right_letter_looks_like_a_wrong_one_until_the_finish(join):
    room = xw.host(ACCENTED, "race")
    room.start(0)
    ada = join(room, "Ada")
    typed = {0: "E", 1: "T", 2: "E", 3: "M", 5: "L", 6: "U", 7: "N", 8: "E"}
    ada.write(typed)
    assert (ada.letters, ada.head["status"]) == (typed, "playing")
    ada.write({8: "U"})
    assert ada.head["status"] == "solved"


def test_a_racer_cannot_play_in_anothers_grid(join):
    room = xw.host(RING, "race")
    room.start(0)
    ada, can = join(room, "Ada"), join(room, "Can")
    ada.send(ada.move("write", [0], ["X"]), solve=can.solve)
    assert room.moves().empty


def test_what_cannot_be_raced_or_started_is_refused():
    with pytest.raises(xw.PuzzleError, match="cannot be judged"):
        xw.host(RING.without_solution(), "race")
    with pytest.raises(ValueError, match="Only a race"):
        xw.host(RING).start()
    room = xw.host(RING, "race")
    with pytest.raises(ValueError, match="countdown"):
        room.start(float("nan"))
    assert (room.results().empty, room.moves().empty) == (True, True)
    room.close()
    with pytest.raises(xw.CrosswordError, match="closed"):
        room.start()
