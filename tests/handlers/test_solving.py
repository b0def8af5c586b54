"""The handlers of a `Crossword` and of an `Exercise`, with no widget."""

import pytest

import xwidget as xw
from tests.catalog.world import World
from tests.handlers.host import Host
from xwidget.configuration import change_settings
from xwidget.handlers.browse import BrowseHandler
from xwidget.handlers.exercise import ExerciseHandler
from xwidget.handlers.inspector import InspectorHandler
from xwidget.handlers.next_puzzle import NextHandler
from xwidget.handlers.now import NowHandler
from xwidget.handlers.opening import OpeningHandler
from xwidget.handlers.settings import SettingsHandler
from xwidget.handlers.solution import SolutionHandler
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.stats import StatsHandler
from xwidget.library import Library
from xwidget.store import standings
from xwidget.teaching.starter import starter


@pytest.fixture
def world(site):
    return World(site)


@pytest.fixture
def host(world):
    host, library = Host(), world.library
    page = host.page
    solve = SolveHandler(page, library)
    opening = OpeningHandler(page, library, solve)
    moving_on = NextHandler(page, library, solve, opening)
    page.serve(solve, opening, moving_on, BrowseHandler(library, opening, moving_on))
    page.serve(NowHandler(page, library, opening), SolutionHandler(library, solve, opening))
    page.serve(StatsHandler(page, library, solve))
    host.ask("take_offer", source="haberturk")
    yield host
    page.close()


def write(host, letter):
    move = {"kind": "write", "squares": [0], "letters": [letter], "seq": 1, "at": 1.0, "dt": 1}
    host.tell("moves", solve=host.traits["_base"]["solve"], origin="page:a", moves=[move])


def test_a_move_is_acknowledged_and_start_over_empties_the_grid(host):
    write(host, "X")
    assert (host.traits["letters"][0][0], host.traits["_head"]["heard"]) == ("X", {"page:a": 1})
    assert host.ask("browse")["left"][0]["date"] == "2026-06-15"
    host.ask("restart")
    assert (host.traits["letters"][0][0], host.traits["status"]) == ("", "new")


def test_stats_begin_at_the_source_being_played(host):
    assert host.ask("stats", lang="en")["source"] == "haberturk"


@pytest.mark.parametrize(
    ("name", "args"),
    [("next", {"serial": 1, "skip": True}), ("pick", {"source": "haberturk", "date": "2026-06-14"})],
)
def test_a_cancelled_request_neither_swaps_the_grid_nor_skips(host, world, name, args):
    world.site.fault, world.site.fault_on = "slow", "/06/14"
    assert host.begin(name, **args)["working"]
    task = host.page._tasks["1"]
    host.tell("cancel", id="1")
    write(host, "X")
    world.site.release.set()
    assert task.is_done(20)
    host.tell("poll", ids=["1"])
    assert (host.traits["_puzzle"]["date"], host.traits["letters"][0][0]) == ("2026-06-15", "X")
    key = "haberturk:2026-06-15"
    assert standings.of(world.library.store, [key])[key].status == "playing"


def test_a_cancelled_pick_leaves_the_puzzle_skipped(host, world):
    store, key = world.library.store, "haberturk:2026-06-14"
    standings.skip(store, key, 0)
    world.site.fault, world.site.fault_on = "slow", "/06/14"
    assert host.begin("pick", source="haberturk", date="2026-06-14")["working"]
    task = host.page._tasks["1"]
    host.tell("cancel", id="1")
    world.site.release.set()
    assert task.is_done(20)
    host.tell("poll", ids=["1"])
    assert standings.of(store, [key])[key].status == "skipped"


def test_a_locked_file_opens_and_is_unlocked(host, tmp_path):
    file = xw.write(xw.Puzzle.from_rows(["CAT", "ARE", "TEN"]), tmp_path / "a.xword", passphrase="kedi")
    host.ask("open_file", file.read_bytes())
    assert host.ask("unlock", passphrase="dog")["kind"] == "PuzzleError"
    assert host.traits["_puzzle"]["answers"] is None
    host.ask("unlock", passphrase="kedi")
    assert host.traits["_puzzle"]["answers"][0] == "C"


def test_a_widgets_own_setting_lasts_until_the_stored_one_changes():
    host, library = Host(), Library.default()
    SettingsHandler(host.page, library).override(autocheck=True)
    shown = []
    for changes in ({"clock": False}, {"autocheck": True}, {"autocheck": False}):
        change_settings(library, changes)
        shown.append(host.traits["_settings"]["autocheck"])
    assert shown == [True, True, False]


def test_an_exercise_is_checked_edited_and_started_over():
    host = Host()
    exercise = ExerciseHandler(host.page, Library.default())
    plan = starter("en")
    host.page.serve(exercise, exercise.solve, InspectorHandler(plan, lambda new: exercise.show(new, "b")))
    exercise.show(plan, "a")
    host.ask("check", letters=[cell.answer for row in plan.puzzle.cells for cell in row])
    assert host.traits["score"].points == host.traits["score"].max_points
    host.ask("restart")
    assert host.traits["_verdict"] is None
    host.ask("edit", form=host.ask("open", locale="en")["form"] | {"title": "Zoo"}, locale="en")
    assert host.traits["_puzzle"]["title"] == "Zoo"
