"""Who found what in a shared grid."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from xwidget.game import REVEALED, Move, Solve


class Credit:
    """Reads a log as it grows. `number_of` gives the player who made an origin's moves, if that is known.

    A letter is found by the first player who wrote it in its square, and a word by whoever found its last
    letter. This looks at what stands in the grid, and never at whether it is right.
    """

    def __init__(self, solve: Solve, number_of: Callable[[str], int | None]) -> None:
        self.solve = solve
        self.cursors: dict[int, int] = {}
        self._number_of = number_of
        self._read = 0
        self._first: dict[tuple[int, str], tuple[int, int | None]] = {}  # a letter's move and player
        self._typed: dict[tuple[int, str], str] = {}
        rules = solve.rules
        words = (word for word in rules.puzzle.words if not word.part_of)
        self._words = {word.id: [rules.place(square) for square in word.squares] for word in words}

    def read_on(self, moves: Sequence[Move]) -> None:
        for n, move in enumerate(moves[self._read :], self._read):
            player = self._number_of(move.origin)
            if player is not None and move.cursor >= 0:
                self.cursors[player] = move.cursor
            for place, entry in zip(move.squares, move.letters, strict=False):
                letter = place, self.solve.rules.shown(place, entry)
                self._first.setdefault(letter, (n, player))
                self._typed[letter] = entry
        self._read = len(moves)

    def typed(self, place: int) -> str:
        """A square's entry as it was typed. The grid may show it with the answer's accent."""
        letter = self.solve.letters[place]
        return self._typed.get((place, letter), letter)

    def letters(self) -> dict[int, int]:
        """The finder of each letter, by place."""
        found = ((place, self._finding(place)) for place in self.solve.rules.playable)
        return {place: first[1] for place, first in found if first and first[1] is not None}

    def words(self) -> dict[str, int]:
        """The finder of each full word, by id. One that a reveal completed has none."""
        finders = {}
        for id, places in self._words.items():
            findings = [self._finding(place) for place in places if not self.solve.rules.start[place]]
            if findings and all(findings) and (finder := max(filter(None, findings))[1]) is not None:
                finders[id] = finder
        return finders

    def _finding(self, place: int) -> tuple[int, int | None] | None:
        letter = self.solve.letters[place]
        return self._first.get((place, letter)) if letter and not self.solve.marks[place] & REVEALED else None
