"""Searching all the clues of a folder, a puzzle at a time."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from xwidget.analysis.frames import Columns, column
from xwidget.analysis.measures import numbered
from xwidget.analysis.spreadsheet import SafeFrame
from xwidget.catalog.answers import AtHand, in_folder
from xwidget.catalog.folder_index import Snapshot
from xwidget.language.search import has_words, plain_letters
from xwidget.store import folders
from xwidget.store.folders import END, entries

Found = Iterator[tuple[AtHand, Sequence[int]]]
"""Some words of each puzzle: their places among its entries."""

_Values = dict[str, list[Any]]  # by column

_UNPLAYED = {"seconds": np.nan, "wrong_tries": 0, "checked": False, "revealed": False}


class _Label(NamedTuple):
    word: str
    direction: str
    length: int


def search(
    snapshot: Snapshot,
    pattern: str,
    fits: Callable[[str, str], bool],
    wanted: Sequence[str],
    without: Collection[str],
) -> Found:
    """Find the words that fit `pattern` and whose clue has all of `wanted`, in the puzzles not in `without`.

    `fits(answer, lang)` has the last word on a pattern with accents, which match as they do in the grid.
    """
    regex, name, places = _regex(plain_letters(pattern)), snapshot.folder.name, dict[str, Sequence[int]]()
    for ref, answers in snapshot.derived(_plain_answers).items():
        if f"{name}:{ref}" in without or (wanted and not has_words(snapshot.plain_clues[ref], wanted)):
            continue
        found = _fitting(answers, regex) if pattern else _answered(answers)
        if wanted:
            clues = entries(snapshot.plain_clues[ref])
            found = [n for n in found if has_words(clues[n], wanted)]
        if found:
            places[ref] = found
    for puzzle in in_folder(snapshot, places):
        found = places[puzzle.about.ref]
        if not pattern.isascii():
            written = entries(puzzle.text.answers)
            found = [n for n in found if fits(written[n], puzzle.about.lang)]
        yield puzzle, found


def table(
    first: pd.DataFrame, found: Found, author_of: Callable[[str, str], str], dtypes: Columns
) -> pd.DataFrame:
    """The rows of `first`, and then rows of `clues()` for the words that were found.

    It is made a column at a time, so that a million rows are never in memory twice.
    """
    by_puzzle, counts, by_word = _gathered(found, author_of)
    if not any(counts):
        return first
    labels, label_numbers = numbered(by_word.pop("word"))

    def values(name: str) -> pd.Series[Any]:
        def typed(each: list[Any]) -> Any:
            return column(np.array(each, object), dtypes[name]).array

        if name in _Label._fields:
            array = typed([getattr(_label(entry), name) for entry in labels]).take(label_numbers)
        elif name in by_word:
            array = typed(by_word.pop(name))
        else:
            array = typed(by_puzzle.get(name) or [_UNPLAYED.get(name)] * len(counts)).repeat(counts)
        rest = pd.Series(array, copy=False)
        return pd.concat([first[name], rest], ignore_index=True) if len(first) else rest

    return SafeFrame({name: values(name) for name in dtypes}, copy=False)


def _gathered(found: Found, author_of: Callable[[str, str], str]) -> tuple[_Values, list[int], _Values]:
    """Each puzzle's values, how many words it gave, and those words' entries. Equal ones are one string."""
    by_puzzle, by_word = defaultdict[str, list[Any]](list), defaultdict[str, list[Any]](list)
    counts, shared = [], dict[str, str]()
    for (key, source, about, text), places in found:
        counts.append(len(places))
        details = {
            "puzzle": key,
            "source": source,
            "lang": about.lang,
            "date": about.date,
            "title": about.title,
        }
        for name, value in (details | {"author": author_of(source, about.author)}).items():
            by_puzzle[name].append(value)
        for name, part in (("word", text.words), ("answer", text.answers), ("clue", text.clues)):
            chosen = list(map(entries(part).__getitem__, places))
            by_word[name] += map(shared.setdefault, chosen, chosen)
    return by_puzzle, counts, by_word


def _plain_answers(snapshot: Snapshot) -> dict[str, str]:
    stored = folders.plain_answers(snapshot.store, snapshot.folder.name)
    return {ref: stored[ref] for ref in snapshot.puzzles if ref in stored}


def _answered(answers: str) -> Sequence[int]:
    """The places of the entries that are not empty."""
    if END * 2 in END + answers:
        return [n for n, answer in enumerate(entries(answers)) if answer]
    return range(answers.count(END))


def _label(entry: str) -> _Label:
    """A word's id, direction and length, from an entry such as "1A 5"."""
    word, length = entry.split()
    return _Label(word, "across" if "A" in word else "down", int(length))


def _fitting(answers: str, regex: re.Pattern[str]) -> list[int]:
    """The places of the entries that `regex` finds."""
    return [answers.count(END, 0, match.start()) for match in regex.finditer(END + answers)]


def _regex(pattern: str) -> re.Pattern[str]:
    """Finds an answer that fits, from the `END` before it. In `pattern`, ? is one letter and * any number."""
    first, *rest = (re.escape(part).replace(r"\?", f"[^{END}]") for part in pattern.split("*"))
    # A part between stars is taken where it first fits, so that nothing is tried twice.
    middle = "".join(f"(?>[^{END}]*?{part})" for part in rest[:-1])
    last = f"[^{END}]*{rest[-1]}" if rest else ""
    return re.compile(f"{END}{first}{middle}{last}(?<!{END})(?={END})")
