import json
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

import xwidget as xw
from tests.rooms.puzzles import ACCENTED, RING, SOLUTION, part
from tests.widgets.paging import FakePage, wait_for
from xwidget.errors import StoreError
from xwidget.library import Library
from xwidget.store import Store


@pytest.fixture
def cw():
    return xw.Crossword(RING)


@pytest.fixture
def room(cw):
    return xw.host(cw)


def test_everyone_sees_each_letter_and_cursor(cw, room, join):
    ada, can = join(room, "Ada"), join(room, "Can")
    cw.select("2D")
    ada.write(part(0, 1), word="1A")
    FakePage(cw).write(8, "Y", cursor=8, word="2D")
    can.until(lambda: can.letters == part(0, 1, 8) and len(can.players) == 3)
    assert can.cursors == {"0": 8, "1": 1}
    assert (cw.letters[0], cw.selected) == (["C", "A", ""], "2D")
    wait_for(lambda: cw._head["company"]["cursors"] == {0: 8, 1: 1})
    assert join(room, "Late").letters == part(0, 1, 8)


def test_the_finish_says_who_found_what_and_sets_no_best_time(cw, room, join, tmp_path, monkeypatch):
    ada, can = join(room, "Ada"), join(room, "Can")
    ada.write(part(0, 1, 2), word="1A")
    can.write(part(0, 3, 6))
    assert room.results().values.tolist() == [["Ada", 1, 3, "1A"], ["Can", 1, 2, "1D"], ["Host", 0, 0, ""]]
    cw.reveal((1, 2))
    FakePage(cw).write(7, "O")
    can.write(part(8))
    ada.until(lambda: ada.head["found"])
    assert ada.head["found"]["words"] == {"1A": 1, "1D": 2, "3A": 2}
    room.close()
    assert room.results().values.tolist() == [["Can", 2, 3, "3A 1D"], ["Ada", 1, 3, "1A"], ["Host", 0, 1, ""]]
    moves = room.moves()
    assert moves.groupby("player")["letters"].sum().to_dict() == {"Ada": "CAT", "Can": "CABY", "Host": "O"}
    assert set(cw.moves()["origin"]) == {"guest", "page", "python"}

    xw.export_record(tmp_path / "record.jsonl.gz")
    monkeypatch.setenv("XWIDGET_DIR", str(tmp_path / "another"))
    xw.import_record(tmp_path / "record.jsonl.gz")
    assert xw.history()["shared"].tolist() == [True]


def test_a_shared_solve_is_in_the_record_untimed(cw, room, join):
    join(room, "Ada").write(SOLUTION)
    assert xw.history()[["status", "shared", "scripted", "timed"]].values.tolist() == [
        ["solved", True, False, False]
    ]
    assert "shared" in cw.share()


def test_a_solve_in_a_room_that_no_one_joined_is_the_hosts_own(cw, room):
    page = FakePage(cw)
    for place, letter in SOLUTION.items():
        page.write(place, letter, dt=2)
    assert xw.history()[["seconds", "shared", "timed"]].values.tolist() == [[16, False, True]]


def test_the_clock_runs_once_for_all_players_and_not_while_no_one_is_there(tmp_path, join):
    start = now = time.time()
    cw = xw.Crossword(RING, library=Library(Store(tmp_path), lambda: now))
    guests = [join(xw.host(cw), name) for name in ("Ada", "Can")]
    now += 1000
    for at in (0, 5, 10, 900, 905):
        for guest in guests:
            guest.play(guest.move("tick", at=start + at, dt=0 if at in (0, 900) else 5))
    assert cw.seconds == 15


def test_the_hosts_undo_spares_a_guests_letters(cw, room, join):
    cw.write("1A", "CAT")
    join(room, "Ada").write({1: "A", 2: "X"})
    cw.undo()
    assert cw.letters[0] == ["", "A", "X"]


def test_a_letter_typed_offline_does_not_overwrite_a_later_one(room, join):
    ada, can = join(room, "Ada"), join(room, "Can")
    earlier = [ada.move("write", [place], ["X"], at=time.time() - 60) for place in (0, 1)]
    can.write(part(0))
    ada.play(*earlier)
    ada.play(*earlier)
    assert ada.letters == {0: "C", 1: "X"}
    assert len(room.moves()) == 3


