"""What is known of a source's puzzles with no request: who made them, their grids, and their measures."""

from __future__ import annotations

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import pandas as pd

from xwidget.analysis.frames import frame
from xwidget.analysis.measures import Measures
from xwidget.catalog import answers
from xwidget.catalog.answers import AtHand
from xwidget.catalog.bylines import Byline, unify
from xwidget.catalog.catalog import Catalog
from xwidget.catalog.folder_index import Snapshot
from xwidget.records.clues import clues_met
from xwidget.store import Store

_COLUMNS = {"author": str, "editor": str, "grid": str} | dict.fromkeys(
    ("rows", "cols", "words", "blocks"), "Int64"
)

# For each store, the solves that have been read and their answers. A finished solve never changes.
_met: WeakKeyDictionary[Store, tuple[set[str], set[str]]] = WeakKeyDictionary()


def site_puzzles(catalog: Catalog, source: str) -> pd.DataFrame:
    """The columns of `archive()` that need the puzzle itself, for a site's fetched puzzles, by key."""
    return _Described(answers.at_hand(catalog, source)).table(catalog.store)


def folder_puzzles(catalog: Catalog, snapshot: Snapshot) -> pd.DataFrame:
    """As `site_puzzles`. The work is kept until the folder changes, or one of its puzzles is unlocked."""
    stored = answers.in_store(catalog, snapshot.folder.name)
    kept, keys = snapshot.derived(_kept), frozenset(puzzle.key for puzzle in stored)
    described = kept.get(keys) or _Described(answers.in_order([*answers.in_folder(snapshot), *stored]))
    kept.clear()
    kept[keys] = described
    return described.table(catalog.store)


class _Described:
    def __init__(self, puzzles: Sequence[AtHand]) -> None:
        files = [puzzle.about for puzzle in puzzles]
        spelt = unify(map(Byline.of, files))
        rows = [
            (*spelt[Byline.of(file)], file.grid, file.rows, file.cols, file.words, file.blocks)
            for file in files
        ]
        self._about = frame(rows, _COLUMNS).set_axis(
            pd.Index([puzzle.key for puzzle in puzzles], dtype=object)
        )
        self._measures = Measures(puzzles)

    def table(self, store: Store) -> pd.DataFrame:
        measures = self._measures
        familiar = measures.familiar(_answers_met(store))
        return self._about.assign(debuts=measures.debuts, familiar=familiar, hardness=measures.hardness)


def _kept(_: Snapshot) -> dict[frozenset[str], _Described]:
    return {}


def _answers_met(store: Store) -> set[str]:
    """The answers of the finished puzzles of every source."""
    solves, met = _met.setdefault(store, (set(), set()))
    for batch in clues_met(store, quiet=True, without=solves):
        met.update(clue.answer for _, outcome in batch for clue in outcome.clues)
        solves.update(result.solve_id for result, _ in batch)
    return met
