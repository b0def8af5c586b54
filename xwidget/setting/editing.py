"""One editor's work: the draft that it shows, its own undo, and the drafts that it showed before."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from xwidget.draft.draft import Draft
from xwidget.draft.enumerations import Listed, Lookup
from xwidget.setting.edits import typed
from xwidget.setting.edits.history import STEPS, DraftHistory
from xwidget.setting.shared_draft import SharedDraft
from xwidget.setting.stored import StoredDrafts
from xwidget.store.drafts import Record


class PageEdit(NamedTuple):
    seq: int
    fields: dict[str, Any]


@dataclass(eq=False)
class OpenDraft:
    """A draft that an editor has opened, with its undo. Its key may change, which a page hears later."""

    shared: SharedDraft
    history: DraftHistory
    former_ids: set[str] = field(default_factory=set)
    to_store: Record | None = None  # replaces the named draft when this one is shown


class Editing:
    """The draft that one editor shows. `watchers` are called when `shared` becomes another draft.

    Undo takes back this editor's own edits. When none is left, it returns to the draft shown before.
    """

    def __init__(self, drafts: StoredDrafts, shared: SharedDraft, steps: int = STEPS) -> None:
        self.drafts = drafts
        self.current = OpenDraft(shared, DraftHistory(shared.record.draft, steps))
        self.watchers: list[Callable[[], None]] = []
        self.enumeration_of: Lookup = lambda answer, lang: Listed()
        self.turn = 0  # how often it has turned to another draft
        self._steps = steps
        self._named_by_cell = shared if shared.name else None
        self._earlier: list[OpenDraft] = []
        self._later: list[OpenDraft] = []

    @property
    def shared(self) -> SharedDraft:
        return self.current.shared

    @property
    def draft(self) -> Draft:
        return self.shared.record.draft

    @property
    def can_undo(self) -> bool:
        return bool(self.current.history.past or self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.current.history.future or self._later)

    def latest(self) -> Draft:
        """The draft with other kernels' edits in it. This is not for use inside a change or an update."""
        self.shared.refresh_if_behind()
        return self.draft

    def edit(self, change: Callable[..., Draft], *arguments: Any) -> None:
        """Make `change(draft, *arguments)` the draft, as one step of undo."""
        self._change(lambda history: history.record(change(history.draft, *arguments)))

    def undo(self) -> None:
        if not self._change(DraftHistory.undo) and self._earlier:
            self._show(self._earlier.pop(), leave_in=self._later)

    def redo(self) -> None:
        if not self._change(DraftHistory.redo) and self._later:
            self._show(self._later.pop(), leave_in=self._earlier)

    def clear_history(self) -> None:
        self._earlier, self._later = [], []
        self.current.history.clear()
        self.shared.refresh()

    def draft_for(self, id: str) -> OpenDraft | None:
        """Where a page's edits belong. It also sends those that it finds left in the browser."""
        for opened in (self.current, *self._earlier[::-1], *self._later):
            if id == opened.shared.id or id in opened.former_ids:
                return opened
        shared = self.drafts.find(id)
        return OpenDraft(shared, DraftHistory(shared.record.draft)) if shared else None

    def apply(self, opened: OpenDraft, origin: str, edits: list[PageEdit]) -> list[Callable[[], None]]:
        """Inside a change, make a page's edits.

        Returns what is left to do after it: an undo that leads to another draft, and raising any failure.
        """
        switches: list[Callable[[], None]] = []
        failures: list[Callable[[], None]] = []
        for seq, edit in edits:
            opened.shared.hear(origin, seq)
            kind = edit.get("kind")
            steps = opened.history.past if kind == "undo" else opened.history.future
            if kind in ("undo", "redo") and (switches or not steps) and opened is self.current:
                switches.append(self.undo if kind == "undo" else self.redo)
                continue
            switches.clear()  # typing on in this draft calls off the return to another
            try:
                self._make(opened, partial(typed.apply, edit=edit))
            except ValueError as failure:
                failures.append(partial(_raise, failure))
        return switches + failures

    def open(self, shared: SharedDraft) -> None:
        """Show another stored draft."""
        self._begin(OpenDraft(shared, DraftHistory(shared.record.draft, self._steps)))

    def start(self, record: Record, find: Callable[[Record], SharedDraft] | None = None) -> None:
        """Show a new draft, or the stored one that `find` gives for it. The old one stays stored."""
        if self.shared is self._named_by_cell:
            self._begin(OpenDraft(self.shared, DraftHistory(record.draft, self._steps), to_store=record))
        else:
            self.open((find or self.drafts.unnamed)(record))

    def keep_as(self, name: str) -> None:
        """Go on under a name, with the same history. What was stored before stays as it is."""
        if name == self.shared.name is not None:
            return
        if name in self.drafts.names():
            raise ValueError(f"There is a draft {name!r} already. Choose another name, or forget that one.")
        self.shared.refresh()
        self.move_to(self.drafts.named(name, self.shared.record))

    def move_to(self, shared: SharedDraft) -> None:
        """Go on with the same draft and history under another key."""
        heard = self.shared.record.heard
        shared.change(lambda: shared.become(replace(shared.record, heard=heard)))
        self.current.former_ids.add(self.shared.id)
        self.current.shared = shared
        self._call_watchers()

    def begin_turn(self) -> None:
        """Have pages take the draft, as it now stands, for one that has just been opened."""
        self.turn += 1
        self._call_watchers()

    def _begin(self, opened: OpenDraft) -> None:
        self._later.clear()
        self._show(opened, leave_in=self._earlier)

    def _show(self, opened: OpenDraft, leave_in: list[OpenDraft]) -> None:
        """Show a draft. A cell that is run again resumes its name, so that must hold what the page shows.

        What the name held before is then kept as an unnamed draft.
        """
        left, shared = self.current, opened.shared
        shared.refresh()
        if record := opened.to_store:
            opened.to_store, left.to_store = None, shared.record if left.shared is shared else None
            self.drafts.unnamed(shared.record)
            shared.change(lambda: shared.become(record))
        leave_in.append(left)
        self.current = opened
        self.begin_turn()

    def _call_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _change(self, act: Callable[[DraftHistory], object]) -> bool:
        opened, changed = self.current, []
        opened.shared.change(lambda: changed.append(self._make(opened, act)))
        return changed[-1]

    def _make(self, opened: OpenDraft, act: Callable[[DraftHistory], object]) -> bool:
        """Inside a change, let `act` work on the draft as it now stands. Returns whether that changed."""
        shared, history = opened.shared, opened.history
        history.draft, history.enumeration_of = shared.record.draft, self.enumeration_of
        act(history)
        if changed := history.draft is not shared.record.draft:
            shared.put(draft=history.draft, edited=True)
        return changed


def _raise(error: Exception) -> None:
    raise error
