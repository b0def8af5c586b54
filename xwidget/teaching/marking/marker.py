"""Marking one submission on the words that it shares with the exercise, with a note of the rest."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from xwidget.puzzle import MAX_SIDE, Square, find_fields, grid_of
from xwidget.teaching.files import slots
from xwidget.teaching.files.slots import ClueSlot
from xwidget.teaching.files.submission import Submission
from xwidget.teaching.marking.matching import (
    Answer,
    Match,
    Spelling,
    by_clue,
    clashing,
    in_same_places,
    match,
    question,
)
from xwidget.teaching.plan import Placed, Plan

_MISFIT = "Its letters do not fit the grid."
_OTHER_GRID = (
    "It answers another grid, and does not list its clues. "
    "Mark it with the exercise as it was saved when it was handed out."
)
_LEAST_SHARED = 1 / 3  # of the words; two exercises on one subject have a few in common
_LEAST_LISTED = 3 / 4  # of a paper's clues; in a long list, some checksums are alike by chance

Written = Mapping[ClueSlot, Spelling]


class Marked(NamedTuple):
    note: str
    points: float
    max_points: float
    words: Sequence[bool | None]  # whether each of the plan's words is right, if the student had it
    typed: Sequence[str | None]  # what the student wrote for each


class Unmarkable(Exception):
    def __init__(self, flag: str, note: str) -> None:
        self.flag, self.note = flag, note


class Marker:
    """Marks papers. The whole class's `works` tell what a clue asked for before it was reworded."""

    def __init__(self, plan: Plan, works: Sequence[Submission], spare: Sequence[Placed] = ()) -> None:
        self.plan = plan
        self._works, self._spare = works, spare
        self._plain = cache(plan.compared)
        self._answers = list(map(self._answer, plan.words))
        self._squares = {square for word in plan.words for square in word.squares}
        self._by_clue = cache(self._match_by_clue)

    def mark(self, work: Submission) -> Marked:
        if not _is_whole(work):
            raise Unmarkable("broken", _MISFIT)
        written = self._written(work)
        answers, found = self._by_clue(tuple(written))
        if len(found.pairs) < len(written) or found.clashes:
            usual = {slot: self._usual[key] for slot, key in _questions(work, written).items()}
            found = match(answers, written, usual)
            self._check_is_same(answers, found, written, usual, work)
        elif len(found.pairs) < 2:
            self._check_is_same(answers, found, written, {}, work)
        right = {index: written[slot] == answers[index].letters for index, slot in found.pairs.items()}
        note = " ".join([*self._changes(answers, found, written), *self._unseen_changes(work, found)])
        words = [right.get(index) for index in range(len(self._answers))]
        entries = {index: _typed(work, slot) for index, slot in found.pairs.items()}
        typed = [entries.get(index) for index in range(len(self._answers))]
        return Marked(note, *self._points(answers, found, written, right), words, typed)

    def _answer(self, word: Placed) -> Answer:
        return Answer(tuple(map(self._plain, word.letters)), slots.of_word(word))

    def _written(self, work: Submission) -> Written:
        return {
            slot: tuple([self._plain(work.letters[row][col]) for row, col in slot.squares])
            for slot in work.layout or self._slots_by_shape(work)
        }

    def _slots_by_shape(self, work: Submission) -> list[ClueSlot]:
        """The slots of a submission that lists none, whose fingerprint alone tells of its clues."""
        squares = _open_squares(work)
        (top, left), (own_top, own_left) = min(squares, default=(0, 0)), min(self._squares)

        def moved(own: Iterable[Square]) -> tuple[Square, ...]:
            return tuple((row + top - own_top, col + left - own_left) for row, col in own)

        if set(moved(self._squares)) != squares:
            return [ClueSlot(field.squares, None) for field in find_fields(grid_of(work.letters))]
        is_own = work.exercise == self.plan.fingerprint
        return [ClueSlot(moved(own.squares), own.clue if is_own else None) for _, own in self._answers]

    def _match_by_clue(self, layout: tuple[ClueSlot, ...]) -> tuple[list[Answer], Match]:
        """The exercise's words, then any others that were picked from its list for this paper."""
        own = self._answers
        if set(layout) == {answer.slot for answer in own}:
            return own, Match({index: answer.slot for index, answer in enumerate(own)})
        asked = set(map(question, layout))
        if unknown := asked - {question(answer.slot) for answer in own}:
            pool = own + [answer for key in sorted(unknown, key=str) for answer in self._listed.get(key, ())]
            misfits = clashing(pool, by_clue(pool, layout).pairs)
            pool = [answer for i, answer in enumerate(pool) if i < len(own) or i not in misfits]
            if len(asked & {question(answer.slot) for answer in pool}) >= _LEAST_LISTED * len(asked):
                own = pool
        return own, by_clue(own, layout)

    @cached_property
    def _listed(self) -> Mapping[Hashable, list[Answer]]:
        found = defaultdict[Hashable, list[Answer]](list)
        for answer in map(self._answer, self._spare):
            found[question(answer.slot)].append(answer)
        return found

    @cached_property
    def _usual(self) -> Mapping[Hashable, Counter[Spelling]]:
        """How many students gave each full entry for each question."""
        given: set[tuple[Hashable, Spelling, str | int]] = set()
        for number, work in enumerate(filter(_is_whole, self._works)):
            written = self._written(work)
            asked = _questions(work, written).items()
            given.update((key, written[s], work.name or number) for s, key in asked if all(written[s]))
        counts = defaultdict[Hashable, Counter[Spelling]](Counter)
        for key, entry, _ in given:
            counts[key][entry] += 1
        return counts

    def _check_is_same(
        self,
        answers: Sequence[Answer],
        found: Match,
        written: Written,
        usual: Mapping[ClueSlot, Counter[Spelling]],
        work: Submission,
    ) -> None:
        """Check that a paper is of this exercise: some slots have the same clue, or the right word."""
        in_place = in_same_places(answers, list(written))
        shared = sum(
            slot.clue == answers[index].slot.clue
            or answers[index].letters in (written[slot], *usual.get(slot, ()))
            or (slot.clue is None and in_place.get(index) == slot)
            for index, slot in found.pairs.items()
        )
        fewer = min(len(written), len(self._answers))
        is_complete = len(found.pairs) == len(written) == len(self._answers)
        if shared and (is_complete or shared >= min(fewer, max(2, _LEAST_SHARED * fewer))):
            return
        if work.exercise == self.plan.fingerprint:
            raise Unmarkable("broken", _MISFIT)
        if not work.layout:
            raise Unmarkable("foreign", _OTHER_GRID)
        few = f" Only {shared} of its {len(written)} are in this one." * bool(shared)
        raise Unmarkable("foreign", f"It answers an exercise with other words.{few}")

    def _points(
        self, answers: Sequence[Answer], found: Match, written: Written, right: Mapping[int, bool]
    ) -> tuple[float, float]:
        """The points that were earned, and the most that the marked words give."""
        earned: float
        if self.plan.scoring == "whole":
            earned, most = all(right.values()), 1
        elif self.plan.scoring == "word":
            earned, most = sum(right.values()), len(right)
        else:
            squares: dict[Square, bool] = {}
            for index, slot in found.pairs.items():
                for at, entry, letter in zip(
                    slot.squares, written[slot], answers[index].letters, strict=True
                ):
                    squares[at] = squares.get(at, False) or entry == letter
            earned, most = sum(squares.values()), self._own_size(answers, found)
            if most != len(squares):
                scaled = round(earned / len(squares) * most * self.plan.points, 2)
                return scaled, round(most * self.plan.points, 9)
        return round(earned * self.plan.points, 9), round(most * self.plan.points, 9)

    def _own_size(self, answers: Sequence[Answer], found: Match) -> int:
        """The squares of a paper's layout, which scale its points so that all can earn the same."""
        count = len(self._answers)
        if len(found.pairs) == count:
            return len(self._squares)
        own = {square for index in found.pairs if index < count for square in answers[index].slot.squares}
        return len(own) + sum(len(answers[index].letters) for index in found.pairs if index >= count)

    def _changes(self, answers: Sequence[Answer], found: Match, written: Written) -> Iterator[str]:
        pairs, ids = found.pairs, self.plan.ids
        labels = [*ids, *("".join(answer.letters) for answer in answers[len(ids) :])]

        def named(indexes: Iterable[int]) -> str:
            return ", ".join(labels[index] for index in sorted(indexes))

        reworded = [i for i, slot in pairs.items() if slot.clue not in (None, answers[i].slot.clue)]
        if reworded:
            yield f"The student saw another clue for {named(reworded)}."
        if wrong := [
            i for i in reworded if all(written[pairs[i]]) and written[pairs[i]] != answers[i].letters
        ]:
            yield f"If the answer of {named(wrong)} was changed too, mark that yourself."
        if found.guessed:
            yield f"Only the student's letters tell which slot was {named(found.guessed)}."
        if found.clashes:
            yield "An answer was changed where it crosses another, so look at this one yourself."
        if listed := [index for index in pairs if index >= len(ids)]:
            yield f"The student had other words of the list, which count: {named(listed)}."
        if absent := set(range(len(ids))) - pairs.keys():
            yield f"Not marked, as the student's grid is not known to have had them: {named(absent)}."
        if others := written.keys() - set(pairs.values()):
            entries = ", ".join("".join(each or "_" for each in written[slot]) for slot in sorted(others))
            yield f"Not marked, as this exercise is not known to have them: {entries}."

    def _unseen_changes(self, work: Submission, found: Match) -> Iterator[str]:
        """Notes on what the student saw differently.

        A code does not tell its grid's size, and a student's own layout is meant to differ.
        """
        rows, cols, count = len(work.letters), len(work.letters[0]), len(self._answers)
        is_resized = work.exercise and (rows, cols) != (self.plan.rows, self.plan.cols)
        if (
            is_resized
            and len(found.pairs) == count
            and in_same_places(self._answers, list(found.pairs.values())) == found.pairs
        ):
            yield f"The student's grid was {cols}×{rows}, with the words in the same places."
        elif not work.layout and work.exercise != self.plan.fingerprint:
            yield "The student saw other clues, or the words in other places."


def _questions(work: Submission, written: Written) -> dict[ClueSlot, Hashable]:
    """What each slot asked, in terms that hold across a class. A clue that serves two slots tells nothing."""
    if not work.layout:
        return {slot: (work.exercise, slot.squares) for slot in written}
    counts = Counter(map(question, written))
    return {slot: question(slot) for slot in written if counts[question(slot)] == 1}


def _typed(work: Submission, slot: ClueSlot) -> str:
    """A slot's letters as the student left them, with "_" for each gap. Empty if it has none."""
    letters = [work.letters[row][col] for row, col in slot.squares]
    return "".join(letter or "_" for letter in letters) if any(letters) else ""


def _open_squares(work: Submission) -> set[Square]:
    return {
        (row, col) for row, line in enumerate(work.letters) for col, entry in enumerate(line) if entry != "#"
    }


def _is_whole(work: Submission) -> bool:
    widths = set(map(len, work.letters))
    if len(widths) != 1 or not 0 < min(widths) <= MAX_SIDE or len(work.letters) > MAX_SIDE:
        return False
    return all(
        row < len(work.letters) and col < min(widths)
        for slot in work.layout
        for row, col in slot.squares[-1:]
    )
