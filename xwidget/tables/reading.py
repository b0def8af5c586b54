"""The table in a file or a Python object."""

from __future__ import annotations

import os
from typing import Any

from xwidget.formats.files import read_bytes
from xwidget.tables import files
from xwidget.tables.objects import table_of
from xwidget.tables.table import Table


def read_table(source: Any, lang: str = "en", sep: str | None = None) -> Table:
    """`lang` tells a file's likely code page, and `sep` what parts the cells of a line."""
    if sep is not None and not (isinstance(sep, str) and sep and "\n" not in sep):
        raise ValueError(f'sep is the text between a word and its clue, such as ";" or " --- ", not {sep!r}.')
    if is_file(source):
        return files.read(read_bytes(source, files.MAX_BYTES), lang, sep)
    return table_of(source)


def is_file(source: object) -> bool:
    return isinstance(source, str | os.PathLike | bytes | bytearray | memoryview) or hasattr(
        type(source), "read"
    )
