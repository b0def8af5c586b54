"""The crossword itself."""

from __future__ import annotations

import datetime
import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Any, TypedDict, Unpack

from xwidget.arguments import handed_on_to
from xwidget.errors import PuzzleError
from xwidget.language.alphabet import alphabet, is_right_to_left
from xwidget.language.letters import Alphabet
from xwidget.language.squares import split_row
from xwidget.puzzle.cell import MAX_SIDE, Cell, Grid, Square, grid_of
from xwidget.puzzle.extras import Lock, Photo, Progress
from xwidget.puzzle.limits import LONGEST_CLUE, check_length
from xwidget.puzzle.marks import Mark, solution_word
from xwidget.puzzle.numbering import number_grid
from xwidget.puzzle.svg import Look, draw
from xwidget.puzzle.text import NO_TEXT, Text, as_text
from xwidget.puzzle.word import Word, without_spoilers

PUBLICATION = ("editor", "publisher", "difficulty")
"""The attributes that say how a puzzle was published."""

STARTS_ONLY = ("across", "starts only")
"""In `verbatim`: the file is numbered from the right and does not list its words' squares.

Its `key` then has only the first square of each across word, as it had when progress was first stored.
"""

ALIAS = "alias of "  # in `verbatim`, before a digest for which another stands

_STYLED = ("notes", "prologue", "epilogue", "explanation")
_TEXTS = ("title", "author", "copyright", *_STYLED, *PUBLICATION)


