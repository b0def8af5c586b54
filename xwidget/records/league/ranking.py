"""Comparing players on the puzzles that they have in common.

Each time is taken as a player's pace times a puzzle's length, and both are fitted to all the times. Where
everyone has done the same puzzles, a player's average is the plain one. Where they have not, it is the
average that the player would have had on all of them, so that nobody gains by leaving out the hard ones.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from xwidget.records.league.results import is_from, own_results
from xwidget.store import Store, players
from xwidget.store.players import YOU, Result

_MOST_ROUNDS = 1000


class Standing(NamedTuple):
    """A player's row. `times` are those on the common puzzles, each scaled to a puzzle of average length."""

    rank: int | None
    player: str
    average: float | None
    common: int
    wins: int
    solved: int
    helped: int
    checks: int
    hints: int
    times: list[float]


def results_in(store: Store, source: str | None) -> list[Result]:
    """Everyone's results on a source's puzzles. One of yours from a code came before any solve of it here."""
    others = players.results(store)
    everyone = list({(r.player, r.puzzle): r for r in [*own_results(store), *others]}.values())
    if source is None:
        return everyone
    solved = {result.puzzle for result in own_results(store, source)}
    return [result for result in everyone if result.puzzle in solved or is_from(source, result.puzzle)]


def standings(results: Sequence[Result]) -> list[Standing]:
    """A row for each player, the fastest first. Those with no time to compare come last, and have no rank."""
    compared = _grouped(_comparable(results), lambda result: result.player)
    lengths = _lengths(compared)
    usual = fmean(lengths.values()) if lengths else 0
    averages = {player: round(_pace(own, lengths) * usual, 3) for player, own in compared.items()}
    wins = Counter(_winners(results))
    rows = [
        Standing(
            rank=1 + sum(other < averages[player] for other in averages.values())
            if player in averages
            else None,
            player=player,
            average=averages.get(player),
            common=len(compared.get(player, ())),
            wins=wins[player],
            solved=len(own),
            helped=sum(result.helped for result in own),
            checks=sum(result.checks for result in own),
            hints=sum(result.hints for result in own),
            times=[result.seconds * usual / lengths[result.puzzle] for result in compared.get(player, ())],
        )
        for player, own in _grouped(results, lambda result: result.player).items()
    ]
    return sorted(rows, key=lambda row: (row.rank or math.inf, -row.wins, -row.solved, row.player))


def count_compared(results: Sequence[Result]) -> int:
    """How many puzzles the averages are of."""
    return len({result.puzzle for result in _comparable(results)})


def _comparable(results: Iterable[Result]) -> list[Result]:
    """The times on puzzles that have two or more, within one circle of players whom such puzzles link.

    Nothing says how two circles compare. Yours is taken, or else the one with the most times.
    """
    timed = _grouped((result for result in results if result.timed), lambda result: result.puzzle)
    contests = [times for times in timed.values() if len(times) > 1]
    circles: list[set[str]] = []
    for times in contests:
        names = {result.player for result in times}
        linked = [circle for circle in circles if circle & names]
        circles = [*(circle for circle in circles if not circle & names), names.union(*linked)]
    each = [[r for times in contests for r in times if r.player in circle] for circle in circles]
    return max(each, key=lambda times: (any(r.player == YOU for r in times), len(times)), default=[])


def _lengths(compared: dict[str, list[Result]]) -> dict[str, float]:
    """How long each puzzle is, found by fitting the paces and the lengths to each other in turn."""
    by_puzzle = _grouped(
        (result for own in compared.values() for result in own), lambda result: result.puzzle
    )
    lengths = dict.fromkeys(by_puzzle, 1.0)
    for _ in range(_MOST_ROUNDS):
        paces = {player: _pace(own, lengths) for player, own in compared.items()}
        before, lengths = (
            lengths,
            {
                puzzle: _total(times) / sum(paces[result.player] for result in times)
                for puzzle, times in by_puzzle.items()
            },
        )
        if all(math.isclose(before[puzzle], length, rel_tol=1e-8) for puzzle, length in lengths.items()):
            break
    return lengths


def _pace(results: Sequence[Result], lengths: dict[str, float]) -> float:
    return _total(results) / sum(lengths[result.puzzle] for result in results)


def _total(results: Iterable[Result]) -> float:
    return sum(max(result.seconds, 1) for result in results)  # No pace or length may be zero.


def _winners(results: Iterable[Result]) -> list[str]:
    """The fastest on each puzzle that two or more solved alone. Any time beats a finish with a reveal."""
    alone = (result for result in results if not (result.shared or result.scripted))
    winners = []
    for rivals in _grouped(alone, lambda result: result.puzzle).values():
        best = min((result.seconds for result in rivals if result.timed), default=None)
        if len(rivals) > 1:
            winners += [result.player for result in rivals if result.timed and result.seconds == best]
    return winners


def _grouped(results: Iterable[Result], key: Callable[[Result], str]) -> dict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return dict(groups)
