"""The one SQLite file that every kernel shares: puzzles, lists, solves, moves, settings and drafts."""

from xwidget.store.store import Store, default_folder

__all__ = ["Store", "default_folder"]
