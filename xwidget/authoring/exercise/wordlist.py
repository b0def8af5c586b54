"""From a list of answers and clues to a plan."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from inspect import signature
from typing import Any

from xwidget.authoring.layout import lay_out
from xwidget.errors import PuzzleError
from xwidget.plan.columns import Entry
from xwidget.plan.issues import Issue, all_letters, issue, refuse_errors
from xwidget.plan.plan import LARGEST, Plan
from xwidget.plan.values import MAX_WORDS, BadValue, has_link, language, make_plan, spell

_ANY_WORD = [{"answer": "", "row": 0, "column": 0, "direction": "across"}]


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
