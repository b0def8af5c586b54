"""Undo and redo."""

from __future__ import annotations

from collections import deque

from xwidget.draft.draft import Draft

STEPS = 1000


class History:
    """The drafts before and after the present one."""

    def __init__(self, draft: Draft, steps: int = STEPS) -> None:
        self.draft = draft
        self.past: deque[Draft] = deque(maxlen=steps)
        self.future: list[Draft] = []
        self._burst: object = None

    def record(self, draft: Draft, burst: object = None) -> None:
        """Make `draft` the present. Edits in a row with one `burst`, such as typing a clue, are one step."""
        if draft == self.draft:
            return
        if burst is None or burst != self._burst:
            self.past.append(self.draft)
        self.draft, self._burst = draft, burst
        self.future.clear()

    def undo(self) -> bool:
        if not self.past:
            return False
        self.future.append(self.draft)
        self.draft, self._burst = self.past.pop(), None
        return True

    def redo(self) -> bool:
        if not self.future:
            return False
        self.past.append(self.draft)
        self.draft, self._burst = self.future.pop(), None
        return True
