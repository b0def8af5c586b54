"""Telling pages of a board: the whole of it as they come, and from then on what has changed.

`js/link/room-model.ts` makes the traits of a solve from these messages.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Protocol, TypeVar

import msgspec

from xwidget.game import Solve
from xwidget.rooms.mode import Board, Json

Key = TypeVar("Key")
Value = TypeVar("Value")

_ABSENT = object()


class Socket(Protocol):
    """The connection to one page. It is used on the server's thread only."""

    def send(self, message: bytes) -> None: ...
    def close(self) -> None: ...


def encode(message: Json) -> bytes:
    return msgspec.json.encode(message)


def changes(old: Mapping[Key, Value], new: Mapping[Key, Value]) -> dict[Key, Value]:
    return {key: value for key, value in new.items() if old.get(key, _ABSENT) != value}


class Relay:
    """Keeps `sockets` up to date with a board. Each message is encoded once, for them all."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.sockets: set[Socket] = set()
        self._solve: Solve | None = None
        self._puzzle: Json | None = None
        self._since = 0
        self._head: Json = {}
        self._cursors: dict[int, int] = {}

    def add(self, socket: Socket) -> None:
        with self.board.lock:
            self.flush()
            socket.send(encode(self._whole()))
        self.sockets.add(socket)

    def flush(self) -> None:
        with self.board.lock:
            news = self._news()
        if news and self.sockets:
            message = encode(news)
            for socket in list(self.sockets):
                socket.send(message)

    def _news(self) -> Json:
        board, solve = self.board, self.board.solve
        head, cursors = board.head(), dict(board.cursors())
        if solve is self._solve and board.puzzle is self._puzzle:
            news = {
                "squares": board.squares(list(set(solve.changes[self._since :]))),
                "head": changes(self._head, head),
                "cursors": changes(self._cursors, cursors),
            }
            news = {name: part for name, part in news.items() if part}
        else:
            news = self._whole()
        self._solve, self._puzzle, self._since = solve, board.puzzle, len(solve.changes)
        self._head, self._cursors = head, cursors
        return news

    def _whole(self) -> Json:
        board = self.board
        return {
            "puzzle": board.puzzle,
            "solve": board.id,
            "squares": board.squares(list(set(board.solve.changes))),
            "head": board.head(),
            "cursors": board.cursors(),
        }
