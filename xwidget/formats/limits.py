"""How large a file may be. Each limit is generous, and checked before the work it bounds."""

from __future__ import annotations

from xwidget.errors import PuzzleError
from xwidget.puzzle import MAX_SIDE

MAX_BYTES = 16 * 2**20  # of a file, and of what a zip unpacks to
MAX_DEPTH = 64  # of nested JSON values or XML elements
MAX_NODES = 500_000  # JSON values, XML elements or lines
MAX_TAGS = 100_000  # of markup, in all the clues and notes together
MAX_CLUES = 20_000
MAX_WORD_SQUARES = 200_000  # of all words together
MAX_MARK = 20  # characters shown of a mark in a corner
MAX_REBUS = 100  # characters in one square


def check_bytes(size: int, limit: int = MAX_BYTES, what: str = "The file") -> None:
    if size > limit:
        raise PuzzleError(f"{what} is too large: the limit is {limit / 2**20:g} MB.")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise PuzzleError(f"The file is nested too deeply: the limit is {MAX_DEPTH} levels.")


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise PuzzleError(f"The file has too many {things}: the limit is {limit:,}.")


def check_tags(count: int) -> None:
    check_count(count, MAX_TAGS, "tags of markup")


def check_size(rows: int, cols: int) -> None:
    if min(rows, cols) < 1:
        raise PuzzleError(f"The grid is empty: its size is given as {cols}×{rows}.")
    if max(rows, cols) > MAX_SIDE:
        raise PuzzleError(f"The grid is {cols}×{rows}; the limit is {MAX_SIDE}×{MAX_SIDE}.")
