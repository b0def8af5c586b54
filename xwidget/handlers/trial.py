"""Test-solving inside the editor. `js/screens/editor/test-solve.ts` is the other end."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from xwidget.handlers.page import Json, request
from xwidget.handlers.task import Task


class Solver(Protocol):
    """A `Crossword` that is never displayed: its traits and messages go through the editor's link."""

    def connect(self) -> Json: ...
    def deliver(self, message: Json, data: bytes | None) -> None: ...
    def close(self) -> None: ...


class TrialHandler:
    def __init__(self, make_solver: Callable[[], Solver]) -> None:
        self._make_solver = make_solver
        self._solver: Solver | None = None

    @request
    def begin_trial(self) -> Task[Solver]:
        """Begin a test solve.

        The solver is made on a thread, since marimo refuses a widget made while it handles a message.
        """
        return Task(self._make_solver, self._connect)

    @request
    def trial(self, message: Json, data: bytes | None = None) -> None:
        if self._solver:
            self._solver.deliver(message, data)

    @request
    def end_trial(self) -> None:
        self.close()

    def close(self) -> None:
        if self._solver:
            self._solver.close()
            self._solver = None

    def _connect(self, solver: Solver) -> Json:
        self.close()
        self._solver = solver
        return solver.connect()
