"""The language of a file, which decides its code page, its capitals and which letters match."""

from __future__ import annotations

import re
from collections.abc import Sequence

_TELLING = {
    "tr": re.compile("[İıĞğŞş]"),
    "pl": re.compile("[ŁłŻżĄąĘęŚśŹźŃń]"),
    # Three letters, since an English puzzle may have an aleph in a square.
    "he": re.compile(r"[\u05d0-\u05ea]{3}"),
    "ar": re.compile(r"[\u0621-\u064a]{3}"),
}
# As .xd, .ipuz and .jpz have it: `Language: tr`, `"language": "tr"` and `xml:lang="tr"`.
_STATED = re.compile(
    rb"""(?:^language:|(?:language|lang|locale)"\s*:|:lang=)\s*["']?([a-z]{2})(?![a-z])""", re.I | re.M
)


def stated_language(data: bytes) -> str | None:
    """The language that a file names, found before its text is decoded."""
    stated = None if data.isascii() else _STATED.search(data)
    return stated and stated[1].decode()


def guess_language(answers: str, clues: Sequence[str]) -> str:
    """One telling letter in the grid decides. In clues it takes many, as an English one may name Łódź."""
    for lang, letters in _TELLING.items():
        if letters.search(answers):
            return lang
    foreign = [clue for clue in clues if not clue.isascii()]
    for lang, letters in _TELLING.items():
        if sum(bool(letters.search(clue)) for clue in foreign) >= max(2, len(clues) / 4):
            return lang
    return "en"
