"""Short clues from a dictionary's synonyms and definitions."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from xwidget.puzzle import alphabet
from xwidget.setting.words.offensive import is_unsuitable
from xwidget.setting.words.spelling import spelled

LONGEST_CLUE = 56  # characters
ALIKE = 0.65  # the share of their letters that two spellings of one word have in common
STEM = 4  # letters that two words must share at their start to count as related

_ASIDE = re.compile(r"\([^()]*\)")
# What follows one of these only narrows a definition, which reads as well without it.
_AFTERTHOUGHT = re.compile(
    r"[;:]| -- |,? (?:especially|such as|as in|as by)\b|,? (?:usually|typically|often) (?=with|of|in|by|for)"
)
# A definition that was cut in mid-sentence, points at another one, or describes the word and not the thing.
_UNUSABLE = re.compile(
    r"^(with|used)\b|\b(caused|and|or|is|are|that|which|but|an?|the|of)$"
    r"|\b(bu|iline|illerinden|family|genus|informal|term|offensive|woman|of by|or relating)\b|[\d\"]",
    re.I,
)
_WORD = re.compile(r"\w+")
# Endings that make one Turkish word from another: DİŞSİZ from DİŞ, ALIM from AL.
_TURKISH_DERIVED = re.compile(
    "(.{2,}?)(S[IİUÜ]Z|L[IİUÜ]K?|[IİUÜ]?[CÇ][IİUÜ]|[IİUÜ][MŞK]|[GK][IİUÜ]N?|M[AE]K?|S[AE]L|[AE]N)"
)


class Meaning(NamedTuple):
    """One meaning of an answer. `synonyms` are those that a solver would know in that meaning, best first."""

    synonyms: list[str]
    definition: str


class Clued(NamedTuple):
    """An answer's Zipf frequency, and its clues."""

    frequency: float
    clues: list[str]


def clues_for(answer: str, meanings: Iterable[Meaning], lang: str) -> list[str]:
    """A clue for each meaning that has one: its synonyms, or else its definition."""
    clues = []
    for synonyms, definition in meanings:
        named = ", ".join(_distinct([text for text in synonyms if is_fair(text, answer, lang)], answer, lang))
        plain = " ".join(_ASIDE.sub("", definition).split()).replace(" ,", ",")
        short = _AFTERTHOUGHT.split(plain)[0].strip(" ,.").replace("`", "'")
        if clue := named or (short if not _UNUSABLE.search(short) and is_fair(short, answer, lang) else ""):
            clues.append(alphabet(lang).upper(clue[0]) + clue[1:])
    return list(dict.fromkeys(clues))


def own_clues(lang: str) -> dict[str, list[str]]:
    """The clues in this project's own file, which replace the dictionary's."""
    lines = (Path(__file__).parent / "clues" / f"{lang}.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.partition(" ") for line in lines if not line.startswith("#"))
    return {word: clues.split("; ") if clues else [] for word, _, clues in entries}


def is_fair(clue: str, answer: str, lang: str) -> bool:
    """Whether a clue is short, fit for anyone to read, and has neither the answer nor its stem."""
    if not 2 <= len(clue) <= LONGEST_CLUE:
        return False
    words = words_of(clue, lang)
    fold = alphabet(lang).fold
    folded = list(map(fold, words))
    plain = fold(answer)
    return not (
        plain in "".join(folded)
        or any(_share_a_stem(word, plain) for word in folded)
        or any(is_unsuitable(word, lang) for word in words)
        or (lang == "tr" and _has_turkish_root(words, answer))
    )


def words_of(clue: str, lang: str) -> list[str]:
    """The words of a text, as they would be written in a grid."""
    return [spelled(word, lang) for word in _WORD.findall(clue)]


def _distinct(synonyms: list[str], answer: str, lang: str) -> list[str]:
    """The first two that are not other spellings of the answer, or of each other."""
    kept = {answer: ""}
    for text in synonyms:
        word = spelled(text, lang)
        if all(SequenceMatcher(None, word, other).ratio() < ALIKE for other in kept):
            kept[word] = text
    return list(kept.values())[1:3]


def _has_turkish_root(words: list[str], answer: str) -> bool:
    """Whether a word begins with the root of a derived answer. A root such as AĞIZ may lose a vowel."""
    if not (derived := _TURKISH_DERIVED.fullmatch(answer)):
        return False
    root = derived[1]
    shortened = re.sub("(?<=..)[IİUÜ](?=.$)", "", root)
    return any(word.startswith((root, shortened)) for word in words)


def _share_a_stem(word: str, answer: str) -> bool:
    """Whether two words share a stem. A short one may change its last letter, as USE in USING."""
    shared = max(min(STEM, len(word), len(answer) - 1), 3 if len(answer) > 3 else 2)
    return word[:shared] == answer[:shared] or (len(word) >= STEM and word in answer)
