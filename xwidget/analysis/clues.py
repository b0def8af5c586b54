"""Every clue of the puzzles that were finished, with its answer and how it went."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pandas as pd

from xwidget.analysis.frames import DAY, MOMENT, frame
from xwidget.analysis.history import source_dtype
from xwidget.analysis.words import WORD_COLUMNS, word_row
from xwidget.game import Rules
from xwidget.game.effort import Effort
from xwidget.library import Library
from xwidget.library.record import source_named
from xwidget.puzzle import alphabet
from xwidget.puzzle.alphabet import unaccented
from xwidget.store import Store, puzzles, record, solves


class _Clue(NamedTuple):
    lang: str
    answer: str
    text: str  # as it is searched
    row: tuple[object, ...]


# A finished solve never changes, and folding a lifetime of logs takes seconds.
_FOLDED: WeakKeyDictionary[Store, dict[str, list[_Clue]]] = WeakKeyDictionary()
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
    fits, wanted = _matcher(pattern or "*"), _plain(text or "")
    rows = [
        (*clue.row, result.source, clue.lang, result.date, result.title, result.finished, result.solve_id)
        for result in record.results(library.store, source_named(library, source))
        if not result.replay
        for clue in _clues_of(library.store, result)
        if wanted in clue.text and fits(clue)
    ]
    about = {"source": source_dtype(library), "lang": str, "date": DAY, "title": str, "finished": MOMENT}
    return frame(rows, {**WORD_COLUMNS, **about, "solve_id": str})


def _clues_of(store: Store, result: record.Result) -> list[_Clue]:
    folded = _FOLDED.setdefault(store, {})
    if result.solve_id not in folded:
        folded[result.solve_id] = list(_fold(store, result))
    return folded[result.solve_id]


def _fold(store: Store, result: record.Result) -> Iterator[_Clue]:
    if puzzle := puzzles.find(store, result.puzzle):
        for effort in Effort(Rules(puzzle), solves.moves(store, result.solve_id)).words():
            if effort.answer:
                yield _Clue(puzzle.lang, effort.answer, _plain(str(effort.word.clue)), word_row(effort))


def _matcher(pattern: str) -> Callable[[_Clue], bool]:
    """Letters match as they do in the grid: in a Turkish puzzle, C finds Ç."""
    glob = "".join(pattern.split()).translate(_WILDCARDS)

    @cache
    def compiled(lang: str) -> tuple[re.Pattern[str], Callable[[str], str]]:
        letters = alphabet(lang)
        return re.compile(fnmatch.translate(letters.fold(letters.upper(glob)))), letters.fold

    def fits(clue: _Clue) -> bool:
        regex, fold = compiled(clue.lang)
        return bool(regex.match(fold(clue.answer)) or regex.match(unaccented(clue.answer)))

    return fits


def _plain(text: str) -> str:
    return text.upper() if text.isascii() else unaccented(text.upper())
