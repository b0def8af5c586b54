"""What a square holds: one letter as its readers see it, which Unicode calls a grapheme cluster."""

from __future__ import annotations

import unicodedata

_FIRST_MARK = "\N{COMBINING GRAVE ACCENT}"
_JOINER = "\N{ZERO WIDTH JOINER}"


def split_letters(text: str) -> list[str]:
    """A string for each square that `text` fills, such as क्ष, म and ता. Spaces are dropped."""
    letters = "".join(unicodedata.normalize("NFC", text).split())
    if len(letters) < 2 or max(letters) < _FIRST_MARK:
        return list(letters)
    import regex  # slow to import, and most puzzles never need it

    return regex.findall(r"\X", letters)


def split_at_marks(text: str) -> list[str]:
    """A string for each letter and its marks, which parts a conjunct: क्, ष, म and ता.

    Stored text that says nothing of its squares is split in this way: see `teaching/files`.
    """
    letters: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        attaches = char == _JOINER or unicodedata.category(char).startswith("M")
        if letters and (attaches or letters[-1].endswith(_JOINER)):
            letters[-1] += char
        elif not char.isspace():
            letters.append(char)
    return letters
