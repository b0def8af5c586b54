"""A grid whose written words may be changed: which letters are free, and what a change would alter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from xwidget.draft.draft import Draft
from xwidget.draft.layers import put
from xwidget.draft.pins import pinned_squares
from xwidget.puzzle import Square, split_letters
from xwidget.setting.fill.index import WordIndex
from xwidget.setting.fill.slots import Slot, slots_of

Letters = Mapping[Square, str]


class WrittenGrid:
    """A draft and a list. A new word must score `min_score`, but any written word may stay where it is.

    So `index` is the list with the written words in it, and `allowed` keeps each to its own slot.
    The `free` squares are those whose letters may change: not the pinned, nor the `kept`.
    """

    def __init__(
        self, draft: Draft, index: WordIndex, min_score: float, kept: Collection[Square] = ()
    ) -> None:
        self.draft = draft
        self.min_score = min_score
        self.listed = index
        self.slots = {slot.id: slot for slot in slots_of(draft)}
        self.written = {id: slot for id, slot in self.slots.items() if slot.complete}
        self._through: dict[Square, list[Slot]] = defaultdict(list)
        self._letters: dict[Square, str] = {}
        for slot in self.written.values():
            self._letters.update(zip(slot.squares, slot.letters, strict=True))
            for square in slot.squares:
                self._through[square].append(slot)
        self._usable = {
            length: index.usable(length, min_score)
            for length in {len(s.letters) for s in self.slots.values()}
        }
        self.free = set(filter(self._is_plain, self._through)).difference(pinned_squares(draft), kept)
        changeable = (slot for slot in self.written.values() if self.free.intersection(slot.squares))
        own = {slot.pattern: min_score for slot in changeable if not self.is_usable(slot.letters)}
        self.index = index.with_words(own)

    def is_usable(self, letters: tuple[str, ...]) -> bool:
        """Whether the list has this word, with a score that is high enough."""
        return bool(self.listed.matching(letters) & self._usable[len(letters)])

    def present(self, id: str) -> int:
        """The word set of the word that is written in a slot: empty if there is none."""
        return self.index.matching(self.written[id].letters) if id in self.written else 0

    def allowed(self, id: str) -> int:
        """The word set that a slot may end with."""
        return self._usable[len(self.slots[id].letters)] | self.present(id)

    def opened(self, squares: Collection[Square]) -> Draft:
        return put(self.draft, "solution", dict.fromkeys(squares, ""))

    def spreading(self, squares: Collection[Square]) -> Iterator[set[Square]]:
        """The free squares among `squares`, then those too that are one step away in a word, and so on."""
        reached = edge = self.free.intersection(squares)
        while edge:
            yield reached
            edge = {near for square in edge for near in self._beside(square)} & self.free - reached
            reached = reached | edge

    def differing(self, letters: Letters) -> dict[Square, str]:
        """Those of `letters` that are not written already."""
        return {square: letter for square, letter in letters.items() if self._letters.get(square) != letter}

    def respelled(self, letters: Letters) -> dict[str, tuple[str, ...]]:
        """The new letters of each written word that `letters` would change, by its id."""
        touched = {slot.id: slot for square in letters for slot in self._through.get(square, ())}
        new = {id: tuple(map(letters.get, slot.squares, slot.letters)) for id, slot in touched.items()}
        return {id: spelling for id, spelling in new.items() if spelling != touched[id].letters}

    def can_take(self, new: Mapping[str, tuple[str, ...]]) -> bool:
        """Whether these slots can be respelled so: with usable words, of which none is then there twice."""
        staying = [slot.letters for id, slot in self.written.items() if id not in new]
        words = set(new.values())
        return len(words) == len(new) and words.isdisjoint(staying) and all(map(self.is_usable, words))

    def changes(self, letters: Letters) -> dict[str, str]:
        """The new word of each written slot that `letters` would change, across then down."""
        new = self.respelled(letters)
        return {id: "".join(new[id]) for id in self.written if id in new}

    def mean_score(self, letters: Letters) -> float:
        """The mean score of the written words that the list has, once `letters` are written."""
        words = {id: slot.letters for id, slot in self.written.items()} | self.respelled(letters)
        scores = [score for score in map(self.listed.score, words.values()) if score is not None]
        return sum(scores) / max(1, len(scores))

    def _is_plain(self, square: Square) -> bool:
        """Whether a square is neither given to the solver nor a rebus."""
        row, col = square
        return not self.draft.looks[row][col].given and len(split_letters(self.draft.solution[row][col])) == 1

    def _beside(self, square: Square) -> Iterator[Square]:
        for slot in self._through[square]:
            yield from (near for near in slot.squares if abs(near[0] - square[0] + near[1] - square[1]) == 1)
