"""Letters without their accents, in any language."""

from __future__ import annotations

import re
import unicodedata

_ENCLOSED = re.compile(r"(?:CIRCLED|SQUARED|PARENTHESIZED|INDICATOR SYMBOL) (?:LATIN \w+ )?LETTER ([A-Z])$")
_UNDECOMPOSED = {"Ł": "L", "Ø": "O", "Đ": "D", "Ð": "D", "Æ": "AE", "Œ": "OE", "Þ": "TH", "ß": "SS"}
# The marks of other scripts make another letter: Й is not И, ガ is not カ, and कि is not क.
_ACCENTS = re.compile("(?<=[A-Za-zØøÆæΑ-ω])[\u0300-\u036f]+|[\ufe0e\ufe0f]")


def unaccented(text: str) -> str:
    """What a US keyboard would type for `text`: E for É, and 1 for ❶. Other scripts lose all their marks."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", "".join(map(_plain_form, text)))
    return "".join(_UNDECOMPOSED.get(c, c) for c in letters if not unicodedata.category(c).startswith("M"))


def without_accents(text: str) -> str:
    """As `unaccented`, but only Latin and Greek letters lose their marks."""
    if text.isascii():
        return text
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", "".join(map(_plain_form, text))))
    return unicodedata.normalize("NFC", "".join(_UNDECOMPOSED.get(c, c) for c in letters))


def _plain_form(character: str) -> str:
    """The digits or capital that a character is a form of. NFKD misses ❶ and 🅐, and spells ⑴ "(1)"."""
    number = unicodedata.numeric(character, 0.5)
    if unicodedata.category(character) in ("No", "Nd") and number.is_integer():
        return str(int(number))
    if enclosed := _ENCLOSED.search(unicodedata.name(character, "")):
        return enclosed[1]
    plain = unicodedata.normalize("NFKC", character)
    return plain.upper() if plain != character and character.upper() == character else character
