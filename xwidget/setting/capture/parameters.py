"""What a user may say about a capture. All of it is optional, and all of it can be stored under a name."""

from __future__ import annotations

import math
import operator
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from xwidget.draft.pattern import MIN_SIDE, Pattern
from xwidget.draft.settings import ClueSettings, spell, substitutions
from xwidget.puzzle import MAX_SIDE

Point = tuple[float, float]
Corners = tuple[Point, ...]
"""Four (x, y) in pixels of the upright picture, clockwise from the grid's top left."""

Parameters = Mapping[str, Any]
"""Only what was given, in forms that JSON can hold."""

GEOMETRY = ("corners", "rows", "cols", "separator")
SETTINGS = tuple(field.name for field in fields(ClueSettings))
NAMES = (*GEOMETRY, "toggle", "title", "filename", "substitutions", *SETTINGS)

_LONGEST_TEXT = 500
_LARGEST = Pattern(MAX_SIDE, MAX_SIDE)


def checked(given: Parameters) -> dict[str, Any]:
    """The parameters, checked.

    None takes a parameter back, but for `length_pattern`, where it means that clues state no length.
    """
    if unknown := [name for name in given if name not in NAMES]:
        raise ValueError(f"There is no parameter {unknown[0]!r}. The parameters are {', '.join(NAMES)}.")
    kept = {name: value for name, value in given.items() if value is not None or name == "length_pattern"}
    return {name: _checked(name, value) for name, value in kept.items()}


def numbered(text: str, number: str) -> str:
    return text.replace("%n", number).strip()


def toggled(pattern: Pattern, targets: Any) -> Pattern:
    """The pattern with targets toggled, with no symmetry. Each is (row, col) or (row, col, "right")."""
    for row, col, *side in _targets(targets):
        if side:
            bar = pattern.bar((row, col), side[0])
            pattern = pattern.with_bar(bar, bar not in pattern.bars, None)
        else:
            pattern = pattern.with_block(pattern.square((row, col)), (row, col) not in pattern.blocks, None)
    return pattern


def toggles(before: Pattern, after: Pattern) -> list[tuple[Any, ...]]:
    """The targets that turn one pattern into another of its size."""
    bars = [(*one, "right" if one[0] == other[0] else "bottom") for one, other in before.bars ^ after.bars]
    return [*sorted(before.blocks ^ after.blocks), *sorted(bars)]


def _checked(name: str, value: Any) -> Any:
    match name:
        case "corners":
            return _corners(value)
        case "rows" | "cols" | "separator":
            sizes: dict[str, Any] = {"rows": MIN_SIDE, "cols": MIN_SIDE, name: value}
            return getattr(Pattern.blank(**sizes), name)
        case "toggle":
            return _targets(value)
        case "substitutions" | "length_substitutions":
            return [*map(spell, substitutions(value))]
        case "title" | "filename":
            text = str(value) if hasattr(value, "__fspath__") else value
            if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
                raise ValueError(
                    f"The {name} is text of up to {_LONGEST_TEXT} characters, not {value!r:.60}."
                )
            return text
    return getattr(ClueSettings().changed(**{name: value}), name)


def _targets(given: Any) -> list[tuple[Any, ...]]:
    try:
        targets = [(operator.index(row), operator.index(col), *side) for row, col, *side in given]
    except (TypeError, ValueError):
        targets = [()]
    if any(len(target) not in (2, 3) for target in targets):
        raise ValueError(f'toggle is a list of (row, col) or of (row, col, "right"), not {given!r:.60}.')
    for row, col, *side in targets:
        if side:
            _LARGEST.bar((row, col), str(side[0]))
    return targets


def _corners(given: Any) -> Corners:
    """A caller's four corners, checked. They may come in any order."""
    try:
        points = [(float(x), float(y)) for x, y in given]
    except (TypeError, ValueError):
        points = []
    if len(points) != 4 or not all(math.isfinite(x + y) for x, y in points):
        raise ValueError(f"corners are the grid's four corners, each an (x, y) in pixels, not {given!r:.80}.")
    middle_x, middle_y = (sum(values) / 4 for values in zip(*points, strict=True))
    points.sort(key=lambda point: math.atan2(point[1] - middle_y, point[0] - middle_x))
    first = points.index(min(points, key=sum))
    corners = (*points[first:], *points[:first])
    for place in range(4):
        (ax, ay), (bx, by), (cx, cy) = (corners[place - back] for back in (2, 1, 0))
        if (bx - ax) * (cy - by) - (by - ay) * (cx - bx) < 25:
            raise ValueError(
                "The corners do not enclose a grid: they are too close together, or fold inwards."
            )
    return corners
