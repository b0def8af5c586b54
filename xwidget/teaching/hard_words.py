"""Which answers a solver finds hard, by their finished puzzles and their rounds of practice."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import median
from typing import NamedTuple

from xwidget.language.tags import primary
from xwidget.puzzle import Text, Word, alphabet
from xwidget.puzzle.references import references
from xwidget.store.outcomes import ClueOutcome, Outcome
from xwidget.store.record import FinishedSolve
from xwidget.teaching.terms import could_be_answer
from xwidget.teaching.values import has_link

_REVEALED, _WRONG, _MISSED = 3.0, 2.0, 3.0  # being slow counts for at most 1
_AFTER_SUCCESS = 0.25
_NEEDS_ITS_PHOTO = re.compile(r"foto[gğ]raf(?:ta|da)|resim(?:de|ler)|\bpictured\b", re.IGNORECASE)


class HardWord(NamedTuple):
    weight: float
    answer: str
    clue: str
    lang: str


class Round(NamedTuple):
    """One practice: whether each answer was found, as folded letters."""

    at: float
    lang: str
    found: Mapping[str, bool]


class _Meeting(NamedTuple):
    at: float
    lang: str
    answer: str  # folded, since sources differ over accents
    weight: float


class _EveryWord:
    def __contains__(self, id: object) -> bool:
        return True


def hard_words(
    solves: Iterable[tuple[FinishedSolve, Outcome]], rounds: Iterable[Round], lang: str | None = None
) -> list[HardWord]:
    """The solver's hard words, the hardest first. A miss adds weight, and a success takes most off.

    They are all in one language: `lang`, or else the one with the most weight.
    """
    met = [pair for result, outcome in solves for pair in _meetings(result, outcome)]
    latest = {(meeting.lang, meeting.answer): clue for meeting, clue in met if _stands_alone(clue)}
    practised = [
        _Meeting(at, language, answer, 0 if right else _MISSED)
        for at, language, found in rounds
        for answer, right in found.items()
    ]
    weights: dict[tuple[str, str], float] = {}
    for _, language, answer, weight in sorted([*(meeting for meeting, _ in met), *practised]):
        before = weights.get((language, answer), 0)
        weights[language, answer] = before + weight if weight > 1 else before * _AFTER_SUCCESS + weight
    found = [
        HardWord(weights[key], clue.answer, clue.clue, key[0]) for key, clue in latest.items() if weights[key]
    ]
    totals: defaultdict[str, float] = defaultdict(float)
    for word in found:
        totals[word.lang] += word.weight
    lang = lang or max(totals, key=totals.__getitem__, default="")
    # Of equals, the one met last comes first.
    return sorted((word for word in reversed(found) if word.lang == lang), key=lambda word: -word.weight)


def _meetings(result: FinishedSolve, outcome: Outcome) -> Iterator[tuple[_Meeting, ClueOutcome]]:
    usual = median([clue.seconds for clue in outcome.clues] or [0])
    lang = primary(outcome.lang) or "en"
    for clue in outcome.clues:
        slowness = clue.seconds / (clue.seconds + usual + 10) if clue.seconds >= usual else 0
        weight = _REVEALED * clue.revealed + _WRONG * bool(clue.wrong_tries) + slowness
        yield _Meeting(result.finished, lang, alphabet(lang).fold(clue.answer), weight), clue


def _stands_alone(clue: ClueOutcome) -> bool:
    """Whether a clue makes sense outside its puzzle: "See 17-Across" does not."""
    if not (clue.answer.isalpha() and could_be_answer(clue.answer) and clue.clue.strip()) or has_link(
        clue.clue
    ):
        return False
    word = Word(0, "across", (), Text.plain(clue.clue))
    return not (references(word, _EveryWord()) or _NEEDS_ITS_PHOTO.search(clue.clue))
