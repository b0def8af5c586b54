"""Crossing slots, and the words and letters that each still allows."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xwidget.draft.draft import Draft
from xwidget.puzzle import Square, alphabet, split_letters
from xwidget.setting.fill.index import WordIndex
from xwidget.setting.fill.slots import Slot, slots_of

MANY_WORDS = 150
"""A slot with more words than this seldom rules a letter out, so the search does not stop to ask it."""

Crossing = tuple[int, int]
"""The slot that crosses a position, and the position in that slot."""


class OpenChoices(NamedTuple):
    """For each slot: the word set that is left, its size, and a letter set that holds all it uses."""

    words: list[int]
    sizes: list[int]
    letters: list[int]

    def copy(self) -> OpenChoices:
        return OpenChoices(self.words[:], self.sizes[:], self.letters[:])


class Network:
    """The slots of a draft that have empty squares; with a `region`, those in it and next to it.

    A slot that is written in full is left alone, whether or not the list has its word, and no other slot may
    take that word. `start` has the words that fit each slot's own letters.
    """

    def __init__(
        self, draft: Draft, index: WordIndex, min_score: float, region: Collection[Square] | None = None
    ) -> None:
        every = slots_of(draft)
        self.index = index
        self.slots = [slot for slot in every if not slot.complete]
        if region is not None:
            self.slots = _around(region, self.slots, index, min_score)
        self.groups = [index.group(len(slot.letters)) for slot in self.slots]
        self.crossings = _crossings(self.slots)
        self._same_length = {
            group: [slot for slot, other in enumerate(self.groups) if other is group]
            for group in set(self.groups)
        }
        characters = split_letters(alphabet(draft.lang).upper(draft.settings.entry_characters))
        usable = {group: index.usable(group.length, min_score, characters) for group in self._same_length}
        for slot in every:
            if slot.complete and (group := index.group(len(slot.letters))) in usable:
                usable[group] &= ~index.matching(slot.letters)
        words = [
            index.matching(slot.letters) & usable[group]
            for slot, group in zip(self.slots, self.groups, strict=True)
        ]
        letters = [group.all_letters for group in self.groups]
        self.start = OpenChoices(words, [each.bit_count() for each in words], letters)

    def narrow(
        self, options: OpenChoices, changed: Iterable[int], most: float = MANY_WORDS
    ) -> tuple[int, int] | None:
        """Remove the words that no word of a crossing slot agrees with, until there are none to remove.

        Work begins from the `changed` slots, and passes over any with more than `most` words. Returns the
        two slots that cannot agree, if there are such, and `options` is then of no further use.
        """
        words, sizes, letters = options
        groups, width = self.groups, self.index.width
        one_position = (1 << width) - 1
        waiting = set(changed)
        while waiting:
            slot = min(waiting, key=sizes.__getitem__)
            size = sizes[slot]
            if size > most:
                break
            waiting.remove(slot)
            if size == 1:
                for other in self._same_length[groups[slot]]:
                    if words[other] == words[slot] and other != slot:
                        return slot, other
            before = letters[slot]
            kept = letters[slot] = groups[slot].letters_in(words[slot], size, before)
            lost = before ^ kept
            while lost:
                position = (lost.bit_length() - 1) // width
                shift = position * width
                lost_here = lost >> shift
                lost ^= lost_here << shift
                if not (crossing := self.crossings[slot][position]):
                    continue
                other, other_shift = crossing[0], crossing[1] * width
                left = words[other] & groups[other].having((kept >> shift & one_position) << other_shift)
                if not left:
                    return slot, other
                letters[other] &= ~(lost_here << other_shift)
                if left != words[other]:
                    words[other], sizes[other] = left, left.bit_count()
                    waiting.add(other)
        return None

    def room(self, options: OpenChoices, slot: int) -> NDArray[np.float64]:
        """For each bit of the slot's letter set, how many words that letter leaves the crossing slot.

        Where no slot crosses, it is 1.
        """
        counts: list[int] = []
        for crossing in self.crossings[slot]:
            if crossing:
                other, position = crossing
                counts += self.groups[other].counts(options.words[other], position, options.letters[other])
            else:
                counts += [1] * self.index.width
        return np.array(counts, float)


def _around(region: Collection[Square], slots: list[Slot], index: WordIndex, min_score: float) -> list[Slot]:
    """The slots with an empty square in the region, and those that cross them, so that none is spoiled.

    A crossing slot that no word fits as it stands is past spoiling, and is left out.
    """
    inside = [slot for slot in slots if any(square in region for square in slot.empty)]
    reached = {square for slot in inside for square in slot.empty}

    def can_be_spoiled(slot: Slot) -> bool:
        fitting = index.matching(slot.letters) & index.usable(len(slot.letters), min_score)
        return bool(fitting and reached.intersection(slot.empty))

    return [slot for slot in slots if slot in inside or can_be_spoiled(slot)]


def _crossings(slots: list[Slot]) -> list[list[Crossing | None]]:
    """For each position of each slot, the other slot through its square, if that square is empty."""
    crossings: list[list[Crossing | None]] = [[None] * len(slot.letters) for slot in slots]
    first: dict[Square, Crossing] = {}
    for number, slot in enumerate(slots):
        for position, square in enumerate(slot.squares):
            if slot.letters[position]:
                continue
            other, other_position = first.setdefault(square, (number, position))
            if other != number:
                crossings[number][position] = other, other_position
                crossings[other][other_position] = number, position
    return crossings
