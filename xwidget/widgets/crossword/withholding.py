"""What a setter may keep from a solver: the numbers, the clue lists, and a solution in another document."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import traitlets

from xwidget.puzzle import Puzzle
from xwidget.solving.session import Session
from xwidget.widgets.crossword.opening import Opening
from xwidget.widgets.describe import Json
from xwidget.widgets.page import request

if TYPE_CHECKING:
    from xwidget.formats.files import File


class Withholding(Opening):
    show_numbers = traitlets.Bool(True, help="Whether the grid shows its numbers.").tag(sync=True)
    show_clues = traitlets.Bool(True, help="Whether the clues are shown.").tag(sync=True)

    _folder: Path | None = None  # of the puzzle's file, which a relative address starts from

    def load_solution(self, source: File | None = None, passphrase: str | int | None = None) -> None:
        """Fetch a separate solution from the address in the puzzle, or from `source`, and check its code."""
        from xwidget.catalog.solution_link import with_solution

        puzzle = self._playing.session.puzzle
        self._show(with_solution(self._library.catalog, puzzle, source, passphrase, self._folder))

    @request("load_solution", slow=True)
    def _load_solution(self, passphrase: str) -> None:
        self.load_solution(passphrase=passphrase)

    def _refuse_if_elsewhere(self) -> None:
        from xwidget.catalog.solution_link import refuse_if_elsewhere

        puzzle = self._playing.session.puzzle
        refuse_if_elsewhere(None if puzzle.has_solution else puzzle.lock)

    def _describe(self, session: Session) -> Json:
        return super()._describe(session) | {"location": _location(session.puzzle)}


def _location(puzzle: Puzzle) -> str:
    if puzzle.has_solution or not (puzzle.lock and puzzle.lock.scheme == "xword"):
        return ""
    from xwidget.formats.xword import location_of

    return location_of(puzzle.lock)
