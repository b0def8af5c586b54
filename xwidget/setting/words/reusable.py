"""Whether a published clue makes sense outside the puzzle that it was written for."""

from __future__ import annotations

import re

from xwidget.language.tags import primary
from xwidget.setting.words.clueing import words_of

_OTHER_WORD = r"""
      \d\W{0,2}(?:across|downs?|ac|dn|poziomo|pionowo|soldan|yukarıdan)\b
    | \b(?:soldan\ sağa|yukarıdan\ aşağıya)\ \d
    | (?-i:\b\d+-?A\b|\b(?![234]-?D)\d+-?D\b)
    | ^\W*(?:see|bkz|patrz|zob)\W+(?:\d|above|below|notes?\b|notepad|blurb|title|instructions|preamble)
    | \b(?:previous|preceding|next|above|following)\ (?:clue|answer|entry)\b
"""
_THEME = r"""
      \b(?:this|today['’]s)\ (?:\w+\ )?(?:puzzle|crossword|grid|clue|answer|entry|row|column)\b
    | \bthe\ (?:puzzle|crossword|grid)['’]s | \bbu\ bulmaca | \btej\ krzyżów
    | \b(?:circled|shaded|starred|asterisked|italicized|highlighted|theme)
      \s(?:letter|square|clue|answer|entr|word)
    | ^[*†]
"""
_PART_OF_A_QUOTATION = r"""
      ^(?:start|beginning|end|part\ \w+|middle|more|rest|continuation|author|speaker|source)\ of\b
      .{,40}\b(?:quip|quote|quotation|verse|riddle|message|observation|remark|question)\b
    | [,:]\ (?:(?:part|line)\ (?:\d+|[IVX]+)|continued|cont['.]?d?)\W?(?<!["”])$
"""
_PICTURE = r"\b(?:fotoğraftaki|resimdeki|görseldeki|na\ zdjęciu|pictured\ (?:here|above|below))"
_BOUND = re.compile("|".join((_OTHER_WORD, _THEME, _PART_OF_A_QUOTATION, _PICTURE)), re.I | re.X)
# In English, dots join a clue to its neighbour. Other languages write a blank so.
_RUNS_ON = re.compile(r"^(?:\. ?\. ?\.|…)|(?:\. ?\. ?\.|…)$")


def is_reusable(clue: str, answer: str, lang: str) -> bool:
    """Whether a clue has words, not its answer, and needs no other word, theme or picture of its puzzle."""
    words = words_of(clue, lang)
    runs_on = primary(lang) == "en" and _RUNS_ON.search(clue)
    return bool(words) and answer not in words and not runs_on and not _BOUND.search(clue)
