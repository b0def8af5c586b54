"""The editor's commands that the page's menus and Python call alike."""

from __future__ import annotations

from typing import Any

from xwidget.authoring.editing import clue_edits, exchange, grid_edits, letters, text_edits
from xwidget.draft.draft import Draft
from xwidget.draft.fields import Run
from xwidget.drafts import files as desk_files
from xwidget.formats.files import File
from xwidget.widgets.editor.drafting import Drafting
from xwidget.widgets.page import request


class EditorCommands(Drafting):
    @request("resize")
    def resize(self, rows: int, cols: int, separator: str | None = None) -> None:
        """Add or cut squares at the bottom and the right. Another `separator` clears the old ones."""

        def change(draft: Draft) -> Draft:
            separated = grid_edits.set_separator(draft, separator or draft.pattern.separator)
            return grid_edits.resize(separated, rows, cols)

        self._desk.edit(change)

    def join(self, id: str, *others: str, share: bool = False) -> None:
        """Let the answer of `id` go on through `others`, which then say "See …". With none, part it again.

        Their own clues are set aside, unless they are to `share` their squares with this one.
        """

        def change(draft: Draft) -> Draft:
            runs = [Run.of(draft.fields.named(other)) for other in others]
            return clue_edits.join(draft, clue_edits.line_named(draft, id), runs, share)

        self._desk.edit(change)

    @request("remove_clue")
    def remove_clue(self, id: str) -> None:
        """Delete one clue. If its answer ran over several words, they are parted."""
        self._desk.edit(lambda draft: clue_edits.remove(draft, clue_edits.line_named(draft, id)))

    @request("clear_clues")
    def clear_clues(self, keep_joins: bool = False) -> None:
        """Remove every clue, those aside too. With `keep_joins`, answers over several words stay joined."""
        self._desk.edit(lambda draft: clue_edits.cleared(draft, keep_joins))

    @request("restore_clue")
    def restore_clue(self, position: int, id: str) -> None:
        """Give the word `id` the clue at `position` in `aside`."""
        self._desk.edit(
            lambda draft: clue_edits.restore(
                draft, clue_edits.aside_at(draft, position), clue_edits.line_named(draft, id)
            )
        )

    @request("discard_clue")
    def discard_clue(self, position: int) -> None:
        """Delete the clue at `position` in `aside`."""
        self._desk.edit(lambda draft: clue_edits.discard(draft, clue_edits.aside_at(draft, position)))

    @request("settings")
    def configure(self, **settings: Any) -> None:
        """Change any of the document's `settings`."""
        self._desk.edit(lambda draft: text_edits.set_settings(draft, draft.settings.changed(**settings)))

    @request("set_solution")
    def set_solution(self) -> None:
        """Make the entries, which must be complete, the solution."""
        self._desk.edit(letters.solution_from_entries)

    @request("show_solution")
    def show_solution(self) -> None:
        """Replace the entries with the solution."""
        self._desk.edit(letters.entries_from_solution)

    @request("clear_solution")
    def clear_solution(self) -> None:
        self._desk.edit(lambda draft: letters.cleared(draft, "solution"))

    @request("clear_entries")
    def clear_entries(self) -> None:
        self._desk.edit(lambda draft: letters.cleared(draft, "entries"))

    @request("export")
    def export(self, form: str = "clues", by_column: bool = False) -> str:
        """The "clues", "entries", "solution", "numbers" or "ids", as plain text."""
        return exchange.export(self._desk.draft, form, by_column)

    @request("unlock")
    def unlock(self, passphrase: str | int) -> None:
        """Unlock the solution. A wrong passphrase is a `PuzzleError`."""
        desk_files.unlock(self._desk, str(passphrase))

    def load_solution(self, source: File | None = None, passphrase: str | int | None = None) -> None:
        """Fetch a separate solution from the address in the puzzle, or from `source`, and check its code."""
        desk_files.load_solution(self._desk, source, None if passphrase is None else str(passphrase))

    @request("keep_as")
    def keep_as(self, name: str) -> None:
        """Store the draft under a name from now on, so that `Editor(name=name)` resumes it."""
        self._desk.keep_as(name)

    @request("revert")
    def revert(self) -> None:
        """Go back to the saved file or, with none, to how the editor began. This can be undone."""
        desk_files.revert(self._desk)

    @request("clear_history")
    def clear_history(self) -> None:
        with self._desk.changing():
            self._desk.history.past.clear()
            self._desk.history.future.clear()
