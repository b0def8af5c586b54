"""A word list, indexed so that a set of its words is one integer and a filter is one AND.

Words are grouped by length and numbered within their group. Two kinds of integer are used throughout:

- A *word set* has bit `i` set if it holds word `i` of the group.
- A *letter set* has bit `position * width + code` set if the letter `code` may stand at `position`,
  where `width` is the size of the list's alphabet.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from itertools import chain
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from xwidget.puzzle import split_letters

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

FEW_WORDS = 12
"""Up to this many words, reading each word's letters is quicker than testing each letter's words."""
CACHE_SIZE = 600
"""How many results each group remembers of each kind. An entry takes up to a bit for each of its words."""


class WordIndex:
    """A word list in the form that the fill searches. `scores` maps words, in capitals, to scores."""

    def __init__(self, scores: Mapping[str, float]) -> None:
        by_length: defaultdict[int, list[str]] = defaultdict(list)
        characters = set("".join(scores))
        one_each = all(len(split_letters(f"A{character}")) == 2 for character in characters)
        spellings = scores if one_each else map(split_letters, scores)
        for word, letters in zip(scores, spellings, strict=True):
            by_length[len(letters)].append(word)
        self.letters = sorted(characters if one_each else set(chain(*map(split_letters, scores))))
        self.codes = {letter: code for code, letter in enumerate(self.letters)}
        self._groups = {
            length: WordGroup(
                words, [scores[word] for word in words], self._encode(words, one_each), self.width
            )
            for length, words in by_length.items()
        }

    @property
    def width(self) -> int:
        return len(self.letters)

    def group(self, length: int) -> WordGroup:
        """The words that take `length` squares."""
        if length not in self._groups:
            self._groups[length] = WordGroup([], [], np.zeros((0, length), np.uint16), self.width)
        return self._groups[length]

    def matching(self, pattern: Sequence[str]) -> int:
        """The word set that fits `pattern`, which has a letter or "" for each square."""
        group = self.group(len(pattern))
        words = group.everything
        for position, letter in enumerate(pattern):
            if letter:
                words &= (
                    group.masks[position * self.width + self.codes[letter]] if letter in self.codes else 0
                )
        return words

    def score(self, letters: Sequence[str]) -> float | None:
        """The score of the word with these letters, if the list has it."""
        word = self.matching(letters)
        return float(self.group(len(letters)).scores[word.bit_length() - 1]) if word else None

    def spread(self) -> float:
        """The standard deviation of the scores."""
        return float(np.concatenate([group.scores for group in self._groups.values()]).std())

    def usable(self, length: int, min_score: float, letters: Collection[str] = ()) -> int:
        """The word set that scores enough and, if any `letters` are given, is spelled with those alone."""
        group = self.group(length)
        others = sum(1 << code for letter, code in self.codes.items() if letters and letter not in letters)
        anywhere = sum(others << position * self.width for position in range(length))
        return group.scoring(min_score) & ~group.having(anywhere)

    def with_words(self, scores: Mapping[str, float]) -> WordIndex:
        """This list with a few words added or rescored. One with a letter that the list lacks is left out."""
        index = copy(self)
        index._groups = dict(self._groups)
        spellings = {word: split_letters(word) for word in scores}
        known = [word for word, letters in spellings.items() if all(map(self.codes.__contains__, letters))]
        for length in {len(spellings[word]) for word in known}:
            group = self.group(length)
            words = [word for word in known if len(spellings[word]) == length]
            added = [word for word in words if not self.matching(spellings[word])]
            codes = np.vstack([group.bits % self.width, *(self._encode([word], False) for word in added)])
            grown = WordGroup(group.words + added, [*group.scores, *[0] * len(added)], codes, self.width)
            index._groups[length] = grown
            for word in words:
                grown.scores[grown.numbers(index.matching(spellings[word]))] = scores[word]
        return index

    def _encode(self, words: list[str], one_each: bool) -> NDArray[np.uint16]:
        """A row of letter codes for each word. `one_each` says that every character takes a square."""
        if not one_each:
            return np.array([[self.codes[c] for c in split_letters(word)] for word in words], np.uint16)
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        code_of = np.zeros(ord(self.letters[-1]) + 1, np.uint16)
        code_of[list(map(ord, self.letters))] = range(self.width)
        return code_of[points].reshape(len(words), -1)


class WordGroup:
    """The words of one length. `masks[bit]` is the word set that has that bit of a letter set."""

    def __init__(self, words: list[str], scores: list[float], codes: NDArray[np.uint16], width: int) -> None:
        self.words = words
        self.scores = np.array(scores, float)
        self.width = width
        self.length = codes.shape[1]
        self.bits = codes + np.arange(self.length, dtype=np.int32) * width
        self.everything = (1 << len(words)) - 1
        self.all_letters = (1 << self.length * width) - 1
        self.masks = [0] * (self.length * width)
        for column in self.bits.T.copy():
            for bit in np.flatnonzero(np.bincount(column)):
                self.masks[bit] = _packed(column == bit)
        self._spellings = [0] * len(words)
        self._letters: dict[int, int] = {}
        self._having: dict[int, int] = {}
        self._counts: dict[tuple[int, int], list[int]] = {}

    def scoring(self, least: float) -> int:
        """The word set with a score of `least` or more."""
        return _packed(self.scores >= least)

    def numbers(self, words: int) -> NDArray[np.intp]:
        """The number of each word in a word set."""
        data = np.frombuffer(words.to_bytes(words.bit_length() // 8 + 1, "little"), np.uint8)
        return np.unpackbits(data, bitorder="little").view(bool).nonzero()[0]

    def letters_in(self, words: int, count: int, among: int) -> int:
        """The letter set that `count` words use. It is known to lie within `among`."""
        found = 0
        spellings = self._spellings
        if count <= FEW_WORDS:
            while words:
                number = words.bit_length() - 1
                found |= spellings[number] or self._spell(number)
                words ^= 1 << number
            return found
        if known := self._letters.get(words):
            return known
        masks = self.masks
        while among:
            bit = among.bit_length() - 1
            if witnesses := words & masks[bit]:
                # One word with this letter also vouches for its other letters, which then need no test.
                number = witnesses.bit_length() - 1
                found |= spellings[number] or self._spell(number)
                among &= ~found
            else:
                among ^= 1 << bit
        return _remember(self._letters, words, found)

    def having(self, letters: int) -> int:
        """The word set that has any bit of a letter set."""
        if known := self._having.get(letters):
            return known
        words, rest = 0, letters
        while rest:
            bit = rest.bit_length() - 1
            words |= self.masks[bit]
            rest ^= 1 << bit
        return _remember(self._having, letters, words)

    def counts(self, words: int, position: int, letters: int) -> list[int]:
        """How many of a word set have each letter at `position`. Only those in `letters` are counted."""
        if known := self._counts.get((words, position)):
            return known
        bits = range(position * self.width, (position + 1) * self.width)
        counts = [(words & self.masks[bit]).bit_count() if letters >> bit & 1 else 0 for bit in bits]
        return _remember(self._counts, (words, position), counts)

    def _spell(self, number: int) -> int:
        self._spellings[number] = sum([1 << bit for bit in self.bits[number].tolist()])
        return self._spellings[number]


def _packed(chosen: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def _remember(cache: dict[_Key, _Value], key: _Key, value: _Value) -> _Value:
    if len(cache) >= CACHE_SIZE:
        cache.clear()
    cache[key] = value
    return value
