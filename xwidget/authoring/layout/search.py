"""A beam search: grow many layouts a word at a time, and keep the most promising at each step."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence, Sized
from itertools import chain, product
from math import isqrt
from statistics import fmean
from typing import NamedTuple

from xwidget.authoring.layout.canvas import STRIDE, Canvas
from xwidget.puzzle import Direction

Letters = Sequence[str]

# A layout's worth is counted in crossings.
_PER_LETTER = 0.1
_PER_SQUARE = 0.005
_PER_SPARE_SQUARE = 0.15  # for each square beyond `_room`
_PER_SPARE_LINE = 1.5  # for each row or column by which a grid is more oblong than this:
_OBLONG = 1.35  # a page has about a square left for the grid, once the clues are on it
_NOISE = 0.2
_HEIRS = 5  # more from one layout would fill the beam with near copies
_LOOSE_TRIES = 6  # there are hundreds of ways to cross just one word; a few are enough
_OPENINGS = 8  # how many of the longest words are tried as the first
_WORK = 1_400_000  # sets the beam's width, such that long lists take no longer than short ones
_WIDEST = 1000
_QUICKER = 8  # how much narrower the beam is, where any good layout will do
_VARIATIONS = 12
_RETRIES = 3
_TOLERANCE = 1.05  # a layout this much over its `_room` is tried again
_STRAGGLERS = 3
_GIVE = 0.15  # how far the room may be from what the words' own lengths call for


class Position(NamedTuple):
    row: int
    column: int
    direction: Direction

    def transposed(self) -> Position:
        return Position(self.column, self.row, "down" if self.direction == "across" else "across")


class _Layout(NamedTuple):
    worth: float
    board: int
    choices: int  # those of the words that are not laid yet
    box: tuple[int, int, int, int]  # top, bottom, left, right
    laid: tuple[tuple[int, int], ...]  # each word with its address


class _Result(NamedTuple):
    positions: dict[int, Position]  # in the order that the words went in
    area: int
    merit: float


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
    room = _room([words[w] for w in joinable])
    best = _Search(words, urgency, side, rng).run(width, [side // 2])
    for _ in range(_RETRIES if fits([words[w] for w in joinable], side) else 0):
        shut_out = set(joinable).difference(best.positions)
        if not shut_out and best.area <= _TOLERANCE * room:
            break
        # The words that found no room go in earlier. A very long one may need an edge to start from.
        awkward = shut_out or set(list(best.positions)[-_STRAGGLERS:])
        urgency = {w: value + (w in awkward) for w, value in urgency.items()}
        lines = range(side) if shut_out else [side // 2]
        again = _Search(words, urgency, side, rng).run(width // 3 + 1, lines)
        best = max(best, again, key=lambda result: (len(result.positions), result.merit))
    return [best.positions.get(w) for w in range(len(words))]


def variations(words: Sequence[Letters], seed: str, side: int = 30) -> Iterator[list[Position]]:
    """Different layouts of all the words, each for a small part of `lay_out`'s work. There may be none."""
    rng = random.Random(seed)
    if len(_joinable(words, side)) < len(words):
        return
    urgency = _urgency(dict(enumerate(words)))
    width = _width(len(words)) // _QUICKER + 1
    lines: Sequence[int] = [side // 2]
    for _ in range(_VARIATIONS):
        # Every search for the best would end in much the same grid, so each has preferences of its own.
        varied = {w: value + rng.random() for w, value in urgency.items()}
        positions = _Search(words, varied, side, rng).run(width, lines).positions
        if len(positions) == len(words):
            found = [positions[w] for w in range(len(words))]
            yield [position.transposed() for position in found] if rng.random() < 0.5 else found
        else:
            urgency = {w: value + (w not in positions) for w, value in urgency.items()}
            lines = range(side)


def interlocking(words: Sequence[Letters], count: int, seed: int, side: int = 30) -> list[int]:
    """The indexes of `count` words that cross each other well, or of as many as can be joined."""
    joinable = _joinable(words, side)
    if not joinable:
        return []
    # A bonus for each letter makes up for the room that a long word takes.
    urgency = {w: _PER_LETTER * len(words[w]) / 2 for w in joinable}
    search = _Search(words, urgency, side, random.Random(seed), count)
    return sorted(search.run(_width(len(joinable)) // _QUICKER + 1, [side // 2]).positions)


def fits(words: Sequence[Sized], side: int = 30) -> bool:
    """Whether a grid is likely to hold all these words."""
    return _room(words) <= 1.1 * side * side


def _width(count: int) -> int:
    return min(_WIDEST, max(4, _WORK // (count * (count + 25))))


def _urgency(words: dict[int, Letters]) -> dict[int, float]:
    """Long words go in early, while there is room. Those of common letters wait, to close loops."""
    counts = Counter(chain.from_iterable(words.values()))
    ease = {w: fmean(counts[letter] - word.count(letter) for letter in word) for w, word in words.items()}
    usual = fmean(ease.values()) or 1
    return {w: _PER_LETTER * len(word) - ease[w] / usual for w, word in words.items()}


def _room(words: Sequence[Sized]) -> int:
    """The area to aim for: what so many words of usual length take when laid tightly.

    Shorter words spend the room that they save on crossings, and longer ones give up some to fit in it.
    """
    usual = min(15.6 * len(words) - 26, 11 * len(words) + 85)
    own = 1.63 * sum(map(len, words)) + 45
    return round(min(max(usual, (1 - _GIVE) * own), (1 + _GIVE) * own))


def _joinable(words: Sequence[Letters], side: int) -> list[int]:
    """The most words, of a length that fits, that shared letters can link."""
    families: list[tuple[set[str], list[int]]] = []
    for w in (w for w, word in enumerate(words) if 2 <= len(word) <= side):
        kin = [family for family in families if not family[0].isdisjoint(words[w])]
        families = [family for family in families if family[0].isdisjoint(words[w])]
        families.append((set(words[w]).union(*(k[0] for k in kin)), [w, *(m for k in kin for m in k[1])]))
    return sorted(max(families, key=lambda family: len(family[1]))[1]) if families else []


class _Search:
    def __init__(
        self,
        words: Sequence[Letters],
        urgency: dict[int, float],
        side: int,
        rng: random.Random,
        most: int = 0,
    ) -> None:
        """The words to lay are the keys of `urgency`: all of them, or at `most` so many."""
        self.order = sorted(urgency, key=urgency.__getitem__)
        self.urgency = [urgency[w] for w in self.order]
        self.canvas = Canvas([words[w] for w in self.order], side)
        self.count = min(most or len(urgency), len(urgency))
        self.room = _room(self.canvas.words) * self.count // len(urgency)
        self.reach = max(isqrt(round(_OBLONG * self.room)), *map(len, self.canvas.words))
        self.side = side
        self.random = rng.random
        self.others = [~((1 << STRIDE) - 1 << STRIDE * word) for word in range(len(self.order))]

    def run(self, width: int, lines: Sequence[int]) -> _Result:
        """The first word lies along one of the rows in `lines`."""
        beam = list(self._openings(lines))
        while len(beam[0].laid) < self.count and (grown := self._grow(beam, width)):
            beam = grown
        best = max(beam, key=lambda layout: layout.worth - self._cost(*layout.box))
        top, bottom, left, right = best.box
        positions = {}
        for word, address in best.laid:
            down, line, start = self.canvas.locate(address)
            row, column = (start, line) if down else (line, start)
            positions[self.order[word]] = Position(row - top, column - left, "down" if down else "across")
        crossings = round(best.worth - sum(self.urgency[word] for word, _ in best.laid))
        return _Result(positions, (bottom - top + 1) * (right - left + 1), crossings - self._cost(*best.box))

    def _openings(self, lines: Sequence[int]) -> Iterator[_Layout]:
        canvas = self.canvas
        for (word, letters), line in product(list(enumerate(canvas.words))[-_OPENINGS:], lines):
            start = (self.side - len(letters)) // 2
            address = canvas.address(0, line, start)
            board = canvas.empty | canvas.stamp(word, address)
            choices = canvas.every_choice & self.others[word]
            box = (line, line, start, start + len(letters) - 1)
            yield _Layout(self.urgency[word], board, choices, box, ((word, address),))

    def _grow(self, beam: list[_Layout], width: int) -> list[_Layout]:
        """The best `width` layouts that have one more word."""
        heirs = max(_HEIRS, 2 * width // len(beam))
        steps = [
            (*step, layout) for layout in beam for step in sorted(self._steps(layout), reverse=True)[:heirs]
        ]
        steps.sort(key=lambda step: -step[0])
        grown: dict[int, _Layout] = {}
        for _, worth, word, address, box, layout in steps:
            board = layout.board | self.canvas.stamp(word, address)
            if board not in grown:
                laid = (*layout.laid, (word, address))
                grown[board] = _Layout(worth, board, layout.choices & self.others[word], box, laid)
                if len(grown) == width:
                    break
        return list(grown.values())

    def _steps(self, layout: _Layout) -> Iterator[tuple[float, float, int, int, tuple[int, int, int, int]]]:
        """Ways to add a word: each one's promise, the layout's worth after it, word, address and box."""
        top, bottom, left, right = layout.box
        for crossed, choice, address in self._choices(layout):
            word, offset = divmod(choice, STRIDE)
            down, line, start = self.canvas.locate(address + offset)
            end = start + len(self.canvas.words[word]) - 1
            first_row, last_row, first_col, last_col = (
                (start, end, line, line) if down else (line, line, start, end)
            )
            # Conditionals, since min() and max() would be a fifth of the whole search.
            box = (
                top if top < first_row else first_row,
                bottom if bottom > last_row else last_row,
                left if left < first_col else first_col,
                right if right > last_col else last_col,
            )
            worth = layout.worth + crossed + self.urgency[word]
            yield worth - self._cost(*box) + _NOISE * self.random(), worth, word, address + offset, box

    def _choices(self, layout: _Layout) -> Iterator[tuple[int, int, int]]:
        """All choices that cross several words and a few that cross one, with their stretch's address."""
        crossings, left, loose = self.canvas.crossings, layout.choices, []
        for stretch in self.canvas.stretches(layout.board):
            one, two, three = crossings(stretch[0])
            if one:
                loose.append((one, stretch))
            two &= left
            while two:
                choice = two.bit_length() - 1
                two ^= 1 << choice
                yield 2 + (three >> choice & 1), choice, stretch.start()
        tries = _LOOSE_TRIES
        while loose and tries:
            one, stretch = loose.pop(int(self.random() * len(loose)))
            if one := one & left:
                tries -= 1
                # The highest choice is the most urgent word; a random ceiling gives the others a turn.
                ceiling = 1 << int(one.bit_length() * 1.2 * self.random() ** 0.5)
                yield 1, (one & ceiling - 1 or one).bit_length() - 1, stretch.start()

    def _cost(self, top: int, bottom: int, left: int, right: int) -> float:
        height, width = bottom - top + 1, right - left + 1
        area, length = height * width, height if height > width else width
        cost = _PER_SQUARE * area + (_PER_SPARE_SQUARE * (area - self.room) if area > self.room else 0)
        return cost + _PER_SPARE_LINE * (length - self.reach) if length > self.reach else cost
