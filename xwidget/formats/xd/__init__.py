""".xd, a crossword as plain text."""

from xwidget.formats.xd.reader import read
from xwidget.formats.xd.writer import write

__all__ = ["read", "write"]
