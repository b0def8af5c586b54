"""Where a theme's entries may lie, before any other block is drawn."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from xwidget.puzzle import Square
from xwidget.setting.theme.entries import Entry
from xwidget.setting.theme.outline import Outline


class Place(NamedTuple):
    entry: Entry
    row: int
    col: int
    across: bool = True

    def square(self, step: int) -> Square:
        return (self.row, self.col + step) if self.across else (self.row + step, self.col)

    @property
    def squares(self) -> list[Square]:
        return [self.square(step) for step in range(len(self.entry))]


class Placing(NamedTuple):
    """Every entry's place, and the outline that they make. `cost` is how unlike a setter's choice it is."""

    places: tuple[Place, ...]
    outline: Outline
    cost: float


def in_pairs(blank: Outline, order: Sequence[Entry], chance: random.Random) -> Placing | None:
    """Entries across, from top to bottom, each opposite the one as far from the other end of the `order`."""
    size, count = blank.size, len(order)
    spacing = (size - 5) / max(count - 1, 1.6)
    upper = []
    for number, entry in enumerate(order[: count // 2]):
        row = round(chance.gauss(2.3 + number * spacing, 0.8 + 0.05 * count))
        spare = size - len(entry)
        col = chance.choice((0, spare)) if chance.random() < 0.8 else chance.randint(0, spare)
        upper.append(Place(entry, min(max(row, 0), (size - 1) // 2), col))
    centre = [Place(entry, size // 2, (size - len(entry)) // 2) for entry in order[count // 2 :][: count % 2]]
    lower = [
        Place(entry, size - 1 - place.row, size - place.col - len(entry))
        for place, entry in zip(upper, reversed(order), strict=False)
    ]
    places = [*upper, *centre, *reversed(lower)]
    if any(one.square(0) >= other.square(0) for one, other in pairwise(places)):
        return None
    outline: Outline | None = blank
    for place in places:
        outline = outline and _with_entry(outline, place)
    if not (outline and (closed := _closed(outline))):
        return None
    on_edge = sum(place.row in (0, 1) for place in upper)
    return Placing(
        tuple(places), closed, _crowding(closed) + len(closed.blocks - outline.blocks) + 4 * on_edge
    )


def anywhere(blank: Outline, entries: Sequence[Entry], chance: random.Random) -> Placing | None:
    """Entries across or down wherever they fit, the longest first. They may cross."""
    outline, places = blank, []
    for entry in sorted(entries, key=len, reverse=True):
        for _ in range(30):
            place = _drawn(blank, entry, chance)
            if (grown := _with_entry(outline, place)) and (grown := _closed(grown)):
                outline = grown
                places.append(place)
                break
        else:
            return None
    return Placing(tuple(places), outline, _crowding(outline) + len(outline.blocks - blank.blocks))


def _drawn(blank: Outline, entry: Entry, chance: random.Random) -> Place:
    across = chance.random() < 0.6
    spare = blank.size - len(entry)
    line = chance.randrange(0, blank.size, 2 if blank.rules.lattice else 1)
    start = chance.choice((0, spare)) if chance.random() < 0.8 else chance.randint(0, spare)
    return Place(entry, line, start) if across else Place(entry, start, line, across=False)


def _with_entry(outline: Outline, place: Place) -> Outline | None:
    """The outline with an entry and the blocks at its ends, unless they clash with what is there."""
    letters = dict(outline.letters)
    if all(letters.get(square) for square in place.squares):
        return None
    for square, letter in zip(place.squares, place.entry, strict=True):
        if letters.get(square) not in (None, "", letter):
            return None
        letters[square] = letter
    ends = [place.square(-1), place.square(len(place.entry))]
    inside = [(row, col) for row, col in ends if 0 <= row < outline.size and 0 <= col < outline.size]
    blocks = outline.blocks.union(*map(outline.images, inside))
    entries = outline.entries | {place.entry} if all(place.entry) else outline.entries
    return (
        replace(outline, blocks=blocks, letters=letters, entries=entries)
        if blocks.isdisjoint(letters)
        else None
    )


def _closed(outline: Outline) -> Outline | None:
    """The outline with blocks in every run that is too short, unless an entry crosses one."""
    blocks, lines = outline.blocks, outline.lines()
    while True:
        short = {
            square
            for number, line in enumerate(lines)
            if not blocks.isdisjoint(line)
            for blocked, squares in groupby(line, blocks.__contains__)
            if not blocked and outline.too_short(run := list(squares), number < outline.size)
            for square in run
        }
        if not short:
            return replace(outline, blocks=blocks)
        if not short.isdisjoint(outline.letters):
            return None
        blocks |= short


def _crowding(outline: Outline) -> float:
    """How closely the entries lie over one another, which leaves the words through both few choices."""
    written = {square for square, letter in outline.letters.items() if letter}
    return sum(
        weight * ((row + gap, col) in written)
        for row, col in written
        for gap, weight in ((1, 0.5), (2, 0.15))
    )
