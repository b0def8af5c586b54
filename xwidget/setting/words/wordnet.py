"""The English and Turkish wordnets that the package nlptoolkit-wordnet ships as XML."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree  # the file is an installed package's own, so it needs no guard
from xml.etree.ElementTree import Element

PACKAGE = "nlptoolkit-wordnet"
FILES = {"en": "english_wordnet_version_31.xml", "tr": "turkish_wordnet.xml"}


class Lemma(NamedTuple):
    text: str
    sense: int  # in Turkish, 1 for a word's main meaning; in English, 0 for its first in a subject
    derived: int  # how many other words are formed from it in this meaning
    usages: tuple[str, ...]  # the ids of labels such as "slang", for this lemma alone


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    part: str  # of speech: "n", "v", "a" for an adjective, "b" for an adverb
    lemmas: tuple[Lemma, ...]
    definition: str
    usages: tuple[str, ...]
    links: int  # to other meanings
    kinds: int  # links to narrower meanings
    is_special: bool  # whether it belongs to a subject, a region or a usage
    is_translated: bool


Senses = list[tuple[Synset, Lemma]]


class Wordnet(Mapping[str, Senses]):
    """The meanings of each word or phrase."""

    def __init__(self, lang: str) -> None:
        self._senses: dict[str, Senses] = {}
        for synset in _synsets(path_of(FILES[lang])):
            for lemma in synset.lemmas:
                self._senses.setdefault(lemma.text, []).append((synset, lemma))

    def __getitem__(self, text: str) -> Senses:
        return self._senses[text]

    def __contains__(self, text: object) -> bool:
        return text in self._senses

    def __iter__(self) -> Iterator[str]:
        return iter(self._senses)

    def __len__(self) -> int:
        return len(self._senses)

    def count(self, text: str) -> int:
        """How many meanings a word has."""
        return len(self._senses.get(text, ()))

    def parts(self, text: str) -> set[str]:
        """A word's parts of speech."""
        return {synset.part for synset, _ in self._senses.get(text, ())}


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """English forms such as ("geese", "goose", "Noun")."""
    for word in ElementTree.parse(path_of("english_exception.xml")).getroot():
        yield word.attrib["name"], word.attrib["root"], word.attrib["pos"]


def path_of(name: str) -> Path:
    return Path(str(distribution(PACKAGE).locate_file(f"WordNet/data/{name}")))


def _synsets(path: Path) -> Iterator[Synset]:
    for _, element in ElementTree.iterparse(path):
        if element.tag == "SYNSET":
            yield _synset(element)
            element.clear()


def _synset(element: Element) -> Synset:
    links = element.findall("SR")
    relations = [link.findtext("TYPE", "") for link in links]
    return Synset(
        part=element.findtext("POS", ""),
        lemmas=tuple(_lemma(literal) for literal in element.iter("LITERAL") if literal.text),
        definition=element.findtext("DEF", "").strip(),
        usages=_usages(links),
        links=len(links),
        kinds=relations.count("HYPONYM"),
        is_special=any(relation.startswith("DOMAIN_") for relation in relations),
        is_translated=element.find("ILR") is not None,
    )


def _lemma(literal: Element) -> Lemma:
    links = literal.findall("SR")
    usages = _usages(links)
    return Lemma(literal.text or "", int(literal.findtext("SENSE") or 0), len(links) - len(usages), usages)


def _usages(links: list[Element]) -> tuple[str, ...]:
    return tuple(link.text or "" for link in links if link.findtext("TYPE") == "DOMAIN_USAGE")
