"""Today's puzzle is today's, or says that it is not; and what a site once got wrong does not last."""

import datetime as dt
import json
from dataclasses import replace

import pytest

import xwidget as xw
from tests.catalog.world import World
from tests.standin import fixture, next_page, sabah_player
from tests.widgets.paging import FakePage
from xwidget.catalog import browsing
from xwidget.catalog.next_puzzle import next_after, suggestion
from xwidget.records.record import figures
from xwidget.store import lists, puzzles, record

DAY = 24 * 3600
JUNE = dt.date(2026, 6, 1)


@pytest.fixture
def world(site):
    return World(site)


def today(world, source, **options):
    puzzle, is_earlier, failure = world.library.catalog.find(source, **options)
    return str(puzzle.date), is_earlier, failure and type(failure)


def days(world, source, month=JUNE, **options):
    return [
        item.entry.date.day for item in browsing.month(world.library.catalog, source, month, **options).items
    ]


def streak(world, source):
    return figures(world.library, record.results(world.library.store, source)).streak


@pytest.mark.parametrize(
    ("fault", "error"), [(503, xw.Offline), ("consent", xw.SiteChanged), (404, xw.SiteChanged)]
)
@pytest.mark.parametrize("later", [3, 20])
@pytest.mark.parametrize("source", ["crosshare", "cumhuriyet"])
def test_an_earlier_puzzle_comes_with_the_sites_failure(world, source, later, fault, error):
    assert today(world, source) == ("2026-06-15", False, None)
    world.time += later * DAY
    world.site.fault = fault
    assert today(world, source) == ("2026-06-15", True, error)
    with pytest.warns(xw.PuzzleWarning, match="puzzle of 2026-06-15"):
        world.fetch(source)
    month = browsing.month(world.library.catalog, source, JUNE)
    assert (len(month.items), type(month.failure), month.fetched.day) == (15, error, 15)
    world.site.fault = None
    assert today(world, source, ask_again=True)[1:] == (False, None)


@pytest.mark.parametrize(
    ("fault", "error"), [(503, xw.Offline), ("consent", xw.SiteChanged), (404, xw.SiteChanged)]
)
@pytest.mark.parametrize("source", ["crosshare", "cumhuriyet", "haberturk"])
def test_when_the_site_fails_the_newest_puzzle_at_hand_opens(world, source, fault, error):
    for day in ("2026-06-14", "2026-06-02"):
        world.fetch(source, day)
    world.site.fault = fault
    assert today(world, source) == ("2026-06-14", True, error)
    world.site.fault = None
    assert days(world, source)[0] == 15


@pytest.mark.parametrize("source", ["crosshare", "cumhuriyet"])
def test_a_site_with_none_for_today_has_not_failed_and_asking_again_asks(world, source):
    world.site.missing = {"2026-06-15"}
    world.solve(xw.Puzzle.from_rows(["AT", "TO"]))
    assert today(world, source) == ("2026-06-14", True, None)
    assert suggestion(world.library.catalog) is None
    world.site.missing = set()
    assert today(world, source) == ("2026-06-14", True, None)
    assert today(world, source, ask_again=True) == ("2026-06-15", False, None)


def test_a_stopped_archives_newest_needs_no_notice(world):
    assert today(world, "sabah") == ("2025-04-28", False, None)


def test_a_404_for_a_month_is_not_kept(world):
    world.site.fault = 404
    assert days(world, "crosshare", dt.date(2024, 3, 1)) == []
    assert world.library.catalog.cache("crosshare").blank_days() == set()
    world.site.fault = None
    assert len(days(world, "crosshare", dt.date(2024, 3, 1))) == 31


@pytest.mark.parametrize("reply", [(404, ""), next_page({"puzzles": []})])
def test_a_listed_month_is_never_emptied_nor_a_streak_joined_over_it(world, reply):
    world.set("2026-05-31T12:00Z")
    world.solve(world.fetch("crosshare"))
    world.set("2026-06-15T12:00Z")
    days(world, "crosshare")
    world.set("2026-07-01T12:00Z")
    world.solve(world.fetch("crosshare"))
    world.site.pages["/crosshare/dailyminis/2026/6"] = reply
    assert (len(days(world, "crosshare")), streak(world, "crosshare")) == (15, 1)
    world.site.pages.clear()
    assert len(days(world, "crosshare")) == 30


def test_a_month_that_an_earlier_release_kept_empty_heals(world):
    lists.save(world.library.store, "crosshare/2026-04", world.time, {"entries": [], "more": False})
    assert world.library.catalog.cache("crosshare").blank_days() == set()
    assert len(days(world, "crosshare", dt.date(2026, 4, 1))) == 30


@pytest.mark.parametrize("wait", [60, 2 * 3600])
@pytest.mark.parametrize("source", ["crosshare", "cumhuriyet"])
def test_a_withdrawn_day_is_passed_by(world, source, wait):
    days(world, source)
    world.site.missing, world.time = {"2026-06-15"}, world.time + wait
    if source == "crosshare":
        world.site.pages["/crosshare/api/ipuz/d2026-06-15"] = (404, "")
    assert today(world, source) == ("2026-06-14", True, None)
    assert days(world, source)[0] == 14


def test_listed_puzzles_that_are_not_served_are_a_changed_site(world):
    world.site.fault, world.site.fault_on = 404, "/api/puzzle/"
    with pytest.raises(xw.SiteChanged, match="that it lists is not there"):
        world.fetch("cumhuriyet")
    world.site.fault = None
    world.fetch("cumhuriyet")
    world.time, world.site.fault = world.time + DAY, 404
    assert today(world, "cumhuriyet") == ("2026-06-15", True, xw.SiteChanged)
    assert days(world, "cumhuriyet")[0] == 16


