"""The first open, Next, the prefetch and the Now row's offer."""

import pytest

import xwidget as xw
from tests.catalog.world import World
from xwidget.catalog.next_puzzle import first_open, next_after, prefetcher, suggestion
from xwidget.configuration import change_settings
from xwidget.store import standings

FILE = xw.Puzzle.from_rows(["AT", "TO"])


@pytest.fixture
def world(site):
    return World(site)


def after(world, puzzle, passing=()):
    following = next_after(world.library.catalog, puzzle, passing)
    return following and following.ref


def test_the_first_open_is_the_last_puzzle_left_half_done_else_todays(world):
    library = world.library
    assert first_open(library.catalog).puzzle.key == "crosshare:d2026-06-15"
    change_settings(library, {"source": "sabah"})
    assert first_open(library.catalog).puzzle.key == "sabah:2025-04-28"
    older, newer = world.start(world.fetch("haberturk", "2020-01-01")), world.start(FILE)
    library.open(world.fetch("cumhuriyet"))
    world.asked()
    assert (first_open(library.catalog).puzzle, world.asked()) == (newer, [])
    world.solve(newer)
    assert first_open(library.catalog).puzzle.key == older.key
    world.skip(older)
    assert first_open(library.catalog).puzzle.key == "sabah:2025-04-28"


def test_the_first_open_shows_a_solved_today_and_passes_a_skipped_or_missing_one(world):
    change_settings(world.library, {"source": "haberturk"})
    today = world.skip(world.fetch())
    assert first_open(world.library.catalog).puzzle.ref == "2026-06-14"
    standings.take_skip_back(world.library.store, today.key)
    world.solve(today)
    assert first_open(world.library.catalog).puzzle.ref == "2026-06-15"
    world.set("2026-06-17T12:00Z")
    world.site.missing = {"2026-06-17"}
    assert first_open(world.library.catalog).puzzle.ref == "2026-06-16"


def test_next_is_todays_after_a_recent_puzzle_and_else_goes_back_from_the_puzzles_day(world):
    recent, old = world.fetch("haberturk", "2026-06-08"), world.fetch("haberturk", "2024-03-02")
    assert after(world, recent) == "2026-06-15"
    assert after(world, recent, passing={"haberturk:2026-06-15"}) == "2026-06-07"
    assert after(world, old) == "2024-03-01"
    world.start(world.fetch("haberturk"))
    world.solve(world.fetch("haberturk", "2024-03-01"))
    world.skip(world.fetch("haberturk", "2024-02-29"))
    world.site.missing = {"2024-02-28"}
    world.site.pages["/haberturk/bulmaca/gunluk/2024/02/27"] = (
        'var _data = [{"clue": "", "answer": "O", "orientation": "down", "startx": 1, "starty": 1}]'
    )
    assert after(world, old) == "2024-02-26"


def test_a_solved_puzzle_stays_played_after_starting_over(world):
    world.library.open(world.solve(world.fetch("haberturk"))).restart()
    assert after(world, world.fetch("haberturk", "2024-03-02")) == "2024-03-01"


def test_next_after_a_file_goes_to_the_source_of_the_setting(world):
    assert after(world, FILE) == after(world, None) == "d2026-06-15"


def test_next_passes_by_packs_and_large_grids(world):
    world.site.packed, world.site.large = {"d2026-06-14"}, {"d2026-06-13"}
    assert after(world, world.fetch("crosshare")) == "d2026-06-12"
    assert "/crosshare/api/ipuz/d2026-06-13" not in world.asked()


def test_newest_minis_come_first_after_one_of_them_and_last_after_a_daily(world):
    site = world.site
    mini = world.library.catalog.follow("https://crosshare.org/crosswords/n0")
    site.large = {f"n{n}" for n in range(1, 44)}
    assert after(world, mini) == "n44"
    assert after(world, mini, passing={"crosshare:n44"}) == "d2026-06-15"
    world.start(world.fetch("crosshare"))
    site.missing = {day for day in site.days("crosshare", "2024") if "2024-03" < day < "2024-06-30"}
    daily = world.fetch("crosshare", "2024-06-30")
    world.asked()
    assert after(world, daily) == "n0"
    assert world.asked() == [f"/crosshare/dailyminis/2024/{month}" for month in (5, 4, 3)]


