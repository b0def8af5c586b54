"""Test-solving inside the editor. `js/screens/editor/test-solve.ts` is the other end."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Protocol

from xwidget.handlers.page import Json, Page, request
from xwidget.handlers.task import Task

# The editor's page has the words already, and a test-solve has no record to show.
_NOT_RELAYED = ("_words", "_record")


class Solver(Protocol):
    """A `Crossword` that is never displayed: its traits and messages go through the editor's link."""

    def connect(self) -> Json: ...
    def deliver(self, message: Json, data: bytes | None) -> None: ...
    def close(self) -> None: ...


class TrialRelay:
    """Carries a solver's messages and traits in the editor's messages."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def send(self, message: Json) -> None:
        self._page.send({"trial": {"message": message}})

    def publish(self, traits: Json, again: Collection[str]) -> Callable[[], None]:
        if relayed := _relayed(traits):
            self._page.send({"trial": {"traits": relayed}})
        return lambda: None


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
        return _relayed(solver.connect())


def _relayed(traits: Json) -> Json:
    return {name: value for name, value in traits.items() if name not in _NOT_RELAYED}
