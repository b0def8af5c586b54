"""The names on a roster."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from xwidget.formats.files import PathLike, read_bytes
from xwidget.language.encoding import decode
from xwidget.tables.cells import plain

_OF_A_TABLE = re.compile(r"\w[,;\t]\w")


def read_names(roster: Iterable[str] | PathLike, lang: str = "en") -> list[str]:
    """The names in a list, or on the lines of a file."""
    if isinstance(roster, str | os.PathLike):
        if _OF_A_TABLE.search(text := decode(read_bytes(roster), lang)):
            raise ValueError(
                'The roster has several columns. Give only the names: pd.read_csv(file)["Name"].'
            )
        roster = [line.strip('"') for line in text.split("\n")]
    elif hasattr(roster, "columns"):
        raise ValueError('The roster is one column of names, such as table["Name"], not a whole table.')
    return [name for name in map(plain, roster) if name]
