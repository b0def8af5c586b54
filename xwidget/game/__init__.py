"""A solve: moves, marks, the finish and scoring. Nothing here reads a clock or a file.

Squares are numbered in reading order here; such a number is a *place*.
"""

from xwidget.game.move import Move
from xwidget.game.rules import Rules
from xwidget.game.solve import LOCKED, PENCIL, REVEALED, WRONG, Solve, Status

__all__ = ["LOCKED", "PENCIL", "REVEALED", "WRONG", "Move", "Rules", "Solve", "Status"]
