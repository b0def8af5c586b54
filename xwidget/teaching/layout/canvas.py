"""A square to lay words on, built so that finding every legal next word takes some tens of microseconds.

A *board* is one big integer with a byte for each square: first the rows, then the columns. Each line
says what a word running along it would meet: nothing, a letter to cross, or a wall. Laying a word is
then one OR, and the stretches between walls, which recur from board to board, are looked up in a cache.

A *choice* is a word and its offset in such a stretch. A set of choices is an integer too, with the
bit `word * STRIDE + offset` for each.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

STRIDE = 32

_WALL = 0xFF
_BESIDE = 0x80  # next to a parallel word: a wall, unless the square has a letter to cross
_LONE = 0x7E  # a letter that no other word has
_AS_SEEN = bytes(_WALL if byte in (_BESIDE, _WALL) else byte & ~_BESIDE for byte in range(256))
_STRETCH_WITH_A_LETTER = re.compile(rb"(?<=\xff)(?=[^\xff]{2})\x00*+[^\xff]+")

Crossings = tuple[int, int, int]
"""The choices that fit a stretch and cross exactly one word, at least two, and at least three."""


class Canvas:
    def __init__(self, words: Sequence[Sequence[str]], side: int) -> None:
        self.words = _coded(words)
        self.every_choice = (1 << STRIDE * len(words)) - 1
        self._pitch = side + 1
        self._half = (side + 2) * self._pitch
        lines = bytearray([_WALL]) * (2 * self._half + 1)
        for start in (self.address(down, line, 0) for down in (0, 1) for line in range(side)):
            lines[start : start + side] = bytes(side)
        self._size = len(lines)
        self.empty = int.from_bytes(lines, "little")
        self._index(side)
        # Bounded, since one canvas serves all the layouts of a class: each holds some 12 MB at most.
        self.stamp = lru_cache(6000)(self._stamp)
        self.crossings = lru_cache(30_000)(self._crossings)

    def address(self, down: int, line: int, start: int) -> int:
        return down * self._half + (line + 1) * self._pitch + start + 1

    def locate(self, address: int) -> tuple[int, int, int]:
        """Whether an address is in the columns, its line, and its place along that."""
        down, rest = divmod(address - 1, self._half)
        line, start = divmod(rest, self._pitch)
        return down, line - 1, start

    def stretches(self, board: int) -> Iterator[re.Match[bytes]]:
        return _STRETCH_WITH_A_LETTER.finditer(board.to_bytes(self._size, "little").translate(_AS_SEEN))

    def _stamp(self, word: int, address: int) -> int:
        """What a word adds to a board."""
        letters, pitch = self.words[word], self._pitch
        length = len(letters)
        marks = bytearray(self._size)
        marks[address - 1 : address + length + 1] = [_WALL] * (length + 2)
        for beside in (address - pitch, address + pitch):
            marks[beside : beside + length] = [_BESIDE] * length
        down, line, start = self.locate(address)
        across_it = self.address(1 - down, start, line)
        marks[across_it - pitch : across_it + pitch * length + 1 : pitch] = [_WALL, *letters, _WALL]
        return int.from_bytes(marks, "little")

    def _crossings(self, stretch: bytes) -> Crossings:
        fitting, one, two, three = self._within[len(stretch)], 0, 0, 0
        for place, letter in enumerate(stretch):
            if letter:
                crossing = self._having[place][letter]
                fitting &= crossing | self._clear_of[place]
                three |= two & crossing
                two |= one & crossing
                one |= crossing
        return fitting & one & ~two, fitting & two, fitting & three

    def _index(self, side: int) -> None:
        """By place in a stretch: the choices that have a letter there, keep clear of it, or end by it."""
        self._having = [[0] * _BESIDE for _ in range(side)]
        self._clear_of = [self.every_choice] * side
        self._within = [0] * (side + 1)
        for word, letters in enumerate(self.words):
            for offset in range(side - len(letters) + 1):
                choice, end = 1 << word * STRIDE + offset, offset + len(letters)
                for place, letter in enumerate(letters, offset):
                    if letter != _LONE:
                        self._having[place][letter] |= choice
                for place in range(max(offset - 1, 0), min(end + 1, side)):
                    self._clear_of[place] ^= choice
                self._within[end] |= choice
        for length in range(side):
            self._within[length + 1] |= self._within[length]


def _coded(words: Sequence[Sequence[str]]) -> list[bytes]:
    """A byte for each letter. Of a very large alphabet, only the commonest letters are crossed at."""
    counts = Counter(letter for word in words for letter in dict.fromkeys(word))
    codes = {letter: code for code, (letter, _) in enumerate(counts.most_common(_LONE - 1), 1)}
    return [bytes(codes.get(letter, _LONE) for letter in word) for word in words]
