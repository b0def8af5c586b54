"""Clues and answers as they are searched: in capitals, and with no accents."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from xwidget.language.accents import unaccented

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_PUNCTUATION = dict.fromkeys("‘’‚‛ʼ′´", "'") | dict.fromkeys("“”„‟″«»", '"') | dict.fromkeys("‐‑‒–—−", "-")


def plain(text: str) -> str:
    """The text as a US keyboard would type it in capitals: "Straße" is "STRASSE", and ’ is '."""
    if text.isascii():
        return text.upper()
    return _NOT_ASCII.sub(lambda found: _PUNCTUATION.get(found[0]) or _plain(found[0]), text).upper()


def has_words(text: str, words: Iterable[str]) -> bool:
    """Whether a text holds each of the words, in any order. Both are `plain` already."""
    return all(map(text.__contains__, words))


def plain_letters(answer: str) -> str:
    """As `plain`, but letter for letter, so that a pattern still fits: Æ stays."""
    if answer.isascii():
        return answer.upper()
    return "".join(simple if len(simple := _plain(letter)) == 1 else letter for letter in answer)


@cache
def _plain(letter: str) -> str:
    return unaccented(letter.upper())
