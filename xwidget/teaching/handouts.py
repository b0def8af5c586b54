"""Handouts: one for the whole class, or a layout of the same words for each student."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import count
from typing import NamedTuple

from xwidget.teaching.files import slots
from xwidget.teaching.layout.arranging import rearranger
from xwidget.teaching.plan import Plan

_NOT_IN_A_FILE_NAME = re.compile(r'[\s<>:"/\\|?*.\u200c\u200d]+')
_RESERVED = re.compile("con|prn|aux|nul|(?:com|lpt)[0-9]", re.I)  # on Windows
_LONGEST_NAME = 60


class Version(NamedTuple):
    name: str
    plan: Plan
    is_own: bool  # whether no student before has the same layout


class Layouts:
    """Gives each name a layout that is not taken. It follows from the name: a later one changes no other."""

    def __init__(self, plan: Plan, seed: int = 0, taken: Iterable[Plan] = ()) -> None:
        self._plan, self._seed = plan, seed
        self._taken = set(map(slots.of_plan, [plan, *taken]))

    def of(self, name: str) -> Version:
        version = Version(name, self._plan, False)
        for other in self._rearranged(name):
            version = Version(name, other, slots.of_plan(other) not in self._taken)
            if version.is_own:
                break
        self._taken.add(slots.of_plan(version.plan))
        return version

    @cached_property
    def _rearranged(self) -> Callable[[str], Iterator[Plan]]:
        return rearranger(self._plan, self._seed)


def versions(plan: Plan, names: Iterable[str], seed: int = 0) -> Iterator[Version]:
    """A layout for each student."""
    return map(Layouts(plan, seed).of, names)


def file_names(names: Iterable[str], suffix: str) -> Iterator[str]:
    """Names that differ on any disk, and lead out of no folder."""
    used: set[str] = set()
    for name in names:
        stem = _NOT_IN_A_FILE_NAME.sub("-", name[:_LONGEST_NAME]).strip("-") or "student"
        numbered = (f"{stem}-{n}" if n > 1 or _RESERVED.fullmatch(stem) else stem for n in count(1))
        stem = next(each for each in numbered if each.upper() not in used)
        used.add(stem.upper())
        yield stem + suffix
