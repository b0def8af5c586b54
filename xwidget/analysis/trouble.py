"""Which answers give a solver trouble, by their finished puzzles and their rounds of practice."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd

from xwidget.plan.columns import could_be_answer
from xwidget.plan.values import has_link
from xwidget.puzzle import Text, Word, alphabet
from xwidget.puzzle.references import references

_REVEALED, _WRONG, _MISSED = 3.0, 2.0, 3.0  # being slow counts for at most 1
_AFTER_SUCCESS = 0.25
_NEEDS_ITS_PHOTO = re.compile(r"foto[gğ]raf(?:ta|da)|resim(?:de|ler)|\bpictured\b", re.IGNORECASE)


class Trouble(NamedTuple):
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


def troubles(clues: pd.DataFrame, rounds: Iterable[Round]) -> list[Trouble]:
    """The worst first, from a table of `clues()`. A miss adds weight, and a success takes most of it off.

    They are all in one language: that of the most trouble.
    """
    met = list(_meetings(clues))
    latest = {(meeting.lang, meeting.answer): row for meeting, row in met if _stands_alone(row)}
    practised = [
        _Meeting(at, lang, answer, 0 if right else _MISSED)
        for at, lang, found in rounds
        for answer, right in found.items()
    ]
    weights: dict[tuple[str, str], float] = {}
    for _, lang, answer, weight in sorted([*(meeting for meeting, _ in met), *practised]):
        before = weights.get((lang, answer), 0)
        weights[lang, answer] = before + weight if weight > 1 else before * _AFTER_SUCCESS + weight
    found = [
        Trouble(weights[key], row.answer, row.clue, row.lang) for key, row in latest.items() if weights[key]
    ]
    totals: defaultdict[str, float] = defaultdict(float)
    for trouble in found:
        totals[trouble.lang] += trouble.weight
    lang = max(totals, key=totals.__getitem__, default="")
    # Of equals, the one met last comes first.
    return sorted((t for t in reversed(found) if t.lang == lang), key=lambda trouble: -trouble.weight)


def _meetings(clues: pd.DataFrame) -> Iterator[tuple[_Meeting, Any]]:
    usual = clues["seconds"].groupby(clues["solve_id"]).transform("median")
    row: Any
    for row, median in zip(clues.itertuples(), usual, strict=True):
        slowness = row.seconds / (row.seconds + median + 10) if row.seconds >= median else 0
        weight = _REVEALED * row.revealed + _WRONG * bool(row.wrong_tries) + slowness
        yield _Meeting(row.finished.timestamp(), row.lang, alphabet(row.lang).fold(row.answer), weight), row


def _stands_alone(row: Any) -> bool:
    """Whether a clue makes sense outside its puzzle: "See 17-Across" does not."""
    if not (could_be_answer(row.answer) and row.clue.strip()) or has_link(row.clue):
        return False
    word = Word(0, "across", (), Text.plain(row.clue))
    return not (references(word, _EveryWord()) or _NEEDS_ITS_PHOTO.search(row.clue))
