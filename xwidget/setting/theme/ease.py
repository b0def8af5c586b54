"""An estimate of how easily a grid will fill, made one run of squares at a time.

Suppose that every run takes a word at random. The expected number of fills is the number of those choices,
times the chance that they agree at every crossing. If a crossing is taken to want each letter as often as
the list has it, the logarithm of that number is a sum with a term for each run: its *ease*. A part of a grid
whose ease is under nought seldom has a fill.
"""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from xwidget.setting.fill.index import WordIndex

Ease = Callable[[tuple[str, ...]], float]
"""The ease of a run, which has a letter or "" for each square."""

NO_WORD = -math.inf
FEW_WORDS = 3.0  # a run with one word loses this much, since it leaves the search no choice


class ListEase:
    """The `Ease` of runs for the words of a list that score `min_score` or more."""

    def __init__(self, index: WordIndex, min_score: float, longest: int) -> None:
        self._index = index
        groups = {length: index.group(length) for length in range(2, longest + 1)}
        self._usable = {length: group.scoring(min_score) for length, group in groups.items()}
        counts = np.ones(index.width)
        for length in range(2, min(longest, 5) + 1):  # most crossings are with short words
            codes = groups[length].bits[groups[length].numbers(self._usable[length])] % index.width
            counts += np.bincount(codes.ravel(), minlength=index.width)
        shares = counts / counts.sum()
        # Both runs through a square count its letter's share, so each takes half of the correction for that.
        self._weights: NDArray[np.float64] = shares / math.sqrt(shares @ shares)
        self._word_weights = {
            length: self._weights[group.bits % index.width].prod(axis=1) for length, group in groups.items()
        }
        self._unchecked = -math.log(shares @ shares) / 2
        self._known: dict[tuple[str, ...], float] = {}

    def __call__(self, run: tuple[str, ...]) -> float:
        if run not in self._known:
            self._known[run] = self._estimate(run)
        return self._known[run]

    def _estimate(self, run: tuple[str, ...]) -> float:
        if len(run) == 1:
            return 0 if run[0] else self._unchecked
        if not (words := self._index.matching(run) & self._usable[len(run)]):
            return NO_WORD
        weight = self._word_weights[len(run)][self._index.group(len(run)).numbers(words)].sum()
        written = math.prod(self._weights[self._index.codes[letter]] for letter in run if letter)
        return math.log(weight / written) - FEW_WORDS / words.bit_count()
