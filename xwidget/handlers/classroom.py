"""A room in which a class does an exercise. `js/screens/class` is the other end.

A student's grid is played on a copy with no answers, so nothing that is said of it can tell of one.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from xwidget.errors import StoreError
from xwidget.game import Rules
from xwidget.handlers.exercise import ExerciseHandout
from xwidget.rooms.mode import Json, Played, Venue
from xwidget.rooms.own_boards import OwnBoard, OwnBoards, played_by
from xwidget.rooms.seats import Seat
from xwidget.store import Store, rooms
from xwidget.teaching import classwork
from xwidget.teaching.classwork import HandIn, Sheet
from xwidget.teaching.files import slots
from xwidget.teaching.files.submission import printable
from xwidget.teaching.handouts import Layouts
from xwidget.teaching.marking.handed_in import Paper
from xwidget.teaching.marking.tally import Tally
from xwidget.teaching.plan import Plan

_LONGEST_ENTRY = 40
_LATEST_TIME = 7e9
_CHANGED = "The student has typed on since. These are the marks of what was handed in."


def class_key(store: Store, plan: Plan, label: str) -> str:
    """The key of the stored class that had these words, perhaps before a correction; or else a new key."""
    words = classwork.wording(plan.words)
    editions = [
        (id, old)
        for _, id, its_label in (name.split(" ", 2) for name in rooms.names(store, "class "))
        if its_label == label
        for title, lang, old in (rooms.load(store, f"class {id} {label}") or {})["state"]["editions"]
        if (title, lang) == (plan.title, plan.lang)
    ]
    same = (id for id, old in editions if sorted(old) == sorted(words))
    corrected = (id for id, old in editions if classwork.is_correction(old, words))
    return f"class {next(chain(same, corrected), _digest([plan.title, plan.lang, words]))}"


@dataclass
class _Student:
    sheet: Sheet
    board: OwnBoard
    stored: Sheet | None = None
    seen: object = None  # the version of the work that was last looked at
    tallied: object = None  # what counted of the work, when it was last counted

    @property
    def full_words(self) -> list[object]:
        """The letters of each word that has no gap, and None for any other."""
        letters = self.board.solve.letters
        words = ([letters[place] for place in word["squares"]] for word in self.board.puzzle["words"])
        return [word if all(word) else None for word in words]

    @property
    def has_typed_on(self) -> bool:
        last, solve = self.sheet.handed_in, self.board.solve
        return bool(last and any(last.letters[at] != solve.letters[at] for at in solve.rules.playable))


class Classroom:
    """The mode. `plan` is the teacher's exercise, with its answers."""

    name = "class"
    shows_players = False

    def __init__(self, venue: Venue, plan: Plan) -> None:
        self.requests: Mapping[str, Callable[..., object]] = {"hand_in": self._hand_in}
        self._venue = venue
        self._plan = plan
        self._boards = OwnBoards(venue)
        self._students: dict[str, _Student] = {}
        self._tally = Tally(plan)
        self._missed: list[Json] = []
        editions = venue.state.get("editions", [])
        if (edition := [plan.title, plan.lang, classwork.wording(plan.words)]) not in editions:
            venue.state["editions"] = [*editions, edition]
        for seat in venue.seats.by_id.values():
            if stored := rooms.sheet(venue.store, venue.key, seat.id):
                self._students[seat.id] = self._student(seat, classwork.from_dict(stored, plan, seat.name))
        self._layouts = Layouts(plan, taken=[student.sheet.plan for student in self._students.values()])
        # A layout takes a search, which must not hold up the others' letters.
        self._laying_out = ThreadPoolExecutor(1, "xwidget class layouts")
        self._seen = set(self._students)

    def board(self, seat: Seat) -> OwnBoard | None:
        if seat.id not in self._seen:
            self._seen.add(seat.id)
            self._laying_out.submit(self._lay_out, seat)
        return student.board if (student := self._students.get(seat.id)) else None

    def traits(self, seat: Seat | None) -> Json:
        """A student hears of a hand-in once it is stored. Until then, the page keeps it."""
        if seat is None:
            return {"_missed": self._missed}
        student = self._students.get(seat.id)
        last = student.stored.handed_in if student and student.stored else None
        return {"_handed_in": last and {"at": last.at, "submitted": last.submitted, "letters": last.letters}}

    def standings(self) -> dict[int, Json]:
        return {
            seat.number: {
                "filled": student.board.solve.filled,
                "squares": len(student.board.solve.rules.playable),
                "handedIn": student.sheet.handed_in is not None,
                "typedOn": student.has_typed_on,
            }
            for seat, student in self._laid_out()
            if not seat.removed
        }

    def show(self, players: dict[int, Json]) -> None:
        """The teacher has no grid to show them in."""

    def results(self) -> list[Paper]:
        """A paper for each student. One who was removed keeps theirs only if it was handed in."""
        papers = []
        for seat in self._venue.seats.by_id.values():
            student = self._students.get(seat.id)
            sheet = student.sheet if student else Sheet(replace(self._plan, student=seat.name))
            if student and (work := sheet.submission()):
                papers.append(Paper("", work, "removed" * seat.removed, _CHANGED * student.has_typed_on))
            elif not seat.removed:
                letters = student.board.solve.letters if student else Rules(sheet.plan.puzzle).start
                papers.append(Paper("", sheet.as_it_stands(letters), "not handed in"))
        return papers

    def logs(self) -> list[Played]:
        return [self._log(seat, student) for seat, student in self._laid_out() if not seat.removed]

    def save(self) -> None:
        self._count_missed()
        students = [(seat, student, student.sheet) for seat, student in self._laid_out()]
        store, key = self._venue.store, self._venue.key
        with store.writing():
            # The store may be a new file, in place of a damaged one.
            is_new = students and not rooms.has_sheet(store, key, students[0][0].id)
            for seat, student, sheet in students:
                if is_new or sheet is not student.stored:
                    self._store(seat, sheet)
        for _, student, sheet in students:
            student.stored = sheet
        self._boards.save()

    def close(self) -> None:
        self._laying_out.shutdown(cancel_futures=True)

    def _hand_in(self, seat: Seat, solve: object, at: object, letters: object) -> None:
        """Take the letters as they were at the press of the button. The latest press counts."""
        student = self._students.get(seat.id)
        if not student or solve != student.board.id:
            raise ValueError("That is not this student's grid.")
        if not (
            isinstance(at, int | float)
            and 0 < at < _LATEST_TIME
            and isinstance(letters, list)
            and len(letters) == len(student.board.solve.letters)
            and all(isinstance(x, str) and len(x) <= _LONGEST_ENTRY and printable(x) == x for x in letters)
        ):
            raise ValueError("The page sent a malformed hand-in.")
        sheet = student.sheet
        if not sheet.handed_in or at > sheet.handed_in.at:
            layout = slots.write(slots.of_plan(sheet.plan))
            student.sheet = replace(sheet, handed_in=HandIn(at, min(at, self._venue.now()), letters, layout))

    def _lay_out(self, seat: Seat) -> None:
        """Store a layout before it is shown, so that no letter is typed in a grid that a new kernel lacks."""
        sheet = Sheet(replace(self._layouts.of(seat.name).plan, student=seat.name))
        student = self._student(seat, sheet)
        with suppress(StoreError):  # `save` tries again, and tells of a failure
            self._store(seat, sheet)
            student.stored = sheet
        self._students[seat.id] = student

    def _student(self, seat: Seat, sheet: Sheet) -> _Student:
        handout = ExerciseHandout(sheet.plan)
        id = f"{seat.id}-{_digest([word.squares for word in sheet.plan.words])}"
        return _Student(sheet, self._boards.open(id, Rules(handout.puzzle()), handout.described()))

    def _store(self, seat: Seat, sheet: Sheet) -> None:
        venue = self._venue
        rooms.save_sheet(venue.store, venue.key, seat.id, classwork.to_dict(sheet), venue.now())

    def _laid_out(self) -> Iterator[tuple[Seat, _Student]]:
        seats = list(self._venue.seats.by_id.values())
        return ((seat, student) for seat in seats if (student := self._students.get(seat.id)))

    def _log(self, seat: Seat, student: _Student) -> Played:
        """A student's moves, with each word under the teacher's number for it."""
        own, plan = student.sheet.plan, self._plan
        pairs = classwork.counterparts(classwork.wording(own.words), classwork.wording(plan.words))
        ids = {own.ids[mine]: plan.ids[theirs] for mine, theirs in pairs.items()}
        log = played_by(seat, student.board)
        return log._replace(moves=[move._replace(word=ids.get(move.word, "")) for move in log.moves])

    def _count_missed(self) -> None:
        """Mark again those who have handed in or changed a full word. Most letters do neither."""
        for seat, student in self._laid_out():
            sheet, solve = student.sheet, student.board.solve
            if seat.removed:
                self._tally.forget(seat.id)
            elif (version := (len(solve.changes), sheet.handed_in)) != student.seen:
                student.seen = version
                if (counted := sheet.handed_in or student.full_words) != student.tallied:
                    student.tallied = counted
                    work = sheet.submission() or sheet.as_it_stands(list(solve.letters))
                    self._tally.count(seat.id, work, is_final=sheet.handed_in is not None)
        self._missed = [each._asdict() for each in self._tally.most_missed()]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]
