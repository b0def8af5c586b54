"""What the editor's fill panel asks of Python. `js/screens/editor/fill` is the other end.

Nothing here changes the draft: the page writes a word as an edit of its own.
"""

from __future__ import annotations

from xwidget.handlers.describe_draft import describe_letters
from xwidget.handlers.page import Json, request
from xwidget.handlers.task import Task
from xwidget.puzzle import Square
from xwidget.setting.fill.patterns import starting_pattern
from xwidget.setting.fill.possibilities import Possibilities
from xwidget.setting.fill.slots import slots_of
from xwidget.setting.words.clue_help import ClueHelp
from xwidget.setting.words.filler import Filler
from xwidget.setting.words.wordlist import WordList

CANDIDATES_SHOWN = 120
CLUES_SHOWN = 12
FEW_LETTERS = 3


class FillHandler:
    def __init__(self, filler: Filler, clue_help: ClueHelp) -> None:
        self._clue_help = clue_help
        self._filler = filler

    @request
    def fill_suggestions(self, word: str | None, min_score: float) -> Task[Json]:
        """What could stand in `word`, an id, its past clues if it is written, and the tight squares."""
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
                clues = [clue._asdict() for clue in self._clue_help.past_clues(slot.id)[:CLUES_SHOWN]]
                score = words.scores().get(slot.pattern)
                others = [
                    {"word": other.word, "score": other.score, "changes": other.changes}
                    | describe_letters(other.letters)
                    for other in filler.alternatives(slot.id, None, min_score)[:CANDIDATES_SHOWN]
                ]
                written = {"word": slot.pattern, "score": score, "clues": clues, "alternatives": others}
                return described | {"written": written}
            found = possible.candidates(slot)
            shown = zip(found.words[:CANDIDATES_SHOWN], found.scores.tolist(), strict=False)
            rows = [
                {"word": text, "score": score, **describe_letters(slot.spell(text))} for text, score in shown
            ]
            return described | {
                "open": {"pattern": slot.pattern, "total": len(found.words), "candidates": rows}
            }

        return Task(describe)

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
