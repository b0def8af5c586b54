"""An editor's word list, and the calls that use it on the editor's draft."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from xwidget.arguments import checked_number, checked_seed
from xwidget.draft.draft import Draft
from xwidget.draft.layers import empty_squares
from xwidget.draft.pins import pinned_words
from xwidget.errors import PuzzleError
from xwidget.library import Library
from xwidget.progress import progress
from xwidget.puzzle import Square
from xwidget.setting.editing import Editing
from xwidget.setting.edits.letters import respell
from xwidget.setting.fill.improvement import improvements
from xwidget.setting.fill.possibilities import Possibilities
from xwidget.setting.fill.replacement import Alternative, alternatives, replacements
from xwidget.setting.fill.report import GridReport, report
from xwidget.setting.fill.rework import Rework
from xwidget.setting.fill.search import FillResult, Search
from xwidget.setting.fill.slots import Slot, slots_of
from xwidget.setting.fill.written import Letters, WrittenGrid
from xwidget.setting.words.dictionary import has_default, language_named
from xwidget.setting.words.spelling import spelled
from xwidget.setting.words.wordlist import WordList

if TYPE_CHECKING:
    import pandas as pd

Region = str | Iterable[str | Square]

_Found = TypeVar("_Found", FillResult, Alternative)

USUAL_SCORE = 50
_PROGRESS_SECONDS = 0.25


class Filler:
    """Uses a word list on the present `draft`. `chosen` is the setter's list; with none, the default."""

    def __init__(self, library: Library, draft: Callable[[], Draft]) -> None:
        self.draft = draft
        self.chosen: WordList | None = None
        self.last_given: WordList | None = None  # to one call, in place of the chosen list
        self._library = library
        self._defaults: dict[str, WordList] = {}

    def word_list(self, given: Any = None) -> WordList:
        """`given`, which is anything that `WordList.load` takes; else the chosen list; else the default."""
        if given is not None:
            words = given if isinstance(given, WordList) else self.read(given)
            self.last_given = words.in_language(self.draft().lang)
            return self.last_given
        if self.chosen is not None:
            return self.chosen.in_language(self.draft().lang)
        lang = language_named(self.draft().lang)
        if lang not in self._defaults:
            self._defaults[lang] = WordList.default(lang, library=self._library)
        return self._defaults[lang]

    def read(self, source: Any, name: str = "") -> WordList:
        lang = self.draft().lang
        words = WordList.load(source, None if lang == "en" else lang, library=self._library)
        words.name = name or words.name
        return words

    def suggest(self, id: str, words: Any, min_score: float) -> pd.DataFrame:
        import pandas as pd

        slot = self._slot(id)
        if slot.complete:
            table = pd.DataFrame(self.alternatives(id, words, min_score), columns=list(Alternative._fields))
            return table.drop(columns="letters").astype({"word": str, "score": float, "room": "int64"})
        least = checked_number(min_score, "min_score")
        possible = Possibilities(self.draft(), self.word_list(words).index(), least)
        found = possible.candidates(slot)
        return pd.DataFrame(
            {"word": pd.Series(found.words, dtype=str), "score": found.scores, "room": found.room}
        )

    def alternatives(self, id: str, words: Any, min_score: float) -> list[Alternative]:
        least = checked_number(min_score, "min_score")
        grid = WrittenGrid(self.draft(), self.word_list(words).index(), least)
        return alternatives(grid, self._slot(id).id)

    def swap(self, id: str, word: str, words: Any, min_score: float) -> Alternative:
        """The one of a written word's alternatives that is `word`."""
        id, wanted = self._replaceable(id).id, spelled(str(word), self.draft().lang)
        for alternative in self.alternatives(id, words, min_score):
            if alternative.word == wanted:
                return alternative
        raise ValueError(f"{wanted} is not among the alternatives for {id}, which suggest({id!r}) lists.")

    def search(
        self, words: Any, min_score: float, seed: int, seconds: float, region: Region | None
    ) -> FillResult:
        """Look for a fill, and leave it to the caller to write it."""
        word_list, squares = self.word_list(words), self.squares(region)
        least, seed = checked_number(min_score, "min_score"), checked_seed(seed)
        if banned := self.banned_in(squares, word_list):
            id, word = banned[0].id, banned[0].pattern
            why = f"{id} is {word}, which is banned, and a fill keeps what is written. Use refill({id!r})."
            return FillResult("impossible", tuple(slot.id for slot in banned), why=why)
        return run(Search(self.draft(), word_list.index(), least, seed, squares), seconds, "Filling")

    def banned_in(self, region: set[Square] | None, words: WordList) -> list[Slot]:
        """The banned words that a fill would be taken to replace: those in a region, or in a full grid."""
        draft, banned = self.draft(), _banned(words)
        if region is None:
            region = set() if empty_squares(draft, "solution") else set(draft.pattern.squares())
        pinned = {field.id for field in pinned_words(draft)}
        inside = (slot for slot in slots_of(draft) if region.issuperset(slot.squares))
        return [slot for slot in inside if slot.pattern in banned and slot.id not in pinned]

    def refill(self, id: str, words: Any, min_score: float | None, seed: int, seconds: float) -> Rework:
        """The search for a fill without a word. With no `min_score`, words as weak as the grid's will do."""
        draft, index, slot = self.draft(), self.word_list(words).index(), self._replaceable(id)
        if min_score is None:
            scores = (index.score(other.letters) for other in slots_of(draft) if other.complete)
            min_score = min([USUAL_SCORE, *(score for score in scores if score is not None)])
        grid = WrittenGrid(draft, index, checked_number(min_score, "min_score"))
        return Rework(grid, replacements(grid, slot.id, checked_seed(seed)), seconds)

    def improve(self, words: Any, seed: int, seconds: float) -> Rework:
        """The search for a fill with higher scores."""
        draft, word_list = self.draft(), self.word_list(words)
        results = improvements(draft, word_list.index(), _banned(word_list), checked_seed(seed))
        return Rework(WrittenGrid(draft, word_list.index(), -math.inf), results, seconds)

    def report(self, words: Any = None) -> GridReport:
        """The draft's figures: with no list to be had, or no word to look up, the grid's alone."""
        draft = self.draft()
        has_list = words is not None or self.chosen is not None or has_default(draft.lang)
        needed = has_list and any(map(any, draft.solution))
        return report(draft, self.word_list(words).scores() if needed else None)

    def _slot(self, id: str) -> Slot:
        draft = self.draft()
        name = draft.fields.named(id).id
        return next(slot for slot in slots_of(draft) if slot.id == name)

    def _replaceable(self, id: str) -> Slot:
        slot = self._slot(id)
        if not slot.complete:
            raise ValueError(f"{slot.id} is not written in full. To fill it, use fill(region={slot.id!r}).")
        if slot.id in (field.id for field in pinned_words(self.draft())):
            raise ValueError(f"{slot.id} is pinned, so unpin it first. That is unpin({slot.id!r}).")
        return slot

    def squares(self, region: Region | None) -> set[Square] | None:
        """The squares of a region, or None for the whole grid."""
        if region is None:
            return None
        draft = self.draft()
        if isinstance(region, str) or not isinstance(region, Iterable):
            region = [region]
        squares: set[Square] = set()
        for part in region:
            squares.update(
                draft.fields.named(part).squares if isinstance(part, str) else [draft.pattern.square(part)]
            )
        return squares


