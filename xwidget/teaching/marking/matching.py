"""Finding where a student's grid had each of the teacher's words.

Since it was handed out, clues may have been reworded, and words added, removed or moved. The grid may also be
a layout made for that student. A word is paired with a slot by the surest sign that there is: its clue, what
the class wrote for the slot's clue, its place, its crossings, and last the student's own letters.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from xwidget.puzzle import Square
from xwidget.teaching.files.slots import ClueSlot

_TRIES = 100_000  # of a word in a slot, in the search for a way to put them all in
_SAME_MISTAKE = 3  # so many students with one entry, and none with the teacher's, were asked for another word

Spelling = tuple[str, ...]
Pairs = dict[int, ClueSlot]  # by the word's index


class Answer(NamedTuple):
    """One of the teacher's words, and its slot in the teacher's own grid."""

    letters: Spelling
    slot: ClueSlot


class Match(NamedTuple):
    pairs: Pairs
    guessed: frozenset[int] = frozenset()  # words that could have swapped places
    clashes: bool = False  # whether two answers disagree where the student's grid crossed them


def by_clue(answers: Sequence[Answer], layout: Sequence[ClueSlot]) -> Match:
    """The words whose clue and length are those of one slot, and of no other word."""
    asked, own = Counter(map(question, layout)), Counter(question(answer.slot) for answer in answers)
    slots = {question(slot): slot for slot in layout if asked[question(slot)] == own[question(slot)] == 1}
    pairs = {i: slot for i, answer in enumerate(answers) if (slot := slots.get(question(answer.slot)))}
    return Match(pairs, clashes=bool(clashing(answers, pairs)))


def match(
    answers: Sequence[Answer],
    written: Mapping[ClueSlot, Spelling],
    usual: Mapping[ClueSlot, Counter[Spelling]],
) -> Match:
    """Pair words with slots. `written` is the student's entry in each, and `usual` counts the class's."""
    pairing = _Pairing(answers, written, usual)
    if pairing.clashes and len(same := in_same_places(answers, list(written))) == len(written) == len(
        answers
    ):
        return Match(same)  # clues were moved to other words
    pairing.by_class()
    pairing.by_place()
    pairing.by_crossings()
    pairing.by_letters()
    pairing.by_place()
    pairing.by_elimination()
    return Match(pairing.pairs, frozenset(pairing.guessed), bool(clashing(answers, pairing.pairs)))


def question(slot: ClueSlot) -> tuple[int, int | None]:
    return len(slot.squares), slot.clue


def in_same_places(answers: Sequence[Answer], layout: Sequence[ClueSlot]) -> Pairs:
    """The words that have a slot in their own place, but for the grids' margins. Most must, or none count."""
    by_extent: dict[Square, list[ClueSlot]] = {}
    for slot in layout:
        by_extent.setdefault(_step(slot.squares[0], slot.squares[-1]), []).append(slot)
    by_shift: dict[Square, Pairs] = {}
    for index, (_, own) in enumerate(answers):
        for slot in by_extent.get(_step(own.squares[0], own.squares[-1]), ()):
            by_shift.setdefault(_step(own.squares[0], slot.squares[0]), {})[index] = slot
    best = max(by_shift.values(), key=len, default={})
    return best if 2 * len(best) > max(len(answers), len(layout)) else {}


def clashing(answers: Sequence[Answer], pairs: Pairs) -> set[int]:
    """The words that disagree with one that crosses them."""
    letters = _letters(answers, pairs)
    torn = {
        at for i, slot in pairs.items() for at, letter in _spelled(answers[i], slot) if letters[at] != letter
    }
    return {index for index, slot in pairs.items() if not torn.isdisjoint(slot.squares)}


