"""A grid in several pieces, for words that share too few letters to make one."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import product
from math import isqrt

from xwidget.puzzle import Square
from xwidget.teaching.layout.beam import Letters, Position
from xwidget.teaching.layout.search import lay_out

_TRIES = 10  # at a variation

Piece = dict[int, Position]
"""Where some of the words lie, by their index."""


class Pieces:
    """The words, joined into as few pieces as they allow. A word that crosses no other is a piece too."""

    def __init__(self, words: Sequence[Letters], seed: int, side: int = 30) -> None:
        self._words, self._side = words, side
        self._pieces: list[Piece] = []
        left = list(range(len(words)))
        while any(positions := lay_out([words[w] for w in left], seed, side)):
            self._pieces.append({w: at for w, at in zip(left, positions, strict=True) if at})
            left = [w for w in left if w not in self._pieces[-1]]

    def __len__(self) -> int:
        return len(self._pieces)

    def packed(self, rng: random.Random) -> list[Position | None]:
        """Where each word goes in a small square, in which no pieces touch. None if there is no room."""
        pieces = [_transposed(piece) if rng.random() < 0.5 else piece for piece in self._pieces]
        pieces.sort(key=lambda piece: (-len(piece), rng.random()))
        laid: Piece = {}
        for size in range(min(isqrt(2 * sum(map(len, self._words))), self._side), self._side + 1):
            laid = self._packed_in(size, pieces)
            if len(laid) == len(self._words):
                break
        return [laid.get(w) for w in range(len(self._words))]

    def of(self, name: str) -> Iterator[list[Position | None]]:
        """The packings of all the words that follow from a name, as `Variations` has layouts."""
        rng = random.Random(name)
        return filter(all, (self.packed(rng) for _ in range(_TRIES)))

    def _packed_in(self, size: int, pieces: Sequence[Piece]) -> Piece:
        """Each piece in the first place, in reading order, that is clear of those before it."""
        free = set(product(range(size), repeat=2))
        laid: Piece = {}
        for piece in pieces:
            ways = [(way, self._squares(way)) for way in (piece, _transposed(piece))]
            for (top, left), (way, squares) in product(product(range(size), repeat=2), ways):
                if all((top + row, left + col) in free for row, col in squares):
                    laid |= {w: Position(top + row, left + col, to) for w, (row, col, to) in way.items()}
                    for (row, col), down, right in product(squares, (-1, 0, 1), (-1, 0, 1)):
                        free.discard((top + row + down, left + col + right))
                    break
        return laid

    def _squares(self, piece: Piece) -> list[Square]:
        return [
            (row, col + step) if direction == "across" else (row + step, col)
            for w, (row, col, direction) in piece.items()
            for step in range(len(self._words[w]))
        ]


def _transposed(piece: Piece) -> Piece:
    return {w: position.transposed() for w, position in piece.items()}
