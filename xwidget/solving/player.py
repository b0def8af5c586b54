"""Playing from Python: one origin of moves, with its own undo."""

from __future__ import annotations

import os

from xwidget.errors import PuzzleError
from xwidget.game import WRONG, Move
from xwidget.game.targets import Target, entries_for, places_named, places_of, word_of
from xwidget.game.undo import MoveHistory
from xwidget.puzzle import Square, Word
from xwidget.solving.session import Session


class Player:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._rules = session.rules
        self._origin = f"python:{os.urandom(4).hex()}"
        self._histories: dict[str, MoveHistory] = {}

    def write(self, target: Target, text: str, pencil: bool = False, autocheck: bool = False) -> None:
        letters = entries_for(self._rules, target, text)
        self._edit(Move("write", tuple(letters), tuple(letters.values()), pencil=pencil, autocheck=autocheck))

    def clear(self, target: Target | None = None) -> None:
        self._edit(Move("erase", places_of(self._rules, target)))

    def check(self, target: Target | None = None) -> list[Square]:
        places = self._judged(target)
        self._play(Move("check", places))
        return [self._rules.square(place) for place in places if self.session.solve.marks[place] & WRONG]

    def reveal(self, target: Target | None = None) -> None:
        self._play(Move("reveal", self._judged(target)))

    def select(self, target: Target) -> None:
        """Select a word, or a square in the word that keeps the direction if it is in one."""
        if isinstance(target, str | Word):
            word = word_of(self._rules, target)
            cursor = self._rules.place(word.squares[0]) if word.part_of else -1
            self._play(Move("select", word=word.part_of or word.id, cursor=cursor))
            return
        (place,) = places_named(self._rules, target)
        direction = "down" if "D" in self.session.solve.word else "across"
        words = [w for w in self.session.puzzle.words if not w.part_of and tuple(target) in w.squares]
        words.sort(key=lambda word: word.direction != direction)
        self._play(Move("select", word=words[0].id if words else "", cursor=place))

    def slash_mistakes(self) -> None:
        """Slash the wrong letters that are in the grid already. Right ones are not locked."""
        if places := self.session.solve.unslashed_mistakes():
            self._play(Move("check", places))

    def undo(self, autocheck: bool = False) -> None:
        self._replay(self._history.undo(self.session.solve), autocheck)

    def redo(self, autocheck: bool = False) -> None:
        self._replay(self._history.redo(self.session.solve), autocheck)

    @property
    def _history(self) -> MoveHistory:
        return self._histories.setdefault(self.session.log.attempt.id, MoveHistory())

    def _edit(self, move: Move) -> None:
        with self._history.recording(self.session.solve, move):
            self._play(move)

    def _replay(self, moves: list[Move], autocheck: bool) -> None:
        self._play(*(move._replace(autocheck=autocheck or move.autocheck) for move in moves))

    def _play(self, *moves: Move) -> None:
        self.session.play(self._origin, moves)

    def _judged(self, target: Target | None) -> tuple[int, ...]:
        if not self._rules.judged:
            why = "its solution is locked" if self.session.puzzle.lock else "it came with no solution"
            raise PuzzleError(f"This puzzle cannot be checked or revealed: {why}.")
        return places_of(self._rules, target)