def test_a_clock_that_is_years_ahead_holds_no_square_and_dates_no_finish(room, join):
    join(room, "Ada").write({0: "X"}, at=time.time() + 1e9)
    join(room, "Can").write(SOLUTION)
    assert xw.history()["finished"][0].timestamp() <= time.time()


def test_a_finish_is_never_dated_before_the_room(cw, join):
    before = time.time()
    join(xw.host(cw), "Ada").write(SOLUTION, at=before - 86_400)
    assert xw.history()["finished"][0].timestamp() > before - 1


def test_guests_follow_a_start_over_but_not_the_next_puzzle(cw, room, join):
    ada = join(room, "Ada")
    ada.write(part(0))
    first = ada.solve
    cw.restart()
    ada.until(lambda: ada.solve != first)
    ada.send(ada.move("write", [1], ["X"]), solve=first)
    cw._opening.show(ACCENTED)
    ada.write(part(2))
    assert (ada.puzzle["title"], ada.letters, cw.letters[0]) == ("Ring", part(2), ["", "", ""])
    assert room._room["hostHasLeft"]
    FakePage(room).ask("go_back")
    assert (cw.letters[0], room._room["hostHasLeft"]) == (["", "", "T"], False)


def test_what_the_host_withholds_stays_withheld(tmp_path, join):
    xw.write(ACCENTED, tmp_path / "locked.xword", passphrase="late night")
    cw = xw.Crossword.load(tmp_path / "locked.xword")
    room = xw.host(cw)
    ada = join(room, "Ada")
    ada.write({3: "M"})
    cw.unlock("late night")
    ada = join(room, "Ada", ada.token)
    everything = [0, 1, 2, 3, 5, 6, 7, 8]
    ada.write({0: "E", 1: "X"}, autocheck=True)
    ada.play(ada.move("check", everything), ada.move("reveal", everything))
    assert cw.letters[0] == ["É", "X", ""]
    assert {place: square[:2] for place, square in ada.squares.items()} == {
        0: ["E", 0],
        1: ["X", 0],
        3: ["M", 0],
    }
    assert ada.puzzle["answers"] is None
    ada.write({1: "T", 2: "E", 5: "L", 6: "U", 7: "N", 8: "U"})
    assert ada.head["status"] == "solved"
    assert "É" not in json.dumps([message.get("squares") for message in ada.heard], ensure_ascii=False)


def test_letters_are_relayed_while_another_kernel_holds_the_store(room, join):
    ada, can = join(room, "Ada"), join(room, "Can")
    ada.write(part(0))
    with closing(sqlite3.connect(Library.default().store.path, timeout=20)) as other:
        other.execute("BEGIN IMMEDIATE")
        for place in (1, 2):
            ada.send(ada.move("write", [place], [SOLUTION[place]]))
            can.until(lambda place=place: place in can.letters)
        assert ada.stored == 1
    ada.until(lambda: ada.stored == 3)


def test_a_failing_disk_is_said_and_acknowledges_nothing_until_it_mends(cw, room, join, monkeypatch):
    @contextmanager
    def full_disk():
        raise StoreError("/home/ada/xwidget.sqlite3 cannot be written")
        yield

    ada = join(room, "Ada")
    with monkeypatch.context() as patch:
        patch.setattr(Library.default().store, "writing", full_disk)
        ada.send(ada.move("write", [0], ["C"]))
        ada.until(lambda: ada.traits["_not_saving"])
        wait_for(lambda: cw.letters[0][0] == "C" and room._room["storeError"])
        assert ada.stored == 0
    ada.until(lambda: ada.stored == 1)
    assert "/home" not in json.dumps(ada.heard)


def test_a_failing_observer_does_not_end_the_saving(cw, room, join):
    cw.observe(lambda _: 1 / 0, "status")
    join(room, "Ada").write(part(0, 1))
    assert (
        xw.Crossword(RING, library=Library(Store(Library.default().store.path.parent))).letters[0][1] == "A"
    )
