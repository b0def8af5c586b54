""".ipuz, the open JSON format (http://ipuz.org)."""

from xwidget.formats.ipuz.reader import read

__all__ = ["read"]
