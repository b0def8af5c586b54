"""One solve's log of moves: those in the store, and after them any that are not stored yet."""

from __future__ import annotations

from collections.abc import Sequence

from xwidget.game import Move, Rules, Solve
from xwidget.store import Store, solves
from xwidget.store.solves import Attempt


class Log:
    """The moves of one solve. `solve` is always the result of making `moves` in order."""

    def __init__(self, store: Store, attempt: Attempt, rules: Rules) -> None:
        self.attempt = attempt
        self.moves: list[Move] = []
        self.solve = Solve(rules, helped_before=attempt.helped_before)
        self._store = store
        self._stored = 0
        self._begun = False
        self._interrupted = False

    def add(self, moves: Sequence[Move]) -> None:
        """Make the moves, but for any that were made before."""
        if self._interrupted:
            self._replay(self.moves)
        self._interrupted = True
        self.moves.extend(move for move in moves if self.solve.apply(move))
        self._interrupted = False

    def add_new(self, moves: Sequence[Move]) -> None:
        """Make moves that come straight from a player, and so have yet to be timed."""
        for move in moves:
            self.add([self.solve.timed(move)])

    def put_first(self, moves: Sequence[Move]) -> None:
        """Make these moves ahead of ours, unless all were made before. The whole log is then stored anew."""
        if not set(moves) <= set(self.moves):
            self._replay([*moves, *self.moves])
            solves.remove(self._store, self.attempt.id)
            self._stored, self._begun = 0, False

    def catch_up(self) -> None:
        """Make the moves that others have stored, ahead of ours that are not stored."""
        length = solves.length(self._store, self.attempt.id)
        self._begun &= length is not None
        if (length or 0) == self._stored:
            self.add(())
        elif len(self.moves) == self._stored < (length or 0):
            self.add(solves.moves(self._store, self.attempt.id, self._stored))
            self._stored = len(self.moves)
        else:
            stored = solves.moves(self._store, self.attempt.id)
            self._replay(stored + self.moves)
            self._stored = len(stored)
        if length and self.solve.full and self.solve.finished is None:
            # A finish stands, though the release that stored it forgave a letter that this one does not.
            self.solve.finished = solves.stored_summary(self._store, self.attempt.id).finished

    def write(self, now: float) -> None:
        if not self._begun:
            solves.begin(self._store, self.attempt, self.solve.rules, now)
        solves.append(self._store, self.attempt, self._stored, self.moves[self._stored :], self.solve)

    def mark_stored(self) -> None:
        self._stored, self._begun = len(self.moves), True

    def _replay(self, moves: Sequence[Move]) -> None:
        solve = Solve(self.solve.rules, helped_before=self.attempt.helped_before)
        self.moves, self.solve = [move for move in moves if solve.apply(move)], solve
