"""The widget for a graded exercise. Its page plays a copy with no answers, and Python marks it."""

from __future__ import annotations

import operator
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack

import traitlets

from xwidget import analysis
from xwidget.arguments import handed_on_to, spelled_out
from xwidget.errors import PuzzleError
from xwidget.formats.files import File, PathLike
from xwidget.formats.printing import PrintOptions
from xwidget.formats.release import Outgoing, Release
from xwidget.formats.replacing import save
from xwidget.game.scoring import Score
from xwidget.game.targets import Target
from xwidget.handlers.bundles import STATIC
from xwidget.handlers.exercise import ExerciseHandler, ExerciseHandout
from xwidget.handlers.printing import PrintHandler
from xwidget.handlers.settings import SettingsHandler
from xwidget.library import Library
from xwidget.locales import say
from xwidget.notes import Notes, warn
from xwidget.puzzle import Puzzle, Text, Word, split_letters
from xwidget.store import settings
from xwidget.tables.glossary.reading import read_glossary
from xwidget.teaching import handouts, word_lists
from xwidget.teaching.files import loading, markup, submission
from xwidget.teaching.issues import Issue, issues, refuse_errors
from xwidget.teaching.marking.handed_in import HandedIn
from xwidget.teaching.marking.marks import mark
from xwidget.teaching.marking.names import Roster, read_roster
from xwidget.teaching.plan import Plan
from xwidget.teaching.starter import starter
from xwidget.teaching.values import blank_plan, make_plan
from xwidget.widgets.base import Widget, synced
from xwidget.widgets.exercise_files import save_handout, save_handouts, save_markup
from xwidget.widgets.inspector import Inspector

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class ExerciseOptions(TypedDict, total=False):
    """The arguments of `Exercise` that `from_words` hands on."""

    prompt: str | Text | None
    scoring: str
    points: float
    look: str | None
    title: str
    id: str
    allow_solution: bool
    accents: bool


