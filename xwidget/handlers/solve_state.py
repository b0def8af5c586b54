"""A solve as two traits: a `base` with every square, and a small `head` with what has changed since.

Together they are always the whole state, which a reloaded page needs, yet a move sends only the head.
"""

from __future__ import annotations

from xwidget.game import Solve
from xwidget.game.wire import describe_progress, describe_square
from xwidget.handlers.page import Json
from xwidget.solving.session import Session

_LONGEST_HEAD = 24


class SolveState:
    def __init__(self) -> None:
        self._base: Json = {}
        self._solve: Solve | None = None
        self._since = 0
        self._version = 0

    def traits(self, session: Session, serial: int) -> Json:
        """The solve as traits. `serial` names the description of the puzzle that the page was sent."""
        solve = session.solve
        renew = solve is not self._solve or self._base["serial"] != serial
        changed = set() if renew else set(solve.changes[self._since :])
        if renew or len(changed) > _LONGEST_HEAD:
            self._solve, self._since, changed = solve, len(solve.changes), set()
            self._version += 1
            self._base = {
                "version": self._version,
                "serial": serial,
                "solve": session.id,
                "squares": [_square(solve, place) for place in sorted(set(solve.changes))],
            }
        head = {
            "version": self._version,
            "squares": [_square(solve, place) for place in sorted(changed)],
            "heard": {origin: seq for origin, seq in solve.heard.items() if origin.startswith("page:")},
            **describe_progress(solve),
            "word": solve.word,
            "cursor": solve.cursor,
            "cursorMoves": solve.cursor_moves,
            "storeError": session.store_error,
        }
        if session.company:
            head["company"] = session.company
        return {"_base": self._base, "_head": head}


def _square(solve: Solve, place: int) -> list[object]:
    """A square for the page. One that a Clear emptied carries what it held, so any page can undo it."""
    cleared = [list(solve.cleared[place])] if place in solve.cleared else []
    return [*describe_square(solve, place), *cleared]
