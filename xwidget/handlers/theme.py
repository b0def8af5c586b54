"""What the editor's theme dialog asks of Python. `js/screens/editor/theme` is the other end.

The search runs a slice at a time, as the page asks. The draft is left alone until a grid is taken.
"""

from __future__ import annotations

from dataclasses import replace

from xwidget.draft.draft import Draft
from xwidget.draft.pins import pinned_squares
from xwidget.errors import BadValue, PuzzleError
from xwidget.handlers.page import Json, request
from xwidget.handlers.searches import SLICE_SECONDS
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.setting.editing import Editing
from xwidget.setting.edits.letters import shown
from xwidget.setting.theme.search import ThemeSearch
from xwidget.setting.theme.start import ThemeRequest, words_in
from xwidget.setting.words.filler import Filler
from xwidget.store.drafts import Record

GRIDS_KEPT = 50


class ThemeHandler:
    def __init__(self, library: Library, editing: Editing, filler: Filler) -> None:
        self._library, self._editing, self._filler = library, editing, filler
        self._searches: dict[str, ThemeSearch] = {}
        self._grids: dict[str, Draft] = {}

    @request
    def theme_begin(
        self, token: str, entries: str, style: str, size: int, lang: str, min_score: float, seed: int
    ) -> Task[tuple[ThemeSearch | None, Json]]:
        """Make ready a search, in place of any earlier one. Gives its list's name, or `faults`."""
        filler, same_language = self._filler, lang == self._editing.draft.lang

        def begin() -> tuple[ThemeSearch | None, Json]:
            words = filler.word_list() if same_language else words_in(lang, filler.chosen, self._library)
            try:
                search = ThemeRequest(entries, style, size, min_score, seed).search(words, lang)
            except BadValue as error:
                return None, _faults(error)
            return search, {"list": words.name}

        def keep(begun: tuple[ThemeSearch | None, Json]) -> Json:
            search, reply = begun
            self._searches = {token: search} if search else {}
            return reply

        return Task(begin, keep)

    @request
    def theme_step(self, token: str) -> Json | None:
        """Search on for a moment, and describe the latest grid. None if another view has begun a search."""
        if not (search := self._searches.get(token)):
            return None
        try:
            found = search.run(SLICE_SECONDS)
        except BadValue as error:
            self._searches = {}
            return _faults(error)
        if found:
            self._grids = dict([*self._grids.items(), (token, found)][-GRIDS_KEPT:])
        grid = _describe(draft) if (draft := found or search.sketch) else None
        return {"found": bool(found), "seconds": search.seconds, "tried": search.tried, "grid": grid}

    @request
    def theme_take(self, token: str) -> None:
        """Begin a new draft on the grid that a search found. Undo returns to the old one."""
        if not (grid := self._grids.get(token)):
            raise PuzzleError("That grid is no longer at hand. Make another.")
        old = self._editing.draft
        self._editing.start(Record(replace(grid, author=old.author, settings=old.settings), edited=True))


def _faults(error: BadValue) -> Json:
    if not error.issues:
        raise error
    return {"faults": [fault._asdict() for fault in error.issues]}


def _describe(draft: Draft) -> Json:
    return {
        "rows": shown(draft, "solution"),
        "theme": list(pinned_squares(draft)),
        "words": len(list(draft.fields)),
        "blocks": len(draft.pattern.blocks),
    }
