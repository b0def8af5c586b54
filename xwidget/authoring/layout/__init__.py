"""Laying out a list of words as one compact grid."""

from xwidget.authoring.layout.beam import Position
from xwidget.authoring.layout.search import Variations, fits, interlocking, lay_out

__all__ = ["Position", "Variations", "fits", "interlocking", "lay_out"]
