"""A progress bar for work that turns out to be long."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

_DELAY = 1.0


def progress(total: int, label: str, quiet: bool = False) -> tqdm[NoReturn]:
    """A bar for a `with` block, moved by `update(n)`. It shows only if the work takes over a second."""
    from tqdm.auto import tqdm  # It imports ipywidgets, to draw the bar in a notebook.

    return tqdm(total=total, desc=label, unit="", delay=_DELAY, leave=False, disable=quiet)
