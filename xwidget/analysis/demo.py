"""Made-up solves, to try the tables and charts on. They go to a store of their own, never to the user's."""

from __future__ import annotations

import datetime as dt
import random
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from xwidget.game import Move, Rules, Solve
from xwidget.puzzle import Puzzle
from xwidget.samples import sample
from xwidget.sources import Entry, Source, Web, register_source
from xwidget.store import Store, solves


class MadeUp(Source):
    """A daily that is the same sample every day."""

    name = "made-up"
    title = "Made-up solves"
    first = dt.date(1990, 1, 1)

    def month(self, web: Web, year: int, month: int) -> Iterable[Entry]:
        days = (dt.date(year, month, 1) + dt.timedelta(n) for n in range(31))
        return [Entry(str(day), day, "Made-up daily") for day in days if day.month == month]

    def fetch(self, web: Web, entry: Entry) -> Puzzle:
        return replace(sample("kare"), title=entry.title)


def made_up_record(days: int = 200, seed: int = 0) -> Path:
    """A new temporary folder for `XWIDGET_DIR`, where most recent days of the source "made-up" are solved."""
    register_source(MadeUp())
    folder = Path(tempfile.mkdtemp(prefix="xwidget-made-up-"))
    chance, puzzle = random.Random(seed), sample("kare")
    store, today = Store(folder), dt.datetime.now(dt.UTC).date()
    with store.writing():
        for ago in range(days, 0, -1):
            if chance.random() < 0.88:
                day = today - dt.timedelta(ago)
                daily = replace(puzzle, title="Made-up daily", source=MadeUp.name, ref=str(day), date=day)
                add_solve(store, daily, chance, pace=1 + ago / days)
    store.close()
    return folder


def add_solve(store: Store, puzzle: Puzzle, chance: random.Random, pace: float = 1.0) -> None:
    """Store a solve of a daily puzzle, on the morning of its day."""
    assert puzzle.date
    rules, attempt = Rules(puzzle), solves.attempt_at(store, puzzle.key)
    at = dt.datetime.combine(puzzle.date, dt.time(chance.randrange(6, 11)), dt.UTC).timestamp()
    solves.begin(store, attempt, rules, at)
    solve, log, pace = Solve(rules), [], pace * chance.lognormvariate(0, 0.15)
    for seq, move in enumerate(_moves(solve, chance), 1):
        at += (seconds := round(move.dt * pace, 3))
        log.append(move._replace(origin="page:made-up", seq=seq, at=at, dt=seconds))
        solve.apply(log[-1])
    solves.append(store, attempt, 0, log, solve)


def _moves(solve: Solve, chance: random.Random) -> Iterator[Move]:
    """A solver who goes through the clues in any order, and now and then errs, checks or gives up on one."""
    rules = solve.rules
    for word in chance.sample(rules.puzzle.words, len(rules.puzzle.words)):
        if not (gaps := tuple(p for p in map(rules.place, word.squares) if not solve.letters[p])):
            continue
        yield Move("select", dt=0.4, word=word.id, cursor=gaps[0])
        yield Move("tick", dt=chance.expovariate(1) * len(gaps) * 2)
        luck = chance.random()
        if luck < 0.006:
            yield Move("reveal", gaps, dt=20)
            continue
        if luck < 0.08:
            yield Move("write", gaps[:1], ("X",), dt=0.5)
            yield Move("check" if luck < 0.03 else "erase", gaps[:1], dt=4)
        for place in gaps:
            yield Move("write", (place,), (rules.answers[place],), dt=0.5, word=word.id, cursor=place)
