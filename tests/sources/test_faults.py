"""Every way for a site to fail, over real HTTP."""

import threading
import time
from email.utils import formatdate

import pytest

import xwidget as xw
from tests.standin import SITES, StandIn
from xwidget.library import Library
from xwidget.sources import Client
from xwidget.store import Store

DAY = {
    "crosshare": "2024-03-01",
    "haberturk": "2024-03-01",
    "cumhuriyet": "2026-03-01",
    "sabah": "2025-03-01",
}
STEPS = [
    ("crosshare", "/dailyminis/"),
    ("crosshare", "/api/ipuz/"),
    ("haberturk", "/gunluk/"),
    ("cumhuriyet", "/api/puzzle/"),
    ("sabah", "/getsliderarticles"),
    ("sabah", "/bulmaca-coz/kare/"),
    ("sabah", "/bulmaca/kare/"),
]


def library(patience=12.0, now=time.time):
    return Library(Store(None), now, Client(now=now, patience=patience))


@pytest.mark.parametrize(("source", "step"), STEPS)
def test_each_fault_gets_its_error_and_is_not_cached(site, source, step):
    mine = library()
    site.fault_on, site.retry_after = step, "0"
    refusal = xw.NoPuzzle if step == "/api/ipuz/" else "refused"
    faults = {403: refusal, 429: "busy", 500: "busy", "cut": "network", "drop": "network"}
    faults |= dict.fromkeys(["consent", "huge", "loop", 400], xw.SiteChanged)
    for site.fault, expected in faults.items():
        with pytest.raises(xw.CrosswordError) as caught:
            mine.catalog.find(source, DAY[source])
        assert getattr(caught.value, "reason", caught.type) == expected, site.fault
        assert caught.type in (xw.Offline, xw.NoPuzzle, xw.SiteChanged), "the page knows errors by name"
        assert mine.catalog.source(source).title in str(caught.value)
    site.fault = "redirect"
    assert mine.catalog.find(source, DAY[source]).puzzle.has_solution


@pytest.mark.parametrize("source", SITES)
@pytest.mark.parametrize("fault", ["hang", "drip", "drip-headers"])
def test_a_reply_that_never_ends_is_given_up(site, source, fault):
    site.fault = fault
    with pytest.raises(xw.Offline, match="did not answer in time") as caught:
        library(patience=0.15).catalog.find(source)
    assert caught.value.reason == "timeout"


@pytest.mark.parametrize("source", SITES)
def test_a_refused_connection_is_offline(site, source):
    site.stop()
    with pytest.raises(xw.Offline, match="cannot be reached") as caught:
        xw.fetch(source)
    assert caught.value.reason == "network"


def test_the_size_limit_counts_unpacked_bytes(site):
    site.fault = "bomb"
    with pytest.raises(xw.SiteChanged, match="larger than 8 MB"):
        xw.fetch("haberturk")


@pytest.mark.parametrize(("source", "step"), [("cumhuriyet", "/api/list"), ("sabah", "/getslider")])
def test_a_list_that_is_gone_is_a_changed_site(site, source, step):
    site.fault, site.fault_on = 404, step
    with pytest.raises(xw.SiteChanged, match="list of puzzles is gone"):
        xw.fetch(source)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_keeps_us_from_that_site_alone(site, as_date):
    moment = [time.time()]
    mine = library(now=lambda: moment[0])
    site.fault, site.retry_after = 429, formatdate(moment[0] + 120, usegmt=True) if as_date else "120"
    with pytest.raises(xw.Offline):
        mine.catalog.find("haberturk")
    site.fault = None
    with pytest.raises(xw.Offline, match="asked for 120 more seconds"):
        mine.catalog.find("haberturk", "2024-03-01")
    assert len(site.requests) == 1
    assert mine.catalog.find("sabah").puzzle.rows == 9
    moment[0] += 121
    assert mine.catalog.find("haberturk", "2024-03-01").puzzle.rows == 8


def test_requests_say_who_is_asking(site):
    xw.fetch("haberturk")
    assert site.requests[0].headers["User-Agent"].startswith("xwidget")


def test_the_proxy_variables_are_honoured(site, monkeypatch):
    with StandIn() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert xw.fetch("haberturk").rows == 8
    assert (len(proxy.requests), site.requests) == (1, [])


def test_a_proxy_that_cannot_be_used_is_named(site, monkeypatch):
    monkeypatch.setenv("http_proxy", "gopher://127.0.0.1:0")
    with pytest.raises(xw.Offline, match="proxy"):
        xw.fetch("haberturk")


@pytest.mark.parametrize("by_redirect", [False, True])
@pytest.mark.parametrize(
    "address",
    [
        "{other}/sabah/bulmaca/kare/1.html",
        "{site}/sabah-other/bulmaca/kare/1.html",
        "{site}/sabah/../other/bulmaca/kare/1.html",
        "{site}/sabah/%2e%2e/other/bulmaca/kare/1.html",
    ],
)
def test_sabahs_player_is_followed_nowhere_else(site, address, by_redirect):
    with StandIn() as other:
        address = address.format(other=other.url, site=site.url)
        if by_redirect:
            site.pages["/sabah/bulmaca/kare/1.html"] = (302, "", {"Location": address})
        else:
            article = "/sabah/bulmaca-coz/kare/2025/04/28/28-gunluk-kare-bulmaca"
            site.pages[article] = f'<iframe class="kare-bulmaca" src="{address}"></iframe>'
        with pytest.raises(xw.SiteChanged, match="leads to another place"):
            xw.fetch("sabah")
    assert other.requests == []
    assert not any("other" in path for path in site.paths)


def test_a_redirects_body_is_not_waited_for(site):
    page = "/haberturk/bulmaca/gunluk/2024/03/0{}".format
    site.pages[page(1)] = (302, "Moved", {"Location": page(2), "Content-Length": 10**9})
    assert xw.fetch("haberturk", "2024-03-01").rows == 8


def test_a_request_is_made_in_line_where_no_thread_can_start(site, monkeypatch):
    start = threading.Thread.start

    def refuse(thread):
        if threading.current_thread() is threading.main_thread():
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert xw.doctor()["parsed"].all()
