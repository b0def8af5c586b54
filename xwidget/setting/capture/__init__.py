"""A picture in, a grid out. All but `parameters` and `suspects` needs OpenCV.

`picture` decodes; `faces` finds what may be squares; `lattice` joins them; `extent` and `outline` say where
the grid lies; `flat_grid` lays it flat; `looks`, `voids` and `small_print` measure it; `splits` and
`separators` tell its blocks and bars; `cautions` judges the whole. `reading` runs these, and `capture` makes
a draft of the result.
"""

from xwidget.errors import PuzzleError


class NoGrid(PuzzleError):
    """No grid was found. The picture itself is sound, so the grid can still be pointed out."""
