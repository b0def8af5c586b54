"""A grid for each guest. These solves belong to the room, and stay out of the host's record."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext

from xwidget.game import Move, Rules, Solve
from xwidget.game.wire import describe_progress, describe_square
from xwidget.rooms.mode import Json, Played, Venue, unaided
from xwidget.rooms.seats import Seat
from xwidget.store import rooms


class BlindRules(Rules):
    """Rules that judge the finish and give nothing else away: a right C does not turn into Ç."""

    def shown(self, place: int, entry: str) -> str:
        return entry


class OwnBoard:
    """One guest's grid, in which nothing can be checked or revealed.

    `clock` gives the seconds that the solve should show now; with none, the page's own time counts.
    """

    lock = nullcontext()  # only the room changes it, under the room's lock

    def __init__(
        self, id: str, rules: Rules, puzzle: Json, moves: list[Move], clock: Callable[[], float] | None
    ) -> None:
        self.id = id
        self.puzzle = puzzle
        self.moves = moves
        self.solve = Solve(rules, moves)
        self.stored = len(moves)
        self._clock = clock

    def add(self, moves: Sequence[Move]) -> None:
        for move in map(unaided, moves):
            if self._clock:
                move = move._replace(dt=max(0.0, self._clock() - self.solve.seconds))
            if self.solve.apply(move):
                self.moves.append(move)

    def squares(self, places: Sequence[int]) -> list[list[object]]:
        return [describe_square(self.solve, place) for place in places]

    def head(self) -> Json:
        solve = self.solve
        return describe_progress(solve) | {"checksum": solve.has_checksum or solve.rules.judged}

    def cursors(self) -> Mapping[int, int]:
        return {}


class OwnBoards:
    """The boards of a room, each read from the store when it is first needed."""

    def __init__(self, venue: Venue, clock: Callable[[], float] | None = None) -> None:
        self._venue = venue
        self._clock = clock
        self._boards: dict[str, OwnBoard] = {}

    def open(self, id: str, rules: Rules, puzzle: Json) -> OwnBoard:
        """The board called `id`. It is played by `rules`, and its page is sent `puzzle`."""
        if id not in self._boards:
            moves = rooms.moves(self._venue.store, self._venue.key, id)
            self._boards[id] = OwnBoard(id, rules, puzzle, moves, self._clock)
        return self._boards[id]

    def save(self) -> None:
        """Store the new moves of all boards in one transaction, while play goes on."""
        store, room = self._venue.store, self._venue.key
        ends = {
            board: end for board in list(self._boards.values()) if (end := len(board.moves)) > board.stored
        }
        with store.writing():
            for board, end in ends.items():
                # The store may be a new file, in place of a damaged one.
                if (start := rooms.length(store, room, board.id)) < end:
                    rooms.append(store, room, board.id, start, board.moves[start:end])
        for board, end in ends.items():
            board.stored = end


def played_by(seat: Seat, board: OwnBoard) -> Played:
    return Played(list(board.moves), board.solve, lambda _: seat.name)
