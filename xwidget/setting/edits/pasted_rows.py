"""The first reading of pasted clues: each line by itself, as a heading, a numbered line or bare text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from xwidget.draft.fields import Name
from xwidget.draft.settings import ClueSettings
from xwidget.puzzle import Direction
from xwidget.setting.edits.pasted_page import tidied

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_MOST_FIELDS = 100  # in one answer
_NUMBER = r"([1-9][0-9]{0,4})(?![0-9])"
_FIRST = re.compile(rf"(?:[•*·◦▪●\uf0b7] ?)?0?{_NUMBER}")
_NEXT = re.compile(rf" ?(?:[,/&]|and ) ?{_NUMBER}")
_KEYWORD = re.compile(r"([ -]?)([^\W\d_]++)")
_MARK = re.compile(r"[.):](?![0-9])|,$| ?[-–—](?= )|-(?=[^\W\d_a-z])|(?= |$)")
_HEADING = re.compile(r"\W*+(?:clues )?([^\W\d_]++(?: [^\W\d_]++){0,2}?)(?: clues)?\W*?(?: ([0-9].*))?", re.I)
_NEXT_CLUE = re.compile(r"(?<=[0-9]\)) (?=[0-9]{1,3}[.)]? [^\W\d_a-z][^()]*+\([0-9])")


class PastedRow(NamedTuple):
    """A pasted line. `names` is empty unless it could begin a clue; `mark` followed them, such as "."."""

    text: str
    after_gap: bool = False
    names: tuple[Name, ...] = ()
    mark: str = ""
    rest: str = ""
    heading: Direction | None = None


def rows_of(text: str, settings: ClueSettings) -> list[PastedRow]:
    """The lines that are not empty."""
    lines = map(_single_spaced, tidied(unicodedata.normalize("NFC", text).splitlines(), settings))
    rows: list[PastedRow] = []
    after_gap = False
    for line in lines:
        for row in _rows(line.translate(_LIGATURES), settings) if line else ():
            if rows and rows[-1].mark == "," and len(rows[-1].names) < _MOST_FIELDS:
                row = numbered(f"{rows[-1].text} {row.text}", settings)
                after_gap = rows.pop().after_gap
            rows.append(row._replace(after_gap=after_gap))
            after_gap = False
        after_gap = after_gap or not line
    return _without_false_headings(rows)


def numbered(line: str, settings: ClueSettings, spaced: bool = False) -> PastedRow:
    """Read a line's leading numbers. Only with `spaced` is "1 Across" a name, and not a clue's start."""
    names: list[Name] = []
    found, place = _FIRST.match(line), 0
    while found and len(names) < _MOST_FIELDS:
        # Even where lines name their directions, the "a" of "1 a pet" is not one.
        apart = bool(names) or (spaced and not re.match(r" \w\b", line[found.end() : found.end() + 3]))
        direction, place = _direction(line, found.end(), settings, apart)
        names.append(Name(int(found[1]), direction))
        found = _NEXT.match(line, place)
    if names and (mark := _MARK.match(line, place)):
        rest = line[mark.end() :].strip()
        return PastedRow(
            line, names=tuple(names), mark=mark[0].strip() or ("" if rest else "alone"), rest=rest
        )
    if len(names) == 1 and re.match(r"[^\W\d_a-z][^\W\d_A-Z]|[\"“‘_]", line[place:]):
        return PastedRow(line, names=tuple(names), mark="joined", rest=line[place:])
    return PastedRow(line)


def _single_spaced(line: str) -> str:
    """Make spaces single. The one that ends a span's keys is no text, so another may follow it."""
    return re.sub(r"(\{@[a-z]++ )|\s++", lambda found: found[1] or " ", line).strip()


def _rows(line: str, settings: ClueSettings) -> Iterator[PastedRow]:
    found = _HEADING.fullmatch(line)
    direction = settings.direction(found[1]) if found and len(found[1]) > 1 else None
    first = numbered(found[2], settings) if found and found[2] else None
    if found and direction and (first is None or _follows_heading(first, found[1])):
        yield PastedRow(found[1] if first else line, heading=direction)
        line = first.text if first else ""
    yield from (numbered(part, settings) for part in _NEXT_CLUE.split(line) if part)


def _follows_heading(row: PastedRow, keyword: str) -> bool:
    """Whether `keyword` lost its line end, as in "DOWN 1. Taxi", and is not a clue's end: "Down 5 (4)"."""
    if keyword.islower() or not row.rest or row.rest.startswith("("):
        return False
    return keyword.isupper() or row.rest[0].isupper() or row.mark in (".", ")", "-")


def _direction(line: str, place: int, settings: ClueSettings, spaced: bool) -> tuple[Direction | None, int]:
    found = _KEYWORD.match(line, place)
    direction = settings.direction(found[2]) if found else None
    if not (found and direction):
        return None, place
    following = line[found.end() : found.end() + 2]
    # In "5, 23 A Malaysian city" and "5, 23 Down under", the keyword is the clue's first word.
    is_text = found[2] in ("A", "D") or (found[2][0].isupper() and re.match(" [a-z]", following))
    if found[1] and (not spaced or (is_text and found[1] == " ")):
        return None, place
    return direction, found.end()


def _without_false_headings(rows: list[PastedRow]) -> list[PastedRow]:
    """Unmark false headings: a wrapped clue's last line may be "down", or its text "Across"."""

    def weight(place: int) -> int:
        before, after = rows[place - 1 : place], rows[place + 1 : place + 2]
        return (
            2 * (not rows[place].text.islower())
            + 2 * any(row.names for row in after)
            + (not any(row.mark == "alone" for row in before))
            + rows[place].text.isupper()
        )

    weights = {place: weight(place) for place, row in enumerate(rows) if row.heading}
    best: dict[Direction | None, int] = {}
    for place, found in weights.items():
        best[rows[place].heading] = max(found, best.get(rows[place].heading, 0))
    capitalised = any(not rows[place].text.islower() for place in weights)
    return [
        row._replace(heading=None)
        if row.heading and (weights[place] < best[row.heading] or (capitalised and row.text.islower()))
        else row
        for place, row in enumerate(rows)
    ]
