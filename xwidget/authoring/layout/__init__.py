"""Laying out a list of words as one compact grid."""

from xwidget.authoring.layout.search import Position, lay_out

__all__ = ["Position", "lay_out"]
