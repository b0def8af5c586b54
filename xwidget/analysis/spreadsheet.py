"""Keeping text from a site, a file or a student from running as a formula in a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable
from typing import Any, TypeVar

import pandas as pd

Value = TypeVar("Value")

# A spreadsheet set for another country starts a cell after a semicolon too. "#N/A" and its kin are errors.
_FORMULA = re.compile(r"""(^\s*+|;[\s"]*+)(?=[=+\-@＝＋－＠])|^(?=#(?:N/A|[A-Z/0]+[!?])$)""")


def as_text(value: Value) -> Value | str:
    """`value`, with an apostrophe before whatever a spreadsheet would run in it."""
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


class SafeFrame(pd.DataFrame):
    """A DataFrame whose text stays text in `to_csv`, `to_excel` and `to_clipboard`.

    Its values are exact, since a clue may well be "-ish". What is selected, grouped or counted from it
    exports alike. pandas gives a plain table where another comes first, as in `other.merge(table)`.
    """

    @property
    def _constructor(self) -> type[SafeFrame]:
        return SafeFrame

    @property
    def _constructor_sliced(self) -> type[SafeSeries]:
        return SafeSeries

    def to_csv(self, *args: Any, **kwargs: Any) -> Any:
        return _escaped(self, kwargs.pop("columns", None)).to_csv(*args, **kwargs)

    def to_excel(self, *args: Any, **kwargs: Any) -> None:  # type: ignore[misc]
        _escaped(self, kwargs.pop("columns", None)).to_excel(*args, **kwargs)

    def value_counts(self, *args: Any, **kwargs: Any) -> SafeSeries:
        return SafeSeries(super().value_counts(*args, **kwargs))  # pandas would give a plain Series.


class SafeSeries(pd.Series):
    """A column of a `SafeFrame`."""

    @property
    def _constructor(self) -> type[SafeSeries]:
        return SafeSeries

    @property
    def _constructor_expanddim(self) -> type[SafeFrame]:
        return SafeFrame

    def to_csv(self, *args: Any, **kwargs: Any) -> Any:
        return self.to_frame().to_csv(*args, **kwargs)

    def to_excel(self, *args: Any, **kwargs: Any) -> None:  # type: ignore[misc]
        self.to_frame().to_excel(*args, **kwargs)

    def value_counts(self, *args: Any, **kwargs: Any) -> SafeSeries:
        return SafeSeries(super().value_counts(*args, **kwargs))  # pandas would give a plain Series.


def _escaped(table: pd.DataFrame, columns: Iterable[Hashable] | None) -> pd.DataFrame:
    """The table's `columns`, with no cell or label that a spreadsheet would run."""
    chosen = table if columns is None else table[list(columns)]
    escaped = pd.DataFrame(chosen).rename(index=as_text, columns=as_text)
    for place, (_, values) in enumerate(escaped.items()):
        if values.dtype.kind == "O":
            escaped.isetitem(place, values.astype(object).map(as_text).array)
    return escaped
