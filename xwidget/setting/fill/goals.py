"""What a search may be asked for, beyond words that cross."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from xwidget.puzzle import Square
from xwidget.setting.fill.network import Network, OpenChoices


class Goal(Protocol):
    def narrow(self, options: OpenChoices) -> list[int] | None:
        """Remove the words that would miss the goal. Returns the slots that lost some; None if all would."""

    def favour(self, slot: int, numbers: NDArray[np.intp]) -> NDArray[np.float64] | float:
        """What to add to the value of each of these words, so that the likeliest is tried first."""


class Unlike:
    """A fill that differs from each of the `earlier` ones in some letter. With none, any fill."""

    def __init__(self, network: Network, earlier: Iterable[Mapping[Square, str]] = ()) -> None:
        self._differing = [
            [
                ~network.index.matching([letters.get(square, "") for square in slot.squares])
                for slot in network.slots
            ]
            for letters in earlier
        ]

    def narrow(self, options: OpenChoices) -> list[int] | None:
        can_differ = (any(map(int.__and__, options.words, differing)) for differing in self._differing)
        return [] if all(can_differ) else None

    def favour(self, slot: int, numbers: NDArray[np.intp]) -> float:
        return 0


class Level(NamedTuple):
    """The word set that is worth `worth` or more in a slot."""

    worth: float
    words: int


class Worth:
    """A fill whose words are worth `least` or more together.

    Each slot has its `levels`, the best first. A word that is on none of them is not used.
    """

    def __init__(
        self,
        levels: Sequence[Sequence[Level]],
        least: float,
        favour: Callable[[int, NDArray[np.intp]], NDArray[np.float64]],
    ) -> None:
        self.favour = favour
        self._least = least
        self._losses = [[-level.worth for level in each] for each in levels]  # rising, for bisect
        self._words = [[level.words for level in each] for each in levels]

    def narrow(self, options: OpenChoices) -> list[int] | None:
        least_losses = []
        for left, losses, words in zip(options.words, self._losses, self._words, strict=True):
            best = bisect_left(words, 1, key=left.__and__)
            if best == len(words):
                return None
            least_losses.append(losses[best])
        spare = -sum(least_losses) - self._least
        if spare < 0:
            return None
        changed = []
        for slot, (left, loss) in enumerate(zip(options.words, least_losses, strict=True)):
            kept = left & self._words[slot][bisect_right(self._losses[slot], loss + spare) - 1]
            if kept != left:
                options.words[slot], options.sizes[slot] = kept, kept.bit_count()
                changed.append(slot)
        return changed