class _Pairing:
    """Pairs words with slots. Each `by_` method pairs some of those that are left."""

    def __init__(
        self,
        answers: Sequence[Answer],
        written: Mapping[ClueSlot, Spelling],
        usual: Mapping[ClueSlot, Counter[Spelling]],
    ) -> None:
        self._answers, self._written, self._usual = answers, written, usual
        known = by_clue(answers, list(written))
        self.pairs, self.clashes = known.pairs, known.clashes
        self.guessed: set[int] = set()
        own = {question(answer.slot) for answer in answers}
        spellings = {answer.letters for i, answer in enumerate(answers) if i not in self.pairs}
        unknown = [s for s in written if question(s) not in own and not self._asks_for_another(s, spellings)]
        self._choices = {
            index: [slot for slot in written if question(slot) == question(mine)]
            or [slot for slot in unknown if len(slot.squares) == len(letters)]
            for index, (letters, mine) in enumerate(answers)
            if index not in self.pairs
        }

    def by_class(self) -> None:
        self._by_spelling(lambda slot: _agreed(self._usual.get(slot, Counter())))

    def by_place(self) -> None:
        same = in_same_places(self._answers, list(self._written))
        if all(same.get(index) == slot for index, slot in self.pairs.items()):
            self.pairs |= {i: same[i] for i, slots in self._left().items() if same.get(i) in slots}

    def by_crossings(self) -> None:
        if self._is_even and len(ways := list(islice(self._ways(self._left()), 2))) == 1:
            self.pairs |= ways[0]

    def by_letters(self) -> None:
        """Pair by what was written. Two words with one clue were alike to the student too."""
        before = self._left()
        for index in self._by_spelling(self._written.get):
            if len(before[index]) > 1 and self.pairs[index].clue != self._answers[index].slot.clue:
                self.guessed.add(index)

    def by_elimination(self) -> None:
        """Pair the rest where no word is right, whichever slot was whose."""
        left = self._left()
        if self._is_even and (way := next(self._ways(left), None)):
            self.pairs |= way
            return
        for index, choices in self._choices.items():
            same = [s for s in choices if s.clue == self._answers[index].slot.clue and self._is_free(s)]
            if index not in self.pairs and same:
                self.pairs[index] = max(same, key=left[index].__contains__)

    @property
    def _is_even(self) -> bool:
        return len(self._answers) == len(self._written)

    def _is_free(self, slot: ClueSlot) -> bool:
        return slot not in self.pairs.values()

    def _asks_for_another(self, slot: ClueSlot, spellings: set[Spelling]) -> bool:
        entries = self._usual.get(slot, Counter())
        return max(entries.values(), default=0) >= _SAME_MISTAKE and spellings.isdisjoint(entries)

    def _by_spelling(self, entry: Callable[[ClueSlot], Spelling | None]) -> list[int]:
        paired = []
        for index, slots in self._left().items():
            fitting = [s for s in slots if entry(s) == self._answers[index].letters and self._is_free(s)]
            if fitting:
                self.pairs[index] = fitting[0]
                paired.append(index)
        return paired

    def _left(self) -> dict[int, list[ClueSlot]]:
        return self._narrowed(self._choices, self.pairs)

    def _narrowed(self, choices: Mapping[int, list[ClueSlot]], pairs: Pairs) -> dict[int, list[ClueSlot]]:
        """For each word with no slot, those that are free and agree with the words that cross them."""
        letters, taken = _letters(self._answers, pairs), set(pairs.values())
        return {
            index: [
                slot
                for slot in slots
                if slot not in taken
                and all(letters.get(at, own) == own for at, own in _spelled(self._answers[index], slot))
            ]
            for index, slots in choices.items()
            if index not in pairs
        }

    def _ways(self, choices: Mapping[int, list[ClueSlot]]) -> Iterator[Pairs]:
        """Ways to give each word one of its choices, so that crossing words agree."""
        stack: list[tuple[Pairs, Mapping[int, list[ClueSlot]]]] = [({}, choices)]
        tries = 0
        while stack and tries < _TRIES:
            given, left = stack.pop()
            tries += len(given) + sum(map(len, left.values()))
            if not (left := self._narrowed(left, given)):
                yield given
                continue
            index = min(left, key=lambda index: len(left[index]))
            stack += ((given | {index: slot}, left) for slot in left[index])


def _agreed(entries: Counter[Spelling]) -> Spelling | None:
    """What more students wrote than wrote anything else, if two did."""
    (first, most), (_, next_most) = [*entries.most_common(2), ((), 0), ((), 0)][:2]
    return first if most > max(1, next_most) else None


def _letters(answers: Sequence[Answer], pairs: Pairs) -> dict[Square, str]:
    return {at: letter for index, slot in pairs.items() for at, letter in _spelled(answers[index], slot)}


def _spelled(answer: Answer, slot: ClueSlot) -> Iterable[tuple[Square, str]]:
    return zip(slot.squares, answer.letters, strict=True)


def _step(start: Square, end: Square) -> Square:
    return end[0] - start[0], end[1] - start[1]
