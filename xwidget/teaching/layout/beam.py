"""A beam search: grow many layouts a word at a time, and keep the most promising at each step."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence, Sized
from itertools import product
from math import isqrt
from typing import NamedTuple

from xwidget.puzzle import Direction
from xwidget.teaching.layout.canvas import STRIDE, Canvas

Letters = Sequence[str]

# A layout's worth is counted in crossings.
PER_LETTER = 0.1
_PER_SQUARE = 0.005
_PER_SPARE_SQUARE = 0.15  # for each square beyond `room_for`
_PER_SPARE_LINE = 1.5  # for each row or column by which a grid is more oblong than this:
_OBLONG = 1.35  # a page has about a square left for the grid, once the clues are on it
_NOISE = 0.2
_HEIRS = 5  # more from one layout would fill the beam with near copies
_LOOSE_TRIES = 6  # there are hundreds of ways to cross just one word; a few are enough
_OPENINGS = 8  # how many of the longest words are tried as the first
_GIVE = 0.15  # how far the room may be from what the words' own lengths call for


class Position(NamedTuple):
    row: int
    column: int
    direction: Direction

    def transposed(self) -> Position:
        return Position(self.column, self.row, "down" if self.direction == "across" else "across")


class Layout(NamedTuple):
    worth: float
    board: int
    choices: int  # those of the words that are not laid yet
    box: tuple[int, int, int, int]  # top, bottom, left, right
    laid: tuple[tuple[int, int], ...]  # each word with its address


class FoundLayout(NamedTuple):
    positions: dict[int, Position]  # in the order that the words went in
    area: int
    merit: float


def room_for(words: Sequence[Sized]) -> int:
    """The area to aim for: what so many words of usual length take when laid tightly.

    Shorter words spend the room that they save on crossings, and longer ones give up some to fit in it.
    """
    usual = min(15.6 * len(words) - 26, 11 * len(words) + 85)
    own = 1.63 * sum(map(len, words)) + 45
    return round(min(max(usual, (1 - _GIVE) * own), (1 + _GIVE) * own))


class Beam:
    def __init__(
        self,
        words: Sequence[Letters],
        urgency: dict[int, float],
        side: int,
        rng: random.Random,
        most: int = 0,
    ) -> None:
        """Prepare to lay the words that are the keys of `urgency`: all, or at `most` so many."""
        self.order = sorted(urgency, key=urgency.__getitem__)
        self.urgency = [urgency[w] for w in self.order]
        self.canvas = Canvas([words[w] for w in self.order], side)
        self.count = min(most or len(urgency), len(urgency))
        self.room = room_for(self.canvas.words) * self.count // len(urgency)
        self.reach = max(isqrt(round(_OBLONG * self.room)), *map(len, self.canvas.words))
        self.side = side
        self.random = rng.random
        self.others = [~((1 << STRIDE) - 1 << STRIDE * word) for word in range(len(self.order))]

    def run(self, width: int, lines: Sequence[int]) -> FoundLayout:
        """Search for layouts whose first word lies along one of the rows in `lines`."""
        return self.complete(list(self._openings(lines)), width)

    def begin(self, width: int, lines: Sequence[int], count: int) -> list[Layout]:
        """The most promising layouts of `count` words, to `complete`."""
        return self._grown_to(count, list(self._openings(lines)), width)

    def complete(self, beginnings: list[Layout], width: int) -> FoundLayout:
        beam = self._grown_to(self.count, beginnings, width)
        best = max(beam, key=lambda layout: layout.worth - self._cost(*layout.box))
        top, bottom, left, right = best.box
        positions = {}
        for word, address in best.laid:
            down, line, start = self.canvas.locate(address)
            row, column = (start, line) if down else (line, start)
            positions[self.order[word]] = Position(row - top, column - left, "down" if down else "across")
        crossings = round(best.worth - sum(self.urgency[word] for word, _ in best.laid))
        return FoundLayout(
            positions, (bottom - top + 1) * (right - left + 1), crossings - self._cost(*best.box)
        )

    def _openings(self, lines: Sequence[int]) -> Iterator[Layout]:
        canvas = self.canvas
        for (word, letters), line in product(list(enumerate(canvas.words))[-_OPENINGS:], lines):
            start = (self.side - len(letters)) // 2
            address = canvas.address(0, line, start)
            board = canvas.empty | canvas.stamp(word, address)
            choices = canvas.every_choice & self.others[word]
            box = (line, line, start, start + len(letters) - 1)
            yield Layout(self.urgency[word], board, choices, box, ((word, address),))

    def _grown_to(self, count: int, beam: list[Layout], width: int) -> list[Layout]:
        while len(beam[0].laid) < count and (grown := self._grow(beam, width)):
            beam = grown
        return beam

    def _grow(self, beam: list[Layout], width: int) -> list[Layout]:
        """The best `width` layouts that have one more word."""
        heirs = max(_HEIRS, 2 * width // len(beam))
        steps = [
            (*step, layout) for layout in beam for step in sorted(self._steps(layout), reverse=True)[:heirs]
        ]
        steps.sort(key=lambda step: -step[0])
        grown: dict[int, Layout] = {}
        for _, worth, word, address, box, layout in steps:
            board = layout.board | self.canvas.stamp(word, address)
            if board not in grown:
                laid = (*layout.laid, (word, address))
                grown[board] = Layout(worth, board, layout.choices & self.others[word], box, laid)
                if len(grown) == width:
                    break
        return list(grown.values())

    def _steps(self, layout: Layout) -> Iterator[tuple[float, float, int, int, tuple[int, int, int, int]]]:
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

    def _choices(self, layout: Layout) -> Iterator[tuple[int, int, int]]:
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
