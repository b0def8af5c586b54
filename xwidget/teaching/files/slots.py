"""Where a grid has each clue, as a short text with no answer in it. A submission carries its own."""

from __future__ import annotations

import base64
import struct
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from xwidget.puzzle import Square
from xwidget.teaching.plan import LARGEST, Placed, Plan

_PACKED = struct.Struct(">HH")  # five bits each of row, column and length, one of direction; then the clue


class ClueSlot(NamedTuple):
    squares: tuple[Square, ...]
    clue: int | None  # a checksum of its wording, if that is known


def of_plan(plan: Plan) -> tuple[ClueSlot, ...]:
    """A plan's slots in reading order, which tells nothing of the teacher's list."""
    return tuple(sorted(map(of_word, plan.words)))


def of_word(word: Placed) -> ClueSlot:
    return ClueSlot(word.squares, zlib.crc32(" ".join(str(word.clue).split()).encode()) & 0xFFFF)


def write(slots: Iterable[ClueSlot]) -> str:
    def packed(squares: tuple[Square, ...], clue: int | None) -> bytes:
        (row, col), is_down = squares[0], squares[-1][0] > squares[0][0]
        return _PACKED.pack(row << 11 | col << 6 | len(squares) << 1 | is_down, clue or 0)

    return base64.b64encode(b"".join(packed(*slot) for slot in slots)).decode()


@lru_cache(maxsize=64)  # a class hands in the same layout many times
def read(text: str) -> tuple[ClueSlot, ...]:
    """The slots in a text. A damaged one is a `ValueError`."""
    data = base64.b64decode(text, validate=True)
    if len(data) % _PACKED.size:
        raise ValueError(text)
    places = list(_PACKED.iter_unpack(data))
    if sum(place >> 1 & 31 for place, _ in places) > 2 * LARGEST**2:  # a square is in two words at most
        raise ValueError(text)
    return tuple(ClueSlot(_squares(place), clue) for place, clue in places)


def _squares(place: int) -> tuple[Square, ...]:
    row, col, length, down = place >> 11, place >> 6 & 31, place >> 1 & 31, place & 1
    if not length:
        raise ValueError(place)
    return tuple((row + step * down, col + step * (1 - down)) for step in range(length))
