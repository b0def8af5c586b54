"""Logs of moves, as tables. They say what was typed, and never whether it was right."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from xwidget.analysis.frames import MOMENT, column, one_of
from xwidget.game.move import KINDS
from xwidget.library import Library
from xwidget.records.record import in_batches, source_named
from xwidget.solving.session import Session
from xwidget.store import Store, logs, record, solves

_KIND = one_of(KINDS)
_ORIGINS = ("page", "python", "file")


class _Log(NamedTuple):
    solve_id: str
    moves: logs.Columns
    cols: int
    seconds: float
    finished: float


def moves(source: str | None = None) -> pd.DataFrame:
    """A DataFrame with a row for each move of your finished solves, or of those of one `source`.

    The columns are `solve_id` (which joins `history()`), `n`, `at`, `clock`, `dt`, `kind`, `word`, `row`,
    `col`, `squares`, `letters`, `origin` and `pencil`.

    >>> moves = xw.moves("haberturk")
    >>> moves[moves["kind"] == "erase"].groupby("solve_id").size()
    """
    library = Library.default()
    store = library.store
    results = record.results(store, source_named(library, source))
    tables = [_table(_stored_logs(store, batch)) for batch in in_batches(store, results)]
    return pd.concat(tables or [_table([])], ignore_index=True)


def moves_of(session: Session) -> pd.DataFrame:
    """The moves of the session's current solve, finished or not, stored or not."""
    log = session.log
    finished = np.inf if log.solve.finished is None else log.solve.finished
    made = logs.columns_of(list(log.moves))
    return _table([_Log(log.attempt.id, made, session.puzzle.cols, log.solve.seconds, finished)])


def _stored_logs(store: Store, results: Sequence[record.Result]) -> list[_Log]:
    widths = record.widths(store, [result.puzzle for result in results])
    stored = solves.columns(store, [result.solve_id for result in results])
    return [
        _Log(result.solve_id, made, widths.get(result.puzzle, 1), result.seconds, result.finished)
        for result, made in zip(results, stored, strict=True)
    ]


def _table(played: Sequence[_Log]) -> pd.DataFrame:
    """Built a column at a time, since a long record has a million moves."""
    lengths = np.array([len(log.moves.kind) for log in played], int)
    solve = np.repeat(np.arange(len(played)), lengths)
    n = np.arange(len(solve)) - (lengths.cumsum() - lengths)[solve]

    def of_solves(field: str, dtype: type) -> Any:
        return np.array([getattr(log, field) for log in played], dtype)[solve]

    def of_moves(field: str, dtype: type = object) -> Any:
        return np.fromiter(
            chain.from_iterable([getattr(log.moves, field) for log in played]), dtype, len(solve)
        )

    at = of_moves("at", float)
    kept = at <= of_solves("finished", float)
    dt = of_moves("dt", float)
    squares = pd.factorize(of_moves("squares"))
    place = _mapped(squares, lambda places: places[0] if places else -1, int)
    row, col = divmod(place, of_solves("cols", int))
    origin = _mapped(pd.factorize(of_moves("origin")), lambda name: _ORIGINS.index(name.split(":")[0]), int)
    clock = pd.Series(dt * kept).groupby(solve).cumsum().to_numpy()
    table = {
        "solve_id": column(of_solves("solve_id", object), str),
        "n": n,
        "at": column(at, MOMENT),
        "clock": np.minimum(clock, of_solves("seconds", float)),
        "dt": dt,
        "kind": pd.Categorical.from_codes(
            _mapped(pd.factorize(of_moves("kind")), KINDS.index, int), dtype=_KIND
        ),
        "word": column(_selected_before(of_moves("word"), n, kept), str),
        "row": pd.arrays.IntegerArray(row, place < 0),
        "col": pd.arrays.IntegerArray(col, place < 0),
        "squares": _mapped(squares, len, int),
        "letters": column(_mapped(pd.factorize(of_moves("letters")), "".join, object), str),
        "origin": pd.Categorical.from_codes(origin, dtype=one_of(_ORIGINS)),
        "pencil": of_moves("pencil", bool),
    }
    return pd.DataFrame(table, copy=False).iloc[np.flatnonzero(kept)].reset_index(drop=True)


def _mapped(factors: tuple[Any, Any], convert: Callable[[Any], object], dtype: type) -> Any:
    """A factorized column with `convert` applied, once to each distinct value."""
    codes, distinct = factors
    return np.array([convert(value) for value in distinct], dtype)[codes]


def _selected_before(after: Any, n: Any, kept: Any) -> Any:
    """The log names the word selected after a move. The time before a move went to the word before it."""
    position = np.arange(len(after))
    first = position - n
    naming = np.maximum.accumulate(np.where((after != "") & kept, position, -1))
    earlier = np.append(-1, naming)[:-1]
    chosen = np.where(earlier >= first, earlier, naming)
    return np.where(chosen >= first, after[chosen], None)
