"""How a solve went, word by word and square by square.

Until the finish, nothing here tells right from wrong beyond what a check has shown the solver.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from xwidget.game.move import Move
from xwidget.game.rules import Rules
from xwidget.game.solve import REVEALED, WRONG, Solve
from xwidget.puzzle import Word


@dataclass(slots=True)
class WordEffort:
    word: Word
    answer: str | None = field(repr=False)  # None until the puzzle is finished
    seconds: float
    order: int | None  # from 1, by when its last letter went in; None while it has a gap
    wrong_tries: int
    checked: bool
    revealed: bool  # in any of its squares


@dataclass(slots=True)
class _Try:
    """Letters put into one word at a stretch. Going back over a square begins another try."""

    word: str
    letters: dict[int, str]
    caught: bool = False


class Effort:
    """The fold of a log, with an account of where the time and the mistakes went."""

    def __init__(self, rules: Rules, moves: Iterable[Move]) -> None:
        self.solve = Solve(rules)
        self._words = {word.id: word for word in rules.puzzle.words if not word.part_of}
        self._places = {id: tuple(map(rules.place, word.squares)) for id, word in self._words.items()}
        self._crossing: defaultdict[int, list[str]] = defaultdict(list)
        for id, places in self._places.items():
            for place in places:
                self._crossing[place].append(id)
        self._seconds: defaultdict[str, float] = defaultdict(float)
        self._tries: list[_Try] = []
        self._letters = list(rules.start)  # as they were before the move that is being taken
        self._try_at: dict[int, _Try] = {}
        self._settled = [(-1, "")] * len(rules.start)  # the move that gave a square its letter, and its word
        self._checked: set[str] = set()
        self.given_up: set[str] = set()
        """The words that a reveal was aimed at, without those that only cross them."""
        for n, move in enumerate(moves):
            if self.solve.finished is None:
                self._take(n, move)

    @property
    def square_seconds(self) -> list[float]:
        """The time of each square. Thinking is about a word, so its squares share the time."""
        seconds = [0.0] * len(self.solve.letters)
        for id, places in self._places.items():
            for place in places:
                seconds[place] += self._seconds[id] / len(places)
        return seconds

    def words(self) -> list[WordEffort]:
        """How each word went, across and then down. A clue over several fields is one word."""
        solve = self.solve
        wrong = Counter(attempt.word for attempt in self._tries if self._is_wrong(attempt))
        gaps = {place for place, letter in enumerate(solve.letters) if not letter}
        revealed = {place for place, mark in enumerate(solve.marks) if mark & REVEALED}
        full = [id for id, places in self._places.items() if gaps.isdisjoint(places)]
        order = {id: rank for rank, id in enumerate(sorted(full, key=self._completion), 1)}
        return [
            WordEffort(
                word,
                answer=self._answer(word),
                seconds=self._seconds[id],
                order=order.get(id),
                wrong_tries=wrong[id],
                checked=id in self._checked,
                revealed=not revealed.isdisjoint(self._places[id]),
            )
            for id, word in self._words.items()
        ]

    def _take(self, n: int, move: Move) -> None:
        solve = self.solve
        selected, seen = solve.word, len(solve.changes)
        if not solve.apply(move):
            return
        self._seconds[selected or solve.word] += move.dt
        if not move.squares:
            return
        kind, word = move.kind, self._aimed_at(move.squares, selected)
        if kind == "hint":
            self._checked.add(word)
        for place in solve.changes[seen:]:
            letter, mark = solve.letters[place], solve.marks[place]
            if letter != self._letters[place]:
                self._letters[place], self._settled[place] = letter, (n, word)
                if kind == "write" and letter:
                    self._note_letter(word or next(iter(self._crossing[place]), ""), place, letter)
            if mark & WRONG and place in self._try_at:
                self._try_at[place].caught = True
            if kind == "reveal" and mark & REVEALED:
                self.given_up.update([word] if word else self._crossing[place])
            elif kind == "check":
                self._checked.update([word] if word else self._crossing[place])

    def _aimed_at(self, squares: tuple[int, ...], selected: str) -> str:
        """The word that holds all of a move's squares, the selected one if it does; else ""."""
        holding = self._crossing[squares[0]]
        for place in squares[1:]:
            holding = [id for id in holding if id in self._crossing[place]]
        return selected if selected in holding else holding[0] if holding else ""

    def _note_letter(self, word: str, place: int, letter: str) -> None:
        last = self._tries[-1] if self._tries else None
        if last is None or last.word != word or place in last.letters:
            self._tries.append(last := _Try(word, {}))
        last.letters[place] = letter
        self._try_at[place] = last

    def _is_wrong(self, attempt: _Try) -> bool:
        solve = self.solve
        if solve.finished is None:
            return attempt.caught
        for place, letter in attempt.letters.items():
            if letter != solve.letters[place] and not solve.rules.accepts(place, letter):
                return True
        return False

    def _completion(self, id: str) -> tuple[int, bool]:
        """A key to sort words by completion. Of two that one letter completes, the typed one is first."""
        n, word = max(map(self._settled.__getitem__, self._places[id]))
        return n, word != id

    def _answer(self, word: Word) -> str | None:
        """A word's answer. A locked puzzle, finished by its checksum, has only the solver's own."""
        if self.solve.finished is None:
            return None
        return word.answer or "".join(self.solve.letters[place] for place in self._places[word.id])
