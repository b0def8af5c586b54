"""The second reading of pasted clues: which list each line is in, and where each clue ends."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, zip_longest

from xwidget.draft.draft import Draft
from xwidget.draft.fields import DIRECTIONS, Name
from xwidget.draft.problems import Problem
from xwidget.puzzle import Direction
from xwidget.setting.edits.pasted_hidden import uncovered, usual_mark
from xwidget.setting.edits.pasted_rows import PastedRow, numbered, rows_of

_QUOTED = 40


@dataclass
class PastedClue:
    """A clue found in pasted text. The first of `names` always has its direction."""

    names: tuple[Name, ...]
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Its lines joined. A word broken at its hyphen is mended, but not "17-" and "and 28-Across"."""
        return (
            re.sub(r"(?<=[^\W_]-)\n(?!(?:and|or) [0-9])", "", "\n".join(self.parts))
            .replace("\n", " ")
            .strip()
        )


def read_clues(
    draft: Draft, text: str, direction: Direction | None = None
) -> tuple[list[PastedClue], list[Problem]]:
    """The clues in `text`, and what is wrong with its layout. `direction` is that of an unheaded list."""
    clues: list[PastedClue] = []
    faults: list[Problem] = []
    rows = rows_of(text, draft.settings)
    if not any(row.names for row in rows):
        return [], [Problem("no-clues")]
    lists = _lists(draft, rows, direction)
    for heading, listed in lists:
        for found in _List(draft, heading, uncovered(listed, draft.fields, heading)).read():
            if isinstance(found, PastedClue):
                clues.append(found)
            else:
                faults.append(found)
    return clues, faults if lists else [Problem("no-direction")]


def _lists(
    draft: Draft, rows: list[PastedRow], direction: Direction | None
) -> list[tuple[Direction, list[PastedRow]]]:
    headed = [(place, row.heading) for place, row in enumerate(rows) if row.heading]
    if not headed:
        return [(direction, rows)] if direction else _unheaded(draft, rows)
    ends = [place for place, _ in headed[1:]] + [len(rows)]
    lists = [
        (heading, _with_directions(draft, rows[place + 1 : end], least=2) or rows[place + 1 : end])
        for (place, heading), end in zip(headed, ends, strict=True)
    ]
    above = rows[: headed[0][0]]
    if all(heading == "down" for _, heading in headed) and any(row.names for row in above):
        return [("across", above), *lists]
    return lists


def _with_directions(draft: Draft, rows: list[PastedRow], least: int = 1) -> list[PastedRow]:
    """The rows read as "1 Across: …", if most of them, and `least` at least, name their direction."""
    spaced = [
        numbered(row.text, draft.settings, spaced=True)._replace(after_gap=row.after_gap) for row in rows
    ]
    named = Counter(row.names[0].direction is not None for row in spaced if row.names)
    return spaced if named[True] > named[False] and named[True] >= least else []


def _unheaded(draft: Draft, rows: list[PastedRow]) -> list[tuple[Direction, list[PastedRow]]]:
    """Part clues with no headings into lists: as each line says, or else where most numbers fit."""
    if spaced := _with_directions(draft, rows):
        return [("across", spaced)]

    def fits(listed: list[PastedRow], direction: Direction) -> list[int]:
        """How many fields of `direction` each beginning of `listed` names."""
        seen: set[int] = set()
        counts = [0]
        for row in listed:
            if row.names and draft.fields.find(row.names[0].number, direction):
                seen.add(row.names[0].number)
            counts.append(len(seen))
        return counts

    across, down = fits(rows, "across"), fits(rows[::-1], "down")[::-1]
    numbers = [row.names[0].number if row.names else 0 for row in rows]
    latest = list(accumulate(numbers, lambda before, number: number or before, initial=0))
    scores = {
        place: (across[place] + down[place], (numbers[place] <= latest[place]) + rows[place].after_gap)
        for place in range(1, len(rows))
        if numbers[place] and latest[place]
    }
    scores = {place: score for place, score in scores.items() if score[1]}
    scores |= {len(rows): (across[-1], 0), 0: (down[0], 0)}
    best = max(scores, key=scores.__getitem__)
    if best in (0, len(rows)) and across[-1] == down[0] > 0:
        return []
    return list(zip(DIRECTIONS, (rows[:best], rows[best:]), strict=True))


