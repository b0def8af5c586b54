"""An answer's history in words and figures, as both the notebook's card and the page's show it.

`answer_html.py` lays it out for a notebook, and `js/screens/answer` for the page.
"""

from __future__ import annotations

import datetime as dt
from functools import partial
from typing import TypedDict

from xwidget.catalog.answers import Use
from xwidget.library import Library
from xwidget.locales import say
from xwidget.records.answer import AnswerHistory, Meeting
from xwidget.records.record import clock, day_text, title_of

_CLUES_AT_FIRST = 8
_YEAR_LABELS = 8
_COUNTED_BARS = 16  # With more years, only the tallest bar has room for its number.
_MONTH, _YEAR = 30.44, 365.25


class Bar(TypedDict):
    """A year in the chart."""

    height: float  # as a share of the tallest
    met: float  # the share of this bar that the user has met
    count: str  # over it, where there is room
    year: str  # under it, where there is room
    text: str  # all of it in words


class Clue(TypedDict):
    clue: str
    lang: str
    met: bool
    uses: list[str]  # each one's day, author and outcome, the latest first


class Card(TypedDict):
    answer: str
    about: str
    figures: list[tuple[str, str]]  # each value with its label
    chart_title: str
    met_key: str  # what the gold in the chart and beside a clue means
    bars: list[Bar]
    clues_title: str
    clues: list[Clue]
    more_title: str
    more: list[Clue]  # the clues that are folded away
    held_back: str
    notes: list[str]


def card_of(library: Library, history: AnswerHistory, lang: str | None) -> Card:
    """Everything that is shown of an answer, in the language `lang`."""
    words = partial(_say, lang)
    sources = {name: title_of(library, name, lang) for name in sorted({use.source for use in history.uses})}
    tell_apart = len(history.meetings) < len(history.uses)
    clues = [
        Clue(
            clue=uses[0].clue or "–",
            lang=uses[0].lang,
            met=tell_apart and any(use in history.meetings for use in uses),
            uses=[
                _use_text(
                    use, history.meetings.get(use), sources[use.source] if len(sources) > 1 else "", lang
                )
                for use in uses
            ],
        )
        for uses in history.clues
    ]
    first = len(clues) if len(clues) <= _CLUES_AT_FIRST + 1 else _CLUES_AT_FIRST
    undated = sum(not use.date for use in history.uses)
    nothing = "" if history.uses else words("not_met" if history.held_back else "never")
    return Card(
        answer=history.answer,
        about=nothing
        or _dotted(", ".join(sources.values()), words("finished_only") if history.held_back else ""),
        figures=_figures(history, lang) if history.uses else [],
        chart_title=_dotted(words("by_year"), words("undated", n=undated) if undated else ""),
        met_key=words("met_key") if tell_apart and history.meetings else "",
        bars=_bars(history, tell_apart),
        clues_title=words("clues", n=len(clues)),
        clues=clues[:first],
        more_title=words("more", n=len(clues) - first),
        more=clues[first:],
        held_back=words("held_back", n=history.held_back, count=_grouped(history.held_back, lang))
        if history.held_back
        else "",
        notes=history.notes,
    )


def _figures(history: AnswerHistory, lang: str | None) -> list[tuple[str, str]]:
    """The figures that there are: no wait before a second day, and none of the user's before a solve."""
    words, days, met = partial(_say, lang), history.days, len(history.meetings)
    figures = [(_grouped(len(history.uses), lang), words("uses", n=len(history.uses)))]
    if len(days) > 1:
        figures += [(day_text(days[0], lang), words("first")), (day_text(days[-1], lang), words("last"))]
    if (wait := history.wait) is not None:
        figures.append((_wait_text(wait, lang), words("wait")))
    if met:
        figures.append((words("out_of", part=met - history.missed, whole=met), words("got")))
    if (seconds := history.seconds) is not None:
        figures.append((clock(seconds), words("your_time")))
    return figures


def _wait_text(days: float, lang: str | None) -> str:
    unit, length = ("years", _YEAR) if days >= 2 * _YEAR else ("months", _MONTH) if days > 99 else ("days", 1)
    return _say(lang, unit, n=round(days / length))


def _bars(history: AnswerHistory, tell_apart: bool) -> list[Bar]:
    if not (years := history.years):
        return []
    tallest = max(years, key=lambda year: year.uses)
    step = next(step for step in (1, 2, 5, 10, 20, 50) if len(years) <= step * _YEAR_LABELS)
    return [
        Bar(
            height=year.uses / tallest.uses,
            met=year.met / year.uses if year.met and tell_apart else 0,
            count=str(year.uses) if year.uses and (len(years) <= _COUNTED_BARS or year is tallest) else "",
            year="" if year.year % step else str(year.year),
            text=f"{year.year}: {year.uses}",
        )
        for year in years
    ]


def _use_text(use: Use, meeting: Meeting | None, source: str, lang: str | None) -> str:
    """A use on one line, such as "Fri 1 Mar 2024 · Ada · missed". An undated one goes by its title."""
    name = use.title or say(lang, "solve.untitled")
    if use.date:
        day = dt.date.fromisoformat(use.date)
        name = f"{say(lang, 'charts.weekdays').split()[day.weekday()]} {day_text(day, lang)}"
    return _dotted(name, use.author, source, _outcome_text(meeting, lang) if meeting else "")


def _outcome_text(meeting: Meeting, lang: str | None) -> str:
    if meeting.missed:
        return _say(lang, "revealed" if meeting.outcome.revealed else "wrong_try")
    if meeting.solve.scripted or meeting.solve.shared:
        return say(lang, "charts.solved")
    return _say(lang, "took", time=clock(meeting.outcome.seconds))


def _grouped(n: int, lang: str | None) -> str:
    return f"{n:,}".replace(",", _say(lang, "thousands"))


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _say(lang: str | None, key: str, **slots: object) -> str:
    return say(lang, f"answer.{key}", **slots)
