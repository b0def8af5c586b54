"""Crosswords for Jupyter. Each name is loaded on first use, so that playing never imports pandas."""

from importlib import import_module
from typing import TYPE_CHECKING

from xwidget.errors import (
    CrosswordError,
    MissingExtra,
    NoPuzzle,
    Offline,
    PuzzleError,
    PuzzleWarning,
    SiteChanged,
    StoreError,
)

_HOMES = {
    "widgets.editor.widget": ["Editor"],
    "analysis.archive": ["archive"],
    "analysis.stats": ["stats"],
    "records.transfer": ["export_record", "import_record"],
    "analysis.moves": ["moves"],
    "analysis.history": ["history"],
    "analysis.clues": ["clues"],
    "puzzle": ["Puzzle", "Word"],
    "sources": ["Entry", "Source", "register_source"],
    "library": ["doctor", "fetch"],
    "formats": ["read", "write"],
    "settings": ["configure"],
    "widgets.crossword.entrances": ["browse", "now"],
    "widgets.crossword.widget": ["Crossword"],
    "widgets.exercise.widget": ["Exercise"],
    "widgets.exercise.practice": ["practice"],
}

__all__ = [
    "Crossword",
    "CrosswordError",
    "Editor",
    "Entry",
    "Exercise",
    "MissingExtra",
    "NoPuzzle",
    "Offline",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "SiteChanged",
    "Source",
    "StoreError",
    "Word",
    "archive",
    "browse",
    "clues",
    "configure",
    "doctor",
    "export_record",
    "fetch",
    "history",
    "import_record",
    "moves",
    "now",
    "practice",
    "read",
    "register_source",
    "stats",
    "write",
]

if TYPE_CHECKING:
    from xwidget.analysis.archive import archive
    from xwidget.analysis.clues import clues
    from xwidget.analysis.history import history
    from xwidget.analysis.moves import moves
    from xwidget.analysis.stats import stats
    from xwidget.formats import read, write
    from xwidget.library import doctor, fetch
    from xwidget.puzzle import Puzzle, Word
    from xwidget.records.transfer import export_record, import_record
    from xwidget.settings import configure
    from xwidget.sources import Entry, Source, register_source
    from xwidget.widgets.crossword.entrances import browse, now
    from xwidget.widgets.crossword.widget import Crossword
    from xwidget.widgets.editor.widget import Editor
    from xwidget.widgets.exercise.practice import practice
    from xwidget.widgets.exercise.widget import Exercise
else:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"xwidget.{module}"), name)
        raise AttributeError(f"module 'xwidget' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
