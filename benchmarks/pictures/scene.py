"""What a picture shows, and in what style."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from xwidget.draft.pattern import Pattern
from xwidget.draft.symmetry import SYMMETRIES
from xwidget.puzzle import Grid, find_fields, number_grid

WORDS = "the of a bird river old king small town in france part for one with no end to sound music".split()  # noqa: SIM905
FONTS = ("DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif")


@dataclass(frozen=True)
class Style:
    """Lengths are in pixels, but for `inset` and the type sizes, which are shares of a square."""

    side: int = 36
    line: int = 1
    border: int = 2
    bar: int = 4
    paper: str = "#ffffff"
    square: str = "#ffffff"
    ink: str = "#000000"
    rule: str = "#000000"
    block: str = "#000000"
    hatch: str = ""  # as matplotlib spells it
    hatch_lines: int = 5
    inset: float = 0.0
    font: str = "DejaVuSans"
    number_size: float = 0.27
    letter_size: float = 0.55
    margin: int | None = None  # None for a page with clues and yesterday's solution


@dataclass(frozen=True)
class Scene:
    """Each cell's `given` is a letter written in it."""

    pattern: Pattern
    cells: Grid
    style: Style
    yesterday: Grid = ()


def scene(seed: int, unusual: bool = False, smallest: int = 22) -> Scene:
    """An `unusual` scene has a size or a style that newspapers seldom use."""
    rng = Random(seed)
    side = rng.choice([5, 7, 9, 11, 12, 13, 15, 15, 15, 17, 21])
    rows, cols = (side, side) if rng.random() < 0.75 else (side, rng.randint(5, 17))
    if unusual and rng.random() < 0.4:
        rows, cols = rng.choice([(2, 2), (3, 3), (4, 4), (2, 7), (9, 3), (25, 25), (31, 19), (40, 40)])
    pattern = _pattern(rng, rows, cols, clumps=unusual and rng.random() < 0.4)
    style = _style(rng, rng.randint(smallest, max(smallest + 6, min(64, 1100 // max(rows, cols)))))
    cells = _decorated(rng, pattern, rng.choice([0, 0, 0, 0.3, 1]))
    if unusual:
        style, cells = _unusual(rng, style, cells, smallest)
    small = rng.choice([min(side, 15), 9, 13])
    return Scene(pattern, cells, style, _decorated(rng, _pattern(rng, small, small), 1))


def prose(rng: Random, count: int) -> str:
    return " ".join(rng.choices(WORDS, k=count)).capitalize()


def _pattern(rng: Random, rows: int, cols: int, clumps: bool = False) -> Pattern:
    """Any pattern with a word, and with an open square in each row and column."""
    while True:
        pattern = _any_pattern(rng, rows, cols, clumps)
        used = {square for field in find_fields(pattern.cells()) for square in field.squares}
        if len({row for row, _ in used}) == rows and len({col for _, col in used}) == cols:
            return pattern


def _any_pattern(rng: Random, rows: int, cols: int, clumps: bool) -> Pattern:
    symmetry = rng.choice([s for s in (*SYMMETRIES, "rotate180") if s != "rotate90" or rows == cols])
    pattern = Pattern.blank(rows, cols, "bar" if rng.random() < 0.25 and rows * cols > 9 else "block")
    squares = list(pattern.squares())
    if pattern.separator == "bar":
        while len(pattern.bars) < len(squares) * 0.3:
            square, side = (rng.randrange(rows - 1), rng.randrange(cols - 1)), rng.choice(["right", "bottom"])
            pattern = pattern.with_bar(pattern.bar(square, side), True, symmetry)
        return pattern
    if rng.random() < 0.3 and rows % 2 and cols % 2:
        pattern = replace(pattern, blocks=frozenset((r, c) for r, c in squares if r % 2 and c % 2))
    if clumps:
        reach = min(rows, cols) // 3
        for square in [(r, c) for r, c in squares if r + c < reach or abs(r - rows // 2) + c < reach]:
            pattern = pattern.with_block(square, True, symmetry)
    wanted = len(pattern.blocks) + int(len(squares) * rng.uniform(0.04, 0.1 if pattern.blocks else 0.22))
    while len(pattern.blocks) < wanted:
        pattern = pattern.with_block(rng.choice(squares), True, symmetry)
    return pattern


def _decorated(rng: Random, pattern: Pattern, filled: float) -> Grid:
    circled, shaded = (rng.choice([0, 0, 0.12]) for _ in range(2))
    shade = rng.choice(["#dcdcdc", "#d0d0d0", "#c8c8c8", "#ffe9a8", "#cfe3ff"])
    return tuple(
        tuple(
            cell._replace(
                given=rng.choice(ascii_uppercase) if rng.random() < filled else "",
                circled=rng.random() < circled,
                shade=shade if rng.random() < shaded else "",
            )
            if cell.open
            else cell
            for cell in row
        )
        for row in number_grid(pattern.cells())[0]
    )


def _style(rng: Random, side: int) -> Style:
    line = rng.randint(1, max(1, side // 20))
    fill = rng.choice(["solid", "solid", "grey", "hatched"])
    return Style(
        side=side,
        line=line,
        border=line * rng.randint(1, 3),
        bar=max(line * rng.choice([3, 3, 4]), side // 12),
        rule=rng.choice(["#000000", "#000000", "#333333", "#666666"]),
        block=rng.choice(["#555555", "#707070", "#808080", "#999999"]) if fill == "grey" else "#000000",
        hatch=rng.choice("//\\x+") if fill == "hatched" else "",
        hatch_lines=rng.randint(4, 7),
        font=rng.choice(FONTS),
        number_size=rng.uniform(0.22, 0.32),
        letter_size=rng.uniform(0.45, 0.68),
    )


def _unusual(rng: Random, style: Style, cells: Grid, smallest: int) -> tuple[Style, Grid]:
    thick = max(2, style.side // 9)
    plain = {"hatch": "", "block": "#000000"}
    dark = {"hatch": "", "paper": "#121212", "ink": "#eeeeee"}
    changes = rng.choice(
        [
            {"rule": "#cccccc", "line": 1},
            {"line": thick, "border": thick, "bar": thick * 2 + 1},
            {"side": smallest * 6 // 10, "line": 1, "border": 1, "bar": 3, **plain},
            {"side": 1500 // max(len(cells), len(cells[0]), 6), "bar": 10, "line": 2},
            {"inset": rng.uniform(0.06, 0.16), **plain},
            {"hatch": "", "block": rng.choice(["#1a3c8c", "#b02020", "#2e7d32", "#e07000", "#7b4fa0"])},
            {"hatch": rng.choice("/\\x+-|."), "hatch_lines": rng.randint(3, 9), "block": "#000000"},
            {**dark, "square": "#585863", "rule": "#161718", "block": "#161718"},
            {**dark, "square": "#2b2d33", "rule": "#777777", "block": "#000000"},
            {**dark, "square": "#121212", "rule": "#dddddd", "block": "#dddddd"},
            {"paper": "#202020", **plain},
            {"paper": "#f4e4c8", "square": "#f4e4c8", "ink": "#402810", "rule": "#402810"},
            {"number_size": 0},
        ]
    )
    style = replace(style, margin=rng.choice([None, 0, 0, 3, style.side]), **changes)
    night = style.ink == "#eeeeee"
    rows = [[cell._replace(shade="") if night else cell for cell in row] for row in cells]
    if rng.random() < 0.4:
        row = rng.choice(rows)
        word, cursor = ("#3a5a8c", "#b8962e") if night else ("#a7d8ff", rng.choice(["#ffda00", "#4a90e2"]))
        for col, cell in enumerate(row[:5]):
            row[col] = cell._replace(shade=word if col else cursor) if cell.open else cell
    return style, tuple(map(tuple, rows))
