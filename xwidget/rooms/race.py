"""A grid each, a common start, and a ranking."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from xwidget.puzzle import Puzzle
from xwidget.rooms.mode import Json, Played, Venue
from xwidget.rooms.own_boards import BlindRules, OwnBoard, OwnBoards, played_by
from xwidget.rooms.seats import Seat


class Placing(NamedTuple):
    """How a racer stands, and a row of `results()`. Only those who have finished have a rank and a time."""

    rank: int | None
    player: str
    finished: bool
    seconds: float | None
    filled: int
    squares: int


class Race:
    """`puzzle` has the answers to judge by. Racers are sent `described`, which has none, at the start.

    A racer's time runs on the kernel's clock, from the start until the last right letter arrives.
    """

    name = "race"
    shows_players = True

    def __init__(self, venue: Venue, puzzle: Puzzle, described: Json) -> None:
        self.requests: Mapping[str, Callable[..., object]] = {}
        self._venue = venue
        self._rules = BlindRules(puzzle)
        self._described = described
        self._boards = OwnBoards(venue, self._elapsed)

    @property
    def starts(self) -> float | None:
        starts: float | None = self._venue.state.get("starts")
        return starts

    def start(self, countdown: float) -> None:
        """Set the moment of the start, unless it is set."""
        self._venue.state.setdefault("starts", self._venue.now() + countdown)

    def board(self, seat: Seat) -> OwnBoard | None:
        return self._board(seat) if self._elapsed() >= 0 else None

    def traits(self, seat: Seat | None) -> Json:
        return {"_race": {"starts": self.starts, "squares": len(self._rules.playable)}}

    def standings(self) -> dict[int, Json]:
        placings = self._placings().items()
        return {
            n: {"filled": each.filled, "rank": each.rank, "seconds": each.seconds} for n, each in placings
        }

    def show(self, players: dict[int, Json]) -> None:
        """The host has no grid in a race to show them in."""

    def results(self) -> list[Placing]:
        return list(self._placings().values())

    def logs(self) -> list[Played]:
        return [played_by(seat, self._board(seat)) for seat in self._venue.seats]

    def save(self) -> None:
        self._boards.save()

    def close(self) -> None:
        """A race holds nothing open."""

    def _board(self, seat: Seat) -> OwnBoard:
        return self._boards.open(seat.id, self._rules, self._described)

    def _elapsed(self) -> float:
        return -1 if self.starts is None else self._venue.now() - self.starts

    def _placings(self) -> dict[int, Placing]:
        """By number: those who have finished, the fastest first, and then the rest, the fullest first."""
        solves = [(seat, self._board(seat).solve) for seat in self._venue.seats]
        solves.sort(
            key=lambda pair: (0, pair[1].seconds) if pair[1].status == "solved" else (1, -pair[1].filled)
        )
        placings = {}
        for place, (seat, solve) in enumerate(solves, 1):
            done = solve.finished is not None
            rank, seconds = (place, round(solve.seconds, 3)) if done else (None, None)
            placings[seat.number] = Placing(
                rank, seat.name, done, seconds, solve.filled, len(self._rules.playable)
            )
        return placings
