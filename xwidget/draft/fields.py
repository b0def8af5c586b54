"""The fields of a pattern, and the ways that clues and people name them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from xwidget.draft.pattern import Pattern
from xwidget.puzzle import Direction, Field, Square, find_fields

DIRECTIONS: tuple[Direction, Direction] = ("across", "down")


class Run(NamedTuple):
    """Where a field lies. Unlike its number, this outlasts changes elsewhere in the grid."""

    row: int
    col: int
    direction: Direction
    length: int

    @classmethod
    def of(cls, field: Field) -> Run:
        return cls(*field.squares[0], field.direction, len(field.squares))


class Name(NamedTuple):
    """A field as someone wrote it: "5" has no direction, "5a" has."""

    number: int
    direction: Direction | None = None

    def __str__(self) -> str:
        return f"{self.number}{self.direction[0].upper() if self.direction else ''}"


class Fields:
    """The fields of a pattern, in order: across by number, then down."""

    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.by_run = {Run.of(field): field for field in find_fields(pattern.cells())}
        self._by_name = {(field.number, field.direction): field for field in self}

    def __iter__(self) -> Iterator[Field]:
        return iter(self.by_run.values())

    def named(self, id: object) -> Field:
        """The field that a caller names: "1A", "3d"."""
        wanted = str(id).strip().upper()
        if field := self._by_id.get(wanted):
            return field
        raise ValueError(f"There is no word {id!r}. The words are {', '.join(self._by_id)}.")

    def find(self, number: int, direction: Direction) -> Field | None:
        return self._by_name.get((number, direction))

    def resolve(self, name: Name, home: Direction) -> Field | None:
        """The field of a name. A bare number is the only field that has it or, of two, that in `home`."""
        if name.direction:
            return self.find(name.number, name.direction)
        return self.find(name.number, home) or self.find(name.number, _other(home))

    def spell(self, field: Field, home: Direction | None = None) -> str:
        """The shortest name for `field` within the `home` list; with no list, one that is clear in both."""
        bare = field.direction == home or not self.find(field.number, _other(field.direction))
        return str(field.number) if bare else field.id.lower()

    def isolated(self) -> list[Square]:
        """The open squares that are in no field."""
        used, blocks = self._uses, self.pattern.blocks
        return [square for square in self.pattern.squares() if square not in used and square not in blocks]

    def fully_intersecting(self) -> list[Field]:
        """The fields that their crossings would fill, with their own clue never read."""
        return [field for field in self if all(self._uses[square] == 2 for square in field.squares)]

    @cached_property
    def pieces(self) -> list[list[Square]]:
        """The parts of the grid that share no square, largest first."""
        through: dict[Square, list[Field]] = {}
        for field in self:
            for square in field.squares:
                through.setdefault(square, []).append(field)
        pieces = []
        seen: set[tuple[int, Direction]] = set()
        while through:
            piece, frontier = [], [next(iter(through))]
            while frontier:
                square = frontier.pop()
                if square in through:
                    piece.append(square)
                    fresh = [field for field in through.pop(square) if field[:2] not in seen]
                    seen.update(field[:2] for field in fresh)
                    frontier += (other for field in fresh for other in field.squares)
            pieces.append(sorted(piece))
        return sorted(pieces, key=len, reverse=True)

    @cached_property
    def following(self) -> dict[Name, Name]:
        """The field that comes after each."""
        return dict(pairwise(Name(field.number, field.direction) for field in self))

    @cached_property
    def _by_id(self) -> dict[str, Field]:
        return {field.id: field for field in self}

    @cached_property
    def _uses(self) -> Counter[Square]:
        return Counter(square for field in self for square in field.squares)


@lru_cache(maxsize=8)
def fields_of(pattern: Pattern) -> Fields:
    """The fields of a pattern. They are cached here, so that a long undo history stays small."""
    return Fields(pattern)


def _other(direction: Direction) -> Direction:
    return "down" if direction == "across" else "across"
