"""CrosswordEditor's documents, .xword. A document is a draft: it has a symmetry and settings too."""

from __future__ import annotations

from dataclasses import replace

from xwidget.formats.xword import solution
from xwidget.formats.xword.document import check_seal, draft_of, read_document, write_document
from xwidget.formats.xword.pair import (
    address_of,
    has_code,
    is_solution_for,
    link_in,
    local_path,
    location_of,
    refuse_if_elsewhere,
    save_pair,
    unlock_from,
)
from xwidget.puzzle import Puzzle

__all__ = [
    "address_of",
    "check_seal",
    "has_code",
    "is_solution_for",
    "link_in",
    "local_path",
    "location_of",
    "read",
    "read_document",
    "refuse_if_elsewhere",
    "save_pair",
    "unlock",
    "unlock_from",
    "write",
    "write_document",
]


def read(data: bytes) -> Puzzle:
    return read_document(data).puzzle


def write(puzzle: Puzzle, passphrase: str | None = None) -> bytes:
    return write_document(draft_of(puzzle), puzzle, passphrase)


def unlock(puzzle: Puzzle, passphrase: str) -> Puzzle:
    """Unlock a solution that is in the file. Only `load_solution` follows an address to another."""
    kept = solution.kept_in(puzzle.lock)
    if kept.location:
        return puzzle
    return replace(puzzle, cells=solution.filled(puzzle.cells, kept, passphrase))
