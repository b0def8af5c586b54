"""Undo and redo of one editor's changes, to a draft that others may be changing too."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from xwidget.draft.annotations import tied_to_answers
from xwidget.draft.draft import Draft
from xwidget.draft.enumerations import Listed, Lookup, kept_right
from xwidget.draft.merge import merged

STEPS = 1000


class DraftStep(NamedTuple):
    before: Draft
    after: Draft


class DraftHistory:
    """An editor's undo and redo. Others' changes are assigned to `draft`, and undo leaves those alone.

    `after_grid_change` adds to an edit of the blocks or bars whatever follows from it, in the same step.
    Enumerations follow every edit so, and `enumeration_of` is the word list's say in them.
    """

    def __init__(self, draft: Draft, steps: int = STEPS) -> None:
        self.draft = draft
        self.past: deque[DraftStep] = deque(maxlen=steps)
        self.future: deque[DraftStep] = deque()
        self.after_grid_change: Callable[[Draft], Draft] = lambda draft: draft
        self.enumeration_of: Lookup = lambda answer, lang: Listed()
        self._burst: object = None

    def clear(self) -> None:
        self.past.clear()
        self.future.clear()

    def record(self, draft: Draft, burst: object = None) -> None:
        """Make `draft` the present. Edits in a row with one `burst`, such as typing a clue, are one step."""
        if draft == self.draft:
            return
        if draft.pattern != self.draft.pattern:
            draft = self.after_grid_change(draft)
        draft = kept_right(self.draft, tied_to_answers(draft), self.enumeration_of)
        goes_on = (
            burst is not None and burst == self._burst and self.past and self.past[-1].after == self.draft
        )
        self.past.append(DraftStep(self.past.pop().before if goes_on else self.draft, draft))
        self.draft, self._burst = draft, burst
        self.future.clear()

    def undo(self) -> bool:
        return self._reverse(self.past, self.future)

    def redo(self) -> bool:
        return self._reverse(self.future, self.past)

    def _reverse(self, steps: deque[DraftStep], reversals: deque[DraftStep]) -> bool:
        """Take back the last of `steps` that others have not wholly written over."""
        while steps:
            before, after = steps.pop()
            if (draft := merged(after, before, self.draft)) != self.draft:
                reversals.append(DraftStep(self.draft, draft))
                self.draft, self._burst = draft, None
                return True
        return False
