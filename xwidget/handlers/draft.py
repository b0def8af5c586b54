"""A draft in a widget: the page's edits come in, and the draft's state goes out as traits."""

from __future__ import annotations

from collections.abc import Callable

from xwidget.handlers.describe_draft import describe_draft, describe_state
from xwidget.handlers.page import Json, Page, request
from xwidget.setting.editing import Editing, PageEdit
from xwidget.setting.shared_draft import SharedDraft
from xwidget.sync.feed import Feed

SWITCHES = (
    "show_numbers",
    "show_clues",
    "highlight_intersecting",
    "highlight_wrong",
    "navigate_over_separators",
)


class DraftHandler:
    def __init__(self, page: Page, editing: Editing) -> None:
        self._page = page
        self._editing = editing
        self._described = editing.draft, describe_draft(editing.draft)
        self._counted = editing.draft, 0
        self._feed = Feed(page, self._page_traits, self._public_traits)
        editing.watchers.append(lambda: self._feed.follow(editing.shared))
        self._feed.follow(editing.shared)

    @request
    def moves(self, solve: str, origin: str, moves: list[Json]) -> None:
        """Apply the page's edits. A failure is reported after the other edits are made."""
        edits = [PageEdit(int(edit["seq"]), edit) for edit in moves]
        if not (opened := self._editing.draft_for(solve)):
            self._page.send({"stored": edits[-1].seq, "origin": origin})  # their draft has been deleted
            return
        afterwards: list[Callable[[], None]] = []
        self._feed.receive(
            opened.shared,
            solve,
            origin,
            edits,
            lambda new: afterwards.extend(self._editing.apply(opened, origin, new)),
        )
        for action in afterwards:
            action()

    @request
    def switch(self, name: str, on: bool) -> None:
        if name in SWITCHES:
            self._page.set(**{name: bool(on)})

    @request
    def refresh(self) -> None:
        self._feed.refresh()

    def poll(self) -> None:
        self._feed.poll()

    def close(self) -> None:
        self._feed.close()

    def _page_traits(self, shared: SharedDraft) -> Json:
        if (draft := shared.record.draft) is not self._described[0]:
            self._described = draft, describe_draft(draft)
        return {"_state": self._described[1] | describe_state(self._editing, shared)}

    def _public_traits(self, shared: SharedDraft) -> Json:
        draft, count = self._counted
        self._counted = shared.record.draft, count + (shared.record.draft != draft)
        return {"edits": self._counted[1]}
