"""The squares of an .xd, from its Grid, Design and Start sections."""

from __future__ import annotations

import re
from collections.abc import Mapping

from xwidget.errors import PuzzleError
from xwidget.formats.colours import GREY, shade_of
from xwidget.formats.grids import GridBuilder, is_placeholder
from xwidget.formats.xd.sections import Sections
from xwidget.puzzle import BLOCK, VOID, Cell, Grid, Square

_BARS = {"bar-top": "T", "bar-right": "R", "bar-bottom": "B", "bar-left": "L"}
_BACKGROUNDS = ("background", "background-color", "background-light", "background-dark")
_BLOCKS = "#■█"
_REBUS = re.compile(r"([^\s,])\ufe0f?=([^\s,]*+)")


def read_grid(sections: Sections, headers: Mapping[str, str]) -> Grid:
    rows = [row.replace("\ufe0f", "") for row in sections["grid"] if row]  # an emoji is one square
    if all(set(row[1::2]) == {" "} for row in rows):
        rows = [row[::2] for row in rows]
    if not rows:
        raise PuzzleError("The .xd file has no grid: it may be cut off.")
    builder = GridBuilder(len(rows), len(rows[0]))
    if uneven := [n for n, row in enumerate(rows, 1) if len(row) != builder.cols]:
        raise PuzzleError(
            f"The grid is cut off or uneven: row {uneven[0]} is not {builder.cols} squares long."
        )
    cells = _legend(set("".join(rows)), headers)
    css, _, drawing = "\n".join(sections["design"]).rpartition("</style>")
    if "<style>" in drawing:
        raise PuzzleError("The .xd file is cut off in its Design: the <style> is never closed.")
    rules, design = _rules(css.partition("<style>")[2]), _by_square(drawing.split("\n"), builder)
    start = _by_square(sections["start"], builder)
    rebus = dict(_REBUS.findall(headers.get("rebus", "")))
    for square, sign in _by_square(rows, builder).items():
        cell, style = cells[sign], rules.get(design.get(square, ""), {})
        if cell.open and (given := start.get(square, ".")) not in f"._{_BLOCKS}":
            cell = cell._replace(given=rebus.get(given, given))
        bars = "".join(side for name, side in _BARS.items() if style.get(name) == "true")
        builder.put(square, _styled(cell, style), bars)
    return builder.freeze()


def dropped_properties(sections: Sections) -> list[str]:
    rules = _rules("\n".join(sections["design"]).rpartition("</style>")[0].partition("<style>")[2])
    names = (name for rule in rules.values() for name in rule if name and name not in (*_BARS, *_BACKGROUNDS))
    return [f"the Design's {name}" for name in names]


def _legend(signs: set[str], headers: Mapping[str, str]) -> dict[str, Cell]:
    """The cell that each character of the grid stands for."""
    rebus = dict(_REBUS.findall(headers.get("rebus", "")))
    letters = signs - set(f"._{_BLOCKS}")
    # A dot is an unknown letter where something else is the block, and the block otherwise.
    dot = Cell() if signs & set(_BLOCKS) or not letters else BLOCK
    legend = {".": dot, "_": VOID, **dict.fromkeys(_BLOCKS, BLOCK)}
    withheld = is_placeholder(letters)
    special = headers.get("special", "").lower() or ("circle" if any(map(str.isupper, letters)) else "")
    for sign in letters:
        marked = sign.islower() and special and (sign not in rebus or rebus[sign].islower())
        shaded = marked and special.startswith("shade")
        answer = rebus.get(sign, "" if withheld else sign)
        legend[sign] = Cell(answer, circled=bool(marked and not shaded), shade=GREY if shaded else "")
    return legend


def _by_square(lines: list[str], builder: GridBuilder) -> dict[Square, str]:
    rows = [line for line in lines if line][: builder.rows]
    return {
        (row, col): sign for row, line in enumerate(rows) for col, sign in enumerate(line[: builder.cols])
    }


def _rules(css: str) -> dict[str, dict[str, str]]:
    """The properties of each character, from `O, P { background: circle; bar-top: true }`."""
    rules: dict[str, dict[str, str]] = {}
    for rule in css[: 2**20].split("}"):
        selectors, _, body = rule.partition("{")
        pairs = (declaration.partition(":") for declaration in re.split("[;\n]", body.lower())[:20])
        properties = {name.strip(): value.strip()[:40] for name, _, value in pairs}
        for selector in selectors.split(","):
            rules.setdefault(selector.strip(), {}).update(properties)
    return rules


def _styled(cell: Cell, style: Mapping[str, str]) -> Cell:
    if not style:
        return cell
    background = style.get("background", "")
    colour = (
        style.get("background-light") or style.get("background-color") or background.replace("circle", "")
    )
    return cell._replace(
        circled=cell.circled or "circle" in background, shade=shade_of(colour, cell.kind) or cell.shade
    )
