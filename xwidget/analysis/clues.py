"""Clues and answers across puzzles: searching them, and finding the answers that keep coming."""

from __future__ import annotations

import fnmatch
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from numbers import Real

import pandas as pd

from xwidget.analysis import corpus
from xwidget.analysis.frames import DAY, MOMENT, frame
from xwidget.analysis.history import source_dtype
from xwidget.analysis.words import WORD_COLUMNS
from xwidget.catalog.answers import author_of, stored_authors
from xwidget.catalog.folder_index import Snapshot
from xwidget.language.search import has_words, plain
from xwidget.library import Library
from xwidget.locales import say
from xwidget.notes import Notes, warn
from xwidget.progress import progress
from xwidget.puzzle import Text, alphabet
from xwidget.records.clues import clues_met
from xwidget.records.record import source_named
from xwidget.sources.folder import MissingFolder
from xwidget.store import puzzles, record, settings
from xwidget.store.outcomes import ClueOutcome

_WILDCARDS = str.maketrans({".": "?", "_": "?"})
_ABOUT = {"lang": str, "date": DAY, "title": str, "finished": MOMENT, "solve_id": str, "puzzle": str}

_PuzzleClues = tuple[list[ClueOutcome], str, tuple[object, ...]]
"""A puzzle's clues, its language, and its values for `source` and the columns of `_ABOUT`."""


def clues(
    pattern: str | None = None,
    text: str | Text | None = None,
    source: str | None = None,
    spoilers: bool = False,
) -> pd.DataFrame:
    """A DataFrame with a row for each clue of your finished puzzles: its answer, and how it went.

    `pattern` keeps the answers that fit it, where ? is one letter and * is any number. `text` keeps the clues
    that hold each of its words, in any order and whatever their capitals and accents. `source` keeps one site
    or folder. With `spoilers`, puzzles that you have not finished are searched too: those of your folders,
    and any already fetched.

    >>> xw.clues("K?T?P")
    >>> xw.clues(text="river", source="mine", spoilers=True)
    """
    for name, value, kinds in (("pattern", pattern, str), ("text", text, str | Text)):
        if value is not None and not isinstance(value, kinds):
            raise ValueError(f"{name} is given as text, not as {value!r}.")
    glob = "".join((pattern or "").split()).translate(_WILDCARDS)
    table, notes = _search(glob, plain(str(text or "")).split(), source, spoilers)
    warn(*notes)
    return table


def recurring(source: str | None = None, spoilers: bool = False, at_least: int = 2) -> pd.DataFrame:
    """A DataFrame of the answers that keep coming in your finished puzzles, the most frequent first.

    Each row has the `answer`, how many `times` it came, how many of those you `missed` (with a wrong try or a
    reveal), its different `clues` with the commonest first, and when it was `last_seen` in a solve. An answer
    is listed if it came `at_least` so many times. `source` and `spoilers` are as in `clues()`.

    >>> xw.recurring("haberturk").nlargest(20, "missed")
    """
    if not isinstance(at_least, Real):
        raise ValueError(f"at_least is a number, not {at_least!r}.")
    table, notes = _search("", [], source, spoilers)
    warn(*notes)
    table = table.filter(["answer", "clue", "wrong_tries", "revealed", "finished"])
    if at_least > 1:
        table = table[table["answer"].duplicated(keep=False)].copy()  # which leaves far fewer groups
    table["missed"] = (table["wrong_tries"] > 0) | table["revealed"]
    answers = table.groupby("answer").agg(
        times=("clue", "size"), missed=("missed", "sum"), last_seen=("finished", "max")
    )
    answers = answers[answers["times"] >= at_least].sort_values(["times", "missed"], ascending=False)
    answers.insert(2, "clues", pd.Series(_wordings(table, answers.index.tolist()), answers.index, object))
    return answers.reset_index().astype({"answer": table["answer"].dtype, "missed": "int64"})


