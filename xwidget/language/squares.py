"""What a square holds: one letter as its readers see it, which Unicode calls a grapheme cluster."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

_FIRST_MARK = "\N{COMBINING GRAVE ACCENT}"
_JOINER = "\N{ZERO WIDTH JOINER}"
# A virama joins the next consonant to its square, but for Tamil's and Sinhala's, which are written out.
# Each version of Unicode knows more of them, and a student's browser need not have Python's version.
_VIRAMAS = "\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2\u1a60\u1b44\u1bab\ua9c0\uaaf6"
_SQUARE = rf"(?:\X(?<=[{_VIRAMAS}]\p{{M}}*)(?=\p{{Lo}}))*\X"
# After a letter a joiner only chooses its shape. Between emoji it makes one of two.
_SHAPING = r"(?<=[\p{L}\p{Mn}\p{Mc}])(?<!\ufe0f)[\u200c\u200d]+"
_PRESENTATION_FORMS = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\uff01-\uffef]+")
# Letters that are often kept in parts, which look the same and which no normal form joins.
_THAI_AM = re.compile("\u0e4d([\u0e48-\u0e4b]?)\u0e32")
_IN_PARTS = {"เเ": "แ"} | {
    f"{consonant}\u0d4d{_JOINER}": chillu for consonant, chillu in zip("ണനരലള", "ൺൻർൽൾ", strict=True)
}


def usual_forms(text: str) -> str:
    """Text without the forms that a PDF or an input method may give it: fi for ﬁ, A for Ａ, and カ for ｶ."""
    return _PRESENTATION_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def whole_letters(text: str) -> str:
    """Text as a keyboard types it, where it has a letter in parts: a PDF has Thai's กำ as กํ and า."""
    for parts, letter in _IN_PARTS.items():
        text = text.replace(parts, letter)
    return _THAI_AM.sub("\\1\u0e33", text)


def split_row(row: str) -> list[str]:
    """As `split_letters`, but a space is a square too."""
    return [square for part in re.split(r"(\s)", row) for square in split_letters(part) or part]


def split_letters(text: str) -> list[str]:
    """A string for each square that `text` fills, such as क्ष, म and ता. Spaces are dropped."""
    letters = "".join(unicodedata.normalize("NFC", text).split())
    if len(letters) < 2 or max(letters) < _FIRST_MARK:
        return list(letters)
    import regex  # slow to import, and most puzzles never need it

    return regex.findall(_SQUARE, regex.sub(_SHAPING, "", letters))


def are_syllables(squares: Sequence[str]) -> bool:
    """Whether most of these squares are of a script that has hundreds of them, as Hindi and Korean have.

    Those are the scripts with no capitals that run from left to right.
    """
    kinds = [(unicodedata.category(each[0]), unicodedata.bidirectional(each[0])) for each in squares if each]
    return 2 * kinds.count(("Lo", "L")) > len(kinds)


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
