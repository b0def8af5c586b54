"""A solve as two traits: a `base` with every square, and a small `head` with what has changed since.

Together they are always the whole state, which a reloaded page needs, yet a move sends only the head.
"""

from __future__ import annotations

from xwidget.game import Solve
from xwidget.solving.log import Log
from xwidget.widgets.describe import Json

_LONGEST_HEAD = 24


class Mirror:
    def __init__(self) -> None:
        self.base: Json = {}
        self._solve: Solve | None = None
        self._since = 0
        self._version = 0

    def head(self, log: Log, serial: int) -> Json:
        """The head for `log`, after renewing `base` if need be. `serial` names the puzzle's description."""
        solve = log.solve
        renew = solve is not self._solve or self.base["serial"] != serial
        changed = set() if renew else set(solve.changes[self._since :])
        if renew or len(changed) > _LONGEST_HEAD:
            self._solve, self._since, changed = solve, len(solve.changes), set()
            self._version += 1
            self.base = {
                "version": self._version,
                "serial": serial,
                "solve": log.attempt.id,
                "squares": [_square(solve, place) for place in sorted(set(solve.changes))],
            }
        return {
            "version": self._version,
            "squares": [_square(solve, place) for place in sorted(changed)],
            "heard": {origin: seq for origin, seq in solve.heard.items() if origin.startswith("page:")},
            "status": solve.status,
            "helped": bool(solve.reveals or solve.helped_before),
            "checksum": solve.has_checksum,
            "seconds": solve.seconds,
            "word": solve.word,
            "cursor": solve.cursor,
            "steers": solve.steers,
            "trouble": log.trouble,
        }


def _square(solve: Solve, place: int) -> list[object]:
    return [place, solve.letters[place], solve.marks[place], solve.stamps[place]]
