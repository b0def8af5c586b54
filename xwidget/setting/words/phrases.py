"""Where the words of a list's phrases part, which their answers no longer show."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Mapping

from xwidget.puzzle import split_letters
from xwidget.puzzle.enumeration import enumerated
from xwidget.setting.words.spelling import spelled

_ONE_IN_ONE = 9  # the Zipf frequency of a word that is every word
_RARE = 2.5  # the frequency under which a word is as likely a hashtag, and counts as rarer still
_SHORT_WORD = 4.5  # the least frequency at which two letters count as a word


def written_as_phrases(texts: Collection[str], lang: str) -> dict[str, str]:
    """The enumeration of each answer that is written with a break, and nowhere as one word."""
    phrases: dict[str, str] = {}
    for text in texts:
        if not text.isalnum():
            enumeration = enumerated(text, lambda word: len(split_letters(spelled(word, lang))))
            if enumeration and not enumeration.isdecimal():
                phrases.setdefault(spelled(text, lang), enumeration)
    for text in filter(str.isalnum, texts) if phrases else ():
        phrases.pop(spelled(text, lang), None)
    return phrases


def guessed_phrases(answers: Iterable[str], zipf: Mapping[str, float]) -> dict[str, str]:
    """The enumeration of each English answer's likeliest reading, or "" if that is as one word."""
    costs: dict[str, float] = {}
    for text, frequency in zipf.items():
        word = text.replace("'", "").upper()
        if len(word) > 2 or word in ("A", "I") or (len(word) == 2 and frequency >= _SHORT_WORD):
            cost = _ONE_IN_ONE - frequency + max(0, _RARE - frequency)
            costs[word] = min(cost, costs.get(word, math.inf))
    parted = ((answer, _likeliest_lengths(answer, costs)) for answer in answers)
    return {answer: ",".join(map(str, lengths)) if lengths[1:] else "" for answer, lengths in parted}


def _likeliest_lengths(answer: str, costs: Mapping[str, float]) -> tuple[int, ...]:
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, ())}  # by the number of letters read
    for end in range(1, len(answer) + 1):
        readings = [
            (cost + costs[answer[start:end]], (*lengths, end - start))
            for start, (cost, lengths) in best.items()
            if answer[start:end] in costs
        ]
        if readings:
            best[end] = min(readings)
    return best.get(len(answer), (0, ()))[1]
