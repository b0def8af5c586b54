"""Laying out a list of words as one compact grid."""

from xwidget.teaching.layout.beam import Position
from xwidget.teaching.layout.search import Variations, fits, interlocking, lay_out

__all__ = ["Position", "Variations", "fits", "interlocking", "lay_out"]
