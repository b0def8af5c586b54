"""Days, the cache, links, a user's own source and the doctor."""

import datetime as dt
import json
import time
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import xwidget as xw
from tests.catalog.world import World
from tests.posix import needs_posix
from tests.standin import SITES, next_page
from xwidget.catalog.days import read_day
from xwidget.library import Library
from xwidget.sources import registry


@pytest.fixture
def world(site):
    return World(site)


def listed(world, source, day):
    return [entry.date.day for entry in world.library.catalog.cache(source).month(read_day(day))]


@pytest.fixture(params=["Pacific/Kiritimati", "America/Los_Angeles"])
def far_away(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("source", "midnight"),
    [
        ("crosshare", "2026-07-01T00:00Z"),
        ("haberturk", "2026-06-30T21:00Z"),
        ("cumhuriyet", "2026-06-30T21:00Z"),
    ],
)
@needs_posix("time.tzset")
def test_today_turns_at_the_sources_midnight(world, far_away, source, midnight):
    world.set(midnight)
    world.time -= 1
    with pytest.raises(xw.NoPuzzle, match="still to come"):
        world.fetch(source, "2026-07-01")
    assert world.asked() == []
    assert str(world.fetch(source).date) == "2026-06-30"
    world.time += 1
    assert str(world.fetch(source).date) == "2026-07-01"


@pytest.mark.parametrize("source", ["crosshare", "cumhuriyet"])
def test_while_today_is_missing_the_newest_stands_in_and_lists_last_ten_minutes(world, source):
    world.set("2026-07-01T06:00Z")
    world.site.missing = {"2026-07-01", "2026-06-30"}
    assert str(world.fetch(source).date) == "2026-06-29"
    world.site.missing = set()
    world.time += 599
    assert str(world.fetch(source).date) == "2026-06-29"
    world.time += 2
    assert str(world.fetch(source).date) == "2026-07-01"


@pytest.mark.parametrize(("source", "hours"), [("crosshare", 6), ("cumhuriyet", 1)])
def test_how_long_this_months_list_is_fresh(world, source, hours):
    for wait, requests in [(0, 1), (hours * 3600 - 1, 0), (2, 1)]:
        world.time += wait
        assert listed(world, source, "2026-06-01") == list(range(15, 0, -1))
        assert len(world.asked()) == requests


def test_a_month_is_kept_for_good_only_if_fetched_after_it_ended(world):
    listed(world, "crosshare", "2026-06-01")
    for moment, requests in [("2026-07-02T00:00Z", 2), ("2030-01-01T00:00Z", 0)]:
        world.set(moment)
        assert len(listed(world, "crosshare", "2026-06-01")) == 30
        assert len(world.asked()) == requests


def test_only_a_sabah_month_with_puzzles_is_kept_for_good(world):
    world.site.missing = set(world.site.days("sabah", "2025-04"))
    assert str(world.fetch("sabah").date) == "2025-03-31"
    world.site.missing, world.time = set(), world.time + 3600
    world.asked()
    assert (len(listed(world, "sabah", "2025-03-01")), world.asked()) == (31, [])
    assert str(world.fetch("sabah").date) == "2025-04-28"


def test_cumhuriyets_days_stay_listed_after_they_drop_off_its_list(world):
    listed(world, "cumhuriyet", "2026-06-01")
    world.set("2027-06-01T12:00Z")
    assert len(listed(world, "cumhuriyet", "2026-02-01")) == 28
    assert len(listed(world, "cumhuriyet", "2027-05-01")) == 31


def test_haberturk_is_listed_without_a_request_and_within_its_archive(world):
    assert listed(world, "haberturk", "2017-11-01") == [30, 29, 28, 27, 26, 25]
    assert listed(world, "haberturk", "2026-06-01")[0] == 15
    assert listed(world, "haberturk", "2026-07-01") == listed(world, "sabah", "2025-05-01") == []
    with pytest.raises(xw.NoPuzzle, match="begins on 2017-11-25"):
        world.fetch("haberturk", "2017-11-24")
    with pytest.raises(xw.NoPuzzle, match="stopped in 2025-04"):
        world.fetch("sabah", "2026-01-01")
    assert world.asked() == []


