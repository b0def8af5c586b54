"""Who is in a room. A seat belongs to the browser that holds its token, whatever names are typed."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from xwidget.errors import CrosswordError
from xwidget.language.people import LONGEST_NAME, may_be_confused, name_key, tidied
from xwidget.rooms import limits

HOST = 0
"""The number of the host, who needs no seat."""

_TOKEN_LENGTHS = range(32, 65)

Reason = Literal["nameNeeded", "nameTaken", "full", "locked", "removed", "tooManyMoves", "otherTab"]


class Refused(CrosswordError):
    """A guest is turned away. `reason` is the key of the words that the page shows."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass
class Seat:
    """A guest. Other guests know only the `number`, which also gives the colour."""

    id: str  # a digest of the browser's token
    number: int
    name: str
    removed: bool = False

    def origin_of(self, page_origin: str) -> str:
        """The origin of this guest's moves from one page, which no other guest can make."""
        return f"guest:{self.id}:{page_origin.removeprefix('page:')}"


class Seats:
    """The guests in the order of their coming. Iterating leaves out those who were removed."""

    def __init__(self, seats: Iterable[Seat] = (), locked: bool = False) -> None:
        self.locked = locked  # no one new is let in
        self.host_name = ""  # which no guest may take, if the host plays
        self.by_id = {seat.id: seat for seat in seats}

    def __iter__(self) -> Iterator[Seat]:
        return (seat for seat in list(self.by_id.values()) if not seat.removed)

    def take(self, token: object, name: object) -> Seat:
        """The token's seat, or else a new one under `name`."""
        if not (isinstance(token, str) and token.isascii() and len(token) in _TOKEN_LENGTHS):
            raise ValueError("The page sent no token.")
        id = hashlib.sha256(token.encode()).hexdigest()[:20]
        seat = self.by_id.get(id) or self._add(id, name)
        if seat.removed:
            raise Refused("removed")
        return seat

    def named(self, name: str) -> Seat:
        if seat := next((seat for seat in self if name_key(seat.name) == name_key(name)), None):
            return seat
        names = ", ".join(repr(seat.name) for seat in self)
        raise ValueError(
            f"No guest is called {name!r}. " + (f"There are {names}." if names else "None has come.")
        )

    def of_origin(self, origin: str) -> Seat | None:
        return self.by_id.get(origin.split(":")[1]) if origin.startswith("guest:") else None

    def _add(self, id: str, typed: object) -> Seat:
        name = tidied(typed[:LONGEST_NAME]) if isinstance(typed, str) else ""
        names = [seat.name for seat in self]
        if self.locked:
            raise Refused("locked")
        if len(names) >= limits.PLAYERS:
            raise Refused("full")
        if not name_key(name):
            raise Refused("nameNeeded")
        if any(may_be_confused(name, other) for other in [self.host_name, *names]):
            raise Refused("nameTaken")
        self.by_id[id] = Seat(id, len(self.by_id) + 1, name)
        return self.by_id[id]
