"""The search for a fill.

It places a word in the most constrained slot, narrows the other slots to what still agrees, and takes the
word back if one is left with nothing. Each crossing counts its failures, which draws the search to the hard
corner first. After a growing number of failures it starts afresh and keeps those counts. Since the number
grows without limit, a grid that has no fill is in the end shown to have none.
"""

from __future__ import annotations

import math
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

import numpy as np

from xwidget.draft.draft import Draft
from xwidget.puzzle import Square
from xwidget.setting.fill import free_list
from xwidget.setting.fill.goals import Goal, Unlike
from xwidget.setting.fill.index import WordIndex
from xwidget.setting.fill.network import Network, OpenChoices

FIRST_RESTART = 100  # failures
RESTART_GROWTH = 1.15
FAILURES_KEPT = 0.8  # the share of each crossing's count that outlasts a restart
SIZE_EXPONENT = 0.6  # under 1, a slot's failures matter more than how few words it has
# A word is valued by the logarithm of the room that it leaves its crossings, plus these two terms.
SCORE_WEIGHT = 0.05
NOISE = 0.2
MOST_BLAMED = 4  # slots named when there is no fill

_LARGER_LIST = (
    f"For English, {free_list.NAME} is large and free ({free_list.LICENCE} licence): "
    f'WordList.load("{free_list.ADDRESS}").'
)

Status = Literal["filled", "impossible", "out of time"]


@dataclass(frozen=True, repr=False)
class FillResult:
    """What `Editor.fill`, `refill` or `improve` did. It is true if a fill was written.

    `status` is "filled", "impossible" (the list has no fill for these letters and blocks) or "out of time"
    (there may be one). If there is no fill, `where` has the ids of the words at which the search failed
    most, and `reason` says all this in a sentence. `changes` maps replaced words' ids to the new words.
    """

    status: Status
    where: tuple[str, ...] = ()
    letters: Mapping[Square, str] = field(default_factory=dict)
    seconds: float = 0
    changes: Mapping[str, str] = field(default_factory=dict)
    why: str = ""  # said in place of the usual reason

    @property
    def filled(self) -> bool:
        """Whether a fill was found, and written."""
        return self.status == "filled"

    @property
    def reason(self) -> str:
        """The outcome as a sentence, which begins with the `status`."""
        where = ", ".join(self.where)
        if self.why:
            return f"{self.status}: {self.why}"
        if self.status == "impossible":
            return (
                f"impossible: no words of the list, at the lowest score allowed, fit {where}. {_LARGER_LIST}"
            )
        if self.status == "out of time":
            hardest = f" The hardest part was {where}." if where else ""
            return f"out of time: a longer search or another seed may find a fill.{hardest} {_LARGER_LIST}"
        return ""

    def __bool__(self) -> bool:
        return self.filled

    def __repr__(self) -> str:
        n = len(self.changes or self.letters)
        done = (f"changed {n} word" if self.changes else f"filled {n} square") + "s" * (n != 1)
        told = self.reason or f"{done} in {self.seconds:.2f} s"
        return f"<FillResult {told}>"


