"""Clues that name other words: "See 17-Across", "3D", "1- and 5-Down"."""

from __future__ import annotations

import re
from collections.abc import Container

from xwidget.puzzle.word import Word

_NUMBERS = r"\d{1,4}(?:-?(?:, ?|,? (?:and|or|&|ve|i) |/)\d{1,4}){0,20}"
_NAMED = re.compile(
    rf"(?<![\w.])({_NUMBERS})"
    r"(?:[- ]?(?i:(across|ac|soldan sağa|poziomo)|down|dn|yukarıdan aşağıya|pionowo)|(A)|D)\b"
)
_BARE = re.compile(rf"[Ss]ee ({_NUMBERS})\.?")


def references(word: Word, ids: Container[str]) -> list[str]:
    """Which of the puzzle's `ids` the word's clue names."""
    if not word.links:
        return []
    named = _named_in_clue(word, ids) if word.refers_to is None else word.refers_to
    return [id for id in dict.fromkeys(named) if id in ids and id != word.id]


def _named_in_clue(word: Word, ids: Container[str]) -> list[str]:
    clue = str(word.clue)
    named = [
        f"{int(number)}{'A' if match[2] or match[3] else 'D'}"
        for match in _NAMED.finditer(clue)
        for number in re.findall(r"\d+", match[1])
    ]
    if bare := _BARE.fullmatch(clue):
        order = "AD" if word.direction == "across" else "DA"
        for number in re.findall(r"\d+", bare[1]):
            named += [id for side in order if (id := f"{int(number)}{side}") in ids][:1]
    return named
