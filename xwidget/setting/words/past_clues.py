"""The clues that a setter already has for an answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from xwidget.catalog.answers import uses
from xwidget.draft.lines import lines
from xwidget.errors import StoreError
from xwidget.language.tags import primary
from xwidget.library import Library
from xwidget.puzzle import Text
from xwidget.puzzle.braces import MarkupError, from_braces, to_braces
from xwidget.records.hints import wording
from xwidget.setting.words.reusable import is_reusable
from xwidget.store import Store, drafts, record

_ORIGINS = ("own", "solved", "archive")


class PastClue(NamedTuple):
    clue: str  # as it reads
    markup: str  # as `Editor.set_clue` takes it
    origin: str  # "own" if the setter wrote it, "solved" if met in a finished puzzle, "archive" from a folder
    where: str  # the draft's title, or the puzzle's source: never the puzzle, which may be unplayed
    times: int = 1


def past_clues(library: Library, answer: str, lang: str) -> list[PastClue]:
    """The clues for an answer, with no repeats: the setter's own, then the commonest, then the latest."""
    store = library.store
    own = (
        clue
        for key in drafts.keys(store, "")
        for clue in _clues_in(store, key, drafts.saved_at(store, key)).get(answer, ())
    )
    alike: dict[str, list[PastClue]] = {}
    for clue in (*own, *_published(library, answer, lang)):
        alike.setdefault(wording(clue.clue), []).append(clue)
    return sorted(map(_merged, alike.values()), key=lambda clue: (clue.origin != "own", -clue.times))


def _published(library: Library, answer: str, lang: str) -> Iterator[PastClue]:
    """The clues of finished puzzles, and of a folder's that were never opened, the latest first."""
    finished = record.finished(library.store)
    folders = {snapshot.folder.name for snapshot in library.catalog.folders.glance(None, [], quiet=True)}
    for use in reversed(uses(library.catalog, answer, without=record.begun(library.store))):
        is_offered = use.puzzle in finished or use.source in folders
        if is_offered and primary(use.lang) == primary(lang) and is_reusable(use.clue, answer, lang):
            origin = "solved" if use.puzzle in finished else "archive"
            yield PastClue(use.clue, to_braces(Text.plain(use.clue)), origin, use.source)


def _merged(clues: list[PastClue]) -> PastClue:
    """One clue for those that differ only in punctuation: of the nearest origin, as it is usually written."""
    written = Counter(clue.clue for clue in clues)
    first = min(clues, key=lambda clue: (_ORIGINS.index(clue.origin), -written[clue.clue]))
    return first._replace(times=len(clues))


@lru_cache(maxsize=1000)
def _clues_in(store: Store, key: str, saved_at: float | None) -> dict[str, list[PastClue]]:
    """A stored draft's clues by their answers. `saved_at` makes a draft that has changed be read again."""
    found: dict[str, list[PastClue]] = {}
    with suppress(StoreError):  # a damaged draft is reported when it is opened
        if stored := drafts.load(store, key):
            draft = stored.draft
            for line in lines(draft):
                letters = [draft.solution[row][col] for row, col in line.squares]
                if line.markup.strip() and all(letters) and not line.refers:
                    with suppress(MarkupError):
                        clue = PastClue(str(from_braces(line.markup)), line.markup, "own", draft.title)
                        found.setdefault("".join(letters), []).append(clue)
    return found
