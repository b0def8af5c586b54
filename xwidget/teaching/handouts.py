"""Handouts: one for the whole class, or a layout of the same words for each student."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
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


def versions(plan: Plan, names: Iterable[str], seed: int = 0) -> Iterator[Version]:
    """A layout for each student. It follows from the name, so one added at the end changes no other."""
    taken, rearranged = {slots.of_plan(plan)}, rearranger(plan, seed)
    for name in names:
        version = Version(name, plan, False)
        for other in rearranged(name):
            version = Version(name, other, slots.of_plan(other) not in taken)
            if version.is_own:
                break
        taken.add(slots.of_plan(version.plan))
        yield version


def file_names(names: Iterable[str], suffix: str) -> Iterator[str]:
    """Names that differ on any disk, and lead out of no folder."""
    used: set[str] = set()
    for name in names:
        stem = _NOT_IN_A_FILE_NAME.sub("-", name[:_LONGEST_NAME]).strip("-") or "student"
        numbered = (f"{stem}-{n}" if n > 1 or _RESERVED.fullmatch(stem) else stem for n in count(1))
        stem = next(each for each in numbered if each.upper() not in used)
        used.add(stem.upper())
        yield stem + suffix
