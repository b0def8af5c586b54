"""What a widget makes of its page's messages."""

import gc
import json
import signal
import threading
import time
import weakref

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import xwidget as xw
from tests.widgets.paging import FakePage, wait_for
from xwidget import Crossword, Puzzle
from xwidget.game import WRONG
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
    assert (other.status, cw.letters[0][0], Crossword(LARGE).letters[0][0]) == ("new", "X", "X")


def test_moves_that_come_again_are_acknowledged_again(cw):
    page, sent = FakePage(cw), []
    move = page.move("write", [0], ["X"])
    page.send(move)
    cw._send = lambda message, buffers: sent.append(message)
    page.send(move)
    assert [message["state"]["_head"]["heard"] for message in sent] == [{page.origin: 1}]


def test_a_move_that_lands_while_traits_are_published_keeps_its_cursor(cw):
    page = FakePage(cw)
    first = page.move("write", [0], ["X"], word="2D", cursor=1)
    second = page.move("select", word="3D", cursor=2)
    rival = threading.Thread(target=page.send, args=[first, second])

    def overtake(_):
        rival.start()
        wait_for(lambda: cw._solve.session.solve.word == "3D")

    cw.observe(overtake, "letters")
    page.send(first)
    rival.join()
    assert (cw.selected, cw._head["cursorMoves"]) == ("3D", 0)


def test_a_pages_cursor_is_followed_when_its_clock_goes_back(cw):
    page = FakePage(cw)
    page.send(page.move("select", word="2D", at=2000), page.move("select", word="3D", at=1000))
    assert cw.selected == "3D"


def test_a_failing_observer_leaves_no_other_widget_behind(cw):
    other = Crossword(LARGE)
    cw.observe(lambda _: 1 / 0, "letters")
    with pytest.raises(ZeroDivisionError):
        cw.write((0, 0), "x")
    assert other.letters[0][0] == "X"


def test_an_interrupt_waits_for_the_move_in_hand(cw):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    heard = []
    cw.observe(lambda _: (signal.raise_signal(signal.SIGINT), heard.append(cw.letters[0][0])), "letters")
    with pytest.raises(KeyboardInterrupt):
        cw.write((0, 0), "x")
    assert (heard, signal.getsignal(signal.SIGINT)) == (["X"], signal.default_int_handler)


def test_autocheck_slashes_a_letter_that_undo_brings_back():
    cw = Crossword(LARGE, autocheck=True)
    cw.write((0, 0), "x")
    cw.clear()
    cw.undo()
    assert cw._head["squares"][0][:3] == [0, "X", WRONG]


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
    assert (cw._solve.session.log.moves, cw._head["status"], bool(cw._esm)) == ([], "new", True)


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
    truth = {place: letter for place, letter in enumerate(cw._solve.session.solve.letters) if letter}
    wait_for(lambda: FakePage(cw).shown == truth)
    assert len(updates) < 500


def test_many_widgets_on_one_solve_share_the_pace():
    widgets, updates = [Crossword.sample() for _ in range(50)], []
    for widget in widgets:
        widget.observe(updates.append, "_head")
    start = time.monotonic()
    for letter in "XY" * 30 + "Z":
        widgets[0].write((0, 2), letter)
    wait_for(lambda: all(FakePage(widget).shown == {2: "Z"} for widget in widgets))
    assert len(updates) <= 250 + 400 * (time.monotonic() - start)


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
