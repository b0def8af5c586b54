"""Joining two sets of changes to one draft."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import Any, TypeVar

from xwidget.draft.draft import Clue, Draft, Phrasing
from xwidget.draft.pattern import Pattern
from xwidget.puzzle import Cell

_T = TypeVar("_T")
_OfWord = TypeVar("_OfWord", Clue, Phrasing)
_Rows = tuple[tuple[_T, ...], ...]


def merged(base: Draft, other: Draft, winner: Draft) -> Draft:
    """A draft with the changes that `other` and `winner` have each made to `base`.

    They are joined square by square, clue by clue and text by text. Where both changed one, `winner` counts.
    """
    if winner == base or other == base:
        return other if winner == base else winner
    pattern = _pattern(base.pattern, other.pattern, winner.pattern)
    draft = _by_field(base, other, winner)
    return replace(
        draft,
        pattern=pattern,
        symmetry=None if draft.symmetry == "rotate90" and pattern.rows != pattern.cols else draft.symmetry,
        looks=_by_square(pattern, Cell(), base.looks, other.looks, winner.looks),
        solution=_by_square(pattern, "", base.solution, other.solution, winner.solution),
        entries=_by_square(pattern, "", base.entries, other.entries, winner.entries),
        clues=_by_word(base.clues, other.clues, winner.clues),
        phrasings=_by_word(base.phrasings, other.phrasings, winner.phrasings),
        settings=_by_field(base.settings, other.settings, winner.settings),
        pins=frozenset(pin for pin in _members(base.pins, other.pins, winner.pins) if pin[0] in pattern),
    )


def chosen(base: _T, other: _T, winner: _T) -> _T:
    return other if winner == base else winner


def _by_field(base: Any, other: Any, winner: _T) -> _T:
    names = (field.name for field in fields(base))
    values = {name: chosen(*(getattr(each, name) for each in (base, other, winner))) for name in names}
    return type(winner)(**values)


def _pattern(base: Pattern, other: Pattern, winner: Pattern) -> Pattern:
    size = _by_field(base, other, winner)
    blocks = _members(base.blocks, other.blocks, winner.blocks)
    bars = _members(base.bars, other.bars, winner.bars)
    return replace(
        size,
        blocks=frozenset(block for block in blocks if block in size),
        bars=frozenset(bar for bar in bars if bar[1] in size),
    )


def _members(base: frozenset[_T], other: frozenset[_T], winner: frozenset[_T]) -> frozenset[_T]:
    return (winner - (base - other)) | (other - base)


def _by_square(pattern: Pattern, empty: _T, *versions: _Rows[_T]) -> _Rows[_T]:
    def at(rows: _Rows[_T], row: int, col: int) -> _T:
        return rows[row][col] if row < len(rows) and col < len(rows[0]) else empty

    return tuple(
        tuple(chosen(*(at(rows, row, col) for rows in versions)) for col in range(pattern.cols))
        for row in range(pattern.rows)
    )


def _by_word(*versions: tuple[_OfWord, ...]) -> tuple[_OfWord, ...]:
    """Merge the clues, or the phrasings. Those that start at one word count as one thing."""
    by_word: dict[object, list[list[_OfWord]]] = {}
    for version, items in enumerate(versions):
        for item in items:
            word = item.runs[0], isinstance(item, Clue) and item.parked
            by_word.setdefault(word, [[], [], []])[version].append(item)
    return tuple(item for of_word in by_word.values() for item in chosen(*of_word))
