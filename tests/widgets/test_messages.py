"""What a widget makes of its page's messages."""

import gc
import json
import threading
import weakref

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import xwidget as xw
from tests.widgets.paging import FakePage, wait_for
from xwidget import Crossword, Puzzle
from xwidget.library import Library

LARGE = Puzzle.from_rows(["A" * 21] * 21)


@pytest.fixture
def cw():
    return Crossword(LARGE)


def test_moves_are_applied_timed_and_acknowledged(cw):
    page = FakePage(cw)
    page.send(page.move("write", [0], ["X"], dt=1.5, word="2D", cursor=1), page.move("tick", dt=2))
    assert (cw.letters[0][0], cw.seconds, cw.selected) == ("X", 3.5, "2D")
    assert cw._head["heard"] == {page.origin: 2}


def test_a_message_that_is_overtaken_changes_nothing(cw):
    page = FakePage(cw)
    first, second = page.move("write", [0], ["X"], dt=1), page.move("write", [0], ["Y"], dt=1)
    page.send(first, second)
    page.send(first)
    assert (cw.letters[0][0], cw.seconds) == ("Y", 2)


def test_a_move_sends_what_changed_and_the_traits_stay_whole(cw):
    page = FakePage(cw)
    bases = set()
    for place in range(100):
        page.write(place, "X")
        wait_for(lambda: cw._head["heard"] == {page.origin: page.seq})
        bases.add(cw._base["version"])
        assert len(json.dumps(cw._head)) < 1200
    assert page.shown == dict.fromkeys(range(100), "X")
    assert len(bases) <= 5


def test_moves_for_a_solve_since_started_over_stay_out_of_the_new_one(cw):
    page, old = FakePage(cw), cw._base["solve"]
    cw.restart()
    page.send(page.move("write", [0], ["X"]), solve=old)
    assert (cw.status, page.received) == ("new", [{"stored": 1, "origin": page.origin}])


def test_moves_for_another_puzzle_are_stored_there(cw):
    other = Crossword.sample()
    page = FakePage(other)
    page.send(page.move("write", [0], ["X"]), solve=cw._base["solve"])
    assert (other.status, Crossword(LARGE).letters[0][0]) == ("new", "X")


@pytest.mark.parametrize(
    "fault",
    [
        {"kind": "explode"},
        {"squares": [441]},
        {"squares": [-1]},
        {"squares": [0.0]},
        {"letters": []},
        {"letters": [5]},
        {"letters": ["\t"]},
        {"letters": ["\ud800"]},
        {"letters": ["X" * 500]},
        {"seq": 5},
        {"dt": -1},
        {"dt": float("nan")},
        {"at": 1e300},
        {"at": "noon"},
        {"word": "99D"},
        {"word": []},
        {"cursor": 441},
    ],
    ids=lambda fault: ascii(fault)[:30],
)
def test_one_malformed_move_refuses_its_batch_and_the_page_is_told(cw, fault):
    page = FakePage(cw)
    page.send(page.move("write", [1], ["X"]), page.move("write", [0], ["Y"]) | fault)
    assert cw.status == "new"
    assert "The page sent" in page.received[-1]["error"]["message"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(message=JSON, origin=JSON | st.just("page:a"), moves=JSON)
def test_nonsense_changes_nothing(cw, message, origin, moves):
    page = FakePage(cw)
    cw._handle_custom_msg(message, [])
    page.ask("moves", solve=cw._base["solve"], origin=origin, moves=moves)
    page.ask("close")
    cw.set_state({"_head": message, "_esm": ""})
    assert (cw._session.log.moves, cw._head["status"], bool(cw._esm)) == ([], "new", True)


def test_a_dropped_file_opens_and_a_bad_one_changes_nothing(cw, tmp_path):
    page = FakePage(cw)
    assert page.ask("open_file", buffers=[b""])["error"]["kind"] == "PuzzleError"
    assert cw.puzzle == LARGE
    page.ask("open_file", buffers=[xw.write(Puzzle.from_rows(["AB"]), tmp_path / "a.ipuz").read_bytes()])
    assert cw.letters == [["", ""]]


def test_a_flood_of_writes_is_paced_and_ends_with_the_true_grid(cw):
    updates = []
    cw.observe(updates.append, "_head")
    for count in range(1000):
        cw.write(divmod(count % 400, 21), "XYZ"[count % 3])
    truth = {place: letter for place, letter in enumerate(cw._session.solve.letters) if letter}
    wait_for(lambda: FakePage(cw).shown == truth)
    assert len(updates) < 500


def test_closed_widgets_leave_nothing_behind(site):
    Crossword.today("haberturk").close()
    threads, widgets = set(threading.enumerate()), []
    for _ in range(200):
        cw = Crossword.today("haberturk")
        cw.select("1A")
        cw.close()
        widgets.append(weakref.ref(cw))
    del cw
    wait_for(lambda: set(threading.enumerate()) <= threads)
    gc.collect()
    assert not any(widget() for widget in widgets)
    assert Library.default().settings_watchers == []
