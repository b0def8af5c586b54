"""Searching all the clues of a folder. They are held as a few long texts, not as a million small ones."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from xwidget.analysis.frames import column
from xwidget.analysis.spreadsheet import SafeFrame
from xwidget.catalog.catalog import Catalog
from xwidget.catalog.folder_index import Snapshot
from xwidget.language.search import plain, plain_letters
from xwidget.notes import Notes
from xwidget.sources.folder import MissingFolder
from xwidget.store import folders
from xwidget.store.folders import END

Numbers = NDArray[np.intp]
_BATCH = 2000  # entries that are decoded at once
_UNPLAYED = {"seconds": np.nan, "wrong_tries": 0, "checked": False, "revealed": False}


class Entries:
    """Many short texts in one, each closed by `END`, and found by its number."""

    def __init__(self, data: bytearray) -> None:
        self._data = np.frombuffer(data, np.uint8)
        self._starts = np.append(0, np.flatnonzero(self._data == ord(END)) + 1).astype(np.int32)

    def take(self, numbers: Numbers) -> NDArray[np.object_]:
        """Their bytes are gathered and then split, which is faster than decoding each by itself."""
        texts = np.empty(len(numbers), object)
        for at in range(0, len(numbers), _BATCH):
            batch = numbers[at : at + _BATCH]
            starts, ends = self._starts[batch], self._starts[batch + 1]
            sizes = ends - starts
            places = np.repeat(ends - sizes.cumsum(), sizes) + np.arange(sizes.sum())
            texts[at : at + _BATCH] = self._data[places].tobytes().decode().split(END)[:-1]
        return texts


class Corpus:
    """The words of a folder's puzzles, numbered through from the first puzzle's first."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.files = list(snapshot.puzzles.values())
        self._snapshot = snapshot
        words, answers, plain_answers, clues = parts = [bytearray() for _ in folders.ClueText._fields]
        counts = []
        for texts in folders.encoded_texts(snapshot.store, snapshot.folder.name, list(snapshot.puzzles)):
            counts.append(texts[0].count(ord(END)))
            for part, text in zip(parts, texts, strict=True):
                part += text
        self.firsts = np.cumsum([0, *counts])  # each puzzle's first word
        self.words, self.answers, self.clues = Entries(words), Entries(answers), Entries(clues)
        self._plain = END + plain_answers.decode()
        encoding, dtype = ("ascii", np.uint8) if self._plain.isascii() else ("utf-32-le", np.uint32)
        self._letters = np.frombuffer(self._plain.encode(encoding), dtype)
        self._ends = np.flatnonzero(self._letters == ord(END)).astype(np.int32)
        self._lengths = np.diff(self._ends) - 1

    def fitting(self, pattern: str) -> Numbers:
        """The words whose answer fits `pattern`, accents aside. Its ? is one letter and its * any number."""
        pattern = plain_letters(pattern)
        if not pattern.strip("*"):
            return np.flatnonzero(self._lengths)
        if "*" in pattern:
            found = [match.end() for match in _regex(pattern).finditer(self._plain)]
            return np.searchsorted(self._ends, found) - 1
        numbers = np.flatnonzero(self._lengths == len(pattern))
        for place, letter in enumerate(pattern, 1):
            if letter != "?":
                numbers = numbers[self._letters[self._ends[numbers] + place] == ord(letter)]
        return numbers

    def holding(self, text: str) -> Numbers:
        """The words whose clue holds `text`, whatever its capitals and accents."""
        wanted = plain(text)
        found = [
            first + n
            for first, clues in zip(self.firsts.tolist(), self._snapshot.plain_clues.values(), strict=False)
            if wanted in clues
            for n, clue in enumerate(clues.split(END))
            if wanted in clue
        ]
        return np.array(found, np.intp)

    def puzzles_of(self, numbers: Numbers) -> Numbers:
        """For each word, its puzzle's place in `files`."""
        return np.searchsorted(self.firsts, numbers, "right") - 1


