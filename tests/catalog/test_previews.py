"""Fetching a puzzle only to show it."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

import xwidget as xw
from tests.catalog.world import World
from tests.widgets.paging import wait_for
from xwidget.catalog.previews import PAUSE_SECONDS, fetch_for_preview


@pytest.fixture
def world(site):
    return World(site)


def preview(world, day, site="haberturk"):
    fetch_for_preview(world.library.catalog, f"{site}:2026-03-{day:02}", f"2026-03-{day:02}")


def test_a_puzzle_is_fetched_once_and_only_from_a_site(world):
    for site in ("haberturk", "haberturk", "file"):
        preview(world, 1, site)
    assert world.asked() == ["/haberturk/bulmaca/gunluk/2026/03/01"]


def test_a_second_preview_waits_for_the_first(world, site):
    site.fault = "slow"
    with ThreadPoolExecutor() as pool:
        both = [pool.submit(preview, world, day) for day in (1, 2)]
        wait_for(lambda: site.requests)
        wait(both, timeout=0.1)
        at_once = len(site.requests)
        site.release.set()
    assert (at_once, len(site.requests)) == (1, 2)


def test_a_site_that_fails_is_left_alone_for_a_while_but_can_still_be_played(world, site):
    site.fault = 500
    with pytest.raises(xw.Offline):
        preview(world, 1)
    assert world.asked()
    site.fault = None
    with pytest.raises(xw.Offline):
        preview(world, 2)
    assert world.asked() == []
    preview(world, 2, "cumhuriyet")
    assert world.fetch("haberturk", "2026-03-03").rows == 8
    world.time += PAUSE_SECONDS
    world.asked()
    preview(world, 2)
    assert len(world.asked()) == 1


def test_a_day_with_no_puzzle_is_asked_for_once_and_stops_no_other(world, site):
    site.missing.add("2026-03-01")
    for _ in range(2):
        with pytest.raises(xw.NoPuzzle):
            preview(world, 1)
    preview(world, 2)
    assert len(world.asked()) == 2
