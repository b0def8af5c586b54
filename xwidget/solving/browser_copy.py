"""A solve as text, which the browser keeps where the store ends with the page, as in Pyodide.

`js/link/browser-copy.ts` is the other end. The text is the attempt's number, whether help was taken before
it, and its packed log, compressed.
"""

from __future__ import annotations

import base64
import zlib

from xwidget.errors import StoreError
from xwidget.solving.session import Session
from xwidget.store import logs, solves

_LARGEST_LOG = 20_000_000


def key_of(session: Session) -> str:
    """The browser's key for a puzzle: the same for every attempt, and in every kernel."""
    return solves.attempt_at(session.store, session.puzzle.key).id


def dumps(session: Session) -> str:
    attempt, log = session.log.attempt, zlib.compress(logs.pack(session.log.moves))
    return f"{attempt.number} {attempt.helped_before:d} {base64.b64encode(log).decode()}"


def restore(session: Session, text: str) -> None:
    """Join the solve in `text` to the session's. Raises `StoreError` if the text is damaged."""
    try:
        number, helped, log = text.split(" ")
        attempt = solves.attempt_at(session.store, session.puzzle.key, int(number), helped == "1")
        moves = logs.unpack(zlib.decompressobj().decompress(base64.b64decode(log), _LARGEST_LOG))
        if any(place not in range(len(session.rules.start)) for move in moves for place in move.squares):
            raise ValueError("A move is outside the grid.")
    except (ValueError, zlib.error) as error:
        raise StoreError("The browser's copy of this solve is damaged, and is left out.") from error
    session.restore(attempt, moves)
