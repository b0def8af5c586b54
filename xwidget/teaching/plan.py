"""An exercise: words that the author has placed, and how they are scored."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from xwidget.errors import PuzzleError
from xwidget.game.scoring import Mode
from xwidget.language.accents import without_accents
from xwidget.language.letters import DIGITS
from xwidget.puzzle import VOID, Cell, Direction, Puzzle, Square, Text, Word, alphabet, split_letters
from xwidget.puzzle.enumeration import breaks, with_breaks
from xwidget.puzzle.text import NO_TEXT

SMALLEST, LARGEST = 2, 30
LOOKS = ("playful", "notebook")

Keyboard = Literal["usual", "more", "device"]
"""What a phone shows: the language's keys, those with its further rows, or the device's own keyboard."""


@dataclass(frozen=True)
class Placed:
    letters: tuple[str, ...] = field(repr=False)  # capitals, one for each square; all "" in a handout
    clue: Text
    row: int
    column: int
    direction: Direction
    id: str = field(default="", repr=False, compare=False)  # the author's own, which is often the answer
    linked: bool = False  # whether the clue was written with a link in it
    enumeration: str = ""  # "4,4" or "1-3", for an answer of several words

    @property
    def answer(self) -> str:
        return "".join(self.letters)

    @property
    def written(self) -> str:
        """The answer with its spaces and hyphens."""
        return with_breaks(self.letters, self.enumeration)

    @property
    def squares(self) -> tuple[Square, ...]:
        steps = range(len(self.letters))
        if self.direction == "across":
            return tuple((self.row, self.column + step) for step in steps)
        return tuple((self.row + step, self.column) for step in steps)


@dataclass(frozen=True)
class Plan:
    """An exercise's words and scoring. `issues` finds its faults; only one with no errors has a `puzzle`."""

    words: tuple[Placed, ...]
    rows: int
    cols: int
    prompt: Text | None = None
    scoring: Mode = "word"
    points: float = 1
    lang: str = "en"
    look: str | None = None
    title: str = ""
    id: str = "crossword-1"
    allow_solution: bool = False
    folds: bool = False  # practice matches letters as their source does
    digits: bool = False  # whether an answer has one; else the page passes over the digit keys
    right_to_left: bool | None = None  # the answers tell, where there are any
    ligatures: bool = False  # what `has_ligatures` was, in a copy with no answers
    keyboard: Keyboard = "usual"  # what `needed_keyboard` was, in a copy with no answers
    accents: bool = True  # whether marking tells É from E
    student: str = ""  # whose handout this is, if it was made for one

    def compared(self, entry: str) -> str:
        """An entry or an answer's letter as marking compares it. The shapes of one letter are alike."""
        letters = alphabet(self.lang)
        capitals = letters.upper(entry)
        if not self.accents:
            plain = without_accents(letters.unify(capitals))
            return letters.fold(plain) if plain != "SS" else "S"  # ß has only one square
        return letters.plain(capitals) if self.folds else letters.unify(capitals)

    @cached_property
    def has_ligatures(self) -> bool:
        """Whether a square holds Œ or the like, so that typing one must not fill two."""
        respell = alphabet(self.lang).respell
        return self.ligatures or any(len(respell(word.answer)) > len(word.answer) for word in self.words)

    @cached_property
    def needed_keyboard(self) -> Keyboard:
        """The least keyboard on which every answer can be typed for full marks."""
        letters = {letter for word in self.words for letter in word.letters}
        wanted = set("".join(map(self.compared, letters))) - set(DIGITS)
        if not wanted:
            return self.keyboard
        keyboards: tuple[Keyboard, ...] = ("usual", "more")
        typed = {name: "".join(map(self.compared, "".join(self.keys(name)))) for name in keyboards}
        return next((name for name in keyboards if wanted <= set(typed[name])), "device")

    def keys(self, keyboard: Keyboard) -> list[str]:
        """The rows of a phone's keys, which are the language's. There are none for the device's keyboard."""
        letters = alphabet(self.lang)
        if keyboard == "device" or not letters.keys:
            return []
        more = [row for row in letters.more_keys if (self.digits if row == DIGITS else keyboard == "more")]
        return [*more, *letters.accent_keys, *letters.keys]

    def fitted(self, target: str | Word, text: str) -> str:
        """A word's text with the ligatures that its squares call for: CŒUR for "coeur"."""
        if not self.has_ligatures:
            return text
        letters, word = alphabet(self.lang), self.puzzle.word(target) if isinstance(target, str) else target
        return letters.close_up("".join(letters.upper(text).split()), len(word.squares))

    @cached_property
    def numbers(self) -> dict[Square, int]:
        """The number of each square where a word starts, in reading order."""
        starts = sorted({(word.row, word.column) for word in self.words})
        return {start: number for number, start in enumerate(starts, 1)}

    @cached_property
    def ids(self) -> list[str]:
        """What the puzzle calls each word: "1A"."""
        return [f"{self.numbers[w.row, w.column]}{w.direction[0].upper()}" for w in self.words]

    @cached_property
    def puzzle(self) -> Puzzle:
        letters = {at: letter for w in self.words for at, letter in zip(w.squares, w.letters, strict=True)}
        cells = tuple(
            tuple(
                Cell(letters[row, col], str(self.numbers.get((row, col), "")))
                if (row, col) in letters
                else VOID
                for col in range(self.cols)
            )
            for row in range(self.rows)
        )
        words = (
            Word(self.numbers[w.row, w.column], w.direction, w.squares, w.clue, enumeration=w.enumeration)
            for w in self.words
        )
        listed = tuple(sorted(words, key=lambda word: word.number))
        return Puzzle(
            cells,
            listed,
            self.title,
            lang=self.lang,
            prologue=self.prompt or NO_TEXT,
            source="exercise",
            right_to_left=self.right_to_left,
        )

    @cached_property
    def fingerprint(self) -> str:
        """Ties a submission to its exercise. It sums up only what students see, so it gives nothing away."""
        seen = [(word.squares, str(word.clue).split()) for word in self.puzzle.words]
        return hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:20]

    def without_answers(self) -> Plan:
        """What a student may have. How it is scored stays with the teacher too."""
        words = tuple(replace(word, letters=("",) * len(word.letters), id="") for word in self.words)
        return Plan(
            words,
            self.rows,
            self.cols,
            self.prompt,
            lang=self.lang,
            look=self.look,
            title=self.title,
            digits=self.digits,
            right_to_left=self.puzzle.right_to_left,
            ligatures=self.has_ligatures,
            keyboard=self.needed_keyboard,
            student=self.student,
        )


