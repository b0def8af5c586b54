"""Finding where a student's grid had each of the teacher's words.

The grid may be the teacher's own, the same with other clues or margins, or a layout made for that student.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from xwidget.formats.exercise import slots
from xwidget.formats.exercise.slots import Slot
from xwidget.formats.exercise.submission import Submission
from xwidget.game.scoring import AnswerKey
from xwidget.plan.plan import Placed, Plan
from xwidget.puzzle import Square, find_fields, grid_of

_TRIES = 500_000  # of a word in a slot, in the search for a way to put them all in


class Match(NamedTuple):
    plan: Plan  # the teacher's words, in their order, where the student had them
    key: AnswerKey  # of that plan
    note: str  # how that differs from the teacher's exercise
    is_certain: bool  # if not, only the letters can tell that it is the same exercise


def slots_of(plan: Plan, work: Submission) -> tuple[Slot, ...]:
    """A submission that does not list its slots shows them by its shape."""
    if work.layout:
        return work.layout
    squares = [
        (row, col) for row, line in enumerate(work.letters) for col, entry in enumerate(line) if entry != "#"
    ]
    own = {square for word in plan.words for square in word.squares}
    down, right = _shift(own, squares)
    if {(row + down, col + right) for row, col in own} == set(squares):
        runs = [tuple((row + down, col + right) for row, col in word.squares) for word in plan.words]
    else:
        runs = [field.squares for field in find_fields(grid_of(work.letters))]
    return tuple(Slot(run, None) for run in runs)


def match(plan: Plan, layout: Sequence[Slot], rows: int, cols: int) -> Match | None:
    """None if the slots are not those of this exercise's words."""
    own = [slots.of_word(word) for word in plan.words]
    if sorted(len(slot.squares) for slot in own) != sorted(len(slot.squares) for slot in layout):
        return None
    in_place, choices = _in_same_places(own, layout), _choices(own, layout)
    # Without its clues, a grid of the same shape is taken to have the words in the same places.
    ways = [] if in_place and layout[0].clue is None else list(islice(_ways(plan.words, choices), 2))
    known = ways and all(slot.clue == mine.clue for slot, mine in zip(ways[0], own, strict=True))
    notes = []
    if known or (len(ways) == 1 and not in_place):
        found = ways[0]
    elif in_place:
        found = in_place
    elif all(len(each) == 1 for each in choices) and len({each[0] for each in choices}) == len(own):
        found = [each[0] for each in choices]
        notes.append("An answer was changed where it crosses another, so look at this one yourself.")
    else:
        return None
    ids = plan.ids
    reworded = [
        id for id, slot, mine in zip(ids, found, own, strict=True) if slot.clue not in (None, mine.clue)
    ]
    if reworded:
        notes.append(f"The student saw another clue for {', '.join(reworded)}.")
    words = tuple(map(_moved, plan.words, found))
    is_certain = any(slot.clue == mine.clue for slot, mine in zip(found, own, strict=True))
    is_certain |= bool(in_place) and not reworded
    theirs = replace(plan, words=words, rows=rows, cols=cols)
    return Match(theirs, AnswerKey(theirs.puzzle, plan.is_lenient), " ".join(notes), is_certain)


def has_same_shape(plan: Plan, other: Plan) -> bool:
    return bool(_in_same_places(slots.of_plan(plan), slots.of_plan(other)))


def _in_same_places(own: Sequence[Slot], layout: Sequence[Slot]) -> list[Slot]:
    """The student's slot for each of the teacher's, if the grids differ at most in their margins."""
    down, right = _shift((slot.squares[0] for slot in own), (slot.squares[0] for slot in layout))
    at = {slot.squares: slot for slot in layout}
    moved = [tuple((row + down, col + right) for row, col in slot.squares) for slot in own]
    return [at[squares] for squares in moved] if at.keys() == set(moved) else []


def _shift(squares: Iterable[Square], others: Iterable[Square]) -> Square:
    (row, col), (other_row, other_col) = min(squares), min(others, default=(0, 0))
    return other_row - row, other_col - col


def _choices(own: Sequence[Slot], layout: Sequence[Slot]) -> list[list[Slot]]:
    """For each word, the slots of its length that have its clue, or else those with a clue of no word."""
    clues = {(len(slot.squares), slot.clue) for slot in own}
    choices = []
    for mine in own:
        alike = [slot for slot in layout if len(slot.squares) == len(mine.squares)]
        unknown = [slot for slot in alike if (len(slot.squares), slot.clue) not in clues]
        choices.append([slot for slot in alike if slot.clue == mine.clue] or unknown)
    return choices


def _ways(words: Sequence[Placed], choices: list[list[Slot]]) -> Iterator[list[Slot]]:
    """Ways to give each word one of its choices, so that crossing words agree."""
    stack: list[tuple[dict[int, Slot], dict[Square, str]]] = [({}, {})]
    tries = 0
    while stack and tries < _TRIES:
        given, letters = stack.pop()
        if len(given) == len(words):
            yield [given[index] for index in range(len(words))]
            continue
        taken = set(given.values())
        left = {
            index: [slot for slot in choices[index] if slot not in taken and _agrees(word, slot, letters)]
            for index, word in enumerate(words)
            if index not in given
        }
        tries += sum(len(choices[index]) for index in left)
        index = min(left, key=lambda index: len(left[index]))
        for slot in left[index]:
            spelled = dict(zip(slot.squares, words[index].letters, strict=True))
            stack.append((given | {index: slot}, letters | spelled))


def _agrees(word: Placed, slot: Slot, letters: dict[Square, str]) -> bool:
    return all(
        letters.get(at, letter) == letter for at, letter in zip(slot.squares, word.letters, strict=True)
    )


def _moved(word: Placed, slot: Slot) -> Placed:
    (row, column), (last_row, _) = slot.squares[0], slot.squares[-1]
    return replace(word, row=row, column=column, direction="down" if last_row > row else "across")
