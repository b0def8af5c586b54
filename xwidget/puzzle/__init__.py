"""What a crossword is: squares, words, clue text and alphabets. Everything here is immutable."""

from xwidget.language.alphabet import alphabet
from xwidget.language.letters import Alphabet
from xwidget.language.squares import split_letters
from xwidget.puzzle.cell import BLOCK, MAX_SIDE, VOID, Cell, Grid, Square, grid_of
from xwidget.puzzle.extras import Lock, Photo, Progress
from xwidget.puzzle.marks import Mark
from xwidget.puzzle.numbering import Field, find_fields, number_grid
from xwidget.puzzle.puzzle import PUBLICATION, Puzzle
from xwidget.puzzle.text import Span, Text
from xwidget.puzzle.word import Direction, Word

__all__ = [
    "BLOCK",
    "MAX_SIDE",
    "PUBLICATION",
    "VOID",
    "Alphabet",
    "Cell",
    "Direction",
    "Field",
    "Grid",
    "Lock",
    "Mark",
    "Photo",
    "Progress",
    "Puzzle",
    "Span",
    "Square",
    "Text",
    "Word",
    "alphabet",
    "find_fields",
    "grid_of",
    "number_grid",
    "split_letters",
]
