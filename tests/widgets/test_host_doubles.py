"""Doubles of two hosts: one drops what other threads send, as Colab does, and one has no threads."""

import threading

import pytest

import xwidget as xw
from tests.catalog.world import World
from tests.widgets.paging import FakePage, wait_for
from xwidget import Crossword
from xwidget.store import default_folder


class HostedPage(FakePage):
    """It knows only what reaches it through the widget's comm, from the main thread."""

    def __init__(self, widget):
        super().__init__(widget)
        del widget.send
        self.traits = widget.get_state()
        widget._send = self._arrive

    def settle(self):
        """Poll for as long as Python asks for it."""
        wait_for(lambda: not self.traits["_poll_after"] or (self.begin("poll", "") and False))

    def _arrive(self, message, buffers=None):
        if threading.current_thread() is threading.main_thread():
            self.traits |= message.get("state", {})
            self.received += [message["content"]] if "content" in message else []

    @property
    def shown(self):
        squares = self.traits["_base"]["squares"] + self.traits["_head"]["squares"]
        return {place: letter for place, letter, *_ in squares}


@pytest.fixture(params=["drops sends from threads", "cannot start threads"])
def host(request, site, monkeypatch):
    start = threading.Thread.start

    def refuse(thread):
        if threading.current_thread() is threading.main_thread():  # the stand-in site keeps its own
            raise RuntimeError("can't start new thread")
        start(thread)

    if request.param == "cannot start threads":
        monkeypatch.setattr(threading.Thread, "start", refuse)


def test_next_browse_and_retry_reach_the_page(host, site):
    site.fault = 500
    page = HostedPage(Crossword.today("haberturk", library=World(site).library))
    assert page.traits["_open_failure"]["failure"]["kind"] == "Offline"
    site.fault = None
    page.ask("retry")
    assert page.traits["_puzzle"]["date"] == "2026-06-15"
    page.ask("next", serial=page.traits["_puzzle"]["serial"], skip=False)
    assert page.traits["_puzzle"]["date"] == "2026-06-14"
    assert len(page.ask("list", source="haberturk", day="2026-06-01")["value"]["items"]) == 15
    page.widget.close()


def test_every_message_of_a_flood_is_acknowledged(host):
    page = HostedPage(Crossword(xw.Puzzle.from_rows(["A" * 15] * 15)))
    for place in range(200):
        page.write(place, "X")
        assert page.traits["_head"]["heard"] == {page.origin: page.seq}


def test_the_end_of_a_loop_of_writes_reaches_the_page(host):
    page = HostedPage(Crossword(xw.Puzzle.from_rows(["A" * 15] * 15)))
    for place in range(200):
        page.widget.write(divmod(place, 15), "X")
    page.settle()
    assert page.shown == dict.fromkeys(range(200), "X")


def test_python_is_warned_once_of_a_failing_store_and_the_page_hears_when_it_works(host, recwarn):
    default_folder().write_text("a file in the way")
    page = HostedPage(Crossword.sample())
    for letter in "xyz":
        page.widget.write((0, 2), letter)
    assert [str(warning.message)[:13] for warning in recwarn if warning.category is UserWarning] == [
        "Not saved yet"
    ]
    assert page.traits["_head"]["storeError"]
    default_folder().unlink()
    page.settle()
    assert not page.traits["_head"]["storeError"]


def test_an_editors_last_edit_and_its_test_solve_reach_the_page(host):
    page = HostedPage(xw.Editor(10, 10))
    for place in range(100):
        page.widget.write(divmod(place, 10), "X")
    page.settle()
    assert page.traits["_state"]["solution"] == ["X"] * 100
    assert page.ask("begin_trial")["value"]["_puzzle"]["rows"] == 10
