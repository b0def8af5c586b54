"""One answer's history, as a card, a table and a chart."""

from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING

from xwidget import analysis
from xwidget.catalog.answers import Use
from xwidget.library import Library
from xwidget.locales import say
from xwidget.notes import warn
from xwidget.records.answer import AnswerHistory, Meeting, history_of
from xwidget.records.answer_card import Card, card_of
from xwidget.records.answer_html import html_of
from xwidget.records.record import source_named
from xwidget.store import settings

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_LONGEST = 1000
_OF_USE = ("date", "clue", "author", "title", "source", "word", "answer", "lang", "puzzle")
_OF_OUTCOME = {"seconds": "float64", "wrong_tries": "int64", "checked": "bool", "revealed": "bool"}
_UNPLAYED = (math.nan, 0, False, False, math.nan)


class Answer:
    """An answer's history as it stood when asked for. In a notebook it shows itself as a card.

    `answer` is the word as the grids write it. `wait` is the median number of days from one use to the next,
    or None. `held_back` is how many unfinished puzzles were not searched.
    """

    def __init__(self, library: Library, history: AnswerHistory) -> None:
        self.answer = history.answer
        self.wait = history.wait
        self.held_back = history.held_back
        self._library = library
        self._history = history

    @cached_property
    def uses(self) -> pd.DataFrame:
        """A DataFrame with a row for each use, the oldest first: `xw.answer("OREO").uses`."""
        frames, meetings = analysis.frames, self._history.meetings
        dtypes = {"date": frames.DAY, "source": analysis.history.source_dtype(self._library)}
        columns = {**dict.fromkeys(_OF_USE, str), **dtypes, **_OF_OUTCOME, "finished": frames.MOMENT}
        return frames.frame([_row(use, meetings.get(use)) for use in self._history.uses], columns)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw a bar for its uses in each year. Those in puzzles that you have finished are gold.

        >>> xw.answer("OREO", spoilers=True).plot()
        """
        ax = analysis.years.plot_years(self._history.years, self._card, self._lang, ax)
        made_up = say(self._lang, "stats.made_up_record") if self._library.made_up else ""
        return analysis.canvas.footnote(ax, "\n".join(filter(None, [self._card["held_back"], made_up])))

    @property
    def _lang(self) -> str | None:
        return settings.load(self._library.store).locale

    @property
    def _card(self) -> Card:
        return card_of(self._library, self._history, self._lang)

    def __repr__(self) -> str:
        card = self._card
        figures = ", ".join(f"{label}: {value}" for value, label in card["figures"])
        lines = [f"{card['answer']} · {card['about']}", figures]
        lines += [f"  {clue['clue']} ×{len(clue['uses'])} ({clue['uses'][0]})" for clue in card["clues"]]
        lines.append(f"  {card['more_title']}" if card["more"] else "")
        lines.append(card["held_back"] and f"{card['held_back']} {say(self._lang, 'answer.how_to_see')}")
        return "\n".join(filter(None, lines))

    def _repr_html_(self) -> str:
        return html_of(self._card, say(self._lang, "answer.how_to_see"))


def answer(word: str, source: str | None = None, spoilers: bool = False) -> Answer:
    """An answer's history: how often it came by year, its clues, its usual wait, and how you fared on it.

    Capitals, spaces and hyphens do not matter. `source` keeps one site or folder. Only the puzzles that you
    have finished are searched; with `spoilers`, so are the rest of your folders and any already fetched.
    The result shows itself as a card, has the table `uses`, and draws `plot()`.

    >>> card = xw.answer("OREO", source="mine", spoilers=True)
    >>> card.uses["author"].value_counts()
    """
    if not isinstance(word, str) or not word.strip() or len(word) > _LONGEST:
        raise ValueError(f"An answer is a word or a phrase, such as 'OREO'; not {word!r:.60}.")
    library = Library.default()
    history = history_of(library.catalog, word, source_named(library, source), spoilers)
    if not history.uses and {"?", "*"} & set(word):
        raise ValueError(f"answer() takes one answer. To search by a pattern, use xw.clues({word!r}).")
    warn(*history.notes)
    return Answer(library, history)


def _row(use: Use, meeting: Meeting | None) -> tuple[object, ...]:
    about = (getattr(use, name) for name in _OF_USE)
    if not meeting:
        return (*about, *_UNPLAYED)
    return (*about, *(getattr(meeting.outcome, name) for name in _OF_OUTCOME), meeting.solve.finished)
