"""What the editor's fill panel asks of Python. `js/screens/editor/fill` is the other end.

Nothing here changes the draft: the page writes a word or a fill as an edit of its own. A search runs a slice
at a time, as the page asks, so progress and Stop need neither a thread nor a message sent in the background.
"""

from __future__ import annotations

from collections.abc import Mapping

from xwidget.draft.layers import put
from xwidget.handlers.page import Json, request
from xwidget.handlers.task import Task
from xwidget.puzzle import Square
from xwidget.setting.fill.patterns import starting_pattern
from xwidget.setting.fill.possibilities import Possibilities
from xwidget.setting.fill.search import Search
from xwidget.setting.fill.slots import slots_of
from xwidget.setting.words.clue_help import ClueHelp
from xwidget.setting.words.filler import Filler
from xwidget.setting.words.wordlist import WordList

SLICE_SECONDS = 0.15
CANDIDATES_SHOWN = 120
CLUES_SHOWN = 12
FEW_LETTERS = 3


class FillHandler:
    def __init__(self, filler: Filler, clue_help: ClueHelp) -> None:
        self._clue_help = clue_help
        self._filler = filler
        self._searches: dict[str, Search] = {}

    @request
    def fill_suggestions(self, word: str | None, min_score: float) -> Task[Json]:
        """The candidates for `word`, an id, or its past clues if it is written, and the tight squares."""
        filler, draft = self._filler, self._filler.draft()

        def describe() -> Json:
            words = filler.word_list()
            possible = Possibilities(draft, words.index(), min_score)
            tight = [
                [at, "".join(left)]
                for at, left in possible.letters_left().items()
                if len(left) <= FEW_LETTERS
            ]
            described = {"list": words.name, "size": len(words), "changes": words.changes, "tight": tight}
            if not (slot := next((slot for slot in slots_of(draft) if slot.id == word), None)):
                return described
            if slot.complete:
                met = [clue for clue in self._clue_help.past_clues(slot.id) if clue.origin != "archive"]
                clues = [clue._asdict() for clue in met[:CLUES_SHOWN]]
                score = words.scores().get(slot.pattern)
                return described | {"written": {"word": slot.pattern, "score": score, "clues": clues}}
            found = possible.candidates(slot)
            shown = zip(found.words[:CANDIDATES_SHOWN], found.scores.tolist(), strict=False)
            rows = [{"word": text, "score": score, **_edit(slot.spell(text))} for text, score in shown]
            return described | {
                "open": {"pattern": slot.pattern, "total": len(found.words), "candidates": rows}
            }

        return Task(describe)

    @request
    def fill_begin(
        self, token: str, region: list[Square] | None, again: list[Square], min_score: float, seed: int
    ) -> Task[Search]:
        """Make ready a search, in place of any earlier one. The squares of `again` are taken to be empty."""
        draft = self._filler.draft()
        draft = put(draft, "solution", dict.fromkeys(map(draft.pattern.square, again), ""))
        squares = None if region is None else set(map(draft.pattern.square, region))

        def keep(search: Search) -> None:
            self._searches = {token: search}

        return Task(lambda: Search(draft, self._filler.word_list().index(), min_score, seed, squares), keep)

    @request
    def fill_step(self, token: str) -> Json | None:
        """Search on for a moment. None if another view has begun a search since."""
        if not (search := self._searches.get(token)):
            return None
        result = search.run(SLICE_SECONDS)
        state = {"status": result.status, "where": result.where, "seconds": result.seconds}
        return state | {"progress": search.progress, **_edit(result.letters)}

    @request
    def fill_report(self) -> Task[Json]:
        return Task(lambda: dict(self._filler.report()))

    @request
    def fill_rescore(self, word: str, score: float | None) -> None:
        """Give a word the setter's own score or, with no score, ban it."""
        words = self._filler.word_list()
        if score is None:
            words.ban(word)
        else:
            words.rescore(word, score)

    @request
    def fill_restore(self, word: str) -> None:
        self._filler.word_list().restore(word)

    @request
    def fill_load(self, name: str, data: bytes = b"") -> Task[WordList | None]:
        """Use a list from the setter's computer, or with no `name` go back to the default."""

        def use(words: WordList | None) -> None:
            self._filler.chosen = words

        return Task(lambda: self._filler.read(data, name) if name else None, use)

    @request
    def starting_patterns(self, style: str, size: int, seeds: list[int]) -> list[list[Square]]:
        """The blocks of a pattern for each seed."""
        return [sorted(starting_pattern(style, size, seed).blocks) for seed in seeds]


def _edit(letters: Mapping[Square, str]) -> Json:
    """Letters as the page's `write` edit takes them."""
    return {"squares": list(letters), "letters": list(letters.values())}
