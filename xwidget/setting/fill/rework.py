"""Running a search that changes written words."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from xwidget.setting.fill.search import FillResult
from xwidget.setting.fill.written import WrittenGrid


class Rework:
    """Runs a while at a time, as a `Search` does. Each of `results` is the best so far."""

    def __init__(self, grid: WrittenGrid, results: Iterator[FillResult], allowed: float) -> None:
        self.seconds = 0.0
        self.finished = False
        self._grid = grid
        self._results = results
        self._allowed = allowed
        self._best = FillResult("out of time")

    @property
    def progress(self) -> float:
        """The share of the `allowed` seconds that has been used."""
        return min(1, self.seconds / self._allowed) if self._allowed else 1

    def mean_scores(self) -> tuple[float, float]:
        """The mean score of the written words: as they were, and in the best result so far."""
        return self._grid.mean_score({}), self._grid.mean_score(self._best.letters)

    def run(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> FillResult:
        """Search for up to `seconds` more, and return the best result so far."""
        began = clock()
        for result in self._results:
            self._best = result
            if clock() - began >= seconds:
                break
        else:
            self.finished = True
        self.seconds += clock() - began
        letters = self._grid.differing(self._best.letters)
        return replace(self._best, letters=letters, seconds=self.seconds, changes=self._grid.changes(letters))
