"""An answer's history: where it came, and how it went for the user.

Without spoilers nothing here depends on what an unfinished puzzle holds. Even a count of 0 would tell a
solver that a guess is wrong, so only the number of such puzzles is given.
"""

from __future__ import annotations

import datetime as dt
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from xwidget.catalog import answers
from xwidget.catalog.answers import Use
from xwidget.catalog.catalog import Catalog
from xwidget.catalog.folder_index import Snapshot
from xwidget.language.alphabet import spellings
from xwidget.language.search import plain_letters
from xwidget.notes import Notes
from xwidget.puzzle import alphabet
from xwidget.records.clues import clues_met
from xwidget.records.hints import wording
from xwidget.store import Store, record, summaries
from xwidget.store.outcomes import ClueOutcome
from xwidget.store.record import FinishedSolve

_BETWEEN_WORDS = re.compile(r"[\s\-‐–'’.,!]")
_LOWERED_DOTTED_I = "İ".lower()  # which Python makes an i with a second dot
_MOST_YEARS = 150  # Past this span a date is a mistake, and the years with no use are left out.


class Meeting(NamedTuple):
    """How a word went in the first finished solve of its puzzle."""

    solve: FinishedSolve
    outcome: ClueOutcome

    @property
    def missed(self) -> bool:
        return self.outcome.wrong_tries > 0 or self.outcome.revealed


class Year(NamedTuple):
    year: int
    uses: int
    met: int  # how many of them were in puzzles that the user finished


@dataclass(frozen=True)
class AnswerHistory:
    answer: str  # as the grids write it
    uses: list[Use]  # the oldest first, and the undated last
    meetings: dict[Use, Meeting]
    held_back: int  # how many unfinished puzzles were not searched
    notes: Notes

    @property
    def days(self) -> list[dt.date]:
        """The different days on which it came, in order."""
        return [dt.date.fromisoformat(day) for day in dict.fromkeys(use.date for use in self.uses) if day]

    @property
    def wait(self) -> float | None:
        """The median number of days from one use to the next."""
        waits = [(later - earlier).days for earlier, later in pairwise(self.days)]
        return median(waits) if waits else None

    @property
    def years(self) -> list[Year]:
        """Each year from its first use to its last."""
        came, met = (Counter(int(u.date[:4]) for u in uses if u.date) for uses in (self.uses, self.meetings))
        span = range(min(came, default=0), max(came, default=-1) + 1)
        return [Year(year, came[year], met[year]) for year in (span if len(span) <= _MOST_YEARS else came)]

    @property
    def clues(self) -> list[list[Use]]:
        """The uses of each different clue, the commonest clue first, and otherwise the latest first."""
        groups: dict[str, list[Use]] = {}
        for use in sorted(self.uses, key=lambda use: use.date or "", reverse=True):
            groups.setdefault(wording(use.clue), []).append(use)
        return sorted(groups.values(), key=len, reverse=True)

    @property
    def missed(self) -> int:
        """How many times the user had a wrong try or a revealed square in it."""
        return sum(meeting.missed for meeting in self.meetings.values())

    @property
    def seconds(self) -> float | None:
        """The median time that it took, in the solves that were typed by hand."""
        own = (each for each in self.meetings.values() if not (each.solve.scripted or each.solve.shared))
        times = [meeting.outcome.seconds for meeting in own]
        return median(times) if times else None


def history_of(
    catalog: Catalog, text: str, source: str | None = None, spoilers: bool = False, quiet: bool = False
) -> AnswerHistory:
    """The history of the answer that a person means by `text`, in the finished puzzles or in all at hand."""
    store = catalog.store
    notes: Notes = []
    snapshots = catalog.folders.glance(source, notes, quiet)
    text = text.replace(_LOWERED_DOTTED_I, "İ")
    finished = {result.puzzle for result in record.results(store, source)}
    word = _BETWEEN_WORDS.sub("", text)
    forms = spellings(word) | spellings("".join(text.split()))
    hidden = () if spoilers else _AllBut(finished)
    alike = [
        use
        for form in sorted(set(map(plain_letters, forms)))
        for use in answers.uses(catalog, form, source, hidden, accents=False)
    ]
    met = dict(_meetings(store, source, forms | {use.answer for use in alike}, quiet))
    # What the user met stays in the history when its file is gone, or was finished with no solution.
    listed = {(use.puzzle, use.word): use for use in alike if use.puzzle in finished}
    met = {listed.get((use.puzzle, use.word), use): meeting for use, meeting in met.items()}
    uses = _meant(text, alike + [use for use in met if (use.puzzle, use.word) not in listed])
    uses.sort(key=lambda use: use.date or "undated")
    return AnswerHistory(
        _commonest(uses) or word.upper() or text,
        uses,
        {use: met[use] for use in uses if use.puzzle in finished and use in met},
        0 if spoilers else _count_unfinished(store, source, snapshots, finished),
        notes,
    )


@dataclass(frozen=True)
class _AllBut:
    """Holds every puzzle's key but these."""

    keys: set[str]

    def __contains__(self, key: object) -> bool:
        return key not in self.keys


def _meetings(
    store: Store, source: str | None, written: Collection[str], quiet: bool
) -> Iterator[tuple[Use, Meeting]]:
    """The words of finished puzzles that are `written` in one of these ways."""
    for answer in sorted(written):
        for batch in clues_met(store, source, answer, quiet):
            listed = summaries.of(store, (solve.puzzle for solve, _ in batch))
            for solve, (lang, clues) in batch:
                about = (solve.date, listed[solve.puzzle].author or "", solve.title, solve.source, lang)
                for clue in (clue for clue in clues if clue.answer == answer):
                    yield Use(answer, solve.puzzle, clue.word, clue.clue, *about), Meeting(solve, clue)


def _meant(text: str, alike: Collection[Use]) -> list[Use]:
    """The uses that spell `text` in their own language: CAM is not ÇAM.

    If none does, text with no accents stands for the commonest answer that has them.
    """
    kinds = {(use.answer, use.lang) for use in alike}
    spelled = {(answer, lang) for answer, lang in kinds if _spells(text, answer, lang)}
    if not spelled and text.isascii():
        commonest = _commonest(sorted(alike, key=lambda use: use.answer))
        return [use for use in alike if use.answer == commonest]
    return [use for use in alike if (use.answer, use.lang) in spelled]


def _spells(text: str, answer: str, lang: str) -> bool:
    letters = alphabet(lang)
    as_compared = letters.plain if letters.forgives_accents else letters.as_set
    return as_compared(letters.upper(_BETWEEN_WORDS.sub("", text))) == as_compared(
        _BETWEEN_WORDS.sub("", answer)
    )


def _commonest(uses: list[Use]) -> str:
    return Counter(use.answer for use in uses).most_common(1)[0][0] if uses else ""


def _count_unfinished(store: Store, source: str | None, snapshots: list[Snapshot], finished: set[str]) -> int:
    in_folders = [snapshot.derived(_keys_with_answers) for snapshot in snapshots]
    others = [key for key in record.unfinished(store, source) if not any(key in keys for keys in in_folders)]
    return len(others) + sum(len(keys) - len(keys & finished) for keys in in_folders)


def _keys_with_answers(snapshot: Snapshot) -> set[str]:
    return {f"{snapshot.folder.name}:{ref}" for ref, file in snapshot.puzzles.items() if file.has_solution}
