"""Clues and answers as they are searched: in capitals, and with no accents."""

from __future__ import annotations

import re
from functools import cache

from xwidget.language.accents import unaccented

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def plain(text: str) -> str:
    """The text as a US keyboard would type it in capitals: "Straße" is "STRASSE"."""
    return (text if text.isascii() else _NOT_ASCII.sub(lambda found: _plain(found[0]), text)).upper()


def plain_letters(answer: str) -> str:
    """As `plain`, but letter for letter, so that a pattern still fits: Æ stays."""
    if answer.isascii():
        return answer.upper()
    return "".join(simple if len(simple := _plain(letter)) == 1 else letter for letter in answer)


@cache
def _plain(letter: str) -> str:
    return unaccented(letter.upper())
