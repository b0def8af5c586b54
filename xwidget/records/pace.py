"""How a grid filled up as the clock ran. Right and wrong letters count alike, so this gives nothing away."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from xwidget.game import Move, Rules, Solve
from xwidget.store import Store, puzzles, record, solves

_USUAL_OF = 20  # the usual solve is drawn from this many of the latest


class Moment(NamedTuple):
    """The state of a solve after a move."""

    seconds: float
    share: float  # of the squares, that are filled
    word: str  # the word that was selected while the time before this move passed


class Stall(NamedTuple):
    start: float
    end: float
    word: str  # the word that was selected for most of it


class Pace:
    """The fold of a log, with its `steps` and the order in which the squares got their letters."""

    def __init__(self, rules: Rules, moves: Iterable[Move]) -> None:
        self.solve = solve = Solve(rules)
        self.steps = [Moment(0, 0, "")]
        self._latest: dict[int, str] = {}  # each square's letter; the one changed last comes last
        for move in moves:
            selected, seen = solve.word, len(solve.changes)
            if solve.finished is not None or not solve.apply(move):
                continue
            share = solve.filled / max(len(rules.playable), 1)
            self.steps.append(Moment(solve.seconds, share, selected or solve.word))
            for place in solve.changes[seen:]:
                if self._latest.get(place) != solve.letters[place]:
                    self._latest.pop(place, None)
                    self._latest[place] = solve.letters[place]

    @property
    def order(self) -> list[int]:
        """The filled squares, by when each got the letter that it has now."""
        return [place for place, letter in self._latest.items() if letter]

    def seconds_until(self, share: float) -> float:
        """When the grid was first filled that far."""
        return next((step.seconds for step in self.steps if step.share >= share), self.solve.seconds)

    def longest_stall(self) -> Stall | None:
        """The longest time in which the grid got no fuller than it had been."""
        stalls, fullest, start = [], 0.0, 0.0
        spent: dict[str, float] = {}
        for before, step in pairwise(self.steps):
            spent[step.word] = spent.get(step.word, 0) + step.seconds - before.seconds
            if step.share > fullest or step is self.steps[-1]:
                stalls.append(Stall(start, step.seconds, max(spent, key=spent.__getitem__)))
                fullest, start, spent = step.share, step.seconds, {}
        longest = max(stalls, key=lambda stall: stall.end - stall.start, default=None)
        return longest if longest and longest.end > longest.start else None


def usual_paces(store: Store, source: str, but: str) -> list[Pace]:
    """The source's latest timed solves, leaving out the one whose id is `but`."""
    results = [result for result in record.results(store, source) if result.timed and result.solve_id != but]
    return [
        Pace(Rules(puzzle), solves.moves(store, result.solve_id))
        for result in results[-_USUAL_OF:]
        if (puzzle := puzzles.find(store, result.puzzle))
    ]
