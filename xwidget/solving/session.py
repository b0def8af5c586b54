"""A puzzle being played: its current solve, shared by every widget of this kernel that shows it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from xwidget.game import Move, Rules, Solve
from xwidget.puzzle import Progress, Puzzle
from xwidget.solving.log import Log
from xwidget.store import Store, solves
from xwidget.sync.shared import Shared


class Session(Shared):
    """A puzzle's live solve. The unstored moves of `earlier`, on another edition of it, carry over.

    With `pinned`, it stays on that attempt, and does not follow the latest until it is started over.
    """

    log: Log

    def __init__(
        self,
        store: Store,
        puzzle: Puzzle,
        now: Callable[[], float],
        earlier: Session | None = None,
        pinned: solves.Attempt | None = None,
    ) -> None:
        super().__init__(store)
        self.puzzle = puzzle
        self.rules = Rules(puzzle)
        self.company: dict[str, object] | None = None  # a room's players, for the host's page
        self._now = now
        self._logs: dict[str, Log] = {}  # the current one, and any other that has moves to store
        self._is_pinned = pinned is not None
        if earlier and earlier.store_error:
            self.log = self._open(earlier.log.attempt)
            self.log.add(earlier.log.moves)
        else:
            self.log = self._open(
                pinned or solves.current(store, puzzle.key) or solves.attempt_at(store, puzzle.key)
            )

    @property
    def id(self) -> str:
        return self.log.attempt.id

    @property
    def solve(self) -> Solve:
        return self.log.solve

    def play(self, origin: str, moves: Iterable[Move]) -> None:
        """Number, date and make moves that come from Python."""
        self.change(lambda: self._play(origin, moves))

    def stage(self, moves: Sequence[Move]) -> None:
        """Make a guest's moves in memory only. The next `refresh` stores them, and tells the watchers."""
        with self.lock:
            self.log.add_new(moves)

    def restart(self) -> None:
        """Begin a new solve. Starting over does not wash out a reveal."""

        def begin() -> None:
            if self._is_pinned:
                self._is_pinned = False
                self._catch_up()
            solve, number = self.solve, self.log.attempt.number
            helped = solve.finished is None and bool(solve.reveals or solve.helped_before)
            self.log = self._open(solves.attempt_at(self.store, self.puzzle.key, number + 1, helped))

        self.change(begin)

    def restore(self, attempt: solves.Attempt, moves: Sequence[Move]) -> None:
        """Take in an attempt that was kept outside the store, unless a later one has been begun."""

        def join() -> None:
            if attempt.number >= self.log.attempt.number:
                self.log = self._open(attempt)
                self.log.put_first(moves)

        self.change(join)

    def log_of(self, id: str) -> Log:
        """The log of a solve by its id. Moves may arrive for one that has since been started over."""
        if id not in self._logs:
            if not (attempt := solves.find(self.store, id)):
                raise ValueError("The page sent moves for a solve that is not in the store.")
            self._open(attempt).catch_up()
        return self._logs[id]

    def heard(self, id: str) -> Mapping[str, int]:
        return self.log_of(id).solve.heard

    def _open(self, attempt: solves.Attempt) -> Log:
        return self._logs.setdefault(attempt.id, Log(self.store, attempt, self.rules))

    def _play(self, origin: str, moves: Iterable[Move]) -> None:
        solve = self.solve
        for seq, move in enumerate(moves, solve.heard.get(origin, 0) + 1):
            # Never dated before a write that it has seen, which a page with a fast clock could cause.
            at = max([self._now(), *(solve.stamps[place] for place in move.squares)])
            self.log.add_new([move._replace(origin=origin, seq=seq, at=at)])

    def _catch_up(self) -> None:
        latest = solves.current(self.store, self.puzzle.key)
        if latest and latest.id != self.id and not (self.store_error or self._is_pinned):
            self._logs.clear()
            self.log = self._open(latest)
        for log in self._logs.values():
            log.catch_up()
        if self.puzzle.saved and self.log.attempt.number == 1 and not self.log.moves:
            self._play("file", _saved_work(self.rules, self.puzzle.saved))

    def _write(self) -> None:
        for log in self._logs.values():
            log.write(self._now())

    def _mark_stored(self) -> None:
        self.log.mark_stored()
        self._logs = {self.id: self.log}


def _saved_work(rules: Rules, saved: Progress) -> Iterator[Move]:
    """The moves for a file's saved work. Reveals come first: revealing a right square is not help."""
    yield Move("tick", dt=saved.seconds)
    if saved.revealed:
        yield Move("reveal", tuple(map(rules.place, saved.revealed)))
    pencilled = set(saved.pencilled)
    for pencil in (False, True):
        entries = {rules.place(at): entry for at, entry in saved.letters if (at in pencilled) == pencil}
        if entries:
            letters = ("".join(rules.alphabet.upper(entry).split()) for entry in entries.values())
            yield Move("write", tuple(entries), tuple(letters), pencil=pencil)
