"""A made-up record, to try the tables and charts on. It has a store of its own, and never uses the user's."""

from __future__ import annotations

import datetime as dt
import math
import random
import shutil
import tempfile
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from xwidget.catalog.days import days_between, month_after
from xwidget.game import Move, Rules, Solve
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.records.league.results import own_results
from xwidget.records.record import day_of
from xwidget.samples.made_up import made_up_puzzle
from xwidget.samples.made_up_folder import LAST_DAY, make_folder
from xwidget.sources import Entry, Source, find_source
from xwidget.sources.web import Web
from xwidget.store import Store, default_folder, outcomes, players, settings, solves
from xwidget.store.store import FILE_NAME


class _Habit(NamedTuple):
    """How the made-up solver plays one source."""

    source: str
    lang: str
    side: int  # of a Monday's grid. It grows through the week.
    days: int  # since when
    share: float  # of those days that were played
    pace: float


_TITLE = "Made-up daily"
_FOLDER = "daily"
_FOLDER_WEEKS, _MOST_FILES, _MOST_SOLVED = 400, 20_000, 40
_HABITS = (
    _Habit("haberturk", "tr", side=8, days=180, share=0.85, pace=1.3),
    _Habit("crosshare", "en", side=6, days=120, share=0.6, pace=0.9),
    _Habit("cumhuriyet", "tr", side=11, days=150, share=0.12, pace=1.7),
)
_HARDNESS = (0.8, 0.85, 0.95, 1.05, 1.15, 1.35, 1.0)  # from Monday to Sunday
_RIVALS = {"Hare": (0.85, 0.3), "Tortoise": (1.3, 0.6)}  # each one's pace, and share of the puzzles played
_LAST_WEEK = 7  # these days of the first habit are all solved with no reveal, so that there is a streak
_GIVE_UP = 0.04  # the chance that a puzzle is left half-done
# The chances, for each word, of a reveal, a hint, a wrong letter, and that a wrong letter is checked.
_REVEAL, _HINT, _SLIP, _CHECK = 0.006, 0.015, 0.08, 0.3


class _MadeUpSite(Source):
    """Stands in for a site, so that its calendar lists the puzzles of the made-up record."""

    lists = "none"

    def __init__(self, habit: _Habit, today: dt.date, seed: int) -> None:
        site = find_source(habit.source)
        assert site
        self.name, self.title, self.zone = site.name, site.title, site.zone
        self.first = today - dt.timedelta(habit.days)
        self._habit, self._seed = habit, seed

    def month(self, web: Web, year: int, month: int) -> list[Entry]:
        start = dt.date(year, month, 1)
        return [_entry_on(day) for day in days_between(max(start, self.first), month_after(start))]

    def fetch(self, web: Web, entry: Entry) -> Puzzle:
        assert entry.date
        return _puzzle_on(entry.date, self._habit, random.Random(f"{self._seed} {self.name} {entry.ref}"))


@contextmanager
def demo(seed: int = 0, folder: int = 0) -> Iterator[None]:
    """Use a made-up record inside a `with` block: over 200 solves of invented puzzles, over six months.

    Every call in the block reads and writes that record, which is held in memory and labelled as made up.
    Your own is not touched, and is back when the block ends. A widget made in the block stays on the made-up
    record, and says so. The sites that were played list made-up puzzles too, and the league has two made-up
    players. The same `seed` gives the same record. With `folder`, a number, there is also a folder called
    "daily" of so many puzzles, some solved.

    >>> with xw.demo():
    ...     xw.stats("haberturk").trend()
    """
    if not isinstance(folder, int) or not 0 <= folder <= _MOST_FILES:
        raise ValueError(f"folder is a number of puzzles, at most {_MOST_FILES:,}; not {folder!r}.")
    library = Library.scratch()
    library.made_up = True
    if (default_folder() / FILE_NAME).exists():
        settings.save(library.store, dict(settings.load(Library.default().store)))
    today = day_of(time.time(), _HABITS[0].source)
    library.catalog.stand_ins = {habit.source: _MadeUpSite(habit, today, seed) for habit in _HABITS}
    with library.store.writing():
        for solve in _made_up_solves(seed, today):
            solves.add_first(library.store, solve)
        _add_rivals(library.store, random.Random(seed))
    if folder:
        _add_folder(library, folder, seed)
    with library.as_default():
        yield


def _add_rivals(store: Store, chance: random.Random) -> None:
    for own in own_results(store):
        for name, (pace, share) in _RIVALS.items():
            if chance.random() < share:
                seconds = round(own.seconds * pace * chance.lognormvariate(0, 0.2))
                players.save(store, players.Result(name, own.puzzle, seconds, helped=chance.random() < 0.1))


