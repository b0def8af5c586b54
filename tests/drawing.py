"""Pictures of known grids, for the tests of capture."""

from dataclasses import replace
from random import Random

from benchmarks.pictures.drawers import with_pil
from benchmarks.pictures.scene import Scene, Style
from xwidget.draft.pattern import Pattern
from xwidget.puzzle import find_fields, grid_of, number_grid


def blocked(*rows):
    return Pattern.of(grid_of(["#" if mark == "#" else "" for mark in row] for row in rows))


def barred():
    pattern = Pattern.blank(6, 6, "bar")
    for *square, side in [
        (0, 3, "right"),
        (1, 0, "right"),
        (0, 1, "bottom"),
        (2, 2, "right"),
        (1, 4, "bottom"),
    ]:
        pattern = pattern.with_bar(pattern.bar(square, side), True, "rotate180")
    return pattern


SEVEN = blocked("...#...", "...#...", ".......", "##...#.", ".......", "....#..", "#...#..")
SYMMETRIC = blocked("#...#..", "....#..", ".......", "##...##", ".......", "..#....", "..#...#")
BARRED = barred()
SIDE, MARGIN = 40, 50


def picture(pattern, looks=None, **style):
    """`looks` maps squares to what is in them, such as `{"circled": True}`."""
    cells = tuple(
        tuple(cell._replace(**(looks or {}).get((row, col), {})) for col, cell in enumerate(line))
        for row, line in enumerate(number_grid(pattern.cells())[0])
    )
    style = replace(Style(side=SIDE, margin=MARGIN, border=1), **style)
    return with_pil(Scene(pattern, cells, style, SYMMETRIC.cells()), Random(0))


def corners(pattern):
    right, bottom = MARGIN + SIDE * pattern.cols, MARGIN + SIDE * pattern.rows
    return [(MARGIN, MARGIN), (right, MARGIN), (right, bottom), (MARGIN, bottom)]


def clues(pattern, lengths=True):
    lists = {"across": ["Across"], "down": ["Down"]}
    for field in find_fields(pattern.cells()):
        length = f" ({len(field.squares)})" if lengths else ""
        lists[field.direction].append(f"{field.number} Clue for {field.id}{length}")
    return "\n".join(lists["across"] + lists["down"])
