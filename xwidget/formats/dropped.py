"""Telling the user what a file has and its puzzle does not."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence

from xwidget.errors import PuzzleWarning

LINKED_PICTURES = "pictures that it links to and does not hold"


class Unshown(str):
    """The name of a thing that the puzzle does keep, for the files that are written from it."""


class Dropped(PuzzleWarning):
    """`things` are in the file, and would be lost if its puzzle were written over it."""

    things: Sequence[str] = ()


def warn_of_dropped(things: Iterable[str]) -> None:
    named = dict.fromkeys(things)
    if names := [name[:60] for name in named]:
        listed = "; ".join(names[:12]) + ("…" if names[12:] else "")
        warning = Dropped(f"The file has things that xwidget does not show: {listed}.")
        warning.things = [name[:60] for name in named if not isinstance(name, Unshown)][:12]
        warnings.warn(warning, stacklevel=4)
