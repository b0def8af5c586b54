"""Telling the user what a file has and its puzzle does not."""

from __future__ import annotations

import warnings
from collections.abc import Iterable

from xwidget.errors import PuzzleWarning

LINKED_PICTURES = "pictures that it links to and does not hold"


def warn_of_dropped(things: Iterable[str]) -> None:
    if names := [name[:60] for name in dict.fromkeys(things)]:
        listed = "; ".join(names[:12]) + ("…" if names[12:] else "")
        warnings.warn(
            f"The file has things that xwidget does not show: {listed}.", PuzzleWarning, stacklevel=4
        )
