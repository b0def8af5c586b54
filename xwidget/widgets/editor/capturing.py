"""The editor's capture of a picture. `js/screens/capture/` is the other end."""

from __future__ import annotations

import base64
import threading
import warnings
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import traitlets

from xwidget.authoring.capture import NoGrid
from xwidget.authoring.capture import parameters as given
from xwidget.authoring.capture.parameters import Parameters
from xwidget.draft.draft import Draft
from xwidget.draft.problems import Problem
from xwidget.drafts import parameter_sets
from xwidget.drafts.desk import Desk
from xwidget.errors import MissingExtra, PuzzleWarning
from xwidget.library import Library
from xwidget.widgets.editor.describe import describe_capture
from xwidget.widgets.editor.requests import EditorRequests
from xwidget.widgets.page import PUBLISHING, request

if TYPE_CHECKING:
    from xwidget.authoring.capture.capture import Capture, Report

_LISTED = 5
_OF_ONE_PICTURE = ("corners", "toggle")


class Capturing(EditorRequests):
    _picture = traitlets.Unicode().tag(sync=True)
    _captured: Any = traitlets.Any().tag(sync=True)
    _capture: Capture | None = None
    _revising = threading.RLock()

    @property
    def captured(self) -> Report | None:
        """The capture's `corners`, `doubtful`, `disagreements`, `suspects`, `filename` and `parameters`."""
        return self._capture.report(self._desk.draft) if self._capture else None

    def recapture(self, parameters: str | Parameters | None = None, **changes: Any) -> None:
        """Change any argument of `capture` but the image, and place the clues again. This can be undone."""
        self._revise(parameters_of(self._library, parameters) | changes)
        self._warn_of_disagreements()

    @staticmethod
    def save_parameters(name: str, /, library: Library | None = None, **parameters: Any) -> None:
        """Store arguments of `capture` under a name, in place of any set of that name."""
        parameter_sets.save(library or Library.default(), name, parameters)

    @staticmethod
    def parameter_sets(library: Library | None = None) -> list[str]:
        return parameter_sets.names(library or Library.default())

    @staticmethod
    def load_parameters(name: str, library: Library | None = None) -> dict[str, Any]:
        return parameter_sets.load(library or Library.default(), name)

    @staticmethod
    def delete_parameters(name: str, library: Library | None = None) -> None:
        parameter_sets.delete(library or Library.default(), name)

    def _hold(self, capture: Capture | None) -> None:
        with PUBLISHING, self.hold_sync():
            if not (capture and self._capture and capture.picture is self._capture.picture):
                jpeg = base64.b64encode(capture.picture.preview()).decode() if capture else ""
                self._picture = jpeg and f"data:image/jpeg;base64,{jpeg}"
            self._capture = capture
            self._show_capture()

    def _take_up(self, draft: Draft) -> None:
        self._hold(None)
        super()._take_up(draft)

    def _sit_at(self, desk: Desk) -> None:
        self._hold(None)
        super()._sit_at(desk)

    def _unplaced_clues(self) -> list[Problem]:
        """The faults of the pasted clues, some of which leave no trace, until the draft's are edited."""
        capture, draft = self._capture, self._desk.draft
        if not capture or draft.clues != capture.placed:
            return []
        return [fault for fault in capture.disagreements(draft) if fault.code != "missing-clue"]

    def _captured_path(self) -> str | None:
        """Where a captured draft that has no file yet is saved."""
        return (self._capture.filename or None) if self._capture and not self._desk.record.filed else None

    def _warn_of_disagreements(self) -> None:
        if (report := self.captured) and (found := report.disagreements):
            lines = [
                "The clues and the captured grid disagree.",
                *(f"- {fault}" for fault in found[:_LISTED]),
            ]
            if found[_LISTED:]:
                lines.append(f"…and {len(found) - _LISTED} more, in .captured.disagreements.")
            if report.suspects:
                lines.append(f"A square may be misread: try .recapture(toggle={report.suspects}).")
            warnings.warn("\n".join(lines), PuzzleWarning, stacklevel=3)

    def _held(self) -> Capture:
        if not self._capture:
            raise ValueError("There is no picture in this editor. Begin with Editor.capture(image).")
        return self._capture

    def _begin_draft(self, capture: Capture) -> None:
        """The first grid of a picture takes the place of the editor's draft."""
        old = self._desk.draft
        capture, draft = first_draft(capture, replace(Draft.blank(), lang=old.lang, settings=old.settings))
        self._take_up(draft)
        self._hold(capture)

    @request("capture_picture", slow=True)
    def _take_picture(self, data: bytes) -> None:
        """With no grid found, the picture is shown all the same, for its corners to be placed by hand."""
        with self._revising:
            held = self._capture.parameters if self._capture else {}
            wording = {name: value for name, value in held.items() if name not in given.GEOMETRY}
            capture = replace(open_picture(data), parameters=wording)
            try:
                self._begin_draft(capture.changed({}))
            except NoGrid:
                self._hold(capture)

    @request("capture_revise", slow=True)
    def _revise(self, changes: Parameters, corrected: bool = True) -> None:
        with self._revising:
            old = self._held()
            new = old.changed(changes)
            if not old.reading:
                self._begin_draft(new)
                return
            with self._desk.changing():
                new, draft = new.applied(self._desk.draft, old if corrected else replace(old, reading=None))
                self._desk.history.record(draft)
            self._hold(new)

    @request("capture_load", slow=True)
    def _load_set(self, name: str) -> None:
        """Corners that were placed on this picture stay, unless the set has its own."""
        with self._revising:
            cleared = dict.fromkeys(set(self._held().parameters) - {"corners", "length_pattern"})
            self._revise(cleared | parameter_sets.load(self._library, name), corrected=False)

    @request("capture_save")
    def _save_set(self, name: str, whole: bool) -> None:
        held = report.parameters if (report := self.captured) else {}
        kept = {key: value for key, value in held.items() if whole or key not in _OF_ONE_PICTURE}
        parameter_sets.save(self._library, name, kept)
        self._show_capture()

    @request("capture_delete")
    def _delete_set(self, name: str) -> None:
        parameter_sets.delete(self._library, name)
        self._show_capture()

    @request("capture_show")
    def _show_capture(self) -> None:
        with PUBLISHING:
            capture = self._capture
            self._captured = capture and describe_capture(capture, self._desk.draft, self._library)


def open_picture(image: object) -> Capture:
    if not find_spec("cv2"):
        raise MissingExtra(
            'Capturing a picture needs OpenCV. Install it with: pip install "xwidget[capture]"'
        )
    from xwidget.authoring.capture.capture import Capture
    from xwidget.authoring.capture.picture import load_picture

    return Capture(load_picture(image))


def first_draft(capture: Capture, blank: Draft) -> tuple[Capture, Draft]:
    """All that was captured, applied to a draft that has none of it yet."""
    return capture.applied(blank, replace(capture, parameters={}, clues="", reading=None))


def parameters_of(library: Library | None, parameters: str | Parameters | None) -> dict[str, Any]:
    """The stored set of that name, or those given."""
    if isinstance(parameters, str):
        return parameter_sets.load(library or Library.default(), parameters)
    return dict(parameters or {})