def test_newest_minis_come_by_the_page_and_last_an_hour(world):
    pages = [world.library.catalog.cache("crosshare").newest(page) for page in (0, 2, 3, 10, 0)]
    assert [(len(entries), more) for entries, more in pages] == [
        (20, True),
        (5, False),
        (0, False),
        (0, False),
        (20, True),
    ]
    assert len(world.asked()) == 3
    world.time += 3601
    world.library.catalog.cache("crosshare").newest(0)
    assert world.asked() == ["/crosshare/tags/mini/page/0"]


@pytest.mark.parametrize("source", SITES)
def test_a_puzzle_is_kept_for_good(world, source):
    puzzle = world.fetch(source)
    world.asked()
    world.set("2036-01-01T00:00Z")
    again = world.fetch(source, puzzle.date)
    assert (again, again.key, again.date, world.asked()) == (puzzle, puzzle.key, puzzle.date, [])


@pytest.mark.parametrize("fault", [500, "consent"])
@pytest.mark.parametrize("source", ["crosshare", "cumhuriyet"])
def test_a_failed_request_falls_back_to_the_cache_however_old(world, source, fault):
    puzzle = world.fetch(source)
    world.set("2026-07-20T12:00Z")
    world.site.fault = fault
    assert len(listed(world, source, "2026-06-01")) == 15
    with pytest.warns(xw.PuzzleWarning):
        assert world.fetch(source).key == puzzle.key
    with pytest.raises((xw.Offline, xw.SiteChanged)):
        world.fetch(source, "2026-06-20")


def test_two_threads_make_one_request(world):
    with ThreadPoolExecutor() as pool:
        world.library.catalog.cache()
        assert len({puzzle.key for puzzle in pool.map(world.fetch, ["crosshare"] * 4)}) == 1
    assert len(world.asked()) == 2


