"""Marking a class: a mark for each thing that was handed in, and one for each student who is missing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from xwidget.exercises.handed_in import HandedIn, Paper, papers
from xwidget.exercises.matching import has_same_shape, match, slots_of
from xwidget.exercises.names import Roster, Students, read_roster
from xwidget.formats.exercise.submission import Submission
from xwidget.game.scoring import AnswerKey, Score
from xwidget.plan.plan import Plan
from xwidget.puzzle import MAX_SIDE

_FOREIGN = "It answers an exercise with other words."
_MISFIT = "Its letters do not fit the grid."


@dataclass(frozen=True)
class Mark:
    """One that does not count has a `flag` and no points. A `note` says why, or what else was noticed."""

    name: str = ""
    file: str = ""
    submitted: float | None = None
    flag: str = ""
    note: str = ""
    points: float | None = None
    max_points: float | None = None
    words: Sequence[bool | None] = ()  # whether each of the plan's words is right, if the student had it


def mark(
    plan: Plan, handed_in: HandedIn, roster: Roster | None = None, earlier: Callable[[], Plan] | None = None
) -> list[Mark]:
    """`earlier` gives the grid that the first release made of the same word list and seed."""
    names = [] if roster is None else read_roster(roster, plan.lang)
    students = Students()
    for name in names:
        students.enrol(name)
    marker = _Marker(plan, earlier)
    marks = _without_repeats([marker.mark(paper) for paper in papers(handed_in)], students)
    return marks if roster is None else _by_roster(marks, names, students)


class _Marker:
    """Marks papers, and works out only once what the papers of one layout share."""

    def __init__(self, plan: Plan, earlier: Callable[[], Plan] | None = None) -> None:
        self.plan = plan
        self._match = cache(partial(match, plan))
        self._earlier = earlier and cache(lambda: _Marker(earlier()))
        self._upper = cache(plan.puzzle.alphabet.upper)
        blank = [[""] * plan.cols] * plan.rows
        self._most = AnswerKey(plan.puzzle).score(blank, plan.scoring, plan.points).max_points

    def mark(self, paper: Paper) -> Mark:
        plan, work = self.plan, paper.work
        if not work:
            return Mark("", paper.file, None, paper.flag, paper.note)
        unmarked = Mark(work.name, paper.file, work.submitted)
        if not _is_whole(work):
            return replace(unmarked, flag="broken", note=_MISFIT)
        earlier = self._earlier() if self._earlier and not work.layout else None
        if earlier and earlier.plan != plan and work.exercise == earlier.plan.fingerprint:
            return self._by_own_words(earlier.mark(paper), earlier.plan)
        is_own = work.exercise == plan.fingerprint
        if not (found := self._match(slots_of(plan, work), len(work.letters), len(work.letters[0]))):
            return replace(
                unmarked, flag="broken" if is_own else "foreign", note=_MISFIT if is_own else _FOREIGN
            )
        letters = [list(map(self._upper, row)) for row in work.letters]
        result = found.key.score(letters, plan.scoring, plan.points)
        right = result.words or found.key.verdicts(found.key.misses(letters))
        if not (found.is_certain or any(right.values())):
            return replace(unmarked, flag="foreign", note=_FOREIGN)
        note = " ".join(filter(None, (found.note, _difference(plan, found.plan, work))))
        words = [right[id] for id in found.plan.ids]
        return replace(unmarked, note=note, points=self._scaled(result), max_points=self._most, words=words)

    def _scaled(self, result: Score) -> float | None:
        """Layouts differ in their number of squares, and every student is to have the same most points."""
        if result.points and result.max_points and self._most and result.max_points != self._most:
            return round(result.points / result.max_points * self._most, 2)
        return result.points

    def _by_own_words(self, mark: Mark, theirs: Plan) -> Mark:
        """A mark for another grid of the list, which may have had room for other words."""
        if mark.flag:
            return mark
        fold = self.plan.puzzle.alphabet.fold  # the capitals of the two may differ
        right = dict(zip((fold(word.answer) for word in theirs.words), mark.words, strict=True))
        note = f"The student had an earlier xwidget's grid of this list, with {len(theirs.words)} words."
        return replace(mark, note=note, words=[right.get(fold(word.answer)) for word in self.plan.words])


def _is_whole(work: Submission) -> bool:
    widths = set(map(len, work.letters))
    if len(widths) != 1 or not 0 < min(widths) <= MAX_SIDE or len(work.letters) > MAX_SIDE:
        return False
    return all(
        row < len(work.letters) and col < min(widths)
        for slot in work.layout
        for row, col in slot.squares[-1:]
    )


def _difference(plan: Plan, theirs: Plan, work: Submission) -> str:
    """A code does not tell its grid's size, and a student's own layout is meant to differ."""
    if (
        work.exercise
        and (theirs.rows, theirs.cols) != (plan.rows, plan.cols)
        and has_same_shape(plan, theirs)
    ):
        return f"The student's grid was {theirs.cols}×{theirs.rows}, with the words in the same places."
    if not work.layout and work.exercise != plan.fingerprint:
        return "The student saw other clues, or the words in other places."
    return ""


def _without_repeats(marks: list[Mark], students: Students) -> list[Mark]:
    """Of the submissions under one name, the last counts."""
    counted: dict[str, Mark] = {}
    named = [(index, mark) for index, mark in enumerate(marks) if mark.name and not mark.flag]
    # A name in capitals may fit two students, so it is placed after those that fit one.
    for _, mark in sorted(named, key=lambda pair: pair[1].name.isupper()):
        students.enrol(mark.name)
    for index, mark in sorted(named, key=lambda pair: -(pair[1].submitted or 0)):
        if (last := counted.setdefault(students.enrol(mark.name), mark)) is not mark:
            note = f"{last.file or 'Another'} has the same name, and counts. "
            note += f"This one would score {mark.points:g}."
            marks[index] = Mark(mark.name, mark.file, mark.submitted, "repeated", note)
    return marks


def _by_roster(marks: list[Mark], names: list[str], students: Students) -> list[Mark]:
    """In the roster's order and spelling. What belongs to nobody on it comes last."""
    own: dict[str, list[Mark]] = {name: [] for name in names}
    others = []
    for mark in marks:
        if mark.name and (name := students.enrol(mark.name)) in own:
            own[name].append(replace(mark, name=name))
        else:
            note = f"{mark.note} The name is not on the roster.".strip() if mark.name else mark.note
            others.append(replace(mark, note=note))
    absent = "Nothing was handed in under this name."
    listed = (found or [Mark(name, flag="missing", note=absent)] for name, found in own.items())
    return [*(mark for found in listed for mark in found), *others]
