"""What a `Crossword` needs to know of generated puzzles, without the imports that making one takes."""

from __future__ import annotations

from importlib.util import find_spec

from xwidget.puzzle import Puzzle

SOURCE = "generated"
MODULES = ("WordNet", "wordfreq")


def is_installed() -> bool:
    """Whether the packages of the `words` extra are there."""
    return all(map(find_spec, MODULES))


def is_generated(puzzle: Puzzle) -> bool:
    """A user's own source may have the same name, but its puzzles have a `ref`."""
    return puzzle.source == SOURCE and not puzzle.ref
