"""The part of a term that is the answer, as in "Ohm's law (physics)" or "colour/color"."""

from __future__ import annotations

import regex as re

LONGEST = 30  # letters of what is taken for an answer

_GLOSS = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}|（[^（）]*+）|\s/[^/\s][^/]*+(?<!\s)/(?!\w)")
_NEXT_SPELLING = re.compile(r"[/\\;|\n、，；،]|,(?![0-9])|\s[-–—=→]\s")
_TWO_ABBREVIATIONS = re.compile(r"\b([A-Z]{1,3})/([A-Z]{1,3})\b")  # TCP/IP is one term
_PUNCTUATION = re.compile(r"""[\s\p{Cf}_'’‘ʼ`´׳״‐‑–.…:!¡¿؟。！？"“”„«»*~®™·-]|\?(?!\w)""")
_WORD = re.compile(rf"(?:[\p{{L}}\p{{N}}]\p{{M}}*+){{2,{LONGEST}}}")


def main_part(term: str) -> str:
    """A term without its bracketed gloss and any second spelling."""
    if term.isalnum():
        return term
    bare = _GLOSS.sub("", term).strip() or term.strip("()[]{}")
    spellings = _NEXT_SPELLING.split(_TWO_ABBREVIATIONS.sub(r"\1-\2", bare))
    return next(filter(None, map(str.strip, spellings)), "")


def looks_like_answer(term: str) -> bool:
    """Whether a term's main part is a word or a short phrase, and no formula or sentence."""
    return bool(_WORD.fullmatch(_PUNCTUATION.sub("", main_part(term[: 10 * LONGEST]))))
