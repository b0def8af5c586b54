"""Hosts show no warning that is raised in a handler, so its words go to the page instead."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from xwidget.errors import PuzzleWarning


@contextmanager
def puzzle_warnings() -> Iterator[list[str]]:
    """A list that, once the block ends, holds the message of each `PuzzleWarning` raised in it."""
    messages: list[str] = []
    with warnings.catch_warnings(record=True, action="always", category=PuzzleWarning) as caught:
        yield messages
    messages += (str(warning.message) for warning in caught if warning.category is PuzzleWarning)