class PuzzleOptions(TypedDict, total=False):
    """The attributes of a `Puzzle` that its constructors take by name."""

    title: str
    author: str
    lang: str
    url: str
    copyright: str
    notes: Text | str
    prologue: Text | str
    epilogue: Text | str
    explanation: Text | str
    headings: tuple[str, str]
    photo: Photo | None
    source: str
    ref: str
    date: datetime.date | None
    saved: Progress | None
    lock: Lock | None
    marks: tuple[Mark, ...]
    pictures: tuple[Photo, ...]
    right_to_left: bool | None
    editor: str
    publisher: str
    difficulty: str


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A grid and its words. Where it came from, and the work saved with it, play no part in equality.

    In a puzzle that is `right_to_left`, column 0 is drawn on the right, so across words still run from
    column to higher column. If it is not given, it is true for Hebrew and Arabic words that run that way.

    A puzzle never changes. Get one from `xw.read`, `Puzzle.from_rows` or a widget's `puzzle`, and make a
    changed copy with `dataclasses.replace`. Wherever a `Text` is expected, a plain string will do.

    >>> puzzle = Crossword.sample("mini").puzzle
    >>> [(word.id, str(word.clue)) for word in puzzle.words]
    """

    cells: Grid
    words: tuple[Word, ...]
    title: str = ""
    author: str = ""
    lang: str = "en"
    url: str = ""
    copyright: str = ""
    notes: Text = NO_TEXT  # instructions, which a solver may read at any time
    prologue: Text = NO_TEXT
    epilogue: Text = NO_TEXT
    explanation: Text = NO_TEXT  # may hold answers, so it is shown only at the finish
    headings: tuple[str, str] = ("", "")  # the clue lists' own titles, if they have any
    photo: Photo | None = None
    source: str = field(default="", compare=False)  # empty for a file
    ref: str = field(default="", compare=False)  # its name at that source
    date: datetime.date | None = field(default=None, compare=False)
    saved: Progress | None = field(default=None, compare=False)
    lock: Lock | None = field(default=None, compare=False)  # stays after unlocking, to keep the `key`
    marks: tuple[Mark, ...] = ()
    pictures: tuple[Photo, ...] = ()  # behind the letters of squares
    right_to_left: bool | None = None
    editor: str = ""
    publisher: str = ""
    difficulty: str = ""  # in the file's own words
    # What keeps the `key` the same: the title and clues (by word id) as markup, and aliases of its digests.
    verbatim: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    reading_notes: Sequence[str] = field(default=(), compare=False)  # what was guessed or dropped in its file

    def __post_init__(self) -> None:
        object.__setattr__(self, "reading_notes", tuple(self.reading_notes))
        for name in _STYLED:
            object.__setattr__(self, name, as_text(getattr(self, name)))
        self._check_grid()
        words = sorted(_answered(self.cells, self.words), key=lambda word: word.direction)
        object.__setattr__(self, "words", tuple(words))
        if len(self._by_id) < len(words):
            [(twin, _)] = Counter(word.id for word in words).most_common(1)
            raise PuzzleError(f"The puzzle has two words called {twin}.")
        marks = (mark for mark in self.marks if mark.square[0] < self.rows and mark.square[1] < self.cols)
        object.__setattr__(self, "marks", tuple(sorted(marks)))
        if self.right_to_left is None:
            object.__setattr__(self, "right_to_left", self._needs_mirroring())

    @classmethod
    def from_grid(
        cls, cells: Grid, clues: Mapping[str, Text | str] | None = None, **details: Unpack[PuzzleOptions]
    ) -> Puzzle:
        """Make a puzzle from rows of `Cell`s, which can have circles, shades, bars and given letters.

        The grid is numbered the standard way, and `clues` has the clue of each word by its id.
        The other arguments become the puzzle's attributes of the same names.

        >>> from xwidget.puzzle import BLOCK, Cell
        >>> xw.Puzzle.from_grid(((Cell("H", circled=True), Cell("I"), BLOCK),), {"1A": "Hello"})
        """
        numbered, fields = number_grid(cells)
        texts = {id: as_text(clue) for id, clue in (clues or {}).items()}
        words = (Word(f.number, f.direction, f.squares, texts.get(f.id, NO_TEXT)) for f in fields)
        attributes: dict[str, Any] = {**details}
        return within_limits(cls(numbered, tuple(words), **attributes))

    @classmethod
    def from_rows(
        cls,
        rows: Iterable[Iterable[str]],
        clues: Mapping[str, Text | str] | None = None,
        **details: Unpack[PuzzleOptions],
    ) -> Puzzle:
        """Make a puzzle from the rows of its solution, with "#" for a block.

        A row is a string, or a list of strings if it has a rebus. `clues` has the clue of each word by its
        id. The other arguments become the puzzle's attributes of the same names.

        >>> xw.Puzzle.from_rows(["CAT", "A#O", "BOY"], {"1A": "Mouser", "1D": "Taxi"}, title="Ring")
        """
        upper = alphabet(details.get("lang", "en")).upper
        cells = grid_of(map(upper, split_row(row) if isinstance(row, str) else row) for row in rows)
        _check_shape(cells)
        return cls.from_grid(cells, clues, **details)

    @property
    def rows(self) -> int:
        """The grid's height in squares: `puzzle.rows` is 15 for a usual daily."""
        return len(self.cells)

    @property
    def cols(self) -> int:
        """The grid's width in squares: `puzzle.cells[0][puzzle.cols - 1]` ends the first row."""
        return len(self.cells[0])

    @property
    def alphabet(self) -> Alphabet:
        """The capitals and keyboard of its language: `puzzle.alphabet.upper("i")` is "İ" in Turkish."""
        return alphabet(self.lang)

    @cached_property
    def has_solution(self) -> bool:
        """Whether every answer is known. `xw.read("locked.puz").has_solution` is false without the key."""
        return all(cell.answer or cell.given for row in self.cells for cell in row if cell.kind == "letter")

    @property
    def solution(self) -> list[list[str]] | None:
        """Rows of answers, such as `[["H", "I", "#"]]`, with "#" for a block or a void. None if unknown."""
        if not self.has_solution:
            return None
        return [[(cell.answer or cell.given) if cell.open else "#" for cell in row] for row in self.cells]

    @cached_property
    def solution_word(self) -> tuple[Mark, ...]:
        """The marks of the squares that spell one more word, in order, as in German puzzles. Usually empty.

        Its squares are `[mark.square for mark in puzzle.solution_word]`.
        """
        return solution_word(self.cells, self.marks)

    @cached_property
    def key(self) -> str:
        """The name under which progress is stored, such as "file:eb6fb7783a058f7327e6".

        It is the puzzle's name at its source or, for a file, a digest of its title, grid, clues and solution.
        """
        if self.ref:
            return f"{self.source}:{self.ref}"
        return f"{self.source or 'file'}:{aliased(self, content_digest(self))}"

    def word(self, id: str) -> Word:
        """Return the word called `id`, such as "1A" or "3d". An unknown id is a `ValueError`.

        A word has a `clue`, its `squares` as (row, col) from 0, and an `answer`, which is None if unknown.

        >>> puzzle.word("1A").clue
        """
        try:
            return self._by_id[str(id).strip().upper()]
        except KeyError:
            raise ValueError(f"There is no word {id!r}. The words are {', '.join(self._by_id)}.") from None

    def squares(self) -> Iterator[tuple[Square, Cell]]:
        """Yield every square as (row, col), with its cell, row by row.

        >>> circled = [square for square, cell in puzzle.squares() if cell.circled]
        """
        return (((row, col), cell) for row, line in enumerate(self.cells) for col, cell in enumerate(line))

    def without_solution(self) -> Puzzle:
        """Return a copy with no answers, explanation, saved letters or locked solution. Given letters stay.

        >>> xw.write(puzzle.without_solution(), "contest.ipuz")
        """
        cells = tuple(tuple(cell._replace(answer="") for cell in row) for row in self.cells)
        return replace(
            self, cells=cells, words=without_spoilers(self.words), explanation=NO_TEXT, saved=None, lock=None
        )

    def __repr__(self) -> str:
        return f"<Puzzle {self.title!r}, {self.cols}×{self.rows}, {len(self.words)} words>"

    def _repr_svg_(self) -> str:
        return draw(self, look=Look(photo=bool(self.pictures)))

    @cached_property
    def _by_id(self) -> dict[str, Word]:
        return {word.id: word for word in self.words}

    def _check_grid(self) -> None:
        _check_shape(self.cells)
        if not self.words:
            raise PuzzleError("The puzzle has no words.")

    def _needs_mirroring(self) -> bool:
        """Whether to draw from the right. Across words that run towards column 0 need no mirror."""
        if not is_right_to_left("".join(word.answer or "" for word in self.words), self.lang):
            return False
        across = [word.squares for word in self.words if word.direction == "across" and word.squares[1:]]
        return sum(second[1] - first[1] for first, second, *_ in across) >= 0


