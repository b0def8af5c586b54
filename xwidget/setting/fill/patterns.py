"""Starting patterns, made at random to the rules of each style."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from xwidget.draft.draft import Draft
from xwidget.draft.fields import Fields
from xwidget.draft.pattern import Pattern
from xwidget.draft.symmetry import Symmetry
from xwidget.puzzle import Square

Blocks = frozenset[Square]
Run = list[Square]


@dataclass(frozen=True)
class PatternStyle:
    sizes: tuple[int, ...]  # the usual one first
    symmetry: Symmetry


STYLES = {
    "mini": PatternStyle((5, 4, 6, 7), "rotate180"),
    "american": PatternStyle((15, 9, 11, 13, 21), "rotate180"),
    "british": PatternStyle((15, 9, 11, 13), "rotate180"),
    "kare": PatternStyle((8, 5, 6, 7, 9, 10, 11, 12), None),
}

AMERICAN_WORDS = {15: (76, 78), 21: (140, 144)}
"""The fewest and the most words, by size. The most is the editors' limit; with fewer, fills are rare."""


def starting_pattern(style: str, size: int | None = None, seed: int = 0) -> Pattern:
    """A square, connected pattern in one of `STYLES`. The same seed gives the same pattern."""
    if style not in STYLES:
        raise ValueError(f"There is no style {style!r}. The styles are {', '.join(STYLES)}.")
    sizes = STYLES[style].sizes
    if size is not None and size not in sizes:
        raise ValueError(
            f"The sizes of {style} patterns are {', '.join(map(str, sorted(sizes)))}, not {size!r}."
        )
    side, chance = int(size or sizes[0]), random.Random(seed)
    make = {"mini": _mini, "american": _american, "british": _british, "kare": _kare}[style]
    while True:
        if (blocks := make(side, chance)) is not None:
            pattern = Pattern(side, side, blocks=blocks)
            fields = Fields(pattern)
            if len(fields.pieces) == 1 and not fields.isolated():
                return pattern


def starting_draft(style: str, size: int | None = None, seed: int = 0) -> Draft:
    """An empty draft on `starting_pattern`, with its style's symmetry."""
    return Draft.on(starting_pattern(style, size, seed), STYLES[style].symmetry)


def _mini(side: int, chance: random.Random) -> Blocks | None:
    """A mini's pattern: steps of blocks in the corners, and words of three letters or more."""
    steps: list[list[Square]] = [[], [(0, 0)], [(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, 1), (1, 0)]]
    if side > 5:
        steps += [[*steps[-1], (0, 2)], [*steps[-1], (2, 0)], [*steps[-1], (0, 2), (1, 1), (2, 0)]]
    left, right = chance.choice(steps), chance.choice(steps)
    blocks = _turned(side, *left, *((row, side - 1 - col) for row, col in right))
    fewest = {4: 0, 5: 2, 6: 6, 7: 12}[side]
    return blocks if len(blocks) >= fewest and min(_lengths(blocks, side)) >= 3 else None


def _american(side: int, chance: random.Random) -> Blocks | None:
    """An American pattern: every square in two words of three letters or more, and a sixth blocks.

    Blocks are added where they most lower `_difficulty`, out of a few places drawn at random.
    """
    blocks: Blocks = frozenset()
    while len(blocks) < 0.165 * side * side:
        places = [(chance.randrange(side), chance.randrange(side)) for _ in range(side)]
        grown = [_without_short_runs(blocks | _turned(side, at), side) for at in places if at not in blocks]
        before = _difficulty(blocks, side)
        change = {more: (_difficulty(more, side) - before) / len(more - blocks) for more in grown}
        blocks = min(change, key=change.__getitem__, default=blocks)
    lengths = _lengths(blocks, side)
    sound = len(blocks) <= max(0.19 * side * side, 18) and lengths.count(3) <= max(0.3 * len(lengths), 16)
    fewest, most = AMERICAN_WORDS.get(side, (0, side * side))
    return blocks if sound and fewest <= len(lengths) <= most else None


def _without_short_runs(blocks: Blocks, side: int) -> Blocks:
    """The pattern with blocks in every run of one or two squares."""
    while short := {square for run in _runs(blocks, side) if len(run) < 3 for square in run}:
        blocks |= short
    return blocks


def _difficulty(blocks: Blocks, side: int) -> float:
    """What counts against a pattern: long words, most of all where they cross, and three-letter ones."""
    across_and_down: dict[Square, int] = {}
    threes = 0
    for run in _runs(blocks, side):
        threes += len(run) == 3
        for square in run:
            across_and_down[square] = across_and_down.get(square, 1) * len(run)
    return sum(across_and_down.values()) + 60 * threes


def _british(side: int, chance: random.Random) -> Blocks | None:
    """A lattice: words lie in every other row and column, and about half of their letters are checked."""
    blocks = {(row, col) for row in range(1, side, 2) for col in range(1, side, 2)}
    for line in range(0, side // 2 + 1, 2):
        for across in (True, False):
            if chance.random() < 0.85:
                cut = chance.randrange(3, side - 3)
                blocks |= _turned(side, (line, cut) if across else (cut, line))
    runs = [run for run in _runs(frozenset(blocks), side) if len(run) > 1]
    uses = Counter(square for run in runs for square in run)
    checked = all(sum(uses[square] == 2 for square in run) >= max(2, len(run) // 2) for run in runs)
    lengths = [len(run) for run in runs]
    varied = min(lengths) >= 3 and lengths.count(3) <= 4 and lengths.count(side) <= 4
    return frozenset(blocks) if checked and varied else None


def _kare(side: int, chance: random.Random) -> Blocks | None:
    """A kare's pattern: full words along the top and left, scattered blocks, and few two-letter words."""
    inner = [(row, col) for row in range(1, side) for col in range(1, side)]
    blocks: Blocks = frozenset()
    share = 0.17 if side <= 9 else 0.21  # a larger grid has longer words, and needs more blocks to fill
    while len(blocks) < round(share * side * side):
        grown = [blocks | {place} for place in chance.sample(inner, side // 2) if place not in blocks]
        blocks = min(grown, key=lambda more: _kare_cost(more, side), default=blocks)
    lengths = _lengths(blocks, side)
    return blocks if lengths.count(2) <= 0.55 * len(blocks) and lengths.count(1) <= len(blocks) else None


def _kare_cost(blocks: Blocks, side: int) -> float:
    lengths = _lengths(blocks, side)
    return _difficulty(blocks, side) + 60 * (lengths.count(1) + lengths.count(2) - lengths.count(3))


def _turned(side: int, *squares: Square) -> Blocks:
    """The squares, and their images under a half turn."""
    return frozenset((*squares, *((side - 1 - row, side - 1 - col) for row, col in squares)))


def _runs(blocks: Blocks, side: int) -> Iterator[Run]:
    """Every run of open squares, across and down, those of one square too."""
    rows, cols = [0] * side, [0] * side
    for row, col in blocks:
        rows[row] |= 1 << col
        cols[col] |= 1 << row
    for line in range(side):
        yield from _runs_in(line, True, rows[line], side)
        yield from _runs_in(line, False, cols[line], side)


@lru_cache(maxsize=2000)
def _runs_in(line: int, across: bool, blocks: int, side: int) -> list[Run]:
    """The runs of one row or column, whose `blocks` are the bits of a number."""
    parts = groupby(range(side), key=lambda step: blocks >> step & 1)
    return [
        [(line, step) if across else (step, line) for step in steps] for block, steps in parts if not block
    ]


def _lengths(blocks: Blocks, side: int) -> list[int]:
    return [len(run) for run in _runs(blocks, side)]
