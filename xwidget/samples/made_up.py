"""Small made-up puzzles. They draw on one short vocabulary, so answers recur as they do in a newspaper."""

from __future__ import annotations

import json
import random
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from xwidget.puzzle import Puzzle, Square, grid_of
from xwidget.puzzle.numbering import number_grid

_ACROSS, _DOWN = (0, 1), (1, 0)
_TRIES = 3  # the fullest of this many grids is kept


def made_up_puzzle(lang: str, side: int, chance: random.Random) -> Puzzle:
    """A loose grid of at most `side` squares each way, in "en" or "tr"."""
    clues = vocabulary()[lang]
    letters = max((_lay_words(list(clues), side, chance) for _ in range(_TRIES)), key=len)
    rows, cols = (range(max(ends) + 1) for ends in zip(*letters, strict=True))
    cells = grid_of([letters.get((row, col), "#") for col in cols] for row in rows)
    answers = {field.id: "".join(map(letters.__getitem__, field.squares)) for field in number_grid(cells)[1]}
    return Puzzle.from_grid(
        cells, {id: chance.choice(clues[word]) for id, word in answers.items()}, lang=lang
    )


@cache
def vocabulary() -> dict[str, dict[str, list[str]]]:
    """Each language's answers, with their clues."""
    languages: dict[str, dict[str, list[str]]] = json.loads(
        Path(__file__).with_name("vocabulary.json").read_bytes()
    )
    return languages


def _lay_words(words: list[str], side: int, chance: random.Random) -> dict[Square, str]:
    """Lay a long word along the top, and then each word that finds a place, in a random order."""
    words = [word for word in chance.sample(words, len(words)) if len(word) <= side]
    first = max(words[:8], key=len)
    letters = {(0, col): letter for col, letter in enumerate(first)}
    for word in words:
        if word != first and (places := list(_places_for(word, letters, side))):
            letters.update(zip(chance.choice(places), word, strict=True))
    return letters


def _places_for(word: str, letters: dict[Square, str], side: int) -> Iterator[list[Square]]:
    """Each run of squares where the word would cross another, and touch none in any other way."""
    crossings = [
        (square, n) for square, letter in letters.items() for n, own in enumerate(word) if own == letter
    ]
    for (row, col), n in crossings:
        for down, right in (_ACROSS, _DOWN):
            if (row - down, col - right) in letters or (row + down, col + right) in letters:
                continue
            before, *run, after = (
                (row + down * k, col + right * k) for k in range(-n - 1, len(word) - n + 1)
            )
            if min(run[0]) < 0 or max(run[-1]) >= side or before in letters or after in letters:
                continue
            beside = [[(r - right, c - down) in letters, (r + right, c + down) in letters] for r, c in run]
            if all(
                letters[square] == own if square in letters else not any(near)
                for square, own, near in zip(run, word, beside, strict=True)
            ) and not any(one in letters and other in letters for one, other in pairwise(run)):
                yield run
