"""A log of moves packed into one value, which is read many times faster than a row for each move.

The value is MessagePack: an array for each field of `MoveColumns`, in the order of its fields.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from xwidget.game import Move
from xwidget.game.move import Kind


class MoveColumns(NamedTuple):
    """The fields of `Move`, each for a whole log. The squares of all moves run on, and so do the letters."""

    squares: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()
    # The rest have a value for each move.
    square_count: tuple[int, ...] = ()
    letter_count: tuple[int, ...] = ()
    kind: tuple[Kind, ...] = ()
    origin: tuple[str, ...] = ()
    seq: tuple[int, ...] = ()
    at: tuple[float, ...] = ()
    dt: tuple[float, ...] = ()
    word: tuple[str, ...] = ()
    cursor: tuple[int, ...] = ()
    pencil: tuple[bool, ...] = ()
    autocheck: tuple[bool, ...] = ()


def columns_of(moves: Sequence[Move]) -> MoveColumns:
    if not moves:
        return MoveColumns()
    kind, squares, letters, *rest = zip(*moves, strict=True)
    joined = tuple(chain.from_iterable(squares)), tuple(chain.from_iterable(letters))
    return MoveColumns(*joined, tuple(map(len, squares)), tuple(map(len, letters)), kind, *rest)


def pack(moves: Sequence[Move]) -> bytes:
    import msgspec  # slow to import, and lazy_loader.load is not safe on threads before Python 3.12.3

    return msgspec.msgpack.encode(columns_of(moves))


def unpack_columns(packed: bytes) -> MoveColumns:
    """A packed log, field by field. Raises `ValueError` if the value is damaged."""
    import msgspec

    try:
        columns = msgspec.msgpack.decode(packed, type=MoveColumns)
    except msgspec.DecodeError as error:
        raise ValueError("A packed log cannot be read.") from error
    counted = sum(columns.square_count), sum(columns.letter_count)
    if len(set(map(len, columns[2:]))) > 1 or counted != (len(columns.squares), len(columns.letters)):
        raise ValueError("The fields of a packed log differ in length.")
    return columns


def unpack(packed: bytes) -> list[Move]:
    squares, letters, square_count, letter_count, kind, *rest = unpack_columns(packed)
    fields = kind, _split(squares, square_count), _split(letters, letter_count), *rest
    return list(map(Move._make, zip(*fields, strict=True)))


def _split(values: tuple[object, ...], counts: Sequence[int]) -> list[tuple[object, ...]]:
    return [values[start:end] for start, end in pairwise(accumulate(counts, initial=0))]
