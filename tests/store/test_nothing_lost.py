"""Rival kernels, sudden deaths and failing disks."""

import gc
import random
import shutil
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from tests.posix import needs_posix
from tests.widgets.paging import FakePage, wait_for
from xwidget import Crossword, Puzzle
from xwidget.library import Library
from xwidget.solving.player import Player
from xwidget.store import Store, connection, default_folder

GRID = Puzzle.from_rows(["A" * 12] * 12)
KERNEL = """
import sys
from xwidget.library import Library
from xwidget.solving.player import Player
from xwidget.puzzle import Puzzle
GRID = Puzzle.from_rows(["A" * 12] * 12)
"""


def kernel(code, *arguments):
    command = [sys.executable, "-c", KERNEL + code, *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def fresh():
    return Library(Store(default_folder()))


def test_kernels_that_share_a_new_store_lose_nothing_and_finish_once():
    code = """
print(flush=True)
input()
player = Player(Library.default().open(GRID))
for place in range(int(sys.argv[1]), 144, 3):
    player.write(divmod(place, 12), "a")
    assert not player.session.store_error, player.session.store_error
"""
    kernels = [kernel(code, share) for share in range(3)]
    for process in kernels:
        process.stdout.readline()
    for process in kernels:
        print(file=process.stdin, flush=True)
    assert [process.wait() for process in kernels] == [0, 0, 0]
    assert fresh().store.query("SELECT status, moves FROM solves") == [("solved", 144)]


def test_threads_and_widgets_on_one_puzzle_lose_nothing():
    widgets = [Crossword(GRID), Crossword(GRID), Crossword(GRID, library=fresh())]

    def play(share):
        page = FakePage(widgets[share], f"page:{share}")
        for place in range(share, 144, 3):
            page.write(place, "A", dt=1)

    threads = [threading.Thread(target=play, args=[share]) for share in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for widget in widgets:
        FakePage(widget).ask("refresh")
    assert [(widget.status, widget.seconds) for widget in widgets] == [("solved", 144)] * 3


def test_a_start_over_in_another_kernel_is_followed():
    here, there = Crossword(GRID), Crossword(GRID, library=fresh())
    here.write((0, 0), "x")
    there.restart()
    here.write((0, 1), "y")
    assert here.letters[0][:2] == Crossword(GRID, library=fresh()).letters[0][:2] == ["", "Y"]


@needs_posix("os.fork")
def test_every_acknowledged_move_outlives_a_hundred_kills():
    """Each writer is forked from one parent, which spares a hundred start-ups."""
    code = """
import os, signal, time
from xwidget.game import Move
for number, delay in enumerate(sys.argv[1:]):
    acks, to_parent = os.pipe()
    if not (child := os.fork()):
        session = Library.default().open(Puzzle.from_rows(["AB"], title=str(number)))
        while True:
            session.play("python:doomed", [Move("write", (0,), ("X",))])
            assert not session.store_error
            os.write(to_parent, b".")
    os.close(to_parent)
    os.read(acks, 1)
    time.sleep(float(delay))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    print(number, 1 + len(os.read(acks, 1 << 16)))
    os.close(acks)
"""
    moments = random.Random(0)
    lines = kernel(code, *(moments.uniform(0, 0.01) for _ in range(100))).communicate()[0].splitlines()
    store = fresh().store
    rows = store.query("SELECT title, moves, (SELECT count(*) FROM moves WHERE solve = row) FROM solves")
    assert store.query("PRAGMA integrity_check") == [("ok",)]
    assert len(lines) == len(rows) == 100
    for (number, acknowledged), (title, summed, logged) in zip(map(str.split, lines), rows, strict=True):
        assert number == title
        assert int(acknowledged) <= summed == logged


def test_on_a_full_disk_play_goes_on_and_catches_up():
    cw = Crossword(GRID)
    page, store = FakePage(cw), Library.default().store
    store.query("PRAGMA max_page_count = 1")
    for count in range(300):
        page.write(count % 100, "XY"[count % 2], dt=1)
    wait_for(lambda: "full" in cw._head["storeError"])
    Player(fresh().open(GRID)).write((11, 11), "z")
    store.query("PRAGMA max_page_count = 1000000")
    wait_for(lambda: not cw._head["storeError"])
    again = Crossword(GRID, library=fresh())
    assert (again.letters, again.seconds, cw.letters[11][11]) == (cw.letters, 300, "Z")


def test_where_no_folder_can_be_made_play_goes_on_and_catches_up():
    default_folder().write_text("a file in the way")
    cw = Crossword(GRID)
    cw.write((0, 0), "x")
    assert (cw.letters[0][0], "cannot be written" in cw._head["storeError"]) == ("X", True)
    default_folder().unlink()
    cw.close()
    assert Crossword(GRID, library=fresh()).letters[0][0] == "X"


def test_a_store_that_cannot_be_written_can_still_be_read():
    Crossword(GRID).write((0, 0), "x")
    with closing(connection.open_in_memory(Library.default().store.path)) as db:
        assert db.execute("SELECT letters FROM moves").fetchall() == [("X",)]


def test_unstored_letters_outlive_their_widget():
    default_folder().write_text("a file in the way")
    for place, letter in enumerate("xy"):
        cw = Crossword(GRID)
        cw.write((0, place), letter)
        cw.close()
        del cw
        gc.collect()
    default_folder().unlink()
    Crossword.sample()
    assert Crossword(GRID, library=fresh()).letters[0][:2] == ["X", "Y"]


@needs_posix("os.setuid and file modes")
def test_a_read_only_file_catches_up_once_it_can_be_written():
    """Root may write anywhere, so the kernel runs as an ordinary user."""
    code = """
import os, pathlib, tempfile
import psutil  # while Python can still be read, which may be in the home folder of root
from xwidget.store import Store
os.getuid() or os.setuid(65534)
with tempfile.TemporaryDirectory() as name:
    def open_grid():
        return Player(Library(Store(pathlib.Path(name))).open(GRID))
    player = open_grid()
    player.write((0, 0), "x")
    store = player.session.store
    store.close()
    store.path.chmod(0o444)
    player = open_grid()
    player.write((0, 1), "y")
    print("read-only" in player.session.store_error, *player.session.solve.letters[:2])
    store.path.chmod(0o644)
    player.session.refresh()
    print(*open_grid().session.solve.letters[:2])
"""
    assert kernel(code).communicate()[0].splitlines() == ["True X Y", "X Y"]


@pytest.mark.parametrize("remove", [connection.set_aside, lambda path: shutil.rmtree(path.parent)])
@needs_posix("to remove a file that is open")
def test_a_store_taken_from_under_a_kernel_is_begun_again(remove):
    cw = Crossword(GRID)
    cw.write((0, 0), "x")
    remove(Library.default().store.path)
    cw.write((0, 1), "y")
    assert Crossword(GRID, library=fresh()).letters[0][:2] == ["X", "Y"]


@pytest.mark.parametrize("garbage", ["'0 1'", "'x'", "CAST(x'ff' AS TEXT)"])
def test_damage_that_sqlite_does_not_notice_is_set_aside_too(garbage):
    Crossword(GRID).write((0, 0), "x")
    store = Library.default().store
    store.query(f"UPDATE moves SET squares = {garbage}")
    store.close()
    with pytest.warns(UserWarning, match="damaged"):
        Crossword(GRID, library=fresh()).write((0, 1), "y")
    assert Crossword(GRID, library=fresh()).letters[0][:2] == ["", "Y"]


def test_a_log_that_disagrees_with_its_summary_is_set_aside_and_the_letters_kept():
    cw = Crossword(GRID)
    cw.write((0, 0), "x")
    Library.default().store.query("UPDATE moves SET n = 1")
    with pytest.warns(UserWarning, match="damaged"):
        cw.write((0, 1), "y")
    cw.close()
    assert Crossword(GRID, library=fresh()).letters[0][:2] == ["X", "Y"]
