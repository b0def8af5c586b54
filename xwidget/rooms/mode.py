"""What a room needs to know of the game that is played in it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from xwidget.game import Move, Solve
from xwidget.rooms.seats import Seat, Seats
from xwidget.store import Store

Json = dict[str, Any]


class Venue(NamedTuple):
    """What a room gives its mode."""

    store: Store
    key: str  # of the room, in the store
    now: Callable[[], float]
    seats: Seats
    state: Json  # the mode's own, which is stored with the room. Replace a value; never change one in place.
    changed: Callable[[], None]  # to call, from any thread, when a board changes through no guest's move


class Board(Protocol):
    """A grid that one guest plays, or several. It is read under its `lock`."""

    puzzle: Json  # as the page is sent it

    @property
    def lock(self) -> AbstractContextManager[object]: ...

    @property
    def id(self) -> str:
        """What a page addresses its moves to."""

    @property
    def solve(self) -> Solve: ...

    def add(self, moves: Sequence[Move]) -> None:
        """Make a guest's new moves, in memory."""

    def squares(self, places: Sequence[int]) -> list[list[object]]:
        """These squares, as guests may see them."""

    def head(self) -> Json:
        """The rest of what its players see, but for the cursors. No value is changed in place."""

    def cursors(self) -> Mapping[int, int]:
        """The place of each player's cursor, by the player's number."""


class Played(NamedTuple):
    """A log, and the name of whoever made the moves of each origin in it."""

    moves: Sequence[Move]
    solve: Solve
    player_of: Callable[[str], str]


class Mode(Protocol):
    """A way to play. The room asks it several times a second, and sends each page whatever has changed.

    The room's lock is held in every call but `save` and `close`.
    """

    name: str
    shows_players: bool  # whether guests see the standings, as the host does
    requests: Mapping[str, Callable[..., object]]  # what else a guest may ask; each is given the seat first

    def board(self, seat: Seat) -> Board | None:
        """The grid that a guest plays, or None while there is none to show."""

    def traits(self, seat: Seat | None) -> Json:
        """Further traits for a guest's page or, with no seat, what the host's page is told."""

    def standings(self) -> dict[int, Json]:
        """What is shown beside each player's name, by number."""

    def show(self, players: dict[int, Json]) -> None:
        """Hear that the players or their standings have changed."""

    def results(self) -> object:
        """A copy of what the host's table of results is made from."""

    def logs(self) -> list[Played]: ...

    def save(self) -> None:
        """Store every move made so far, or raise `StoreError`. It runs on a thread of its own."""

    def close(self) -> None: ...


def unaided(move: Move) -> Move:
    """A move with no help in it. A check or a reveal keeps only its number and its cursor."""
    if move.kind in ("check", "reveal", "hint"):
        return move._replace(kind="select", squares=())
    return move._replace(autocheck=False) if move.autocheck else move
