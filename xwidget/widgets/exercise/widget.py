"""The widget for a graded exercise. Its page plays a copy with no answers, and Python marks it."""

from __future__ import annotations

import operator
import re
import warnings
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import traitlets

from xwidget.authoring.exercise.starter import starter
from xwidget.errors import PuzzleError, PuzzleWarning
from xwidget.formats.exercise import handout, loading, markup, submission
from xwidget.formats.files import File, PathLike, save
from xwidget.game.scoring import Letters, Score, score
from xwidget.game.targets import Target
from xwidget.library import Library
from xwidget.locales import say
from xwidget.plan.issues import Issue, issues, refuse_errors
from xwidget.plan.plan import Plan
from xwidget.plan.values import language, make_plan
from xwidget.puzzle import Puzzle, Text, Word, split_letters
from xwidget.solving.session import Session
from xwidget.store import settings
from xwidget.widgets.board import Board
from xwidget.widgets.describe import Json
from xwidget.widgets.exercise.inspector import Inspector
from xwidget.widgets.page import PUBLISHING, STATIC, request

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Exercise(Board):
    """A graded crossword. `words` are dicts, or a DataFrame, of answer, clue, row, column and direction.

    `scoring` is "word", "letter" or "whole"; `look` is "playful" or "notebook". With `allow_solution`, a
    student who has checked may ask for the answers. Faults are a `PuzzleError` whose `issues` lists them all.
    """

    _esm = STATIC / "exercise.js"
    _css = STATIC / "exercise.css"
    _areas = ("exercise",)

    score: Any = traitlets.Any(read_only=True, help="The last check's `Score`, or None.")

    _verdict: Any = traitlets.Any().tag(sync=True)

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
        library = library or Library.default()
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
        super().__init__(library)
        self._adopt(plan)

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
        super().write(target, text, pencil=pencil)

    def check(self) -> Score:
        """Score the grid, and show the verdict. A handout can tell only which squares are `empty`."""
        self._refresh()
        return self._judge(self.letters)

    @request("reveal")
    def reveal(self) -> None:
        """Show the solution below the grid: after a check, and only if the author allows it."""
        with PUBLISHING:
            if not self._plan.allow_solution:
                raise PuzzleError("The author of this exercise does not allow its solution to be shown.")
            if self._verdict is None:
                raise PuzzleError("The solution can be shown only after a check.")
            self._verdict = self._verdict | {"solution": {word.id: word.answer for word in self.puzzle.words}}

    @request("restart")
    def restart(self) -> None:
        """Start over, with an empty grid and no verdict."""
        super().restart()
        self._forget_verdict()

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
        self._refresh()
        return save(path, self._submission(name, self.letters))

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

    def _adopt(self, plan: Plan) -> None:
        with PUBLISHING, self.hold_sync():
            self._plan = plan
            self._forget_verdict()
            self._show(replace(plan.puzzle.without_solution(), ref=self._ref()))

    def _ref(self) -> str:
        """A handout has a solve of its own, so that the teacher's trial run never shows up in it."""
        plan = self._plan
        marking = f"{plan.scoring}-{plan.points:g}" if plan.puzzle.has_solution else "handout"
        return f"{plan.fingerprint}-{plan.rows}x{plan.cols}-{marking}"

    def _describe(self, session: Session) -> Json:
        plan = self._plan
        own = {"look": plan.look, "isHandout": not plan.puzzle.has_solution, "reveals": plan.allow_solution}
        return super()._describe(session) | own | {"cap": 1, "folds": {}}

    def _with_answers(self, purpose: str) -> Plan:
        if not self.puzzle.has_solution:
            raise PuzzleError(
                f"A handout has no answers, so it cannot be {purpose}. Use the teacher's exercise."
            )
        return self._plan

    def _judge(self, letters: Letters) -> Score:
        """The verdict names the letters that it is about, so the page can tell when it no longer holds."""
        with PUBLISHING:
            plan, place = self._plan, self._playing.session.rules.place
            result = score(plan.puzzle, letters, plan.scoring, plan.points, plan.folds)
            self._verdict = {
                "letters": [entry for row in letters for entry in row],
                "points": result.points,
                "most": result.max_points,
                "words": dict(result.words),
                "wrong": list(map(place, result.wrong)),
                "empty": list(map(place, result.empty)),
                "solution": self._verdict and self._verdict["solution"],
            }
            self.set_trait("score", result)
        return result

    def _forget_verdict(self) -> None:
        with PUBLISHING:
            self._verdict = None
            self.set_trait("score", None)

    def _submission(self, name: object, letters: Letters) -> bytes:
        work = submission.Submission(
            self._plan.fingerprint, submission.clean_name(name), self._library.now(), letters
        )
        return submission.write(work)

    def _as_seen(self, letters: object) -> Letters:
        """A request brings the page's letters along, since it may overtake the moves that wrote them."""
        rows, cols = self._plan.rows, self._plan.cols
        if not (isinstance(letters, list) and list(map(type, letters)) == [str] * (rows * cols)):
            raise ValueError("The page's letters do not fit the grid.")
        return [
            [letters[row * cols + col] if cell.open else "#" for col, cell in enumerate(line)]
            for row, line in enumerate(self.puzzle.cells)
        ]

    @request("check")
    def _check_page(self, letters: object) -> None:
        self._judge(self._as_seen(letters))

    @request("submit")
    def _submit_page(self, name: str, letters: object) -> Json:
        text = self._submission(name, self._as_seen(letters)).decode()
        return {
            "file": "-".join(re.findall(r"\w+", f"{self._plan.title[:40]} {name[:60]}")) + ".json",
            "text": text,
        }


def _locale(library: Library, lang: str) -> str:
    """Python cannot ask the browser, so with no setting it speaks the exercise's language."""
    return settings.load(library.store).locale or lang


def _named(path: PathLike, *suffixes: str) -> PathLike:
    if Path(path).suffix.lower() not in suffixes:
        raise ValueError(
            f"The name {Path(path).name!r} must end in {suffixes[0]}. For a worksheet, see xw.write."
        )
    return path