@pytest.mark.parametrize("found", ["that day", "later", "by Next"])
def test_a_day_found_to_have_no_puzzle_is_not_listed_and_ends_no_streak(world, found):
    world.site.missing = {"2026-06-16"}
    world.solve(world.fetch("haberturk"))
    world.time += DAY
    if found == "that day":
        with pytest.raises(xw.NoPuzzle):
            world.fetch("haberturk")
    world.time += DAY
    latest = world.solve(world.fetch("haberturk"))
    if found == "later":
        with pytest.raises(xw.NoPuzzle):
            world.fetch("haberturk", "2026-06-16")
    if found == "by Next":
        next_after(world.library.catalog, latest)
    assert (days(world, "haberturk")[:2], streak(world, "haberturk")) == ([17, 15], 2)
    world.site.missing = set()
    world.fetch("haberturk", "2026-06-16")
    assert (days(world, "haberturk")[:2], streak(world, "haberturk")) == ([17, 16], 1)


def test_todays_puzzle_may_yet_come(world):
    world.site.missing = {"2026-06-15"}
    with pytest.raises(xw.NoPuzzle):
        world.fetch("haberturk")
    assert days(world, "haberturk")[0] == 14
    world.time += 601
    assert days(world, "haberturk")[0] == 15


@pytest.mark.parametrize(("missing", "opened"), [(set(), 15), ({"2026-06-15"}, 14)])
def test_next_asks_once_more_for_a_day_that_was_asked_for_too_early(world, missing, opened):
    world.site.missing = {"2026-06-15"}
    with pytest.raises(xw.NoPuzzle):
        world.fetch("haberturk")
    world.site.missing = missing
    world.time += DAY
    latest = world.solve(world.fetch("haberturk"))
    assert next_after(world.library.catalog, latest).date.day == opened
    assert days(world, "haberturk")[:2] == [16, opened]
    world.time += 601
    world.asked()
    next_after(world.library.catalog, latest)
    assert world.asked() == []


def test_a_site_that_answers_404_to_everything_loses_no_days_to_next(world):
    puzzle = world.fetch("haberturk")
    world.fetch("haberturk", "2026-06-01")
    world.site.fault = 404
    assert next_after(world.library.catalog, puzzle).date == JUNE
    assert len(days(world, "haberturk")) == 15


def turkish_reply(source):
    """A path, and a reply for it whose one answer is KEDİ."""
    place = {"answer": "KEDİ", "clue": "Miyavlar"}
    if source == "cumhuriyet":
        body = {"solution": ["KEDİ"], "clues": {"across": {"1": "Miyavlar"}}}
        return "/cumhuriyet/api/puzzle/2026-06-15", json.dumps(body, ensure_ascii=False)
    entries = [place | {"startx": 1, "starty": 1, "orientation": "across"}]
    return "/haberturk/bulmaca/gunluk/2026/06/15", f"var _data = {json.dumps(entries, ensure_ascii=False)};"


@pytest.mark.parametrize("label", ["utf-8", "UTF-8", "iso-8859-1"])
@pytest.mark.parametrize("source", ["cumhuriyet", "haberturk"])
def test_an_answer_in_the_wrong_encoding_is_a_changed_site_and_is_not_cached(world, source, label):
    path, body = turkish_reply(source)
    world.site.pages[path] = (200, body.encode("cp1254"), {"Content-Type": f"text/html; charset={label}"})
    with pytest.raises(xw.SiteChanged, match="outside the Turkish alphabet"):
        world.fetch(source, "2026-06-15")
    world.site.pages[path] = (200, body.encode(), {"Content-Type": f"text/html; charset={label}"})
    assert world.fetch(source, "2026-06-15").words[0].answer == "KEDİ"


def test_sabahs_answers_are_checked_too_and_foreign_names_pass(world):
    def player(answer):
        place = {"x": 1, "y": 1, "answer": answer, "clue": "", "direction": "across"}
        world.site.pages["/sabah/bulmaca/kare/1.html"] = sabah_player({"puzzleData": [place]})

    player("kedý")
    with pytest.raises(xw.SiteChanged, match="outside the Turkish alphabet"):
        world.fetch("sabah")
    player("wâx")
    assert world.fetch("sabah").words[0].answer == "WÂX"


def test_a_garbled_puzzle_that_an_earlier_release_cached_is_fetched_again(world):
    garbled = xw.Puzzle.from_rows(["KEDÝ"], source="cumhuriyet", ref="2026-06-15", lang="tr")
    puzzles.keep(world.library.store, replace(garbled, date=dt.date(2026, 6, 15)))
    assert world.fetch("cumhuriyet").rows == len(json.loads(fixture("cumhuriyet.json"))["solution"])


def test_every_kind_of_skip_is_listed_and_can_be_taken_back(world):
    catalog = world.library.catalog
    mini = catalog.follow("https://crosshare.org/crosswords/n99")
    for puzzle in (xw.Puzzle.from_rows(["AT", "TO"]), xw.Crossword.sample().puzzle, mini):
        world.library.open(puzzle)
        world.skip(puzzle)
        (item,) = browsing.skipped(catalog.store)
        page = FakePage(xw.browse(library=world.library))
        page.ask("pick", source=item.source, key=item.key)
        assert page.widget.puzzle == puzzle
        page.widget.close()
    assert browsing.skipped(catalog.store) == []
