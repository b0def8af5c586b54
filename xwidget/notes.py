"""Telling the user what was guessed, dropped or not saved.

Code below a public call returns such notes, or appends them to the `Notes` that it is given. The public call
hands them to `warn`, and a handler sends them to its page. Warnings cannot carry them there instead, since
all threads share one set of filters.
"""

from __future__ import annotations

import sys
import traceback
import warnings
from collections.abc import Callable
from itertools import takewhile

from xwidget.errors import PuzzleWarning

Notes = list[str]

Tell = Callable[[str], object]
"""Takes a writer's note before the file is replaced, so that a warning that is an error stops the write."""


def warn(*notes: str, category: type[Warning] = PuzzleWarning) -> None:
    """Issue each note that is not empty as a warning, at the line that called into xwidget."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe()))
    ours = list(takewhile(lambda module: module.partition(".")[0] == "xwidget", modules))
    for note in filter(None, notes):
        warnings.warn(note, category, stacklevel=len(ours) + 1)  # noqa: TID251
