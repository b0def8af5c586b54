"""What some puzzles carry beside their grid and clues."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from xwidget.errors import PuzzleError
from xwidget.language.accents import unaccented
from xwidget.puzzle.cell import Square


def is_embedded(src: str) -> bool:
    """Whether a picture's address holds the picture itself, so that showing it fetches nothing."""
    return src.startswith("data:image/")


@dataclass(frozen=True, slots=True)
class Photo:
    """A picture over `rows` by `cols` squares, from (`row`, `col`)."""

    src: str = field(repr=False)
    row: int
    col: int
    rows: int
    cols: int

    def __post_init__(self) -> None:
        if not is_embedded(self.src):
            raise PuzzleError("A puzzle's photo must be a data:image/ address.")


@dataclass(frozen=True, slots=True, repr=False)
class Progress:
    """A solver's work, as saved in a file."""

    letters: tuple[tuple[Square, str], ...] = ()
    revealed: tuple[Square, ...] = ()
    pencilled: tuple[Square, ...] = ()
    seconds: float = 0.0


@dataclass(frozen=True, slots=True)
class Lock:
    """A solution that needs a passphrase. Only the format named by `scheme` understands `data`."""

    scheme: str
    data: str = field(repr=False)
    checksum: int | None = None

    def fits(self, letters: Sequence[Sequence[str]]) -> bool:
        """Whether a full grid, with "#" for a block, has Across Lite's checksum of the solution."""
        initials = "".join(unaccented(entry)[:1] for column in zip(*letters, strict=True) for entry in column)
        total = 0
        # Only A to Z can be locked, so that is what was summed.
        for byte in initials.replace("#", "").encode("ascii", "replace"):
            total = ((total >> 1 | (total & 1) << 15) + byte) & 0xFFFF
        return total == self.checksum
