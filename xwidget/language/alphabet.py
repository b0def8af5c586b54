"""Capitals, and the letters that a language's crosswords treat as one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from xwidget.language.tags import primary

_JOINER = "\u200d"
_RIGHT_TO_LEFT = ("ar", "fa", "he", "iw", "ps", "ur", "yi")
_ENCLOSED = re.compile(r"(?:CIRCLED|SQUARED|PARENTHESIZED|INDICATOR SYMBOL) (?:LATIN \w+ )?LETTER ([A-Z])$")
_UNDECOMPOSED = {"Ł": "L", "Ø": "O", "Đ": "D", "Ð": "D", "Æ": "AE", "Œ": "OE", "Þ": "TH", "ß": "SS"}


@dataclass(frozen=True)
class Alphabet:
    """`capitals` overrides Unicode's upper case, `folds` matches letters, `keys` are keyboard rows."""

    keys: tuple[str, ...]
    capitals: Mapping[str, str] = field(default_factory=dict)
    folds: Mapping[str, str] = field(default_factory=dict)

    def upper(self, text: str) -> str:
        """Capitals, letter for letter: ß stays, since SS would not fit its square."""
        if text.isascii() and not self.capitals:
            return text.upper()
        return "".join(self._capital(letter) for letter in unicodedata.normalize("NFC", text))

    def fold(self, text: str) -> str:
        return text.translate(self._folding)

    @cached_property
    def _folding(self) -> dict[int, str]:
        return {ord(letter): plain for letter, plain in self.folds.items()}

    def _capital(self, letter: str) -> str:
        capital = self.capitals.get(letter) or letter.upper()
        return capital if len(capital) == 1 else letter


LATIN = Alphabet(keys=("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"))
_ALPHABETS = {
    "tr": Alphabet(
        keys=("ERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZCVBNMÖÇ"),
        capitals={"i": "İ", "ı": "I"},
        folds=dict(zip("ÇĞİÖŞÜÂÎÛ", "CGIOSUAIU", strict=True)),
    ),
    "pl": Alphabet(keys=("ĄĆĘŁŃÓŚŹŻ", *LATIN.keys)),
    "el": Alphabet(
        keys=("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
        capitals=dict(zip("άέήίόύώΆΈΉΊΌΎΏΐΰ", "ΑΕΗΙΟΥΩΑΕΗΙΟΥΩΪΫ", strict=True)),
        folds={"Ϊ": "Ι", "Ϋ": "Υ"},
    ),
    "ru": Alphabet(keys=("ЙЦУКЕНГШЩЗХ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮЪЁ")),
    "he": Alphabet(keys=("קראטופ", "שדגכעיחל", "זסבהנמצת"), folds=dict(zip("ךםןףץ", "כמנפצ", strict=True))),
    "ar": Alphabet(keys=("ضصثقفغعهخحج", "شسيبلاتنمكط", "ذءرىةوزظد"), folds=dict.fromkeys("أإآ", "ا")),
}


def alphabet(lang: str) -> Alphabet:
    """The alphabet for a language tag such as "tr" or "tr-TR"."""
    return _ALPHABETS.get(primary(lang), LATIN)


def is_right_to_left(text: str, lang: str = "") -> bool:
    """Whether most letters of `text` are written right to left. If it has no letters, `lang` decides."""
    if not any(map(str.isalpha, text)):
        return primary(lang) in _RIGHT_TO_LEFT
    ways = [] if text.isascii() else list(map(unicodedata.bidirectional, text))
    return ways.count("R") + ways.count("AL") > ways.count("L")


def unaccented(text: str) -> str:
    """What a US keyboard would type for `text`: E for É, and 1 for ❶."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", "".join(map(_plain_form, text)))
    return "".join(_UNDECOMPOSED.get(c, c) for c in letters if not unicodedata.category(c).startswith("M"))


def split_letters(text: str) -> list[str]:
    """A string for each square that `text` fills: spaces are dropped, and a mark stays with its letter."""
    letters: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        attaches = char == _JOINER or unicodedata.category(char).startswith("M")
        if letters and (attaches or letters[-1].endswith(_JOINER)):
            letters[-1] += char
        elif not char.isspace():
            letters.append(char)
    return letters


def _plain_form(character: str) -> str:
    """The digits or capital that a character is a form of. NFKD misses ❶ and 🅐, and spells ⑴ "(1)"."""
    number = unicodedata.numeric(character, 0.5)
    if unicodedata.category(character) in ("No", "Nd") and number.is_integer():
        return str(int(number))
    if enclosed := _ENCLOSED.search(unicodedata.name(character, "")):
        return enclosed[1]
    plain = unicodedata.normalize("NFKC", character)
    return plain.upper() if plain != character and character.upper() == character else character
