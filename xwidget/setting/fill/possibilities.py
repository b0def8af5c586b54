"""What the empty squares of a draft still allow: each word's candidates, and each square's letters."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xwidget.draft.draft import Draft
from xwidget.puzzle import Square
from xwidget.setting.fill.index import WordGroup, WordIndex
from xwidget.setting.fill.network import Network
from xwidget.setting.fill.slots import Slot

THOROUGH = 1000
"""Narrowing asks every slot with up to this many words. A search, which narrows often, asks fewer."""


class Candidates(NamedTuple):
    """The words for a slot, best first. `room` is how many each leaves its tightest crossing, or 0."""

    words: list[str]
    scores: NDArray[np.float64]
    room: NDArray[np.int64]


class Possibilities:
    """What can still stand in each slot, narrowed by crossings and theirs as far as that is quick.

    Narrowing would spread one dead end over the whole grid. So in a grid that has one, each slot is held
    only to the slots that cross it, and the setter can go on working elsewhere.
    """

    def __init__(self, draft: Draft, index: WordIndex, min_score: float = 0) -> None:
        self._min_score = min_score
        self._network = network = Network(draft, index, min_score)
        self._options = network.start.copy()
        self._dead = [slot for slot, size in enumerate(network.start.sizes) if not size]
        self._clash = (
            None if self._dead else network.narrow(self._options, range(len(network.slots)), THOROUGH)
        )
        if self._clash:
            self._options = network.start

    def candidates(self, slot: Slot) -> Candidates:
        """The words that fit `slot` and leave every crossing possible, by score and then by room."""
        network = self._network
        group = network.index.group(len(slot.letters))
        if slot.complete:
            numbers = group.numbers(network.index.matching(slot.letters) & group.scoring(self._min_score))
            return _candidates(group, numbers, np.zeros(len(numbers)))
        number = network.slots.index(slot)
        numbers = group.numbers(self._options.words[number])
        crossed = [position for position, crossing in enumerate(network.crossings[number]) if crossing]
        room = network.room(self._options, number).take(group.bits.take(numbers, axis=0)[:, crossed])
        for column, position in enumerate(crossed):
            room[:, column] -= self._needed_at(number, position, numbers)
        tightest = room.min(axis=1) if crossed else np.zeros(len(numbers))
        order = np.lexsort((-room.prod(axis=1), -group.scores[numbers]))
        if crossed:
            order = order[tightest[order] > 0]
        return _candidates(group, numbers[order], tightest[order])

    def letters_left(self) -> dict[Square, list[str]]:
        """The letters that each empty square can still take. A dead end has none."""
        network, (words, sizes, letters) = self._network, self._options
        width = network.index.width
        left: dict[Square, int] = {}
        for number, slot in enumerate(network.slots):
            used = network.groups[number].letters_in(words[number], sizes[number], letters[number])
            for position, square in enumerate(slot.squares):
                if not slot.letters[position]:
                    left[square] = left.get(square, (1 << width) - 1) & used >> position * width
        if self._clash and all(left.values()):
            one, other = (set(network.slots[number].empty) for number in self._clash)
            left |= dict.fromkeys(one & other or one | other, 0)
        return {
            square: [letter for code, letter in enumerate(network.index.letters) if codes >> code & 1]
            for square, codes in left.items()
        }

    def _needed_at(self, slot: int, position: int, numbers: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Which of the slot's words were counted as room in a crossing, which cannot repeat them."""
        other, other_position = self._network.crossings[slot][position] or (slot, position)
        group = self._network.groups[slot]
        counted = np.zeros(len(group.words), bool)
        if self._network.groups[other] is group:
            counted[group.numbers(self._options.words[other])] = True
            counted &= group.bits[:, position] % group.width == group.bits[:, other_position] % group.width
        return counted[numbers]


def _candidates(group: WordGroup, numbers: NDArray[np.intp], room: NDArray[np.float64]) -> Candidates:
    words = [group.words[number] for number in numbers.tolist()]
    return Candidates(words, group.scores[numbers], room.astype(np.int64))
