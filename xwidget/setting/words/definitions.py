"""What an answer means, by the wordnets of the `words` extra."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, partial
from typing import Any, NamedTuple

from xwidget.language.tags import primary
from xwidget.setting.words.dictionary import LANGUAGES, has_default, kept
from xwidget.setting.words.inflection import Inflector
from xwidget.setting.words.spelling import spelled
from xwidget.setting.words.wordnet import Wordnet

_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "b": "adverb"}


class Definition(NamedTuple):
    """One meaning of a word.

    `part` is "noun", "verb", "adjective", "adverb" or "". `text` defines the `headword`, which is the word as
    the dictionary writes it: "ice cream" for ICECREAM, and "goose" for GEESE.
    """

    part: str
    text: str
    synonyms: tuple[str, ...]
    headword: str


class _Glossary(NamedTuple):
    """Values are joined by tabs, since a list for each would take several times the memory."""

    meanings: list[str]  # the part of speech, the definition, and the words that have that meaning
    words: dict[str, str]  # for each answer, its meanings: each one's number, ":" and its headword's place


def definitions(word: str, lang: str) -> list[Definition]:
    """A word's meanings, the likeliest first. There are none without a default list for the language."""
    if not has_default(lang):
        return []
    glossary = _glossary(primary(lang))
    found = []
    for sense in glossary.words.get(spelled(word, primary(lang)), "").split():
        number, place = map(int, sense.split(":"))
        part, text, *words = glossary.meanings[number].split("\t")
        headword = words.pop(place)
        found.append(Definition(_PARTS.get(part, ""), text, tuple(words), headword))
    return found


@cache
def _glossary(lang: str) -> _Glossary:
    return kept(lang, "definitions", partial(_build, lang), _Glossary)


def _build(lang: str, senses: Wordnet, zipf: Mapping[str, float]) -> dict[str, Any]:
    numbers: dict[str, int] = {}
    of_text: dict[str, list[str]] = {}
    for text in senses:
        for synset, lemma in LANGUAGES[lang].by_prominence(senses[text], zipf):
            if definition := " ".join(synset.definition.replace("`", "'").split()):
                meaning = "\t".join((synset.part, definition, *(each.text for each in synset.lemmas)))
                number = numbers.setdefault(meaning, len(numbers))
                of_text.setdefault(text, []).append(f"{number}:{synset.lemmas.index(lemma)}")
    # An ordinary word's meanings come before a name's, and those before the meanings of its root.
    spellings = [(text, text) for text in sorted(senses, key=lambda text: not text.islower())]
    forms = Inflector(senses, zipf).roots(senses) if lang == "en" else {}
    words: dict[str, list[str]] = {}
    for text, headword in (*spellings, *forms.items()):
        words.setdefault(spelled(text, lang), []).extend(of_text.get(headword, ()))
    joined = {word: "\t".join(dict.fromkeys(found)) for word, found in words.items() if word and found}
    return {"meanings": list(numbers), "words": joined}
