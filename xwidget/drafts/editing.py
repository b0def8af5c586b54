"""One editor's work: the draft that it shows, its own undo, and the drafts that it showed before."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from xwidget.authoring.editing import typed
from xwidget.authoring.editing.history import STEPS, History
from xwidget.draft.draft import Draft
from xwidget.drafts.shared_draft import SharedDraft
from xwidget.drafts.stored import StoredDrafts
from xwidget.store.drafts import Record


class PageEdit(NamedTuple):
    seq: int
    fields: dict[str, Any]


@dataclass(eq=False)
class Visit:
    """One draft's time in an editor. Its key may change meanwhile, which a page hears a little later."""

    shared: SharedDraft
    history: History
    former_ids: set[str] = field(default_factory=set)
    waiting: Record | None = None  # what it puts under the cell's name when it is entered


class Editing:
    """`watchers` are called when `shared` becomes another draft.

    Undo takes back this editor's own edits. When none is left, it returns to the draft shown before.
    """

    def __init__(self, drafts: StoredDrafts, shared: SharedDraft, steps: int = STEPS) -> None:
        self.drafts = drafts
        self.visit = Visit(shared, History(shared.record.draft, steps))
        self.watchers: list[Callable[[], None]] = []
        self._steps = steps
        self._named_by_cell = shared if shared.name else None
        self._earlier: list[Visit] = []
        self._later: list[Visit] = []

    @property
    def shared(self) -> SharedDraft:
        return self.visit.shared

    @property
    def draft(self) -> Draft:
        return self.shared.record.draft

    @property
    def can_undo(self) -> bool:
        return bool(self.visit.history.past or self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.visit.history.future or self._later)

    def edit(self, change: Callable[..., Draft], *arguments: Any) -> None:
        """Make `change(draft, *arguments)` the draft, as one step of undo."""
        self._change(lambda history: history.record(change(history.draft, *arguments)))

    def undo(self) -> None:
        if not self._change(History.undo) and self._earlier:
            self._enter(self._earlier.pop(), leave_in=self._later)

    def redo(self) -> None:
        if not self._change(History.redo) and self._later:
            self._enter(self._later.pop(), leave_in=self._earlier)

    def clear_history(self) -> None:
        self._earlier, self._later = [], []
        self.visit.history = History(self.draft, self._steps)
        self.shared.refresh()

    def visit_of(self, id: str) -> Visit | None:
        """Where a page's edits belong. It also sends those that it finds left in the browser."""
        for visit in (self.visit, *self._earlier[::-1], *self._later):
            if id == visit.shared.id or id in visit.former_ids:
                return visit
        shared = self.drafts.find(id)
        return Visit(shared, History(shared.record.draft)) if shared else None

    def apply(self, visit: Visit, origin: str, edits: list[PageEdit]) -> list[Callable[[], None]]:
        """Inside a change, make a page's edits.

        Returns what is left to do after it: an undo that leads to another draft, and raising any failure.
        """
        switches: list[Callable[[], None]] = []
        failures: list[Callable[[], None]] = []
        for seq, edit in edits:
            visit.shared.hear(origin, seq)
            kind = edit.get("kind")
            steps = visit.history.past if kind == "undo" else visit.history.future
            if kind in ("undo", "redo") and (switches or not steps) and visit is self.visit:
                switches.append(self.undo if kind == "undo" else self.redo)
                continue
            switches.clear()  # typing on in this draft calls off the return to another
            try:
                _make(visit, partial(typed.apply, edit=edit))
            except ValueError as failure:
                failures.append(partial(_raise, failure))
        return switches + failures

    def open(self, shared: SharedDraft) -> None:
        """Show another stored draft."""
        self._begin(Visit(shared, History(shared.record.draft, self._steps)))

    def start(self, record: Record, find: Callable[[Record], SharedDraft] | None = None) -> None:
        """Show a new draft, or the stored one that `find` gives for it. The old one stays stored."""
        if self.shared is self._named_by_cell:
            self._begin(Visit(self.shared, History(record.draft, self._steps), waiting=record))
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
        self.visit.former_ids.add(self.shared.id)
        self.visit.shared = shared
        self._announce()

    def _begin(self, visit: Visit) -> None:
        self._later.clear()
        self._enter(visit, leave_in=self._earlier)

    def _enter(self, visit: Visit, leave_in: list[Visit]) -> None:
        """Running a cell again resumes the name that it gave, so that must hold whatever the page shows.

        What the name held before is then kept as an unnamed draft.
        """
        left, shared = self.visit, visit.shared
        shared.refresh()
        if record := visit.waiting:
            visit.waiting, left.waiting = None, shared.record if left.shared is shared else None
            self.drafts.unnamed(shared.record)
            shared.change(lambda: shared.become(record))
        leave_in.append(left)
        self.visit = visit
        self._announce()

    def _announce(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _change(self, act: Callable[[History], object]) -> bool:
        visit, changed = self.visit, []
        visit.shared.change(lambda: changed.append(_make(visit, act)))
        return changed[-1]


def _make(visit: Visit, act: Callable[[History], object]) -> bool:
    """Inside a change, let `act` work on the draft as it now stands. Returns whether that changed."""
    shared, history = visit.shared, visit.history
    history.draft = shared.record.draft
    act(history)
    if changed := history.draft is not shared.record.draft:
        shared.put(draft=history.draft, edited=True)
    return changed


def _raise(error: Exception) -> None:
    raise error
