"""Finding puzzles by their clues, with no request and no solve."""

from __future__ import annotations

from collections.abc import Iterable

from xwidget.catalog.catalog import Catalog
from xwidget.language.search import plain
from xwidget.store import puzzles


def keys_with_clue(catalog: Catalog, text: str, sources: Iterable[str]) -> set[str]:
    """The keys of the puzzles that have `text` in a clue, whatever its capitals and accents.

    A folder is searched as it was at the last look. Of other sources, only puzzles in the store are searched.
    """
    wanted, found = plain(text), set()
    folders = {folder.name: folder for folder in catalog.folders.all()}
    for source in set(sources):
        if source in folders:
            snapshot = catalog.folders.index(folders[source]).known()
            found |= {f"{source}:{ref}" for ref, clues in snapshot.plain_clues.items() if wanted in clues}
        else:
            for key in puzzles.keys(catalog.store, source):
                if key not in catalog.plain_clues and (puzzle := puzzles.find(catalog.store, key)):
                    catalog.plain_clues[key] = plain("\n".join(str(word.clue) for word in puzzle.words))
                if wanted in catalog.plain_clues.get(key, ""):
                    found.add(key)
    return found
