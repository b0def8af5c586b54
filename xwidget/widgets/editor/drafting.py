"""A widget on which a draft is edited: it keeps a desk and the page in step."""

from __future__ import annotations

import time
from typing import Any

import traitlets

from xwidget.drafts.desk import Desk, receive_late
from xwidget.handlers.page import Json
from xwidget.puzzle import Puzzle
from xwidget.widgets.editor.describe import describe_desk, describe_draft
from xwidget.widgets.pace import Later, Paced
from xwidget.widgets.page import PUBLISHING, Page, request

_SLOW_SECONDS = 0.03
_RETRY_SECONDS = 2
_SWITCHES = (
    "show_numbers",
    "show_clues",
    "highlight_intersecting",
    "highlight_wrong",
    "navigate_over_separators",
)


class Drafting(Page):
    show_numbers = traitlets.Bool(True, help="Whether the grid shows its numbers, also when printed.")
    show_clues = traitlets.Bool(True, help="Whether the clue lists are shown, also when printed.")
    highlight_intersecting = traitlets.Bool(False, help="Mark the fields that crossings alone would fill.")
    highlight_wrong = traitlets.Bool(False, help="Mark the entries that differ from the solution.")
    navigate_over_separators = traitlets.Bool(True, help="Whether arrows cross blocks and bars when typing.")
    edits = traitlets.Int(0, read_only=True, help="Rises with each change to the draft: observe it.")

    _store_id = traitlets.Unicode().tag(sync=True)
    _state: Any = traitlets.Any().tag(sync=True)
    _switches: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, desk: Desk, **kwargs: Any) -> None:
        self._desk = desk
        self._first_id = desk.id
        self._counted = desk.draft
        began = time.thread_time()
        self._described = desk.draft, describe_draft(desk.draft)
        self._cost = time.thread_time() - began
        self._push = Paced(self._update_page)
        self._retry = Later(self._refresh)
        # The page may start on the message that opens the widget, before any later one has come.
        state = self._described[1] | describe_desk(desk)
        super().__init__(desk.library, _store_id=desk.library.store.id, _state=state, **kwargs)
        self._sit_at(desk)

    def _sit_at(self, desk: Desk) -> None:
        with PUBLISHING:
            self._leave()
            self._desk = desk
            desk.watchers.append(self._changed)
            self._update_page()
        self._count()

    def _leave(self) -> None:
        if self._changed in self._desk.watchers:
            self._desk.watchers.remove(self._changed)

    def _release(self) -> None:
        self._push.close()
        self._retry.close()
        self._leave()
        if self._desk.trouble:
            self._desk.store()
        super()._release()

    def _pictured(self) -> Puzzle | None:
        draft = self._desk.draft
        return Puzzle.from_grid(draft.pattern.cells(), title=draft.title) if draft.fields.by_run else None

    def _changed(self) -> None:
        """A large draft is slow to describe, so that is left to a timer and a loop of edits runs on."""
        if self._cost > _SLOW_SECONDS and len(self._desk.draft.fields.by_run) > 100:
            self._push.after(self._cost)
        else:
            self._push()
        self._count()

    def _count(self) -> None:
        if self._desk.draft is not self._counted:
            self._counted = self._desk.draft
            self.set_trait("edits", self.edits + 1)

    def _update_page(self) -> None:
        with PUBLISHING:
            desk, began = self._desk, time.thread_time()
            with desk.library.store.lock:
                draft, state = desk.draft, describe_desk(desk)
            if draft is not self._described[0]:
                self._described = draft, describe_draft(draft)
                self._cost = time.thread_time() - began
            self._state = self._described[1] | state
            if desk.trouble:
                self._retry.after(_RETRY_SECONDS)

    @traitlets.default("_switches")
    def _switch_values(self) -> Json:
        return {name: getattr(self, name) for name in _SWITCHES}

    @traitlets.observe(*_SWITCHES)
    def _show_switches(self, change: object) -> None:
        with PUBLISHING:
            self._switches = self._switch_values()

    @request("switch")
    def _switch(self, name: str, on: bool) -> None:
        if name in _SWITCHES:
            setattr(self, name, on)

    @request("moves")
    def _take_edits(self, solve: str, origin: str, moves: list[Json]) -> None:
        """The open draft acknowledges through its trait, any other by a message."""
        if solve == self._desk.id:
            self._desk.receive(origin, moves)
        elif moves and self._took_late(solve, origin, moves):
            self.send({"stored": moves[-1]["seq"], "origin": origin})

    def _took_late(self, id: str, origin: str, edits: list[Json]) -> bool:
        if id not in self._desk.former_ids:
            return receive_late(self._library, id, origin, edits)
        self._desk.receive(origin, edits)
        return not self._desk.trouble

    @request("refresh")
    def _refresh(self) -> None:
        self._desk.edit(lambda draft: draft)

    @request("resend")
    def _resend(self) -> None:
        self.send_state(["_state"])
