"""A picture of a grid. It holds no answers, unless it is handed letters to draw.

Every widget's output holds one, so it is kept small: squares that look alike share a path.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from typing import Literal, NamedTuple, Protocol

from xwidget.language.squares import split_letters
from xwidget.puzzle.cell import Cell, Grid
from xwidget.puzzle.enumeration import breaks_in
from xwidget.puzzle.extras import Photo
from xwidget.puzzle.marks import Mark, solution_word
from xwidget.puzzle.word import Word

SIDE = 36
INK = "#1b1d22"
MARGIN = 2
_BOX = f"h{SIDE}v{SIDE}h-{SIDE}z"
_HATCHING = "m0 9l9-9m9 0l-18 18m0 9l27-27m9 0l-36 36m9 0l27-27m0 9l-18 18m9 0l9-9"

_Squares = list[tuple[int, int, Cell]]


class Drawable(Protocol):
    """The parts of a `Puzzle` that are drawn."""

    @property
    def title(self) -> str: ...
    @property
    def cells(self) -> Grid: ...
    @property
    def words(self) -> tuple[Word, ...]: ...
    @property
    def marks(self) -> tuple[Mark, ...]: ...
    @property
    def pictures(self) -> tuple[Photo, ...]: ...
    @property
    def photo(self) -> Photo | None: ...
    @property
    def right_to_left(self) -> bool | None: ...


class Look(NamedTuple):
    side: float = SIDE  # of a square, in CSS pixels
    hatched: bool = False
    numbers: bool = True
    photo: bool = False  # and the pictures in squares
    grid_color: str = INK
    block_color: str = INK
    bar_color: str = INK
    entry_color: str = INK
    font: str = "sans-serif"
    lettered: bool = True  # false for a typesetter, which sets the `lettering` itself


class Label(NamedTuple):
    """A text in the grid. `y` is its baseline, and `anchor` says which part of it is at `x`."""

    text: str
    x: int
    y: int
    size: float
    anchor: Literal["start", "middle", "end"]


class Lettering(NamedTuple):
    """The texts of one kind: "numbers", "marks" or "letters"."""

    kind: str
    color: str
    labels: list[Label]


_USUAL = Look()


def draw(puzzle: Drawable, letters: Sequence[Sequence[str]] | None = None, look: Look = _USUAL) -> str:
    """The grid as an SVG document, with `letters` (rows of entries) in its squares.

    A solution word is drawn as a row of squares under the grid.
    """
    width, height = (count * SIDE + 2 * MARGIN for count in (len(puzzle.cells[0]), rows_drawn(puzzle)))
    scale, mirrored = look.side / SIDE, bool(puzzle.right_to_left)
    squares = list(_placed(puzzle, letters))
    layers = (
        *_squares(squares, look),
        *_pictures(puzzle, puzzle.pictures, "meet", look),
        *_circles_and_bars(squares, mirrored, look),
        *_breaks(puzzle, any(cell.bar_right or cell.bar_bottom for _, _, cell in squares), look),
        *map(_group, lettering(puzzle, letters, look) if look.lettered else ()),
        *_pictures(puzzle, [puzzle.photo] if puzzle.photo else [], "slice", look),
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" direction="ltr" width="{width * scale:g}" '
        f'height="{height * scale:g}" viewBox="-{MARGIN} -{MARGIN} {width:g} {height:g}" '
        f'font-family="{escape(look.font)}"><title>{_text(puzzle.title)}</title>{"".join(layers)}</svg>'
    )


def lettering(puzzle: Drawable, letters: Sequence[Sequence[str]] | None, look: Look) -> list[Lettering]:
    """Every text that `draw` puts in the grid."""
    squares = list(_placed(puzzle, letters))
    return [
        *[Lettering("numbers", look.grid_color, list(_numbers(puzzle, squares)))] * look.numbers,
        *[Lettering("marks", look.grid_color, list(_marks(puzzle)))] * bool(puzzle.marks),
        Lettering("letters", look.entry_color, list(_letters(squares))),
    ]


def rows_drawn(puzzle: Drawable) -> float:
    """The height of the picture in squares: the grid, and half a row lower any solution word."""
    below = math.ceil(len(solution_word(puzzle.cells, puzzle.marks)) / len(puzzle.cells[0]))
    return len(puzzle.cells) + (below + 0.5 if below else 0)


def _left(puzzle: Drawable, col: int, cols: int = 1) -> int:
    return SIDE * (len(puzzle.cells[0]) - col - cols if puzzle.right_to_left else col)


def _placed(puzzle: Drawable, letters: Sequence[Sequence[str]] | None) -> Iterator[tuple[int, int, Cell]]:
    """Each square to draw, with its x and y. Its `answer` is the letter to show, and never the solution's."""

    def entry(row: int, col: int) -> str:
        return puzzle.cells[row][col].given or (letters[row][col] if letters else "")

    for row, line in enumerate(puzzle.cells):
        for col, cell in enumerate(line):
            if cell.kind != "void":
                yield (
                    _left(puzzle, col),
                    row * SIDE,
                    cell._replace(answer=entry(row, col) if cell.open else ""),
                )
    for place, mark in enumerate(solution_word(puzzle.cells, puzzle.marks)):
        row, col = divmod(place, len(puzzle.cells[0]))
        yield (
            _left(puzzle, col),
            (len(puzzle.cells) + row) * SIDE + SIDE // 2,
            Cell(entry(*mark.square), mark.text),
        )


