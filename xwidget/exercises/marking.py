"""Marking a class: a mark for each thing that was handed in, and one for each student who is missing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from xwidget.exercises.handed_in import HandedIn, Paper, papers
from xwidget.exercises.matching import Match, has_same_shape, match, slots_of
from xwidget.exercises.names import Roster, Students, read_roster
from xwidget.formats.exercise.slots import Slot
from xwidget.formats.exercise.submission import Submission
from xwidget.game.scoring import misses, score, verdicts
from xwidget.plan.plan import Plan
from xwidget.puzzle import MAX_SIDE

_Matcher = Callable[[tuple[Slot, ...], int, int], Match | None]
_FOREIGN = "It answers an exercise with other words."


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
    words: Sequence[bool] = ()  # whether each is right, in the order of the plan's words


def mark(plan: Plan, handed_in: HandedIn, roster: Roster | None = None) -> list[Mark]:
    names = [] if roster is None else read_roster(roster)
    students = Students()
    for name in names:
        students.enrol(name)
    matcher = cache(partial(match, plan))
    marks = _without_repeats([_mark(plan, paper, matcher) for paper in papers(handed_in)], students)
    return marks if roster is None else _by_roster(marks, names, students)


def _mark(plan: Plan, paper: Paper, matcher: _Matcher) -> Mark:
    if not (work := paper.work):
        return Mark("", paper.file, None, paper.flag, paper.note)
    unmarked = Mark(work.name, paper.file, work.submitted)
    if not _is_whole(work):
        return replace(unmarked, flag="broken", note="Its letters do not fit the grid.")
    found = matcher(slots_of(plan, work), len(work.letters), len(work.letters[0]))
    if not found:
        if work.exercise == plan.fingerprint:
            return replace(unmarked, flag="broken", note="Its letters do not fit the grid.")
        return replace(unmarked, flag="foreign", note=_FOREIGN)
    puzzle = found.plan.puzzle
    upper = puzzle.alphabet.upper
    letters = [[entry if entry in ("", "#") else upper(entry) for entry in row] for row in work.letters]
    result = score(puzzle, letters, plan.scoring, plan.points, plan.is_lenient)
    right = result.words or verdicts(puzzle, misses(puzzle, letters, plan.is_lenient))
    if not (found.is_certain or any(right.values())):
        return replace(unmarked, flag="foreign", note=_FOREIGN)
    note = " ".join(filter(None, (found.note, _difference(plan, found.plan, work))))
    words = [right[id] for id in found.plan.ids]
    return replace(unmarked, note=note, points=result.points, max_points=result.max_points, words=words)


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
