"""A result as a short code, such as xw1-3kd8…, which holds no letter of the grid.

The name's UTF-8, the puzzle, the device and the fields of `_RANGES` are the places of one number. That is
multiplied by a prime, plus one, so that a code that is mistyped or cut off leaves another remainder. Its
digits have no vowel, and so spell no answer by chance.

`js/screens/stats/code.ts` writes codes too; `fixtures/result-codes.json` holds the two equal.
"""

from __future__ import annotations

from typing import NamedTuple

from xwidget.language.people import LONGEST_NAME, name_key, tidied
from xwidget.store.players import Result

VERSION = 1
LONGEST = 320  # digits, with the longest name

_DIGITS = "0123456789bcdfghjkmnpqrstvwxz"
_AS_INT_READS = str.maketrans(_DIGITS, "0123456789abcdefghijklmnopqrs")
_PRIME = 16_777_213
_PUZZLES, _DEVICES = 16**14, 16**6
_FLAGS = ("helped", "scripted", "shared")
_RANGES = {"seconds": 1_000_000, "checks": 1000, "hints": 100, "reveals": 1000} | dict.fromkeys(_FLAGS, 2)


class Code(NamedTuple):
    """What a code says. The result's `player` is the name in it, or empty."""

    result: Result
    replay: bool = False


def written(code: Code) -> str:
    """The code as text. A count that is out of its range is written as the highest in it."""
    result = code.result
    number = int.from_bytes(result.player.encode())
    number = (number * _PUZZLES + int(result.puzzle, 16)) * _DEVICES + int(result.device, 16)
    for field, size in _RANGES.items():
        number = number * size + min(getattr(result, field), size - 1)
    number = (number * 2 + code.replay) * _PRIME + 1
    digits = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return f"xw{VERSION}-{digits}"


def are_digits(text: str) -> bool:
    return text != "" and not text.lower().strip(_DIGITS)


def read(digits: str) -> Code | None:
    """What the digits after "xw1-" say, or None if they are damaged."""
    if not are_digits(digits):
        return None
    number, remainder = divmod(int(digits.lower().translate(_AS_INT_READS), len(_DIGITS)), _PRIME)
    if remainder != 1:
        return None
    number, replay = divmod(number, 2)
    fields = {}
    for field, size in reversed(_RANGES.items()):
        number, fields[field] = divmod(number, size)
    number, device = divmod(number, _DEVICES)
    number, puzzle = divmod(number, _PUZZLES)
    name = tidied(number.to_bytes((number.bit_length() + 7) // 8).decode(errors="replace"))
    if not puzzle or len(name) > LONGEST_NAME:
        return None
    counts = fields["seconds"], fields["checks"], fields["hints"], fields["reveals"]
    helped, scripted, shared = (bool(fields[flag]) for flag in _FLAGS)
    signed = name_key(name)
    result = Result(
        signed and name, f"{puzzle:014x}", *counts, helped, scripted, shared, f"{device:06x}", signed
    )
    return Code(result, bool(replay))
