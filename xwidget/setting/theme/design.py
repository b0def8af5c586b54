"""Designing a grid's blocks to an editor's rules, by simulated annealing.

Blocks are added, removed and slid, and a change is kept if it lowers a cost, or by a chance that falls as the
work goes on. The cost counts what a setter dislikes, such as three-letter words and blocks that part no
words, and every neighbourhood that has too little ease (see `ease.py`) to be filled.
"""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xwidget.draft.pattern import Pattern
from xwidget.puzzle import Square
from xwidget.setting.theme.ease import NO_WORD, Ease
from xwidget.setting.theme.outline import Outline

HOT, COLD = 9.0, 1.3  # the rise in cost that is kept about one time in three, at the start and at the end
REACH = 1.6  # the radius of a neighbourhood, in squares
WANTED = 1.0  # the ease of a neighbourhood under which its cost climbs
SOFTNESS = 2.0  # the span of ease over which that climb begins
TOO_MANY = 12.0  # the cost of each word or block over the limit
DEAD = 30.0  # the cost of a run that no word fits
FAILED = 5.0  # the cost of a run, for each fill that failed at it
LIKE_THEME = 3.0  # the cost of a word across that is long enough to be taken for part of the theme
LONG = 8  # the fewest letters of such a word
MOST_ADDED = 4  # blocks in one move, with those that close runs which it leaves too short
# The chances that a move adds a block; or else takes a whole line of them, puts them back, and does so afar.
ADD, WHOLE_LINE, PUT_BACK, AFAR = 0.25, 0.5, 0.8, 0.35
OPEN = 0.6  # the chance that a short run is mended by taking blocks away

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
_MOVES_TO_A_PAUSE = 200


class Taste(NamedTuple):
    """What each thing costs in one kind of grid."""

    lengths: Mapping[int, float]  # a run, by its length
    block: float
    cheater: float  # a block that parts no two runs, on top of `block`
    clump: float  # each two-by-two square of blocks, and each straight line of five
    most_blocks: float  # as a share of the squares


TASTES = {
    "american": Taste({3: 1.0}, block=0.6, cheater=1.8, clump=6, most_blocks=0.187),
    "british": Taste({3: 4.0, 4: 0.5, 13: 1.0, 15: 1.5}, block=0.3, cheater=4.0, clump=6, most_blocks=0.4),
    "kare": Taste({1: 3.0, 2: 3.0}, block=0.5, cheater=1.5, clump=6, most_blocks=0.25),
}


class _Line(NamedTuple):
    """A row or column with certain blocks."""

    cost: float
    words: int
    dead: int  # runs that no word fits
    short: list[Square]  # those of runs that the rules forbid
    ease: bytes  # each run's, shared among its empty squares, as an array of floats


