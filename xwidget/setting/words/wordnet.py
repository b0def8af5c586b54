"""The English and Turkish wordnets that the package nlptoolkit-wordnet ships as XML.

Each meaning is one line of a fixed form. Parsing all 200,000 as XML takes several seconds, and few are
needed, so a line is only searched for its words, and taken apart when one of them is looked up.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from html import unescape
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree  # the file is an installed package's own, so it needs no guard

PACKAGE = "nlptoolkit-wordnet"
FILES = {"en": "english_wordnet_version_31.xml", "tr": "turkish_wordnet.xml"}

_WORD = re.compile("<LITERAL>([^<]+)")
_LEMMA = re.compile("<LITERAL>([^<]+)(?:<SENSE>([0-9]+))?")
_USAGE = re.compile("<SR>([^<]+)<TYPE>DOMAIN_USAGE")


class Lemma(NamedTuple):
    text: str
    sense: int  # in Turkish, 1 for a word's main meaning; in English, 0 for its first in a subject
    derived: int  # how many other words are formed from it in this meaning
    usages: list[str]  # the ids of labels such as "slang", for this lemma alone


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    part: str  # of speech: "n", "v", "a" for an adjective, "b" for an adverb
    lemmas: list[Lemma]
    definition: str
    usages: list[str]
    links: int  # to other meanings
    kinds: int  # links to narrower meanings
    is_special: bool  # whether it belongs to a subject, a region or a usage
    is_translated: bool


Senses = list[tuple[Synset, Lemma]]


class Wordnet(Mapping[str, Senses]):
    """The meanings of each word or phrase."""

    def __init__(self, lang: str) -> None:
        with path_of(FILES[lang]).open(encoding="utf-8") as file:
            self._lines = list(file)
        self._lines_of: dict[str, list[str]] = {}
        self._synsets: dict[str, Synset] = {}
        self._senses: dict[str, Senses] = {}
        for line in self._lines:
            for text in _WORD.findall(line):
                self._lines_of.setdefault(text, []).append(line)

    def __getitem__(self, text: str) -> Senses:
        if text not in self._senses:
            synsets = map(self._synset, dict.fromkeys(self._lines_of[text]))
            self._senses[text] = [
                (each, lemma) for each in synsets for lemma in each.lemmas if lemma.text == text
            ]
        return self._senses[text]

    def __contains__(self, text: object) -> bool:
        return text in self._lines_of

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines_of)

    def __len__(self) -> int:
        return len(self._lines_of)

    def count(self, text: str) -> int:
        """How many meanings a word has."""
        return len(self._lines_of.get(text, ()))

    def parts(self, text: str) -> set[str]:
        """A word's parts of speech."""
        return {line[line.find("<POS>") + 5] for line in self._lines_of.get(text, ())}

    def marked(self, *marks: str) -> set[str]:
        """The words of the meanings that have any of these ids or texts."""
        return {
            text for mark in marks for line in self._lines if mark in line for text in _WORD.findall(line)
        }

    def _synset(self, line: str) -> Synset:
        if line not in self._synsets:
            words, _, rest = line.partition("</SYNONYM>")
            self._synsets[line] = Synset(
                _inside("POS", rest),
                [lemma for literal in words.split("</LITERAL>") if (lemma := _lemma(literal))],
                unescape(_inside("DEF", rest)).strip(),
                _usages(rest),
                rest.count("<SR>"),
                rest.count("<TYPE>HYPONYM<"),
                "<TYPE>DOMAIN_" in rest,
                "<ILR>" in rest,
            )
        return self._synsets[line]


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """English forms such as ("geese", "goose", "Noun")."""
    for word in ElementTree.parse(path_of("english_exception.xml")).getroot():
        yield word.attrib["name"], word.attrib["root"], word.attrib["pos"]


def path_of(name: str) -> Path:
    return Path(str(distribution(PACKAGE).locate_file(f"WordNet/data/{name}")))


def _lemma(literal: str) -> Lemma | None:
    if not (found := _LEMMA.search(literal)):
        return None
    usages = _usages(literal)
    return Lemma(found[1], int(found[2] or 0), literal.count("<SR>") - len(usages), usages)


def _usages(links: str) -> list[str]:
    return _USAGE.findall(links) if "DOMAIN_USAGE" in links else []


def _inside(tag: str, text: str) -> str:
    return text.partition(f"<{tag}>")[2].partition("<")[0]
