"""The breaks between the words of an answer, as an enumeration such as "4,4" gives them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from xwidget.puzzle.word import Word

_ENUMERATION = re.compile("[1-9][0-9]?(?:[,-][1-9][0-9]?)+")
_ENDS_A_CLUE = re.compile(r"[(\[]([0-9][-0-9,.;/‐‑–'’ ]{2,60})[)\]]\s*$")
_BETWEEN_WORDS = re.compile(r"([\s‐‑–-]+)")
_PART = re.compile("([0-9]{1,2})([^0-9]*)")


class Break(NamedTuple):
    after: int  # so many of the word's squares
    is_hyphen: bool


def breaks_in(word: Word) -> list[Break]:
    """Where an answer's words part, by the enumeration beside its clue or at its end, if that adds up."""
    ending = None if word.enumeration else _ENDS_A_CLUE.search(str(word.clue)[-70:])
    parts = _PART.findall(ending[1] if ending else word.enumeration)
    ends = list(accumulate(int(count) for count, _ in parts))
    if ends[-1:] != [len(word.squares)]:
        return []
    marks = ((end, mark.strip()) for end, (_, mark) in zip(ends, parts, strict=True) if 0 < end < ends[-1])
    return [Break(end, mark in ("-", "‐", "‑", "–")) for end, mark in marks if mark not in ("'", "’")]


def breaks(enumeration: str, length: int) -> str:
    """An enumeration such as "4,4", if it has a break and adds up to `length`; else nothing."""
    text = enumeration.strip("() ").replace(", ", ",").replace(" ", ",")
    sound = _ENUMERATION.fullmatch(text) and sum(map(int, re.split("[,-]", text))) == length
    return text if sound else ""


def words_in(phrase: str) -> list[str]:
    """The parts of a phrase between its spaces and hyphens, without their apostrophes."""
    return _BETWEEN_WORDS.split(re.sub("['’]", "", phrase.strip()))[::2]


def enumerated(phrase: str, count: Callable[[str], int]) -> str:
    """The enumeration of a phrase, such as "3,5" for "ice cream". `count` gives the squares of a word."""
    marks = ("," if gap.isspace() else "-" for gap in _BETWEEN_WORDS.findall(phrase.strip()))
    parts = zip(words_in(phrase), (*marks, ""), strict=False)
    return "".join(f"{squares}{mark}" for word, mark in parts if (squares := count(word))).rstrip(",-")


def with_breaks(letters: Sequence[str], enumeration: str) -> str:
    """Letters with the spaces and hyphens that an enumeration gives them."""
    left = iter(letters)
    parts = re.sub("[0-9]+", lambda count: "".join(islice(left, int(count[0]))), enumeration)
    return parts.replace(",", " ") or "".join(letters)
