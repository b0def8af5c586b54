"""What is settled in a grid before its blocks are designed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from xwidget.draft.rules import Rules
from xwidget.puzzle import Square
from xwidget.setting.theme.entries import Entry


@dataclass(frozen=True)
class Outline:
    """A square grid with some blocks, and the letters of whole entries."""

    rules: Rules
    size: int
    blocks: frozenset[Square] = frozenset()
    letters: Mapping[Square, str] = field(default_factory=dict)  # "" keeps a square open for any letter
    entries: frozenset[Entry] = frozenset()  # which need not be in the list

    @classmethod
    def blank(cls, rules: Rules, size: int) -> Outline:
        """An outline with nothing but, for a lattice, the blocks between its words."""
        between = ((row, col) for row in range(1, size, 2) for col in range(1, size, 2))
        return cls(rules, size, frozenset(between if rules.lattice else ()))

    def images(self, square: Square) -> set[Square]:
        """The square, and any that must be a block if it is."""
        turned = self.size - 1 - square[0], self.size - 1 - square[1]
        return {square, turned} if self.rules.symmetric else {square}

    def lines(self) -> list[list[Square]]:
        """The squares of each row, and then of each column."""
        rows = [[(row, col) for col in range(self.size)] for row in range(self.size)]
        return [*rows, *map(list, zip(*rows, strict=True))]

    def too_short(self, run: list[Square], across: bool) -> bool:
        """Whether the rules forbid a run. One square alone is no word, but an unchecked square."""
        between_words = self.rules.lattice and run[0][0 if across else 1] % 2 == 1
        alone = len(run) == 1 and (between_words or not self.rules.checked_share)
        return len(run) < self.rules.shortest and not alone
