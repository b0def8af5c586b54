"""Marking a class: a mark for each thing that was handed in, and one for each student who is missing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from xwidget.teaching.marking.handed_in import HandedIn, Paper, papers
from xwidget.teaching.marking.marker import Marker, Unmarkable
from xwidget.teaching.marking.names import Students
from xwidget.teaching.plan import Placed, Plan


@dataclass(frozen=True)
class PaperMark:
    """A paper's mark. One that does not count has a `flag`; a `note` says why, or what else was noticed."""

    name: str = ""
    file: str = ""
    submitted: float | None = None
    flag: str = ""
    note: str = ""
    points: float | None = None
    max_points: float | None = None
    words: Sequence[bool | None] = ()  # whether each of the plan's words is right, if the student had it
    typed: Sequence[str | None] = ()  # what the student wrote for each


def mark(
    plan: Plan, handed_in: HandedIn, roster: Sequence[str] | None = None, spare: Sequence[Placed] = ()
) -> list[PaperMark]:
    """Mark all that was handed in. `spare` has the words of the plan's list that are not in its grid."""
    return mark_papers(plan, list(papers(handed_in)), roster, spare)


def mark_papers(
    plan: Plan, found: Sequence[Paper], roster: Sequence[str] | None = None, spare: Sequence[Placed] = ()
) -> list[PaperMark]:
    """As `mark`, for papers that are read. One with work in it is marked, and keeps its flag and note."""
    names = list(roster or ())
    students = Students()
    for name in names:
        students.enrol(name)
    marker = Marker(plan, [paper.work for paper in found if paper.work], spare)
    marks = _without_repeats([_mark(marker, paper) for paper in found], students)
    return marks if roster is None else _by_roster(marks, names, students)


def _mark(marker: Marker, paper: Paper) -> PaperMark:
    if not (work := paper.work):
        return PaperMark("", paper.file, None, paper.flag, paper.note)
    try:
        marked = marker.mark(work)
    except Unmarkable as refusal:
        return PaperMark(work.name, paper.file, work.submitted, refusal.flag, refusal.note)
    note = f"{paper.note} {marked.note}".strip()
    return PaperMark(work.name, paper.file, work.submitted, paper.flag, *marked._replace(note=note))


def _without_repeats(marks: list[PaperMark], students: Students) -> list[PaperMark]:
    """Flag all but the last submission under one name. They keep their points: two may share it."""
    counted: dict[str, PaperMark] = {}
    named = [(index, mark) for index, mark in enumerate(marks) if mark.name and not mark.flag]
    # A name in capitals may fit two students, so it is placed after those that fit one.
    for _, mark in sorted(named, key=lambda pair: pair[1].name.isupper()):
        students.enrol(mark.name)
    for index, mark in sorted(named, key=lambda pair: -(pair[1].submitted or 0)):
        if (last := counted.setdefault(students.enrol(mark.name), mark)) is not mark:
            note = f"{last.file or 'Another'} has the same name, and is the last. {mark.note}".strip()
            marks[index] = replace(mark, flag="repeated", note=note)
    return marks


def _by_roster(marks: list[PaperMark], names: list[str], students: Students) -> list[PaperMark]:
    """The marks in the roster's order and spelling. What belongs to nobody on it comes last."""
    own: dict[str, list[PaperMark]] = {name: [] for name in names}
    others = []
    for mark in marks:
        if mark.name and (name := students.enrol(mark.name)) in own:
            own[name].append(replace(mark, name=name))
        else:
            note = f"{mark.note} The name is not on the roster.".strip() if mark.name else mark.note
            others.append(replace(mark, note=note))
    absent = "Nothing was handed in under this name."
    listed = (found or [PaperMark(name, flag="missing", note=absent)] for name, found in own.items())
    return [*(mark for found in listed for mark in found), *others]
