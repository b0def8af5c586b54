"""A room's moves and results, as tables. They say what was typed, and never whether it was right."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

import pandas as pd

from xwidget.analysis.frames import MOMENT, columns_of, frame, one_of
from xwidget.game.move import KINDS
from xwidget.rooms.mode import Played
from xwidget.rooms.race import Placing
from xwidget.rooms.together import Share


class _Row(NamedTuple):
    player: str
    n: int
    at: float
    clock: float
    dt: float
    kind: str
    word: str | None
    row: int | None
    col: int | None
    squares: int
    letters: str
    pencil: bool


def shares(rows: Sequence[Share]) -> pd.DataFrame:
    return frame(rows, columns_of(Share))


def placings(rows: Sequence[Placing]) -> pd.DataFrame:
    return frame(rows, columns_of(Placing, seconds="float64"))


def moves(logs: Sequence[Played]) -> pd.DataFrame:
    """The moves of all players up to each grid's finish. Those of several grids are merged by their times."""
    rows = list(heapq.merge(*map(_rows, logs), key=attrgetter("at")))
    return frame(rows, columns_of(_Row, at=MOMENT, kind=one_of(KINDS), word=str))


def _rows(log: Played) -> Iterator[_Row]:
    """A move's `word` is the one that its player had selected before it. The log names the one after."""
    solve, clock = log.solve, 0.0
    selected: dict[str, str] = {}
    for n, move in enumerate(log.moves):
        if solve.finished is not None and move.at > solve.finished:
            continue
        player, clock = log.player_of(move.origin), min(clock + move.dt, solve.seconds)
        word = selected.get(player) or move.word
        selected[player] = move.word or word
        row, col = solve.rules.square(move.squares[0]) if move.squares else (None, None)
        made = len(move.squares), "".join(move.letters), move.pencil
        yield _Row(player, n, move.at, clock, move.dt, move.kind, word or None, row, col, *made)
