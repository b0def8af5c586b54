"""The editor's capture of a picture. `js/screens/capture/` is the other end."""

from __future__ import annotations

import base64
from collections import deque
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from xwidget.draft.draft import Draft
from xwidget.draft.pattern import Pattern
from xwidget.draft.problems import Problem
from xwidget.errors import MissingExtra
from xwidget.handlers.describe_draft import describe_capture
from xwidget.handlers.page import Page, request
from xwidget.handlers.task import Task
from xwidget.locales import say
from xwidget.notes import Notes
from xwidget.setting.capture import NoGrid, parameter_sets
from xwidget.setting.capture.parameters import GEOMETRY, Parameters
from xwidget.setting.editing import Editing, OpenDraft
from xwidget.store.drafts import Record

if TYPE_CHECKING:
    from xwidget.setting.capture.capture import Capture, Report

_LISTED = 5
_STEPS = 100
_OF_ONE_PICTURE = ("corners", "toggle")


class _Grid(NamedTuple):
    """A step of the capture screen's undo: how the picture was read, and the pattern as corrected."""

    capture: Capture
    pattern: Pattern


class CaptureHandler:
    """Serves the capture screen. A capture goes and comes back with the draft that it made."""

    def __init__(self, page: Page, editing: Editing) -> None:
        self._page = page
        self._editing = editing
        self._store = editing.drafts.store
        self._captures: WeakKeyDictionary[OpenDraft, Capture] = WeakKeyDictionary()
        self._shown_picture: object = None
        self._reviewing = False  # a new view of the editor starts on the capture screen
        self._past: deque[_Grid] = deque(maxlen=_STEPS)
        self._future: deque[_Grid] = deque()
        editing.watchers += [self._forget_steps, self.capture_show]

    @property
    def capture(self) -> Capture | None:
        return self._captures.get(self._editing.current)

    @property
    def report(self) -> Report | None:
        return self.capture.report(self._editing.draft) if self.capture else None

    def hold(self, capture: Capture) -> None:
        """Take a new picture's capture, for the page to show."""
        opened = self._editing.current
        self._captures[opened], self._reviewing = capture, True
        opened.history.after_grid_change = partial(self._follow_grid, opened)
        self._forget_steps()
        self.capture_show()

    def unplaced_clues(self) -> list[Problem]:
        """The faults of the pasted clues, some of which leave no trace, until the draft's are edited."""
        capture, draft = self.capture, self._editing.draft
        if not capture or set(draft.clues) != set(capture.placement(draft).clues):
            return []
        return [fault for fault in capture.disagreements(draft) if fault.code != "missing-clue"]

    def notes(self) -> Notes:
        """Where the picture is unlike a crossword, and where the clues disagree with the grid."""
        if not (report := self.report):
            return []
        notes = []
        if report.cautions:
            notes.append(" ".join(say("en", f"capture.{caution}") for caution in report.cautions))
        if found := report.disagreements:
            lines = ["The clues and the captured grid disagree."]
            lines += [f"- {fault}" for fault in found[:_LISTED]]
            if found[_LISTED:]:
                lines.append(f"…and {len(found) - _LISTED} more, in .captured.disagreements.")
            if report.suspects:
                lines.append(f"A square may be misread: try .recapture(toggle={report.suspects}).")
            notes.append("\n".join(lines))
        return notes

    @request
    def capture_picture(self, data: bytes) -> Task[Capture]:
        """Read a picture. With no grid found it is still shown, for its corners to be placed."""
        held = self.capture.parameters if self.capture else {}
        wording = {name: value for name, value in held.items() if name not in GEOMETRY}

        def read() -> Capture:
            capture = replace(open_picture(data), parameters=wording)
            try:
                return capture.changed({})
            except NoGrid:
                return capture

        return Task(
            read, lambda capture: self._begin_draft(capture) if capture.reading else self.hold(capture)
        )

    @request
    def capture_revise(self, changes: Parameters) -> Task[Capture]:
        old = self._held()
        return Task(lambda: old.changed(changes), lambda new: self._apply(old, new))

    @request
    def capture_load(self, name: str) -> Task[Capture]:
        """Read the picture again with a saved set of parameters.

        Corners that were placed on this picture stay, unless the set has its own. So do corrections.
        """
        old = self._held()
        cleared = dict.fromkeys(set(old.parameters) - {"corners", "length_pattern"})
        changes = cleared | parameter_sets.load(self._store, name)
        made = self.report.parameters.get("toggle", ()) if self.report else ()
        changes["toggle"] = [target for target in changes.get("toggle") or () if tuple(target) not in made]
        return self.capture_revise(changes)

    @request
    def capture_save(self, name: str, whole: bool) -> None:
        held = self.report.parameters if self.report else {}
        kept = {key: value for key, value in held.items() if whole or key not in _OF_ONE_PICTURE}
        parameter_sets.save(self._store, name, kept, self._editing.drafts.now())
        self.capture_show()

    @request
    def capture_delete(self, name: str) -> None:
        parameter_sets.delete(self._store, name)
        self.capture_show()

    @request
    def capture_undo(self) -> None:
        self._step(self._past, self._future)

    @request
    def capture_redo(self) -> None:
        self._step(self._future, self._past)

    @request
    def capture_done(self) -> None:
        self._forget_steps()
        self._reviewing = False
        self.capture_show()

    @request
    def capture_show(self) -> None:
        with self._page.updating():
            if not (capture := self.capture):
                self._shown_picture = None
                self._page.set(_captured=None, _picture="")
                return
            if capture.picture is not self._shown_picture:
                self._shown_picture = capture.picture
                jpeg = base64.b64encode(capture.picture.preview()).decode()
                self._page.set(_picture=f"data:image/jpeg;base64,{jpeg}")
            more = {"sets": parameter_sets.names(self._store), "reviewing": self._reviewing}
            self._page.set(_captured=describe_capture(capture, self._editing.draft) | more)

    def _held(self) -> Capture:
        if not self.capture:
            raise ValueError("There is no picture in this editor. Begin with Editor.capture(image).")
        return self.capture

    def _apply(self, old: Capture, new: Capture) -> None:
        def change(draft: Draft) -> Draft:
            self._captures[self._editing.current], draft = new.applied(draft, self._held())
            return draft

        if not self.capture or self.capture.picture is not old.picture:
            return  # the editor has gone on to another draft or picture meanwhile
        if old.reading:
            before = _Grid(self._held(), self._editing.draft.pattern)
            self._editing.edit(change)
            if new.reading is not old.reading or self._editing.draft.pattern != before.pattern:
                self._past.append(before)
                self._future.clear()
            self.capture_show()
        else:
            self._begin_draft(new)

    def _follow_grid(self, opened: OpenDraft, draft: Draft) -> Draft:
        if capture := self._captures.get(opened):
            self._captures[opened], draft = capture.following(draft)
        return draft

    def _step(self, steps: deque[_Grid], reversals: deque[_Grid]) -> None:
        """Return to the last grid of `steps`, and note the present one in `reversals`."""

        def change(draft: Draft, grid: _Grid) -> Draft:
            self._captures[self._editing.current], draft = self._held().with_grid(*grid, draft)
            return draft

        if steps:
            reversals.append(_Grid(self._held(), self._editing.draft.pattern))
            self._editing.edit(change, steps.pop())
            self.capture_show()

    def _forget_steps(self) -> None:
        self._past.clear()
        self._future.clear()

    def _begin_draft(self, capture: Capture) -> None:
        """Begin a draft of its own for the first grid of a picture."""
        old = self._editing.draft
        capture, draft = first_draft(capture, replace(Draft.blank(), lang=old.lang, settings=old.settings))
        if self.capture and not self.capture.reading:
            del self._captures[self._editing.current]
        self._editing.start(Record(draft, edited=True))
        self.hold(capture)


def open_picture(image: object) -> Capture:
    if not find_spec("cv2"):
        raise MissingExtra(
            'Capturing a picture needs OpenCV. Install it with: pip install "xwidget[capture]"'
        )
    from xwidget.setting.capture.capture import Capture
    from xwidget.setting.capture.picture import load_picture

    return Capture(load_picture(image))


def first_draft(capture: Capture, blank: Draft) -> tuple[Capture, Draft]:
    """All that was captured, applied to a draft that has none of it yet."""
    return capture.applied(blank, replace(capture, parameters={}, clues="", reading=None))
