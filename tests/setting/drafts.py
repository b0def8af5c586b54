"""Drafts for tests."""

from dataclasses import replace

from hypothesis import strategies as st

from xwidget import Puzzle
from xwidget.draft.convert import from_puzzle
from xwidget.draft.draft import Draft
from xwidget.draft.lines import lines
from xwidget.draft.symmetry import SYMMETRIES
from xwidget.setting.edits import clue_edits, grid_edits

RING = ("CAT", "A#O", "BOY")  # 1A CAT, 3A BOY, 1D CAB, 2D TOY
LATTICE = ("SPARK", "T#L#N", "AGAPE", "I#R#E", "ROMPS")  # 1A, 4A, 5A, 1D, 2D, 3D


def draft_of(rows, **clues):
    """`draft_of(RING, A1="Mouser")`, with no symmetry."""
    draft = replace(from_puzzle(Puzzle.from_rows(rows)), symmetry=None)
    for name, text in clues.items():
        draft = clue_edits.set_clue(draft, [name[1:] + name[0]], text)
    return draft


def clues(draft):
    return {line.id: line.markup for line in lines(draft) if line.markup}


@st.composite
def drawn(draw):
    """A draft of any size, separator and symmetry, with some blocks or bars."""
    symmetry, rows = draw(st.sampled_from(SYMMETRIES)), draw(st.integers(2, 7))
    cols = rows if symmetry == "rotate90" else draw(st.integers(2, 7))
    draft = Draft.blank(rows, cols, draw(st.sampled_from(["block", "bar"])), symmetry)
    squares = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    for row, col in draw(st.lists(squares, max_size=5)):
        if draft.pattern.separator == "block":
            draft = grid_edits.set_block(draft, (row, col))
        elif draw(st.booleans()):
            draft = grid_edits.set_bar(draft, (row, col), "left" if col else "right")
        else:
            draft = grid_edits.set_bar(draft, (row, col), "top" if row else "bottom")
    return draft
