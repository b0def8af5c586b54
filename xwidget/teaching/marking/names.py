"""Students' names: reading a roster, and telling when two spellings are one student."""

from __future__ import annotations

from collections.abc import Iterable

from xwidget.formats.files import PathLike
from xwidget.language.people import spellings
from xwidget.notes import Notes
from xwidget.tables.rosters import read_names
from xwidget.teaching.files.submission import clean_name

Roster = Iterable[str] | PathLike
"""Names, a DataFrame, or a text, CSV or xlsx file."""

MAX_STUDENTS = 5000


class Students:
    """Tells students by name. Capitals make no other one, but letters do: SILA is Sıla or Sila."""

    def __init__(self) -> None:
        self._names: dict[tuple[str, str], str] = {}

    def enrol(self, name: str) -> str:
        """The name by which this student is known: an earlier spelling, or else this one."""
        keys = spellings(name)
        if known := next(filter(None, map(self._names.get, keys)), None):
            return known
        for key in keys:
            self._names.setdefault(key, name)
        return name


def read_roster(roster: Roster, lang: str, notes: Notes, locale: str | None = None) -> list[str]:
    """The students' names. Two of one name could not be told apart, so that is an error."""
    found = read_names(roster, lang)
    notes += (note.text(locale) for note in found.notes)
    notes += (row.message(locale) for row in found.left_out if not row.is_harmless)
    names = [clean_name(name) for name in found.names]
    if len(names) > MAX_STUDENTS:
        raise ValueError(f"The roster is too long: the limit is {MAX_STUDENTS:,} names.")
    students, seen = Students(), set()
    for name in names:
        if (known := students.enrol(name)) in seen:
            raise ValueError(f"The roster has {known!r} twice. Give the two students names that differ.")
        seen.add(known)
    return names
