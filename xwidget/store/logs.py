"""A log of moves packed into one value, which is read many times faster than a row for each move.

The value is MessagePack: an array for each field of `Move`, in the order of its fields.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from xwidget.game import Move
from xwidget.game.move import Kind


class Columns(NamedTuple):
    """The fields of `Move`, each for a whole log."""

    kind: tuple[Kind, ...] = ()
    squares: tuple[tuple[int, ...], ...] = ()
    letters: tuple[tuple[str, ...], ...] = ()
    origin: tuple[str, ...] = ()
    seq: tuple[int, ...] = ()
    at: tuple[float, ...] = ()
    dt: tuple[float, ...] = ()
    word: tuple[str, ...] = ()
    cursor: tuple[int, ...] = ()
    pencil: tuple[bool, ...] = ()
    autocheck: tuple[bool, ...] = ()


_DECODER = msgspec.msgpack.Decoder(Columns)


def columns_of(moves: Sequence[Move]) -> Columns:
    return Columns(*zip(*moves, strict=True))


def pack(moves: Sequence[Move]) -> bytes:
    return msgspec.msgpack.encode(columns_of(moves))


def unpack_columns(packed: bytes) -> Columns:
    """Raises `ValueError` if the value is damaged."""
    try:
        columns = _DECODER.decode(packed)
    except msgspec.DecodeError as error:
        raise ValueError("A packed log cannot be read.") from error
    if len(set(map(len, columns))) > 1:
        raise ValueError("The fields of a packed log differ in length.")
    return columns


def unpack(packed: bytes) -> list[Move]:
    return list(map(Move._make, zip(*unpack_columns(packed), strict=True)))
