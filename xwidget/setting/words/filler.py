"""An editor's word list, and the calls that use it on the editor's draft."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from xwidget.draft.draft import Draft
from xwidget.draft.layers import put
from xwidget.draft.lines import lines
from xwidget.errors import PuzzleError
from xwidget.library import Library
from xwidget.progress import progress
from xwidget.puzzle import Square
from xwidget.setting.fill.possibilities import Possibilities
from xwidget.setting.fill.report import GridReport, report
from xwidget.setting.fill.search import FillResult, Search
from xwidget.setting.fill.slots import Slot, slots_of
from xwidget.setting.words.dictionary import has_default, language_named
from xwidget.setting.words.past_clues import PastClue, past_clues
from xwidget.setting.words.wordlist import WordList

if TYPE_CHECKING:
    import pandas as pd

Region = str | Iterable[str | Square]

_PROGRESS_SECONDS = 0.25


class Filler:
    """Uses a word list on the present `draft`. `chosen` is the setter's list; with none, the default."""

    def __init__(self, library: Library, draft: Callable[[], Draft]) -> None:
        self.draft = draft
        self.chosen: WordList | None = None
        self._library = library
        self._defaults: dict[str, WordList] = {}

    def word_list(self, given: Any = None) -> WordList:
        """`given`, which is anything that `WordList.load` takes; else the chosen list; else the default."""
        words = self.chosen if given is None else given
        if isinstance(words, WordList):
            return words.in_language(self.draft().lang)
        if words is not None:
            return self.read(words)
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

        possible = Possibilities(self.draft(), self.word_list(words).index(), _number(min_score, "min_score"))
        found = possible.candidates(self._slot(id))
        return pd.DataFrame(
            {"word": pd.Series(found.words, dtype=str), "score": found.scores, "room": found.room}
        )

    def search(
        self, words: Any, min_score: float, seed: int, seconds: float, region: Region | None
    ) -> FillResult:
        """Look for a fill, and leave it to the caller to write it."""
        if not isinstance(seed, Integral):
            raise ValueError(f"seed is a whole number, not {seed!r}.")
        if _number(seconds, "seconds") < 0:
            raise ValueError(f"seconds cannot be negative, as {seconds!r} is.")
        draft, squares = self.draft(), self._squares(region)
        search = Search(
            draft, self.word_list(words).index(), _number(min_score, "min_score"), int(seed), squares
        )
        result = search.run(min(seconds, _PROGRESS_SECONDS))
        if result.status == "out of time":
            with progress(100, "Filling") as bar:
                while result.status == "out of time" and search.seconds < seconds:
                    result = search.run(min(seconds - search.seconds, _PROGRESS_SECONDS))
                    bar.update(round(100 * search.progress) - bar.n)
        return result

    def report(self, words: Any = None) -> GridReport:
        """The draft's figures: with no list to be had, or no word to look up, the grid's alone."""
        draft = self.draft()
        has_list = words is not None or self.chosen is not None or has_default(draft.lang)
        needed = has_list and any(map(any, draft.solution))
        return report(draft, self.word_list(words).scores() if needed else None)

    def past_clues(self, id: str) -> list[PastClue]:
        """The earlier clues for a word's answer, less the one that it has now."""
        draft, slot = self.draft(), self._slot(id)
        if not slot.complete:
            return []
        present = {line.markup for line in lines(draft) if line.fields[0].id == slot.id}
        found = past_clues(self._library.store, slot.pattern, draft.lang)
        return [clue for clue in found if clue.markup not in present]

    def _slot(self, id: str) -> Slot:
        draft = self.draft()
        name = draft.fields.named(id).id
        return next(slot for slot in slots_of(draft) if slot.id == name)

    def _squares(self, region: Region | None) -> set[Square] | None:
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


def with_fill(present: Draft, searched: Draft, letters: Mapping[Square, str]) -> Draft:
    """`present` with a fill that was found for `searched`, which another kernel may have changed since."""
    if letters and (present.pattern, present.solution) != (searched.pattern, searched.solution):
        raise PuzzleError("The grid was changed during the search, so the fill was not written. Fill again.")
    return put(present, "solution", letters)


def _number(given: Any, name: str) -> float:
    if not isinstance(given, Real) or math.isnan(given):
        raise ValueError(f"{name} is a number, not {given!r}.")
    return float(given)
