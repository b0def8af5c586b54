"""A solve, clue by clue."""

from __future__ import annotations

import pandas as pd

from xwidget.analysis.frames import frame, one_of
from xwidget.game.effort import Effort, WordEffort
from xwidget.solving.session import Session

WORD_COLUMNS = {
    "word": str,
    "direction": one_of(["across", "down"]),
    "clue": str,
    "answer": str,
    "length": "int64",
    "seconds": "float64",
    "order": "Int64",
    "wrong_tries": "int64",
    "checked": "bool",
    "revealed": "bool",
}


def words_of(session: Session) -> pd.DataFrame:
    """A row per clue of the session's current solve."""
    return frame([word_row(word) for word in effort_of(session).words()], WORD_COLUMNS)


def effort_of(session: Session) -> Effort:
    return Effort(session.rules, list(session.log.moves))


def word_row(effort: WordEffort) -> tuple[object, ...]:
    word = effort.word
    about = (word.id, word.direction, str(word.clue), effort.answer, len(word.squares))
    return (*about, effort.seconds, effort.order, effort.wrong_tries, effort.checked, effort.revealed)