def test_nothing_is_left_at_the_start_of_an_archive(world):
    world.solve(world.fetch("sabah"))
    assert after(world, world.fetch("sabah", "2024-07-02")) == "2024-07-01"
    assert after(world, world.fetch("sabah", "2024-07-01")) is None


@pytest.mark.parametrize("source", ["crosshare", "haberturk", "cumhuriyet", "sabah"])
def test_after_the_prefetch_next_makes_no_request_however_long_the_solve(world, source):
    world.site.missing = {"2026-06-15", "2026-06-13"}
    puzzle = world.fetch(source, None if source == "sabah" else "2026-06-14")
    prefetcher(world.library.catalog, puzzle)()
    world.asked()
    world.time += 7 * 3600
    assert (puzzle.date - next_after(world.library.catalog, puzzle).date).days == (
        1 if source == "sabah" else 2
    )
    assert world.asked() == []


def test_a_new_days_puzzle_comes_before_the_prefetched_one(world):
    puzzle = world.fetch("crosshare")
    prefetcher(world.library.catalog, puzzle)()
    world.time += 24 * 3600
    assert after(world, puzzle) == "d2026-06-16"


def test_the_prefetch_is_quiet_and_modest(world):
    puzzle = world.fetch("haberturk")
    world.asked()
    assert prefetcher(world.library.catalog, FILE) is None
    for world.site.fault, requests in [(500, 1), (404, 5)]:
        prefetcher(world.library.catalog, puzzle)()
        assert len(world.asked()) == requests


@pytest.mark.parametrize("fault", [404, 403])
@pytest.mark.parametrize("source", ["crosshare", "haberturk", "cumhuriyet", "sabah"])
def test_next_soon_stops_asking_a_site_that_serves_nothing_and_passes_no_day_for_it(world, source, fault):
    puzzle = world.solve(world.fetch(source))
    world.site.fault = fault
    for _ in range(30):
        world.asked()
        with pytest.raises(xw.SiteChanged if fault == 404 else (xw.SiteChanged, xw.Offline)):
            after(world, puzzle)
        assert len(world.asked()) <= 8
    world.site.fault = None
    assert (puzzle.date - next_after(world.library.catalog, puzzle).date).days == 1


@pytest.mark.parametrize("source", ["crosshare", "haberturk", "cumhuriyet", "sabah"])
def test_a_site_that_never_served_a_puzzle_has_changed_too(world, source):
    change_settings(world.library, {"source": source})
    world.site.fault = 404
    with pytest.raises(xw.SiteChanged):
        after(world, FILE)
    assert len(world.asked()) <= 8


def test_next_crosses_a_long_gap_in_a_site_that_works(world):
    world.site.missing = {f"2024-02-{day}" for day in range(20, 30)}
    assert after(world, world.fetch("haberturk", "2024-03-01")) == "2024-02-19"


def test_next_without_a_network_takes_a_cached_puzzle_or_says_why_not(world):
    today, cached = world.solve(world.fetch("haberturk")), world.fetch("haberturk", "2026-06-01")
    world.site.fault = 500
    world.asked()
    assert (after(world, today), len(world.asked())) == ("2026-06-01", 1)
    with pytest.raises(xw.Offline):
        after(world, cached)


def test_todays_puzzle_is_suggested_only_to_a_solver_who_has_not_done_with_it(world):
    library = world.library
    change_settings(library, {"source": "haberturk"})
    assert suggestion(library.catalog) is None
    world.solve(FILE)
    assert (suggestion(library.catalog).entry.ref, world.asked()) == ("2026-06-15", [])
    assert world.start(world.fetch()).ref == suggestion(library.catalog).entry.ref
    for change in [{"suggest": False}, {"source": "sabah"}]:
        change_settings(library, change)
        assert suggestion(library.catalog) is None
        change_settings(library, {"suggest": True, "source": "haberturk"})
    for be_done in (world.solve, world.skip):
        be_done(world.fetch())
        assert suggestion(library.catalog) is None
        world.time += 24 * 3600
        assert suggestion(library.catalog)
    world.site.stop()
    change_settings(library, {"source": "crosshare"})
    assert suggestion(library.catalog) is None
