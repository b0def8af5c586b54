"""A new puzzle from the answers and clues that the solver has met in one source."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from xwidget.errors import NoPuzzle
from xwidget.language.tags import primary
from xwidget.puzzle import Direction, Puzzle, grid_of, split_letters
from xwidget.records.clues import clues_met
from xwidget.setting.fill.report import near_repeats
from xwidget.setting.words.dictionary import Dictionary
from xwidget.setting.words.generate import STYLES, Filled, attempts, fair_clues, size_named
from xwidget.setting.words.reusable import is_reusable
from xwidget.setting.words.wear import Wear
from xwidget.store import Store, puzzles
from xwidget.store.outcomes import ClueOutcome, Outcome

FEWEST_MET = 30
FEWEST_WORDS = 4
MISSED_WEIGHT = 12  # how much likelier a missed answer is to be drawn
PARTLY_MISSED_WEIGHT = 3  # and one of which only some letters were revealed, as by a crossing word
FEWEST_FOR_A_FULL_GRID = 500  # answers; with fewer, the search is not worth its time
SEARCHES = 300
FILLS_COMPARED = 20
LOOSE_SIDE = 11
SQUARES_PER_WORD = 6  # in a loose grid

LayOut = Callable[[Sequence[tuple[str, ...]], int, int], Sequence[tuple[int, int, Direction] | None]]
"""Given words, a seed and a side, says where each word goes in a grid whose words touch only to cross."""


class Met(NamedTuple):
    """The answers of one language with their clues. One that was `missed` has only those that were."""

    lang: str
    clues: dict[str, list[str]]
    missed: dict[str, int]  # the weight of each


def answers_met(store: Store, source: str, title: str, lang: str | None) -> Met:
    """What the finished puzzles of a source hold in `lang`, or in their commonest language."""
    solves = [solve for batch in clues_met(store, source, quiet=True) for solve in batch]
    languages = Counter(primary(outcome.lang) for _, outcome in solves)
    chosen = primary(str(lang)) if lang else max(languages, key=languages.__getitem__, default="en")
    clues: dict[str, dict[str, None]] = {}
    missed: dict[str, dict[str, None]] = {}
    weights: dict[str, int] = {}
    for met, weight in (
        weighed
        for result, outcome in solves
        if primary(outcome.lang) == chosen
        for weighed in _weighed(store, result.puzzle, outcome)
    ):
        is_plain = len(split_letters(met.answer)) == met.length > 1  # no rebus
        if is_plain and is_reusable(met.clue, met.answer, chosen):
            clues.setdefault(met.answer, {})[met.clue] = None
            if weight > 1:
                weights[met.answer] = max(weight, weights.get(met.answer, 0))
                missed.setdefault(met.answer, {})[met.clue] = None
    if languages and chosen not in languages:
        others = " or ".join(map(repr, languages))
        raise NoPuzzle(f"The puzzles that you have finished in {title} are in {others}, not in {lang!r}.")
    if len(clues) < FEWEST_MET:
        raise NoPuzzle(
            f"You have met too few answers in {title} to make a puzzle of: {len(clues)}, and it takes "
            f"{FEWEST_MET}. Finish more puzzles there, or leave out source=."
        )
    return Met(chosen, {answer: list(found) for answer, found in sorted((clues | missed).items())}, weights)


def _weighed(store: Store, key: str, outcome: Outcome) -> Iterator[tuple[ClueOutcome, int]]:
    """Each clue of a solve with its weight. A word was only partly revealed if one across it was not."""
    unaided = [clue.word for clue in outcome.clues if not clue.revealed]
    puzzle = puzzles.find(store, key) if len(unaided) < len(outcome.clues) else None
    squares = {word.id: word.squares for word in puzzle.words} if puzzle else {}
    solved = {square for id in unaided for square in squares.get(id, ())}
    for clue in outcome.clues:
        if clue.wrong_tries or (clue.revealed and solved.isdisjoint(squares.get(clue.word, ()))):
            yield clue, MISSED_WEIGHT
        else:
            yield clue, PARTLY_MISSED_WEIGHT if clue.revealed else 1


def fill(met: Met, size: int | None, wear: Wear, chance: random.Random, lay_out: LayOut) -> Filled:
    """A grid of met answers alone: a full one if they can fill it, and else a loose one."""
    like = met.lang if met.lang in STYLES else "en"
    side = size_named(like, size)
    weights = {answer: met.missed.get(answer, 1) / (1 + 2 * wear.of_answer(answer)) for answer in met.clues}
    if len(weights) >= FEWEST_FOR_A_FULL_GRID:
        words = Dictionary({answer: 500 + 40 * math.log(each) for answer, each in weights.items()}, met.clues)
        tried = islice(attempts(words, met.lang, STYLES[like][side], side, chance), SEARCHES)
        usable = (
            filled
            for filled in tried
            if filled
            and wear.of_grid(filled.answers) < math.inf
            and not (met.missed and met.missed.keys().isdisjoint(filled.answers))
        )
        if found := list(islice(usable, FILLS_COMPARED)):
            return max(found, key=lambda filled: sum(map(weights.__getitem__, filled.answers)))
    return _loose(met, weights, LOOSE_SIDE if size is None else side, chance, lay_out)


def _loose(
    met: Met, weights: Mapping[str, float], side: int, chance: random.Random, lay_out: LayOut
) -> Filled:
    """A grid of answers that are drawn by their weights, and touch only where they cross."""
    fitting = (answer for answer in weights if len(split_letters(answer)) <= side)
    drawn: list[str] = []
    for answer in sorted(fitting, key=lambda answer: chance.expovariate(weights[answer])):
        if not near_repeats([*drawn, answer], met.lang):
            drawn.append(answer)
        if len(drawn) > side * side // SQUARES_PER_WORD + 1:
            break
    words = [tuple(split_letters(answer)) for answer in drawn]
    places = lay_out(words, chance.getrandbits(32), side)
    letters = {}
    for word, place in zip(words, places, strict=True):
        if place:
            row, col, direction = place
            for step, letter in enumerate(word):
                letters[(row, col + step) if direction == "across" else (row + step, col)] = letter
    if len(places) - places.count(None) < FEWEST_WORDS:
        raise NoPuzzle(f"Too few of the answers that you have met cross in a grid of {side} by {side}.")
    rows, cols = (range(min(line), max(line) + 1) for line in zip(*letters, strict=True))
    grid = Puzzle.from_grid(grid_of([letters.get((r, c), "#") for c in cols] for r in rows), lang=met.lang)
    fair = fair_clues(grid, met.clues)
    return Filled(grid, {word.id: fair[word.id] or met.clues[word.answer or ""] for word in grid.words})
