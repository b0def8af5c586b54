"""A move: one thing that a solver did. A solve is the log of these."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

Kind = Literal["write", "erase", "check", "reveal", "select", "tick", "hint"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Move(NamedTuple):
    kind: Kind
    squares: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()  # a write's entry for each square; "" empties it
    origin: str = ""  # "page:…", "guest:…" in a room, "python:…", or "file" for work saved in a file
    seq: int = 0  # its number at that origin, from 1
    at: float = 0.0  # wall time, in seconds since 1970
    dt: float = 0.0  # time on the solve's clock since the move before
    word: str = ""  # the word selected afterwards; with no `cursor` either, the selection stays
    cursor: int = -1  # the square selected afterwards
    pencil: bool = False
    autocheck: bool = False

    @property
    def by_hand(self) -> bool:
        return self.origin.startswith(("page:", "guest:"))

    @property
    def by_guest(self) -> bool:
        return self.origin.startswith("guest:")

    def __repr__(self) -> str:
        return f"<Move {self.kind} {self.squares} by {self.origin} #{self.seq}>"
