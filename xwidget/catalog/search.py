"""Finding puzzles by their clues, with no request and no solve."""

from __future__ import annotations

from collections.abc import Iterable

from xwidget.catalog.catalog import Catalog
from xwidget.language.search import has_words, plain
from xwidget.store import puzzles
from xwidget.store.folders import END


def keys_with_clue(catalog: Catalog, text: str, sources: Iterable[str]) -> set[str]:
    """The keys of the puzzles that have a clue with each word of `text`, as `plain` spells them.

    A folder is searched as it was at the last look. Of other sources, only puzzles in the store are searched.
    """
    wanted, found = plain(text).split(), set()
    folders = {folder.name: folder for folder in catalog.folders.all()}
    for source in set(sources):
        if source in folders:
            snapshot = catalog.folders.index(folders[source]).known()
            found |= {f"{source}:{ref}" for ref, clues in snapshot.plain_clues.items() if _has(clues, wanted)}
        else:
            for key in puzzles.keys(catalog.store, source):
                if key not in catalog.plain_clues and (puzzle := puzzles.find(catalog.store, key)):
                    catalog.plain_clues[key] = plain(END.join(str(word.clue) for word in puzzle.words))
                if _has(catalog.plain_clues.get(key, ""), wanted):
                    found.add(key)
    return found


def _has(clues: str, words: list[str]) -> bool:
    """Whether one of a puzzle's clues has all the words."""
    return has_words(clues, words) and (
        len(words) < 2 or any(has_words(clue, words) for clue in clues.split(END))
    )
