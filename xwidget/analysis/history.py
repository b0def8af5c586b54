"""The finished solves, as a table."""

from __future__ import annotations

import pandas as pd

from xwidget.analysis.frames import DAY, MOMENT, columns_of, frame, one_of
from xwidget.library import Library
from xwidget.records.record import recorded_sources, source_named
from xwidget.store import record

STATUS = one_of(["new", "playing", "solved", "helped", "filled", "skipped"])


def history(source: str | None = None) -> pd.DataFrame:
    """A DataFrame with a row for each solve that you have finished, the oldest first.

    `source` keeps one site or folder. Each row has the puzzle's `source`, `date` and `title`, when it was
    `finished`, its `seconds`, its `checks`, `hints` and `reveals`, and whether it is `timed`, that is,
    counts for your best and average; one that was `shared` in a room does not. `Crossword(row)` opens a row.

    >>> xw.history("haberturk").nsmallest(5, "seconds")
    """
    library = Library.default()
    dtypes = {"source": source_dtype(library), "date": DAY, "finished": MOMENT, "status": STATUS}
    results = record.results(library.store, source_named(library, source))
    return frame(results, columns_of(record.FinishedSolve, **dtypes))


def source_dtype(library: Library) -> pd.CategoricalDtype:
    """The dtype of `source`. It is the same in every table, so that tables can be joined."""
    return one_of(recorded_sources(library))
