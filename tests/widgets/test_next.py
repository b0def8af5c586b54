"""Next, Skip, the prefetch, links and Now, with no browser."""

import datetime as dt
import threading

import pytest

import xwidget as xw
from tests.catalog.world import World
from tests.widgets.paging import FakePage, wait_for
from xwidget import Crossword
from xwidget.configuration import change_settings


@pytest.fixture
def world(site):
    return World(site)


@pytest.fixture
def cw(world):
    widget = Crossword.today("haberturk", library=world.library)
    yield widget
    widget.close()


def answer(page, name, **args):
    """The reply to a request, slow or not."""
    return page.ask(name, **args)["value"]


def test_next_does_not_return_to_what_it_passed_until_something_is_played(cw):
    days = []
    for letter in ("", "", "X", ""):
        if letter:
            cw.write((0, 0), letter)
        cw.next()
        days.append(cw.puzzle.date.day)
    assert days == [14, 13, 15, 14]


def test_a_skip_lasts_until_the_puzzle_is_picked_in_browse(cw, world):
    cw.skip()
    cw.write((0, 0), "X")
    cw.next()
    assert cw.puzzle.date.day == 13
    page = FakePage(cw)

    def marks():
        return [
            item["status"] for item in answer(page, "list", source="haberturk", day="2026-06-01")["items"][:3]
        ]

    assert marks() == ["skipped", "playing", "new"]
    answer(page, "pick", source="haberturk", date="2026-06-15")
    assert (cw.puzzle.date.day, marks()[0]) == (15, "new")


def test_a_skip_sent_twice_skips_one_puzzle(cw):
    page, serial = FakePage(cw), cw._puzzle["serial"]
    for _ in range(2):
        answer(page, "next", serial=serial, skip=True)
    assert cw.puzzle.date.day == 14


def test_when_next_cannot_go_on_the_puzzle_stays_and_error_says_why(cw, world):
    page = FakePage(cw)
    for world.site.fault, error in [(500, xw.Offline), (404, xw.SiteChanged)]:
        cw.next()
        assert (cw.puzzle.date.day, isinstance(cw.error, error)) == (15, True)
    assert [message["stuck"]["kind"] for message in page.received] == ["Offline", "SiteChanged"]
    world.site.fault, world.time = None, world.time + 601
    cw.next()
    assert (cw.puzzle.date.day, cw.error) == (14, None)


def test_the_prefetch_follows_the_opening_and_next_then_asks_nothing(cw, world):
    wait_for(lambda: world.library.catalog.traffic.prefetched)
    assert [path[-5:] for path in world.asked()] == ["06/15", "06/14"]
    cw.next()
    assert (cw.puzzle.date.day, world.asked()) == (14, [])


def test_closing_calls_the_prefetch_off(world):
    before = set(threading.enumerate())
    widget = Crossword.today("haberturk", library=world.library)
    (timer,) = (t for t in set(threading.enumerate()) - before if isinstance(t, threading.Timer))
    widget.close()
    timer.join()
    assert len(world.asked()) == 1


def test_a_slow_next_gives_way_to_a_later_choice(cw, world):
    world.site.fault, world.site.fault_on = "slow", "/06/14"
    slow = threading.Thread(target=cw.next)
    slow.start()
    wait_for(lambda: len(world.site.requests) == 2)
    cw.write("1A", "cimri")
    answer(FakePage(cw), "pick", source="haberturk", date="2020-01-01")
    world.site.release.set()
    slow.join()
    assert cw.puzzle.date == dt.date(2020, 1, 1)


def test_a_glimpse_shows_what_is_filled_but_no_letter(cw):
    cw.write("1A", "cimri")
    page = FakePage(cw)
    glimpse = answer(page, "glimpse", key=cw.puzzle.key)
    assert glimpse["filled"] == [0, 1, 2, 3, 4]
    assert {name for cell in glimpse["cells"] for name in cell} == {"kind", "number"}
    assert answer(page, "glimpse", key="haberturk:2020-01-01") is None


def test_load_takes_a_link(site):
    link = "https://www.haberturk.com/bulmaca/gunluk/2024/03/0{}".format
    assert Crossword.load(link(1)).puzzle.key == "haberturk:2024-03-01"
    site.missing = {"2024-03-02"}
    missing = Crossword.load(link(2))
    assert (missing.puzzle, type(missing.error)) == (None, xw.NoPuzzle)
    with pytest.raises(xw.PuzzleError, match="not a link to a puzzle"):
        Crossword.load(f"{site.url}/elsewhere")


