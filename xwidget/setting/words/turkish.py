"""The Turkish list: the words and phrases of KeNet, the Turkish wordnet."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from functools import cache

from xwidget.setting.words.clueing import Clued, Meaning, clues_for, own_clues
from xwidget.setting.words.offensive import is_unsuitable
from xwidget.setting.words.phrases import written_as_phrases
from xwidget.setting.words.spelling import spelled
from xwidget.setting.words.wordnet import Lemma, Senses, Synset, Wordnet

COMMON = 3.0  # the Zipf frequency from which a word gets clues, and may be one
UNCOUNTED = 2.0  # wordfreq's Turkish stops at 3, and a dictionary word below that is still fair in a kare
PHRASE = 1.0
WELL_KNOWN = 3.4  # from which a word may stand as the clue for another

_ONE_OR_TWO_WORDS = re.compile(r"[^\W\d]{2,}( [^\W\d]+)?")
_FOREIGN = re.compile("[qwx]|^[^aeıioöuüâîû]+$", re.I)
_IN_ENGLISH = re.compile(r"\b(an?|the|of|in)\b .*\b(the|of|in)\b", re.I)  # a few are not translated
_ENDING = re.compile(
    r"(.{2,}?)(?:[ıiuü][mn]?|[ae]|[dt][ae]n?|[dt][ıiuü]|l[ae]r?|[sy][ıiuüae]|[ae][nr]|m[ae])"
)


def frequencies(senses: Wordnet, zipf: Mapping[str, float]) -> dict[str, float]:
    """How common each word is, on the Zipf scale."""
    common = {word: COMMON for word, clues in own_clues("tr").items() if clues}
    for text in filter(_ONE_OR_TWO_WORDS.fullmatch, senses):
        word = spelled(text, "tr")
        common[word] = max(_frequency(text, senses, zipf), common.get(word, 0))
    return common


def phrases(senses: Wordnet, zipf: Mapping[str, float]) -> tuple[dict[str, str], dict[str, str]]:
    """Each phrase's enumeration, and no guesses."""
    return written_as_phrases([*senses, *own_clues("tr")], "tr"), {}


def clued(senses: Wordnet, zipf: Mapping[str, float], longest: int) -> dict[str, Clued]:
    """Clues for the common words of up to `longest` letters."""

    @cache
    def frequency(text: str) -> float:
        is_plain = text.isalpha() and len(text) > 1 and not text.isupper() and not _FOREIGN.search(text)
        return _frequency(text, senses, zipf) if is_plain else 0

    @cache
    def main(text: str) -> Synset:
        return by_prominence(senses[text], zipf)[0][0]

    def is_well_known(text: str) -> bool:
        if len(text) <= 2 or not text.islower() or frequency(text) < WELL_KNOWN:
            return False
        return len(text) > 5 or _is_declined(text, zipf) or (main(text).part != "n" and main(text).links > 2)

    def meanings(text: str) -> Iterator[Meaning]:
        """The word's main meaning, by its synonyms and by its definition.

        A synonym counts if it is well known, and that is its main meaning too.
        """
        synset = main(text)
        words = [lemma.text for lemma in synset.lemmas]
        if _IN_ENGLISH.search(synset.definition) or any(is_unsuitable(spelled(w, "tr"), "tr") for w in words):
            return
        synonyms = [word for word in words if word != text and is_well_known(word) and main(word) is synset]
        yield Meaning(
            sorted(synonyms, key=frequency, reverse=True) if text.islower() else [], synset.definition
        )
        yield Meaning([], synset.definition)

    own = own_clues("tr")
    found = {word: Clued(COMMON, clues) for word, clues in own.items()}
    common = [text for text in senses if len(text) <= longest and frequency(text) >= COMMON]
    for text in sorted(common, key=lambda text: (frequency(text), text.islower())):
        if (word := spelled(text, "tr")) in own:
            found[word] = Clued(frequency(text), own[word])
        elif len(text) > 2:
            found[word] = Clued(frequency(text), clues_for(word, meanings(text), "tr"))
    return found


def _frequency(text: str, senses: Wordnet, zipf: Mapping[str, float]) -> float:
    """A word's frequency, held down if it may come from a name or a form of another word.

    Such a word is believed only if its own forms are common too, or KeNet has translated it.
    """
    if " " in text:
        return PHRASE
    small = text.replace("İ", "i").replace("I", "ı").lower()
    if (own := zipf.get(small)) is None:
        return UNCOUNTED
    translated = any(synset.is_translated and lemma.sense == 1 for synset, lemma in senses[text])
    root = _ENDING.fullmatch(small)
    looks_inflected = root and any(root[1] + ending in senses for ending in ("", "mak", "mek"))
    doubtful = looks_inflected or len(text) <= 4 or not text.islower()
    believed = translated + _is_declined(small, zipf) + (len(senses[text]) >= 3) >= (1 if doubtful else 0)
    return own if believed else min(own, UNCOUNTED + 0.5)


def _is_declined(word: str, zipf: Mapping[str, float]) -> bool:
    """Whether its plural and other forms are common, as those of a person's name are not."""
    return (
        sum(word + ending in zipf for ending in ("lar", "ler", "ları", "leri", "dan", "den", "tan", "ten"))
        >= 2
    )


def by_prominence(senses: Senses, zipf: Mapping[str, float]) -> Senses:
    """A word's meanings, the main one first. KeNet numbers unrelated words of one spelling in one series."""

    def prominence(sense: tuple[Synset, Lemma]) -> float:
        synset, lemma = sense
        return 0.6 * math.log1p(synset.links) + synset.is_translated - math.log(lemma.sense or 1)

    return sorted(senses, key=prominence, reverse=True)
