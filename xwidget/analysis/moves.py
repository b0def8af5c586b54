"""Logs of moves, as tables. They say what was typed, and never whether it was right."""

from __future__ import annotations

from collections.abc import Sequence

import pandas as pd

from xwidget.analysis.frames import MOMENT, frame, one_of
from xwidget.game.move import KINDS
from xwidget.library import Library
from xwidget.records.record import source_named
from xwidget.solving.session import Session
from xwidget.store import record

_LOGGED = {
    "solve_id": str,
    "n": "int64",
    "kind": one_of(KINDS),
    "at": MOMENT,
    "dt": "float64",
    "word": str,
    "place": "Int64",
    "squares": "int64",
    "letters": str,
    "origin": one_of(["page", "python", "file"]),
    "pencil": "bool",
}
_EXTENT = {"solve_id": str, "cols": "int64", "seconds": "float64"}
# A million moves as Python objects would take a gigabyte, and hold the store's lock for seconds.
_BATCH = 250
_ORDER = "solve_id n at clock dt kind word row col squares letters origin pencil"


def moves(source: str | None = None) -> pd.DataFrame:
    """A row per move of the solves in `history(source)`, which it joins on `solve_id`."""
    library = Library.default()
    store = library.store
    ids = [result.solve_id for result in record.results(store, source_named(library, source))]
    batches = [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)] or [[]]
    tables = [_table(record.logs(store, batch), record.extents(store, batch)) for batch in batches]
    return pd.concat(tables, ignore_index=True)


def moves_of(session: Session) -> pd.DataFrame:
    """The moves of the session's current solve, finished or not, stored or not."""
    log = session.log
    id, solve = log.attempt.id, log.solve
    logged = [
        (
            *(id, n, move.kind, move.at, move.dt, move.word),
            *(move.squares[0] if move.squares else None, len(move.squares), "".join(move.letters)),
            *(move.origin.partition(":")[0], move.pencil),
        )
        for n, move in enumerate(list(log.moves))
        if solve.finished is None or move.at <= solve.finished
    ]
    return _table(logged, [(id, session.puzzle.cols, solve.seconds)])


def _table(logged: Sequence[Sequence[object]], extents: Sequence[Sequence[object]]) -> pd.DataFrame:
    table = frame(logged, _LOGGED)
    solve, ids = table["solve_id"].factorize()
    extent = frame(extents, _EXTENT).set_index("solve_id").reindex(ids).iloc[solve].reset_index()
    table["clock"] = table["dt"].groupby(solve).cumsum().clip(upper=extent["seconds"])
    table["row"], table["col"] = divmod(table["place"], extent["cols"])
    # The log names the word selected after a move; the time before a move went to the word before it.
    after = table["word"].where(table["word"] != "").groupby(solve).ffill()
    table["word"] = after.groupby(solve).shift().combine_first(after)
    return table[_ORDER.split()]