class Design:
    """The blocks of a grid, as they are being improved. They begin as the outline's."""

    def __init__(self, outline: Outline, ease: Ease, chance: random.Random) -> None:
        size = outline.size
        self.cost = 0.0
        self._outline, self._ease, self._chance = outline, ease, chance
        self._taste = TASTES[outline.rules.name]
        self._most_words = outline.rules.most_words(size, size) or size * size
        self._most_blocks = int(self._taste.most_blocks * size * size)
        shortest = min(map(len, outline.entries), default=math.inf)
        self._theme_length = max(LONG, shortest) if outline.rules.fully_checked else math.inf
        self._squares = outline.lines()
        self._known: list[dict[int, _Line]] = [{} for _ in self._squares]
        self._near = _nearness(size)
        self._failures = Counter[tuple[int, int, int]]()  # by a run's line, start and end
        every = [square for line in self._squares[:size] for square in line]
        settled = {*outline.blocks, *outline.letters}
        self._free = [square for square in every if outline.images(square).isdisjoint(settled)]
        self._images = {square: outline.images(square) for square in self._free}
        self._movable: list[Square] = []
        # The blocks are held as the bits of an integer for each line, and of one for the whole grid. That has
        # a spare bit after each row, so that rows do not touch.
        self._stride = size + 1
        self._all = sum(1 << row * self._stride + col for row, col in every)
        self._bits = 0
        self._masks = [0] * len(self._squares)
        self._lines = [self._line(number, 0) for number in range(len(self._squares))]
        self._try(set(outline.blocks), math.inf)

    @property
    def pattern(self) -> Pattern:
        size = self._outline.size
        return Pattern(size, size, blocks=self._outline.blocks.union(self._movable))

    @property
    def sound(self) -> bool:
        """Whether the grid keeps the rules, and every run has a word."""
        within = sum(line.words for line in self._lines) <= self._most_words
        fitted = not any(line.dead for line in self._lines)
        return (
            within and fitted and self._bits.bit_count() <= self._most_blocks and self._connected(self._bits)
        )

    def anneal(self, moves: int, hot: float = HOT) -> Iterator[None]:
        """Try so many changes, beginning at the temperature `hot`. It yields now and then, as a pause."""
        for move in range(moves if self._free else 0):
            temperature = hot * (COLD / hot) ** (move / moves)
            if squares := self._change():
                self._try(squares, self.cost + temperature * self._chance.expovariate(1))
            if move % _MOVES_TO_A_PAUSE == 0:
                yield

    def avoid(self, words: Iterable[Sequence[Square]]) -> None:
        """Make it cost more to keep the places of these words, because a fill failed there."""
        for (row, col), (next_row, _), *rest in words:
            number, start = (row, col) if row == next_row else (self._outline.size + col, row)
            self._failures[number, start, start + 2 + len(rest)] += 1
            self._known[number].clear()
            self._lines[number] = self._line(number, self._masks[number])
        self._try(set(), math.inf)

    def _change(self) -> set[Square]:
        """Some squares to turn over: a new block, or an old one or its straight line, taken out or slid."""
        draw = self._chance.random
        square = self._free[int(draw() * len(self._free))]
        if not (movable := self._movable) or draw() < ADD:
            return self._images[square]
        row, col = movable[int(draw() * len(movable))]
        taken = [(row, col)]
        down, along = _STEPS[int(draw() * 4)]
        if draw() < WHOLE_LINE:
            while (row := row + down, col := col + along) in movable:
                taken.append((row, col))
        down, along = _STEPS[int(draw() * 8)]
        put = [(row + down, col + along) for row, col in taken] if draw() < PUT_BACK else []
        if put and draw() < AFAR:
            put = [square]
        changed: set[Square] = set()
        for at in (*taken, *put):
            if at not in self._images:
                return set()
            changed ^= self._images[at]
        return changed

    def _try(self, squares: set[Square], limit: float) -> None:
        """Turn the squares over, unless that parts the grid or costs over `limit`."""
        if not (turned := self._turned(squares, may_open=limit < math.inf and self._chance.random() < OPEN)):
            return
        bits, masks, lines = turned
        costs, words, _, _, eases = zip(*lines, strict=True)
        cost = sum(costs) + self._cost_of_blocks(bits) + TOO_MANY * max(0, sum(words) - self._most_words)
        if cost > limit:
            return
        cost += self._strain(eases)
        if cost <= limit and (limit == math.inf or self._connected(bits)):
            self.cost, self._masks, self._bits, self._lines = cost, masks, bits, lines
            self._movable = [at for at in self._free if masks[at[0]] >> at[1] & 1]

    def _turned(self, squares: set[Square], may_open: bool) -> tuple[int, list[int], list[_Line]] | None:
        """The grid with the squares turned over, if the runs that this leaves too short can be mended.

        They are filled with blocks or, if it `may_open`, first lose the older blocks beside them.
        """
        size, stride = self._outline.size, self._stride
        bits, masks, lines = self._bits, self._masks[:], self._lines[:]
        touched: set[int] = set()
        while squares:
            for row, col in squares:
                masks[row] ^= 1 << col
                masks[size + col] ^= 1 << row
                bits ^= 1 << row * stride + col
                touched.update((row, size + col))
            short: set[Square] = set()
            for number in touched:
                line = lines[number] = self._line(number, masks[number])
                short.update(line.short)
            if short and may_open and (beside := self._blocks_beside(short) - squares):
                squares = beside
            elif short and (
                bits.bit_count() > self._bits.bit_count() + MOST_ADDED or not self._images.keys() >= short
            ):
                return None
            else:
                squares = short
            may_open = False
        return bits, masks, lines

    def _blocks_beside(self, squares: set[Square]) -> set[Square]:
        beside = {(row + down, col + along) for row, col in squares for down, along in _STEPS[:4]}
        return beside.intersection(self._movable)

    def _strain(self, eases: Sequence[bytes]) -> float:
        """How far the neighbourhoods fall short of the ease that is wanted, given that of each line."""
        across, down = np.frombuffer(b"".join(eases)).reshape(2, self._outline.size, -1)
        nearby = self._near.dot(across + down.T).dot(self._near.T)
        return float(np.logaddexp(0, (WANTED - nearby) / SOFTNESS).sum())

    def _cost_of_blocks(self, bits: int) -> float:
        free, stride, taste = self._all ^ bits, self._stride, self._taste
        parting = free << 1 & free >> 1 | free << stride & free >> stride
        pairs, stacked = bits & bits >> 1, bits & bits >> stride
        clumps = pairs & pairs >> stride | pairs & pairs >> 2 & pairs >> 3
        clumps |= stacked & stacked >> 2 * stride & stacked >> 3 * stride
        count = bits.bit_count()
        return (
            taste.block * count
            + taste.cheater * (bits & ~parting).bit_count()
            + taste.clump * clumps.bit_count()
            + TOO_MANY * max(0, count - self._most_blocks)
        )

    def _connected(self, bits: int) -> bool:
        free, stride = self._all ^ bits, self._stride
        reached, before = free & -free, 0
        while reached != before:
            before = reached
            reached = free & (reached | reached << 1 | reached >> 1 | reached << stride | reached >> stride)
        return reached == free

    def _line(self, number: int, mask: int) -> _Line:
        """A line with the blocks of `mask`."""
        known = self._known[number]
        if mask not in known:
            known[mask] = self._judge(number, mask)
        return known[mask]

    def _judge(self, number: int, mask: int) -> _Line:
        outline, squares = self._outline, self._squares[number]
        runs = list(_runs_of(len(squares), mask))
        across = number < outline.size
        if short := [at for run in runs if outline.too_short(squares[run], across) for at in squares[run]]:
            return _Line(0, 0, 0, short, b"")
        cost, words, dead, shares = 0.0, 0, 0, [0.0] * len(squares)
        for run in runs:
            letters = tuple(outline.letters.get(square, "") for square in squares[run])
            words += len(letters) > 1
            if letters in outline.entries:
                continue
            cost += self._taste.lengths.get(len(letters), 0)
            cost += LIKE_THEME * (across and len(letters) >= self._theme_length)
            cost += FAILED * self._failures.get((number, run.start, run.stop), 0)
            if (ease := self._ease(letters)) == NO_WORD:
                dead += 1
                ease = -len(letters)
            share = ease / max(1, letters.count(""))
            shares[run] = [0 if letter else share for letter in letters]
        return _Line(cost + DEAD * dead, words, dead, [], np.array(shares, float).tobytes())


def _runs_of(length: int, mask: int) -> Iterator[slice]:
    """The runs of a line whose blocks are the bits of `mask`."""
    start = 0
    while mask:
        end = (mask & -mask).bit_length() - 1
        if end > start:
            yield slice(start, end)
        start, mask = end + 1, mask & mask - 1
    if start < length:
        yield slice(start, length)


def _nearness(side: int) -> NDArray[np.float64]:
    """How much each place along a side counts in the neighbourhood of about every other one."""
    distances = np.linspace(0.5, side - 1.5, side // 2)[:, None] - np.arange(side)
    near: NDArray[np.float64] = np.exp(-(distances**2) / (2 * REACH**2))
    return near
