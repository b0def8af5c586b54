"""The text of a cell, and the number in it."""

from __future__ import annotations

import math
import re
from datetime import datetime, time

GAP = "____"

_COLOUR = re.compile(r"\x1b\[[0-9;]*+[mK]")


def without_colours(text: str) -> str:
    """Text that was copied from a terminal, without the codes that coloured it."""
    return _COLOUR.sub("", text)


def plain(value: object) -> str:
    """A table's cell as text. Nothing, in any of the ways that pandas says it, is empty."""
    if type(value) is int or (type(value) is str and value.isalnum()):  # most cells, and much quicker
        return str(value)
    if value is None or type(value).__name__ in ("NAType", "NaTType") or value != value:
        return ""
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    text = without_colours(str(int(value) if isinstance(value, float) and value.is_integer() else value))
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n").strip()


def with_gap(text: str, answer: str) -> str:
    """A text with a gap wherever the answer stands. An ending stays, as in "____ed"."""
    if not (answer := answer.strip()):
        return text
    ending = r"\w{0,3}" if len(answer) > 3 else ""
    return re.sub(rf"(?<!\w){re.escape(answer)}(?={ending}(?!\w))", GAP, text, flags=re.I)


def number(cell: str) -> float | None:
    """The number that a cell holds, with a decimal point or a decimal comma."""
    try:
        found = float(cell.replace(",", "."))
    except ValueError:
        return None
    return found if math.isfinite(found) else None
