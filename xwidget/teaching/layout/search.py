"""Laying out words: the best grid, another for each student, or a pick of those that cross best."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence, Sized
from itertools import chain
from statistics import fmean

from xwidget.teaching.layout.beam import PER_LETTER, Beam, Letters, Position, room_for

_WORK = 1_400_000  # sets the beam's width, such that long lists take no longer than short ones
_WIDEST = 1000
_QUICKER = 8  # how much narrower the beam is, where any good layout will do
_BEGINNING = 6  # the most words that a variation starts from
_NARROW = 20  # the beam that completes a variation
_COMPLETIONS, _OWN_SEARCHES = 6, 10  # tries at a variation
_RETRIES = 3
_TOLERANCE = 1.05  # a layout this much over its `room_for` is tried again
_STRAGGLERS = 3


def lay_out(words: Sequence[Letters], seed: int = 0, side: int = 30) -> list[Position | None]:
    """Where each word goes, or None if it cannot join. Words touch only where they cross.

    The work is bounded by a count of steps, so a seed gives the same grid on any machine.
    """
    rng = random.Random(seed)
    joinable = _joinable(words, side)
    if not joinable:
        return [None] * len(words)
    urgency = _urgency({w: words[w] for w in joinable})
    width = _width(len(joinable))
    room = room_for([words[w] for w in joinable])
    best = Beam(words, urgency, side, rng).run(width, [side // 2])
    for _ in range(_RETRIES if fits([words[w] for w in joinable], side) else 0):
        shut_out = set(joinable).difference(best.positions)
        if not shut_out and best.area <= _TOLERANCE * room:
            break
        # The words that found no room go in earlier. A very long one may need an edge to start from.
        awkward = shut_out or set(list(best.positions)[-_STRAGGLERS:])
        urgency = {w: value + (w in awkward) for w, value in urgency.items()}
        lines = range(side) if shut_out else [side // 2]
        again = Beam(words, urgency, side, rng).run(width // 3 + 1, lines)
        best = max(best, again, key=lambda result: (len(result.positions), result.merit))
    return [best.positions.get(w) for w in range(len(words))]


class Variations:
    """Different layouts of all the same words.

    A wide search finds many tight beginnings, and each variation completes one with a narrow search.
    """

    def __init__(self, words: Sequence[Letters], seed: int, side: int = 30) -> None:
        self._words, self._side = words, side
        self._urgency = _urgency(dict(enumerate(words)))
        self._width = _width(len(words))
        self._search = Beam(words, self._urgency, side, random.Random(seed))
        self._beginnings = []
        if len(_joinable(words, side)) == len(words):
            count = min(len(words) // 3, _BEGINNING)
            self._beginnings = self._search.begin(self._width // 2, [side // 2], count)

    def of(self, name: str) -> Iterator[list[Position]]:
        """The layouts that follow from a name. There may be none."""
        rng = random.Random(name)
        for positions in self._attempts(rng) if self._beginnings else ():
            if len(positions) == len(self._words):
                found = [positions[w] for w in range(len(self._words))]
                yield [position.transposed() for position in found] if rng.random() < 0.5 else found

    def _attempts(self, rng: random.Random) -> Iterator[dict[int, Position]]:
        self._search.random = rng.random
        for _ in range(_COMPLETIONS):
            yield self._search.complete([rng.choice(self._beginnings)], _NARROW).positions
        # Words that hardly fit need a search of their own, with those that found no room going in earlier.
        urgency = self._urgency
        for _ in range(_OWN_SEARCHES):
            varied = {w: value + rng.random() for w, value in urgency.items()}
            search = Beam(self._words, varied, self._side, rng)
            yield (positions := search.run(self._width // _QUICKER + 1, range(self._side)).positions)
            urgency = {w: value + (w not in positions) for w, value in urgency.items()}


def interlocking(words: Sequence[Letters], count: int, seed: int, side: int = 30) -> list[int]:
    """The indexes of `count` words that cross each other well, or of as many as can be joined."""
    joinable = _joinable(words, side)
    if not joinable:
        return []
    # A bonus for each letter makes up for the room that a long word takes.
    urgency = {w: PER_LETTER * len(words[w]) / 2 for w in joinable}
    search = Beam(words, urgency, side, random.Random(seed), count)
    return sorted(search.run(_width(len(joinable)) // _QUICKER + 1, [side // 2]).positions)


def fits(words: Sequence[Sized], side: int = 30) -> bool:
    """Whether a grid is likely to hold all these words."""
    return room_for(words) <= 1.1 * side * side


def _width(count: int) -> int:
    return min(_WIDEST, max(4, _WORK // (count * (count + 25))))


def _urgency(words: dict[int, Letters]) -> dict[int, float]:
    """How early to lay each word: long ones while there is room; those of common letters last, for loops."""
    counts = Counter(chain.from_iterable(words.values()))
    ease = {w: fmean(counts[letter] - word.count(letter) for letter in word) for w, word in words.items()}
    usual = fmean(ease.values()) or 1
    return {w: PER_LETTER * len(word) - ease[w] / usual for w, word in words.items()}


def _joinable(words: Sequence[Letters], side: int) -> list[int]:
    """The most words, of a length that fits, that shared letters can link."""
    families: list[tuple[set[str], list[int]]] = []
    for w in (w for w, word in enumerate(words) if 2 <= len(word) <= side):
        kin = [family for family in families if not family[0].isdisjoint(words[w])]
        families = [family for family in families if family[0].isdisjoint(words[w])]
        families.append((set(words[w]).union(*(k[0] for k in kin)), [w, *(m for k in kin for m in k[1])]))
    return sorted(max(families, key=lambda family: len(family[1]))[1]) if families else []
