"""The widget for setting a crossword."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack, cast

import traitlets

from xwidget import analysis
from xwidget.arguments import handed_on_to, spelled_out
from xwidget.configuration import change_settings
from xwidget.draft import lines, pins
from xwidget.draft.convert import to_puzzle
from xwidget.draft.problems import Problem, problems
from xwidget.draft.rules import rules_named
from xwidget.formats import PRINTED
from xwidget.formats.files import File, PathLike
from xwidget.formats.printing import PrintOptions
from xwidget.formats.release import Outgoing, Release
from xwidget.handlers.bundles import STATIC
from xwidget.handlers.describe_draft import tells_answers
from xwidget.handlers.draft import SWITCHES
from xwidget.handlers.editor import serve_editor
from xwidget.handlers.page import Json
from xwidget.handlers.trial import TrialHandler, TrialRelay
from xwidget.library import Library
from xwidget.notes import Notes, warn
from xwidget.puzzle import Puzzle, Square
from xwidget.setting import leaving, saving
from xwidget.setting.capture import parameter_sets
from xwidget.setting.capture.parameters import Parameters
from xwidget.setting.edits import (
    beside_clues,
    clue_edits,
    clue_import,
    exchange,
    grid_edits,
    letters,
    text_edits,
)
from xwidget.setting.edits.history import STEPS
from xwidget.setting.fill.patterns import starting_draft
from xwidget.setting.start import Start
from xwidget.setting.stored import drafts_in
from xwidget.setting.theme.start import ThemeRequest, themed_start
from xwidget.setting.words.filler import Region, run, write_found
from xwidget.setting.words.past_clues import PastClue
from xwidget.setting.words.wordlist import WordList
from xwidget.store.drafts import Record
from xwidget.widgets import editor_capture
from xwidget.widgets.base import Widget, synced
from xwidget.widgets.crossword import Crossword, CrosswordOptions, NoPuzzleYet
from xwidget.widgets.editor_options import (
    CaptureOptions,
    ClueOptions,
    DraftOptions,
    EditorOptions,
    RecaptureOptions,
)
from xwidget.widgets.embedding import Embedding

if TYPE_CHECKING:
    import pandas as pd

    from xwidget.setting.capture.capture import Report
    from xwidget.setting.fill.report import GridReport
    from xwidget.setting.fill.search import FillResult


def _text(name: str, about: str) -> Any:
    def put(editor: Editor, text: str) -> None:
        editor._editing.edit(text_edits.set_checked_text, name, text)

    return property(lambda editor: getattr(editor._editing.latest(), name), put, doc=about)


class Editor(Widget):
    """A crossword to set in a cell, blank or from a puzzle. Every edit is stored at once.

    With a `name`, the stored draft of that name is resumed, and the other arguments only begin a new one.
    `separator` is "block" or "bar". `symmetry` is None, "rotate180", "rotate90", "left-right", "top-bottom"
    or "both"; "auto" is the puzzle's own, or a half turn for a blank grid. The other keyword arguments
    set the properties, `settings` and traits of those names.

    >>> ed = Editor(15, 15, name="sunday", title="Sunday best")
    >>> ed = Editor(xw.read("old.puz"), symmetry="rotate180")
    """

    _esm = STATIC / "editor.js"
    _css = STATIC / "editor.css"

    title: str = _text("title", "One line of plain text.")
    author: str = _text("author", "One line of plain text.")
    copyright: str = _text("copyright", "One line of plain text.")
    lang: str = _text("lang", 'The language, which decides capitals: with "tr", i is İ.')
    prologue: str = _text("prologue", "The text above the grid, with markup and paragraphs.")
    epilogue: str = _text("epilogue", "The text below the clues, with markup and paragraphs.")

    show_numbers = traitlets.Bool(True, help="Whether the grid shows its numbers, also when printed.")
    show_clues = traitlets.Bool(True, help="Whether the clue lists are shown, also when printed.")
    highlight_intersecting = traitlets.Bool(False, help="Mark the words that crossings alone would fill.")
    highlight_wrong = traitlets.Bool(False, help="Mark the entries that differ from the solution.")
    navigate_over_separators = traitlets.Bool(True, help="Whether arrows cross blocks and bars when typing.")
    edits = traitlets.Int(0, read_only=True, help="Rises with each change to the draft: observe it.")

    _state = synced(answers=tells_answers)
    _switches = synced()
    _picture = synced("", answers=bool)
    _word_lists = synced(0)  # rises when Python chooses a word list, so that the page asks again
    _captured = synced()

    @spelled_out
    def __init__(
        self,
        rows: int | Puzzle = 15,
        cols: int = 15,
        separator: str = "block",
        symmetry: str | None = "auto",
        name: str | None = None,
        *,
        puzzle: Puzzle | None = None,
        show_numbers: bool = True,
        show_clues: bool = True,
        highlight_intersecting: bool = False,
        highlight_wrong: bool = False,
        navigate_over_separators: bool = True,
        undo_steps: int = STEPS,
        library: Library | None = None,
        **options: Unpack[DraftOptions],
    ) -> None:
        traits: dict[str, Any] = {
            "show_numbers": show_numbers,
            "show_clues": show_clues,
            "highlight_intersecting": highlight_intersecting,
            "highlight_wrong": highlight_wrong,
            "navigate_over_separators": navigate_over_separators,
            **options,
        }
        asked = {key: traits.pop(key) for key in DraftOptions.__annotations__ if key in traits}
        start: Start | None = traits.pop("_start", None)
        page = self._open_page(traits)
        self._library = library = library or Library.default()
        start = start or Start.of(rows if puzzle is None else puzzle, cols, separator)
        editing, notes = start.open(drafts_in(library), name, asked | {"symmetry": symmetry}, undo_steps)
        self._editing = editing
        parts = serve_editor(page, library, editing, self._print_options)
        self._commands, self._files, self._capturing, self._filler, self._clue_help = parts
        page.serve(TrialHandler(self._trial))
        super().__init__(_switches={name: traits[name] for name in SWITCHES}, **traits)
        warn(*notes)

    @classmethod
    @handed_on_to(__init__)
    def load(
        cls,
        file: File,
        passphrase: str | int | None = None,
        **options: Unpack[EditorOptions],
    ) -> Self:
        """Edit a file of any format. Edits not yet saved to it are resumed; `revert` drops them.

        >>> ed = Editor.load("prize.xword", passphrase="late night")
        """
        start = Start.of_file(drafts_in(options.get("library")), file, _text_of(passphrase))
        return cls._opened_on(start, options)

    @classmethod
    @spelled_out
    def capture(
        cls,
        image: object,
        clues: str | None = None,
        *,
        parameters: str | Parameters | None = None,
        **options: Unpack[CaptureOptions],
    ) -> Self:
        """Read the grid in a screenshot, scan or photo: a path, bytes, a PIL image or an array.

        What is misread can be set: `corners`, `rows`, `cols`, `separator`, and squares to `toggle`.
        In `title` and `filename`, %n stands for `number`. `parameters` names a stored set of these
        and of the clue settings.

        >>> ed = Editor.capture("scan.png", clues=text, rows=15, cols=15)
        """
        capture, start, others = editor_capture.captured_start(image, clues, parameters, options)
        editor = cls._opened_on(start, others)
        editor._capturing.hold(capture)
        warn(*editor._capturing.notes())
        return editor

    @classmethod
    @handed_on_to(__init__)
    def recover(cls, back: int = 0, **options: Unpack[EditorOptions]) -> Self:
        """The last unnamed draft that was worked on; with `Editor.recover(back=1)`, the one before it."""
        return cls._opened_on(Start.recovered(drafts_in(options.get("library")), back), options)

    @classmethod
    @handed_on_to(__init__)
    def from_pattern(
        cls, style: str, size: int | None = None, seed: int = 0, **options: Unpack[EditorOptions]
    ) -> Self:
        """Begin on a generated pattern of blocks: "mini", "american", "british" or "kare".

        `size` is the side, by default 5, 15, 15 and 8. Another `seed` gives another pattern.

        >>> ed = Editor.from_pattern("american", 15, seed=3, name="sunday")
        """
        return cls._opened_on(Start(Record(starting_draft(style, size, seed))), options)

    @classmethod
    @handed_on_to(__init__)
    def from_theme(
        cls,
        entries: Iterable[str],
        words: WordList | None = None,
        size: int | None = None,
        seed: int = 0,
        seconds: float = 30,
        *,
        style: str = "american",
        min_score: float = 50,
        **options: Unpack[EditorOptions],
    ) -> Self:
        """Begin on a full grid that is designed round some entries, which are pinned.

        In the "american" `style` they lie across and symmetrically, in the order given where their lengths
        allow; in "british" and "kare" they need only fit. `size` is by default 15, or 8 for a kare. Another
        `seed` gives another grid. Raises `ValueError` for entries that cannot pair or fit, and `PuzzleError`
        if no grid is found within `seconds`. To stop it, interrupt the kernel.

        >>> ed = Editor.from_theme(["Puzzle piece", "Call number", "MacBook Air", "Tenure track"])
        """
        request = ThemeRequest(entries, style, size, min_score, seed)
        start, chosen = themed_start(request, words, seconds, options)
        editor = cls._opened_on(start, options)
        editor.word_list = chosen
        return editor

    @staticmethod
    def drafts(library: Library | None = None) -> list[str]:
        """The names of the stored drafts, the latest first: `Editor(name=Editor.drafts()[0])`."""
        return drafts_in(library).names()

    @staticmethod
    def forget(name: str, library: Library | None = None) -> None:
        """Delete a named draft for good: `Editor.forget("sunday")`."""
        drafts_in(library).forget(name)

    # The draft

    @property
    def name(self) -> str | None:
        """What the draft is stored as. `keep_as` gives it a name."""
        return self._editing.shared.name

    @property
    def protected(self) -> bool:
        """Whether the draft's file has its solution locked or in a separate file. Every copy then has too."""
        return self._editing.shared.record.file.protected

    @property
    def puzzle(self) -> Puzzle:
        """The draft as a `Puzzle`. Its `solution` is None until every square has its letter."""
        return to_puzzle(self._editing.latest())

    @property
    def settings(self) -> dict[str, Any]:
        """How this document's clues are written; `configure` changes it."""
        return asdict(self._editing.latest().settings)

    @spelled_out
    def configure(self, **settings: Unpack[ClueOptions]) -> None:
        """Change any of the document's `settings`: `ed.configure(reference_keyword="Bkz.")`."""
        self._commands.settings(**settings)

    def problems(self, rules: str | None = None) -> list[Problem]:
        """What is left to mend. Each has a `code`, a `message`, and the `word` and `squares` at fault.

        With `rules`, which are "american", "themeless", "british" or "kare", an editor's checks are added.

        >>> [problem.message for problem in ed.problems(rules="american")]
        """
        found = problems(self._editing.latest(), None if rules is None else rules_named(rules))
        return list(dict.fromkeys([*found, *self._capturing.unplaced_clues()]))

    def undo(self) -> None:
        """Take back the last edit made in this editor, by its page or by Python: `ed.undo()`."""
        self._editing.undo()

    def redo(self) -> None:
        """Make again what `undo` took back: `ed.redo()`."""
        self._editing.redo()

    def clear_history(self) -> None:
        """Forget what could be undone or redone: `ed.clear_history()`."""
        self._editing.clear_history()

    @spelled_out
    def play(self, **options: Unpack[CrosswordOptions]) -> Crossword:
        """A `Crossword` to test-solve, which begins empty and stays out of the record: `ed.play()`."""
        unsolved = replace(self.puzzle, saved=None)
        return self._share_release(Crossword(unsolved, **self._trial_options() | options))

    # The grid

    @property
    def symmetry(self) -> str | None:
        """The grid's symmetry, or None. Setting it repeats the top left of the grid over the rest."""
        return self._editing.latest().symmetry

    @symmetry.setter
    def symmetry(self, symmetry: str | None) -> None:
        self._commands.symmetry(symmetry)

    def toggle_block(self, row: int, col: int, on: bool | None = None) -> None:
        """Put or remove a block, and those that the symmetry pairs with it. Rows and columns count from 0.

        >>> ed.toggle_block(1, 1, on=True)  # with `on`, it is safe to run twice
        """
        self._editing.edit(grid_edits.set_block, (row, col), on)

    def toggle_bar(self, row: int, col: int, side: str, on: bool | None = None) -> None:
        """Put or remove a bar on the "left", "right", "top" or "bottom" of a square, and its counterparts.

        >>> ed.toggle_bar(0, 3, "right", on=True)
        """
        self._editing.edit(grid_edits.set_bar, (row, col), side, on)

    def toggle_circle(self, row: int, col: int, on: bool | None = None) -> None:
        """Put or remove the circle of one square: `ed.toggle_circle(0, 0)`."""
        self._editing.edit(grid_edits.set_circle, (row, col), on)

    def resize(self, rows: int, cols: int, separator: str | None = None) -> None:
        """Add or cut rows and columns at the bottom and right: `ed.resize(13, 13)`.

        A new `separator`, "block" or "bar", removes those of the other kind.
        """
        self._commands.resize(rows, cols, separator)

    def isolated(self) -> list[Square]:
        """The open squares that are in no word, as (row, col): `ed.isolated()`."""
        return self._editing.latest().fields.isolated()

    def fully_intersecting(self) -> list[str]:
        """The ids of the words whose every square is also in a crossing word: `ed.fully_intersecting()`."""
        return [field.id for field in self._editing.latest().fields.fully_intersecting()]

    # The letters

    @property
    def solution(self) -> list[list[str]]:
        """Rows of the solution so far: "" for an empty square, "#" for a block."""
        return letters.shown(self._editing.latest(), "solution")

    @property
    def entries(self) -> list[list[str]]:
        """Rows of a solver's letters, which are kept apart from the solution."""
        return letters.shown(self._editing.latest(), "entries")

    def write(self, target: str | Square, text: str) -> None:
        """Write the solution of a word, or of a square, which may hold a rebus. "?" or "" empties a square.

        The spaces and hyphens of a phrase give its enumeration.

        >>> ed.write("1A", "c?t")
        """
        self._editing.edit(beside_clues.write_phrase, target, text)

    def enter(self, target: str | Square, text: str) -> None:
        """Like `write`, for the entries: `ed.enter("1A", "cot")`."""
        self._editing.edit(letters.write, "entries", target, text)

    @property
    def pinned(self) -> list[str]:
        """The ids of the pinned words."""
        return [field.id for field in pins.pinned_words(self._editing.latest())]

    def pin(self, word: str) -> None:
        """Keep a written word through every fill, clearing and improvement: `ed.pin("17A")`."""
        self._commands.pin(word, on=True)

    def unpin(self, word: str) -> None:
        """Let a pinned word be changed again: `ed.unpin("17A")`."""
        self._commands.pin(word, on=False)

    def wrong_entries(self) -> list[Square]:
        """The squares whose entry is empty or not the solution's: `ed.wrong_entries()`."""
        return letters.wrong_entries(self._editing.latest())

    def set_solution(self) -> None:
        """Make the entries, which must be complete, the solution: `ed.set_solution()`."""
        self._commands.set_solution()

    def show_solution(self) -> None:
        """Replace the entries with the solution: `ed.show_solution()`."""
        self._commands.show_solution()

    def clear_solution(self) -> None:
        """Empty the solution, a locked one too, but for the pinned words: `ed.clear_solution()`."""
        self._commands.clear_solution()

    def clear_entries(self) -> None:
        """Empty the entries: `ed.clear_entries()`."""
        self._commands.clear_entries()

    # The clues

    @property
    def aside(self) -> list[str]:
        """The clues whose words are gone. Each returns with its word, or through `restore_clue`."""
        return [clue.markup for clue in lines.aside(self._editing.latest())]

    def clue(self, id: str) -> str:
        """A clue as typed, with its markup: `ed.clue("1A")`."""
        return clue_edits.line_named(self._editing.latest(), id).markup

    def set_clue(self, id: str | Sequence[str], text: str) -> None:
        """Write the clue of a word or, for an answer over several words, of a list of them.

        >>> ed.set_clue(["1A", "5D"], "{@i Top} hat (3,3)")
        """
        self._clue_help.prepare()
        self._editing.edit(clue_edits.set_clue, id.split(",") if isinstance(id, str) else list(id), text)

    def annotate(self, id: str, text: str) -> None:
        """Say how a clue leads to its answer, for solvers who have finished. "" removes the annotation.

        If the answer changes, it is among the `problems`, and in no file, until you annotate again.

        >>> ed.annotate("1A", "anagram of MANTIS + A")
        """
        self._editing.edit(beside_clues.annotate, id, text)

    def annotation(self, id: str) -> str:
        """A clue's annotation, even one whose answer has changed: `ed.annotation("1A")`."""
        found = beside_clues.whole_line(self._editing.latest(), id).annotation
        return found.text if found else ""

    def enumeration(self, id: str) -> str:
        """How an answer divides, such as "3,5", as British clues end: `ed.enumeration("1A")`."""
        self._editing.shared.refresh_if_behind()
        self._clue_help.prepare()
        return self._clue_help.enumeration(id)

    def join(self, id: str, *others: str, share: bool = False) -> None:
        """Let the answer of `id` go on through `others`, which then say "See …". With none, part it again.

        Their own clues are set aside, unless they are to `share` their squares with this one.

        >>> ed.join("1A", "5D")
        """
        self._commands.join(id, " ".join("".join(str(other).split()) for other in others), share)

    def remove_clue(self, id: str) -> None:
        """Delete one clue: `ed.remove_clue("1A")`. If its answer ran over several words, they are parted."""
        self._commands.remove_clue(id)

    def clear_clues(self, keep_joins: bool = False) -> None:
        """Remove every clue, those aside too. `ed.clear_clues(keep_joins=True)` leaves words joined."""
        self._commands.clear_clues(keep_joins)

    def restore_clue(self, position: int, id: str) -> None:
        """Give a word the clue at `position` in `aside`: `ed.restore_clue(0, "1A")`."""
        self._commands.restore_clue(position, id)

    def discard_clue(self, position: int) -> None:
        """Delete the clue at `position` in `aside`: `ed.discard_clue(0)`."""
        self._commands.discard_clue(position)

    # Text in and out

    def import_clues(
        self,
        text: str,
        direction: str | None = None,
        substitutions: clue_import.Substitutions = None,
        force: bool = False,
    ) -> None:
        """Take pasted clues. Any fault is a `PuzzleError` that lists them all, and nothing is changed.

        With `force`, every clue that has a word is taken, and `problems` tells what is left to mend.

        >>> ed.import_clues("1. Mouser (3)  3. Lad (3)", direction="across")
        """
        self._clue_help.prepare()
        self._editing.edit(clue_import.import_clues, text, direction, substitutions, force)

    def import_solution(self, text: str) -> None:
        """Take an answer for each word, across then down: `ed.import_solution("cat boy cab toy")`."""
        self._editing.edit(exchange.import_letters, "solution", text)

    def import_entries(self, text: str) -> None:
        """Like `import_solution`, with "?" for an empty square: `ed.import_entries("c?t ??? c?? t??")`."""
        self._editing.edit(exchange.import_letters, "entries", text)

    def export(self, form: str = "clues", by_column: bool = False) -> str:
        """The "clues", "entries", "solution", "numbers" or "ids", as plain text: `ed.export("solution")`."""
        return exchange.export(self._editing.latest(), form, by_column)

    # Fill

    @property
    def word_list(self) -> WordList:
        """The list that the page uses, and the calls that are given none: `ed.word_list = "mine.dict"`.

        It takes whatever `WordList.load` does. With None, it is the default list of the draft's language.
        """
        return self._filler.word_list()

    @word_list.setter
    def word_list(self, words: Any) -> None:
        self._filler.chosen = None if words is None else self._filler.word_list(words)
        self._page.set(_word_lists=self._word_lists + 1)

    def suggest(self, word: str, words: WordList | None = None, min_score: float = 0) -> pd.DataFrame:
        """The words that fit `word` and leave every crossing possible, best first.

        The columns are `word`, `score`, and `room`: how many words it leaves its tightest crossing. For a
        written word these are its alternatives, and `changes` has the other words that each would alter.

        >>> ed.suggest("1A").head()
        """
        self._editing.shared.refresh_if_behind()
        return self._filler.suggest(word, words, min_score)

    def fill(
        self,
        words: WordList | None = None,
        min_score: float = 50,
        seed: int = 0,
        seconds: float = 10,
        *,
        region: Region | None = None,
    ) -> FillResult:
        """Fill the empty squares with words that score `min_score` or more, as one step of undo.

        What is written stays, and no word is used twice. Another `seed` gives another fill. `region` limits
        it to some words and squares, such as `["1A", "2D", (4, 0)]`. If no fill is found within `seconds`,
        or you interrupt the kernel, nothing changes; the result's `reason` tells why.

        >>> result = ed.fill(min_score=60, seed=1)
        >>> result.filled, result.reason
        """
        return write_found(
            self._editing, lambda: self._filler.search(words, min_score, seed, seconds, region)
        )

    def swap(self, word: str, new: str, words: WordList | None = None, min_score: float = 0) -> None:
        """Replace a written word with one that `suggest` lists, and make its `changes`, as one step of undo.

        >>> ed.swap("14A", ed.suggest("14A").word[0])
        """
        write_found(self._editing, lambda: self._filler.swap(word, new, words, min_score))

    def refill(
        self,
        word: str,
        words: WordList | None = None,
        min_score: float | None = None,
        seed: int = 0,
        seconds: float = 10,
    ) -> FillResult:
        """Take a written word out, and change as few others as it can, as one step of undo.

        New words score `min_score`: by default 50, or the grid's lowest score if that is lower.

        >>> ed.refill("14A").changes
        """
        search = partial(self._filler.refill, word, words, min_score, seed, seconds)
        return write_found(self._editing, lambda: run(search(), seconds, "Refilling"))

    def improve(self, seconds: float = 10, words: WordList | None = None, seed: int = 0) -> FillResult:
        """Look for `seconds` for a fill with higher scores, the worst words first, as one step of undo.

        Pinned words stay, and so do those that the list lacks, unless you have banned them.

        >>> ed.improve(seconds=5).changes
        """
        search = partial(self._filler.improve, words, seed, seconds)
        return write_found(self._editing, lambda: run(search(), seconds, "Improving"))

    def report(self, words: WordList | None = None) -> GridReport:
        """The grid's words, blocks, unchecked squares and lengths; the fill's letters, scores and repeats.

        >>> ed.report().mean_length
        """
        self._editing.shared.refresh_if_behind()
        return self._filler.report(words)

    def past_clues(self, word: str) -> pd.DataFrame:
        """The clues for a word's answer: your own from any draft, and then the commonest of the others.

        Those are from your folders and your finished puzzles, and never from one that you are solving.

        >>> ed.set_clue("1A", ed.past_clues("1A").markup[0])
        """
        self._editing.shared.refresh_if_behind()
        return analysis.spreadsheet.SafeFrame(
            self._clue_help.past_clues(word), columns=list(PastClue._fields)
        )

    # Files

    @spelled_out
    def save(
        self,
        path: PathLike | None = None,
        passphrase: str | int | None = None,
        *,
        solution: PathLike | None = None,
        location: str | None = None,
        overwrite: bool = False,
        **options: Unpack[PrintOptions],
    ) -> Path:
        """Save in the format of the suffix, and make that the draft's file. With no `path`, save to its file.

        `passphrase` locks the solution. For an .xword, `solution` is a path for a separate solution document
        and `location` the address at which solvers will find that. With neither, the solution stays protected
        as it was; `passphrase=""` takes the lock off. A file that holds other work, or that something else
        has changed, is refused unless you `overwrite`. The other options are those of `xw.write`, to print.

        >>> ed.save("prize.xword", passphrase="late night")
        """
        capture = self._capturing.capture
        path = path or (capture.filename if capture and not self._editing.shared.record.file.path else None)
        protection = {"passphrase": _text_of(passphrase), "solution": solution, "location": location}
        given = {**options, **{name: value for name, value in protection.items() if value is not None}}
        return saving.save(self._editing, path, self._print_options(path or "", given), overwrite, warn)

    def revert(self) -> None:
        """Go back to the saved file, or to the puzzle that was given: `ed.revert()`. This can be undone."""
        warn(*self._files.revert())

    def keep_as(self, name: str) -> None:
        """Store the draft under a name: after `ed.keep_as("x")`, `Editor(name="x")` resumes it."""
        self._editing.keep_as(name)

    def unlock(self, passphrase: str | int) -> None:
        """Unlock the solution: `ed.unlock("late night")`. A wrong passphrase is a `PuzzleError`."""
        warn(*self._files.unlock(passphrase))

    def load_solution(self, source: File | None = None, passphrase: str | int | None = None) -> None:
        """Fetch a separate solution from the address in the puzzle, or from `source`, and check its code.

        >>> ed.load_solution("key.xword", passphrase="late night")
        """
        warn(*cast(Notes, self._files.load_solution(_text_of(passphrase) or "", source).run()))

    # Capture

    @property
    def captured(self) -> Report | None:
        """The capture's `corners`, `doubtful`, `disagreements`, `suspects`, `filename` and `parameters`."""
        return self._capturing.report

    @spelled_out
    def recapture(
        self, parameters: str | Parameters | None = None, **changes: Unpack[RecaptureOptions]
    ) -> None:
        """Change any argument of `capture` but the image. Your own corrections stay, and it can be undone.

        >>> ed.recapture(toggle=ed.captured.suspects)
        """
        stored = parameter_sets.resolve(self._library.store, parameters)
        self._capturing.capture_revise({**stored, **changes}).run()
        warn(*self._capturing.notes())

    save_parameters = staticmethod(editor_capture.save_parameters)
    parameter_sets = staticmethod(editor_capture.parameter_sets)
    load_parameters = staticmethod(editor_capture.load_parameters)
    delete_parameters = staticmethod(editor_capture.delete_parameters)

    def __repr__(self) -> str:
        if not hasattr(self, "_editing"):
            return "<Editor>"
        draft = self._editing.draft
        return f"<Editor {draft.title!r}, {draft.pattern.cols}×{draft.pattern.rows}>"

    @classmethod
    def _opened_on(cls, start: Start, options: Mapping[str, object]) -> Self:
        """An editor of a draft that is in hand. It goes through `__init__`, which a subclass may extend."""
        arguments: dict[str, Any] = {"_start": start, **options}
        return cls(**arguments)

    def _release(self) -> Release:
        return leaving.release(self._editing)

    def _outgoing(self) -> Outgoing:
        return leaving.outgoing(self._editing)

    def _pictured(self) -> Puzzle | None:
        draft = self._editing.draft
        return Puzzle.from_grid(draft.pattern.cells(), title=draft.title) if draft.fields.by_run else None

    def _print_options(self, path: PathLike, options: Json) -> Json:
        """The print options that hide what the editor hides."""
        hidden = {"numbers": self.show_numbers, "clues": self.show_clues}
        return hidden | options if Path(path).suffix.lower() in PRINTED else options

    def _trial(self) -> Embedding:
        """The test-solve in the editor's page. It gets its puzzle only once it knows what to withhold."""
        crossword = self._share_release(Crossword._opened_on(NoPuzzleYet(), self._trial_options()))
        crossword._opening.show(replace(self.puzzle, saved=None), _notes="")
        relay = TrialRelay(self._page)
        return Embedding(crossword, relay.send, relay.publish)

    def _trial_options(self) -> CrosswordOptions:
        scratch = Library.scratch()
        change_settings(scratch, {name: value for name, value in self._settings.items() if name != "source"})
        return {"library": scratch, "show_numbers": self.show_numbers, "show_clues": self.show_clues}

    @traitlets.observe(*SWITCHES)
    def _show_switches(self, change: object) -> None:
        self._page.set(_switches={name: getattr(self, name) for name in SWITCHES})


def _text_of(passphrase: str | int | None) -> str | None:
    return None if passphrase is None else str(passphrase)
