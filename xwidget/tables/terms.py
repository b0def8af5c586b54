"""The part of a term that is the answer, as in "Ohm's law (physics)", "colour/color" or "go, went, gone"."""

from __future__ import annotations

from collections.abc import Sequence

import regex as re

from xwidget.language.accents import unaccented
from xwidget.tables.articles import opens_with_article, without_article

LONGEST = 30  # letters of what is taken for an answer

_GLOSS = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}|（[^（）]*+）|\s/[^/\s][^/]*+(?<!\s)/(?!\w)")
# What a dictionary adds with no brackets: a gender or a part of speech, a stand-in for an object, a picture.
_OBJECT = r"(?:sb|sth|smb|smth|etw|jd[mn]?|jmd[mn]?|qn|qch?|qqn|qqch)\b\.?"
_LABEL = re.compile(
    r"(?<=\p{L}{2})(?: (?:[mfnv]|n[mf]|[mfn]?pl|v[ti]|adj|adv|conj|pron|prep(?=\.))\b\.?(?:/[mfn]\.?)?)++$"
    rf"|(?<!\S){_OBJECT}(?:/{_OBJECT})*+(?!\S)|[\p{{Emoji_Presentation}}\ufe0f]"
)
_NEXT_SPELLING = re.compile(r"[\\;|\n、，；،]|\s/|/\s|\s[-–—=→]\s")
_COMMA = re.compile(r"\s*+,(?![0-9])\s*+")
_TWO_ABBREVIATIONS = re.compile(r"\b([A-Z]{1,3})/([A-Z]{1,3})\b")  # TCP/IP is one term
_PUNCTUATION = re.compile(r"""[\s\p{Cf}_'’‘ʼ`´׳״‐‑–.,…:!¡¿؟。！？"“”„«»*~®™·-]|\?(?!\w)""")
_WORD = re.compile(rf"(?:[\p{{L}}\p{{N}}]\p{{M}}*+){{2,{LONGEST}}}")

# Words that take each other's place in a phrase.
_SMALL_WORDS = r"""
    my|your|his|her|its|our|their|one['’]s|someone['’]s|somebody['’]s|sb['’]s|him|them|me|you|he|she|it|sb|sth
    |smb|smth|someone|somebody|something|oneself|himself|herself|a|an|the|some|on|off|in|out|up|down|at|to|for
    |of|with|about|from|by|into|over|after|away|back|through|and|or
"""
_SMALL_WORD = re.compile(rf"(?:{_SMALL_WORDS})\.?", re.X | re.I)
_DETERMINER = re.compile(r"a|an|the|my|your|his|her|one['’]s|some", re.I)
_SPOKEN = re.compile(
    r"[!?]|\b(?:and|or|but|not|no|yes|oh|well|please|thanks?|sorry|hello|i|you|y|et|und|ve"
    r"|por favor|plaît|bitte|danke|merci|gracias|lütfen|proszę)\b",
    re.I,
)
_VOWELS = re.compile("[aeiouy]")
_ENDING = re.compile(r"[-–~¨\"].*|\w{1,4}\.|\w{1,2}")  # of a plural, or a note such as "m."


def main_part(term: str, among_forms: bool = False) -> str:
    """A term without its bracketed gloss and its other forms. Empty if it is unclear where those begin.

    "ready, steady, go" is a phrase, unless it stands `among_forms`: see `lists_forms`.
    """
    if term.isalnum():
        return term
    bare = _without(_LABEL, _without(_GLOSS, term) or term.strip("()[]{}")) or term
    spellings = _NEXT_SPELLING.split(_TWO_ABBREVIATIONS.sub(r"\1-\2", bare))
    first = next(filter(None, (spelling.strip(" ,/") for spelling in spellings)), "")
    return _first_form(first, among_forms) if "," in first or "/" in first else first


def lists_forms(terms: Sequence[str]) -> bool:
    """Whether a list is in the habit of giving other forms or synonyms after a comma."""
    with_commas = [term for term in terms if "," in _GLOSS.sub("", term)]
    cut = sum("," not in main_part(term) for term in with_commas)
    return cut > 1 and cut >= len(with_commas) / 3


def is_unclear(term: str) -> bool:
    """Whether a term could be one phrase or several forms, as "bus/train station" could."""
    return not main_part(term) and "/" in term and any(map(str.isalpha, term))


def looks_like_answer(term: str) -> bool:
    """Whether a term's main part is a word or a short phrase, and no formula or sentence."""
    return bool(_WORD.fullmatch(_PUNCTUATION.sub("", main_part(term[: 10 * LONGEST]))))


def word_count(term: str) -> int:
    """The words of a term's main part. "to look after" has one, since small words make no definition."""
    words = without_article(main_part(term, among_forms=True)).split()
    while len(words) > 1 and _SMALL_WORD.fullmatch(words[-1]):
        words.pop()
    return len(words)


def _without(pattern: re.Pattern[str], term: str) -> str:
    return " ".join(filter(None, pattern.sub("", term).split(" ")))


def _first_form(term: str, among_forms: bool) -> str:
    parts = [_first_choice(part) for part in _COMMA.split(term)]
    if len(parts) == 1 or not parts[0]:
        return parts[0]
    first, second, *others = (unaccented(without_article(part)).lower().split() for part in parts)
    if _are_forms(first, second):
        return parts[0]
    if _SPOKEN.search(term):
        return ", ".join(parts)
    is_cut = (
        opens_with_article(parts[1])
        or _ENDING.fullmatch(parts[1])
        or (first != second and len(second) == 1 and not others)  # a synonym
        or (first != second and among_forms and (len(first) == 1 or len(second) == 1))
        or any(last in (first, second) or _is_participle(first, last) for last in others[:1])
        or (first[1:] == second[1:] != [] and first[0][0] == second[0][0] and first != second)
    )
    return parts[0] if is_cut else ", ".join(parts)


def _are_forms(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether two parts differ only in a vowel, as "sing" and "sang" do, or in an ending."""
    if not (first and second) or first[0] == second[0]:
        return False
    has_stem = second[0].startswith(first[0][: min(4, max(2, len(first[0]) - 1))])
    has_consonants = _VOWELS.sub("", first[0]) == _VOWELS.sub("", second[0])
    return (has_stem and len(first) == 1) or ((has_stem or has_consonants) and first[1:] == second[1:])


def _is_participle(first: Sequence[str], third: Sequence[str]) -> bool:
    """As in "go, went, gone" and "fly, flew, flown"."""
    return bool(first and third) and first[0][0] == third[0][0] and third[0].endswith(("n", "ne"))


def _first_choice(term: str) -> str:
    """The first of the choices that slashes part: whole terms, or words within one phrase."""
    while "/" in term:
        left, _, right = term.partition("/")
        before, after = left.split(), right.partition("/")[0].split()
        rest = right.partition(" ")[2]
        if left.isdecimal():
            return ""
        if not before or not rest or (len(after) == 1 and not _SMALL_WORD.fullmatch(after[0])):
            return left
        is_repeated = not {word.lower() for word in before}.isdisjoint(word.lower() for word in after)
        are_small = bool(after and _SMALL_WORD.fullmatch(before[-1]) and _SMALL_WORD.fullmatch(after[0]))
        if is_repeated or (opens_with_article(right) and not are_small):
            return left
        if not (are_small or _DETERMINER.fullmatch(rest.split()[0])):
            return left if len(before) > 1 and len(after) >= len(before) else ""
        term = f"{left} {rest}"
    return term
