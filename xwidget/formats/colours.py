"""A square's shade, from a colour as CSS spells it."""

from __future__ import annotations

import re

GREY = "#dcdcdc"  # for a file that says "shaded" and names no colour

_HEX = re.compile(r"#?(?:([0-9a-f]{6})(?:[0-9a-f]{2})?|([0-9a-f]{3}))")
_AMOUNT = r"([0-9]{0,3}\.?[0-9]{1,20}%?)"
_RGB = re.compile(rf"rgba?\( *{_AMOUNT}[ ,]+{_AMOUNT}[ ,]+{_AMOUNT}(?:[ ,/]+{_AMOUNT})? *\)")


def shade_of(colour: str, kind: str) -> str:
    """A file's colour as "#rrggbb"; empty if a square of that kind has it anyway."""
    colour = colour[:80].strip().lower()
    if colour in ("", "none", "transparent"):
        return ""
    shade = _hex(colour) or _rgb(colour) or _named(colour) or (GREY if kind == "letter" else "")
    return "" if shade == ("#000000" if kind == "block" else "#ffffff") else shade


def _hex(colour: str) -> str:
    match = _HEX.fullmatch(colour)
    return "#" + (match[1] or "".join(digit * 2 for digit in match[2])) if match else ""


def _rgb(colour: str) -> str:
    """A translucent colour is taken as it looks on white."""
    if not (match := _RGB.fullmatch(colour)):
        return ""
    *channels, alpha = match.groups("1")
    levels = (1 - _share(alpha, 1) * (1 - _share(channel, 255)) for channel in channels)
    return "#" + bytes(round(255 * level) for level in levels).hex()


def _share(amount: str, full: int) -> float:
    return min(1, float(amount.rstrip("%")) / (100 if amount.endswith("%") else full))


def _named(colour: str) -> str:
    if not colour.replace(" ", "").isalpha():
        return ""
    from matplotlib.colors import CSS4_COLORS  # slow to import, and few files name a colour

    return str(CSS4_COLORS.get(colour.replace(" ", ""), "")).lower()
