"""The widget for a graded exercise. Its page plays a copy with no answers, and Python marks it."""

from __future__ import annotations

import operator
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import traitlets

from xwidget.authoring.exercise.starter import starter
from xwidget.errors import PuzzleError, PuzzleWarning
from xwidget.formats.exercise import handout, loading, markup
from xwidget.formats.files import File, PathLike, save
from xwidget.game.scoring import Score
from xwidget.game.targets import Target
from xwidget.handlers.exercise import ExerciseHandler
from xwidget.handlers.settings import SettingsHandler
from xwidget.library import Library
from xwidget.locales import say
from xwidget.plan.issues import Issue, issues, refuse_errors
from xwidget.plan.plan import Plan
from xwidget.plan.values import language, make_plan
from xwidget.puzzle import Puzzle, Text, Word, split_letters
from xwidget.store import settings
from xwidget.widgets.base import STATIC, Widget, synced
from xwidget.widgets.inspector import Inspector

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Exercise(Widget):
    """A graded crossword. `words` are dicts, or a DataFrame, of answer, clue, row, column and direction.

    `scoring` is "word", "letter" or "whole"; `look` is "playful" or "notebook". With `allow_solution`, a
    student who has checked may ask for the answers. Faults are a `PuzzleError` whose `issues` lists them all.
    """

    _esm = STATIC / "exercise.js"
    _css = STATIC / "exercise.css"

    letters: Any = traitlets.Any(read_only=True, help='Rows of entries as displayed: "" empty, "#" a block.')
    status = traitlets.Unicode("new", read_only=True, help='"new", "playing" or "filled".')
    seconds = traitlets.Float(0.0, read_only=True, help="The clock.")
    selected = traitlets.Unicode(None, allow_none=True, help='The current word, such as "1A".')
    score: Any = traitlets.Any(read_only=True, help="The last check's `Score`, or None.")

    _puzzle = synced()
    _base = synced()
    _head = synced()
    _verdict = synced()

    def __init__(
        self,
        words: Any,
        rows: int | None = None,
        cols: int | None = None,
        *,
        prompt: str | Text | None = None,
        scoring: str = "word",
        points: float = 1,
        lang: str = "en",
        look: str | None = None,
        title: str = "",
        id: str = "crossword-1",
        allow_solution: bool = False,
        library: Library | None = None,
    ) -> None:
        self._library = library = library or Library.default()
        about: dict[str, Any] = {"prompt": prompt, "lang": lang, "look": look, "title": title, "id": id}
        about |= {"scoring": scoring, "points": points, "allow_solution": allow_solution}
        plan = words if isinstance(words, Plan) else make_plan(words, rows, cols, **about)
        found = issues(plan, _locale(library, plan.lang))
        refuse_errors(found)
        for warning in found:
            warnings.warn(warning.message, PuzzleWarning, stacklevel=2)
        self.unplaced: list[str] = []
        """The answers of a word list that could not be joined to the grid."""
        self._inspector: Inspector | None = None
        page = self._open_page()
        self._checking = ExerciseHandler(page, library)
        self._solve = self._checking.solve
        page.serve(SettingsHandler(page, library, ("exercise",)), self._solve, self._checking)
        self._adopt(plan)
        super().__init__()

    @classmethod
    def from_words(
        cls, words: Any, lang: str = "en", seed: int = 0, *, library: Library | None = None, **details: Any
    ) -> Self:
        """Lay out a DataFrame, a dict of answer to clue, pairs, or a CSV, TSV or xlsx file.

        The same `seed` gives the same grid. `details` are `prompt`, `scoring` and the rest of `Exercise`'s.
        """
        from xwidget.authoring.exercise.wordlist import arrange

        library, lang = library or Library.default(), language(lang)
        locale = _locale(library, lang)
        plan, unplaced = arrange(
            loading.word_list(words, lang), lang, operator.index(seed), locale, **details
        )
        if unplaced:
            message = say(locale, "teaching.unplaced", n=len(unplaced), words=", ".join(unplaced))
            warnings.warn(message, PuzzleWarning, stacklevel=2)
        exercise = cls(plan, library=library)
        exercise.unplaced = unplaced
        return exercise

    @classmethod
    def load(
        cls, file: File, *, id: str | None = None, lang: str | None = None, library: Library | None = None
    ) -> Self:
        """Open a handout, another puzzle file, or `<astl-crossword>` markup in a file or a string.

        In markup, `id` picks one of several crosswords, and `lang` overrides the document's language.
        """
        return cls(loading.exercise(file, id, lang), library=library)

    @classmethod
    def starter(cls, lang: str = "en", *, library: Library | None = None) -> Self:
        """Two crossing words in English, Turkish or Polish, to `edit` into your own."""
        return cls(starter(lang), library=library)

    @property
    def puzzle(self) -> Puzzle:
        """With its solution, unless this is a handout."""
        return self._plan.puzzle

    @property
    def issues(self) -> list[Issue]:
        """The warnings. An exercise with an error is never made."""
        return issues(self._plan, _locale(self._library, self._plan.lang))

    def write(self, target: Target, text: str, *, pencil: bool = False) -> None:
        """Write a word (`"1A", "cat"`) or a square (`(0, 2), "t"`)."""
        if not isinstance(target, str | Word) and isinstance(text, str) and len(split_letters(text)) > 1:
            raise ValueError(f"A square of an exercise holds one letter, not {text!r}.")
        self._solve.player.write(target, text, pencil)

    def select(self, target: Target) -> None:
        """Move the cursor to a word or a square: `ex.select("2D")`, `ex.select((0, 2))`."""
        self._solve.player.select(target)

    def clear(self, target: Target | None = None) -> None:
        """Empty a word (`ex.clear("1A")`), a square or, with no target, the grid."""
        self._solve.player.clear(target)

    def undo(self) -> None:
        """Take back the last `write` or `clear`: `ex.undo()`. The page has an undo of its own."""
        self._solve.player.undo()

    def redo(self) -> None:
        """Make again what `undo` took back: `ex.redo()`."""
        self._solve.player.redo()

    def check(self) -> Score:
        """Score the grid and show the verdict: `ex.check().points`. A handout tells only what is `empty`."""
        self._solve.refresh()
        return self._checking.judge(self.letters)

    def reveal(self) -> None:
        """Show the solution below the grid, after a check and if the author allows it: `ex.reveal()`."""
        self._checking.reveal()

    def restart(self) -> None:
        """Start over, with an empty grid and no verdict: `ex.restart()`."""
        self._solve.restart()

    def edit(self) -> Inspector:
        """The author's view, which shows the answers. Each sound change is made to this exercise at once."""
        if self._inspector is None or self._inspector.comm is None:
            self._inspector = Inspector(self._with_answers("edited"), self._adopt, self._library)
        return self._inspector

    def to_markup(self) -> str:
        """The exercise as an `<astl-crossword>` element, answers included."""
        return markup.write(self._with_answers("written as markup"))

    def save(self, path: PathLike) -> Path:
        """Save `to_markup()` in an .html file, for `Exercise.load`."""
        return save(_named(path, ".html", ".htm"), self.to_markup().encode())

    def handout(self, path: PathLike) -> Path:
        """Save an .ipuz with no answers in it, for students to open with `Exercise.load`."""
        return save(_named(path, ".ipuz"), handout.write(self._plan))

    def submit(self, path: PathLike, name: str) -> Path:
        """Save your letters under your name, in a small file to hand in."""
        self._solve.refresh()
        return save(path, self._checking.submission(name, self.letters))

    def grade(self, paths: PathLike | Iterable[PathLike]) -> pd.DataFrame:
        """Mark submissions, or a folder of them: name, points, and 1 or 0 for each word.

        A broken, foreign or repeated file is a row with a `flag`, a `note` and no points.
        """
        from xwidget.analysis.marking import grade

        return grade(self._with_answers("used for marking"), paths)

    def plot_missed(self, marks: pd.DataFrame, ax: Axes | None = None) -> Axes:
        """Chart how many students missed each clue, from the table that `grade` returned."""
        from xwidget.analysis.missed import plot_missed

        return plot_missed(self.puzzle, marks, ax, _locale(self._library, self._plan.lang))

    def __repr__(self) -> str:
        if not hasattr(self, "_plan"):
            return "<Exercise>"
        name = f"{self._plan.title!r}, " if self._plan.title else ""
        return f"<Exercise {name}{self._plan.cols}×{self._plan.rows}, {len(self._plan.words)} words>"

    @property
    def _plan(self) -> Plan:
        return self._checking.plan

    def _adopt(self, plan: Plan) -> None:
        self._checking.show(plan, self._ref(plan))

    def _ref(self, plan: Plan) -> str:
        """A handout has a solve of its own, so that the teacher's trial run never shows up in it."""
        marking = f"{plan.scoring}-{plan.points:g}" if plan.puzzle.has_solution else "handout"
        return f"{plan.fingerprint}-{plan.rows}x{plan.cols}-{marking}"

    def _pictured(self) -> Puzzle | None:
        return self._solve.puzzle

    def _with_answers(self, purpose: str) -> Plan:
        if not self.puzzle.has_solution:
            raise PuzzleError(
                f"A handout has no answers, so it cannot be {purpose}. Use the teacher's exercise."
            )
        return self._plan

    @traitlets.validate("selected")
    def _known_word(self, proposal: Any) -> str | None:
        return self._solve.word_id(proposal.value)

    @traitlets.observe("selected")
    def _move_cursor(self, change: Any) -> None:
        if change.new and not change.get("published"):
            self.select(change.new)


def _locale(library: Library, lang: str) -> str:
    """Python cannot ask the browser, so with no setting it speaks the exercise's language."""
    return settings.load(library.store).locale or lang


def _named(path: PathLike, *suffixes: str) -> PathLike:
    if Path(path).suffix.lower() not in suffixes:
        raise ValueError(
            f"The name {Path(path).name!r} must end in {suffixes[0]}. For a worksheet, see xw.write."
        )
    return path
