"""Every clue of the puzzles that were finished, with its answer and how it went."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import pandas as pd

from xwidget.analysis.frames import DAY, MOMENT, frame
from xwidget.analysis.history import source_dtype
from xwidget.analysis.words import WORD_COLUMNS, word_row
from xwidget.errors import StoreError
from xwidget.game import Rules
from xwidget.game.effort import Effort
from xwidget.library import Library
from xwidget.puzzle import alphabet
from xwidget.puzzle.alphabet import unaccented
from xwidget.records.record import source_named
from xwidget.store import Store, documents, puzzles, record, solves


class _Folded(NamedTuple):
    lang: str
    rows: Sequence[Sequence[Any]]  # as in `WORD_COLUMNS`


# A finished solve never changes, so its log is folded once and the outcome is kept in the store.
_KIND = "clues-1"
_BATCH = 100
_CLUE, _ANSWER = map(list(WORD_COLUMNS).index, ("clue", "answer"))
_WILDCARDS = str.maketrans({".": "?", "_": "?", "[": "[[]"})


def clues(pattern: str | None = None, text: str | None = None, source: str | None = None) -> pd.DataFrame:
    """A row per clue of each puzzle that you finished, as it went the first time.

    `pattern` keeps the answers that fit it: in "K?T?P", ? is any one letter, and * would be any number.
    `text` keeps the clues that hold it, whatever its capitals and accents.
    """
    for name, value in (("pattern", pattern), ("text", text)):
        if not isinstance(value, str | None):
            raise ValueError(f"{name} is given as text, not as {value!r}.")
    library = Library.default()
    fits, wanted = _matcher(pattern or ""), _plain(text or "")
    firsts = [r for r in record.results(library.store, source_named(library, source)) if not r.replay]
    rows = [
        (*row, result.source, folded.lang, result.date, result.title, result.finished, result.solve_id)
        for result, folded in zip(firsts, _all_folded(library, firsts), strict=True)
        for row in folded.rows
        if (not pattern or fits(row[_ANSWER], folded.lang)) and (not wanted or wanted in _plain(row[_CLUE]))
    ]
    about = {"source": source_dtype(library), "lang": str, "date": DAY, "title": str, "finished": MOMENT}
    return frame(rows, {**WORD_COLUMNS, **about, "solve_id": str})


def _all_folded(library: Library, results: Sequence[record.Result]) -> Iterator[_Folded]:
    store = library.store
    for start in range(0, len(results), _BATCH):
        batch = {result.solve_id: result for result in results[start : start + _BATCH]}
        kept = {id: documents.load(store, _KIND, id) for id in batch}
        if new := {id: _fold(store, result) for id, result in batch.items() if not kept[id]}:
            with suppress(StoreError), store.writing():
                for id, folded in new.items():
                    documents.save(store, _KIND, id, folded, library.now())
        yield from map(_Folded._make, (kept | new).values())


def _fold(store: Store, result: record.Result) -> _Folded:
    if not (puzzle := puzzles.find(store, result.puzzle)):
        return _Folded("", [])
    efforts = Effort(Rules(puzzle), solves.moves(store, result.solve_id)).words()
    return _Folded(puzzle.lang, [word_row(effort) for effort in efforts if effort.answer])


def _matcher(pattern: str) -> Callable[[str, str], bool]:
    """Letters match as they do in the grid: in a Turkish puzzle, C finds Ç."""
    glob = "".join(pattern.split()).translate(_WILDCARDS)

    @cache
    def compiled(lang: str) -> re.Pattern[str]:
        letters = alphabet(lang)
        return re.compile(fnmatch.translate(letters.fold(letters.upper(glob))))

    @cache
    def fits(answer: str, lang: str) -> bool:
        return any(map(compiled(lang).match, (alphabet(lang).fold(answer), _plain(answer))))

    return fits


def _plain(text: str) -> str:
    return text.upper() if text.isascii() else "".join(map(_plain_letter, text))


@cache
def _plain_letter(letter: str) -> str:
    return unaccented(letter.upper())
