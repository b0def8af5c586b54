"""Tables whose columns have the same names and dtypes whatever their rows, even with none."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_type_hints

import numpy as np
import pandas as pd

from xwidget.analysis.spreadsheet import SafeFrame

MOMENT = "datetime64[us, UTC]"
"""Given as seconds since 1970."""

DAY = "datetime64[us]"
"""A day of the calendar, which has no time zone. Given as ISO text, a date or None."""

Columns = Mapping[str, Any]
"""Each column's dtype, in order."""

_DTYPES = {str: str, int: "int64", float: "float64", bool: "bool", int | None: "Int64"}


def columns_of(row: type, **dtypes: Any) -> Columns:
    """A column for each field of a NamedTuple. Its dtype follows from the field's type, unless given."""
    fields = get_type_hints(row).items()
    return {name: dtypes[name] if name in dtypes else _DTYPES[kind] for name, kind in fields}


def one_of(values: Iterable[str]) -> pd.CategoricalDtype:
    return pd.CategoricalDtype(list(dict.fromkeys(values)))


def frame(rows: Sequence[Sequence[object]], columns: Columns) -> pd.DataFrame:
    cells = np.array(rows, dtype=object).reshape(len(rows), len(columns))
    typed = {name: column(cells[:, n], dtype) for n, (name, dtype) in enumerate(columns.items())}
    return SafeFrame(typed, copy=False)


def column(values: Any, dtype: Any) -> pd.Series[Any]:
    """A numpy array as a column of `dtype`, which may be `MOMENT`, `DAY` or `str` too."""
    if dtype is MOMENT:
        return pd.Series((values.astype(float) * 1e6).round().astype(DAY)).dt.tz_localize("UTC")
    if dtype is DAY:
        return pd.Series(values.astype(DAY))
    if dtype is str:
        # Inference gives this release of pandas its own dtype for text, and keeps None missing.
        return pd.Series(values.copy(), dtype=pd.Series([""]).dtype)
    return pd.Series(values).astype(dtype)
