"""A puzzle as one page that plays anywhere. `js/widgets/standalone.ts` is the solver in it."""

from __future__ import annotations

import re
from collections.abc import Callable

from xwidget.formats.missing_clues import note_of_missing_clues
from xwidget.formats.release import Outgoing
from xwidget.game import Rules
from xwidget.handlers.describe import describe_puzzle
from xwidget.handlers.page import Json, request
from xwidget.handlers.standalone_page import standalone_page
from xwidget.locales import LANGUAGES
from xwidget.notes import for_a_page
from xwidget.puzzle import Puzzle
from xwidget.records.heading import heading
from xwidget.records.league.results import puzzle_id
from xwidget.sources import find_source

_LONGEST_NAME = 60


def puzzle_page(puzzle: Puzzle, solution: bool) -> str:
    """The page's HTML. It holds the answers only if `solution` is true and the puzzle has them all."""
    rules = Rules(puzzle)
    description = describe_puzzle(rules if solution and rules.judged else Rules(puzzle.without_solution()))
    source = find_source(puzzle.source)
    # With the answers left out, a square must still be able to hold the longest of them.
    description |= {"cap": rules.cap, "credit": source.title if source else ""}
    share = None
    if description["answers"]:  # Only then can the page be finished.
        headings = {lang: heading(puzzle, description["credit"], lang) for lang in LANGUAGES}
        share = {"puzzle": puzzle_id(puzzle), "heading": headings}
    return standalone_page("standalone", description, ["solve", "stats"], share=share)


def released_page(outgoing: Outgoing, solution: bool) -> str:
    """The page that the release allows."""
    if handout := outgoing.release.handout:
        return handout.page()
    return puzzle_page(outgoing.whole, solution and not outgoing.release.withheld)


def download_name(puzzle: Puzzle) -> str:
    """A file's name from the title, with no suffix."""
    return "-".join(re.findall(r"\w+", puzzle.title))[:_LONGEST_NAME] or "crossword"


class PublishHandler:
    """Serves the menu's web page. `outgoing` gives the widget's puzzle as it stands."""

    def __init__(self, outgoing: Callable[[], Outgoing]) -> None:
        self._outgoing = outgoing

    @request
    def publish(self, solution: bool, agreed: bool = False) -> Json:
        """Send the page as a download, since the browser may be on another computer.

        Answers that are withheld go into it only once their owner has `agreed`.
        """
        outgoing = self._outgoing()
        puzzle = outgoing.whole
        if solution and puzzle.has_solution and outgoing.holds_back and not agreed:
            return {"needsAgreement": True}
        text = released_page(Outgoing(puzzle) if agreed else outgoing, solution)
        reply: Json = {"file": f"{download_name(puzzle)}.html", "text": text}
        reply |= for_a_page([*note_of_missing_clues(puzzle), *outgoing.notes])
        return reply | {"lacksAnswers": solution and not puzzle.has_solution}
