"""The table that says whether each site still serves its puzzles."""

from __future__ import annotations

import pandas as pd

from xwidget.analysis.spreadsheet import SafeFrame
from xwidget.catalog.doctor import examine
from xwidget.library import Library


def doctor() -> pd.DataFrame:
    """A row for each source: `reachable`, `parsed`, which `puzzle`, and what `differed`. No cache is used.

    >>> print(xw.doctor().to_string())
    """
    return SafeFrame(examine(Library.default().catalog))
