"""Searching all the clues of a folder, a puzzle at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from xwidget.analysis.frames import Columns, column
from xwidget.analysis.spreadsheet import SafeFrame
from xwidget.catalog.folder_index import Snapshot
from xwidget.language.search import plain_letters
from xwidget.store import folders
from xwidget.store.folders import END, ClueText, entries

Found = dict[str, list[int]]
"""Some words of each puzzle, by its ref: their places among its entries."""

_UNPLAYED = {"seconds": np.nan, "wrong_tries": 0, "checked": False, "revealed": False}


def search(
    snapshot: Snapshot, pattern: str, fits: Callable[[str, str], bool], text: str, without: Collection[str]
) -> Found:
    """Find the words that fit `pattern` and whose clue holds `text`, in the puzzles not in `without`.

    `fits(answer, lang)` has the last word on a pattern with accents, which match as they do in the grid.
    """
    regex, found = _regex(plain_letters(pattern)), Found()
    for ref, words in snapshot.derived(_texts).items():
        if f"{snapshot.folder.name}:{ref}" in without or (text and text not in snapshot.plain_clues[ref]):
            continue
        places = _fitting(words.plain_answers, regex)
        if text:
            clues = entries(snapshot.plain_clues[ref])
            places = [n for n in places if text in clues[n]]
        if places and not pattern.isascii():
            answers = entries(words.answers)
            places = [n for n in places if fits(answers[n], snapshot.puzzles[ref].lang)]
        if places:
            found[ref] = places
    return found


def table(snapshot: Snapshot, found: Found, dtypes: Columns) -> pd.DataFrame:
    """Make rows of `clues()` of the words that were found."""
    texts, source = snapshot.derived(_texts), snapshot.folder.name
    counts = list(map(len, found.values()))

    def of_words(part: str) -> Iterable[str]:
        for ref, places in found.items():
            yield from map(entries(getattr(texts[ref], part)).__getitem__, places)

    labels = list(map(_label, of_words("words")))
    by_word = {name: [label[n] for label in labels] for n, name in enumerate(("word", "direction", "length"))}
    by_word |= {"clue": list(of_words("clues")), "answer": list(of_words("answers"))}
    files = [snapshot.puzzles[ref] for ref in found]
    by_puzzle = {name: [getattr(file, name) for file in files] for name in ("lang", "date", "title")}
    by_puzzle["puzzle"] = [f"{source}:{ref}" for ref in found]
    alike = _UNPLAYED | {"source": source}

    def values(name: str, dtype: Any) -> Any:
        if name in by_word:
            return column(np.array(by_word[name], object), dtype).array
        each = by_puzzle.get(name) or [alike.get(name)] * len(files)
        return column(np.array(each, object), dtype).array.repeat(counts)

    return SafeFrame({name: values(name, dtype) for name, dtype in dtypes.items()}, copy=False)


def _texts(snapshot: Snapshot) -> dict[str, ClueText]:
    stored = folders.clue_texts(snapshot.store, snapshot.folder.name)
    return {ref: stored[ref] for ref in snapshot.puzzles if ref in stored}


@cache
def _label(entry: str) -> tuple[str, str, int]:
    """A word's id, direction and length, from an entry such as "1A 5"."""
    word, length = entry.split()
    return word, "across" if "A" in word else "down", int(length)


def _fitting(answers: str, regex: re.Pattern[str]) -> list[int]:
    """The places of the entries that `regex` finds."""
    return [answers.count(END, 0, match.start()) for match in regex.finditer(END + answers)]


def _regex(pattern: str) -> re.Pattern[str]:
    """Finds an answer that fits, from the `END` before it. In `pattern`, ? is one letter and * any number."""
    first, *rest = (re.escape(part).replace(r"\?", f"[^{END}]") for part in (pattern or "*").split("*"))
    # A part between stars is taken where it first fits, so that nothing is tried twice.
    middle = "".join(f"(?>[^{END}]*?{part})" for part in rest[:-1])
    last = f"[^{END}]*{rest[-1]}" if rest else ""
    return re.compile(f"{END}{first}{middle}{last}(?<!{END})(?={END})")
