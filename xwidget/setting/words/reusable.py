"""Whether a published clue makes sense outside the puzzle that it was written for."""

from __future__ import annotations

import re

_BOUND = re.compile(
    r"""
    # another word: "See 17-Across", "With 5 down", "See 3", "3 soldan sağa"
      \d\W{0,2}(?:across|down|ac|dn|poziomo|pionowo|soldan|yukarıdan)\b
    | \b(?:soldan\ sağa|yukarıdan\ aşağıya)\ \d
    | (?-i:\b\d+-?A\b|\b(?![234]-?D)\d+-?D\b)
    | ^\W*(?:see|bkz|patrz|zob)\W+(?:\d|above|below|notes?\b|notepad|blurb|title|instructions|preamble)
    | \b(?:previous|preceding|next|last|above|following)\ (?:clue|answer|entry)\b
    # the puzzle, its theme or its marks
    | \b(?:this|today['’]s|the)\ (?:puzzle|crossword|grid)['’]s
    | \b(?:this|today['’]s)\ (?:puzzle|crossword|grid|clue|answer|entry|row|column)\b
    | \b(?:circled|shaded|starred|asterisked|italicized|highlighted|theme)
      \s(?:letter|square|clue|answer|entr|word)
    | \b(?:start|end|part\ \w+|middle|more|rest|continuation|author|speaker|source)\ of\ (?:the|an?)
      \s(?:\w+\ )?(?:quip|quote|quotation|verse|riddle|message|observation)\W*$
    | \b(?:quip|quote|quotation|verse|riddle|message)\W+(?:part|line|continued|cont)\b
    | \bbu\ bulmaca|\btej\ krzyżów
    | ^[*†]|^(?:\.\ ?\.\ ?\.|…)
    # its picture
    | \b(?:fotoğraftaki|resimdeki|görseldeki|na\ zdjęciu|pictured\ (?:here|above|below))
    """,
    re.I | re.X,
)
_WORD = re.compile(r"\w")


def is_reusable(clue: str) -> bool:
    """Whether a clue says something, and needs no other word, theme or picture of its puzzle."""
    return bool(_WORD.search(clue)) and not _BOUND.search(clue)
