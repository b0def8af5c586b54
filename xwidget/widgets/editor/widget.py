"""The widget for setting a crossword."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Self

from xwidget.authoring.capture.parameters import NAMES, Parameters
from xwidget.authoring.editing import clue_edits, clue_import, exchange, grid_edits, letters, text_edits
from xwidget.authoring.editing.history import STEPS
from xwidget.draft import lines
from xwidget.draft.convert import from_puzzle, to_puzzle
from xwidget.draft.draft import Draft
from xwidget.draft.problems import Problem, problems
from xwidget.drafts import files as desk_files
from xwidget.drafts.desk import Desk, names, recoverable, stored_key
from xwidget.errors import NoPuzzle
from xwidget.formats.files import File, PathLike
from xwidget.library import Library
from xwidget.puzzle import Puzzle, Square
from xwidget.store import drafts
from xwidget.store.drafts import Record
from xwidget.widgets.editor.capturing import Capturing, first_draft, open_picture, parameters_of
from xwidget.widgets.editor.drafting import Drafting
from xwidget.widgets.editor.trial import EditorTrial
from xwidget.widgets.page import STATIC, refuse_unknown


def _text(name: str, about: str) -> Any:
    def put(editor: Editor, text: str) -> None:
        editor._desk.edit(lambda draft: text_edits.set_checked_text(draft, name, text))

    return property(lambda editor: getattr(editor._desk.draft, name), put, doc=about)


class Editor(Capturing, EditorTrial):
    """A crossword to set in a cell, blank or from a puzzle: `Editor(15, 15)`, `Editor(puzzle)`.

    With a `name`, the stored draft of that name is resumed, and the other arguments only begin a new one.
    """

    _esm = STATIC / "editor.js"
    _css = STATIC / "editor.css"
    _areas = ("editor", "problems", "capture", "solve", "browse")

    title: str = _text("title", "One line of plain text.")
    author: str = _text("author", "One line of plain text.")
    copyright: str = _text("copyright", "One line of plain text.")
    lang: str = _text("lang", 'The language, which decides capitals: with "tr", i is İ.')
    prologue: str = _text("prologue", "Shown above the grid. Markup; an empty line parts paragraphs.")
    epilogue: str = _text("epilogue", "Shown below the clues. Markup; an empty line parts paragraphs.")

    def __init__(
        self,
        rows: int | Puzzle = 15,
        cols: int = 15,
        separator: str = "block",
        symmetry: str | None = "rotate180",
        name: str | None = None,
        *,
        puzzle: Puzzle | None = None,
        undo_steps: int = STEPS,
        library: Library | None = None,
        **kwargs: Any,
    ) -> None:
        given = rows if puzzle is None else puzzle
        if isinstance(given, str | bytes | Path):
            raise ValueError(
                f"Editor() takes a Puzzle, or rows and cols. For {given!r:.60}, try Editor.load."
            )
        if isinstance(given, Puzzle):
            draft = from_puzzle(given)
            if symmetry != "rotate180":  # the default yields to the puzzle's own
                draft = grid_edits.set_symmetry(draft, symmetry)
        else:
            draft = Draft.blank(given, cols, separator, symmetry)
        self._begin(Record(draft), name, undo_steps, library, **kwargs)

    @classmethod
    def load(
        cls,
        file: File,
        passphrase: str | int | None = None,
        *,
        undo_steps: int = STEPS,
        library: Library | None = None,
        **kwargs: Any,
    ) -> Self:
        """Edit a file of any format. Edits not yet saved to it are resumed; `revert` drops them."""
        passphrase = _passphrase(passphrase)
        record = desk_files.read(file, passphrase)
        if "name" in kwargs:
            editor = cls._from_record(record, undo_steps=undo_steps, library=library, **kwargs)
            editor._desk.passphrase = passphrase
            return editor
        desk = desk_files.open_desk(library or Library.default(), record, passphrase, undo_steps)
        return cls._from_desk(desk, **kwargs)

    @classmethod
    def capture(
        cls,
        image: object,
        clues: str | None = None,
        *,
        parameters: str | Parameters | None = None,
        **kwargs: Any,
    ) -> Self:
        """Read the grid in a screenshot, scan or photo: a path, bytes, a PIL image or an array.

        What is misread can be set: `corners`, `rows`, `cols`, `separator`, and squares to `toggle`.
        In `title` and `filename`, %n stands for `number`. `parameters` names a stored set of these
        and of the clue settings.
        """
        changes = {name: kwargs.pop(name) for name in (*NAMES, "number") if name in kwargs}
        changes = parameters_of(kwargs.get("library"), parameters) | changes | {"clues": clues}
        capture, draft = first_draft(open_picture(image).changed(changes), Draft.blank())
        editor = cls._from_record(Record(draft, edited=True), **kwargs)
        editor._hold(capture)
        editor._warn_of_disagreements()
        return editor

    @classmethod
    def recover(cls, back: int = 0, *, library: Library | None = None, **kwargs: Any) -> Self:
        """The last unnamed draft that was worked on; with `back=1`, the one before it."""
        library = library or Library.default()
        keys = recoverable(library)[back:]
        if not (keys and (record := drafts.load(library.store, keys[0]))):
            raise NoPuzzle("There is no unnamed draft to recover.")
        if "name" in kwargs:
            return cls._from_record(record, library=library, **kwargs)
        return cls._from_desk(Desk(library, keys[0], record), **kwargs)

    @staticmethod
    def drafts(library: Library | None = None) -> list[str]:
        """The names of the stored drafts, the latest first."""
        return names(library or Library.default())

    @staticmethod
    def forget(name: str, library: Library | None = None) -> None:
        """Delete a named draft for good."""
        library = library or Library.default()
        drafts.delete(library.store, stored_key(library, name))

    @property
    def name(self) -> str | None:
        """What the draft is stored as. `keep_as` gives it a name."""
        return self._desk.name

    @property
    def puzzle(self) -> Puzzle:
        return to_puzzle(self._desk.draft)

    @property
    def solution(self) -> list[list[str]]:
        """Rows of the solution so far: "" for an empty square, "#" for a block."""
        return letters.shown(self._desk.draft, "solution")

    @property
    def entries(self) -> list[list[str]]:
        """Rows of a solver's letters, which are kept apart from the solution."""
        return letters.shown(self._desk.draft, "entries")

    @property
    def aside(self) -> list[str]:
        """The clues whose words are gone. Each returns with its word, or through `restore_clue`."""
        return [clue.markup for clue in lines.aside(self._desk.draft)]

    @property
    def settings(self) -> dict[str, Any]:
        """How this document's clues are written; `configure` changes it."""
        return asdict(self._desk.draft.settings)

    @property
    def symmetry(self) -> str | None:
        """Setting it applies the primary region, at the top left, to the rest of the grid."""
        return self._desk.draft.symmetry

    @symmetry.setter
    def symmetry(self, symmetry: str | None) -> None:
        self._desk.edit(lambda draft: grid_edits.set_symmetry(draft, symmetry))

    def toggle_block(self, row: int, col: int, on: bool | None = None) -> None:
        """Put or remove a block and its images. With `on`, a cell that is run again changes nothing."""
        self._desk.edit(lambda draft: grid_edits.set_block(draft, (row, col), on))

    def toggle_bar(self, row: int, col: int, side: str, on: bool | None = None) -> None:
        """Put or remove a bar on the "left", "right", "top" or "bottom" of a square, and its images."""
        self._desk.edit(lambda draft: grid_edits.set_bar(draft, (row, col), side, on))

    def toggle_circle(self, row: int, col: int, on: bool | None = None) -> None:
        self._desk.edit(lambda draft: grid_edits.set_circle(draft, (row, col), on))

    def isolated(self) -> list[Square]:
        """The open squares that are in no word."""
        return self._desk.draft.fields.isolated()

    def fully_intersecting(self) -> list[str]:
        """The words whose every square is also in a crossing word."""
        return [field.id for field in self._desk.draft.fields.fully_intersecting()]

    def write(self, target: str | Square, text: str) -> None:
        """Set the solution of a word (`"1A", "c?t"`) or of a square, which may be a rebus. "" empties."""
        self._desk.edit(lambda draft: letters.write(draft, "solution", target, text))

    def enter(self, target: str | Square, text: str) -> None:
        """Like `write`, for the entries."""
        self._desk.edit(lambda draft: letters.write(draft, "entries", target, text))

    def wrong_entries(self) -> list[Square]:
        """The squares whose entry is empty or not the solution's. `highlight_wrong` marks them."""
        return letters.wrong_entries(self._desk.draft)

    def clue(self, id: str) -> str:
        """A clue as typed, with its markup."""
        return clue_edits.line_named(self._desk.draft, id).markup

    def set_clue(self, id: str | Sequence[str], text: str) -> None:
        """Write the clue of "1A" or, for an answer over several words, of `["1A", "5D"]`."""
        ids = id.split(",") if isinstance(id, str) else list(id)
        self._desk.edit(lambda draft: clue_edits.set_clue(draft, ids, text))

    def import_clues(
        self,
        text: str,
        direction: str | None = None,
        substitutions: clue_import.Substitutions = None,
        force: bool = False,
    ) -> None:
        """Take pasted clues. Any fault is a `PuzzleError` that lists them all, and nothing is changed.

        With `force`, every clue that has a word is taken, and `problems` tells what is left to mend.
        """
        self._desk.edit(lambda draft: clue_import.import_clues(draft, text, direction, substitutions, force))

    def import_solution(self, text: str) -> None:
        """Take an answer for each word, across then down."""
        self._desk.edit(lambda draft: exchange.import_letters(draft, "solution", text))

    def import_entries(self, text: str) -> None:
        """Take an entry for each word, across then down, with "?" for an empty square."""
        self._desk.edit(lambda draft: exchange.import_letters(draft, "entries", text))

    def problems(self) -> list[Problem]:
        """What is left to mend. Each has a `code`, a `message`, and the `word` and `squares` at fault."""
        return list(dict.fromkeys([*problems(self._desk.draft), *self._unplaced_clues()]))

    def undo(self) -> None:
        """Take back the last edit, whether the page or Python made it."""
        with self._desk.changing():
            self._desk.history.undo()

    def redo(self) -> None:
        with self._desk.changing():
            self._desk.history.redo()

    def save(self, path: PathLike | None = None, passphrase: str | int | None = None, **options: Any) -> Path:
        """Save in the format of the suffix; with no `path`, to the draft's own file.

        For an .xword, `solution=path` writes the solution to a document of its own, and `location=url`
        says where solvers will find that. The options of .html and .svg are those of `xwidget.write`.
        """
        path = path or self._captured_path()
        return desk_files.save(self._desk, path, _passphrase(passphrase), **self._printing(path, options))

    def __repr__(self) -> str:
        draft = self._desk.draft
        return f"<Editor {draft.title!r}, {draft.pattern.cols}×{draft.pattern.rows}>"

    @classmethod
    def _from_record(cls, record: Record, **kwargs: Any) -> Self:
        editor = cls.__new__(cls)
        editor._begin(record, **kwargs)
        return editor

    @classmethod
    def _from_desk(cls, desk: Desk, **kwargs: Any) -> Self:
        editor = cls.__new__(cls)
        if (draft := cls._with_arguments(desk.draft, kwargs)) != desk.draft:
            desk.edit(lambda _: draft)
        Drafting.__init__(editor, desk, **kwargs)
        return editor

    @classmethod
    def _with_arguments(cls, draft: Draft, kwargs: dict[str, Any]) -> Draft:
        """The symmetry, texts and settings go to the draft. The other arguments stay, for the widget."""
        if "symmetry" in kwargs:
            draft = grid_edits.set_symmetry(draft, kwargs.pop("symmetry"))
        given = {key: kwargs.pop(key) for key in asdict(draft.settings) if key in kwargs}
        for text in (*text_edits.ONE_LINE, *text_edits.SECTIONS):
            if text in kwargs:
                draft = text_edits.set_checked_text(draft, text, kwargs.pop(text))
        refuse_unknown(cls, kwargs)
        return text_edits.set_settings(draft, draft.settings.changed(**given))

    def _begin(
        self,
        record: Record,
        name: str | None = None,
        undo_steps: int = STEPS,
        library: Library | None = None,
        **kwargs: Any,
    ) -> None:
        library = library or Library.default()
        record = replace(record, draft=self._with_arguments(record.draft, kwargs))
        if name is None:
            super().__init__(Desk.unnamed(library, record, undo_steps), **kwargs)
        else:
            super().__init__(Desk.named(library, name, record, undo_steps), **kwargs)


def _passphrase(given: str | int | None) -> str | None:
    return None if given is None else str(given)
