""".ipuz, the open JSON format (http://ipuz.org)."""

from xwidget.formats.ipuz.reader import read
from xwidget.formats.ipuz.writer import write

__all__ = ["read", "write"]
