"""Test-solving inside the editor: a `Crossword` whose traits and messages go through the editor's link."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from xwidget.draft.convert import to_puzzle
from xwidget.handlers.page import Json
from xwidget.library import Library
from xwidget.settings import change_settings
from xwidget.widgets.crossword import Crossword
from xwidget.widgets.editor.drafting import Drafting
from xwidget.widgets.page import request

if TYPE_CHECKING:
    from collections.abc import Sequence


class _Relayed(Crossword):
    """It is never displayed, so what it would send to a page of its own goes to its editor's."""

    editor: Drafting | None = None

    def send(self, content: Json, buffers: Sequence[bytes] | None = None) -> None:
        if self.editor:
            self.editor.send({"trial": {"message": content}})

    def shown(self) -> Json:
        return {
            name: value for name, value in self.get_state().items() if name not in ("_esm", "_css", "_words")
        }

    def send_state(self, key: Any = None) -> None:
        if self.editor:
            self.editor.send({"trial": {"traits": self.get_state(key)}})


class EditorTrial(Drafting):
    _trial: _Relayed | None = None

    def play(self, **kwargs: Any) -> Crossword:
        """A `Crossword` to test-solve, which begins empty and stays out of the record."""
        return Crossword(**self._to_play() | kwargs)

    def _to_play(self) -> Json:
        scratch = Library.scratch()
        change_settings(scratch, {name: self._settings[name] for name in ("autocheck", "clock", "locale")})
        hidden = {name: False for name in ("show_numbers", "show_clues") if not getattr(self, name)}
        return {"puzzle": replace(to_puzzle(self._desk.draft), saved=None), "library": scratch, **hidden}

    def _release(self) -> None:
        self._end_trial()
        super()._release()

    @request("begin_trial", slow=True)
    def _begin_trial(self) -> Json:
        """On a thread of its own, since marimo refuses a widget made while it handles a message."""
        self._end_trial()
        self._trial = _Relayed(**self._to_play())
        self._trial.editor = self
        return self._trial.shown()

    @request("trial")
    def _relay(self, message: Json, data: bytes | None = None) -> None:
        if self._trial:
            self._trial._receive(self._trial, message, [data] if data else None)

    @request("end_trial")
    def _end_trial(self) -> None:
        if self._trial:
            self._trial.close()
            self._trial = None
