"""The grid as the fold of a log of moves.

`js/game/solve.ts` applies moves too; `fixtures/moves.json` holds the two equal.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from xwidget.game.move import Move
from xwidget.game.rules import Rules

Status = Literal["new", "playing", "solved", "helped", "filled"]

PENCIL, WRONG, LOCKED, REVEALED = 1, 2, 4, 8

_LONGEST_LULL = (
    10  # seconds. A page that is played in sends a move more often, so after this no one was there.
)


class Cleared(NamedTuple):
    """What a square held before a Clear of a word or of the grid, with the time of that Clear."""

    at: float
    letter: str
    mark: int


class Solve:
    """One attempt at a puzzle. `helped_before` carries a reveal over from an attempt that was abandoned."""

    def __init__(self, rules: Rules, moves: Iterable[Move] = (), helped_before: bool = False) -> None:
        self.rules = rules
        self.helped_before = helped_before
        self.letters = list(rules.start)
        self.marks = [0] * len(rules.start)
        self.stamps = [0.0] * len(rules.start)  # when each square was last written
        self.changes: list[int] = []  # each place as it changed, so that a watcher can read on from a point
        self.cleared: dict[int, Cleared] = {}  # squares that a Clear emptied and nothing has filled since
        self.heard: dict[str, int] = {}  # the last number from each origin
        self.word, self.cursor = "", -1
        self.cursor_moves = 0  # how often Python has moved the cursor
        self.seconds = 0.0
        self.filled = self.checks = self.reveals = 0
        self.hinted: set[tuple[int, ...]] = set()  # the squares of each word for which a hint was shown
        self.scripted = False  # whether any letter came from somewhere other than a page
        self.shared = False  # whether a room's guest took part
        self.by_guests: set[int] = set()  # the squares that a guest wrote last
        self.played: float | None = None
        self.finished: float | None = None
        self.came_solved = False  # whether the work saved in the puzzle's file finished it
        self._right = 0
        self._selected_by: Move | None = None  # the last page move that selected
        for move in moves:
            self.apply(move)

    @property
    def full(self) -> bool:
        return self.filled == len(self.rules.playable)

    @property
    def status(self) -> Status:
        if self.finished is not None:
            return "helped" if self.reveals or self.helped_before else "solved"
        if not self.changes:
            return "new"
        return "filled" if self.full and not (self.rules.judged or self.has_checksum) else "playing"

    @property
    def has_checksum(self) -> bool:
        lock = self.rules.puzzle.lock
        return not self.rules.judged and lock is not None and lock.checksum is not None

    def rows(self) -> list[list[str]]:
        """The entries as displayed. A finished grid shows each rebus whole, whatever part was typed."""
        cols, shown = self.rules.puzzle.cols, self.letters
        if self.finished is not None:
            pairs = zip(self.rules.answers, shown, strict=True)
            shown = [answer if len(answer) > 1 else letter for answer, letter in pairs]
        return [shown[start : start + cols] for start in range(0, len(shown), cols)]

    def unslashed_mistakes(self) -> tuple[int, ...]:
        """The squares that autocheck would have slashed, had it been on."""
        places = self.rules.playable if self.rules.judged else []
        unmarked = (place for place in places if self.letters[place] and not self.marks[place] & WRONG)
        return tuple(place for place in unmarked if not self.rules.accepts(place, self.letters[place]))

    def is_free(self, place: int) -> bool:
        """Whether a square can be typed in."""
        return not self.rules.start[place] and not self.marks[place] & LOCKED

    def timed(self, move: Move) -> Move:
        """A move with its share of a clock that several players run: a second passes once for them all."""
        if self.played is None or not (self.shared or move.by_guest):
            return move
        gap = max(0.0, move.at - self.played)
        return move._replace(dt=round(gap if gap <= _LONGEST_LULL else min(gap, move.dt), 3))

    def apply(self, move: Move) -> bool:
        """Fold in a move. One that arrives twice counts once: the second time, this returns False."""
        if move.seq <= self.heard.get(move.origin, 0):
            return False
        self.heard[move.origin] = move.seq
        self._select(move)
        if self.finished is None:
            self.seconds += move.dt
            self.shared |= move.by_guest
            if self.played is None or move.at > self.played:
                self.played = move.at
            match move.kind:
                case "write" | "erase":
                    self._write(move)
                case "check" if self.rules.judged:
                    self._check(move)
                case "reveal" if self.rules.judged:
                    self._reveal(move)
                case "hint":
                    self.hinted.add(move.squares)
            if move.squares and self.full and self._is_right():
                self.finished = max(move.at, *self.stamps)
                self.came_solved = move.origin == "file"
        return True

    def _select(self, move: Move) -> None:
        if move.by_guest or (not move.word and move.cursor < 0):
            return
        # Python and a page may run on different clocks; only rival pages are ordered by time.
        last, by_hand = self._selected_by, move.by_hand
        if by_hand and last and last.origin != move.origin and move.at < last.at:
            return
        self.word, self.cursor = move.word, move.cursor
        self._selected_by = move if by_hand else last
        self.cursor_moves += not by_hand

    def _write(self, move: Move) -> None:
        for place, entry in zip(move.squares, move.letters or [""] * len(move.squares), strict=True):
            if not self.is_free(place) or move.at < self.stamps[place]:
                continue
            letter = self.rules.shown(place, entry)
            mark = PENCIL if letter and move.pencil else 0
            if letter == self.letters[place]:
                mark |= self.marks[place] & WRONG
            elif letter and not move.by_hand:
                self.scripted = True
            if move.autocheck and letter and self.rules.judged and not self.rules.accepts(place, letter):
                self.checks += not (mark & WRONG or self._was_slashed(place, letter))
                mark |= WRONG
            if letter:
                self.cleared.pop(place, None)
            elif self.letters[place] and move.kind == "erase" and len(move.squares) > 1:
                self.cleared[place] = Cleared(move.at, self.letters[place], self.marks[place])
            if self.shared and letter and (letter, mark) == (self.letters[place], self.marks[place]):
                self.changes.append(place)  # It looks the same, but is now another player's to undo.
            self.stamps[place] = move.at
            (self.by_guests.add if move.by_guest else self.by_guests.discard)(place)
            self._set(place, letter, mark)

    def _was_slashed(self, place: int, letter: str) -> bool:
        """Whether a Clear took this letter away with its slash, so that slashing it again is no new check."""
        cleared = self.cleared.get(place)
        return cleared is not None and cleared.letter == letter and bool(cleared.mark & WRONG)

    def _check(self, move: Move) -> None:
        places = [
            p for p in move.squares if self.is_free(p) and self.letters[p] and move.at >= self.stamps[p]
        ]
        self.checks += bool(places)
        for place in places:
            letter = self.letters[place]
            self._set(
                place, letter, LOCKED if self.rules.accepts(place, letter) else self.marks[place] | WRONG
            )

    def _reveal(self, move: Move) -> None:
        """Reveal squares. One that was already right does not count as help."""
        for place in move.squares:
            if not self.rules.start[place]:
                helps = not self.rules.accepts(place, self.letters[place])
                self.reveals += helps
                mark = LOCKED | (REVEALED if helps else self.marks[place] & REVEALED)
                self._set(place, self.rules.answers[place], mark)

    def _set(self, place: int, letter: str, mark: int) -> None:
        before = self.letters[place]
        if letter != before or mark != self.marks[place]:
            self.filled += bool(letter) - bool(before)
            self._right += self.rules.accepts(place, letter) - self.rules.accepts(place, before)
            self.letters[place], self.marks[place] = letter, mark
            self.changes.append(place)

    def _is_right(self) -> bool:
        if self.rules.judged:
            return self._right == self.filled
        lock = self.rules.puzzle.lock
        return lock is not None and self.has_checksum and lock.fits(self.rows())
