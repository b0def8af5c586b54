"""The English list: WordNet's words, phrases and inflections, the little words, and a setters' list."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from xwidget.setting.words import setters_list
from xwidget.setting.words.clueing import Clued, Meaning, clues_for, is_fair, own_clues
from xwidget.setting.words.inflection import Inflector
from xwidget.setting.words.phrases import guessed_phrases, written_as_phrases
from xwidget.setting.words.spelling import spelled
from xwidget.setting.words.wordnet import Lemma, Senses, Synset, Wordnet

COMMON = 3.0  # the Zipf frequency from which a word gets clues
WELL_KNOWN = 3.5  # from which a word may stand as the clue for another
IN_PUZZLES = 2.0  # the least that a word of the setters' list counts as, which scores 50
NAME_PENALTY = 0.7  # in Zipf units
PHRASE_PENALTY = 2.2  # below the phrase's rarest word

# The labels for a slur, an obscenity and a disparagement.
_OFFENSIVE_USAGES = {"ENG31-06731706-n", "ENG31-07139048-n", "ENG31-06730109-n"}
_OFFENSIVE_MARKS = ("offensive", "derogatory", "disparaging", "obscene", "vulgar", "pejorative")
_OFFENSIVE_DEFINITION = re.compile(f"({'|'.join(_OFFENSIVE_MARKS)}) (term|name|word|slang)|ethnic slur")
_ENDING = re.compile("(.+?)(?:E?S|ED|ERS?|EST|INGS?|LY|NESS)")
_VOWEL = re.compile("[aeiouy]")
_ROMAN_NUMERAL = re.compile(r"(?=..)l?x{0,3}(ix|iv|v?i{0,3})|[lxc]{2,}[xvi]*")
_LITTLE = """
    the and for that you with from your yours they them their theirs what when where which who whom whose why
    how she her hers him his its our ours these those this than into onto unto upon could should would shall
    because since until unless without against among amid although though both every else nor per via versus
    anyone anybody anything everyone everybody everything myself yourself himself herself itself ourselves
    themselves cannot toward towards whether whereas whoever whenever wherever beside during are was were has
    had does did been hey aha oho ooh oops ouch wow yay yeah yep nope ugh hmm psst shh ahem ahoy alas amen
    thee thou thy tis twas ere etc app apps of to my we if or
"""
_LITTLE_WORDS = frozenset(_LITTLE.split())


def frequencies(senses: Wordnet, zipf: Mapping[str, float]) -> dict[str, float]:
    """How common each word is, on the Zipf scale."""
    forms = Inflector(senses, zipf).roots(senses)
    common = {word.upper(): zipf.get(word, 0) for word in _LITTLE_WORDS}
    for text in (*senses, *forms):
        word = spelled(text, "en")
        if word.isascii() and word.isalpha() and len(word) > 1 and text not in _LITTLE_WORDS:
            common[word] = max(_frequency(text, forms.get(text), zipf), common.get(word, 0))
    for word in setters_list.words():
        common[word] = max(IN_PUZZLES, common.get(word, 0))
    offensive = {text for text in senses if _is_mostly_offensive(senses[text])}
    for text in offensive | {form for form, root in forms.items() if root in offensive}:
        if text.islower() or text.lower() not in senses:
            common.pop(spelled(text, "en"), None)
    return common


def phrases(senses: Wordnet, zipf: Mapping[str, float]) -> tuple[dict[str, str], dict[str, str]]:
    """The enumerations of WordNet's phrases, and guesses for the setters' list, which has no spaces."""
    usual = [text for text in senses if not _is_run_together(text, senses[text])]
    texts = [*usual, *Inflector(senses, zipf).roots(usual), *_LITTLE_WORDS]
    known = {spelled(text, "en") for text in texts}
    roots = {text.upper() for text in senses if text.isalpha() and text.islower() and len(text) > 2}
    unknown = (word for word in setters_list.words() if word not in known and roots.isdisjoint(_stems(word)))
    return written_as_phrases(texts, "en"), guessed_phrases(unknown, zipf)


def clued(senses: Wordnet, zipf: Mapping[str, float], longest: int) -> dict[str, Clued]:
    """Clues for the common words of up to `longest` letters. A noun's or a verb's is also inflected."""
    inflector = Inflector(senses, zipf)
    forms = inflector.roots(text for text in senses if zipf.get(text, 0) > COMMON - 1)

    @cache
    def ranked(text: str) -> list[Synset]:
        is_plain = text.isalpha() and text.islower() and len(text) > 2 and text not in _LITTLE_WORDS
        if not is_plain or zipf.get(text, 0) < COMMON or _is_mostly_something_else(text, senses, forms, zipf):
            return []
        return [] if _is_mostly_offensive(senses[text]) else _ranked(senses[text], zipf)

    clues: dict[str, list[str]] = {}
    inflected: dict[str, list[str]] = {}
    own = own_clues("en")
    for text in senses:
        if len(text) > longest or text.upper() in own or not ranked(text):
            continue
        main, *others = (clues_for(text.upper(), [each], "en") for each in _meanings(text, ranked, zipf))
        clues[text.upper()] = list(dict.fromkeys(sum(others, main)))
        for form, changed in inflector.clues(text, ranked(text)[0].part, main[0]) if main else ():
            if zipf[form] >= COMMON - 0.5 and is_fair(changed, form.upper(), "en"):
                inflected[form.upper()] = [changed]
    return {
        word: Clued(zipf.get(word.lower(), 0), found) for word, found in (inflected | clues | own).items()
    }


def _is_run_together(text: str, senses: Senses) -> bool:
    """Whether a word is only the lesser spelling of a phrase, as "icecream" is."""
    firsts = (synset.lemmas[0].text for synset, _ in senses)
    return text.isalpha() and all(" " in first and first.replace(" ", "") == text for first in firsts)


def _stems(word: str) -> Iterator[str]:
    """What a word may be a regular form of, such as DAFFY for DAFFIER."""
    for whole in {word, word.removeprefix("RE"), word.removeprefix("UN")}:
        yield whole
        if found := _ENDING.fullmatch(whole):
            yield from (
                found[1],
                found[1] + "E",
                re.sub("I$", "Y", found[1]),
                re.sub(r"(.)\1$", r"\1", found[1]),
            )


def _is_mostly_offensive(senses: Senses) -> bool:
    return 2 * sum(map(_is_offensive, senses)) > len(senses)


def _is_offensive(sense: tuple[Synset, Lemma]) -> bool:
    synset, lemma = sense
    labelled = _OFFENSIVE_USAGES.intersection(synset.usages + lemma.usages)
    return bool(labelled or _OFFENSIVE_DEFINITION.search(synset.definition))


def _frequency(text: str, root: str | None, zipf: Mapping[str, float]) -> float:
    """A word's frequency. wordfreq knows no phrases and no capitals, so those are estimated."""
    small = text.lower()
    parts = small.replace("-", " ").split()
    own = min([zipf.get(part, 0) for part in parts])
    if "." in text or text.isupper() or _ROMAN_NUMERAL.fullmatch(text) or not _VOWEL.search(small):
        return own - 3 * NAME_PENALTY
    if len(parts) > 1:
        return min(own - PHRASE_PENALTY + text.islower() * NAME_PENALTY, COMMON)
    if root:  # a regular form is as easy as its root, and no easier
        return max(min(own, zipf.get(root, 0) + 1), (own + zipf.get(root, 0)) / 2 - 0.3)
    return own if text.islower() else own - NAME_PENALTY


