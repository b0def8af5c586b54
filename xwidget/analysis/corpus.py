"""Searching all the clues of a folder, a puzzle at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt
import pandas as pd

from xwidget.analysis.frames import Columns, column
from xwidget.analysis.measures import numbered
from xwidget.analysis.spreadsheet import SafeFrame
from xwidget.catalog.answers import AtHand, in_folder
from xwidget.catalog.folder_index import Snapshot
from xwidget.language.search import has_words, plain_letters
from xwidget.store.folders import END, entries

Found = list[tuple[AtHand, Sequence[int]]]
"""Some words of each puzzle: their places among its entries."""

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
    regex, found = _regex(plain_letters(pattern)), Found()
    for puzzle in snapshot.derived(in_folder):
        ref, text = puzzle.about.ref, puzzle.text
        if puzzle.key in without or (wanted and not has_words(snapshot.plain_clues[ref], wanted)):
            continue
        places = _fitting(text.plain_answers, regex) if pattern else _answered(text.answers)
        if wanted:
            clues = entries(snapshot.plain_clues[ref])
            places = [n for n in places if has_words(clues[n], wanted)]
        if places and not pattern.isascii():
            answers = entries(text.answers)
            places = [n for n in places if fits(answers[n], puzzle.about.lang)]
        if places:
            found.append((puzzle, places))
    return found


def table(
    first: pd.DataFrame, found: Found, author_of: Callable[[str, str], str], dtypes: Columns
) -> pd.DataFrame:
    """The rows of `first`, and then rows of `clues()` for the words that were found.

    It is made a column at a time, and equal answers are one string, so that a million rows need little room.
    """
    puzzles, counts = [puzzle for puzzle, _ in found], [len(places) for _, places in found]

    def of_words(part: str) -> Iterable[str]:
        for puzzle, places in found:
            yield from map(entries(getattr(puzzle.text, part)).__getitem__, places)

    labels = _shared(of_words("words"))
    by_word = {"answer": lambda: _shared(of_words("answers")), "clue": lambda: _shared(of_words("clues"))}
    by_puzzle = {name: [getattr(p.about, name) for p in puzzles] for name in ("lang", "date", "title")}
    by_puzzle["author"] = [author_of(puzzle.source, puzzle.about.author) for puzzle in puzzles]
    by_puzzle |= {
        "puzzle": [puzzle.key for puzzle in puzzles],
        "source": [puzzle.source for puzzle in puzzles],
    }

    def values(name: str, dtype: Any) -> pd.Series[Any]:
        if name in _Label._fields:
            each = [getattr(_label(entry), name) for entry in labels[0]]
            array = column(np.array(each, object), dtype).array.take(labels[1])
        elif name in by_word:
            each, numbers = by_word[name]()
            array = column(np.array(each, object), dtype).array.take(numbers)
        else:
            each = by_puzzle.get(name) or [_UNPLAYED.get(name)] * len(puzzles)
            array = column(np.array(each, object), dtype).array.repeat(counts)
        rest = pd.Series(array, copy=False)
        return pd.concat([first[name], rest], ignore_index=True) if len(first) else rest

    # The texts come first, while there is most room for finding the equal ones.
    made = {name: values(name, dtypes[name]) for name in sorted(dtypes, key=lambda name: name not in by_word)}
    return SafeFrame({name: made[name] for name in dtypes}, copy=False)


def _shared(texts: Iterable[str]) -> tuple[list[str], npt.NDArray[np.int32]]:
    """The different texts, and each text's place among them."""
    numbers, places = numbered(texts)
    return list(numbers), places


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
