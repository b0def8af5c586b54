"""The handlers of an `Editor`, with no widget."""

import pytest

from tests.handlers.host import Host
from tests.widgets.test_editor import letter
from xwidget.draft.draft import Draft
from xwidget.handlers.capture import CaptureHandler
from xwidget.handlers.draft import DraftHandler
from xwidget.handlers.draft_commands import CommandHandler
from xwidget.handlers.draft_files import FileHandler
from xwidget.handlers.trial import TrialHandler
from xwidget.library import Library
from xwidget.setting.editing import Editing
from xwidget.setting.stored import drafts_in
from xwidget.store.drafts import Record


@pytest.fixture
def host():
    host, library = Host(), Library.default()
    editing = Editing(drafts_in(library), drafts_in(library).unnamed(Record(Draft.blank(3, 3))))
    host.page.serve(
        DraftHandler(host.page, editing), CommandHandler(editing), CaptureHandler(host.page, editing)
    )
    host.page.serve(FileHandler(library, editing, lambda _, options: options))
    return host


def send(host, *edits):
    moves = [edit | {"seq": seq} for seq, edit in enumerate(edits, 1)]
    id = host.traits["_state"]["id"]
    host.tell("moves", solve=id, origin=f"page:{id}", moves=moves)


def test_edits_and_commands_reach_the_state(host):
    send(host, letter([0, 0], "a"))
    host.ask("resize", rows=2, cols=2)
    assert (host.traits["_state"]["solution"], host.traits["edits"]) == (["A", "", "", ""], 2)
    assert "no picture" in host.ask("capture_revise", changes={})["message"]


@pytest.mark.parametrize(("typed_on", "shown"), [([], ["", "", ""]), ([letter([0, 1], "z")], ["", "Z"])])
def test_undo_leads_back_through_a_new_grid_unless_the_setter_types_on(host, typed_on, shown):
    send(host, letter([0, 0], "a"))
    host.ask("new", rows=2, cols=2, separator="block", symmetry=None)
    send(host, letter([0, 0], "b"), *[{"kind": "undo"}] * 3, *typed_on)
    state = host.traits["_state"]
    assert state["solution"][: state["cols"]] == shown


def test_a_trial_relays_messages_until_it_ends():
    heard = []

    class Solver:
        def connect(self):
            return {"_head": 1}

        def deliver(self, message, data):
            heard.append(message)

        def close(self):
            heard.append("closed")

    host = Host()
    host.page.serve(TrialHandler(Solver))
    assert host.ask("begin_trial") == {"_head": 1}
    for request, args in (("trial", {"message": 1}), ("end_trial", {}), ("trial", {"message": 2})):
        host.ask(request, **args)
    assert heard == [1, "closed"]
