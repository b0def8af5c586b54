"""A solve, clue by clue."""

from __future__ import annotations

import pandas as pd

from xwidget.analysis.frames import columns_of, frame, one_of
from xwidget.game.effort import Effort
from xwidget.solving.session import Session
from xwidget.store import outcomes

WORD_COLUMNS = columns_of(outcomes.ClueOutcome, direction=one_of(["across", "down"]))


def words_of(session: Session) -> pd.DataFrame:
    """A row per clue of the session's current solve."""
    table = frame([outcomes.row_of(word) for word in effort_of(session).words()], WORD_COLUMNS)
    table["answer"] = table["answer"].mask(table["answer"] == "")
    return table


def effort_of(session: Session) -> Effort:
    return Effort(session.rules, list(session.log.moves))
