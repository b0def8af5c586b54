"""Requests, and slow work, between a page and any handler."""

import threading

import pytest

from tests.handlers.host import Host
from tests.widgets.paging import wait_for
from xwidget.handlers.page import describe_error, request
from xwidget.handlers.task import Task


class Divider:
    def __init__(self):
        self.release = threading.Event()
        self.finished = []

    @request
    def divide(self, by):
        def work():
            self.task.progress = {"step": 1}
            self.release.wait(20)
            return 6 / by

        self.task = Task(work, lambda result: self.finished.append(threading.current_thread()) or result)
        return self.task

    def private(self):
        raise AssertionError


@pytest.fixture
def served():
    host, divider = Host(), Divider()
    host.page.serve(divider)
    yield host, divider
    divider.release.set()


def test_only_a_request_can_be_called(served):
    host, _ = served
    for name in ("private", "close", "__init__"):
        host.tell(name)
    assert host.messages == []
    assert host.begin("ping") == {"id": "1", "value": None}


def test_slow_work_reports_progress_and_finishes_on_the_thread_of_a_poll(served):
    host, divider = served
    assert host.begin("divide", by=2)["working"]
    wait_for(lambda: host.tell("poll", ids=["1"]) or host.messages[-1].get("progress") == {"step": 1})
    divider.release.set()
    assert divider.task.is_done(20)
    host.tell("poll", ids=["another page's"])
    assert divider.finished == []
    assert (host.finish(), divider.finished) == ({"id": "1", "value": 3}, [threading.current_thread()])


def test_an_error_in_slow_work_goes_to_the_page(served):
    host, divider = served
    divider.release.set()
    assert host.ask("divide", by=0)["kind"] == "ZeroDivisionError"


def test_cancelled_work_is_never_finished(served):
    host, divider = served
    host.begin("divide", by=2)
    host.tell("cancel", id="1")
    divider.release.set()
    assert divider.task.is_done(20)
    assert (host.finish()["error"]["kind"], divider.task.cancelled.is_set()) == ("Cancelled", True)
    assert divider.finished == []


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("a(1).puz is locked. Give its passphrase=, or use xw.read.", "a(1).puz is locked."),
        ("17A is pinned. First unpin('17A'). Then try again.", "17A is pinned. Then try again."),
        (
            "Which?\n  column 0: A | B\nHead it. Or call load(x, score=1)",
            "Which?\n  column 0: A | B\nHead it.",
        ),
    ],
)
def test_advice_in_python_stays_out_of_the_page(message, shown):
    assert describe_error(ValueError(message))["message"] == shown
