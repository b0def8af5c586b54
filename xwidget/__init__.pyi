from .analysis.answer import answer
from .analysis.archive import archive
from .analysis.clues import clues, recurring
from .analysis.demo import demo
from .analysis.doctor import doctor
from .analysis.history import history
from .analysis.league import league
from .analysis.moves import moves
from .analysis.stats import stats
from .configuration import add_folder, configure, remove_folder
from .errors import (
    CrosswordError,
    MissingExtra,
    NoPuzzle,
    Offline,
    PuzzleError,
    PuzzleWarning,
    SiteChanged,
    StoreError,
)
from .formats import read, write
from .library import fetch
from .puzzle import Puzzle, Word
from .records.league.adding import add_results, remove_player
from .records.transfer import export_record, import_record
from .setting.words.wordlist import WordList
from .sources import Entry, Source, register_source
from .widgets.browse import browse, now
from .widgets.crossword import Crossword
from .widgets.editor import Editor
from .widgets.exercise import Exercise
from .widgets.explorer import Explorer
from .widgets.practice import practice
from .widgets.publishing import embed, publish
from .widgets.room import Room, host

__version__: str

__all__ = [
    "Crossword",
    "CrosswordError",
    "Editor",
    "Entry",
    "Exercise",
    "Explorer",
    "MissingExtra",
    "NoPuzzle",
    "Offline",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Room",
    "SiteChanged",
    "Source",
    "StoreError",
    "Word",
    "WordList",
    "add_folder",
    "add_results",
    "answer",
    "archive",
    "browse",
    "clues",
    "configure",
    "demo",
    "doctor",
    "embed",
    "export_record",
    "fetch",
    "history",
    "host",
    "import_record",
    "league",
    "moves",
    "now",
    "practice",
    "publish",
    "read",
    "recurring",
    "register_source",
    "remove_folder",
    "remove_player",
    "stats",
    "write",
]
