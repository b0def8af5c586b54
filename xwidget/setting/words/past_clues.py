"""The clues that a setter already has for an answer."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from xwidget.draft.lines import lines
from xwidget.errors import StoreError
from xwidget.puzzle import Puzzle, Text, split_letters
from xwidget.puzzle.braces import MarkupError, from_braces, to_braces
from xwidget.records.hints import find_hints
from xwidget.store import Store, drafts


class PastClue(NamedTuple):
    clue: str  # as it reads
    markup: str  # as `Editor.set_clue` takes it
    origin: str  # "own" if the setter wrote it, "solved" if they met it in a puzzle that they finished
    where: str  # the draft's title, or the puzzle's source


def past_clues(store: Store, answer: str, lang: str) -> list[PastClue]:
    """The clues for an answer, with no repeats: the setter's own, then those met, the latest first."""
    found = [
        clue
        for key in drafts.keys(store, "")
        for clue in _clues_in(store, key, drafts.saved_at(store, key)).get(answer, ())
    ]
    puzzle = Puzzle.from_rows([[split_letters(answer)[0], "".join(split_letters(answer)[1:])]], lang=lang)
    for hint in find_hints(store, puzzle, puzzle.words[0], quiet=True):
        found.append(PastClue(hint.clue, to_braces(Text.plain(hint.clue)), "solved", hint.source))
    first: dict[str, PastClue] = {}
    for clue in found:
        first.setdefault(clue.clue.casefold(), clue)
    return list(first.values())


@lru_cache(maxsize=1000)
def _clues_in(store: Store, key: str, saved_at: float | None) -> dict[str, list[PastClue]]:
    """A stored draft's clues by their answers. `saved_at` makes a draft that has changed be read again."""
    found: dict[str, list[PastClue]] = {}
    with suppress(StoreError):  # a damaged draft is reported when it is opened
        if record := drafts.load(store, key):
            draft = record.draft
            for line in lines(draft):
                letters = [draft.solution[row][col] for row, col in line.squares]
                if line.markup.strip() and all(letters) and not line.refers:
                    with suppress(MarkupError):
                        clue = PastClue(str(from_braces(line.markup)), line.markup, "own", draft.title)
                        found.setdefault("".join(letters), []).append(clue)
    return found
