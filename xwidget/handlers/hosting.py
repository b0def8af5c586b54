"""What each kind of room is made of: its mode, its guests' page and its table of results."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from xwidget import analysis
from xwidget.errors import PuzzleError
from xwidget.game import Rules, Solve
from xwidget.handlers.classroom import Classroom
from xwidget.handlers.describe import describe_puzzle
from xwidget.handlers.page import Json
from xwidget.handlers.standalone_page import standalone_page
from xwidget.locales import say
from xwidget.puzzle import Puzzle
from xwidget.rooms.mode import Mode, Venue
from xwidget.rooms.race import Race
from xwidget.rooms.together import Together
from xwidget.solving.session import Session
from xwidget.store import settings
from xwidget.teaching.marking.handed_in import Paper
from xwidget.teaching.marking.marks import mark_papers
from xwidget.teaching.plan import Plan

if TYPE_CHECKING:
    import pandas as pd


class Hosting(NamedTuple):
    """A room that is yet to be opened. The same `key` opens the same room again."""

    key: str
    title: str
    terms: object  # an open room is kept as it is while these are equal
    mode_in: Callable[[Venue], Mode]
    page_of: Callable[[str], str]
    tabulate: Callable[..., pd.DataFrame]  # what the mode's `results` gives. It runs with no lock held.


def together(session: Session, with_answers: bool) -> Hosting:
    puzzle, chosen = session.puzzle, settings.load(session.store)
    name = chosen.name or say(chosen.locale, "room.host")
    described = _describe(puzzle, with_answers)
    return Hosting(
        f"together {puzzle.key}",
        puzzle.title,
        (session, with_answers, name),
        lambda venue: Together(venue, session, described, name),
        guest_page("guest", puzzle, "solve"),
        lambda rows: analysis.rooms.shares(rows),
    )


def race(puzzle: Puzzle) -> Hosting:
    rules = Rules(puzzle)
    if not (rules.judged or Solve(rules).has_checksum):
        why = "is locked" if puzzle.lock else "is missing or incomplete"
        raise PuzzleError(
            f'A race cannot be judged: the solution {why}. It can be played with mode="together".'
        )
    # The puzzle's own site has the answers.
    described = _describe(puzzle, with_answers=False) | {"url": ""}
    return Hosting(
        f"race {puzzle.key}",
        puzzle.title,
        puzzle,
        lambda venue: Race(venue, puzzle, described),
        guest_page("guest", puzzle, "solve"),
        lambda rows: analysis.rooms.placings(rows),
    )


def classroom(key: str, plan: Plan) -> Hosting:
    def tabulate(papers: list[Paper], roster: list[str] | None, by: str) -> pd.DataFrame:
        return analysis.marking.marks_table(plan, mark_papers(plan, papers, roster), by)

    page_of = guest_page("student", plan.puzzle, "exercise", "student")
    return Hosting(key, plan.title, plan, lambda venue: Classroom(venue, plan), page_of, tabulate)


def guest_page(bundle: str, puzzle: Puzzle, *areas: str) -> Callable[[str], str]:
    """Makes a room's page from its name. Of the puzzle it has only the title: the rest comes with a seat."""
    cover: Json = {
        "title": puzzle.title,
        "lang": puzzle.lang,
        "answers": None,
        "accepted": {},
        "explanation": [],
    }
    return lambda name: standalone_page(bundle, cover, ["guest", *areas], {"_room": name})


def _describe(puzzle: Puzzle, with_answers: bool) -> Json:
    rules = Rules(puzzle)
    described = describe_puzzle(rules if with_answers and rules.judged else Rules(puzzle.without_solution()))
    return described | {"cap": rules.cap, "serial": 1}
