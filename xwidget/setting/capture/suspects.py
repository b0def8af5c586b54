"""The misread squares that would explain why a grid is nearly symmetric, or why its clues do not fit.

One wrong block shifts every number after it, so the clues' faults are many and mostly far from their cause.
"""

from __future__ import annotations

from collections.abc import Iterator, Set

from xwidget.draft.draft import Draft
from xwidget.draft.pattern import Pattern
from xwidget.draft.symmetry import SYMMETRIES, Symmetry, bar_images, images
from xwidget.puzzle import Direction, Field, Square, find_fields
from xwidget.setting.edits.pasted import read_clues

_MOST_STEPS = 3  # changes to the grid
_FEW = 1 / 4  # the share of the separators that may spoil a symmetry, and of the misfit that may be left
_FEWEST_TRIED = 10  # squares
_EFFORT = 80_000  # squares numbered in one step

_Claims = dict[tuple[int, Direction], int | None]
"""The words that the clues speak of, each with its length if that is stated."""


def asymmetric(pattern: Pattern) -> frozenset[Square]:
    """The few squares, if they are few, that keep the grid from having any symmetry."""
    size, spoilers = (pattern.rows, pattern.cols), []
    for symmetry in SYMMETRIES[2:-1]:
        blocks = [images(block, symmetry, *size) for block in pattern.blocks]
        bars = [bar_images(bar, symmetry, *size) for bar in pattern.bars]
        spoilers.append(
            frozenset(square for twins in blocks if not twins <= pattern.blocks for square in twins)
            | {bar[0] for twins in bars if not twins <= pattern.bars for bar in twins}
        )
    fewest = min(spoilers, key=len)
    return fewest if len(fewest) <= (len(pattern.blocks) + len(pattern.bars)) * _FEW else frozenset()


def mended(draft: Draft, text: str, doubtful: Set[Square]) -> list[Pattern]:
    """The patterns, a few changes from the draft's, that make most of the misfit go and are equally good.

    Clues that state no lengths often leave a choice of several.
    """
    claims, best = _claims(draft, text), [draft.pattern]
    misfit = at_first = _misfit(draft.pattern, claims)
    for _ in range(_MOST_STEPS):
        tried = {other: _misfit(other, claims) for other in _neighbours(best[0], claims, doubtful)}
        if (least := min(tried.values())) >= misfit:
            break
        misfit, best = least, [other for other in tried if tried[other] == least]
        if not misfit:
            break
    return best if misfit <= at_first * _FEW and at_first > 1 else []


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
        for row, col in squares[: max(_EFFORT // len(squares), _FEWEST_TRIED)]:
            if pattern.separator == "block":
                yield pattern.with_block((row, col), (row, col) not in pattern.blocks, symmetry)
                continue
            for other in ((row, col + 1), (row + 1, col)):
                if other in pattern:
                    yield pattern.with_bar(
                        ((row, col), other), ((row, col), other) not in pattern.bars, symmetry
                    )
