"""Laying out a list of words as one compact grid."""

from xwidget.authoring.layout.search import Position, fits, interlocking, lay_out, variations

__all__ = ["Position", "fits", "interlocking", "lay_out", "variations"]
