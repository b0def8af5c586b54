"""The language of a puzzle or a word list, which decides its capitals, its keys and which letters match."""

from __future__ import annotations

import re
from collections.abc import Sequence

# Each script, under the commonest language that is written in it.
_SCRIPTS = {
    "el": "Α-ώ",
    "ru": "Ѐ-ӿ",
    "he": "א-ת",
    "ar": "ء-ۓ",
    "hi": "ऀ-ॿ",
    "ta": "\u0b80-\u0bff",
    "th": "ก-๛",
    "ko": "가-힣",
    "zh": "ぁ-ヿ一-鿿",
}
# Letters that set a language apart from the usual one of its script.
_TELLING = {
    "en": {"vi": "ƠơƯưẠ-ỹ", "tr": "İıĞğŞş", "pl": "ŁłŻżĄąĘęŚśŹźŃń"},
    "ru": {"uk": "ІіЇїЄєҐґ"},
    "ar": {"fa": "پچژگکی"},
    "zh": {"ja": "ぁ-ヿ"},
}
_FAIR_SHARE = 0.15
# As .xd, .ipuz and .jpz have it: `Language: tr`, `"language": "tr"` and `xml:lang="tr"`.
_STATED = re.compile(
    rb"""(?:^language:|(?:language|lang|locale)"\s*:|:lang=)\s*["']?([a-z]{2})(?![a-z])""", re.I | re.M
)


def stated_language(data: bytes) -> str | None:
    """The language that a file names, found before its text is decoded."""
    stated = None if data.isascii() else _STATED.search(data)
    return stated and stated[1].decode()


def guess_language(answers: str, clues: Sequence[str] = ()) -> str:
    """The language of a list's answers, parted by line ends, or of a grid's letters. "en" if nothing tells.

    The script of most letters comes first. Then a fair share of the answers must have a language's own
    letters, so one in a grid is enough. Of clues it takes many, as an English one may name Łódź.
    """
    written = answers if any(map(str.isalpha, answers)) else "".join(clues)
    usual = _usual_language(written)
    telling = {lang: re.compile(f"[{letters}]") for lang, letters in _TELLING.get(usual, {}).items()}
    lines = answers.splitlines()
    for texts, needed in ((lines, max(1, _FAIR_SHARE * len(lines))), (clues, max(2, len(clues) / 4))):
        foreign = [text for text in texts if not text.isascii()]
        for lang, letters in telling.items():
            if sum(bool(letters.search(text)) for text in foreign) >= needed:
                return lang
    return usual


def _usual_language(text: str) -> str:
    """The commonest language in the script of most of the letters."""
    if text.isascii():
        return "en"
    half = sum(map(str.isalpha, text)) / 2
    counts = {lang: len(re.findall(f"[{script}]", text)) for lang, script in _SCRIPTS.items()}
    return next((lang for lang, count in counts.items() if count > half), "en")
