"""Generated puzzles in a `Crossword`, which offers one when a site cannot be reached."""

from __future__ import annotations

from collections.abc import Callable

from xwidget.handlers.page import Page, request
from xwidget.puzzle import Puzzle
from xwidget.setting.words.extra import SOURCE, is_installed
from xwidget.store import Store, puzzles

_TRIES = 20


def generate(lang: str, size: int | None = None, seed: int | None = None) -> Puzzle:
    from xwidget.setting.words import generate  # numpy is slow to import

    return generate.generate(lang, size, seed)


def generate_unplayed(store: Store, lang: str, size: int | None = None) -> Puzzle:
    """Generate a puzzle that is new to the solver. In a small grid, two seeds may give one fill."""
    kept = (puzzles.find(store, key) for key in puzzles.keys(store, SOURCE))
    played = {_answers(puzzle) for puzzle in kept if puzzle}
    for _ in range(_TRIES):
        if _answers(puzzle := generate(lang, size)) not in played:
            break
    return puzzle


def _answers(puzzle: Puzzle) -> frozenset[str | None]:
    return frozenset(word.answer for word in puzzle.words)


class GeneratedHandler:
    """Opens generated puzzles. `move_to` makes a task that opens the puzzle which a call gives."""

    def __init__(
        self, page: Page, store: Store, move_to: Callable[[Callable[[], Puzzle], str], object]
    ) -> None:
        self._store = store
        self._move_to = move_to
        page.set(_generates=is_installed())

    @request
    def open_generated(self, lang: str) -> object:
        return self._move_to(lambda: generate_unplayed(self._store, lang), "")