class Exercise(Widget):
    """A crossword that gives points. To have the words placed for you, use `Exercise.from_words`.

        Exercise([
            {"answer": "owl", "clue": "It hoots", "row": 0, "column": 0, "direction": "across"},
            {"answer": "wren", "clue": "A tiny singer", "row": 0, "column": 1, "direction": "down"},
        ], scoring="letter", points=0.5)

    `words` are such dicts, or a DataFrame with those columns. `rows` and `cols` are the least that fit,
    unless given. `points` go to each right "word" or "letter", or once to the "whole" grid, as `scoring`
    says. `lang` decides the capitals, and `look` is "playful" or "notebook". With `allow_solution`, a student
    who has checked may ask for the answers. With `accents=False`, marking takes E for É. Faults are a
    `PuzzleError`, whose `issues` lists them all.
    """

    _esm = STATIC / "exercise.js"
    _css = STATIC / "exercise.css"

    letters: Any = traitlets.Any(read_only=True, help='Rows of entries as displayed: "" empty, "#" a block.')
    status = traitlets.Unicode("new", read_only=True, help='"new", "playing" or "filled".')
    seconds = traitlets.Float(0.0, read_only=True, help="The clock.")
    selected = traitlets.Unicode(None, allow_none=True, help='The current word, such as "1A".')
    score: Any = traitlets.Any(read_only=True, help="The last check's `Score`, or None.")

    _puzzle = synced()
    _base = synced(answers=operator.itemgetter("squares"))
    _head = synced(answers=operator.itemgetter("squares"))
    _verdict = synced(answers=bool)

    _issues_in_warning = 10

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
        accents: bool = True,
        library: Library | None = None,
    ) -> None:
        self._library = library = library or Library.default()
        about: dict[str, Any] = {"prompt": prompt, "lang": lang, "look": look, "title": title, "id": id}
        about |= {"scoring": scoring, "points": points, "allow_solution": allow_solution, "accents": accents}
        plan = words if isinstance(words, Plan) else make_plan(words, rows, cols, **about)
        found = issues(plan, _locale(library, plan.lang))
        refuse_errors(found)
        warn("\n".join(map(str, found[: self._issues_in_warning])))
        self.unplaced: list[str] = []
        """The answers of a word list that could not be joined to the grid."""
        self._report = word_lists.ListReport()
        self._inspector: Inspector | None = None
        page = self._open_page()
        self._checking = ExerciseHandler(page, library)
        self._solve = self._checking.solve
        page.serve(SettingsHandler(page, library, ("exercise",)), self._solve, self._checking)
        page.serve(PrintHandler(self._outgoing, self._checking.may_see_answers))
        self._adopt(plan)
        super().__init__()

    @classmethod
    @handed_on_to(__init__)
    def from_words(
        cls,
        words: Any,
        lang: str | None = None,
        seed: int = 0,
        *,
        answer: str | int | None = None,
        clue: str | int | None = None,
        n: int | None = None,
        sep: str | None = None,
        strict: bool = False,
        library: Library | None = None,
        **details: Unpack[ExerciseOptions],
    ) -> Self:
        """Lay out a word list: a CSV, text, Markdown, Anki or xlsx file, a DataFrame, a dict, or pairs.

            Exercise.from_words({"nucleus": "It holds the chromosomes", "enzyme": "It speeds a reaction"})
            Exercise.from_words("glossary.csv", answer="Term", clue="Definition", n=20, seed=1)

        `answer` and `clue` are columns, by name or by position from 0, and `sep` is what parts the cells of
        a line. Where neither a header nor the cells tell the columns, a `PuzzleError` shows them and the call
        to make. `n` picks so many words. The same `seed` gives the same words and grid. Every row that is not
        used is in `skipped`, and one warning sums them up; with `strict`, any but a title or the like is a
        `PuzzleError`. With no `lang`, the header or the answers tell it. The other options are those of
        `Exercise`.
        """
        library, blank = (
            library or Library.default(),
            blank_plan(lang="en" if lang is None else lang, **details),
        )
        found = read_glossary(words, blank.lang, answer, clue, sep)
        locale = _locale(library, blank.lang)
        plan, report = word_lists.make(blank, found, operator.index(seed), n, strict, locale, bool(lang))
        warn("\n".join(report.notes))
        exercise = cls(plan, library=library)
        exercise.unplaced, exercise._report = report.unplaced, report
        return exercise

    @classmethod
    def load(
        cls, file: File, *, id: str | None = None, lang: str | None = None, library: Library | None = None
    ) -> Self:
        """Open an .ipuz handout, another puzzle file, or `<astl-crossword>` markup in a file or a string.

            Exercise.load("cell.astl.html")

        In markup, `id` picks one of several crosswords, and `lang` overrides the document's language.
        """
        notes: Notes = []
        plan = loading.exercise(file, notes, id, lang)
        warn(*notes)
        return cls(plan, library=library)

    @classmethod
    def starter(cls, lang: str = "en", *, library: Library | None = None) -> Self:
        """Two crossing words in English, Turkish or Polish, to make your own: `Exercise.starter().edit()`."""
        return cls(starter(lang), library=library)

    @property
    def puzzle(self) -> Puzzle:
        """The exercise as a `Puzzle`, with its solution unless this is a handout."""
        return self._plan.puzzle

    @property
    def issues(self) -> list[Issue]:
        """The warnings. An exercise with an error is never made."""
        return issues(self._plan, _locale(self._library, self._plan.lang))

    @property
    def skipped(self) -> pd.DataFrame:
        """The rows of the word list that could not be used: their `row`, `text` and `reason`."""
        return analysis.marking.skipped_table(self._report.skipped)

    def write(self, target: Target, text: str, *, pencil: bool = False) -> None:
        """Write a word or a square: `ex.write("1A", "cat")`, `ex.write((0, 2), "t")`."""
        if isinstance(target, str | Word) and isinstance(text, str):
            text = self._plan.fitted(target, text)
        elif isinstance(text, str) and len(split_letters(text)) > 1:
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
        """Show the author's view, with the answers: `ex.edit()`. Each sound change is made at once."""
        if self._inspector is None or self._inspector.comm is None:
            self._inspector = Inspector(self._with_answers("edited"), self._adopt, self._library)
        return self._inspector

    def to_markup(self) -> str:
        """The exercise as an `<astl-crossword>` element, answers included: `print(ex.to_markup())`."""
        self._refuse_if_behind()
        return markup.write(self._with_answers("written as markup"))

    def save(self, path: PathLike, *, overwrite: bool = False) -> Path:
        """Save the exercise with its answers, for `Exercise.load`: `ex.save("cell.astl.html")`.

        The name must end in .astl.html, so that the file is never taken for a handout, nor replaces one.
        Here and in `handout`, `handouts` and `submit`, other work is replaced only with `overwrite`.
        """
        self._refuse_if_behind()
        return save_markup(self._with_answers("written as markup"), path, overwrite)

    @spelled_out
    def handout(self, path: PathLike, *, overwrite: bool = False, **options: Unpack[PrintOptions]) -> Path:
        """Save a copy with no answers, for students: `ex.handout("quiz.html")`.

        An .html plays in any browser, with no Jupyter, and its Hand in button saves the file that `grade`
        reads. An .ipuz opens with `Exercise.load`, and in other crossword programs. A .pdf is a worksheet
        with a line for a name, and takes the printing options of `xw.write`.
        """
        self._refuse_if_behind()
        notes: Notes = []
        saved = save_handout(self._plan, path, overwrite, options, notes)
        warn(*notes)
        return saved

    @spelled_out
    def handouts(
        self,
        roster: Roster,
        folder: PathLike,
        suffix: str = ".html",
        seed: int = 0,
        *,
        overwrite: bool = False,
        **options: Unpack[PrintOptions],
    ) -> dict[str, Path]:
        """Save a handout for each student, each with another layout of the same words.

            ex.handouts(["Ada", "Can"], "out")  # {"Ada": Path("out/Ada.html"), "Can": ...}

        `roster` is the names, or a file or table of them. `suffix` is ".html", ".ipuz" or ".pdf". The same
        name and `seed` give the same layout. `grade` marks them all together.

        A .pdf is a worksheet with the student's name, and takes the printing options of `xw.write`. Its key
        goes in a folder beside the handouts' own, as "out-keys/Ada-key.pdf".
        """
        self._refuse_if_behind()
        plan = self._with_answers("laid out anew")
        versions = list(handouts.versions(plan, self._students(roster), operator.index(seed)))
        notes: Notes = []
        files = save_handouts(versions, folder, suffix, overwrite, options, notes)
        warn(*dict.fromkeys(notes))
        if shared := [version.name for version in versions if not version.is_own]:
            warn(self._say("shared_layout", names=", ".join(shared)))
        return files

    def answers(self, name: str | None = None) -> dict[str, Any]:
        """Your letters as a dict that `grade` takes, as in nbgrader: `teacher.grade(ex.answers())`."""
        self._solve.refresh()
        name = self._plan.student if name is None else submission.clean_name(name)
        return submission.to_dict(self._checking.submission(name, self.letters))

    def submit(self, path: PathLike, name: str | None = None, *, overwrite: bool = False) -> Path:
        """Save your letters under your name, in a small file to hand in: `ex.submit("ada.json", "Ada")`.

        A handout that was made for you knows your name.
        """
        self._solve.refresh()
        name = self._plan.student if name is None else name
        sent = self._checking.submission(submission.clean_name(name), self.letters)
        return save(path, submission.write(sent), overwrite, lost=submission.lost)

    def grade(self, paths: HandedIn, roster: Roster | None = None, by: str = "number") -> pd.DataFrame:
        """Mark a class: a row for each submission, with its name, points, and 1 or 0 for each word.

            ex.grade("handed-in.zip", roster=["Ada", "Can"], by="term")

        `paths` is a file, a folder, a zip, a text with pasted codes, a dict from `answers()`, or a list of
        these. With a `roster`, the rows follow it, and the absent are flagged "missing". The words' columns
        are headed `by` their "number" in this grid or their "term"; `by="typed"` shows what each student
        wrote for each term. A "broken" or "foreign" submission has a `flag`, a `note` and no points; a
        "repeated" one keeps its points. If the exercise has changed since it was handed out, the words that
        a submission shares with it are marked, and the rest are noted.
        """
        plan = self._with_answers("used for marking")
        marks = mark(plan, paths, None if roster is None else self._students(roster), self._report.spare)
        return analysis.marking.marks_table(plan, marks, by)

    def plot_missed(self, marks: pd.DataFrame, ax: Axes | None = None) -> Axes:
        """Chart how many students missed each clue: `ex.plot_missed(ex.grade("handed-in"))`."""
        return analysis.missed.plot_missed(self._plan, marks, ax, _locale(self._library, self._plan.lang))

    def __repr__(self) -> str:
        if not hasattr(self, "_plan"):
            return "<Exercise>"
        name = f"{self._plan.title!r}, " if self._plan.title else ""
        return f"<Exercise {name}{self._plan.cols}×{self._plan.rows}, {len(self._plan.words)} words>"

    @property
    def _plan(self) -> Plan:
        return self._checking.plan

    def _students(self, roster: Roster) -> list[str]:
        notes: Notes = []
        names = read_roster(roster, self._plan.lang, notes, _locale(self._library, self._plan.lang))
        warn("\n".join(notes))
        return names

    def _adopt(self, plan: Plan) -> None:
        self._checking.show(plan, self._ref(plan))

    def _ref(self, plan: Plan) -> str:
        """The name of its solve. A handout has its own, so that a teacher's trial never shows up in it."""
        marking = f"{plan.scoring}-{plan.points:g}" if plan.puzzle.has_solution else "handout"
        # Two students may have one layout, and one computer.
        student = f"-{zlib.crc32(plan.student.encode()):08x}" if plan.student else ""
        return f"{plan.fingerprint}-{plan.rows}x{plan.cols}-{marking}{student}"

    def _release(self) -> Release:
        plan = self._plan
        has_answers = plan.puzzle.has_solution
        if has_answers and plan.allow_solution:
            return Release(private=True)
        why = "this exercise does not allow its solution to be shown, so this is its handout"
        return Release(why, private=has_answers, handout=ExerciseHandout(plan))

    def _outgoing(self) -> Outgoing:
        self._refuse_if_behind()
        return Outgoing(self.puzzle, self._release(), self.letters)

    def _pictured(self) -> Puzzle | None:
        return self._solve.puzzle

    def _refuse_if_behind(self) -> None:
        """Refuse while the inspector has an error, since its author then sees a newer exercise."""
        if self._inspector and self._inspector.comm and (error := self._inspector._editing.error):
            raise PuzzleError(self._say("inspector_errors", error=error))

    def _say(self, key: str, **slots: object) -> str:
        return say(_locale(self._library, self._plan.lang), f"teaching.{key}", **slots)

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
    """The language of messages: the setting or, since Python cannot ask the browser, the exercise's."""
    return settings.load(library.store).locale or lang
