"""The part of a term that is the answer, as in "Ohm's law (physics)", "colour/color" or "go, went, gone"."""

from __future__ import annotations

from collections.abc import Sequence

import regex as re

from xwidget.tables.articles import opens_with_article, without_article

LONGEST = 30  # letters of what is taken for an answer

_GLOSS = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}|（[^（）]*+）|\s/[^/\s][^/]*+(?<!\s)/(?!\w)")
_NEXT_SPELLING = re.compile(r"[\\;|\n、，；،]|\s/|/\s|\s[-–—=→]\s")
_COMMA = re.compile(r"\s*+,(?![0-9])\s*+")
_TWO_ABBREVIATIONS = re.compile(r"\b([A-Z]{1,3})/([A-Z]{1,3})\b")  # TCP/IP is one term
_PUNCTUATION = re.compile(r"""[\s\p{Cf}_'’‘ʼ`´׳״‐‑–.,…:!¡¿؟。！？"“”„«»*~®™·-]|\?(?!\w)""")
_WORD = re.compile(rf"(?:[\p{{L}}\p{{N}}]\p{{M}}*+){{2,{LONGEST}}}")

# Words that take each other's place in a phrase.
_SMALL_WORDS = r"""
    my|your|his|her|its|our|their|one['’]s|someone['’]s|somebody['’]s|sb['’]s|him|them|me|you|he|she|it|sb|sth
    |smb|smth|someone|somebody|something|oneself|himself|herself|a|an|the|some|on|off|in|out|up|down|at|to|for
    |of|with|about|from|by|into|over|and|or
"""
_SMALL_WORD = re.compile(rf"(?:{_SMALL_WORDS})\.?", re.X | re.I)
_DETERMINER = re.compile(r"a|an|the|my|your|his|her|one['’]s|some", re.I)
_SPOKEN = re.compile(
    r"[!?]|\b(?:and|or|but|not|no|yes|oh|well|please|thanks?|sorry|hello|i|you|y|et|und|ve"
    r"|por favor|plaît|bitte|danke|merci|gracias|lütfen|proszę)\b",
    re.I,
)
_ENDING = re.compile(r"[-–~¨\"].*|\w{1,4}\.|\w{1,2}")  # of a plural, or a note such as "m."


def main_part(term: str) -> str:
    """A term without its bracketed gloss and its other forms. Empty if it is unclear where those begin."""
    if term.isalnum():
        return term
    bare = " ".join(filter(None, _GLOSS.sub("", term).split(" "))) or term.strip("()[]{}")
    spellings = _NEXT_SPELLING.split(_TWO_ABBREVIATIONS.sub(r"\1-\2", bare))
    first = next(filter(None, (spelling.strip(" ,/") for spelling in spellings)), "")
    return _first_form(first) if "," in first or "/" in first else first


def is_unclear(term: str) -> bool:
    """Whether a term could be one phrase or several forms, as "bus/train station" could."""
    return not main_part(term) and ("," in term or "/" in term) and any(map(str.isalpha, term))


def looks_like_answer(term: str) -> bool:
    """Whether a term's main part is a word or a short phrase, and no formula or sentence."""
    return bool(_WORD.fullmatch(_PUNCTUATION.sub("", main_part(term[: 10 * LONGEST]))))


def _first_form(term: str) -> str:
    parts = [_first_choice(part) for part in _COMMA.split(term)]
    if len(parts) == 1 or not parts[0]:
        return parts[0]
    first, *others = (without_article(part).lower().split() for part in parts)
    second = others[0]
    is_spoken = _SPOKEN.search(term)
    if _are_forms(first, second) or (
        not is_spoken and (opens_with_article(parts[1]) or _ENDING.fullmatch(parts[1]))
    ):
        return parts[0]
    if len(others) > 1 and not is_spoken and (second == others[1] or _are_forms(first, others[1])):
        return parts[0]  # "buy, bought, bought" and "go, went, gone"
    if is_spoken or first == second or (len(first) > 1 and len(second) > 1):
        return ", ".join(parts)
    # One more word is a synonym, but two may be "ready, steady, go".
    return parts[0] if len(others) == len(second) == 1 else ""


def _are_forms(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the first words of two parts differ as "take" and "took" do, or share a stem."""
    if not (first and second) or first[0] == second[0]:
        return False
    is_alike = first[0][0] == second[0][0] and first[1:] == second[1:]
    return is_alike or (len(first) == 1 and first[0][:4] == second[0][:4])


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
