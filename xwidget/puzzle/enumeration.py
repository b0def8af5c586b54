"""The breaks between the words of an answer, as an enumeration such as "4,4" gives them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

_ENUMERATION = re.compile("[1-9][0-9]?(?:[,-][1-9][0-9]?)+")


def breaks(enumeration: str, length: int) -> str:
    """An enumeration such as "4,4", if it has a break and adds up to `length`; else nothing."""
    text = enumeration.strip("() ").replace(", ", ",").replace(" ", ",")
    sound = _ENUMERATION.fullmatch(text) and sum(map(int, re.split("[,-]", text))) == length
    return text if sound else ""


def with_breaks(letters: Sequence[str], enumeration: str) -> str:
    """Letters with the spaces and hyphens that an enumeration gives them."""
    left = iter(letters)
    parts = re.sub("[0-9]+", lambda count: "".join(islice(left, int(count[0]))), enumeration)
    return parts.replace(",", " ") or "".join(letters)
