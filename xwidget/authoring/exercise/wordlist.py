"""From a list of answers and clues to a plan."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from inspect import signature
from itertools import islice, zip_longest
from typing import Any

from xwidget.authoring.exercise.columns import Entry, Row, entries, names_both
from xwidget.authoring.exercise.issues import Issue, all_letters, issue, refuse_errors
from xwidget.authoring.exercise.plan import LARGEST, Plan
from xwidget.authoring.exercise.values import MAX_WORDS, BadValue, has_link, language, make_plan, plain, spell
from xwidget.authoring.layout import lay_out
from xwidget.errors import PuzzleError

_ANY_WORD = [{"answer": "", "row": 0, "column": 0, "direction": "across"}]


def entries_of(table: Any) -> list[Entry]:
    """The entries of a DataFrame, a Series or dict of answer to clue, dicts, or (answer, clue) pairs."""
    if hasattr(table, "columns"):
        return _of_frame(table)
    if hasattr(table, "items"):
        items = list(table.items())
        if items and all(_is_column(column) for _, column in items):
            return _of_columns([name for name, _ in items], zip_longest(*(column for _, column in items)))
    elif isinstance(table, Iterable):
        items = list(islice(table, MAX_WORDS + 1))
    else:
        raise BadValue(f"A word list is a DataFrame, a dict, pairs or a file, not {type(table).__name__}.")
    if items and all(isinstance(item, Mapping) for item in items):
        names = list(dict.fromkeys(name for item in items for name in item))
        return _of_columns(names, ([item.get(name) for name in names] for item in items))
    return _of_pairs(items)


def arrange(
    words: Sequence[Entry], lang: str, seed: int, locale: str | None = None, **settings: Any
) -> tuple[Plan, list[str]]:
    """The plan, and the answers that found no place in it."""
    if settings.keys() & {"rows", "cols"}:
        raise BadValue("The layout chooses the rows and columns. Another seed gives another shape.")
    if unknown := settings.keys() - signature(make_plan).parameters.keys():
        raise TypeError(f"An exercise has no setting {min(unknown)!r}.")
    lang = language(lang)
    blank = make_plan(_ANY_WORD, lang=lang, **settings)  # so that a slip in these is told before the search
    if not words:
        raise PuzzleError("The word list has no words.")
    if len(words) > MAX_WORDS:
        raise PuzzleError(f"The word list is too long: the limit is {MAX_WORDS:,} words.")
    spelled = [spell(entry.answer[: 10 * LARGEST], lang) for entry in words]
    refuse_errors(list(_faults(words, spelled, locale)))
    positions = lay_out(spelled, seed, LARGEST)
    laid = make_plan(
        [
            {"answer": entry.answer, "clue": entry.clue, **position._asdict()}
            for entry, position in zip(words, positions, strict=True)
            if position
        ],
        lang=lang,
    )
    unplaced = [
        "".join(letters) for letters, position in zip(spelled, positions, strict=True) if not position
    ]
    return replace(blank, words=laid.words, rows=laid.rows, cols=laid.cols), unplaced


def _faults(
    words: Sequence[Entry], spelled: Sequence[tuple[str, ...]], locale: str | None
) -> Iterator[Issue]:
    first: dict[tuple[str, ...], int] = {}
    for index, (entry, letters) in enumerate(zip(words, spelled, strict=True)):
        params = {"row": entry.row, "word": entry.answer}
        faults = {
            "LIST_ANSWER_EMPTY": not letters,
            "LIST_ANSWER_LETTERS": not all_letters(letters),
            "LIST_ANSWER_SHORT": len(letters) == 1,
            "LIST_ANSWER_LONG": len(letters) > LARGEST,
            "LIST_CLUE_EMPTY": not entry.clue,
            "LIST_CLUE_LINK": has_link(entry.clue),
        }
        yield from (issue(code, params, locale, (index,)) for code, found in faults.items() if found)
        if letters and first.setdefault(letters, index) != index:
            yield issue("LIST_REPEATED", {**params, "first": words[first[letters]].row}, locale, (index,))


def _of_frame(frame: Any) -> list[Entry]:
    if frame.shape[1] == 1 or any(frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    values = frame.itertuples(index=False, name=None)
    rows = [Row(label, [*map(plain, cells)]) for label, cells in zip(frame.index, values, strict=True)]
    names = [name if isinstance(name, str) else "" for name in frame.columns]
    return entries([Row("", names), *rows], headed=any(names))


def _of_columns(names: Sequence[object], rows: Iterable[Sequence[object]]) -> list[Entry]:
    return entries([Row(n, [*map(plain, cells)]) for n, cells in enumerate([names, *rows])], headed=True)


def _is_column(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)


def _of_pairs(items: Sequence[object]) -> list[Entry]:
    """The answer comes first, unless the first pair is a header, as `csv.reader` gives it."""
    pairs = [_of_pair(number, item) for number, item in enumerate(items, 1)]
    rows = [Row(pair.row, (pair.answer, pair.clue)) for pair in pairs]
    if rows and names_both(rows[0]):
        return entries(rows)
    return [pair for pair in pairs if pair.answer or pair.clue]


def _of_pair(number: int, pair: Any) -> Entry:
    if isinstance(pair, str | bytes) or not isinstance(pair, Iterable) or len(cells := list(pair)) != 2:
        raise BadValue(f"Item {number} of the word list is not a pair of an answer and its clue.")
    return Entry(number, *map(plain, cells))
