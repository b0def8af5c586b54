"""Colours as CSS spells them, and a square's shade."""

from __future__ import annotations

import re
from typing import Any

GREY = "#dcdcdc"  # for a file that says "shaded" and names no colour

_USUAL = re.compile("#?([0-9a-f]{6})")  # needs no conversion, which spares most files matplotlib's import
_AMOUNT = re.compile(r"([0-9]*\.?[0-9]+)(%?)")
_FULL = (255, 255, 255, 1)  # of red, green, blue and opacity


def shade_of(colour: str, kind: str) -> str:
    """A file's colour as "#rrggbb"; empty if a square of that kind has it anyway."""
    colour = colour[:80].strip().lower()
    if colour in ("", "none", "transparent"):
        return ""
    shade = as_hex(colour) or (GREY if kind == "letter" else "")
    return "" if shade == ("#000000" if kind == "block" else "#ffffff") else shade


def as_hex(colour: str) -> str:
    """A name, a hex code or an `rgb()` as "#rrggbb". Empty if it is none of these."""
    usual = _USUAL.fullmatch(colour := colour.lower())
    return f"#{usual[1]}" if usual else _on_white(colour)


def _on_white(colour: str) -> str:
    """A CSS colour as it looks on white, or empty if it is none. matplotlib takes `rgb()` as shares of 1."""
    from matplotlib.colors import CSS4_COLORS, to_hex, to_rgba

    spelled: Any = CSS4_COLORS.get(colour.replace(" ", ""), f"#{colour.removeprefix('#')}")
    if colour.startswith("rgb"):
        amounts = zip(_AMOUNT.findall(colour), _FULL, strict=False)
        spelled = [min(1, float(number) / (100 if percent else full)) for (number, percent), full in amounts]
    try:
        *levels, opacity = to_rgba(spelled)
    except ValueError:
        return ""
    red, green, blue = (1 - opacity * (1 - level) for level in levels)
    return to_hex((red, green, blue))
