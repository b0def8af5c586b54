"""What a loose grid needs on paper, where there is no tint to tell a gap from a square."""

from __future__ import annotations

from dataclasses import replace

from xwidget.errors import PuzzleError
from xwidget.language.accents import unaccented
from xwidget.puzzle import BLOCK, Puzzle, Square, Word, split_letters
from xwidget.puzzle.enumeration import breaks_in


def as_worksheet(puzzle: Puzzle) -> Puzzle:
    """An exercise with blocks in its enclosed gaps, and each word's length."""
    cells = [list(row) for row in puzzle.cells]
    for row, col in _enclosed(puzzle):
        cells[row][col] = BLOCK
    words = (replace(word, enumeration=word.enumeration or str(len(word.squares))) for word in puzzle.words)
    return replace(puzzle, cells=tuple(map(tuple, cells)), words=tuple(words))


def word_bank(puzzle: Puzzle) -> list[str]:
    """The answers in the order of the alphabet, which tells nothing of their clues."""
    if not puzzle.has_solution:
        raise PuzzleError("A word bank cannot be printed: the answers are not known.")
    written = [as_written(word) for word in puzzle.words if not word.part_of]
    return sorted(written, key=lambda answer: (unaccented(answer), answer))


def as_written(word: Word) -> str:
    """An answer with the spaces and hyphens that its enumeration gives it."""
    letters = split_letters(word.answer or "")
    if len(letters) == len(word.squares):
        for after, is_hyphen in reversed(breaks_in(word)):
            letters = [*letters[:after], "-" if is_hyphen else " ", *letters[after:]]
    return "".join(letters)


def _enclosed(puzzle: Puzzle) -> set[Square]:
    """The voids from which no way over voids leads out of the grid."""
    voids = {square for square, cell in puzzle.squares() if cell.kind == "void"}
    outside = [(row, col) for row, col in voids if row in (0, puzzle.rows - 1) or col in (0, puzzle.cols - 1)]
    voids.difference_update(outside)
    while outside:
        row, col = outside.pop()
        reached = voids & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        voids -= reached
        outside += reached
    return voids
