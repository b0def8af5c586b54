"""From clues as a file lists them to words: finding each one's squares, number and whole."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_CLUES, MAX_WORD_SQUARES, check_count
from xwidget.puzzle import Direction, Grid, Square, Text, Word, find_fields, number_grid
from xwidget.puzzle.mirror import mirrored_grid
from xwidget.puzzle.word import Asides

Squares = tuple[Square, ...]
Reference = tuple[str, Direction | None]

_LEADING_NUMBER = re.compile(r"[0-9]{1,6}(?![0-9])")
_REFERENCE = re.compile(r"([0-9]{1,6})[ -]?(?:([ad])[a-z]{0,5}\.?)?", re.IGNORECASE)
_SEE = re.compile(r"(?:see|bkz|bakınız|zob|patrz)\b\.? ?[0-9][\w ,.-]{0,20}|-*", re.IGNORECASE)
_DIRECTIONS: dict[str, Direction] = {"a": "across", "d": "down"}


@dataclass(frozen=True)
class ListedClue:
    """A line of a clue list. With no `squares`, its number places it."""

    direction: Direction | None  # None in a list that mixes them
    number: str
    text: Text
    squares: Squares = ()
    label: str = ""
    enumeration: str = ""
    continued: tuple[Reference, ...] = ()
    pointer: bool = False  # the file says that this line only refers to another
    pictures: tuple[str, ...] = ()
    asides: Asides = ()


def place(cells: Grid, clues: Sequence[ListedClue]) -> tuple[Grid, list[Word], list[ListedClue]]:
    """The grid, numbered if the file left that out; the words; and the clues that have no place in it."""
    check_count(len(clues), MAX_CLUES, "clues")
    check_count(sum(len(clue.squares) for clue in clues), MAX_WORD_SQUARES, "squares in its words")
    finder = SquareFinder(cells)
    if not all(clue.squares or finder.start(clue.number) for clue in clues) or not finder.numbered:
        standard, _ = number_grid(cells)
        in_order = SquareFinder(standard)
        if finder.numbered.items() <= in_order.numbered.items():
            cells, finder = standard, in_order
    clues = _in_order(cells, clues)
    placed, unplaced, total = [], [], 0
    for clue in clues:
        if squares := finder.squares(clue):
            check_count(total := total + len(squares), MAX_WORD_SQUARES, "squares in its words")
            placed.append(
                (clue if clue.number else replace(clue, number=finder.number_at(squares[0])), squares)
            )
        else:
            unplaced.append(clue)
    return cells, _words(cells, placed), unplaced


def from_the_right(cells: Grid, clues: Sequence[ListedClue]) -> Sequence[ListedClue]:
    """If the grid's numbers count from its right, the clues with across words that run leftwards."""
    last = len(cells[0]) - 1
    mirrored = mirrored_grid(cells)
    finder = SquareFinder(mirrored)
    if finder.numbered != {str(field.number): field.squares[0] for field in find_fields(mirrored)}:
        return clues
    return [
        replace(clue, squares=clue.squares or tuple((row, last - col) for row, col in finder.squares(clue)))
        for clue in clues
    ]


def _in_order(cells: Grid, clues: Sequence[ListedClue]) -> Sequence[ListedClue]:
    """Give a list with no numbers, or only bullets, the grid's own fields if they are as many."""
    if not clues:
        return [ListedClue(field.direction, "", Text(), field.squares) for field in find_fields(cells)]
    ordered = list(clues)
    for way in _DIRECTIONS.values():
        listed = {n: clue for n, clue in enumerate(clues) if clue.direction == way}
        if not any(clue.squares or any(map(str.isalnum, clue.number)) for clue in listed.values()):
            fields = [field for field in find_fields(cells) if field.direction == way]
            if len(fields) == len(listed):
                for (n, clue), field in zip(listed.items(), fields, strict=True):
                    ordered[n] = replace(clue, number="", squares=field.squares)
    return ordered


