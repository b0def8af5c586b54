"""Random patterns of blocks in the American style. A set of squares is an int, with a bit for each."""

from __future__ import annotations

import random

Pattern = tuple[str, ...]
"""Rows of "#" and "."."""

_MOST_BLOCKS = 0.18  # of the squares


def made_up_grid(side: int, words: int, chance: random.Random) -> Pattern:
    """A symmetric grid in one piece, with at least so many words and none of them under three letters."""
    board = _Board(side)
    while True:
        white = board.whole
        for _ in range(30 * side):
            if board.words(white) >= words:
                return board.pattern(white)
            # Of a few places for a block, take the one that makes the most words for its blocks.
            tries = [board.with_block(white, chance.choice(board.squares)) for _ in range(3)]
            best = max(tries, key=lambda left: 2 * board.words(left) + left.bit_count())
            is_roomy = best.bit_count() >= side**2 * (1 - _MOST_BLOCKS)
            gain, cost = board.words(best) - board.words(white), (white ^ best).bit_count()
            if is_roomy and 0 < cost <= 3 * gain and board.is_one_piece(best):
                white = best


class _Board:
    """The squares of one size of grid. A spare bit ends each row, so that no word runs on into the next."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._steps = (1, side + 1)  # across and down
        self.squares = [row * (side + 1) + col for row in range(side) for col in range(side)]
        self.whole = sum(1 << square for square in self.squares)

    def words(self, white: int) -> int:
        return sum((white & ~(white << step)).bit_count() for step in self._steps)

    def with_block(self, white: int, square: int) -> int:
        """What is left after blocking a square, its opposite, and each run that they make too short."""
        before, white = 0, white & ~(1 << square | 1 << self.squares[-1] - square)
        while white != before:
            before = white
            for step in self._steps:
                starts = white & white >> step & white >> 2 * step
                white = starts | starts << step | starts << 2 * step
        return white

    def is_one_piece(self, white: int) -> bool:
        before, reached = 0, white & -white
        while reached != before:
            before = reached
            for step in self._steps:
                reached |= (reached << step | reached >> step) & white
        return reached == white

    def pattern(self, white: int) -> Pattern:
        signs = "".join("#."[white >> square & 1] for square in self.squares)
        return tuple(signs[start : start + self._side] for start in range(0, len(signs), self._side))
