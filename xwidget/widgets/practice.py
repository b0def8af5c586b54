"""An exercise made of the clues that gave you trouble."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from xwidget.analysis.clues import clues
from xwidget.analysis.trouble import Round, Trouble, troubles
from xwidget.authoring.exercise.wordlist import arrange
from xwidget.errors import NoPuzzle, StoreError
from xwidget.game.scoring import Score
from xwidget.library import Library
from xwidget.locales import say
from xwidget.plan.columns import Entry
from xwidget.plan.plan import Plan
from xwidget.store import Store, documents, settings
from xwidget.widgets.exercise import Exercise

_KIND, _VERSION = "practice", 1
_FEWEST, _MOST = 2, 60
_LAYOUTS = 4


def practice(source: str | None = None, words: int = 12) -> Exercise:
    """An exercise on the clues that you revealed, got wrong or were slowest on.

    Each check is remembered, so the next one favours those that you still miss. With too little history,
    this raises `NoPuzzle`.
    """
    if not _FEWEST <= operator.index(words) <= _MOST:
        raise ValueError(f"words is a number from {_FEWEST} to {_MOST}, not {words!r}.")
    library = Library.default()
    locale = settings.load(library.store).locale
    rounds = list(_rounds(library.store))
    plan = _lay_out(troubles(clues(source=source), rounds), words, len(rounds), locale)
    if plan is None or len(plan.words) < _FEWEST:
        raise NoPuzzle(say(locale, "teaching.too_little_history"))
    return Practice(replace(plan, folds=True, allow_solution=True), len(rounds), library)


class Practice(Exercise):
    """A word is found if a check passes it, unless one has failed it when full, or the solution was out."""

    def __init__(self, plan: Plan, number: int, library: Library) -> None:
        self._number = number
        self._failed: set[str] = set()
        self._found: set[str] = set()
        super().__init__(plan, library=library)
        self._checking.watchers.append(self._remember)

    def _ref(self, plan: Plan) -> str:
        return f"{plan.fingerprint}-practice-{self._number}"

    def _remember(self, result: Score) -> None:
        puzzle = self.puzzle
        answers = {word: puzzle.alphabet.fold(word.answer or "") for word in puzzle.words}
        for word, answer in answers.items():
            if not result.words.get(word.id) and set(word.squares).isdisjoint(result.empty):
                self._failed.add(answer)
            elif result.words.get(word.id) and answer not in self._failed and not self._verdict["solution"]:
                self._found.add(answer)
        found = {answer: answer in self._found for answer in answers.values()}
        body = {"version": _VERSION, **Round(self._library.now(), puzzle.lang, found)._asdict()}
        with suppress(StoreError):  # the page already says that the store cannot be written
            documents.save(self._library.store, _KIND, self._ref(self._plan), body, self._library.now())


def _rounds(store: Store) -> Iterator[Round]:
    for name in documents.names(store, _KIND):
        body = documents.load(store, _KIND, name)
        if body["version"] == _VERSION:
            yield Round(body["at"], body["lang"], body["found"])


def _lay_out(worst: Sequence[Trouble], count: int, seed: int, locale: str | None) -> Plan | None:
    """A word that cannot join gives its place to the next worst."""
    plan = None
    for _ in range(_LAYOUTS if worst else 0):
        entries = [Entry(0, trouble.answer, trouble.clue) for trouble in worst[:count]]
        title, prompt = (say(locale, f"teaching.practice_{part}") for part in ("title", "prompt"))
        plan, unplaced = arrange(entries, worst[0].lang, seed, title=title, prompt=prompt)
        if not unplaced or len(worst) <= count:
            break
        worst = [trouble for trouble in worst if trouble.answer not in unplaced]
    return plan
