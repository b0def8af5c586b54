"""Putting another word in a written slot, with as few other words changed as can be."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xwidget.puzzle import Square, split_letters
from xwidget.setting.fill.goals import Level, Worth
from xwidget.setting.fill.network import Network
from xwidget.setting.fill.possibilities import Possibilities
from xwidget.setting.fill.search import FillResult, Search
from xwidget.setting.fill.written import Letters, WrittenGrid

KEPT_LETTER = 2.0
"""How much a word is favoured for each letter that it has in common with the one that it replaces."""
KEPT_WORD = 1000.0
TRIES = 120  # words, before a search gives way to one over more squares
TRIES_FOR_FEWER = 600
NEAR = 6  # a search spreads by one square at a time this far, and then by this many
FURTHER = ((2, 4), (3, 7), (3, 11), (4, 15), (5, 20), (6, 26), (10, math.inf))
"""Where alternatives are sought, in turn: how many squares from the word, and how many words may change."""
ENOUGH = 12
"""With this many alternatives, no more are sought further out. Where any word may change, one is enough."""


class Alternative(NamedTuple):
    word: str
    score: float
    room: int  # as an open slot's candidates have it
    changes: dict[str, str]  # the other words that it alters: each one's id, and what it becomes
    letters: Letters


def alternatives(grid: WrittenGrid, id: str) -> list[Alternative]:
    """What else could stand in a written slot. Those that change the fewest words come first, best first."""
    found = list(_within_own_squares(grid, id))
    regions = list(grid.spreading(grid.slots[id].squares))
    for reach, most in FURTHER if regions else ():
        while len(found) < (ENOUGH if most < math.inf else 1):
            squares, known = regions[: reach + 1][-1], [alternative.word for alternative in found]
            if not (result := _search(grid, id, squares, most, unlike=known).try_words(TRIES)):
                break
            changes = grid.changes(result.letters)
            word = changes.pop(id)
            score = grid.listed.score(split_letters(word)) or 0
            found.append(Alternative(word, score, 1, changes, grid.differing(result.letters)))
    return sorted(found, key=lambda alternative: (len(alternative.changes), -alternative.score))


def replacements(grid: WrittenGrid, id: str, seed: int) -> Iterator[FillResult]:
    """Search for a fill without the word in `id`, and yield after each search the best result so far.

    The search spreads out from the word until it has a fill, and then looks for one with fewer changes.
    """
    every = list(grid.spreading(grid.slots[id].squares))
    regions = every[:NEAR] + every[: NEAR - 1 : -NEAR][::-1]
    waiting = deque[tuple[int, Search | None]]((reach, None) for reach in range(len(regions)))
    while waiting:
        reach, search = waiting.popleft()
        search = search or _search(grid, id, regions[reach], seed=seed)
        if best := search.try_words(TRIES):
            yield from _fewer_changes(grid, id, regions[: reach + 3], best, seed)
            return
        if best.status == "out of time":
            waiting.append((reach, search))
        yield FillResult("out of time", best.where)
    yield FillResult("impossible", (id,))


def _fewer_changes(
    grid: WrittenGrid, id: str, regions: list[set[Square]], best: FillResult, seed: int
) -> Iterator[FillResult]:
    for squares in regions:
        fewer = best
        while fewer:
            yield (best := fewer)
            most = len(grid.changes(best.letters)) - 1
            fewer = _search(grid, id, squares, most, seed=seed).try_words(TRIES_FOR_FEWER)


def _within_own_squares(grid: WrittenGrid, id: str) -> Iterator[Alternative]:
    """Every alternative that changes no letter outside the slot."""
    slot = grid.slots[id]
    squares = grid.free.intersection(slot.squares)
    if not squares:
        return
    opened = slot._replace(
        letters=tuple("" if at in squares else c for at, c in zip(slot.squares, slot.letters, strict=True))
    )
    candidates = Possibilities(grid.opened(squares), grid.index, grid.min_score).candidates(opened)
    for word, score, room in zip(*candidates, strict=True):
        letters = grid.differing(opened.spell(word))
        new = grid.respelled(letters)
        if new and grid.can_take(new):
            changes = {other: "".join(spelling) for other, spelling in new.items() if other != id}
            yield Alternative(word, float(score), int(room), changes, letters)


def _search(
    grid: WrittenGrid,
    id: str,
    squares: Collection[Square],
    most: float = math.inf,
    unlike: Collection[str] = (),
    seed: int = 0,
) -> Search:
    """A search over `squares` for a fill without the word in `id`, and with none of `unlike` in its place.

    It changes at most `most` written words.
    """
    word = grid.written[id].letters

    def goal(network: Network) -> Worth:
        levels, kept = [], []
        for slot, group in zip(network.slots, network.groups, strict=True):
            allowed = grid.allowed(slot.id)
            if group.length == len(word):
                allowed &= ~grid.present(id)
            if slot.id == id:
                allowed &= ~sum(grid.index.matching(split_letters(other)) for other in unlike)
            present = grid.present(slot.id)
            levels.append([Level(0, present & allowed), Level(-1 if slot.id in grid.written else 0, allowed)])
            kept.append(group.bits[present.bit_length() - 1] if present else -1)

        def favour(slot: int, numbers: NDArray[np.intp]) -> NDArray[np.float64]:
            same = network.groups[slot].bits[numbers] == kept[slot]
            return np.asarray(KEPT_LETTER * same.sum(axis=1) + KEPT_WORD * same.all(axis=1))

        return Worth(levels, -most, favour)

    return Search(grid.opened(squares), grid.index, grid.min_score, seed, squares, goal=goal)
