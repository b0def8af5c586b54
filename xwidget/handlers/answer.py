"""What the page asks about an answer of a finished puzzle. `js/screens/answer` is the other end."""

from __future__ import annotations

from xwidget.handlers.page import request
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.records.answer import history_of
from xwidget.records.answer_card import Card, card_of


class AnswerHandler:
    def __init__(self, library: Library) -> None:
        self._library = library

    @request
    def answer(self, word: str, lang: str, spoilers: bool = False) -> Task[Card]:
        """The card that `xw.answer(word)` shows."""

        def look_up() -> Card:
            history = history_of(self._library.catalog, word, spoilers=spoilers, quiet=True)
            return card_of(self._library, history, lang)

        return Task(look_up)
