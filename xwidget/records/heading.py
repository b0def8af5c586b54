"""The line that says which puzzle a result is of. It gives no answer away."""

from __future__ import annotations

import re

from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.records.record import day_text, title_of


def which_puzzle(library: Library, puzzle: Puzzle, lang: str | None) -> str:
    return heading(puzzle, puzzle.source and title_of(library, puzzle.source, lang), lang)


def heading(puzzle: Puzzle, source: str, lang: str | None) -> str:
    """The title of the puzzle's `source`, its day and size, and its own title unless that has an answer."""
    title = "" if (source and puzzle.date) or _names_an_answer(puzzle) else puzzle.title
    day = day_text(puzzle.date, lang) if puzzle.date else ""
    return " · ".join(filter(None, [source, " ".join(title.split()), day, f"{puzzle.cols}×{puzzle.rows}"]))


def _names_an_answer(puzzle: Puzzle) -> bool:
    letters = puzzle.alphabet
    title = letters.fold(letters.upper(re.sub(r"\W", "", puzzle.title)))
    return any(letters.fold(word.answer) in title for word in puzzle.words if word.answer)