def plan_of(puzzle: Puzzle) -> Plan:
    """An exercise on the words of any puzzle that is plain enough."""
    if max(puzzle.rows, puzzle.cols) > LARGEST:
        raise PuzzleError(
            f"The grid is {puzzle.cols}×{puzzle.rows}; an exercise has at most {LARGEST} a side."
        )
    words = tuple(_placed(puzzle, word) for word in puzzle.words)
    rows, cols = max(puzzle.rows, SMALLEST), max(puzzle.cols, SMALLEST)
    return Plan(
        words,
        rows,
        cols,
        puzzle.prologue or None,
        lang=puzzle.lang,
        title=puzzle.title,
        digits=has_digits(words),
        right_to_left=None if puzzle.has_solution else puzzle.right_to_left,
    )


def has_digits(words: Iterable[Placed]) -> bool:
    return any(letter.isdecimal() for word in words for letter in word.letters)


def _placed(puzzle: Puzzle, word: Word) -> Placed:
    cells = [puzzle.cells[row][col] for row, col in word.squares]
    letters = tuple((cell.answer or cell.given) if puzzle.has_solution else "" for cell in cells)
    placed = Placed(
        letters,
        word.clue,
        *word.squares[0],
        word.direction,
        enumeration=breaks(word.enumeration, len(letters)),
    )
    if placed.squares != word.squares or any(len(split_letters(letter)) > 1 for letter in letters):
        raise PuzzleError(
            f"{word.id} cannot be in an exercise, whose words run straight, a letter to a square."
        )
    return placed
