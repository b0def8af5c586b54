"""The chart of one solve's pace."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from xwidget.analysis import canvas
from xwidget.errors import NoPuzzle
from xwidget.locales import say
from xwidget.records.league.results import player_named, puzzle_id
from xwidget.records.pace import Pace, usual_paces
from xwidget.records.record import clock
from xwidget.solving.session import Session
from xwidget.store import players, puzzles, settings
from xwidget.store.players import Result

_SHARES = np.linspace(0, 1, 41)


def pace_of(session: Session, ax: Axes | None = None, player: str | Sequence[str] | None = None) -> Axes:
    """The share of the grid that was filled against the clock, beside other players' or the user's usual."""
    store, lang = session.store, settings.load(session.store).locale
    rivals = _results_of(session, player)
    pace = Pace(session.rules, list(session.log.moves))
    ax = canvas.axes(ax, 7.2, 3.4)
    canvas.strip(ax)
    title = say(lang, "charts.pace_title"), session.puzzle.title
    if not (pace.solve.changes or rivals):
        return canvas.title(canvas.say_empty(ax, say(lang, "charts.no_letters")), *title)
    seconds, shares, _ = zip(*pace.steps, strict=True)
    (line,) = ax.step(
        seconds, shares, where="post", color=canvas.SERIES[0], linewidth=2, zorder=4, clip_on=False
    )
    keys: dict[str, Artist] = {say(lang, "charts.this_solve", time=clock(seconds[-1])): line}
    longest = max(seconds[-1], 1)
    for rival, colour in zip(rivals, cycle(canvas.SERIES[1:])):
        keys[_label(rival, lang)] = _draw_rival(ax, rival, players.steps(store, rival), colour)
        longest = max(longest, rival.seconds)
    source = puzzles.source_of(session.puzzle)
    if not rivals and (others := usual_paces(store, source, but=session.log.attempt.id)):
        fast, usual, slow = _quartiles(others, len(session.rules.playable))
        ax.fill_betweenx(_SHARES, fast, slow, color=canvas.GREY, alpha=0.22, linewidth=0, zorder=2)
        (line,) = ax.plot(usual, _SHARES, color=canvas.GREY, linewidth=1.5, linestyle="--", zorder=3)
        keys[say(lang, "charts.usual", time=clock(usual[-1]))] = line
        longest = max(longest, slow[-1])
    if stall := pace.longest_stall():
        about = say(lang, "charts.stall", time=clock(stall.end - stall.start))
        span = ax.axvspan(stall.start, stall.end, color=canvas.GOLD, alpha=0.3, linewidth=0, zorder=1)
        keys[f"{about} ({stall.word})" if stall.word else about] = span
    canvas.legend(ax, keys)
    ax.set(xlim=(0, longest * 1.02), ylim=(0, 1.02), yticks=np.linspace(0, 1, 5))
    ax.set_ylabel(say(lang, "charts.filled"), fontsize=9, color=canvas.ink(ax))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    canvas.label_as_times(ax.xaxis, longest)
    canvas.rule(ax, "y")
    return canvas.title(ax, *title)


def _results_of(session: Session, player: str | Sequence[str] | None) -> list[Result]:
    """These players' results on the session's puzzle."""
    if player is None:
        return []
    given = player if isinstance(player, list | tuple) else [player]
    names, puzzle = [player_named(session.store, name) for name in given], puzzle_id(session.puzzle)
    found = {result.player: result for result in players.results(session.store) if result.puzzle == puzzle}
    if lacking := next((name for name in names if name not in found), None):
        raise NoPuzzle(f"{lacking!r} has no finished solve of this puzzle in your league.")
    return [found[name] for name in names]


def _label(result: Result, lang: str | None) -> str:
    notes = {"helped": result.helped, "shared": result.shared, "untimed": result.scripted}
    said = [say(lang, f"stats.{name}") for name, holds in notes.items() if holds]
    return ", ".join([f"{result.player} {clock(result.seconds)}", *said])


def _draw_rival(ax: Axes, result: Result, steps: players.Steps, colour: str) -> Artist:
    """Another player's line. A result that came as a code has only its finish, which is marked."""
    if not steps:
        return ax.plot(result.seconds, 1, "D", color=colour, zorder=5, clip_on=False)[0]
    seconds, shares = zip((0, 0), *steps, strict=True)
    return ax.step(seconds, shares, where="post", color=colour, linewidth=1.6, zorder=3, clip_on=False)[0]


def _quartiles(paces: Sequence[Pace], squares: int) -> canvas.Values:
    """The quartiles of the time that each share took, with each solve scaled to a grid of `squares`."""
    times = [
        [pace.seconds_until(share) * squares / max(len(pace.solve.rules.playable), 1) for share in _SHARES]
        for pace in paces
    ]
    return np.quantile(times, [0.25, 0.5, 0.75], axis=0)
