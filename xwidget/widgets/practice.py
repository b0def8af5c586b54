"""An exercise made of the clues that you found hard."""

from __future__ import annotations

import operator

from xwidget.game.scoring import Score
from xwidget.library import Library
from xwidget.locales import say
from xwidget.notes import warn
from xwidget.teaching.plan import Plan
from xwidget.teaching.practice import FEWEST, MOST, PracticeRound
from xwidget.teaching.values import language
from xwidget.widgets.exercise import Exercise


def practice(source: str | None = None, words: int = 12, lang: str | None = None) -> Exercise:
    """Make an exercise of the clues that you revealed, got wrong or were slowest on.

        xw.practice("haberturk", words=10)
        xw.practice(lang="en")

    `source` keeps to one site's or folder's puzzles, and `lang` to one language; without it, the language
    is the one that you found hardest. Each check is remembered, so the next exercise favours the words
    that you still miss. Those that could not be joined to the grid are in its `unplaced`, with a warning.
    With too little history, this raises `NoPuzzle`.
    """
    if not FEWEST <= operator.index(words) <= MOST:
        raise ValueError(f"words is a number from {FEWEST} to {MOST}, not {words!r}.")
    library = Library.default()
    round = PracticeRound(library, source, words, None if lang is None else language(lang))
    if round.unplaced:
        warn(say(round.locale, "teaching.practice_unplaced", n=len(round.unplaced)))
    return Practice(round, library)


class Practice(Exercise):
    """An exercise whose checks are remembered."""

    _issues_in_warning = 0  # the clues are not yours to mend

    def __init__(self, round: PracticeRound, library: Library) -> None:
        self._round = round
        super().__init__(round.plan, library=library)
        self.unplaced = round.unplaced
        self._checking.watchers.append(self._remember)

    def _ref(self, plan: Plan) -> str:
        return self._round.ref(plan)

    def _remember(self, result: Score) -> None:
        self._round.remember(self._plan, result, bool(self._verdict["solution"]))
