"""What the editor's help with a clue asks of Python. `js/screens/editor/clue-help` is the other end."""

from __future__ import annotations

from xwidget.handlers.page import Json, request
from xwidget.handlers.task import Task
from xwidget.setting.words.clue_help import ClueHelp

SHOWN = 60  # of each kind


class ClueHelpHandler:
    def __init__(self, help: ClueHelp) -> None:
        self._help = help

    @request
    def clue_help(self, word: str, answer: str) -> Task[Json]:
        """The meanings, anagrams and earlier clues of `answer`, which the page has for `word`."""

        def find() -> Json:
            definitions, anagrams = self._help.definitions(answer), self._help.anagrams(answer)
            return {
                "definitions": definitions and [each._asdict() for each in definitions[:SHOWN]],
                "anagrams": anagrams and anagrams[:SHOWN],
                "clues": [clue._asdict() for clue in self._help.past_clues(word)[:SHOWN]],
                "enumeration": self._help.enumeration(word),
            }

        return Task(find)