def test_fetching_works_where_the_store_cannot_be_written(site, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XWIDGET_DIR", str(tmp_path / "file" / "store"))
    assert xw.fetch("crosshare").rows == 5


@pytest.mark.parametrize(
    "day",
    [" 2024-03-01", dt.date(2024, 3, 1), dt.datetime(2024, 3, 1, 23), pd.Timestamp("2024-03-01 23:30-08:00")],
)
def test_the_ways_to_name_a_day(site, day):
    assert xw.fetch("haberturk", day).date == dt.date(2024, 3, 1)


@pytest.mark.parametrize("day", ["01/03/2024", "2024-02-30", "", 3, pd.NaT])
def test_what_is_not_a_day(day):
    with pytest.raises(ValueError, match="A day is ISO text"):
        xw.fetch("haberturk", day)


def test_an_unknown_source_names_the_choices():
    for call in (xw.fetch, lambda name: xw.configure(source=name)):
        with pytest.raises(ValueError, match="crosshare, haberturk, cumhuriyet, sabah"):
            call("times")
    assert xw.configure(source="HaberTürk").source == "haberturk"


@pytest.mark.parametrize(
    ("link", "key"),
    [
        ("https://m.haberturk.com/bulmaca/gunluk/2024/03/01/?from=x#top", "haberturk:2024-03-01"),
        ("{site}/haberturk/bulmaca/gunluk/2024/03/01", "haberturk:2024-03-01"),
        ("https://www.cumhuriyet.com.tr/oyun/gunluk-kare-bulmaca/13-06-2026", "cumhuriyet:2026-06-13"),
        ("https://www.sabah.com.tr/bulmaca-coz/kare/2025/04/28/28-gunluk-kare-bulmaca", "sabah:2025-04-28"),
        ("crosshare.org/crosswords/n3/word-square", "crosshare:n3"),
    ],
)
def test_links(world, link, key):
    assert world.library.catalog.follow(link.format(site=world.site.url)).key == key


@pytest.mark.parametrize(
    "link",
    [
        "https://nothaberturk.com/bulmaca/gunluk/2024/03/01",
        "https://www.haberturk.com/bulmaca/gunluk/2024/13/01",
        "https://www.cumhuriyet.com.tr/gundem/13-06-2026",
        "https://crosshare.org/dailyminis/2024/3",
    ],
)
def test_other_links_are_not_followed(world, link):
    with pytest.raises(xw.PuzzleError, match="not a link to a puzzle"):
        world.library.catalog.follow(link)
    assert world.asked() == []


def test_a_daily_first_opened_by_its_link_learns_its_day(world):
    assert world.library.catalog.follow("https://crosshare.org/crosswords/d2024-03-01").date is None
    assert world.fetch("crosshare", "2024-03-01").date == dt.date(2024, 3, 1)
    assert sum("ipuz" in path for path in world.asked()) == 1


def test_a_users_own_source(site, monkeypatch):
    class Club(xw.Source):
        name, first = "club", dt.date(2024, 1, 1)

        def month(self, web, year, month):
            return [xw.Entry(f"no-{month}", dt.date(year, month, 2), title="Club night")]

        def fetch(self, web, entry):
            return xw.Puzzle.from_rows(web.get(f"{site.url}/{entry.ref}").json()["rows"])

    monkeypatch.setattr(registry, "_sources", dict(registry._sources))
    site.pages |= {"/no-3": json.dumps({"rows": ["AT", "TO"]}), "/no-4": "{}"}
    xw.register_source(Club())
    puzzle = xw.fetch("Club", "2024-03-02")
    assert (puzzle.key, puzzle.title, puzzle.word("1A").answer) == ("club:no-3", "Club night", "AT")
    with pytest.raises(xw.SiteChanged, match="club's page has changed"):
        xw.fetch("club", "2024-04-02")
    xw.configure(source="club")
    del registry._sources["club"]
    assert Library.default().catalog.source().name == "crosshare"
    Club.name = "sabah"
    with pytest.raises(ValueError, match="taken"):
        xw.register_source(Club())
    with pytest.raises(TypeError, match="an instance"):
        xw.register_source(Club)


def test_the_doctor_asks_past_the_cache_and_says_what_differed(site):
    assert xw.doctor()[["reachable", "parsed"]].all(axis=None)
    xw.fetch("haberturk")
    site.fault, site.fault_on = 503, "/haberturk/"
    site.pages["/sabah/bulmaca/kare/1.html"] = "<p>New player</p>"
    small = {"solution": ["AT", "DA"], "clues": {"across": {"1": "a", "3": "b"}, "down": {"1": "c"}}}
    site.pages[f"/cumhuriyet/api/puzzle/{site.today('cumhuriyet')}"] = json.dumps(small)
    table = xw.doctor().set_index("source")
    assert table.reachable.tolist() == [True, False, True, True]
    assert table.parsed.tolist() == [True, False, True, False]
    assert table.differed["crosshare"] == ""
    assert table.differed["cumhuriyet"] == "the grid is usually 17×11; no clue for 2D"
    assert "no _PUZZLE_DATA" in table.differed["sabah"]


@pytest.mark.parametrize(("source", "step"), [("crosshare", "/dailyminis/"), ("cumhuriyet", "/api/list")])
def test_a_puzzle_is_still_fetched_by_an_old_list_when_only_the_list_fails(world, source, step):
    listed(world, source, "2026-06-01")
    world.time += 7 * 3600
    world.site.fault, world.site.fault_on = 500, step
    assert world.fetch(source).date == dt.date(2026, 6, 15)


def test_a_daily_first_opened_by_its_link_learns_its_guest_constructor(world):
    world.library.catalog.follow("https://crosshare.org/crosswords/n1")
    mini = {"id": "n1", "authorName": "host", "guestConstructor": "guest"}
    world.site.pages["/crosshare/dailyminis/2024/3"] = next_page({"puzzles": [[1, mini, None, False]]})
    assert world.fetch("crosshare", "2024-03-01").author == "guest"


def test_an_entry_takes_a_number_and_a_timestamp():
    entry = xw.Entry(7, pd.Timestamp("2024-03-01 09:00"))
    assert (entry.ref, entry.date, type(entry.date)) == ("7", dt.date(2024, 3, 1), dt.date)


def test_a_source_that_gives_no_puzzle_is_named_and_does_not_stop_the_doctor(site, monkeypatch):
    class Forgetful(xw.Source):
        name, first = "forgetful", dt.date(2024, 1, 1)

        def month(self, web, year, month):
            return [xw.Entry(month, dt.date(year, month, 1))]

        def fetch(self, web, entry):
            xw.Puzzle.from_rows(["AT", "TO"])

    monkeypatch.setattr(registry, "_sources", dict(registry._sources))
    xw.register_source(Forgetful())
    table = xw.doctor()
    assert list(table["parsed"]) == [True, True, True, True, False]
    assert table["differed"][4] == "TypeError: forgetful's fetch gave a NoneType, not a Puzzle."
