"""A file's digest in a folder, and aliases for the digests of a file that is now read better.

Progress is stored under these digests, so for the same file they must never change.
"""

from __future__ import annotations

from dataclasses import replace

from xwidget.puzzle.puzzle import ALIAS, Puzzle, aliased, content_digest, digest_of

END = "\x1e"
"""Ends each word's entry in `word_texts`."""


def folder_digest(puzzle: Puzzle, words: str, answers: str, clues: str) -> str:
    """The ref of a file in a folder, from its `word_texts`."""
    return aliased(puzzle, _in_folder(puzzle, words, answers, clues))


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
        content_digest(puzzle): aliased(earlier, content_digest(earlier)),
        _in_folder(puzzle, *word_texts(puzzle)): folder_digest(earlier, *word_texts(earlier)),
    }
    added = {ALIAS + own: alias for own, alias in aliases.items() if own != alias}
    return replace(puzzle, verbatim=(*puzzle.verbatim, *added.items()))


def _in_folder(puzzle: Puzzle, *texts: str) -> str:
    details = (puzzle.title, puzzle.author, str(puzzle.date), f"{puzzle.rows} {puzzle.cols}")
    return digest_of("\n".join((*details, *texts)))
