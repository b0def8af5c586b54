"""The Turkish list: the words and phrases of KeNet, the Turkish wordnet."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from xwidget.words import wordnet
from xwidget.words.clueing import Meaning, clues_for, own_clues
from xwidget.words.offensive import is_unsuitable
from xwidget.words.spelling import spelled
from xwidget.words.wordnet import Lemma, Synset

COMMON = 3.0  # the Zipf frequency from which a word gets clues, and may be one
UNCOUNTED = 2.0  # wordfreq's Turkish stops at 3, and a dictionary word below that is still fair in a kare
PHRASE = 1.0
WELL_KNOWN = 3.4  # from which a word may stand as the clue for another

Senses = list[tuple[Synset, Lemma]]

_FOREIGN = re.compile("[qwx]|^[^aeıioöuüâîû]+$", re.I)
_IN_ENGLISH = re.compile(r"\b(an?|the|of|in)\b .*\b(the|of|in)\b", re.I)  # a few are not translated
_ENDING = re.compile(
    r"(.{2,}?)(?:[ıiuü][mn]?|[ae]|[dt][ae]n?|[dt][ıiuü]|l[ae]r?|[sy][ıiuüae]|[ae][nr]|m[ae])"
)


def build(zipf: Mapping[str, float]) -> tuple[dict[str, float], dict[str, list[str]]]:
    """How common each word is, on the Zipf scale, and clues for the common ones."""
    senses: defaultdict[str, Senses] = defaultdict(list)
    for synset in wordnet.synsets("tr"):
        for lemma in synset.lemmas:
            if re.fullmatch(r"[^\W\d]{2,}( [^\W\d]+)?", lemma.text):
                senses[lemma.text].append((synset, lemma))
    frequency = {text: _frequency(text, senses, zipf) for text in senses}
    main = {
        text: _main_meaning(found)
        for text, found in senses.items()
        if frequency[text] >= COMMON and len(text) > 2 and not text.isupper() and not _FOREIGN.search(text)
    }
    well_known = {
        text: frequency[text]
        for text, synset in main.items()
        if frequency[text] >= WELL_KNOWN and text.islower()
        if len(text) > 5 or _is_declined(text, zipf) or (synset.part != "n" and len(synset.links) > 2)
    }
    common: dict[str, float] = {}
    clues: dict[str, list[str]] = {}
    for text in sorted(senses, key=lambda text: (frequency[text], text.islower())):
        word = spelled(text, "tr")
        common[word] = frequency[text]
        if text in main:
            clues[word] = clues_for(word, _meanings(text, main, well_known), "tr")
    own = own_clues("tr")
    return common | {word: max(common.get(word, 0), COMMON) for word in own if own[word]}, clues | own


def _frequency(text: str, senses: Mapping[str, Senses], zipf: Mapping[str, float]) -> float:
    """wordfreq counts spellings, so a rare word may look common by being a name or a form of another word.

    Such a word is believed only if its own forms are common too, or KeNet has translated it.
    """
    if " " in text:
        return PHRASE
    small = text.replace("İ", "i").replace("I", "ı").lower()
    own = zipf.get(small, UNCOUNTED)
    translated = any(synset.translations and lemma.sense == 1 for synset, lemma in senses[text])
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


def _main_meaning(senses: Senses) -> Synset:
    """KeNet numbers unrelated words of one spelling in one series, so its order is not enough."""

    def prominence(sense: tuple[Synset, Lemma]) -> float:
        synset, lemma = sense
        return 0.6 * math.log1p(len(synset.links)) + bool(synset.translations) - math.log(lemma.sense or 1)

    return max(senses, key=prominence)[0]


def _meanings(text: str, main: Mapping[str, Synset], well_known: Mapping[str, float]) -> Iterator[Meaning]:
    """The word's main meaning. A synonym counts if it is well known, and that is its main meaning too."""
    synset = main[text]
    if not _IN_ENGLISH.search(synset.definition) and not any(
        is_unsuitable(spelled(lemma.text, "tr"), "tr") for lemma in synset.lemmas
    ):
        synonyms = [
            lemma.text
            for lemma in synset.lemmas
            if text.islower() and lemma.text in well_known and main[lemma.text] is synset
        ]
        yield Meaning(sorted(synonyms, key=well_known.__getitem__, reverse=True), synset.definition)
