"""The misread squares that would explain why clues do not fit a grid.

One wrong block shifts every number after it, so the list of faults is long and mostly far from its cause.
"""

from __future__ import annotations

from collections.abc import Iterator, Set

from xwidget.authoring.draft import Draft
from xwidget.authoring.pasted import read_clues
from xwidget.authoring.pattern import Pattern
from xwidget.authoring.symmetry import Symmetry
from xwidget.puzzle import Direction, Field, Square, find_fields

_MOST_STEPS = 3
_EFFORT = 80_000  # squares numbered in one step

_Claims = dict[tuple[int, Direction], int | None]
"""The words that the clues speak of, each with its length if that is stated."""


def mended(draft: Draft, text: str, doubtful: Set[Square]) -> Pattern:
    """The draft's pattern, with the few changes that make most of the misfit go, if there are such."""
    claims, pattern = _claims(draft, text), draft.pattern
    misfit = at_first = _misfit(pattern, claims)
    for _ in range(_MOST_STEPS):
        if not misfit:
            break
        tried = ((_misfit(other, claims), other) for other in _neighbours(pattern, claims, doubtful))
        less, better = min(tried, key=lambda pair: pair[0], default=(misfit, pattern))
        if less >= misfit:
            break
        misfit, pattern = less, better
    return pattern if misfit <= at_first / 4 and at_first > 1 else draft.pattern


def _claims(draft: Draft, text: str) -> _Claims:
    clues, _ = read_clues(draft, text)
    return {
        (name.number, name.direction or "across"): (
            draft.settings.stated_length(clue.text) if len(clue.names) == 1 else None
        )
        for clue in clues
        for name in clue.names[:1]
    }


def _unclaimed(fields: list[Field], claims: _Claims) -> list[Field]:
    """The fields with no clue of their number and length, in the lists that were given."""
    listed = {direction for _, direction in claims}
    return [
        field
        for field in fields
        if field.direction in listed and claims.get(field[:2], 0) not in (None, len(field.squares))
    ]


def _misfit(pattern: Pattern, claims: _Claims) -> int:
    fields = find_fields(pattern.cells())
    return len(_unclaimed(fields, claims)) + len(claims.keys() - {field[:2] for field in fields})


def _neighbours(pattern: Pattern, claims: _Claims, doubtful: Set[Square]) -> Iterator[Pattern]:
    """Patterns one change away, the likeliest first: in doubt, then near the first misfit."""
    astray = _unclaimed(find_fields(pattern.cells()), claims)
    first_row = min((field.squares[0][0] for field in astray), default=pattern.rows)
    squares = sorted(pattern.squares(), key=lambda at: (at not in doubtful, abs(at[0] - first_row)))
    # A misread square and its image leave the grid symmetric, and hide each other.
    symmetries: list[Symmetry] = [None, *filter(None, [pattern.symmetry()])]
    for symmetry in symmetries:
        for row, col in squares[: max(_EFFORT // len(squares), 10)]:
            if pattern.separator == "block":
                yield pattern.with_block((row, col), (row, col) not in pattern.blocks, symmetry)
                continue
            for other in ((row, col + 1), (row + 1, col)):
                if other in pattern:
                    yield pattern.with_bar(
                        ((row, col), other), ((row, col), other) not in pattern.bars, symmetry
                    )