def test_a_link_needs_no_scheme_unless_a_folder_has_its_name(site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    link = "haberturk.com/bulmaca/gunluk/2024/03/01"
    assert {Crossword.load(text).puzzle.key for text in (link, f"www.{link}")} == {"haberturk:2024-03-01"}
    with pytest.raises(xw.PuzzleError, match="not a link to a puzzle"):
        Crossword.load("www.haberturk.com/bulmaca")
    (tmp_path / "haberturk.com").mkdir()
    with pytest.raises(xw.PuzzleError, match="no file"):
        Crossword.load(link)


@pytest.mark.parametrize("be_done", [Crossword.reveal, Crossword.skip])
def test_the_now_row_goes_when_its_puzzle_is_done_with(cw, world, be_done):
    library = world.library
    change_settings(library, {"source": "haberturk"})
    assert xw.now(library=library).layout.display == "none"
    world.solve(xw.Puzzle.from_rows(["AT", "TO"]))
    row = xw.now(library=library)
    assert (row.puzzle, row._offer["key"]) == (None, cw.puzzle.key)
    be_done(cw)
    assert row._offer is None


def test_a_filled_grid_is_done_with_and_an_unreadable_file_is_not_new(world, tmp_path):
    library, folder = world.library, tmp_path / "contests"
    folder.mkdir()
    (folder / "torn.puz").write_text("torn")
    today = dt.date.fromtimestamp(library.now())
    xw.write(xw.Puzzle.from_rows(["HI", "IT"]).without_solution(), folder / f"{today}.ipuz")
    library.catalog.folders.add(folder, None)
    change_settings(library, {"source": "contests"})
    world.solve(xw.Puzzle.from_rows(["AT", "TO"]))
    row, cw = xw.now(library=library), Crossword.today(library=library)
    cw.write("1A", "no")
    assert row._offer["status"] == "playing"
    cw.write("3A", "on")
    assert (cw.status, row._offer, xw.now(library=library).layout.display) == ("filled", None, "none")
    page = FakePage(cw)
    assert answer(page, "browse")["left"] == []
    assert [item["status"] for item in answer(page, "list", source="contests")["items"]] == ["unreadable"]


def test_the_now_row_keeps_up_with_a_solve_in_another_cell(cw, world):
    change_settings(world.library, {"source": "haberturk"})
    world.solve(xw.Puzzle.from_rows(["AT", "TO"]))
    row = xw.now(library=world.library)
    cw.write("1A", "cimri")
    assert (row._offer["status"], round(row._offer["progress"], 1)) == ("playing", 0.1)


def test_playing_a_skipped_puzzle_ends_the_skip(world):
    cw = Crossword.sample(library=world.library)
    cw.write((0, 2), "X")
    cw.skip()
    again = Crossword.sample(library=world.library)
    again.select("1A")
    assert [item["status"] for item in answer(FakePage(again), "browse")["skipped"]] == ["skipped"]
    again.write((0, 2), "Y")
    overview = answer(FakePage(again), "browse")
    assert (overview["skipped"], len(overview["left"])) == ([], 1)
    cw.close()


@pytest.mark.parametrize("start", [lambda **options: Crossword.today("crosshare", **options), Crossword])
def test_an_earlier_puzzle_sets_error_until_retry_brings_todays(world, start):
    world.fetch("crosshare")
    world.time, world.site.fault = world.time + 3 * 24 * 3600, 503
    cw = start(library=world.library)
    assert (cw.puzzle.date.day, type(cw.error), cw._earlier["date"]) == (15, xw.Offline, "2026-06-15")
    cw.write((0, 0), "X")
    page, serial = FakePage(cw), cw._puzzle["serial"]
    assert (answer(page, "retry"), cw._puzzle["serial"], type(cw.error)) == (
        {"earlier": True},
        serial,
        xw.Offline,
    )
    world.site.fault = None
    assert (answer(page, "retry"), cw.puzzle.date.day) == ({"earlier": False}, 18)
    assert (cw.error, cw._earlier) == (None, None)
    cw.close()


def test_retry_asks_although_the_list_is_fresh(world):
    world.site.missing = {"2026-06-10"}
    cw = Crossword.on("crosshare", "2026-06-10", library=world.library)
    world.site.missing = set()
    answer(FakePage(cw), "retry")
    assert cw.puzzle.date.day == 10
    cw.close()


def test_a_history_row_opens_that_solve_and_not_a_later_attempt():
    cw = Crossword.sample()
    cw.reveal()
    solved = cw.letters
    cw.restart()
    cw.write((0, 2), "X")
    earlier = Crossword(xw.history().iloc[0])
    FakePage(earlier).ask("refresh")
    assert (earlier.status, earlier.letters, cw.status) == ("helped", solved, "playing")
    earlier.restart()
    FakePage(cw).ask("refresh")
    assert (earlier.status, cw.status, cw._base["solve"]) == ("new", "new", earlier._base["solve"])
