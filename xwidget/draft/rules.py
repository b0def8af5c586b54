"""What an editor asks of a grid. `problems` checks a draft against these, and grids are designed to them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby


@dataclass(frozen=True)
class Rules:
    """The rules of one kind of crossword. Every kind is also in one connected piece."""

    name: str
    shortest: int  # squares in a word
    symmetric: bool
    checked_share: float  # of a word's squares, rounded down, that a crossing word must check
    most_unchecked_together: int | None = None
    most_words_at_15_and_21: tuple[int, int] | None = None

    @property
    def fully_checked(self) -> bool:
        return self.checked_share == 1

    @property
    def lattice(self) -> bool:
        """Whether words lie in every other row and column, so that every other letter is checked."""
        return 0 < self.checked_share < 1

    def most_words(self, rows: int, cols: int) -> int | None:
        """The limit on words, if there is one. Editors state it for two sizes, and others follow by area."""
        if not self.most_words_at_15_and_21:
            return None
        daily, sunday = self.most_words_at_15_and_21
        return round(daily + (sunday - daily) * (rows * cols - 15**2) / (21**2 - 15**2))

    def checks_enough(self, checked: Sequence[bool]) -> bool:
        """Whether a word is crossed enough, given whether each of its squares is."""
        together = max((len(list(run)) for crossed, run in groupby(checked) if not crossed), default=0)
        allowed = self.most_unchecked_together or together
        return sum(checked) >= int(self.checked_share * len(checked)) and together <= allowed


AMERICAN = Rules("american", shortest=3, symmetric=True, checked_share=1, most_words_at_15_and_21=(78, 140))
THEMELESS = replace(AMERICAN, name="themeless", most_words_at_15_and_21=(72, 140))
BRITISH = Rules("british", shortest=3, symmetric=True, checked_share=0.5, most_unchecked_together=2)
KARE = Rules("kare", shortest=2, symmetric=False, checked_share=0)

RULES = {rules.name: rules for rules in (AMERICAN, THEMELESS, BRITISH, KARE)}


def rules_named(name: object) -> Rules:
    if not isinstance(name, str) or name.lower() not in RULES:
        raise ValueError(f"There are no rules {name!r}. Choose from {', '.join(map(repr, RULES))}.")
    return RULES[name.lower()]