# Not as decorators: the fields have their defaults only once the class is made.
handed_on_to(Puzzle)(vars(Puzzle)["from_grid"].__func__)
handed_on_to(Puzzle)(vars(Puzzle)["from_rows"].__func__)


def within_limits(puzzle: Puzzle) -> Puzzle:
    """Return `puzzle`, or raise a `PuzzleError` if a clue or another text of it is too long."""
    for word in (word for word in puzzle.words if word.asides or len(str(word.clue)) > LONGEST_CLUE):
        check_length(word.clue, f"The clue of {word.id}", LONGEST_CLUE)
        check_length("".join(text for _, text in word.asides), f"What is beside the clue of {word.id}")
    for name in _TEXTS:
        check_length(getattr(puzzle, name), f"The puzzle's {name}")
    return puzzle


def halves(answer: str) -> list[str]:
    """The readings of a two-way rebus such as "PB/AU", across first. Any other answer has one."""
    parts = answer.split("/")
    return parts if len(parts) == 2 and all(parts) else [answer]


def _answered(cells: Grid, words: Iterable[Word]) -> Iterator[Word]:
    """Each word with the answer that its squares hold."""
    held = [cell.answer or cell.given if cell.kind == "letter" else None for row in cells for cell in row]
    entry_at = dict(zip(product(range(len(cells)), range(len(cells[0]))), held, strict=True)).get
    for word in words:
        entries: list[Any] = [*map(entry_at, word.squares)]
        if not entries or None in entries:
            raise PuzzleError(f"The word {word.id} does not lie on open squares of the grid.")
        answer = "".join(entries) if all(entries) else None
        if answer and "/" in answer:
            answer = "".join(halves(entry)[0 if word.direction == "across" else -1] for entry in entries)
        yield word if word.answer == answer else replace(word, answer=answer)


def _check_shape(cells: Grid) -> None:
    if not cells or not cells[0]:
        raise PuzzleError("The grid is empty.")
    rows, cols = len(cells), len(cells[0])
    if max(rows, cols) > MAX_SIDE:
        raise PuzzleError(f"The grid is {cols}×{rows}; the limit is {MAX_SIDE}×{MAX_SIDE}.")
    if any(len(row) != cols for row in cells):
        raise PuzzleError("The grid's rows differ in length.")


def content_digest(puzzle: Puzzle) -> str:
    """The digest in a file's `key`. Progress is stored under it, so for the same file it never changes."""
    shape = [[(cell.kind, cell.given) for cell in row] for row in puzzle.cells]
    verbatim = dict(puzzle.verbatim)
    cut = "across" if STARTS_ONLY in puzzle.verbatim else None
    clues = [
        (w.id, w.squares[:1] if w.direction == cut else w.squares, verbatim.get(w.id) or str(w.clue))
        for w in puzzle.words
    ]
    answers = puzzle.lock.data if puzzle.lock else puzzle.solution
    title = verbatim.get("title", puzzle.title)
    return digest_of(json.dumps([title, shape, clues, answers], check_circular=False))


def digest_of(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:20]


def aliased(puzzle: Puzzle, digest: str) -> str:
    """The digest of an earlier reading for which `digest` stands, or else itself."""
    return dict(puzzle.verbatim).get(ALIAS + digest, digest)