class SquareFinder:
    """Finds the squares of clues in a grid."""

    def __init__(self, cells: Grid) -> None:
        self.cells = cells
        self.numbered: dict[str, Square] = {}
        self.given: dict[str, Square] = {}
        for row, line in enumerate(cells):
            for col, cell in enumerate(line):
                if cell.open and cell.number:
                    self.numbered.setdefault(cell.number, (row, col))
                if cell.given:
                    self.given.setdefault(cell.given, (row, col))
        self.fields = {(f.direction, at): f.squares for f in find_fields(cells) for at in f.squares}

    def number_at(self, square: Square) -> str:
        return self.cells[square[0]][square[1]].number

    def start(self, number: str) -> Square | None:
        """Where "5", "5a", "5, 23" or "2-3" starts. The first crossword has "F-7", from a given F."""
        if number in self.numbered:
            return self.numbered[number]
        first = re.split(r"[-–,/&. ]", number, maxsplit=1)[0]
        bare = str(int(match[1])) if (match := _REFERENCE.fullmatch(first)) else first
        return self.numbered.get(first) or self.given.get(first) or self.numbered.get(bare)

    def squares(self, clue: ListedClue) -> Squares:
        if clue.squares:
            squares = self._open(clue)
            if clue.pointer and (start := self.start(clue.number)) in squares[1:]:
                return tuple(at for at in self.run(clue.number, clue.direction) if at in squares) or (start,)
        else:
            squares = self.run(clue.number, clue.direction)
        later = clue.continued or (() if clue.squares or clue.number.isdigit() else _later_parts(clue.number))
        for number, direction in later if squares else ():
            run = self.run(number, direction or clue.direction, either=not direction)
            squares += () if set(run) <= set(squares) else run
        return squares

    def _open(self, clue: ListedClue) -> Squares:
        """The open squares of a word, which may be given as one range that passes over blocks."""
        rows, cols = len(self.cells), len(self.cells[0])
        if not all(0 <= row < rows and 0 <= col < cols for row, col in clue.squares):
            raise PuzzleError(f"The clue {clue.number[:20]} has a square outside the grid.")
        return tuple((row, col) for row, col in clue.squares if self.cells[row][col].open)

    def run(self, number: str, direction: Direction | None, either: bool = False) -> Squares:
        if not (start := self.start(number)):
            return ()
        ways: list[Direction] = ["down", "across"] if direction == "down" else ["across", "down"]
        fields = [self.fields.get((way, start), ()) for way in ways[: 2 if either or not direction else 1]]
        field = next((field for field in fields if field[:1] == (start,)), fields[0])
        if field:
            return field[field.index(start) :]
        return (start,)  # a word of one letter


def _later_parts(number: str) -> list[Reference]:
    """The 23 Down of a clue numbered "5, 23 Down"."""
    parts = (_REFERENCE.fullmatch(part.strip()) for part in re.split("[,/&]", number[:200])[1:])
    return [(part[1], _DIRECTIONS.get((part[2] or "").lower())) for part in parts if part]


def _words(cells: Grid, placed: list[tuple[ListedClue, Squares]]) -> list[Word]:
    # With its answer filled in here, a word need not be made a second time by the puzzle.
    answers = {(row, col): cell.answer for row, line in enumerate(cells) for col, cell in enumerate(line)}
    seen: Counter[tuple[int, Direction]] = Counter()
    words = []
    for clue, squares in placed:
        direction = clue.direction or direction_of(squares)
        number = int(digits[0]) if (digits := _LEADING_NUMBER.match(clue.number)) else 0
        seen[number, direction] += 1
        label, count = clue.label or clue.number, seen[number, direction]
        words.append(
            Word(
                number,
                direction,
                squares,
                clue.text,
                "".join([answers.get(square, "") for square in squares]) or None,
                label="" if label == str(number) else label,
                enumeration=_enumeration(clue) if clue.enumeration else "",
                index=count if count > 1 else 0,
                pictures=clue.pictures,
                asides=tuple(aside for aside in clue.asides if aside[1]),
            )
        )
    return _with_wholes(words, [clue.pointer or bool(_SEE.fullmatch(str(clue.text))) for clue, _ in placed])


def _with_wholes(words: list[Word], pointers: list[bool]) -> list[Word]:
    """Make each line such as "See 5" a part of the longer word that runs on through its squares."""
    if not any(pointers):
        return words
    wholes = {
        word.squares[start : start + 2]: word
        for word, pointer in zip(words, pointers, strict=True)
        if not pointer
        for start in range(1, len(word.squares))
    }
    return [
        replace(word, part_of=whole.id) if pointer and (whole := wholes.get(word.squares[:2])) else word
        for word, pointer in zip(words, pointers, strict=True)
    ]


def direction_of(squares: Squares) -> Direction:
    return "down" if len(squares) > 1 and squares[0][1] == squares[1][1] else "across"


def _enumeration(clue: ListedClue) -> str:
    """A clue's enumeration as "3,4"; empty if the clue ends with it already."""
    lengths = ",".join(clue.enumeration.strip("() ").replace(",", " ").split())
    if not re.fullmatch(r"[0-9,'.-]*", lengths):
        return clue.enumeration.strip("() ")
    return "" if str(clue.text).replace(" ", "").endswith(f"({lengths})") else lengths
