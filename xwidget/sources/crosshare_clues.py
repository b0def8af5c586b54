"""Crosshare's clues: their Markdown, and the words that they name.

The Markdown library is slow to import, so this module is loaded on first use, as `sources.crosshare_clues`.
"""

from __future__ import annotations

import re
from dataclasses import replace

from xwidget.puzzle import Text, Word
from xwidget.puzzle.markdown import from_markdown, linkable_text

# As the site reads them: "17-Across", "3D", "5a", "1-A", "5 D", "1- and 5-Down", "1, 2 and 3 downs".
_REFERENCE = re.compile(
    r"(?<![^\s/(])(\d{1,3}(?:-?,? ?(?:and ?)?\b\d{1,3}){0,6})-? ?(a|across|acrosses|d|downs?)\b",
    re.IGNORECASE,
)


def clued(word: Word, typed: str | None) -> Word:
    if typed is None:
        return word
    named = tuple(
        f"{int(label)}{direction[0].upper()}"
        for labels, direction in _REFERENCE.findall(linkable_text(typed))
        for label in re.findall(r"\d+", labels)
    )
    return replace(word, clue=text(typed), links=not typed.startswith(("!#", "!@")), refers_to=named)


def text(typed: str) -> Text:
    if typed.startswith("!#"):
        return Text.plain(typed[2:].strip())
    return from_markdown(typed.removeprefix("!@"))