def _is_mostly_something_else(
    text: str, senses: Wordnet, forms: Mapping[str, str], zipf: Mapping[str, float]
) -> bool:
    """Whether a word owes its frequency to being a name, an abbreviation or a form of another word."""
    own = senses[text]
    names = senses.count(text.capitalize()) + senses.count(text.upper())
    if names >= len(own) or zipf.get(forms.get(text, ""), 0) > zipf[text] - 1:
        return True
    if not _VOWEL.search(text) or _ROMAN_NUMERAL.fullmatch(text):
        return True
    if any(synset.part != "n" or lemma.derived for synset, lemma in own):
        return False
    # What is left is a noun with no family. It is believed if it is long, has kinds, or has a usual plural.
    plural = max(zipf.get(form, 0) for form in (f"{text}s", f"{text}es", f"{text[:-1]}ies"))
    has_kinds = any(synset.kinds > 1 for synset, _ in own)
    return not (has_kinds or plural > zipf[text] - (0.8 if len(text) <= 4 else 1.3))


def by_prominence(senses: Senses, zipf: Mapping[str, float]) -> Senses:
    """A word's meanings, the main one first, and any that are offensive last."""
    prominence = _prominence(senses, zipf)
    return sorted(senses, key=lambda sense: (_is_offensive(sense), -prominence(sense)))


def _ranked(senses: Senses, zipf: Mapping[str, float]) -> list[Synset]:
    """The one or two meanings that come to mind first."""
    prominence = _prominence(senses, zipf)
    usable = [sense for sense in by_prominence(senses, zipf) if not _is_offensive(sense)]
    return [sense[0] for sense in usable[:2] if prominence(sense) > prominence(usable[0]) - 0.6]


def _prominence(senses: Senses, zipf: Mapping[str, float]) -> Callable[[tuple[Synset, Lemma]], float]:
    """How soon each meaning comes to mind. This copy of WordNet does not say, so it is estimated."""
    text = senses[0][1].text
    parts = [synset.part for synset, _ in senses]
    as_a_verb = zipf.get(text.removesuffix("e") + "ing", 0) - zipf.get(text, 0) > -1

    def prominence(sense: tuple[Synset, Lemma]) -> float:
        synset, lemma = sense
        return (
            math.log1p(synset.links)
            + 0.7 * math.log1p(lemma.derived)
            + 1.2 * (synset.lemmas[0] is lemma)
            + 0.3 * min(2, sum(text in each.text.split()[1:] for each in synset.lemmas))
            + 0.8 * (lemma.sense == 0)
            + parts.count(synset.part) / len(parts)
            + (synset.part == "v") * (0.3 if as_a_verb else -1.2)
            - 1.5 * bool(synset.is_special or lemma.usages)
        )

    return prominence


def _meanings(
    text: str, ranked: Callable[[str], list[Synset]], zipf: Mapping[str, float]
) -> Iterator[Meaning]:
    """A word's meanings, each with the synonyms whose own main meaning it is."""
    for synset in ranked(text):
        known = [lemma.text for lemma in synset.lemmas if zipf.get(lemma.text, 0) >= WELL_KNOWN]
        synonyms = [other for other in known if other != text and ranked(other)[:1] == [synset]]
        yield Meaning(synonyms, re.sub(r"^(\(.*?\) )?(an?|the|to(?! or )) ", "", synset.definition))
