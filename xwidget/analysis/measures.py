"""Measures to choose a puzzle by, which give none of its answers away."""

from __future__ import annotations

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pandas as pd

from xwidget.catalog.answers import AtHand
from xwidget.store.folders import END, ClueText, entries

_Floats = npt.NDArray[np.float64]

_BLANK = re.compile(r"__+")


class Signs(NamedTuple):
    """What a puzzle's hardness is judged by."""

    word_length: float  # the mean
    commonness: float  # the mean logarithm of how often each answer comes in the source
    clue_length: float  # the logarithm of the mean
    questions: float  # question marks for each clue
    blanks: float  # blanks to fill for each clue


# In days of a daily that gets harder through the week. `benchmarks/hardness.py` fits them.
_WEIGHTS = Signs(word_length=1.5, commonness=-1.7, clue_length=-2.2, questions=8.8, blanks=-5.4)


class Measures:
    """The `debuts` and `hardness` of one source's puzzles, given oldest first, by key."""

    def __init__(self, puzzles: Sequence[AtHand]) -> None:
        solved = [puzzle for puzzle in puzzles if puzzle.about.has_solution]
        self._keys = pd.Index([puzzle.key for puzzle in solved], dtype=object)
        self._sizes = np.array([puzzle.text.answers.count(END) for puzzle in solved], np.intp)
        # Answers are numbered as they first come, so a debut is a number above all before it.
        answers = itertools.chain.from_iterable(entries(puzzle.text.answers) for puzzle in solved)
        self._numbers, self._answers = numbered(answers)
        debuts = np.diff(np.maximum.accumulate(self._answers), prepend=-1)
        commonness = self._sums(np.log(np.bincount(self._answers))[self._answers]) / self._sizes
        signs = [_signs(puzzle.text, common) for puzzle, common in zip(solved, commonness, strict=True)]
        self.signs = pd.DataFrame(signs, self._keys, list(Signs._fields), float)
        self.debuts = pd.Series(self._sums(debuts), self._keys, "Int64")
        self.hardness = pd.Series(_percentiles(self.signs.to_numpy() @ np.array(_WEIGHTS)), self._keys)

    def familiar(self, met: set[str]) -> pd.Series[float]:
        """The share of each puzzle's answers that are among `met`."""
        is_met = np.zeros(len(self._numbers), bool)
        is_met[[self._numbers[answer] for answer in self._numbers.keys() & met]] = True
        return pd.Series(self._sums(is_met[self._answers]) / self._sizes, self._keys)

    def _sums(self, by_word: npt.NDArray[np.generic]) -> _Floats:
        sums: _Floats = np.add.reduceat(by_word, self._sizes.cumsum() - self._sizes, dtype=float)
        return sums


def numbered(texts: Iterable[str]) -> tuple[Mapping[str, int], npt.NDArray[np.int32]]:
    """Number the different texts as they first come, and give each text's number. No repeat is kept."""
    numbers = defaultdict[str, int](itertools.count().__next__)
    return numbers, np.fromiter(map(numbers.__getitem__, texts), np.int32)


def _signs(text: ClueText, commonness: float) -> Signs:
    words, clues = text.answers.count(END), text.clues
    return Signs(
        word_length=len(text.answers) / words - 1,
        commonness=commonness,
        clue_length=math.log(len(clues) / words),
        questions=sum(map(clues.count, "?？؟")) / words,
        blanks=len(_BLANK.findall(clues)) / words,
    )


def _percentiles(scores: _Floats) -> _Floats:
    """0 for the lowest and 100 for the highest. Equal scores share a place, and one alone is 50."""
    places = pd.Series(scores.round(9)).rank() - 1
    shares = places / (len(scores) - 1) if len(scores) > 1 else places + 0.5
    return np.asarray((100 * shares).round(1), np.float64)
