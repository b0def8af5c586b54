"""A new clued puzzle from a dictionary, with no network.

A seed alone decides its puzzle. To spare a solver what they have just had, `fresh_seed` picks among seeds.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from numbers import Integral
from typing import NamedTuple

from xwidget.draft.draft import Draft
from xwidget.draft.layers import put
from xwidget.locales import say
from xwidget.puzzle import Puzzle, Text, grid_of, split_letters
from xwidget.setting.fill.patterns import starting_pattern
from xwidget.setting.fill.report import near_repeats
from xwidget.setting.fill.search import Search
from xwidget.setting.words.clueing import words_of
from xwidget.setting.words.dictionary import Dictionary, clued_words, language_named
from xwidget.setting.words.extra import SOURCE
from xwidget.setting.words.wear import Wear

STYLES = {
    "en": dict.fromkeys((5, 4, 6), "mini") | dict.fromkeys((9, 11, 13, 15), "british"),
    "tr": dict.fromkeys((8, 5, 6, 7, 9, 10), "kare"),
}
"""The style of each size that the common words can fill in good time. The usual size is first."""

GRIDS = 999_983
"""Seeds that differ by a multiple of this give one grid with other clues."""
WORDINGS = 100  # of each grid, among which a fresh seed is picked
SEARCHES = 150  # after which no further grid is begun in picking one; a limit in seconds would vary
MOST_GRIDS = 24
STARTS = 6  # first words that are tried in one pattern, which takes longer to draw than to search
WORDS_TRIED = 50  # from one first word, for each row of the grid
NOISE = 2.0  # more than a setter's fill has, so that the same easy words do not keep coming back


class Filled(NamedTuple):
    """A grid, and the clues that each of its words may have, by id."""

    grid: Puzzle
    choices: Mapping[str, Sequence[str]]

    @property
    def answers(self) -> list[str]:
        return [word.answer or "" for word in self.grid.words]

    def clues(self, seed: int) -> dict[str, str]:
        chance = random.Random(seed)
        return {id: chance.choice(clues) for id, clues in self.choices.items()}


def generate(lang: str, size: int | None, seed: int) -> Puzzle:
    """The puzzle of a seed, which its title gives."""
    lang = language_named(lang)
    size, seed = size_named(lang, size), seed_named(seed)
    filled, _ = _grid(lang, size, seed % GRIDS)
    return Puzzle.from_grid(
        filled.grid.cells,
        filled.clues(seed),
        title=say(lang, "generated.title", seed=str(seed)),
        author="xwidget",
        copyright=say(lang, "generated.credit"),
        notes=Text.plain(say(lang, "generated.notes")),
        lang=lang,
        source=SOURCE,
    )


def fresh_seed(lang: str, size: int | None, wear: Wear, chance: random.Random) -> int:
    """Of some seeds drawn at random, the one whose answers and clues are the least worn."""
    size = size_named(lang, size)
    costs: dict[int, float] = {}
    searches = 0
    for number in chance.sample(range(GRIDS), MOST_GRIDS):
        filled, searched = _grid(lang, size, number)
        answers = filled.answers
        of_grid = wear.of_grid(answers)
        for seed in range(number, WORDINGS * GRIDS, GRIDS):
            costs[seed] = of_grid + sum(map(wear.of_clue, answers, filled.clues(seed).values()))
            if not costs[seed]:
                return seed
        if (searches := searches + searched) > SEARCHES:
            break
    return min(costs, key=costs.__getitem__)


def size_named(lang: str, size: int | None) -> int:
    """The size that was asked for, which must be one of the language's, or its usual one."""
    if size is not None and size not in STYLES[lang]:
        sizes = ", ".join(map(str, sorted(STYLES[lang])))
        raise ValueError(f"The sizes of generated puzzles in {lang!r} are {sizes}, not {size!r}.")
    return int(size or next(iter(STYLES[lang])))


def seed_named(seed: object) -> int:
    if not isinstance(seed, Integral) or seed < 0:
        raise ValueError(f"A seed is a whole number from 0 up, not {seed!r}.")
    return int(seed)


def attempts(
    words: Dictionary, lang: str, style: str, size: int, chance: random.Random
) -> Iterator[Filled | None]:
    """Search without end, and yield what each search found.

    Each begins from a longest word drawn at random, lest it keep finding the same fills.
    """
    while True:
        draft = Draft.on(starting_pattern(style, size, chance.getrandbits(32)), None)
        longest = max(len(field.squares) for field in draft.fields)
        fields = [field for field in draft.fields if len(field.squares) == longest]
        for _ in range(STARTS):
            if not (firsts := words.index.group(longest).words):
                yield None
                continue
            drawn = dict(
                zip(chance.choice(fields).squares, split_letters(chance.choice(firsts)), strict=True)
            )
            seed = chance.getrandbits(32)
            search = Search(put(draft, "solution", drawn), words.index, seed=seed, noise=NOISE)
            if not (result := search.run(WORDS_TRIED * size, clock=count().__next__)):
                yield None
                continue
            letters = {**drawn, **result.letters}
            rows = [[letters.get((row, col), "#") for col in range(size)] for row in range(size)]
            grid = Puzzle.from_grid(grid_of(rows), lang=lang)
            filled = Filled(grid, fair_clues(grid, words.clues))
            yield filled if all(filled.choices.values()) and not near_repeats(filled.answers, lang) else None


def fair_clues(grid: Puzzle, clues: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """Each word's clues that neither name an answer of the grid nor also belong to another."""
    answers = {word.id: word.answer or "" for word in grid.words}
    hidden = {answer for answer in answers.values() if len(answer) > 2}
    uses = Counter(clue for answer in answers.values() for clue in clues[answer])
    return {
        id: [
            clue for clue in clues[answer] if uses[clue] == 1 and hidden.isdisjoint(words_of(clue, grid.lang))
        ]
        for id, answer in answers.items()
    }


@lru_cache(maxsize=MOST_GRIDS)
def _grid(lang: str, size: int, number: int) -> tuple[Filled, int]:
    """The grid of a number, and how many searches it took."""
    tried = attempts(clued_words(lang, size), lang, STYLES[lang][size], size, random.Random(number))
    return next((filled, searches) for searches, filled in enumerate(tried, 1) if filled)
