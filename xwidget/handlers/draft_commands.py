"""The editor's menu commands that change the draft in place. `js/screens/editor/` is the other end."""

from __future__ import annotations

from typing import Any

from xwidget.draft import pins
from xwidget.draft.draft import Draft
from xwidget.draft.fields import Run
from xwidget.draft.problems import broken_rules
from xwidget.draft.rules import rules_named
from xwidget.errors import PuzzleError
from xwidget.handlers.describe_draft import describe_problems
from xwidget.handlers.page import Json, request
from xwidget.setting.editing import Editing
from xwidget.setting.edits import clue_edits, clue_import, exchange, grid_edits, letters, text_edits


class CommandHandler:
    """Serves the editor's commands. The `Editor`'s methods of the same names say what they do."""

    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self._edit = editing.edit

    @request
    def resize(self, rows: int, cols: int, separator: str | None = None) -> None:
        def change(draft: Draft) -> Draft:
            separated = grid_edits.set_separator(draft, separator or draft.pattern.separator)
            return grid_edits.resize(separated, rows, cols)

        self._edit(change)

    @request
    def symmetry(self, symmetry: str | None) -> None:
        self._edit(grid_edits.set_symmetry, symmetry)

    @request
    def join(self, id: str, others: str, share: bool) -> None:
        def change(draft: Draft) -> Draft:
            runs = [Run.of(draft.fields.named(other)) for other in others.replace(",", " ").split()]
            return clue_edits.join(draft, clue_edits.line_named(draft, id), runs, share)

        self._edit(change)

    @request
    def pin(self, id: str, on: bool) -> None:
        self._edit(lambda draft: (pins.pin if on else pins.unpin)(draft, draft.fields.named(id)))

    @request
    def broken_rules(self, rules: str) -> list[Json]:
        return describe_problems(broken_rules(self._editing.draft, rules_named(rules)))

    @request
    def remove_clue(self, id: str) -> None:
        self._edit(lambda draft: clue_edits.remove(draft, clue_edits.line_named(draft, id)))

    @request
    def clear_clues(self, keep_joins: bool = False) -> None:
        self._edit(clue_edits.cleared, keep_joins)

    @request
    def restore_clue(self, position: int, id: str) -> None:
        def change(draft: Draft) -> Draft:
            return clue_edits.restore(
                draft, clue_edits.aside_at(draft, position), clue_edits.line_named(draft, id)
            )

        self._edit(change)

    @request
    def discard_clue(self, position: int) -> None:
        self._edit(lambda draft: clue_edits.discard(draft, clue_edits.aside_at(draft, position)))

    @request
    def settings(self, **settings: Any) -> None:
        self._edit(lambda draft: text_edits.set_settings(draft, draft.settings.changed(**settings)))

    @request
    def set_solution(self) -> None:
        self._edit(letters.solution_from_entries)

    @request
    def show_solution(self) -> None:
        self._edit(letters.entries_from_solution)

    @request
    def clear_solution(self) -> None:
        self._edit(letters.cleared, "solution")

    @request
    def clear_entries(self) -> None:
        self._edit(letters.cleared, "entries")

    @request
    def clear_history(self) -> None:
        self._editing.clear_history()

    @request
    def export(self, form: str = "clues", by_column: bool = False) -> str:
        return exchange.export(self._editing.draft, form, by_column)

    @request
    def import_text(self, form: str, text: str, **options: Any) -> list[Json]:
        """Take pasted text, or change nothing and return its faults for the page to word."""
        try:
            if form == "clues":
                self._edit(lambda draft: clue_import.import_clues(draft, text, **options))
            else:
                self._edit(exchange.import_letters, letters.layer_named(form), text)
        except PuzzleError as error:
            if not error.issues:
                raise
            return describe_problems(error.issues)
        return []
