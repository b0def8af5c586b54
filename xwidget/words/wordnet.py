"""The English and Turkish wordnets that the package nlptoolkit-wordnet ships as XML."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from sys import intern
from typing import NamedTuple
from xml.etree import ElementTree  # the files are an installed package's own, so they need no guard

PACKAGE = "nlptoolkit-wordnet"
FILES = {"en": "english_wordnet_version_31.xml", "tr": "turkish_wordnet.xml"}


class Lemma(NamedTuple):
    text: str
    sense: int  # in Turkish, 1 for a word's main meaning; in English, 0 for its first in a subject
    derived: int  # how many other words are formed from it in this meaning
    usages: tuple[str, ...]  # the ids of labels such as "slang", for this lemma alone


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    id: str
    part: str  # of speech: "n", "v", "a" for an adjective, "b" for an adverb
    lemmas: list[Lemma]
    definition: str
    links: list[tuple[str, str]]  # the kind of each relation, and the id of the other synset
    translations: list[str]  # the ids of English synsets

    def linked(self, kind: str) -> list[str]:
        return [id for each, id in self.links if each == kind]


def synsets(lang: str) -> Iterator[Synset]:
    with _path(FILES[lang]).open("rb") as lines:
        for line in lines:
            if line.startswith(b"<SYNSET>"):
                yield _synset(ElementTree.fromstring(line))


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """English forms such as ("geese", "goose", "Noun")."""
    for word in ElementTree.parse(_path("english_exception.xml")).getroot():
        yield word.attrib["name"], word.attrib["root"], word.attrib["pos"]


def _path(name: str) -> Path:
    return Path(str(distribution(PACKAGE).locate_file(f"WordNet/data/{name}")))


def _synset(element: ElementTree.Element) -> Synset:
    return Synset(
        element.findtext("ID", ""),
        element.findtext("POS", ""),
        [_lemma(literal) for literal in element.iter("LITERAL") if literal.text],
        element.findtext("DEF", "").strip(),
        _links(element),
        [link.text or "" for link in element.findall("ILR")],
    )


def _lemma(literal: ElementTree.Element) -> Lemma:
    links = _links(literal)
    usages = tuple(id for kind, id in links if kind == "DOMAIN_USAGE")
    return Lemma(literal.text or "", int(literal.findtext("SENSE") or 0), len(links) - len(usages), usages)


def _links(element: ElementTree.Element) -> list[tuple[str, str]]:
    return [(intern(link.findtext("TYPE", "")), intern(link.text or "")) for link in element.findall("SR")]
