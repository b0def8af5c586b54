"""Hints: other clues that the user has met for the same answer."""

from __future__ import annotations

import datetime as dt
import os
import re
from typing import NamedTuple

from xwidget.game import Move
from xwidget.game.targets import word_of
from xwidget.puzzle import Puzzle, Text, Word
from xwidget.puzzle.references import references
from xwidget.records.clues import clues_met
from xwidget.records.record import day_of
from xwidget.solving.session import Session
from xwidget.store import Store
from xwidget.store.outcomes import ClueOutcome, Outcome


class Hint(NamedTuple):
    clue: str
    source: str
    day: dt.date  # when the user last finished a puzzle that had this clue


def hint_for(session: Session, name: str | Word | None) -> list[str]:
    """The hints for a word, as a call from Python asks for them. If there are any, that is recorded."""
    if name is None:
        raise ValueError('No word is selected. Name one, as in hint("1A").')
    word = word_of(session.rules, name)
    if hints := find_hints(session.store, session.puzzle, word):
        log_hint(session, word, "python")
    return [hint.clue for hint in hints]


def find_hints(store: Store, puzzle: Puzzle, word: Word, quiet: bool = False) -> list[Hint]:
    """Each different clue for the word's answer in finished puzzles of its language, the latest first."""
    word = _whole(puzzle, word)
    if not word.answer:
        return []
    met = [
        Hint(clue.clue, result.source, day_of(result.finished, result.source))
        for batch in clues_met(store, answer=word.answer, quiet=quiet)
        for result, outcome in batch
        if result.puzzle != puzzle.key and _language(outcome.lang) == _language(puzzle.lang)
        for clue in outcome.clues
        if clue.answer == word.answer and _is_usable(clue, outcome, puzzle)
    ]
    hints: dict[str, Hint] = {}
    for hint in reversed(met):
        hints.setdefault(wording(hint.clue), hint)
    return [hint for worded, hint in hints.items() if worded not in ("", wording(str(word.clue)))]


def log_hint(session: Session, word: Word, origin: str) -> None:
    """Record that a hint was shown. `origin` is "page" or "python". A word counts once, until the finish."""
    places = tuple(map(session.rules.place, _whole(session.puzzle, word).squares))
    if session.solve.finished is None and places not in session.solve.hinted:
        session.play(f"{origin}:{os.urandom(4).hex()}", [Move("hint", places)])


def _whole(puzzle: Puzzle, word: Word) -> Word:
    return puzzle.word(word.part_of) if word.part_of else word


def _is_usable(clue: ClueOutcome, outcome: Outcome, puzzle: Puzzle) -> bool:
    """Whether a clue can be a hint: it neither spells out the answer nor, like "See 5", needs its grid."""
    if clue.answer in re.findall(r"\w+", puzzle.alphabet.upper(clue.clue)):
        return False
    word = Word(0, clue.direction, (), Text.plain(clue.clue))
    return not references(word, {other.word for other in outcome.clues})


def _language(tag: str) -> str:
    return re.split("[-_]", tag.lower())[0]


def wording(clue: str) -> str:
    """A clue without its capitals, spacing, punctuation and enumeration, for telling repeats."""
    return re.sub(r"\([\d,\s-]+\)\s*$|[\s.,;:!?'\"‘’“”-]", "", clue).casefold()
