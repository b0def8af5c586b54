"""Practice: an exercise of the clues that a solver found hard, and the memory of how it went."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from xwidget.errors import NoPuzzle, StoreError
from xwidget.game import Rules
from xwidget.game.effort import Effort
from xwidget.game.scoring import Score
from xwidget.library import Library
from xwidget.locales import say
from xwidget.records.clues import clues_met
from xwidget.records.record import source_named
from xwidget.store import Store, documents, puzzles, settings, solves
from xwidget.store.outcomes import Outcome
from xwidget.store.record import FinishedSolve
from xwidget.tables.glossary.reading import Term
from xwidget.teaching.hard_words import HardWord, Round, hard_words
from xwidget.teaching.layout.arranging import arrange, sort_out
from xwidget.teaching.plan import Plan
from xwidget.teaching.values import blank_plan

FEWEST, MOST = 2, 60

_KIND, _VERSION = "practice", 1
_LAYOUTS = 4


class PracticeRound:
    """Remembers which words of a practice were found.

    A word is found if a check passes it, unless one has failed it when full, or the solution was out.

    `unplaced` are the answers that were due, but could not be joined to the grid.
    """

    def __init__(self, library: Library, source: str | None, words: int, lang: str | None) -> None:
        self._library = library
        self._failed: set[str] = set()
        self._found: set[str] = set()
        self.locale = settings.load(library.store).locale
        rounds = list(_rounds(library.store))
        met = _solves(library.store, source_named(library, source))
        plan, self.unplaced = _lay_out(hard_words(met, rounds, lang), words, len(rounds), self.locale)
        self.plan = replace(plan, folds=True, allow_solution=True)
        self._number = len(rounds)

    def ref(self, plan: Plan) -> str:
        """What the store knows this round by."""
        return f"{plan.fingerprint}-practice-{self._number}"

    def remember(self, plan: Plan, result: Score, is_revealed: bool) -> None:
        puzzle = plan.puzzle
        answers = {word: puzzle.alphabet.fold(word.answer or "") for word in puzzle.words}
        for word, answer in answers.items():
            if not result.words.get(word.id) and set(word.squares).isdisjoint(result.empty):
                self._failed.add(answer)
            elif result.words.get(word.id) and answer not in self._failed and not is_revealed:
                self._found.add(answer)
        found = {answer: answer in self._found for answer in answers.values()}
        body = {"version": _VERSION, **Round(self._library.now(), puzzle.lang, found)._asdict()}
        with suppress(StoreError):  # the page already says that the store cannot be written
            documents.save(self._library.store, _KIND, self.ref(plan), body, self._library.now())


def _solves(store: Store, source: str | None) -> Iterator[tuple[FinishedSolve, Outcome]]:
    """Each first solve, where only the words that were given up on count as revealed."""
    for batch in clues_met(store, source):
        for result, outcome in batch:
            if any(clue.revealed for clue in outcome.clues) and (
                puzzle := puzzles.find(store, result.puzzle)
            ):
                given_up = Effort(Rules(puzzle), solves.moves(store, result.solve_id)).given_up
                clues = [clue._replace(revealed=clue.word in given_up) for clue in outcome.clues]
                outcome = Outcome(outcome.lang, clues)
            yield result, outcome


def _rounds(store: Store) -> Iterator[Round]:
    for name in documents.names(store, _KIND):
        body = documents.load(store, _KIND, name)
        if body["version"] == _VERSION:
            yield Round(body["at"], body["lang"], body["found"])


def _lay_out(worst: Sequence[HardWord], count: int, seed: int, locale: str | None) -> tuple[Plan, list[str]]:
    """Lay out the hardest words.

    A word that cannot join gives its place to the next worst, and joins after all if that one lets it.
    """
    lang = worst[0].lang if worst else "en"
    words, _ = sort_out((Term(0, word.answer, word.clue) for word in worst[: _LAYOUTS * count]), lang)
    if len(words) < FEWEST:
        raise NoPuzzle(say(locale, "teaching.too_little_history"))
    title, prompt = (say(locale, f"teaching.practice_{part}") for part in ("title", "prompt"))
    blank, tried = blank_plan(lang=lang, title=title, prompt=prompt), count
    plan, unplaced = arrange(blank, words[:tried], seed)
    for _ in range(_LAYOUTS - 1):
        if len(plan.words) >= count or tried >= len(words):
            break
        tried += count - len(plan.words)
        plan, unplaced = arrange(blank, words[:tried], seed)
    answers = [each.word.answer for each in unplaced]
    if len(plan.words) < FEWEST:
        raise NoPuzzle(say(locale, "teaching.practice_no_crossing"))
    return plan, answers
