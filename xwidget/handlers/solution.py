"""A solution that is locked, or kept in another document."""

from __future__ import annotations

from pathlib import Path

from xwidget import formats
from xwidget.formats.files import File
from xwidget.handlers.opening import OpeningHandler
from xwidget.handlers.page import request
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.puzzle import Puzzle


class SolutionHandler:
    """Unlocks or fetches a solution. A relative address starts from the loaded file's `folder`.

    The .xword format is imported on first use, since its ciphers are slow to import.
    """

    def __init__(self, library: Library, solve: SolveHandler, opening: OpeningHandler) -> None:
        self.folder: Path | None = None
        self._library = library
        self._solve = solve
        self._opening = opening

    @request
    def unlock(self, passphrase: str | int) -> None:
        puzzle = self._solve.player.session.puzzle
        formats.xword.refuse_if_elsewhere(None if puzzle.has_solution else puzzle.lock)
        self._opening.show(formats.unlock(puzzle, passphrase), _notes="")

    @request
    def load_solution(self, passphrase: str) -> Task[Puzzle]:
        return self.load(None, passphrase)

    def load(self, source: File | None, passphrase: str | int | None) -> Task[Puzzle]:
        from xwidget.catalog.solution_link import with_solution

        catalog, puzzle = self._library.catalog, self._solve.player.session.puzzle
        folder = catalog.folders.parent_of(puzzle) or self.folder
        return Task(
            lambda: with_solution(catalog, puzzle, source, passphrase, folder),
            lambda solved: self._opening.show(solved, _notes="") if self._solve.puzzle is puzzle else None,
        )
