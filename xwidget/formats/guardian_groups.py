"""The parts of the Guardian's answers that run over several entries, and their order.

An entry's `group` lists the parts in order. In old files it lists only two, and each of the others names
the first in a `group` of its own. Their order is then worked out from the clue.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from xwidget.formats.clues import Squares
from xwidget.notes import Notes
from xwidget.puzzle import Direction, Text

_ENUMERATION = re.compile(r"\(([0-9][0-9,;.'\s-]{0,200})\)\W{0,3}$")
_FURTHER_NUMBERS = re.compile(r"(?:\(and|,)(?:[0-9,\s]|ac(?:ross)?\b|d(?:ow)?n\b|and\b){1,200}")
_MOST_PARTS = 20  # whose order is searched for
_MOST_ORDERS = 100  # that the search follows at once


class Entry(NamedTuple):
    id: str
    number: str
    label: str
    direction: Direction
    squares: Squares
    clue: Text
    solution: str
    group: list[str]


Groups = list[list[Entry]]
"""For each entry in turn, the parts of its answer. The first has the clue."""


def as_listed(entries: Sequence[Entry]) -> Groups:
    """Each entry's own `group`. A part that an answer has twice is typed once, so it is listed once."""
    by_id = {entry.id: entry for entry in entries if entry.id}
    return [[by_id[id] for id in dict.fromkeys(e.group) if id in by_id] or [e] for e in entries]


def completed(entries: Sequence[Entry], listed: Groups, notes: Notes) -> Groups:
    """The groups, with the parts that they leave out."""
    members = {(entry.id, part.id) for entry, parts in zip(entries, listed, strict=True) for part in parts}
    left_out = defaultdict(list)
    for entry, (first, *_) in zip(entries, listed, strict=True):
        if first is not entry and (first.id, entry.id) not in members:
            left_out[first.id].append(entry)
    places = {entry.id: place for place, entry in enumerate(entries)}
    groups, doubtful = list(listed), []
    for place, (first, *later) in enumerate(listed):
        if first is not entries[place] or first.id not in left_out:
            continue
        # Where the clue does not settle it, the file's order is right more often than the group's.
        later = sorted([*later, *left_out.pop(first.id)], key=lambda part: places[part.id])
        own = [part for part in later if (part.id, first.id) in members]  # A group may name a wrong entry.
        orders = _named_order(first, later) or _fitting_orders(first, later) or _fitting_orders(first, own)
        groups[place] = [first, *(orders[0] if orders else later)]
        if len(orders) != 1 and later[1:]:
            doubtful.append(first.id[:20])
    if doubtful:
        names = ", ".join(doubtful[:5])
        notes.append(f"The file does not say in which order the parts of {names} come, so it may be wrong.")
    return groups


def _named_order(first: Entry, later: list[Entry]) -> list[list[Entry]]:
    """The order of the numbers with which the clue starts, as in ",14,6 Old…" or "(and 14, 6) Old…"."""
    by_number = {part.number: part for part in later}
    further = _FURTHER_NUMBERS.match(str(first.clue))
    numbers = re.findall("[0-9]+", further[0])[: len(later)] if further else []
    is_whole = len(by_number) == len(later) and set(numbers) == by_number.keys()
    return [[by_number[number] for number in numbers]] if is_whole else []


def _fitting_orders(first: Entry, later: list[Entry]) -> list[list[Entry]]:
    """The orders in which each part ends where a word of the clue's enumeration does."""
    ends = _word_ends(first)
    if len(later) > _MOST_PARTS or max(ends, default=0) != _length([first, *later]):
        return []
    orders: list[list[Entry]] = [[]]
    for _ in later:
        longer = (
            [*order, part]
            for order in orders
            for part in later
            if part not in order and _fits(part, _length([first, *order]), ends)
        )
        orders = list(islice(longer, _MOST_ORDERS))
    return orders


def _fits(part: Entry, start: int, ends: set[int]) -> bool:
    """Whether a part can come at `start`. Its own line may tell its words, as "See 8 (2,3)" does."""
    inner = _word_ends(part) if max(_word_ends(part), default=0) == len(part.squares) else set()
    return all(start + end in ends for end in {*inner, len(part.squares)})


def _word_ends(entry: Entry) -> set[int]:
    enumeration = _ENUMERATION.search(str(entry.clue)[-210:])
    return set(accumulate(map(int, re.findall("[0-9]+", enumeration[1])))) if enumeration else set()


def _length(parts: list[Entry]) -> int:
    return sum(len(part.squares) for part in parts)
