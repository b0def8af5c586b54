"""The editor's searches for a fill. `js/screens/editor/fill/search.ts` is the other end.

Nothing here changes the draft: the page writes a fill as an edit of its own. A search runs a slice at a time,
as the page asks, so progress and Stop need neither a thread nor a message sent in the background.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from xwidget.draft.layers import put
from xwidget.handlers.describe_draft import describe_letters
from xwidget.handlers.page import Json, request
from xwidget.handlers.task import Task
from xwidget.puzzle import Square
from xwidget.setting.fill.goals import Unlike
from xwidget.setting.fill.rework import Rework
from xwidget.setting.fill.search import Search
from xwidget.setting.words.filler import Filler

SLICE_SECONDS = 0.15


class SearchHandler:
    """Each request that begins a search drops any earlier one."""

    def __init__(self, filler: Filler) -> None:
        self._filler = filler
        self._searches: dict[str, Search | Rework] = {}

    @request
    def fill_banned(self, region: list[Square] | None) -> Task[list[Json]]:
        """The banned words that a fill of `region` would leave where they are."""

        def find() -> list[Json]:
            banned = self._filler.banned_in(self._filler.squares(region), self._filler.word_list())
            return [{"id": slot.id, "word": slot.pattern} for slot in banned]

        return Task(find)

    @request
    def fill_begin(
        self, token: str, region: list[Square] | None, earlier: list[Json], min_score: float, seed: int
    ) -> Task[Search | Rework]:
        """Begin a search for a fill that is none of the `earlier` ones, whose squares count as empty."""
        draft, squares = self._filler.draft(), self._filler.squares(region)
        fills = [
            dict(zip(map(draft.pattern.square, fill["squares"]), fill["letters"], strict=True))
            for fill in earlier
        ]
        emptied = put(draft, "solution", {square: "" for fill in fills for square in fill})
        goal = partial(Unlike, earlier=fills)
        return self._begin(
            token,
            lambda: Search(emptied, self._filler.word_list().index(), min_score, seed, squares, goal=goal),
        )

    @request
    def refill_begin(
        self, token: str, word: str, min_score: float, seed: int, seconds: float
    ) -> Task[Search | Rework]:
        return self._begin(token, lambda: self._filler.refill(word, None, min_score, seed, seconds))

    @request
    def improve_begin(self, token: str, seed: int, seconds: float) -> Task[Search | Rework]:
        return self._begin(token, lambda: self._filler.improve(None, seed, seconds))

    @request
    def fill_step(self, token: str) -> Json | None:
        """Search on for a moment, and give the best so far. None if another view has begun a search since."""
        if not (search := self._searches.get(token)):
            return None
        result = search.run(SLICE_SECONDS)
        return {
            "status": result.status,
            "finished": search.finished,
            "where": result.where,
            "seconds": result.seconds,
            "progress": search.progress,
            "changes": result.changes,
            "meanScores": search.mean_scores() if isinstance(search, Rework) else None,
            **describe_letters(result.letters),
        }

    def _begin(self, token: str, make: Callable[[], Search | Rework]) -> Task[Search | Rework]:
        def keep(search: Search | Rework) -> None:
            self._searches = {token: search}

        return Task(make, keep)
