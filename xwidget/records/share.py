"""A solve as a few lines of text to send to a friend. They hold no letter of the grid."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from statistics import median_low

from xwidget.game import REVEALED
from xwidget.library import Library
from xwidget.locales import say
from xwidget.puzzle import Puzzle
from xwidget.records.pace import Pace
from xwidget.records.record import clock, day_text, title_of
from xwidget.solving.session import Session
from xwidget.store import record

_QUARTERS = "🟩🟨🟧🟥"  # from the squares that were filled first to the last
_BLOCK, _EMPTY, _REVEALED = "⬛", "⬜", "🟪"
_WIDEST = 10  # emoji to a line. In a larger grid, each stands for several squares.


def share_text(library: Library, session: Session, lang: str | None) -> str:
    """Which puzzle it was, the time and the help, and a small grid coloured by the order of solving."""
    pace = Pace(session.rules, list(session.log.moves))
    lines = [_which_puzzle(library, session.puzzle, lang), _how_it_went(library, session, lang)]
    return "\n".join([*lines, *_emoji_rows(pace)])


def _which_puzzle(library: Library, puzzle: Puzzle, lang: str | None) -> str:
    source = puzzle.source and title_of(library, puzzle.source, lang)
    title = "" if (puzzle.source and puzzle.date) or _names_an_answer(puzzle) else puzzle.title
    day = day_text(puzzle.date, lang) if puzzle.date else ""
    return " · ".join(filter(None, [source, " ".join(title.split()), day, f"{puzzle.cols}×{puzzle.rows}"]))


def _names_an_answer(puzzle: Puzzle) -> bool:
    letters = puzzle.alphabet
    title = letters.fold(letters.upper(re.sub(r"\W", "", puzzle.title)))
    return any(letters.fold(word.answer) in title for word in puzzle.words if word.answer)


def _how_it_went(library: Library, session: Session, lang: str | None) -> str:
    solve = session.solve
    time = clock(solve.seconds)
    if solve.finished is None:
        percent = 100 * solve.filled // max(len(session.rules.playable), 1)
        result = say(lang, "stats.share_so_far", percent=percent, time=time)
    else:
        result = say(lang, "stats.share_solved", time=time)
    counts = {"checks": solve.checks, "hints": len(solve.hinted), "reveals": solve.reveals}
    notes = [say(lang, f"stats.{name}", n=n) for name, n in counts.items() if n]
    if solve.helped_before and not solve.reveals:
        notes.append(say(lang, "stats.helped"))
    notes = notes or [say(lang, "stats.no_help")]
    if solve.scripted:
        notes.append(say(lang, "stats.untimed"))
    if solve.shared:
        notes.append(say(lang, "stats.shared"))
    if (stored := record.result(library.store, session.log.attempt.id)) and stored.replay:
        notes.append(say(lang, "stats.replay"))
    return " · ".join([result, *notes])


def _emoji_rows(pace: Pace) -> list[str]:
    rules = pace.solve.rules
    rows, cols = rules.puzzle.rows, rules.puzzle.cols
    side = math.ceil(max(rows, cols) / _WIDEST)
    quarter = {place: len(_QUARTERS) * n // len(rules.playable) for n, place in enumerate(pace.order)}
    groups: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for place in rules.playable:
        row, col = rules.square(place)
        groups[row // side, col // side].append(place)

    def emoji(places: list[int]) -> str:
        if not places:
            return _BLOCK
        if any(pace.solve.marks[place] & REVEALED for place in places):
            return _REVEALED
        if not all(place in quarter for place in places):
            return _EMPTY
        return _QUARTERS[median_low(quarter[place] for place in places)]

    return [
        "".join(emoji(groups[row, col]) for col in range(math.ceil(cols / side)))
        for row in range(math.ceil(rows / side))
    ]