def _add_folder(library: Library, count: int, seed: int) -> None:
    """Add a folder that spans some years, with a few puzzles solved. Its files go with the library."""
    path = tempfile.mkdtemp(prefix="xwidget-")
    weakref.finalize(library, shutil.rmtree, path, ignore_errors=True)
    # A whole number of weeks and a day apart, the puzzles take the weekdays in turn.
    every = 7 * min(_FOLDER_WEEKS // count, 4) + 1
    name = library.catalog.folders.add(make_folder(path, count, seed=seed, every=every), _FOLDER).name
    cache, chance = library.catalog.cache(name), random.Random(seed)
    with library.store.writing():
        for ago in chance.sample(range(count), min(count // 4, _MOST_SOLVED)):
            puzzle = cache.on(LAST_DAY - dt.timedelta(ago * every))
            solves.add_first(library.store, made_up_solve(puzzle, chance, gives_up=chance.random() < 0.15))


@cache
def _made_up_solves(seed: int, today: dt.date) -> list[solves.Packed]:
    """A solver who gets faster over the months, and finds the end of the week hardest."""
    chance, made = random.Random(seed), []
    for habit in _HABITS:
        for ago in range(habit.days, 0, -1):
            in_streak = habit is _HABITS[0] and ago <= _LAST_WEEK
            if in_streak or chance.random() < habit.share:
                day = today - dt.timedelta(ago)
                puzzle = _puzzle_on(day, habit, chance)
                practice = 1 + math.exp(2.5 * (ago / habit.days - 1))
                pace = habit.pace * practice * _HARDNESS[day.weekday()]
                gives_up = not in_streak and chance.random() < _GIVE_UP
                made.append(made_up_solve(puzzle, chance, pace, reveals=not in_streak, gives_up=gives_up))
    return made


def _entry_on(day: dt.date) -> Entry:
    return Entry(f"made-up-{day}", day, _TITLE)


def _puzzle_on(day: dt.date, habit: _Habit, chance: random.Random) -> Puzzle:
    grid = made_up_puzzle(habit.lang, habit.side + day.weekday() // 3, chance)
    return replace(grid, title=_TITLE, source=habit.source, ref=_entry_on(day).ref, date=day)


def made_up_solve(
    puzzle: Puzzle, chance: random.Random, pace: float = 1.0, reveals: bool = True, gives_up: bool = False
) -> solves.Packed:
    """Make up a solve, on the morning of the puzzle's day."""
    assert puzzle.date
    rules = Rules(puzzle)
    opened = at = dt.datetime.combine(puzzle.date, dt.time(chance.randrange(6, 11)), dt.UTC).timestamp()
    solve, log, pace = Solve(rules), [], pace * chance.lognormvariate(0, 0.1)
    for seq, move in enumerate(_moves(solve, chance, reveals), 1):
        if gives_up and solve.filled > len(rules.playable) / 2:
            break
        at += (seconds := round(move.dt * pace, 3))
        log.append(move._replace(origin="page:made-up", seq=seq, at=at, dt=seconds))
        solve.apply(log[-1])
    attempt = solves.Attempt(chance.randbytes(8).hex(), puzzle.key, 1, helped_before=False)
    return solves.pack(attempt, rules, opened, log, None if gives_up else outcomes.of(rules, log))


def _moves(solve: Solve, chance: random.Random, reveals: bool) -> Iterator[Move]:
    """A solver who works down the grid, roughly, and now and then errs, checks or reveals a word."""
    rules = solve.rules
    for word in sorted(rules.puzzle.words, key=lambda word: word.squares[0][0] + chance.gauss(0, 2)):
        places = tuple(map(rules.place, word.squares))
        if not (gaps := tuple(place for place in places if not solve.letters[place])):
            continue
        yield Move("select", dt=0.4, word=word.id, cursor=gaps[0])
        yield Move("tick", dt=chance.expovariate(1) * len(gaps) * 2)
        if reveals and chance.random() < _REVEAL:
            yield Move("reveal", gaps, dt=20)
            continue
        if chance.random() < _HINT:
            yield Move("hint", places, dt=10)
        if chance.random() < _SLIP:
            yield Move("write", gaps[:1], ("X",), dt=0.5)
            yield Move("check" if chance.random() < _CHECK else "erase", gaps[:1], dt=4)
        for place in gaps:
            yield Move("write", (place,), (rules.answers[place],), dt=0.5, word=word.id, cursor=place)
