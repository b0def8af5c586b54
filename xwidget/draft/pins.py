"""Pinned words, whose letters stay whatever is filled or cleared round them.

A pin is a square and a direction, so a word's letters stay pinned while blocks are moved about it.
"""

from __future__ import annotations

from dataclasses import replace

from xwidget.draft.draft import Draft, Pin
from xwidget.draft.fields import Run
from xwidget.puzzle import Field, Square


def pin(draft: Draft, field: Field) -> Draft:
    if not all(draft.solution[row][col] or draft.looks[row][col].given for row, col in field.squares):
        raise ValueError(f"{field.id} is not written in full. Write it, and then pin it.")
    return replace(draft, pins=draft.pins | pins_of(field))


def unpin(draft: Draft, field: Field) -> Draft:
    return replace(draft, pins=draft.pins - pins_of(field))


def taken_from(other: Draft, draft: Draft) -> Draft:
    """`draft` with the pins of each word that is pinned in `other`, and is the same in both."""
    same = (
        field
        for field in pinned_words(other)
        if Run.of(field) in draft.fields.by_run
        and all(other.solution[row][col] == draft.solution[row][col] for row, col in field.squares)
    )
    return replace(draft, pins=other.pins & frozenset().union(*map(pins_of, same)))


def pins_of(field: Field) -> frozenset[Pin]:
    return frozenset((square, field.direction) for square in field.squares)


def pinned_words(draft: Draft) -> list[Field]:
    return [field for field in draft.fields if draft.pins & pins_of(field)]


def held_pins(draft: Draft) -> dict[Pin, str]:
    """Each pin that is in a word and has its letter, with the id of that word."""
    return {
        ((row, col), direction): field.id
        for field in (draft.fields if draft.pins else ())
        for (row, col), direction in draft.pins & pins_of(field)
        if draft.solution[row][col]
    }


def pinned_squares(draft: Draft) -> dict[Square, str]:
    """The id of a pinned word through each square whose letter is held."""
    return {square: id for (square, _), id in held_pins(draft).items()}
