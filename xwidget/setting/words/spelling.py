"""How a dictionary's or a list's word is written in a grid."""

from __future__ import annotations

import re
import unicodedata

from xwidget.puzzle import alphabet

_TURKISH = re.compile("[a-zçğıöşüA-ZÇĞİÖŞÜ]+")


def spelled(text: str, lang: str) -> str:
    """`text` as the language's setters write it: in capitals, without spaces or punctuation."""
    if not text.isalnum():
        text = text.replace(" ", "")  # the usual case, and much quicker
    if not text.isalnum():
        text = "".join(c for c in text.replace("i\u0307", "İ") if unicodedata.category(c)[0] in "LMN")
    if lang == "en" and text.isascii():  # most words of most lists
        return text.upper()
    if lang == "tr" and _TURKISH.fullmatch(text):
        return text.replace("i", "İ").upper()
    letters = alphabet(lang)
    return letters.as_set(letters.upper(text))
