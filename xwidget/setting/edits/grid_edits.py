"""Edits to the grid. Clues and letters need no care here: they are tied to squares."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from xwidget.draft import symmetry as symmetries
from xwidget.draft.draft import Draft
from xwidget.draft.pattern import Pattern
from xwidget.puzzle import Cell, Square

_Item = TypeVar("_Item")


def set_block(draft: Draft, square: Square, on: bool | None = None) -> Draft:
    """Put or remove a block, and its images. With `on` left out, whichever is a change."""
    pattern = draft.pattern
    square = pattern.square(square)
    on = square not in pattern.blocks if on is None else on
    if on and pattern.separator == "bar" and square not in pattern.blocks:
        raise ValueError("This grid is barred: it takes bars, not blocks.")
    return replace(draft, pattern=pattern.with_block(square, on, draft.symmetry))


def set_bar(draft: Draft, square: Square, side: str, on: bool | None = None) -> Draft:
    pattern = draft.pattern
    bar = pattern.bar(square, side)
    if pattern.separator == "block":
        raise ValueError('This grid takes blocks, not bars. A barred one has separator="bar".')
    on = bar not in pattern.bars if on is None else on
    return replace(draft, pattern=pattern.with_bar(bar, on, draft.symmetry))


def set_circle(draft: Draft, square: Square, on: bool | None = None) -> Draft:
    row, col = draft.pattern.square(square)
    if (row, col) in draft.pattern.blocks:
        raise ValueError(f"{(row, col)} is a block.")
    line, look = draft.looks[row], draft.looks[row][col]
    line = (*line[:col], look._replace(circled=not look.circled if on is None else on), *line[col + 1 :])
    return replace(draft, looks=(*draft.looks[:row], line, *draft.looks[row + 1 :]))


def set_symmetry(draft: Draft, symmetry: str | None) -> Draft:
    chosen = symmetries.checked(symmetry, draft.pattern.rows, draft.pattern.cols)
    return replace(draft, symmetry=chosen, pattern=draft.pattern.spread(chosen))


def set_separator(draft: Draft, separator: str) -> Draft:
    """Choose blocks or bars. A grid has one kind of separator, so those of the other kind go."""
    blank = Pattern.blank(draft.pattern.rows, draft.pattern.cols, separator)
    return draft if separator == draft.pattern.separator else replace(draft, pattern=blank)


def resize(draft: Draft, rows: int, cols: int) -> Draft:
    """Add or cut at the bottom and the right. What is left keeps its place, and so may lose its symmetry."""
    blank = Pattern.blank(rows, cols, draft.pattern.separator)
    pattern = replace(
        blank,
        blocks=frozenset(block for block in draft.pattern.blocks if block in blank),
        bars=frozenset(bar for bar in draft.pattern.bars if bar[1] in blank),
    )

    def fitted(grid: tuple[tuple[_Item, ...], ...], filler: _Item) -> tuple[tuple[_Item, ...], ...]:
        return tuple((*line, *[filler] * cols)[:cols] for line in (*grid, *[()] * rows)[:rows])

    photo = draft.carried.photo
    keeps_photo = photo and (photo.row + photo.rows - 1, photo.col + photo.cols - 1) in pattern
    return replace(
        draft,
        pattern=pattern,
        symmetry=draft.symmetry if pattern.has(draft.symmetry) else None,
        looks=fitted(draft.looks, Cell()),
        solution=fitted(draft.solution, ""),
        entries=fitted(draft.entries, ""),
        carried=draft.carried._replace(photo=photo if keeps_photo else None),
        pins=frozenset(pin for pin in draft.pins if pin[0] in pattern),
    )
