"""From a term as people write it, such as "Ohm's law (physics)", to the letters of an answer."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from xwidget.language.squares import split_at_marks, usual_forms, whole_letters
from xwidget.puzzle import alphabet, split_letters
from xwidget.tables.terms import main_part
from xwidget.teaching.plan import LARGEST, SMALLEST

_BREAK = re.compile(r"([\s\-‐‑–]+)")
_APOSTROPHE = re.compile("['’‘ʼ`´׳״]")
# Hebrew and Arabic vowel points, the stroke that stretches Arabic letters, and Cyrillic stress marks.
_READING_AIDS = re.compile(
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670\u0640]|(?<=[а-яА-Я])\u0301"
)
_SMALL_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹", 2 * "0123456789")
# A question mark within a word stands for a letter that a code page lost, so it stays to be reported.
_PUNCTUATION = re.compile(r'[.…:!¡¿؟。！？"“”„«»*~®™·]|,(?![0-9])|\?(?!\w)')


class Spelling(NamedTuple):
    letters: tuple[str, ...]  # capitals, one for each square
    enumeration: str  # "4,4" or "1-3"; empty for a single word


def spell(answer: str, lang: str, split: Callable[[str], list[str]] = split_letters) -> Spelling:
    """An answer's squares and breaks. Apostrophes are dropped, and so are soft hyphens and the like."""
    upper = alphabet(lang).upper
    if answer.isascii() and answer.isalnum():
        return Spelling(tuple(upper(answer)), "")
    visible = "".join(char for char in _READING_AIDS.sub("", answer) if unicodedata.category(char) != "Cf")
    parts = _BREAK.split(_APOSTROPHE.sub("", visible.translate(_SMALL_DIGITS)).strip(" -‐‑–"))
    words = [split(upper(part)) for part in parts[::2]]
    breaks = ["," if part.isspace() else "-" for part in parts[1::2]]
    enumeration = "".join(f"{len(word)}{mark}" for word, mark in zip(words, [*breaks, ""], strict=True))
    letters = tuple(letter for word in words for letter in word)
    return Spelling(letters, enumeration if breaks and all(words) else "")


def spell_term(term: str, lang: str, as_written: bool = False) -> Spelling:
    """The answer that a word list's term stands for: its main part, with no punctuation.

    Unless it is wanted `as_written`, it is spelled as the language's grids are: COEUR for cœur.
    """
    bare = _PUNCTUATION.sub("", main_part(term[: 10 * LARGEST])).replace("_", " ")
    if as_written:
        return spell(bare, lang, split_at_marks)
    usual = whole_letters(usual_forms(bare))
    return spell(usual, lang, lambda capitals: split_letters(alphabet(lang).respell(capitals)))


def all_letters(letters: Iterable[str]) -> bool:
    """Whether all are letters or digits. A mark that could not be composed belongs to its letter."""
    return all(
        (letter[0].isalpha() or letter[0].isdecimal()) and all(map(_attaches, letter[1:]))
        for letter in letters
        if letter
    )


def could_be_answer(term: str) -> bool:
    letters = spell_term(term, "en").letters
    return SMALLEST <= len(letters) <= LARGEST and all_letters(letters)


def holds_answer(text: str, answer: str) -> bool:
    """Whether a text has the answer in it as whole words, whatever their capitals and breaks."""
    wanted, words = _plain(answer).replace(" ", ""), _plain(text).split()
    if not wanted or wanted not in "".join(words):
        return False
    for start in range(len(words)):
        joined = ""
        for word in words[start : start + len(wanted)]:
            if (joined := joined + word) == wanted:
                return True
            if not wanted.startswith(joined):
                break
    return False


def _plain(text: str) -> str:
    capitals = alphabet("el").upper(_APOSTROPHE.sub("", text)).replace("İ", "I")
    return re.sub(r"[\W_]+", " ", capitals)


def _attaches(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Mc", "Cf", "Lo")  # the last, in a conjunct
