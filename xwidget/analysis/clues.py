"""Every clue of the puzzles that were finished, with its answer and how it went."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Callable
from functools import cache

import pandas as pd

from xwidget.analysis.frames import DAY, MOMENT, frame
from xwidget.analysis.history import source_dtype
from xwidget.analysis.words import WORD_COLUMNS
from xwidget.library import Library
from xwidget.puzzle import alphabet
from xwidget.puzzle.alphabet import unaccented
from xwidget.records.clues import clues_met
from xwidget.records.record import source_named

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
    rows = [
        (*clue, result.source, outcome.lang, result.date, result.title, result.finished, result.solve_id)
        for batch in clues_met(library.store, source_named(library, source))
        for result, outcome in batch
        for clue in outcome.clues
        if (not pattern or fits(clue.answer, outcome.lang)) and (not wanted or wanted in _plain(clue.clue))
    ]
    about = {"source": source_dtype(library), "lang": str, "date": DAY, "title": str, "finished": MOMENT}
    return frame(rows, {**WORD_COLUMNS, **about, "solve_id": str})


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
