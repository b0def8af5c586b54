"""Logs of moves, as tables. They say what was typed, and never whether it was right."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from xwidget.analysis.frames import MOMENT, column, one_of
from xwidget.analysis.spreadsheet import SafeFrame
from xwidget.game.move import KINDS
from xwidget.library import Library
from xwidget.records.record import in_batches, source_named
from xwidget.solving.session import Session
from xwidget.store import Store, logs, record, solves

_ORIGINS = ("page", "python", "file", "guest")
_PLAIN_DTYPES = {"solve_id": str, "at": MOMENT, "word": str, "letters": str}
_CODED = {"kind": one_of(KINDS), "origin": one_of(_ORIGINS)}


class _Log(NamedTuple):
    solve_id: str
    moves: logs.MoveColumns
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
    batches = [_arrays(_stored_logs(store, batch)) for batch in in_batches(store, results)]
    return _table(batches or [_arrays([])])


def moves_of(session: Session) -> pd.DataFrame:
    """The moves of the session's current solve, finished or not, stored or not."""
    log = session.log
    finished = np.inf if log.solve.finished is None else log.solve.finished
    made = logs.columns_of(list(log.moves))
    return _table([_arrays([_Log(log.attempt.id, made, session.puzzle.cols, log.solve.seconds, finished)])])


def _stored_logs(store: Store, results: Sequence[record.FinishedSolve]) -> list[_Log]:
    widths = record.widths(store, [result.puzzle for result in results])
    stored = solves.columns(store, [result.solve_id for result in results])
    return [
        _Log(result.solve_id, made, widths.get(result.puzzle, 1), result.seconds, result.finished)
        for result, made in zip(results, stored, strict=True)
    ]


def _arrays(played: Sequence[_Log]) -> dict[str, Any]:
    """The moves up to each finish as numpy arrays, since a long record has a million of them."""
    lengths = np.array([len(log.moves.kind) for log in played], int)
    solve = np.repeat(np.arange(len(played)), lengths)
    n = np.arange(len(solve)) - (lengths.cumsum() - lengths)[solve]

    def of_solves(field: str, dtype: type) -> Any:
        return np.array([getattr(log, field) for log in played], dtype)[solve]

    def of_moves(field: str, dtype: type = object) -> Any:
        fields = [getattr(log.moves, field) for log in played]
        return np.fromiter(chain.from_iterable(fields), dtype, sum(map(len, fields)))

    at = of_moves("at", float)
    kept = at <= of_solves("finished", float)
    squares, words = of_moves("square_count", int), pd.factorize(of_moves("word"))
    first_place = np.append(of_moves("squares", int), 0)[squares.cumsum() - squares]
    row, col = divmod(first_place, of_solves("cols", int))
    arrays = {
        "solve_id": of_solves("solve_id", object),
        "n": n,
        "at": at,
        "clock": of_solves("seconds", float),
        "dt": of_moves("dt", float),
        "kind": _mapped(pd.factorize(of_moves("kind")), KINDS.index, np.int8),
        "word": _selected_before(_mapped(words, str, object), _mapped(words, bool, bool) & kept, n),
        "row": row,
        "col": col,
        "squares": squares,
        "letters": _joined(of_moves("letters"), of_moves("letter_count", int)),
        "origin": _mapped(
            pd.factorize(of_moves("origin")), lambda o: _ORIGINS.index(o.split(":")[0]), np.int8
        ),
        "pencil": of_moves("pencil", bool),
    }
    return arrays if kept.all() else {name: values[kept] for name, values in arrays.items()}


def _table(batches: Sequence[dict[str, Any]]) -> pd.DataFrame:
    """Join the batches, and give each column its dtype. Until here, `clock` is the solve's final time."""
    table = {name: np.concatenate([batch.pop(name) for batch in batches]) for name in list(batches[0])}
    solve = np.cumsum(table["solve_id"] != np.roll(table["solve_id"], 1))
    table["clock"] = np.minimum(pd.Series(table["dt"]).groupby(solve).cumsum(), table["clock"])
    typed = {name: column(table[name], dtype) for name, dtype in _PLAIN_DTYPES.items()}
    coded = {name: pd.Categorical.from_codes(table[name], dtype=dtype) for name, dtype in _CODED.items()}
    nullable = {name: pd.arrays.IntegerArray(table[name], table["squares"] == 0) for name in ("row", "col")}
    return SafeFrame({**table, **typed, **coded, **nullable}, copy=False)


def _joined(letters: Any, counts: Any) -> Any:
    """Each move's text, from the letters of all moves and how many each has."""
    texts = np.full(len(counts), "", object)
    texts[counts > 0] = np.add.reduceat(letters, (counts.cumsum() - counts)[counts > 0])
    return texts


def _mapped(factors: tuple[Any, Any], convert: Callable[[Any], object], dtype: type) -> Any:
    """A factorized column with `convert` applied, once to each distinct value."""
    codes, distinct = factors
    return np.array([convert(value) for value in distinct], dtype)[codes]


def _selected_before(after: Any, names_one: Any, n: Any) -> Any:
    """The word selected before each move, which its time went to. The log names the one after."""
    position = np.arange(len(after))
    first = position - n
    naming = np.maximum.accumulate(np.where(names_one, position, -1))
    earlier = np.append(-1, naming)[:-1]
    chosen = np.where(earlier >= first, earlier, naming)
    return np.where(chosen >= first, after[chosen], None)
