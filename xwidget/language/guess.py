"""The language of a puzzle or a word list, which decides its capitals, its keys and which letters match."""

from __future__ import annotations

import re
from collections.abc import Sequence

from xwidget.language.alphabet import alphabet, latin_letters

# Each script, under the commonest language that is written in it.
_SCRIPTS = {
    "el": "Α-ώ",
    "ru": "Ѐ-ӿ",
    "hy": "Ա-և",
    "he": "א-ת",
    "ar": "ء-ۓ",
    "hi": "ऀ-ॿ",
    "bn": "\u0980-\u09ff",
    "pa": "\u0a00-\u0a7f",
    "gu": "\u0a80-\u0aff",
    "or": "\u0b00-\u0b7f",
    "ta": "\u0b80-\u0bff",
    "te": "\u0c00-\u0c7f",
    "kn": "\u0c80-\u0cff",
    "ml": "\u0d00-\u0d7f",
    "si": "\u0d80-\u0dff",
    "th": "ก-๛",
    "lo": "\u0e80-\u0eff",
    "my": "\u1000-\u109f",
    "ka": "\u10a0-\u10ff\u1c90-\u1cbf",
    "am": "\u1200-\u137f",
    "km": "\u1780-\u17ff",
    "ko": "가-힣",
    "zh": "ぁ-ヿ一-鿿",
}
# Letters that set a language apart from the usual one of its script.
_TELLING = {
    "en": {
        "vi": "ƠơƯưẠ-ỹ",
        "tr": "İıĞğŞş",
        "lt": "ĖėĮįŲų",
        "pl": "ŁłŻżĄąĘęŚśŹźŃń",
        "cs": "ŘřŮůĚě",
        "hu": "ŐőŰű",
        "ro": "ȘșȚț",
    },
    "ru": {"be": "Ўў", "uk": "ІіЇїЄєҐґ", "mk": "ЃѓЌќЅѕ", "sr": "ЂђЋћЉљЊњЏџЈј"},
    "ar": {"ur": "ٹڈڑںے", "fa": "پچژگکی"},
    "zh": {"ja": "ぁ-ヿ"},
}
# These share their letters, so only many clues tell them apart. Of two that fit, the earlier is taken.
_ACCENTED = ("es", "sv", "de", "fr", "it", "pt", "da", "cs", "sk", "hu", "ro", "hr", "lv", "is")
_FAIR_SHARE = 0.15
_ACCENTED_LETTER = re.compile("[À-ÖØ-öø-ɏ]")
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
    return _accented_language(clues) if usual == "en" else usual


def language_by_accents(answers: Sequence[str]) -> str:
    """The only language that has all the answers' accents, if a fair share have one; else "en"."""
    upper = alphabet("en").upper
    accented = [found for answer in answers if (found := _ACCENTED_LETTER.findall(upper(answer)))]
    letters = set().union(*accented)
    if len(accented) < max(2, _FAIR_SHARE * len(answers)) or len(letters) < 2:
        return "en"
    fitting = [lang for lang in _ACCENTED if letters <= latin_letters(lang)]
    return fitting[0] if len(fitting) == 1 else "en"


def _accented_language(clues: Sequence[str]) -> str:
    """The language that writes most of the clues' accented letters, if they have too many for English."""
    upper = alphabet("en").upper
    accented = [found for clue in clues if not clue.isascii() and (found := _ACCENTED_LETTER.findall(clue))]
    letters = upper("".join(map("".join, accented)))
    if len(accented) < max(3, len(clues) / 4) or len(set(letters)) < 2:
        return "en"
    counts = {lang: sum(map(letters.count, latin_letters(lang))) for lang in _ACCENTED}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= (1 - _FAIR_SHARE) * len(letters) else "en"


def _usual_language(text: str) -> str:
    """The commonest language in the script of most of the letters."""
    if text.isascii():
        return "en"
    half = sum(map(str.isalpha, text)) / 2
    counts = {lang: len(re.findall(f"[{script}]", text)) for lang, script in _SCRIPTS.items()}
    return next((lang for lang, count in counts.items() if count > half), "en")
