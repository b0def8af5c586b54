"""Asking each site for one puzzle, so that a user can tell us when a site has drifted."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from xwidget.catalog.catalog import Catalog
from xwidget.errors import CrosswordError, Offline
from xwidget.puzzle import Puzzle
from xwidget.sources import Source, all_sources
from xwidget.store import Store


class Finding(NamedTuple):
    source: str
    reachable: bool
    parsed: bool
    puzzle: str
    differed: str


def examine(catalog: Catalog) -> list[Finding]:
    """Fetch today's puzzle of each site, past the cache."""
    uncached = Catalog(Store(None), catalog.now, catalog.traffic.client)
    try:
        with ThreadPoolExecutor() as pool:
            return list(pool.map(lambda source: _examine(uncached, source), all_sources()))
    except RuntimeError:  # This host cannot start threads.
        return [_examine(uncached, source) for source in all_sources()]


def _examine(catalog: Catalog, source: Source) -> Finding:
    try:
        puzzle = catalog.find(source.name).puzzle
    except CrosswordError as error:
        return Finding(source.name, not isinstance(error, Offline), False, "", str(error))
    except Exception as error:  # One faulty source of the user's own must not hide the others' findings.
        return Finding(source.name, False, False, "", f"{type(error).__name__}: {error}")
    name = f"{puzzle.date or puzzle.ref}, {puzzle.cols}×{puzzle.rows}"
    return Finding(source.name, True, True, name, "; ".join(_oddities(source, puzzle)))


def _oddities(source: Source, puzzle: Puzzle) -> list[str]:
    found = []
    if source.usual_size and source.usual_size != (puzzle.rows, puzzle.cols):
        found.append("the grid is usually {1}×{0}".format(*source.usual_size))
    if unclued := [word.id for word in puzzle.words if not word.clue]:
        found.append(f"no clue for {', '.join(unclued)}")
    if not puzzle.has_solution:
        found.append("no solution")
    return found
