"""A puzzle being played: its current solve, shared by every widget of this kernel that shows it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

from xwidget.game import Move, Rules, Solve
from xwidget.game.wire import read_batch
from xwidget.puzzle import Progress, Puzzle
from xwidget.solving.log import Log
from xwidget.store import Store, puzzles, solves
from xwidget.sync.interrupts import uninterrupted


class Session:
    """`watchers` are called after every change, outside the store's lock."""

    def __init__(self, store: Store, puzzle: Puzzle, now: Callable[[], float]) -> None:
        self.store = store
        self.puzzle = puzzle
        self.rules = Rules(puzzle)
        self.watchers: list[Callable[[], None]] = []
        self._now = now
        self.log = self._open(solves.current(store, puzzle.key) or solves.attempt_at(store, puzzle.key))
        if puzzle.saved and self.log.attempt.number == 1 and not self.log.moves:
            self.play("file", _saved_work(self.rules, puzzle.saved))

    @property
    def solve(self) -> Solve:
        return self.log.solve

    def play(self, origin: str, moves: Iterable[Move]) -> None:
        """Number, date and make moves that come from Python."""
        with self._changing():
            solve = self.solve
            first = solve.heard.get(origin, 0) + 1
            # Never dated before a write that it has seen, which a page with a fast clock could cause.
            self.log.extend(
                [
                    move._replace(
                        origin=origin,
                        seq=seq,
                        at=max([self._now(), *(solve.stamps[p] for p in move.squares)]),
                    )
                    for seq, move in enumerate(moves, first)
                ]
            )

    def receive(self, solve_id: str, origin: object, batch: object) -> bool:
        """Take a page's moves, unless they are for another solve. A malformed batch is a `ValueError`."""
        with self._changing():
            if mine := solve_id == self.log.attempt.id:
                self.log.extend(read_batch(self.rules, origin, batch))
        return mine

    def refresh(self) -> None:
        """Read what other kernels have done, and try again to store whatever is not stored."""
        with self._changing():
            self.log.extend(())

    def restart(self) -> None:
        """Begin a new solve. Starting over does not wash out a reveal."""
        with self._changing():
            self.log.extend(())
            solve, number = self.solve, self.log.attempt.number
            helped = solve.finished is None and bool(solve.reveals or solve.helped_before)
            self.log = self._open(solves.attempt_at(self.store, self.puzzle.key, number + 1, helped))

    def _open(self, attempt: solves.Attempt) -> Log:
        return Log(self.store, attempt, self.rules, self._now)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with uninterrupted():
            with self.store.lock:
                if not self.log.trouble:
                    latest = solves.current(self.store, self.puzzle.key)
                    if latest and latest.id != self.log.attempt.id:
                        self.log = self._open(latest)
                yield
            # A user's observer that fails in one widget must not leave the others behind.
            with ExitStack() as watchers:
                for watcher in self.watchers[::-1]:
                    watchers.callback(watcher)


def store_late(
    store: Store, solve_id: str, origin: object, batch: object, now: Callable[[], float]
) -> Puzzle | None:
    """Store moves for a solve other than the open one. Returns its puzzle; None if they must come again."""
    attempt = solves.find(store, solve_id)
    puzzle = attempt and puzzles.find(store, attempt.puzzle)
    if not (attempt and puzzle):
        return None
    rules = Rules(puzzle)
    moves = read_batch(rules, origin, batch)
    log = Log(store, attempt, rules, now)
    log.extend(moves)
    return None if log.trouble else puzzle


def _saved_work(rules: Rules, saved: Progress) -> Iterator[Move]:
    """Reveals come first: revealing a square that is already right would not count as help."""
    yield Move("tick", dt=saved.seconds)
    if saved.revealed:
        yield Move("reveal", tuple(map(rules.place, saved.revealed)))
    pencilled = set(saved.pencilled)
    for pencil in (False, True):
        entries = {rules.place(at): entry for at, entry in saved.letters if (at in pencilled) == pencil}
        if entries:
            letters = ("".join(rules.alphabet.upper(entry).split()) for entry in entries.values())
            yield Move("write", tuple(entries), tuple(letters), pencil=pencil)
