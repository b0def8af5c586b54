"""Generated puzzles in a `Crossword`, which offers one when a site cannot be reached."""

from __future__ import annotations

from collections.abc import Callable

from xwidget.handlers.page import Page, request
from xwidget.puzzle import Puzzle
from xwidget.words.extra import is_installed


def generate(lang: str, size: int | None = None, seed: int | None = None) -> Puzzle:
    from xwidget.words import generate  # numpy is slow to import

    return generate.generate(lang, size, seed)


class GeneratedHandler:
    """`move_to` makes a task that opens the puzzle which a call gives."""

    def __init__(self, page: Page, move_to: Callable[[Callable[[], Puzzle], str], object]) -> None:
        self._move_to = move_to
        page.set(_generates=is_installed())

    @request
    def open_generated(self, lang: str) -> object:
        return self._move_to(lambda: generate(lang), "")
