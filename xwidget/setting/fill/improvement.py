"""Raising the scores of a written fill, by filling again the squares round one weak word at a time."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import islice, takewhile

import numpy as np
from numpy.typing import NDArray

from xwidget.draft.draft import Draft
from xwidget.draft.layers import put
from xwidget.puzzle import Square
from xwidget.setting.fill.goals import Level, Worth
from xwidget.setting.fill.index import WordGroup, WordIndex
from xwidget.setting.fill.network import Network
from xwidget.setting.fill.search import FillResult, Search
from xwidget.setting.fill.slots import slots_of
from xwidget.setting.fill.written import WrittenGrid

REACHES = (1, 2, 3, 5, 8)
"""How many squares from the weak word a search may change letters. Each search takes one at random."""
TRIES = 150  # words, for each search
MOST_LEVELS = 256
# Lists score on any scale, so these are in standard deviations of the list's scores.
SCORE_FAVOUR = 3.3  # how much a word is favoured for one of them
VISIT = 0.3  # how much less urgent a word becomes each time that it is tried
BAN = 20  # how far a banned word counts below the worst of the others


def improvements(draft: Draft, index: WordIndex, banned: Collection[str], seed: int) -> Iterator[FillResult]:
    """Search for better fills, the worst words first, and yield after each search the best so far.

    A word that the list lacks is the setter's own and stays, unless it is `banned`.
    """
    chance, visits, spread = random.Random(seed), Counter[str](), index.spread() or 1
    best = FillResult("out of time", why="no fill with higher scores was found in the time allowed.")
    fill = _ScoredFill(draft, index, banned, spread)
    while weak := fill.weak():
        id = min(weak, key=lambda id: fill.scores[id] + VISIT * spread * visits[id])
        visits[id] += 1
        *_, squares = islice(fill.grid.spreading(fill.grid.slots[id].squares), chance.choice(REACHES) + 1)
        while found := fill.search(squares, chance.getrandbits(32)).try_words(TRIES):
            best = FillResult("filled", (), {**best.letters, **found.letters})
            fill = _ScoredFill(put(draft, "solution", best.letters), index, banned, spread)
            yield best
        if found.status == "impossible" and squares == fill.grid.free:
            break
        yield best
    yield best or FillResult("impossible", why="no word that may change could give way to a better one.")


class _ScoredFill:
    """A grid, and the score of each word that may change."""

    def __init__(self, draft: Draft, index: WordIndex, banned: Collection[str], spread: float) -> None:
        self._spread = spread
        written = [slot for slot in slots_of(draft) if slot.complete]
        listed = {slot.id: score for slot in written if (score := index.score(slot.letters)) is not None}
        lowest = min(listed.values(), default=0)
        self._banned = {slot.id for slot in written if slot.pattern in banned}
        self.scores = listed | dict.fromkeys(self._banned, lowest - BAN * spread)
        own = [square for slot in written if slot.id not in self.scores for square in slot.squares]
        self.grid = WrittenGrid(draft, index, lowest, kept=own)

    def weak(self) -> list[str]:
        """The words that may change, and are not the best of their length."""
        slots, index = self.grid.slots, self.grid.listed
        return [
            id
            for id, score in self.scores.items()
            if self.grid.free.intersection(slots[id].squares)
            and (index.group(len(slots[id].letters)).scores > score).any()
        ]

    def search(self, squares: Collection[Square], seed: int) -> Search:
        """A search over `squares` for higher scores in all, with no word worse than the worst there now."""
        grid = self.grid

        def goal(network: Network) -> Worth:
            ids = [slot.id for slot in network.slots]
            scores = [self.scores[id] for id in ids if id in self.scores]
            worst = max(min(scores), grid.min_score)

            def favour(slot: int, numbers: NDArray[np.intp]) -> NDArray[np.float64]:
                return np.asarray(
                    network.groups[slot].scores.take(numbers) * SCORE_FAVOUR / self._spread, float
                )

            return Worth([self._levels(id, worst) for id in ids], sum(scores) + 1e-6 * self._spread, favour)

        return Search(grid.opened(squares), grid.index, grid.min_score, seed, squares, goal=goal)

    def _levels(self, id: str, worst: float) -> list[Level]:
        if id not in self.scores:  # not written in full: it need only stay possible
            return [Level(0, self.grid.allowed(id))]
        group = self.grid.listed.group(len(self.grid.slots[id].letters))
        levels = list(takewhile(lambda level: level.worth > worst, _levels_of(group)))
        levels.append(Level(worst, group.scoring(worst)))
        return [*levels, Level(self.scores[id], self.grid.allowed(id))] if id in self._banned else levels


@lru_cache(maxsize=32)
def _levels_of(group: WordGroup) -> list[Level]:
    scores = np.unique(group.scores)[::-1].tolist()
    return [Level(score, group.scoring(score)) for score in scores[:: len(scores) // MOST_LEVELS + 1]]
