"""A new clued puzzle from a dictionary, with no network."""

from __future__ import annotations

import random
from collections.abc import Mapping
from itertools import count
from numbers import Integral
from statistics import fmean
from typing import NamedTuple

from xwidget.draft.draft import Draft
from xwidget.draft.layers import put
from xwidget.locales import say
from xwidget.puzzle import Puzzle, Text, grid_of
from xwidget.setting.fill.patterns import starting_pattern
from xwidget.setting.fill.report import near_repeats
from xwidget.setting.fill.search import Search
from xwidget.setting.words.clueing import words_of
from xwidget.setting.words.dictionary import clued_words, language_named
from xwidget.setting.words.extra import SOURCE

STYLES = {
    "en": dict.fromkeys((5, 4, 6), "mini") | dict.fromkeys((9, 11, 13, 15), "british"),
    "tr": dict.fromkeys((8, 5, 6, 7, 9, 10), "kare"),
}
"""The style of each size that the common words can fill in good time. The usual size is first."""

FILLS_COMPARED = 2
WORDS_TRIED = 250  # in one pattern, before another is drawn; a limit in seconds would vary with the computer
NOISE = 1.0  # more than a setter's fill has, so that the same easy words do not keep coming back


class Filled(NamedTuple):
    puzzle: Puzzle
    clues: dict[str, str]


def generate(lang: str = "en", size: int | None = None, seed: int | None = None) -> Puzzle:
    """The best of a few fills, clued. With no `seed` one is drawn, and the title gives it."""
    lang = language_named(lang)
    if seed is None:
        seed = random.SystemRandom().randrange(1_000_000)
    elif not isinstance(seed, Integral) or seed < 0:
        raise ValueError(f"A seed is a whole number from 0 up, not {seed!r}.")
    size = next(iter(STYLES[lang])) if size is None else size
    if size not in STYLES[lang]:
        sizes = ", ".join(map(str, sorted(STYLES[lang])))
        raise ValueError(f"The sizes of generated puzzles in {lang!r} are {sizes}, not {size!r}.")
    chance = random.Random(int(seed))
    found: list[Filled] = []
    while len(found) < FILLS_COMPARED:
        grid = _filled_grid(lang, int(size), chance)
        if grid and (clues := _clues(grid, chance)):
            found.append(Filled(grid, clues))
    best = max(found, key=lambda filled: _merit(filled, clued_words(lang, int(size)).scores))
    return Puzzle.from_grid(
        best.puzzle.cells,
        best.clues,
        title=say(lang, "generated.title", seed=str(seed)),
        author="xwidget",
        copyright=say(lang, "generated.credit"),
        notes=Text.plain(say(lang, "generated.notes")),
        lang=lang,
        source=SOURCE,
    )


def _filled_grid(lang: str, size: int, chance: random.Random) -> Puzzle | None:
    """Fill a grid round a longest word drawn at random, lest the search keep finding the same fills."""
    index = clued_words(lang, size).index
    draft = Draft.on(starting_pattern(STYLES[lang][size], size, chance.getrandbits(32)), None)
    longest = max(len(field.squares) for field in draft.fields)
    first = chance.choice([field for field in draft.fields if len(field.squares) == longest])
    drawn = dict(zip(first.squares, chance.choice(index.group(longest).words), strict=True))
    search = Search(put(draft, "solution", drawn), index, seed=chance.getrandbits(32), noise=NOISE)
    if not (result := search.run(WORDS_TRIED * size / 5, clock=count().__next__)):
        return None
    letters = {**drawn, **result.letters}
    rows = [[letters.get((row, col), "#") for col in range(size)] for row in range(size)]
    return Puzzle.from_grid(grid_of(rows), lang=lang)


def _clues(grid: Puzzle, chance: random.Random) -> dict[str, str] | None:
    """A clue for each word; None if two answers are nearly one, or a word has no clue left that is fair."""
    answers = {word.id: word.answer or "" for word in grid.words}
    if near_repeats(list(answers.values()), grid.lang):
        return None
    hidden = {answer for answer in answers.values() if len(answer) > 2}
    clues: dict[str, str] = {}
    for id, answer in answers.items():
        unused = [
            clue
            for clue in clued_words(grid.lang, grid.rows).clues[answer]
            if clue not in clues.values() and hidden.isdisjoint(words_of(clue, grid.lang))
        ]
        if not unused:
            return None
        clues[id] = chance.choice(unused)
    return clues


def _merit(filled: Filled, scores: Mapping[str, float]) -> float:
    """How good a puzzle is: common words and short clues count for it."""
    answers = [word.answer or "" for word in filled.puzzle.words]
    return fmean(scores[answer] for answer in answers) - fmean(map(len, filled.clues.values())) / 5
