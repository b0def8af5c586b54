"""Laying out a list of words as a compact grid."""

from xwidget.teaching.layout.beam import Position
from xwidget.teaching.layout.pieces import Pieces
from xwidget.teaching.layout.search import Variations, fits, interlocking, lay_out

__all__ = ["Pieces", "Position", "Variations", "fits", "interlocking", "lay_out"]
