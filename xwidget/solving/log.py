"""One solve's log, in memory and in the store, in step whoever else writes and whatever the disk does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import ClassVar

from xwidget.errors import StoreError
from xwidget.game import Move, Rules, Solve
from xwidget.store import Store, solves
from xwidget.store.solves import Attempt


class Log:
    """`solve` is always the fold of `moves`. `trouble` says why some of them are not stored yet."""

    # Logs with unstored moves outlive their widgets, and the next write that succeeds stores them too.
    _behind: ClassVar[dict[tuple[Store, str], Log]] = {}

    def __init__(self, store: Store, attempt: Attempt, rules: Rules, now: Callable[[], float]) -> None:
        self.attempt = attempt
        self.moves: list[Move] = []
        self.solve = Solve(rules, helped_before=attempt.helped_before)
        self.trouble = ""
        self._store = store
        self._now = now
        self._stored = 0
        self._begun = False
        self._interrupted = False
        earlier = self._behind.get((store, attempt.id))
        self.extend(earlier.moves if earlier else ())

    def extend(self, moves: Sequence[Move]) -> None:
        """Apply and commit `moves`, after any that other kernels have stored."""
        with self._store.lock:
            self._commit(moves)
            if not self.trouble:
                for (store, _), log in self._behind.copy().items():
                    if store is self._store:
                        log._commit(())

    def _commit(self, moves: Sequence[Move]) -> None:
        store, attempt = self._store, self.attempt
        if self._interrupted:
            self._refold(self.moves)
        self._interrupted = True
        try:
            with store.writing():
                if not self._read_on() or not self._begun:
                    solves.begin(store, attempt, self.solve.rules, self._now())
                self._take(moves)
                solves.append(store, attempt, self._stored, self.moves[self._stored :], self.solve)
            self._stored, self._begun, self.trouble = len(self.moves), True, ""
            if self._behind.get((store, attempt.id)) is self:
                del self._behind[store, attempt.id]
        except StoreError as error:
            self.trouble = str(error)
            self._behind[store, attempt.id] = self
            with suppress(StoreError):
                self._read_on()
            self._take(moves)
        self._interrupted = False

    def _read_on(self) -> bool:
        """Fold in what others have stored, ahead of our unstored moves. False if the solve is not there."""
        length = solves.length(self._store, self.attempt.id)
        if (length or 0) == self._stored:
            return length is not None
        if len(self.moves) == self._stored < (length or 0):
            self._take(solves.moves(self._store, self.attempt.id, self._stored))
            self._stored = len(self.moves)
        else:
            stored = solves.moves(self._store, self.attempt.id)
            self._refold(stored + self.moves)
            self._stored = len(stored)
        return length is not None

    def _refold(self, moves: Sequence[Move]) -> None:
        solve = Solve(self.solve.rules, helped_before=self.attempt.helped_before)
        self.moves, self.solve = [move for move in moves if solve.apply(move)], solve

    def _take(self, moves: Sequence[Move]) -> None:
        self.moves.extend(move for move in moves if self.solve.apply(move))
