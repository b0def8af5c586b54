"""The parts of an SQL statement that list a row's columns, so that each column is named once."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

Row = dict[str, Any]
"""A value for each column, by its name."""


def values(names: Collection[str]) -> str:
    """What follows `INSERT INTO table`, for a `Row` with these names: "(a, b) VALUES (:a, :b)"."""
    return f"({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)})"


def assignments(names: Iterable[str]) -> str:
    """What follows `UPDATE table SET`, for a `Row` with these names: "a = :a, b = :b"."""
    return ", ".join(f"{name} = :{name}" for name in names)
