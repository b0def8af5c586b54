"""The pages that are connected to a room: what they may ask, and what they are told.

`js/link/room-model.ts` is the other end. A page speaks as a widget's does, and its moves are acknowledged
once they are stored. Other players see them before that.
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from xwidget.errors import CrosswordError
from xwidget.game import Move
from xwidget.game.wire import read_batch
from xwidget.puzzle import split_letters
from xwidget.rooms import limits
from xwidget.rooms.mode import Board, Json, Mode, Venue
from xwidget.rooms.relay import Relay, Socket, changes, encode
from xwidget.rooms.seats import Reason, Refused, Seat

_CLOCK_ERROR = 2  # seconds by which a page's idea of the kernel's time may be ahead

Receipts = dict[tuple[Socket, str], int]
"""The number of the last move that came by each socket from each origin."""


@dataclass
class _Page:
    seat: Seat
    relay: Relay | None = None
    traits: Json = field(default_factory=dict)


class Guests:
    """It is used on the server's thread, under the room's lock. `unsaved` is called after each change.

    `opened` is when the room was first opened, in any kernel.
    """

    def __init__(self, venue: Venue, mode: Mode, opened: float, unsaved: Callable[[], None]) -> None:
        self.pages: dict[Socket, _Page] = {}
        self.receipts: Receipts = {}  # for moves that are not stored yet
        self._venue = venue
        self._mode = mode
        self._opened = opened
        self._unsaved = unsaved
        self._relays: dict[Board, Relay] = {}
        self._stale: set[Relay] = set()
        self._moves_made: Counter[str] = Counter()
        self._players: dict[int, Json] = {}
        self._traits: Json = {}

    def receive(self, socket: Socket, text: str | bytes) -> None:
        """Answer a message. One that is no request ends the connection."""
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        match message:
            case {"ask": str(name), "id": str(id), "args": dict(args)} if id.isascii():
                self._answer(socket, name, id, args)
            case _:
                socket.close()

    def leave(self, socket: Socket) -> None:
        if (page := self.pages.pop(socket, None)) and page.relay:
            page.relay.sockets.discard(socket)

    def relay(self, everything: bool = False) -> None:
        """Send out what guests' moves have changed, or with `everything` look at each board."""
        stale, self._stale = self._stale, set()
        for relay in list(self._relays.values()) if everything else stale:
            relay.flush()

    def acknowledge(self, receipts: Receipts) -> None:
        self.relay()
        for (socket, origin), seq in receipts.items():
            if socket in self.pages:
                socket.send(encode({"stored": seq, "origin": origin}))

    def update(self, players: dict[int, Json], traits: Json) -> None:
        """Bring each page up to date with the mode, the `players`, and `traits` that all pages have."""
        self._traits = traits
        for socket, page in list(self.pages.items()):
            if page.seat.removed:
                self._turn_away(socket, "removed")
            else:
                self._update(socket, page)
        gone = dict.fromkeys(self._players.keys() - players.keys())
        if self._mode.shows_players and (news := {**changes(self._players, players), **gone}):
            self._players, message = players, encode({"players": news})
            for socket in list(self.pages):
                socket.send(message)

    def _answer(self, socket: Socket, name: str, id: str, args: Json) -> None:
        try:
            value = self._call(socket, name, args)
        except Refused as refusal:
            self._turn_away(socket, refusal.reason)
        except (CrosswordError, ValueError, TypeError) as error:
            # Only a refusal is worded for guests. Any other error may name the host's files.
            text = str(error) if isinstance(error, ValueError) else "The room could not do that."
            socket.send(encode({"id": id, "error": {"kind": "ValueError", "reason": "", "message": text}}))
        else:
            if id:
                socket.send(encode({"id": id, "value": value}))

    def _call(self, socket: Socket, name: str, args: Json) -> object:
        page = self.pages.get(socket)
        if page is None and name == "join":
            self._join(socket, args.get("token"), args.get("name"))
        elif page is None or page.seat.removed:
            raise Refused("removed" if page else "nameNeeded")
        elif name == "moves":
            self._play(socket, page, args.get("solve"), args.get("origin"), args.get("moves"))
        elif request := self._mode.requests.get(name):
            value = request(page.seat, **args)
            self._update(socket, page)
            self._unsaved()
            return value
        elif name != "ping":
            raise ValueError("A guest cannot do that in this room.")
        return None

    def _join(self, socket: Socket, token: object, name: object) -> None:
        seat = self._venue.seats.take(token, name)
        others = [each for each, page in self.pages.items() if page.seat is seat]
        if len(others) >= limits.PAGES_OF_A_PLAYER:
            self._turn_away(others[0], "otherTab")
        self.pages[socket] = page = _Page(seat)
        socket.send(
            encode(
                {"you": seat.number, "name": seat.name, "now": self._venue.now(), "players": self._players}
            )
        )
        self._update(socket, page)
        self._unsaved()

    def _play(self, socket: Socket, page: _Page, solve: object, origin: object, batch: object) -> None:
        if not page.relay:
            raise ValueError("There is no grid to play in yet.")
        board = page.relay.board
        with board.lock:
            moves = read_batch(board.solve.rules, origin, batch)
            # Moves for a grid that the host has since started over are acknowledged, and go with it.
            if solve == board.id:
                board.add(self._admitted(page.seat, board, moves))
        self.receipts[socket, moves[0].origin] = moves[-1].seq
        self._stale.add(page.relay)
        self._unsaved()

    def _admitted(self, seat: Seat, board: Board, moves: list[Move]) -> list[Move]:
        """A page's new moves, under the guest's origin, and dated within the room's life."""
        solve, origin = board.solve, sys.intern(seat.origin_of(moves[0].origin))
        moves = [move for move in moves if move.seq > solve.heard.get(origin, 0)]
        cap = board.puzzle["cap"]
        if any(
            len(each) > cap and len(split_letters(each)) > 4 * cap for move in moves for each in move.letters
        ):
            raise ValueError("The page sent more than a square holds.")
        self._moves_made[seat.id] += sum(1 + len(move.squares) // limits.SQUARES_TO_A_MOVE for move in moves)
        if self._moves_made[seat.id] > limits.MOVES_OF_A_PLAYER:
            raise Refused("tooManyMoves")
        now = self._venue.now()

        def admitted(move: Move) -> Move:
            at = max(move.at, self._opened)  # or a guest could date the host's finish, and mend a streak
            if at > now + _CLOCK_ERROR:
                at = max([now, *(solve.stamps[place] for place in move.squares)])
            return move._replace(origin=origin, at=at, word=sys.intern(move.word))

        return list(map(admitted, moves))

    def _update(self, socket: Socket, page: _Page) -> None:
        traits = self._traits | self._mode.traits(page.seat)
        if news := changes(page.traits, traits):
            page.traits = traits
            socket.send(encode({"traits": news}))
        board = self._mode.board(page.seat)
        if board and (not page.relay or page.relay.board is not board):
            if page.relay:
                page.relay.sockets.discard(socket)
            page.relay = self._relays.setdefault(board, Relay(board))
            page.relay.add(socket)

    def _turn_away(self, socket: Socket, reason: Reason) -> None:
        self.leave(socket)
        socket.send(encode({"refused": reason}))
        socket.close()
