"""Small puzzles made for this project, which need no network and no file."""

from __future__ import annotations

from dataclasses import replace

from xwidget.puzzle import Puzzle
from xwidget.samples import puzzles

_MAKERS = {"mini": puzzles.mini, "kare": puzzles.kare, "rebus": puzzles.rebus, "barred": puzzles.barred}
NAMES = tuple(_MAKERS)


def sample(name: str) -> Puzzle:
    """The sample called `name`, which is one of `NAMES`."""
    if not (make := _MAKERS.get(str(name).strip().lower())):
        raise ValueError(f"There is no sample {name!r}. The samples are {', '.join(NAMES)}.")
    return replace(make(), author="xwidget", source="sample")
