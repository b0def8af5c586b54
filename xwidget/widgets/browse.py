"""Two more ways into a `Crossword`: by way of Browse, and from the Now row."""

from __future__ import annotations

import ipywidgets

from xwidget.catalog.next_puzzle import suggestion
from xwidget.library import Library
from xwidget.widgets.crossword import Crossword, NoPuzzleYet


def browse(source: str | None = None, *, library: Library | None = None) -> Crossword:
    """A `Crossword` that starts on its Browse screen, at the calendar of `source` if one is named.

    >>> xw.browse("cumhuriyet")
    """
    library = library or Library.default()
    tab = "" if source is None else library.catalog.source(source).name
    widget = Crossword(NoPuzzleYet(), library=library)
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
    row = Crossword(NoPuzzleYet(), library=library)
    row._now.offer(row._browse.describe([item])[0])
    return row
