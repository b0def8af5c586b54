"""More ways to a puzzle: by way of Browse or an explorer, and from the Now row."""

from __future__ import annotations

from typing import TYPE_CHECKING, overload

import ipywidgets

from xwidget.catalog.next_puzzle import suggestion
from xwidget.library import Library
from xwidget.widgets.crossword import Crossword, NoPuzzleYet
from xwidget.widgets.explorer import Explorer

if TYPE_CHECKING:
    import pandas as pd


@overload
def browse(source: str | None = None, *, library: Library | None = None) -> Crossword: ...
@overload
def browse(source: pd.DataFrame, *, library: Library | None = None) -> Explorer: ...
def browse(
    source: str | pd.DataFrame | None = None, *, library: Library | None = None
) -> Crossword | Explorer:
    """Choose a puzzle to play, from a calendar or from a table.

    With nothing or a source's name, this is a `Crossword` on its Browse screen, at that source's calendar.
    With a table that has the columns `source` and `puzzle`, such as `archive()` or `history()` gives, it is
    an explorer: a list to search, filter, sort and play. Its `view` holds the rows that are left, and its
    `crossword` plays them.

    >>> xw.browse("cumhuriyet")
    >>> explorer = xw.browse(xw.archive("haberturk", "2024"))
    """
    if not isinstance(source, str | None):
        return Explorer(source, library=library)
    library = library or Library.default()
    tab = "" if source is None else library.catalog.source(source).name
    widget = Crossword._opened_on(NoPuzzleYet(), {"library": library})
    widget._browse.start_at(tab)
    return widget


def now(*, library: Library | None = None) -> ipywidgets.DOMWidget:
    """One line for the top of a notebook, which opens into today's puzzle of the `source` setting.

    It shows nothing until you have solved a first puzzle, or once today's is solved or skipped.

    >>> xw.now()
    """
    library = library or Library.default()
    item = suggestion(library.catalog)
    if item is None:
        return ipywidgets.Box(layout={"display": "none"})
    row = Crossword._opened_on(NoPuzzleYet(), {"library": library})
    row._now.offer(row._browse.describe([item])[0])
    return row