class Search:
    """A search that runs a while at a time, so that its caller can show progress or stop it with no thread.

    With a `region`, only its squares are filled, and in such a way that the words which leave it, and
    their crossings, can be completed. The fill depends on the seed, and not on how the time was divided.
    `goal` makes whatever else the fill must meet.
    """

    def __init__(
        self,
        draft: Draft,
        index: WordIndex,
        min_score: float = 0,
        seed: int = 0,
        region: Collection[Square] | None = None,
        noise: float = NOISE,
        goal: Callable[[Network], Goal] = Unlike,
    ) -> None:
        self.seconds = 0.0
        self.finished = False
        self._region = region
        self._noise = noise
        self._network = Network(draft, index, min_score, region)
        self._goal = goal(self._network)
        self._random = np.random.default_rng(abs(seed))
        self._weights = [
            {crossing[0]: 1.0 for crossing in crossings if crossing} for crossings in self._network.crossings
        ]
        self._blame = Counter[int]()
        self._most_placed = 0
        self._solution: OpenChoices | None = None
        self._steps = self._search()

    @property
    def progress(self) -> float:
        """The largest share of the slots that have had a word at one time."""
        return self._most_placed / max(1, len(self._network.slots))

    def run(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> FillResult:
        """Search for up to `seconds` more. After "out of time", another call goes on from there."""
        began = clock()
        ran_out = any(clock() - began >= seconds for _ in self._steps)
        self.seconds += clock() - began
        return self._result(ran_out)

    def try_words(self, count: int) -> FillResult:
        """Like `run`, for up to `count` more words, so that the result is the same on any computer."""
        return self._result(sum(islice(self._steps, count)) == count)

    def _result(self, ran_out: bool) -> FillResult:
        self.finished = not ran_out
        if self._solution:
            return FillResult("filled", (), self._letters(self._solution), self.seconds)
        blamed = sorted(slot for slot, _ in self._blame.most_common(MOST_BLAMED))
        where = tuple(self._network.slots[slot].id for slot in blamed)
        return FillResult("out of time" if ran_out else "impossible", where, seconds=self.seconds)

    def _search(self) -> Iterator[bool]:
        """Search, and yield after each word that is tried."""
        options = self._network.start.copy()
        self._blame.update(slot for slot, size in enumerate(options.sizes) if not size)
        if self._blame or not self._narrow(options, *range(len(options.sizes))):
            return
        placed: list[
            tuple[OpenChoices, int, int]
        ] = []  # the options before each word, its slot, and the word
        failures, restart_at = 0, float(FIRST_RESTART)
        while (slot := self._next_slot(options.sizes)) is not None:
            word = 1 << self._best_word(options, slot)
            placed.append((options, slot, word))
            options = options.copy()
            options.words[slot], options.sizes[slot] = word, 1
            while not self._narrow(options, slot):
                if not placed:
                    return
                failures += 1
                options, slot, word = placed.pop()
                options.words[slot] ^= word
                options.sizes[slot] -= 1
            self._most_placed = max(self._most_placed, options.sizes.count(1))
            if failures > restart_at and placed:
                options, placed = placed[0][0], []
                failures, restart_at = 0, restart_at * RESTART_GROWTH
                self._fade_weights()
            yield True
        self._solution = options

    def _narrow(self, options: OpenChoices, *changed: int) -> bool:
        """Narrow the options, and return whether every slot has a word left. A failure is counted."""
        waiting: Collection[int] | None = changed
        while not (clash := self._network.narrow(options, waiting or ())):
            if not (waiting := self._goal.narrow(options)):
                return waiting is not None
        one, other = clash
        self._blame[one] += 1
        self._blame[other] += 1
        if other in self._weights[one]:
            self._weights[one][other] += 1
            self._weights[other][one] += 1
        return False

    def _fade_weights(self) -> None:
        for weights in self._weights:
            for other, weight in weights.items():
                weights[other] = 1 + (weight - 1) * FAILURES_KEPT

    def _next_slot(self, sizes: list[int]) -> int | None:
        """The undecided slot with the fewest words for the weight of its undecided crossings."""
        best, lowest = None, math.inf
        for slot, size in enumerate(sizes):
            if size > 1:
                total = 0.01
                for other, weight in self._weights[slot].items():
                    if sizes[other] > 1:
                        total += weight
                if (rank := size**SIZE_EXPONENT / total) < lowest:
                    best, lowest = slot, rank
        return best

    def _best_word(self, options: OpenChoices, slot: int) -> int:
        group = self._network.groups[slot]
        numbers = group.numbers(options.words[slot])
        room = np.log(self._network.room(options, slot) + 1e-9)
        values = room.take(group.bits.take(numbers, axis=0)).sum(axis=1)
        values += SCORE_WEIGHT * group.scores[numbers] + self._random.gumbel(0, self._noise, len(numbers))
        values += self._goal.favour(slot, numbers)
        return int(numbers[values.argmax()])

    def _letters(self, options: OpenChoices) -> dict[Square, str]:
        letters: dict[Square, str] = {}
        for slot, group, word in zip(self._network.slots, self._network.groups, options.words, strict=True):
            letters |= slot.spell(group.words[word.bit_length() - 1])
        return {at: letter for at, letter in letters.items() if self._region is None or at in self._region}
