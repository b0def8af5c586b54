"""What counts as right. The page is sent these rules as data, and has none of its own."""

from __future__ import annotations

from functools import cached_property, lru_cache

from xwidget.language.squares import usual_forms
from xwidget.puzzle import Puzzle, Square, alphabet, split_letters
from xwidget.puzzle.puzzle import halves

REBUS_CAP = 6


def readings(answer: str, lang: str = "en") -> set[str]:
    """Every entry that a square takes, before the alphabet folds it.

    A rebus also takes its first letter, so that a solver who never finds the Rebus key can finish.
    "PB/AU" takes either half, or both in either order. The language says which accents may be left off.
    """
    if len(answer) == 1 and answer.isascii():
        return {answer}
    parts = halves(answer)
    wholes = {answer, *parts, *(joint.join(order) for joint in ("/", "") for order in (parts, parts[::-1]))}
    wholes.add(alphabet(lang).upper(usual_forms(answer)))
    spelled = [letters for whole in wholes if (letters := split_letters(whole))]
    typed = wholes | {"".join(letters) for letters in spelled} | {letters[0] for letters in spelled}
    plain = set(map(alphabet(lang).plain, typed))
    return (typed | plain | {entry[0] for entry in plain if entry.isdecimal()}) - {""}


@lru_cache(maxsize=1024)
def _accepted(answer: str, lang: str) -> frozenset[str]:
    return frozenset(map(alphabet(lang).fold, readings(answer, lang)))


class Rules:
    """A puzzle as the game sees it: flat lists, by place."""

    def __init__(self, puzzle: Puzzle) -> None:
        cells = [cell for row in puzzle.cells for cell in row]
        self.puzzle = puzzle
        self.alphabet = puzzle.alphabet
        self.judged = puzzle.has_solution
        self.start = [cell.given if cell.open else "#" for cell in cells]
        self.playable = [place for place, entry in enumerate(self.start) if not entry]
        self.answers = [cell.answer if self.judged else "" for cell in cells]
        self.accepted = {answer: _accepted(answer, puzzle.lang) for answer in {*self.answers} - {""}}

    @cached_property
    def cap(self) -> int:
        """The longest entry that a square may hold."""
        return max([REBUS_CAP, *(len(split_letters(answer)) for answer in self.accepted)])

    def accepts(self, place: int, entry: str) -> bool:
        answer = self.answers[place]
        return entry != "" and (entry == answer or self.alphabet.fold(entry) in self.accepted.get(answer, ()))

    def shown(self, place: int, entry: str) -> str:
        """An entry as it is displayed. A plain letter that matches shows as the answer's own: Ç for C.

        One that is spelled as grids spell it stays, or each right カ would give itself away by turning to か.
        """
        answer, letters = self.answers[place], self.alphabet
        if entry == letters.spellings.get(answer):
            return entry
        return answer if entry == answer or letters.fold(entry) == letters.fold(answer) else entry

    def place(self, square: Square) -> int:
        return square[0] * self.puzzle.cols + square[1]

    def square(self, place: int) -> Square:
        return divmod(place, self.puzzle.cols)