def _wordings(table: pd.DataFrame, answers: Sequence[str]) -> list[list[str]]:
    """The different clues that `table` has for each of `answers`, the commonest first."""
    wordings: dict[str, list[str]] = {answer: [] for answer in answers}
    label = say(settings.load(Library.default().store).locale, "stats.counting")
    with progress(len(answers), label) as bar:
        for answer, clue in zip(table["answer"].tolist(), table["clue"].tolist(), strict=True):
            if clue and answer in wordings:
                wordings[answer].append(clue)
        for found in wordings.values():
            found[:] = [clue for clue, _ in Counter(found).most_common()]
            bar.update()
    return list(wordings.values())


def _search(glob: str, wanted: list[str], source: str | None, spoilers: bool) -> tuple[pd.DataFrame, Notes]:
    """The matching clues of the store's puzzles, and then those of the folders' other puzzles."""
    library = Library.default()
    source, fits = source_named(library, source), _matcher(glob)
    dtypes = {**WORD_COLUMNS, "source": source_dtype(library), **_ABOUT, "author": str}
    snapshots, notes = _folders(library, source) if spoilers else ([], [])
    authors = stored_authors(library.catalog, source)
    rows = [
        (*clue, *about, authors.get(str(about[-1]), ""))
        for found, lang, about in _puzzles(library, source, spoilers)
        for clue in found
        if (not glob or fits(clue.answer, lang)) and (not wanted or has_words(plain(clue.clue), wanted))
    ]
    table = frame(rows, dtypes)
    in_store = set(table["puzzle"])
    words = (found for each in snapshots for found in corpus.search(each, glob, fits, wanted, in_store))
    return corpus.table(table, words, author_of(library.catalog, ()), dtypes), notes


def _folders(library: Library, source: str | None) -> tuple[list[Snapshot], Notes]:
    """Look at the folder `source`, or at every folder, with a note of each that is missing."""
    folders, snapshots, notes = library.catalog.folders, [], []
    for folder in folders.of(source):
        try:
            snapshots.append(folders.index(folder).look())
        except MissingFolder as error:
            if source:
                raise
            notes.append(f"{error} Its clues are left out.")
    return snapshots, notes


def _puzzles(library: Library, source: str | None, spoilers: bool) -> Iterator[_PuzzleClues]:
    """The finished puzzles, the oldest solve first. With `spoilers`, the store's other puzzles follow."""
    store, folders = library.store, {folder.name for folder in library.catalog.folders.all()}
    for batch in clues_met(store, source):
        for result, (lang, found) in batch:
            solve = (result.finished, result.solve_id, result.puzzle)
            yield found, lang, (result.source, lang, result.date, result.title, *solve)
    for key in record.unfinished(store, source) if spoilers else ():
        puzzle = puzzles.find(store, key)
        # A folder's files are searched as they are now. Only the store has the answers of an unlocked one.
        if puzzle and (puzzle.lock or puzzle.source not in folders):
            found = [
                ClueOutcome(
                    w.id, w.direction, str(w.clue), w.answer, len(w.squares), math.nan, None, 0, False, False
                )
                for w in puzzle.words
                if w.answer and not w.part_of
            ]
            about = (puzzles.source_of(puzzle), puzzle.lang, puzzle.date, puzzle.title, math.nan, None, key)
            yield found, puzzle.lang, about


def _matcher(glob: str) -> Callable[[str, str], bool]:
    """A test of answers against a pattern. As in the grid, C finds Ç in a Turkish puzzle."""

    @cache
    def compiled(lang: str) -> re.Pattern[str]:
        letters = alphabet(lang)
        return re.compile(fnmatch.translate(letters.fold(letters.upper(glob.replace("[", "[[]")))))

    @cache
    def fits(answer: str, lang: str) -> bool:
        return any(map(compiled(lang).match, (alphabet(lang).fold(answer), plain(answer))))

    return fits
