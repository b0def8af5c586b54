"""The digests under which progress on a file is stored. For the same file, they must never change."""

from __future__ import annotations

import hashlib
import json
from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xwidget.puzzle.puzzle import Puzzle

END = "\x1e"
"""Ends each word's entry in `word_texts`."""

STARTS_ONLY = ("across", "starts only")
"""In `verbatim`: the file is numbered from the right and does not list its words' squares.

Its `key` then has only the first square of each across word, as it had when progress was first stored.
"""

_ALIAS = "alias of "  # in `verbatim`, before a digest for which another stands


def file_digest(puzzle: Puzzle) -> str:
    """The digest in the `key` of a file that is opened by itself."""
    return _aliased(puzzle, _of_file(puzzle))


def folder_digest(puzzle: Puzzle, words: str, answers: str, clues: str) -> str:
    """The ref of a file in a folder, from its `word_texts`."""
    return _aliased(puzzle, _in_folder(puzzle, words, answers, clues))


def word_texts(puzzle: Puzzle) -> tuple[str, str, str]:
    """The words' ids and lengths, their answers, and their clues: three texts with an entry for each word."""
    words = puzzle.words
    return (
        "".join([f"{word.id} {len(word.squares)}{END}" for word in words]),
        "".join([(word.answer or "").replace(END, " ") + END for word in words]),
        "".join([str(word.clue).replace(END, " ") + END for word in words]),
    )


def with_digests_of(earlier: Puzzle, puzzle: Puzzle) -> Puzzle:
    """`puzzle`, with the digests of an `earlier` reading of its file, and so with that one's progress.

    Each alias names the digest that it replaces, so a changed copy of the puzzle has digests of its own.
    """
    aliases = {
        _of_file(puzzle): file_digest(earlier),
        _in_folder(puzzle, *word_texts(puzzle)): folder_digest(earlier, *word_texts(earlier)),
    }
    added = {_ALIAS + own: alias for own, alias in aliases.items() if own != alias}
    return replace(puzzle, verbatim=(*puzzle.verbatim, *added.items()))


def _of_file(puzzle: Puzzle) -> str:
    shape = [[(cell.kind, cell.given) for cell in row] for row in puzzle.cells]
    verbatim = dict(puzzle.verbatim)
    cut = "across" if STARTS_ONLY in puzzle.verbatim else None
    clues = [
        (w.id, w.squares[:1] if w.direction == cut else w.squares, verbatim.get(w.id) or str(w.clue))
        for w in puzzle.words
    ]
    answers = puzzle.lock.data if puzzle.lock else puzzle.solution
    title = verbatim.get("title", puzzle.title)
    return _digest(json.dumps([title, shape, clues, answers], check_circular=False))


def _in_folder(puzzle: Puzzle, *texts: str) -> str:
    details = (puzzle.title, puzzle.author, str(puzzle.date), f"{puzzle.rows} {puzzle.cols}")
    return _digest("\n".join((*details, *texts)))


def _digest(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:20]


def _aliased(puzzle: Puzzle, digest: str) -> str:
    return dict(puzzle.verbatim).get(_ALIAS + digest, digest)
