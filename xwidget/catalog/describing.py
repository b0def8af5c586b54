"""What is noted of a puzzle so that it can be listed and searched without being read again."""

from __future__ import annotations

from contextlib import suppress

from xwidget.errors import StoreError
from xwidget.language.search import plain_letters
from xwidget.puzzle import Puzzle
from xwidget.puzzle.digests import word_texts
from xwidget.store import Store, descriptions, puzzles
from xwidget.store.descriptions import Description
from xwidget.store.folders import ClueText, IndexedFile


def describe(puzzle: Puzzle) -> Description:
    """The puzzle's row in an index, with no path or stamp, and its words."""
    kinds = [[cell.kind for cell in row] for row in puzzle.cells]
    file = IndexedFile(
        "",
        0,
        puzzle.ref,
        puzzles.date_of(puzzle),
        puzzle.title,
        puzzle.author,
        puzzle.lang,
        puzzle.url,
        puzzle.rows,
        puzzle.cols,
        words=len(puzzle.words),
        blocks=sum(row.count("block") for row in kinds),
        editor=puzzle.editor,
        grid="/".join(["".join(["." if kind == "letter" else "#" for kind in row]) for row in kinds]),
        has_solution=puzzle.has_solution,
    )
    return file, clue_text(puzzle)


def clue_text(puzzle: Puzzle) -> ClueText:
    words, answers, clues = word_texts(puzzle)
    return ClueText(words, answers, plain_letters(answers), clues)


def stored(
    store: Store, source: str | None, now: float, answer: str = ""
) -> list[tuple[str, str, Description]]:
    """The store's puzzles that no folder's index stands for, each as its key, source and description.

    With a plain `answer`, most that lack it are left out.
    """
    listed = descriptions.unindexed(store, source)
    found = descriptions.load(store, [key for key, _, is_described in listed if is_described], answer)
    unread = (key for key, _, is_described in listed if not is_described)
    if new := {key: describe(puzzle) for key in unread if (puzzle := puzzles.find(store, key))}:
        with suppress(StoreError):  # They are described again next time.
            descriptions.save(store, new, now)
    found |= new
    return [(key, source, found[key]) for key, source, _ in listed if key in found]
