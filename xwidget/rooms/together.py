"""One grid for everyone: the host's own solve."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from xwidget.errors import StoreError
from xwidget.game import Move, Solve
from xwidget.game.wire import describe_progress, describe_square
from xwidget.rooms.credit import Credit
from xwidget.rooms.mode import Json, Played, Venue, unaided
from xwidget.rooms.seats import HOST, Seat
from xwidget.solving.session import Session

_UNKNOWN = "Guest"  # of an earlier room on the same solve


class Share(NamedTuple):
    """A player's part in a shared grid, and a row of `results()`."""

    player: str
    words: int
    letters: int
    found: str


class Together:
    """The mode, which is also its one board. `puzzle` is what guests are sent, with or without answers."""

    name = "together"
    shows_players = True

    def __init__(self, venue: Venue, session: Session, puzzle: Json, host_name: str) -> None:
        self.requests: Mapping[str, Callable[..., object]] = {}
        self.puzzle = puzzle
        self.session = session
        self._venue = venue
        self._players: dict[int, Json] = {}
        self._credit = Credit(session.solve, self._number_of)
        self._found: Json | None = None
        venue.seats.host_name = host_name
        session.watchers.append(venue.changed)

    @property
    def lock(self) -> AbstractContextManager[object]:
        return self.session.lock

    @property
    def id(self) -> str:
        return self.session.id

    @property
    def solve(self) -> Solve:
        return self.session.solve

    def add(self, moves: Sequence[Move]) -> None:
        self.session.stage(moves if self.puzzle["answers"] else list(map(unaided, moves)))

    def squares(self, places: Sequence[int]) -> list[list[object]]:
        squares = [describe_square(self.solve, place) for place in places]
        if self.puzzle["answers"]:
            return squares
        typed = self._caught_up().typed
        return [[place, typed(place), *rest] for place, (_, _, *rest) in zip(places, squares, strict=True)]

    def head(self) -> Json:
        solve = self.solve
        judged_here = solve.has_checksum or (solve.rules.judged and not self.puzzle["answers"])
        return describe_progress(solve) | {"checksum": judged_here, "found": self._finders()}

    def cursors(self) -> Mapping[int, int]:
        return self._caught_up().cursors

    def board(self, seat: Seat) -> Together:
        return self

    def traits(self, seat: Seat | None) -> Json:
        return {}

    def standings(self) -> dict[int, Json]:
        with self.lock:
            finders = self._finders() or {"words": {}, "letters": {}}
        words, letters = Counter(finders["words"].values()), Counter(finders["letters"].values())
        return {
            number: {"name": name} | ({"words": words[number], "letters": letters[number]} if letters else {})
            for number, name in self._names().items()
        }

    def show(self, players: dict[int, Json]) -> None:
        self._players = players

    def results(self) -> list[Share]:
        with self.lock:
            credit = self._caught_up()
            words, letters = credit.words(), Counter(credit.letters().values())
        found = {number: [id for id in words if words[id] == number] for number in self._names()}
        shares = [
            Share(name, len(found[n]), letters[n], " ".join(found[n])) for n, name in self._names().items()
        ]
        return sorted(shares, key=lambda share: (-share.words, -share.letters))

    def logs(self) -> list[Played]:
        with self.lock:
            return [Played(list(self.session.log.moves), self.solve, self._name_of)]

    def save(self) -> None:
        with self.lock:
            cursors = dict(self.cursors())
            company = {"you": HOST, "players": self._players, "cursors": cursors, "found": self._finders()}
            self.session.company = company
        self.session.refresh()
        if error := self.session.store_error:
            raise StoreError(error)

    def close(self) -> None:
        self.session.watchers.remove(self._venue.changed)
        self.session.company = None
        self.session.refresh()

    def _caught_up(self) -> Credit:
        if self._credit.solve is not self.solve:
            self._credit, self._found = Credit(self.solve, self._number_of), None
        self._credit.read_on(self.session.log.moves)
        return self._credit

    def _finders(self) -> Json | None:
        """Who found each word and each letter, once the grid is finished."""
        credit = self._caught_up()
        if self._found is None and self.solve.finished is not None and self.solve.shared:
            self._found = {"words": credit.words(), "letters": credit.letters()}
        return self._found

    def _names(self) -> dict[int, str]:
        seats = self._venue.seats
        return {HOST: seats.host_name} | {seat.number: seat.name for seat in seats}

    def _number_of(self, origin: str) -> int | None:
        if not origin.startswith("guest:"):
            return HOST
        seat = self._venue.seats.of_origin(origin)
        return seat.number if seat else None

    def _name_of(self, origin: str) -> str:
        seats = self._venue.seats
        if not origin.startswith("guest:"):
            return seats.host_name
        return seat.name if (seat := seats.of_origin(origin)) else _UNKNOWN
