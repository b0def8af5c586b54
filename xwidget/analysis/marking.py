"""An exercise's tables: the marks of a class, and the rows of a word list that were left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

import pandas as pd

from xwidget.analysis.frames import MOMENT, frame
from xwidget.analysis.spreadsheet import SafeFrame, as_text
from xwidget.teaching.files.submission import printable
from xwidget.teaching.marking.marks import PaperMark
from xwidget.teaching.plan import Plan
from xwidget.teaching.word_lists import Skipped


def headings(plan: Plan, by: str) -> dict[str, str]:
    """The column of each word, by its id. An answer that is in the grid twice is told apart by the id."""
    if by not in ("number", "term", "typed"):
        raise ValueError(f'by is "number", "term" or "typed", not {by!r}.')
    words = plan.puzzle.words
    if by == "number":
        return {word.id: word.id for word in words}
    counts = Counter(word.answer for word in words)
    return {word.id: f"{word.answer}{f' {word.id}' * (counts[word.answer] > 1)}" for word in words}


def marks_table(plan: Plan, marks: Iterable[PaperMark], by: str = "number") -> pd.DataFrame:
    words = headings(plan, by)
    columns = {"name": str, "points": "float64", "max_points": "float64"}
    columns |= dict.fromkeys(words.values(), str if by == "typed" else "float64")
    columns |= {"flag": str, "note": str, "file": str, "submitted": MOMENT}
    order = [plan.ids.index(id) for id in words]
    table = frame([_row(mark, order, by) for mark in marks], columns)
    # In UTC, but not marked so: Excel takes no time zones.
    return table.assign(submitted=table["submitted"].dt.tz_localize(None))


def skipped_table(skipped: Sequence[Skipped]) -> pd.DataFrame:
    return SafeFrame(list(skipped), columns=list(Skipped._fields))


def _row(mark: PaperMark, order: Sequence[int], by: str) -> list[object]:
    cells = [text and _as_text(text) for text in mark.typed] if by == "typed" else mark.words
    words = [cells[index] if cells else None for index in order]
    about = [mark.flag, _as_text(mark.note), _as_text(mark.file), mark.submitted]
    return [_as_text(mark.name), mark.points, mark.max_points, *words, *about]


def _as_text(text: str) -> str:
    """A student's text, made safe in the table itself so that it stays so in a gradebook."""
    return as_text(printable(text).strip())
