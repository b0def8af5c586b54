""".jpz and .xml, Crossword Compiler's formats: the same XML, which may come zipped."""

from xwidget.formats.jpz.reader import read
from xwidget.formats.jpz.writer import write

__all__ = ["read", "write"]
