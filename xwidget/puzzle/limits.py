"""How long a puzzle's texts may be. They are checked on the way in, so that a stored puzzle always opens."""

from __future__ import annotations

from xwidget.errors import PuzzleError

LONGEST_CLUE = 10_000  # characters
LONGEST_TEXT = 100_000  # of a title, the notes, or any other text


def check_length(text: object, what: str, limit: int = LONGEST_TEXT) -> None:
    if (length := len(str(text))) > limit:
        raise PuzzleError(f"{what} has {length:,} characters; the limit is {limit:,}.")