def _squares(squares: _Squares, look: Look) -> Iterator[str]:
    paths: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for x, y, cell in squares:
        solid = not cell.open and not look.hatched
        name = "shaded" if cell.shade else "blocks" if solid else "squares"
        paths[name, cell.shade or (look.block_color if solid else "#fff")].append(f"M{x} {y}{_BOX}")
    for (name, fill), boxes in paths.items():
        yield from _path(name, boxes, look.grid_color, f'fill="{escape(fill)}"')
    if look.hatched:
        lines = [f"M{x} {y}{_HATCHING}" for x, y, cell in squares if not cell.open]
        yield from _path("hatching", lines, look.block_color, 'fill="none"')


def _circles_and_bars(squares: _Squares, mirrored: bool, look: Look) -> Iterator[str]:
    circles = [f"M{x + 1} {y + 18}a17 17 0 0 0 34 0a17 17 0 0 0-34 0" for x, y, c in squares if c.circled]
    yield from _path("circles", circles, look.grid_color, 'fill="none" opacity=".55"')
    bars = [f"M{x if mirrored else x + SIDE} {y}v{SIDE}" for x, y, cell in squares if cell.bar_right]
    bars += [f"M{x} {y + SIDE}h{SIDE}" for x, y, cell in squares if cell.bar_bottom]
    yield from _path("bars", bars, look.bar_color, 'stroke-width="4" stroke-linecap="square"')


def _breaks(puzzle: Drawable, is_barred: bool, look: Look) -> Iterator[str]:
    """A bar between the words of an answer, and a dash for a hyphen. Among real bars, the bar is dotted."""
    bars: list[str] = []
    hyphens: list[str] = []
    for word in puzzle.words:
        for after, is_hyphen in breaks_in(word):
            (row, col), (next_row, next_col) = word.squares[after - 1 : after + 1]
            if abs(next_row - row) + abs(next_col - col) != 1:
                continue
            x, y = (
                (_left(puzzle, col) + _left(puzzle, next_col) + SIDE) // 2,
                (row + next_row + 1) * SIDE // 2,
            )
            reach, is_level = (5, row == next_row) if is_hyphen else (SIDE // 2, row != next_row)
            line = f"M{x - reach} {y}h{2 * reach}" if is_level else f"M{x} {y - reach}v{2 * reach}"
            (hyphens if is_hyphen else bars).append(line)
    yield from _path("breaks", bars, look.bar_color, 'stroke-width="3"' + ' stroke-dasharray="4"' * is_barred)
    yield from _path("hyphens", hyphens, look.bar_color, 'stroke-width="2"')


def _path(name: str, steps: list[str], stroke: str, attributes: str) -> Iterator[str]:
    if steps:
        yield f'<path class="{name}" stroke="{escape(stroke)}" {attributes} d="{"".join(steps)}"/>'


def _in_corner(puzzle: Drawable, text: str, x: int, y: int, size: int, is_right: bool = False) -> Label:
    """A label at one side of the square at `x`. The sides change places in a right-to-left grid."""
    if is_right != bool(puzzle.right_to_left):
        return Label(text, x + 33, y, size, "end")
    return Label(text, x + 3, y, size, "start")


def _numbers(puzzle: Drawable, squares: _Squares) -> Iterator[Label]:
    return (_in_corner(puzzle, cell.number, x, y + 11, 10) for x, y, cell in squares if cell.number)


def _marks(puzzle: Drawable) -> Iterator[Label]:
    for (row, col), corner, text in puzzle.marks:
        y = row * SIDE + (10 if corner.startswith("T") else 33)
        yield _in_corner(puzzle, text, _left(puzzle, col), y, 8, corner.endswith("R"))


def _letters(squares: _Squares) -> Iterator[Label]:
    for x, y, cell in squares:
        if count := len(split_letters(cell.answer)):
            size = 36 / count if count > 1 else 21
            yield Label(cell.answer, x + 18, y + (30 if count < 3 else 26), size, "middle")


def _group(texts: Lettering) -> str:
    """Labels as SVG. Each names only what it does not share with the first."""

    def style(label: Label) -> list[str]:
        return [f' font-size="{label.size:.3g}"', f' text-anchor="{label.anchor}"']

    def element(label: Label) -> str:
        own = "".join(attribute for attribute in style(label) if attribute not in shared)
        return f'<text x="{label.x}" y="{label.y}"{own}>{_text(label.text)}</text>'

    shared = style(texts.labels[0]) if texts.labels else []
    shared += [' font-style="italic"'] * (texts.kind == "marks")
    elements = "".join(map(element, texts.labels))
    return f'<g class="{texts.kind}" fill="{escape(texts.color)}"{"".join(shared)}>{elements}</g>'


def _pictures(puzzle: Drawable, pictures: Sequence[Photo], fit: str, look: Look) -> Iterator[str]:
    for picture in pictures if look.photo else ():
        x, y = _left(puzzle, picture.col, picture.cols), picture.row * SIDE
        box = f'x="{x}" y="{y}" width="{picture.cols * SIDE}" height="{picture.rows * SIDE}"'
        yield f'<image {box} preserveAspectRatio="xMidYMid {fit}" href="{escape(picture.src)}"/>'


def _text(text: str) -> str:
    """Text escaped for SVG, without the control characters that would make the picture ill-formed."""
    return escape("".join(character for character in text if " " <= character not in "\ufffe\uffff"))
