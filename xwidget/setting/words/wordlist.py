"""`WordList`: the words that a grid may be filled with."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from xwidget.errors import PuzzleError
from xwidget.language.guess import guess_language
from xwidget.library import Library
from xwidget.locales import say
from xwidget.notes import Notes, warn
from xwidget.puzzle import MAX_SIDE, split_letters
from xwidget.records.record import source_named, title_of
from xwidget.setting.fill.index import WordIndex
from xwidget.setting.words import fetching, matching, saving
from xwidget.setting.words.archived import scored_answers
from xwidget.setting.words.definitions import Definition, definitions
from xwidget.setting.words.dictionary import all_words, default_name, language_named
from xwidget.setting.words.extra import require
from xwidget.setting.words.phrases import written_as_phrases
from xwidget.setting.words.spelling import spelled
from xwidget.store import documents
from xwidget.tables.scored_words.choice import NO_WORDS
from xwidget.tables.scored_words.reading import ScoredWords, read_scored_words
from xwidget.tables.table import LeftOut

if TYPE_CHECKING:
    import pandas as pd

Changes = dict[str, float | None]
"""The setter's own score for each word, or None for one that is banned."""

_DOCUMENT = "word-scores", "own"


class WordList:
    """Words with scores, for filling a grid. Get one from `load`, `default` or `from_source`.

    >>> words = WordList.load({"cat": 60, "cot": 50}) + WordList.load(["cut"])
    >>> words.match("C?T")
    ['CAT', 'COT', 'CUT']

    `len(words)`, `"cat" in words`, `words["cat"]` and iteration work as they do for a dict of scores. In
    `a + b`, a word that both have takes its score from `b`. What you `ban` or `rescore` is remembered, and
    applies to every list.
    """

    def __init__(
        self, scores: Mapping[str, float], lang: str = "en", name: str = "", library: Library | None = None
    ) -> None:
        self.lang = lang
        self.name = name
        self._listed = scores
        self._library = library
        self._changes: Changes = {}
        self._scores = scores
        self._index: WordIndex | None = None
        self._as_written: Sequence[tuple[str, float]] = ()  # while its language is not known
        self._in_languages: dict[str, WordList] = {}
        self._left_out: Sequence[LeftOut] = ()
        self._phrases: Mapping[str, str] = {}

    @classmethod
    def load(
        cls,
        source: Any,
        lang: str | None = None,
        *,
        word: str | int | Sequence[str | int] | None = None,
        score: str | int | Literal[False] | None = None,
        refresh: bool = False,
        library: Library | None = None,
    ) -> WordList:
        """Read a word list.

        `source` is a file (a path, bytes or a file object) of `WORD;SCORE` lines, bare words, CSV or xlsx;
        the https address of one; a list of words or (word, score) pairs; or a dict, Series or DataFrame. An
        address is fetched once and kept, or again with `refresh`. A word with no score gets 50.
        Words are put in capitals, without spaces or punctuation. `lang` decides the capitals and accents
        (in "tr", i becomes İ, and in "fr", é becomes E). Left out, it is told from the letters, or else is
        that of the list or the editor that the words are used with.
        `word` and `score` are columns, by name or by position from 0; `score=False` reads none. Rows that are
        not used are in `skipped`. Raises `PuzzleError` if the source has no words, a score that is not a
        number, or columns that are in doubt, and `Offline` if an address does not answer.

        >>> words = WordList.load("mine.dict")
        """
        if fetching.is_address(source):
            notes: Notes = []
            with fetching.opened(source, library or Library.default(), refresh, notes) as file:
                words = cls.load(file, lang, word=word, score=score, library=library)
            words.name = file.name
            warn(*notes)
            return words
        if isinstance(source, WordList):
            found = ScoredWords(list(source._listed.items()))
        else:
            found = read_scored_words(source, lang, word, score)
        pairs = found.pairs
        letters = "\n".join(word for word, _ in pairs)
        chosen = lang or guess_language(letters)
        scores = _spelled_scores(pairs, chosen)
        if not any(map(str.isalpha, "".join(scores))):
            raise PuzzleError(NO_WORDS)
        name = Path(source).name if isinstance(source, str | os.PathLike) else ""
        words = cls(scores, chosen, name, library)
        if not lang and chosen == "en" and ("i" in letters or not letters.isascii()):
            words._as_written = pairs
        words._left_out = found.left_out
        words._phrases = (
            source.phrases
            if isinstance(source, WordList)
            else written_as_phrases(letters.split("\n"), chosen)
        )
        for note in found.notes:
            warn(note.text())
        if lost := [each for each in found.left_out if not each.is_harmless]:
            warn(say(None, "teaching.list_skipped", n=len(lost), first=lost[0].message()))
        words.index()
        return words

    @classmethod
    def default(cls, lang: str = "en", *, library: Library | None = None) -> WordList:
        """The English ("en") or Turkish ("tr") list, made from the packages of `xwidget[words]`.

        Scores run from 20 for a rare word to 70 for a common one. Slurs and obscenities are left out. The
        first call on a computer takes several seconds to build the list. Raises `MissingExtra` if the
        packages are not installed.

        >>> "crossword" in WordList.default("en")
        True
        """
        lang = language_named(lang)
        found = all_words(lang)
        words = cls(found.scores, lang, default_name(lang), library)
        words._index, words._phrases = found.index, found.phrases
        return words

    @classmethod
    def from_source(cls, source: str, *, spoilers: bool = False, library: Library | None = None) -> WordList:
        """The answers of a folder, or of a site's fetched puzzles, scored by how often and lately they came.

        One use in the newest puzzle scores 55, and twice the uses score 5 more. A use counts half after five
        years. The puzzles that you have opened and not finished are left out, unless you ask for `spoilers`.
        Raises `NoPuzzle` if no answer is at hand.

        >>> words = WordList.from_source("mine")
        """
        own = library or Library.default()
        name = source_named(own, str(source)) or ""
        notes: Notes = []
        scores, lang = scored_answers(own, name, spoilers, notes)
        warn(*notes)
        return cls(scores, lang, title_of(own, name, None), library)

    def match(self, pattern: str, min_score: float | None = None) -> list[str]:
        """The words that fit `pattern`, where ? is one letter and * any number, the best first.

        >>> words.match("C?T", min_score=50)
        >>> words.match("C*T")
        """
        return matching.fitting(self.index(), _text(pattern), self.lang, _least(min_score))

    def anagrams(self, letters: str, min_score: float | None = None) -> list[str]:
        """The anagrams of a word or a phrase: single words, and then pairs, each with the best first.

        A pair, such as "MAIN SAT", is as good as its lower score.

        >>> words.anagrams("stamina")
        """
        return matching.anagrams(self.index(), split_letters(self._word(letters)), _least(min_score))

    def definitions(self, word: str) -> list[Definition]:
        """A word's meanings in the dictionary of the list's language, the likeliest first.

        The word need not be in the list. The first call on a computer takes several seconds. Raises
        `MissingExtra` without `xwidget[words]`, and `ValueError` unless the list is English or Turkish.

        >>> words.definitions("stamina")[0].text
        """
        lang = language_named(self.lang)
        require()
        return definitions(self._word(word), lang)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> Path:
        """Write the list, with your bans and scores applied, and return the path.

        A .dict or .txt file has the `WORD;SCORE` lines that other setting programs read, and a .csv has two
        columns. Scores are rounded to whole numbers. Without `overwrite`, only an earlier edition of the same
        list is replaced: any other file raises `FileExistsError`.

        >>> words.save("mine.dict")
        """
        return saving.save(self.scores(), path, overwrite, warn)

    def ban(self, *words: str) -> None:
        """Leave these words out of every list, from now on and in every notebook. `restore` undoes it.

        >>> words.ban("ETUI", "ADIT")
        """
        self._remember(dict.fromkeys(map(self._word, words)))

    def rescore(self, word: str, score: float) -> None:
        """Give a word your own score, in every list that has it, from now on. This also lifts a ban.

        >>> words.rescore("OREO", 30)
        """
        if not isinstance(score, Real) or not math.isfinite(score):
            raise ValueError(f"A score is a number, not {score!r}.")
        if (word := self._word(word)) not in self._listed:
            raise ValueError(
                f"The list has no {word}. Add it with words + WordList.load({{{word!r}: {score}}})."
            )
        self._remember({word: float(score)})

    def restore(self, *words: str) -> None:
        """Forget that these words were banned or rescored.

        >>> words.restore(*words.changes)
        """
        self._remember({}, forget=set(map(self._word, words)))

    @property
    def changes(self) -> Changes:
        """What you have rescored, as a dict of scores, with None for each word that you have banned."""
        stored = documents.load(self._own_library().store, *_DOCUMENT)
        return dict(stored["scores"]) if stored else {}

    @property
    def phrases(self) -> Mapping[str, str]:
        """The enumeration of each answer that the list writes as several words: "3,5" for ICECREAM."""
        return self._phrases

    @property
    def skipped(self) -> pd.DataFrame:
        """The rows of the loaded list that were not used: their `row`, `text` and `reason`."""
        import pandas as pd

        rows = [(each.row, each.text, each.message()) for each in self._left_out]
        return pd.DataFrame(rows, columns=["row", "text", "reason"])

    def scores(self) -> Mapping[str, float]:
        """Each word's score, with your changes applied: `words.scores()["CAT"]`."""
        changes = {word: score for word, score in self.changes.items() if word in self._listed}
        if changes != self._changes:
            merged = {**self._listed, **changes}
            self._scores = {word: score for word, score in merged.items() if score is not None}
            self._changes, self._index = changes, None
        return self._scores

    def index(self) -> WordIndex:
        """The list in the form that the fill searches. Call `words.index()` to build it ahead of a fill."""
        scores = self.scores()
        self._index = self._index or WordIndex(scores)
        return self._index

    def in_language(self, lang: str) -> WordList:
        """A list of no known language, as setters write it in `lang`: `words.in_language("fr")`."""
        if not self._as_written or lang == "en":
            return self
        if lang not in self._in_languages:
            words = self._in_languages[lang] = WordList(self._listed_in(lang), lang, self.name, self._library)
            words._phrases = written_as_phrases([text for text, _ in self._as_written], lang)
        return self._in_languages[lang]

    def __add__(self, other: WordList) -> WordList:
        if not isinstance(other, WordList):
            return NotImplemented
        name = " + ".join(filter(None, (self.name, other.name)))
        lang = other.lang if self.lang == "en" else self.lang
        scores = {**self._listed_in(lang), **other._listed_in(lang)}
        words = WordList(scores, lang, name, self._library or other._library)
        words._phrases = {**self.in_language(lang).phrases, **other.in_language(lang).phrases}
        return words

    def __len__(self) -> int:
        return len(self.scores())

    def __iter__(self) -> Iterator[str]:
        return iter(self.scores())

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and spelled(word, self.lang) in self.scores()

    def __getitem__(self, word: str) -> float:
        return self.scores()[spelled(word, self.lang)]

    def __repr__(self) -> str:
        return f"<WordList {f'{self.name!r}, ' if self.name else ''}{len(self):,} words>"

    def _listed_in(self, lang: str) -> Mapping[str, float]:
        return _spelled_scores(self._as_written, lang) if self._as_written and lang != "en" else self._listed

    def _word(self, text: object) -> str:
        if not isinstance(text, str) or not (word := spelled(text, self.lang)):
            raise ValueError(f"{text!r} is not a word.")
        return word

    def _own_library(self) -> Library:
        return self._library or Library.default()

    def _remember(self, changes: Changes, forget: Iterable[str] = ()) -> None:
        library = self._own_library()
        with library.store.writing():
            kept = {word: score for word, score in (self.changes | changes).items() if word not in forget}
            documents.save(library.store, *_DOCUMENT, {"version": 1, "scores": kept}, library.now())


def _text(pattern: object) -> str:
    if not isinstance(pattern, str):
        raise ValueError(f"A pattern is given as text, not as {pattern!r}.")
    return pattern


def _least(min_score: object) -> float:
    if min_score is not None and not isinstance(min_score, Real):
        raise ValueError(f"min_score is a number, not {min_score!r}.")
    return -math.inf if min_score is None else float(min_score)


def _spelled_scores(pairs: Iterable[tuple[str, float]], lang: str) -> dict[str, float]:
    return {word: score for text, score in pairs if 0 < len(word := spelled(text, lang)) <= MAX_SIDE}
