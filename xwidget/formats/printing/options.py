"""The choices for a printed puzzle."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, TypedDict

from xwidget.errors import PuzzleError
from xwidget.formats.files import PathLike
from xwidget.puzzle import Puzzle
from xwidget.puzzle.svg import INK, SIDE, Look

Rows = Sequence[Sequence[str]]

_PIXELS_PER_MM = 96 / 25.4
_CHOICES = {
    "letters": (None, "empty", "entries", "solution"),
    "blocks": ("solid", "hatched"),
    "paper": (None, "A4", "Letter"),
}
_RANGES = {"cell_size": (2, 50, "millimetres"), "font_size": (4, 40, "points")}
_COLOR = re.compile(
    r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z]+|[a-z]+\([\w\s,.%/-]+\)", re.IGNORECASE
)
_FONTS = re.compile(r"""(?:[\w ,.-]|"[\w .-]+"|'[\w .-]+')+""")


@dataclass(frozen=True)
class Options:
    """What `xw.write` takes for .pdf, .html and .svg. Sizes that are left out are chosen to fill one page."""

    letters: Literal["empty", "entries", "solution"] | None = (
        None  # "entries" if they are given, else "empty"
    )
    entries: Rows | None = None  # else the widget's letters, else those saved in the puzzle
    answer_key: bool = False  # the solution, on a page of its own
    name_line: bool = False  # for a student's name
    word_bank: bool = False  # the answers, in the order of the alphabet
    manuscript: bool = False  # for an editor: the solution, then each clue beside its answer
    numbers: bool = True
    clues: bool = True
    blocks: Literal["solid", "hatched"] = "solid"
    cell_size: float | None = None  # millimetres
    font_size: float | None = None  # points
    font: str = 'Helvetica, Arial, "Liberation Sans", sans-serif'
    text_color: str = INK
    grid_color: str = INK
    block_color: str | None = None  # the grid's, if left out
    bar_color: str | None = None  # likewise
    entry_color: str = INK
    paper: Literal["A4", "Letter"] | None = None  # a PDF is A4; an HTML page fits both
    stylesheet: PathLike | None = None  # from the page's folder; linked, and written if it is not there

    @classmethod
    def of(cls, choices: Mapping[str, Any]) -> Options:
        names = [field.name for field in fields(cls)]
        if unknown := [name for name in choices if name not in names]:
            raise ValueError(f"There is no print option {unknown[0]!r}. The options are {', '.join(names)}.")
        paper = choices.get("paper")
        options = cls(**{**choices, "paper": paper.title() if isinstance(paper, str) else paper})
        if not options.manuscript:
            return options
        if options.letters not in (None, "solution") or options.entries is not None:
            raise ValueError("A manuscript shows the solution. Leave out letters and entries.")
        return replace(options, letters="solution", numbers=True, clues=True)

    def __post_init__(self) -> None:
        for name, allowed in _CHOICES.items():
            if (value := getattr(self, name)) not in allowed:
                raise ValueError(
                    f"{name} cannot be {value!r}. The choices are {', '.join(filter(None, allowed))}."
                )
        for name, (least, most, unit) in _RANGES.items():
            size = getattr(self, name)
            if size is not None and not (isinstance(size, int | float) and least <= size <= most):
                raise ValueError(f"{name} is a number of {unit} from {least} to {most}, not {size!r}.")
        for name, color in vars(self).items():
            if name.endswith("_color") and color is not None and not _COLOR.fullmatch(str(color)):
                raise ValueError(f'{name} is a CSS colour such as "navy" or "#1a56c4", not {color!r}.')
        if not _FONTS.fullmatch(self.font):
            raise ValueError(f'font is a list of font names such as "Georgia, serif", not {self.font!r}.')

    @property
    def shows_answers(self) -> bool:
        return self.letters == "solution" or self.answer_key or self.word_bank

    def rows(self, puzzle: Puzzle, typed: Rows | None) -> Rows | None:
        """What goes in the squares."""
        if self.letters == "solution":
            return solution(puzzle)
        if self.letters == "empty" or (self.letters is None and self.entries is None):
            return None
        rows = typed if self.entries is None else self.entries
        if rows is None:
            saved = dict(puzzle.saved.letters if puzzle.saved else ())
            return [[saved.get((row, col), "") for col in range(puzzle.cols)] for row in range(puzzle.rows)]
        if len(rows) != puzzle.rows or any(len(row) != puzzle.cols for row in rows):
            raise ValueError(f"entries must be {puzzle.rows} rows of {puzzle.cols} strings, as the grid is.")
        return [[puzzle.alphabet.upper(str(entry or "").strip()) for entry in row] for row in rows]

    def look(self, cell_size: float | None) -> Look:
        return Look(
            side=cell_size * _PIXELS_PER_MM if cell_size else SIDE,
            hatched=self.blocks == "hatched",
            numbers=self.numbers,
            photo=True,
            grid_color=self.grid_color,
            block_color=self.block_color or self.grid_color,
            bar_color=self.bar_color or self.grid_color,
            entry_color=self.entry_color,
            font=self.font,
        )


class PrintOptions(TypedDict, total=False):
    """The fields of `Options`, as the keyword arguments of a call that prints."""

    letters: Literal["empty", "entries", "solution"] | None
    entries: Rows | None
    answer_key: bool
    name_line: bool
    word_bank: bool
    manuscript: bool
    numbers: bool
    clues: bool
    blocks: Literal["solid", "hatched"]
    cell_size: float | None
    font_size: float | None
    font: str
    text_color: str
    grid_color: str
    block_color: str | None
    bar_color: str | None
    entry_color: str
    paper: Literal["A4", "Letter"] | None
    stylesheet: PathLike | None


def solution(puzzle: Puzzle) -> Rows:
    """Rows of as much of the solution as there is, since a setter prints drafts too."""
    if not puzzle.has_solution and not any(cell.answer for _, cell in puzzle.squares()):
        raise PuzzleError(
            f"The solution cannot be printed: it is {'locked' if puzzle.lock else 'not known'}."
        )
    return [[cell.answer for cell in row] for row in puzzle.cells]
