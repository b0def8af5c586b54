"""Moves as a page sends them, and a solve as it is sent back. Nothing in a message is taken on trust."""

from __future__ import annotations

from typing import Any

from xwidget.game.move import KINDS, Move
from xwidget.game.rules import Rules
from xwidget.game.solve import Solve

_LONGEST_NAME = 40
_LONGEST_ENTRY = 400
_LATEST_TIME = 7e9  # about the year 2190, so that every time fits a pandas timestamp
_LONGEST_WAIT = 86_400


def read_batch(rules: Rules, origin: object, batch: object) -> list[Move]:
    """The moves of one message, or a `ValueError` if any is malformed or their numbers have a gap."""
    if not (isinstance(origin, str) and origin.startswith("page:") and _is_name(origin)):
        raise ValueError("The page sent moves with no origin.")
    if not isinstance(batch, list) or not batch:
        raise ValueError("The page sent no list of moves.")
    words = {"", *(word.id for word in rules.puzzle.words)}
    try:
        moves = [_read(origin, fields) for fields in batch]
        sound = all(m.word in words and _is_sound(m, rules) for m in moves)
    except (KeyError, TypeError, AttributeError):
        sound = False
    if not sound:
        raise ValueError("The page sent a malformed move.")
    if any(move.seq != moves[0].seq + count for count, move in enumerate(moves)):
        raise ValueError("The page sent moves with a gap in their numbers.")
    return moves


def describe_square(solve: Solve, place: int) -> list[object]:
    return [place, solve.letters[place], solve.marks[place], solve.stamps[place]]


def describe_progress(solve: Solve) -> dict[str, Any]:
    return {
        "status": solve.status,
        "helped": bool(solve.reveals or solve.helped_before),
        "checksum": solve.has_checksum,
        "seconds": solve.seconds,
        "shared": solve.shared,
    }


def _read(origin: str, fields: dict[str, Any]) -> Move:
    return Move(
        fields["kind"],
        tuple(fields.get("squares", ())),
        tuple(fields.get("letters", ())),
        origin,
        fields["seq"],
        fields["at"],
        fields["dt"],
        fields.get("word", ""),
        fields.get("cursor", -1),
        fields.get("pencil") is True,
        fields.get("autocheck") is True,
    )


def _is_sound(move: Move, rules: Rules) -> bool:
    size = len(rules.start)
    return (
        move.kind in KINDS
        and type(move.seq) is int
        and 0 < move.seq < 2**31
        and 0 <= move.at < _LATEST_TIME
        and 0 <= move.dt <= _LONGEST_WAIT
        and type(move.cursor) is int
        and -1 <= move.cursor < size
        and len(move.squares) <= size
        and all(type(place) is int and 0 <= place < size for place in move.squares)
        and len(move.letters) == (len(move.squares) if move.kind == "write" else 0)
        and all(_is_entry(entry) for entry in move.letters)
    )


def _is_entry(entry: str) -> bool:
    """Whether a value can be an entry. The page applies the cap, since it counts in its own way."""
    return isinstance(entry, str) and len(entry) <= _LONGEST_ENTRY and not _has_controls(entry)


def _has_controls(text: str) -> bool:
    return not text.isprintable() and any(char < " " or "\ud800" <= char <= "\udfff" for char in text)


def _is_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and text.isprintable()
