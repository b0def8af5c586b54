"""What a `Crossword` needs to know of generated puzzles, without the imports that making one takes."""

from __future__ import annotations

from importlib.util import find_spec

from xwidget.errors import MissingExtra
from xwidget.puzzle import Puzzle

SOURCE = "generated"
MODULES = ("WordNet", "wordfreq")


def is_installed() -> bool:
    """Whether the packages of the `words` extra are there."""
    return all(map(find_spec, MODULES))


def require() -> None:
    if not is_installed():
        raise MissingExtra('The default word lists need an extra: pip install "xwidget[words]"')


def is_generated(puzzle: Puzzle) -> bool:
    """Whether we generated the puzzle. A user's source of the same name gives its puzzles a `ref`."""
    return puzzle.source == SOURCE and not puzzle.ref
