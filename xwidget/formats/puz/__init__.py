""".puz, Across Lite's binary format. puzpy does the byte layout, the checksums and the scrambling."""

from xwidget.formats.puz.lock import unlock
from xwidget.formats.puz.reader import read
from xwidget.formats.puz.writer import write

__all__ = ["read", "unlock", "write"]