class FolderClues(NamedTuple):
    """Some of a folder's words. They take little memory until they are made a table."""

    corpus: Corpus
    numbers: Numbers
    source: str

    def answers(self) -> NDArray[np.object_]:
        return self.corpus.answers.take(self.numbers)

    def where(self, keep: NDArray[np.bool_]) -> FolderClues:
        return self._replace(numbers=self.numbers[keep])

    def table(self, dtypes: Mapping[str, Any]) -> pd.DataFrame:
        """Their rows of `clues()`, with the columns of `dtypes`."""
        return _table(*self, dtypes)


def folder_clues(
    catalog: Catalog,
    source: str | None,
    pattern: str,
    fits: Callable[[str, str], bool],
    text: str,
    without: Collection[str],
    notes: Notes,
) -> Iterator[FolderClues]:
    """For the folder `source`, or for each, the matching words of the puzzles that are not in `without`.

    `fits(answer, lang)` has the last word on a pattern with accents, which match as they do in the grid.
    """
    for folder in catalog.folders.all():
        if source not in (None, folder.name):
            continue
        try:
            corpus = catalog.folders.index(folder).look(for_search=True).derived(Corpus)
        except MissingFolder as error:
            if source:
                raise
            notes.append(f"{error} Its clues are left out.")
            continue
        numbers = corpus.fitting(pattern)
        if text:
            numbers = np.intersect1d(numbers, corpus.holding(text), assume_unique=True)
        if not pattern.isascii():
            langs = (corpus.files[n].lang for n in corpus.puzzles_of(numbers))
            numbers = numbers[np.fromiter(map(fits, corpus.answers.take(numbers), langs), bool, len(numbers))]
        if without:
            is_new = np.array([f"{folder.name}:{file.ref}" not in without for file in corpus.files], bool)
            numbers = numbers[is_new[corpus.puzzles_of(numbers)]]
        yield FolderClues(corpus, numbers, folder.name)


def _table(corpus: Corpus, numbers: Numbers, source: str, dtypes: Mapping[str, Any]) -> pd.DataFrame:
    """Most columns are made of their few different values, and of which of them each row has."""
    counts = np.diff(np.searchsorted(numbers, corpus.firsts))
    files = [corpus.files[place] for place in np.flatnonzero(counts).tolist()]
    of_word, words = pd.factorize(corpus.words.take(numbers))
    by_word: dict[str, list[Any]] = {
        "word": [word.partition(" ")[0] for word in words],
        "direction": ["across" if "A" in word else "down" for word in words],
        "length": [int(word.partition(" ")[2]) for word in words],
    }
    by_puzzle = {name: [getattr(file, name) for file in files] for name in ("lang", "date", "title")}
    by_puzzle["puzzle"] = [f"{source}:{file.ref}" for file in files]
    alike = _UNPLAYED | {"source": source}

    def values(name: str) -> Any:
        def typed(items: object) -> Any:
            return column(np.asarray(items, object), dtypes[name]).array

        if name == "clue":
            return typed(corpus.clues.take(numbers))
        if name == "answer":
            of_answer, answers = pd.factorize(corpus.answers.take(numbers))
            return typed(answers)[of_answer]
        if name in by_word:
            return typed(by_word[name])[of_word]
        if name in by_puzzle:
            return typed(by_puzzle[name]).repeat(counts[counts > 0])
        return typed([alike.get(name)]).repeat(len(numbers))

    return SafeFrame({name: values(name) for name in dtypes}, copy=False)


def _regex(pattern: str) -> re.Pattern[str]:
    """A pattern with a star. It begins with letters where it can, which `re` finds fastest."""
    parts = re.split(r"\*+", f"{END}{pattern}".removeprefix(f"{END}*").lstrip("*"))
    first, *rest = (re.escape(part).replace(r"\?", f"[^{END}]") for part in parts)
    # A part between stars is taken where it first fits, so that nothing is tried twice.
    middle = "".join(f"(?>[^{END}]*?{part})" for part in rest[:-1])
    last = f"[^{END}]*{rest[-1]}" if rest else ""
    return re.compile(f"{first}{middle}{last}(?={END})")