class _List:
    """One list. The hard case is a wrapped line that happens to begin with a number."""

    def __init__(self, draft: Draft, direction: Direction, rows: list[PastedRow]) -> None:
        self.draft, self.direction, self.rows = draft, direction, rows
        starts = [row for row in rows if row.names]
        self.mark = usual_mark(rows)
        self.capitalised = 2 * sum(row.rest[:1].islower() for row in starts) < len(starts)
        self.directed = 2 * sum(row.names[0].direction is not None for row in starts) > len(starts)
        self.enumerated = 2 * sum(self._states_length(row.text) for row in rows) >= len(starts)
        self.to_come = Counter(self._name(row) for row in starts)
        self.taken: set[Name] = set()

    def read(self) -> Iterator[PastedClue | Problem]:
        """Read the list's clues. Text above the first is taken for a title, and passed over."""
        clue: PastedClue | None = None
        loose: list[str] = []
        for row, following in zip_longest(self.rows, self.rows[1:]):
            if row.names:
                self.to_come[self._name(row)] -= 1
            if clue and self._is_page_number(row, following) and self._is_over(clue, row):
                continue
            if row.names and (clue is None or self._begins(row, clue, closed=not loose)):
                yield from self._ended(clue, loose)
                clue, loose = (
                    PastedClue((self._name(row), *row.names[1:]), [row.rest] if row.rest else []),
                    [],
                )
                self.taken.add(clue.names[0])
            elif clue and (loose or self._is_over(clue, row)):
                loose.append(row.text)
                if not row.after_gap and self._states_length(row.text) and self._was_not_over(clue):
                    clue.parts += loose
                    loose = []
            elif clue:
                clue.parts.append(row.text)
        yield from self._ended(clue, loose)

    def _ended(self, clue: PastedClue | None, loose: list[str]) -> Iterator[PastedClue | Problem]:
        if clue:
            yield clue
        if clue and loose:
            yield Problem("stray-text", str(clue.names[0]), slots={"text": loose[0][:_QUOTED]})

    def _is_page_number(self, row: PastedRow, following: PastedRow | None) -> bool:
        """Whether a row is a lone number, and not the only mention of a word."""
        if (
            not row.text.isdigit()
            or not row.names
            or self.mark == "alone"
            or (following and not following.names)
        ):
            return False
        name = self._name(row)
        return (
            name in self.taken
            or self.to_come[name] > 0
            or not self.draft.fields.find(name.number, self.direction)
        )

    def _is_over(self, clue: PastedClue, row: PastedRow) -> bool:
        """Whether the clue is complete before `row`."""
        if not clue.parts:
            return False
        if self.enumerated:
            return self._states_length(" ".join(clue.parts[-2:])) or (row.after_gap and self._refers(clue))
        return row.after_gap

    def _was_not_over(self, clue: PastedClue) -> bool:
        """Whether the brackets that seemed to end it, as in "Rocky (2)", are not its length after all."""
        fields = (self.draft.fields.resolve(name, self.direction) for name in clue.names)
        length = sum(len(field.squares) for field in fields if field)
        return self.draft.settings.stated_length(" ".join(clue.parts[-2:])) != length

    def _begins(self, row: PastedRow, clue: PastedClue, closed: bool) -> bool:
        """Weigh the signs that a numbered line is a new clue, and not more of the last."""
        name = self._name(row)
        if self._is_over(clue, row) or self._refers(clue):
            return closed or name.number < 1000
        exists = self.draft.fields.find(name.number, name.direction or self.direction) is not None
        unlike = row.mark != self.mark and (clue.parts or self.mark == "alone")
        is_next = name == self.draft.fields.following.get(clue.names[0])
        signs = [
            (1, True),
            (2, exists and name not in self.taken),
            (1, is_next),
            (1, row.mark == self.mark != ""),
            (2, any(map(self._states_length, clue.parts[-1:]))),
            (-2, self.to_come[name] > 0 and exists),
            (-1, self.to_come[name] > 0 and exists and not is_next),
            (-2, unlike),
            (-2, name.direction != self.direction and not self.directed),
            (-2, self.capitalised and (row.rest[:1].islower() or row.rest[:1] == "(")),
            (-2, self.enumerated and bool(clue.parts)),
            (-3, name.number > 999 and not exists),
        ]
        return sum(weight for weight, holds in signs if holds) > 0

    def _refers(self, clue: PastedClue) -> bool:
        return len(clue.parts) == 1 and loose_reference(self.draft, clue.parts[0]) is not None

    def _states_length(self, text: str) -> bool:
        return self.draft.settings.stated_length(text) is not None

    def _name(self, row: PastedRow) -> Name:
        return Name(row.names[0].number, row.names[0].direction or self.direction)


def loose_reference(draft: Draft, text: str) -> str | None:
    """A reference as newspapers print it, "See 2 across #2" or "see 5.", in the strict form."""
    keyword = draft.settings.reference_keyword
    if text[: len(keyword)].casefold() != keyword.casefold():
        return None
    name, _, nth = text[len(keyword) :].rstrip(".").partition("#")
    after = name.strip().lstrip("0123456789")
    digits, suffix = name.strip().removesuffix(after), after.strip(" -")
    direction = draft.settings.direction(suffix)
    if suffix and not direction:
        return None
    strict = f"{keyword} {digits}{direction[0] if direction else ''}{'#' if nth else ''}{nth.strip()}"
    return strict if draft.settings.reference(strict) else None
