"""A solve as a few lines of text to send to a friend. They hold no letter of the grid."""

from __future__ import annotations

import math
from collections import defaultdict
from statistics import median_low

from xwidget.game import REVEALED
from xwidget.library import Library
from xwidget.locales import say
from xwidget.records.heading import which_puzzle
from xwidget.records.league import code
from xwidget.records.league.results import puzzle_id, result_of
from xwidget.records.pace import Pace
from xwidget.records.record import clock
from xwidget.solving.session import Session
from xwidget.store import players, record, settings, solves

_QUARTERS = "🟩🟨🟧🟥"  # from the squares that were filled first to the last
_BLOCK, _EMPTY, _REVEALED = "⬛", "⬜", "🟪"
_WIDEST = 10  # emoji to a line. In a larger grid, each stands for several squares.


def share_text(library: Library, session: Session, lang: str | None) -> str:
    """Which puzzle it was, the time and the help, a grid coloured by the order of solving, and a code."""
    pace = Pace(session.rules, list(session.log.moves))
    lines = [which_puzzle(library, session.puzzle, lang), _how_it_went(library, session, lang)]
    return "\n".join([*lines, *_emoji_rows(pace), *_code(library, session)])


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


def _code(library: Library, session: Session) -> list[str]:
    """The code that `add_results` reads. Only a finish has one, and no made-up one."""
    store, summary = library.store, solves.summary_of(session.solve)
    if summary.finished is None or library.made_up:
        return []
    result = result_of(settings.load(store).name or "", puzzle_id(session.puzzle), summary)
    stored = record.result(store, session.log.attempt.id)
    replay = bool(stored and stored.replay)
    return [code.written(code.Code(result._replace(device=players.device(store)), replay))]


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
