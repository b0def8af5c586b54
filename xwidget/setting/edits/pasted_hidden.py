"""Clue numbers that a line by itself does not show, found by knowing which numbers the grid has next."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter

from xwidget.draft.fields import Fields, Name
from xwidget.puzzle import Direction
from xwidget.setting.edits.pasted_rows import PastedRow

_AHEAD = 3  # fields that may come next, since a list can skip some
_DASHES = ("-", "–", "—")
_WITHIN_LINE = re.compile(r"[,;]? ([0-9]{1,4})([.)-]?)(?= |$)")


def usual_mark(rows: list[PastedRow]) -> str:
    """What most often follows a clue's number."""
    return next(iter(Counter(row.mark for row in rows if row.names).most_common(1)), ("",))[0]


def uncovered(rows: list[PastedRow], fields: Fields, direction: Direction) -> list[PastedRow]:
    """A row for each clue that is glued to its number ("14TV dog") or runs on ("1) cat, 3) boy")."""
    mark = usual_mark(rows)
    shown = {row.names[0].number for row in rows if row.names and row.mark == mark}
    numbers = [field.number for field in fields if field.direction == direction]
    glue = {"joined": "", ".": "."}.get(mark)
    latest = 0

    def awaited() -> list[int]:
        place = bisect_right(numbers, latest)
        return [number for number in numbers[place : place + _AHEAD] if number not in shown]

    def begun(number: int, text: str, after_gap: bool = False) -> PastedRow:
        return PastedRow(f"{number} {text}", after_gap, (Name(number),), mark, text)

    found: list[PastedRow] = []
    for row in rows:
        if glue is not None and len(row.names) < 2:
            for number in awaited()[:1]:
                if (rest := row.text.removeprefix(f"{number}{glue}")) != row.text:
                    row = begun(number, rest.strip(), row.after_gap)
        if not mark and row.mark in _DASHES and f" {row.mark} " in row.text.removesuffix(row.rest):
            row = row._replace(mark="", rest=f"{row.mark} {row.rest}")  # a blank: "12 — Flynn, actor"
        if row.names and row.mark == mark:
            latest = row.names[0].number
        text, start = row.rest if row.names else row.text, 0
        for inside in _WITHIN_LINE.finditer(text):
            if inside[2] == mark and int(inside[1]) in awaited() and _may_begin_clue(inside):
                found.append(_saying(row, text[start : inside.start()].strip()))
                latest, start = int(inside[1]), inside.end()
                row = begun(latest, "")
        found.append(_saying(row, text[start:].strip()) if start else row)
    return found


def _saying(row: PastedRow, text: str) -> PastedRow:
    return (
        row._replace(text=row.text.removesuffix(row.rest) + text, rest=text) if row.names else PastedRow(text)
    )


def _may_begin_clue(number: re.Match[str]) -> bool:
    """Whether a number may begin a clue: not the 5 of "(4, 5)", and a bare one only after a length."""
    before = number.string[max(0, number.start() - 80) : number.start()]
    if number[2]:
        return before.rfind("(") <= before.rfind(")")
    return bool(re.search(r"[0-9]\)$", before))