def run(search: Search | Rework, seconds: float, label: str) -> FillResult:
    """Run a search to its end or for `seconds`, with a progress bar if it is slow."""
    if checked_number(seconds, "seconds") < 0:
        raise ValueError(f"seconds cannot be negative, as {seconds!r} is.")
    result = search.run(min(seconds, _PROGRESS_SECONDS))
    if not search.finished:
        with progress(100, label) as bar:
            while not search.finished and search.seconds < seconds:
                result = search.run(min(seconds - search.seconds, _PROGRESS_SECONDS))
                bar.update(round(100 * search.progress) - bar.n)
    return result


def write_found(editing: Editing, find: Callable[[], _Found]) -> _Found:
    """Search the latest draft, and write the letters that are found as one step of undo."""
    searched = editing.latest()
    found = find()
    editing.edit(with_fill, searched, found.letters)
    return found


def with_fill(present: Draft, searched: Draft, letters: Letters) -> Draft:
    """`present` with a fill that was found for `searched`, which another kernel may have changed since."""
    if letters and (present.pattern, present.solution) != (searched.pattern, searched.solution):
        raise PuzzleError("The grid was changed during the search, so the fill was not written. Fill again.")
    return respell(present, letters)


def _banned(words: WordList) -> set[str]:
    return {word for word, score in words.changes.items() if score is None}
