"""The grid element: a digit for each square of the primary region."""

from __future__ import annotations

from dataclasses import replace
from xml.etree.ElementTree import Element

from xwidget.draft import symmetry as symmetries
from xwidget.draft.pattern import Pattern
from xwidget.draft.symmetry import Bar, Symmetry
from xwidget.errors import PuzzleError
from xwidget.puzzle import Square

KIND = "rectangular-orthogonal"

_NAMES: dict[Symmetry, str] = {
    None: "none",
    "rotate180": "rotate2",
    "rotate90": "rotate4",
    "left-right": "reflectVAxis",
    "top-bottom": "reflectHAxis",
    "both": "reflectVHAxes",
}
_SYMMETRIES = {name: symmetry for symmetry, name in _NAMES.items()}


def required(element: Element, name: str) -> str:
    if name not in element.attrib:
        raise PuzzleError(f"The document's <{element.tag}> has no {name}.")
    return element.attrib[name]


def read_grid(element: Element) -> tuple[Pattern, Symmetry]:
    kind, name = required(element, "kind"), required(element, "symmetry")
    if kind != KIND:
        raise PuzzleError(f"The grid is of the kind {kind[:40]!r}; only {KIND!r} is known.")
    if name not in _SYMMETRIES:
        raise PuzzleError(f"The grid's symmetry {name[:40]!r} is not one of {', '.join(_SYMMETRIES)}.")
    rows, cols = (_number(element, side) for side in ("numRows", "numColumns"))
    blank = Pattern.blank(rows, cols, required(element, "separator"))
    symmetry = symmetries.checked(_SYMMETRIES[name], rows, cols)
    region = _region(blank, symmetry)
    digits = "".join((element.text or "").split())
    if len(digits) != len(region):
        raise PuzzleError(f"The grid has {len(digits)} digits, and its size and symmetry need {len(region)}.")
    if stray := set(digits) - set("01" if blank.separator == "block" else "0123"):
        raise PuzzleError(f"A grid of {blank.separator}s cannot hold {min(stray)!r}.")
    marked = [(square, int(digit)) for square, digit in zip(region, digits, strict=True) if digit != "0"]
    if blank.separator == "block":
        return replace(blank, blocks=frozenset(square for square, _ in marked)).spread(symmetry), symmetry
    bars = (bar for square, digit in marked for bit, bar in _edges(square) if digit & bit)
    return replace(blank, bars=frozenset(bars)).spread(symmetry), symmetry


def write_grid(pattern: Pattern, symmetry: Symmetry) -> tuple[dict[str, object], list[str]]:
    """The element's attributes and rows."""
    pattern = _of_one_kind(pattern)
    symmetry = symmetry if pattern.has(symmetry) else pattern.symmetry()

    def digit(square: Square) -> int:
        return (square in pattern.blocks) + sum(bit for bit, bar in _edges(square) if bar in pattern.bars)

    rows, cols = symmetries.primary_region(symmetry, pattern.rows, pattern.cols)
    attributes: dict[str, object] = {
        "kind": KIND,
        "separator": pattern.separator,
        "numColumns": pattern.cols,
        "numRows": pattern.rows,
        "symmetry": _NAMES[symmetry],
    }
    return attributes, ["".join(str(digit((row, col))) for col in range(cols)) for row in range(rows)]


def walls(pattern: Pattern, squares: frozenset[Square]) -> frozenset[Bar]:
    """The bars on every side of `squares`."""
    return frozenset(
        bar
        for row, col in squares
        for corner in ((row, col), (row - 1, col), (row, col - 1))
        for _, bar in _edges(corner)
        if (row, col) in bar and all(end in pattern for end in bar)
    )


def _of_one_kind(pattern: Pattern) -> Pattern:
    """The pattern with one kind of separator. Among bars, a block is a square with bars all round."""
    if pattern.separator == "block":
        return pattern
    return replace(pattern, blocks=frozenset(), bars=pattern.bars | walls(pattern, pattern.blocks))


def _edges(square: Square) -> tuple[tuple[int, Bar], ...]:
    row, col = square
    return (1, (square, (row + 1, col))), (2, (square, (row, col + 1)))


def _region(pattern: Pattern, symmetry: Symmetry) -> list[Square]:
    return list(Pattern(*symmetries.primary_region(symmetry, pattern.rows, pattern.cols)).squares())


def _number(element: Element, name: str) -> int:
    text = required(element, name).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise PuzzleError(f"The grid's {name} is {text[:20]!r}, not a whole number.")
    return int(text)
