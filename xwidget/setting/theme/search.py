"""The search for a full grid round a theme.

It draws places for the entries, designs blocks round the best of those, and tries briefly to fill the rest.
Where that fails, the design is made to want more ease and is worked on again, until others look better.
Work is counted in moves and words, never in time, so that a seed gives the same grid on any computer.
"""

from __future__ import annotations

import random
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace

from xwidget.draft.draft import Draft
from xwidget.draft.enumerations import with_phrases
from xwidget.draft.layers import put
from xwidget.draft.pins import pins_of
from xwidget.setting.fill.index import WordIndex
from xwidget.setting.fill.report import report
from xwidget.setting.fill.search import FillResult, Search
from xwidget.setting.fill.slots import slots_of
from xwidget.setting.theme.design import Design
from xwidget.setting.theme.ease import ListEase
from xwidget.setting.theme.entries import Fault, Theme, refusal
from xwidget.setting.theme.outline import Outline
from xwidget.setting.theme.placing import Place, Placing, anywhere, in_pairs

PLACINGS = 40  # that are drawn for each design
MOST_DRAWS = 3000  # with no placing, after which the entries are taken to have no room
RIVALS = 6  # placings that are given a rough design, of which the best goes on
# Moves, for each square of the grid.
ROUGH, FULL, AGAIN = 3, 30, 5
WARM = 2.5  # the temperature at which a design is worked on again
ROUNDS = 6  # of filling and working again, on one design
KEPT = 8  # designs that may be worked on later
TIRING = 15.0  # added to a design's cost for each turn that it has had
REUSE = 2.0  # added to a placing's cost for each design that it has had
WORDS_TRIED = 1.2  # in one fill, for each square
FILLS = 5  # of the final grid, of which the best is kept


@dataclass
class _Attempt:
    placing: Placing
    design: Design
    turns: int = 0


class ThemeSearch:
    """A search that runs a while at a time, so that its caller can show progress or stop it with no thread.

    `tried` counts the grids that were designed, and `sketch` is the latest of them, with the theme alone.
    """

    def __init__(self, theme: Theme, index: WordIndex, lang: str, min_score: float, seed: int) -> None:
        if not any(index.usable(length, min_score) for length in range(2, theme.size + 1)):
            raise refusal(Fault("noWords", {"score": f"{min_score:g}"}))
        self.theme = theme
        self.seconds = 0.0
        self.tried = 0
        self.sketch: Draft | None = None
        self._index, self._lang, self._min_score = index, lang, min_score
        self._area = theme.size**2
        self._chance = random.Random(str(seed))  # as numbers, 1 and -1 are one seed
        self._ease = ListEase(index, min_score, theme.size)
        self._uses = Counter[tuple[Place, ...]]()
        self._found: Draft | None = None
        self._steps = self._search()

    def run(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> Draft | None:
        """Search for up to `seconds` more, and return the grid if it is found, with its theme pinned.

        Raises `BadValue` if the entries have no room.
        """
        began = clock()
        any(clock() - began >= seconds for _ in self._steps)
        self.seconds += clock() - began
        return self._found and with_phrases(self._found, self.theme.phrases)

    def _search(self) -> Iterator[None]:
        attempts: list[_Attempt] = []
        while not self._found:
            for placing in (yield from self._placings())[:RIVALS]:
                self._uses[placing.places] += 1
                design = Design(placing.outline, self._ease, self._chance)
                yield from design.anneal(ROUGH * self._area)
                attempts.append(_Attempt(placing, design))
            attempts = sorted(attempts, key=lambda each: each.design.cost + TIRING * each.turns)[:KEPT]
            self._found = yield from self._work_on(attempts[0])

    def _placings(self) -> Generator[None, None, list[Placing]]:
        """Some ways to place the entries, those most like a setter's first."""
        theme, chance = self.theme, self._chance
        blank, place = Outline.blank(theme.rules, theme.size), in_pairs if theme.paired else anywhere
        found: list[Placing] = []
        draws = 0
        while draws < PLACINGS or not found:
            if (draws := draws + 1) > MOST_DRAWS and not self.tried:
                raise refusal(Fault("noRoom", {"size": theme.size}))
            if placing := place(blank, theme.entries, chance):
                found.append(placing)
            yield
        return sorted(
            found, key=lambda placing: placing.cost + REUSE * self._uses[placing.places] + chance.random()
        )

    def _work_on(self, attempt: _Attempt) -> Generator[None, None, Draft | None]:
        """Improve a design and try to fill it, and change it where that fails."""
        design = attempt.design
        attempt.turns += 1
        yield from design.anneal(FULL * self._area)
        for _ in range(ROUNDS):
            self.tried += 1
            self.sketch = draft = self._drafted(design, attempt.placing)
            if not design.sound or _repeats(draft):
                break
            if result := (yield from self._fill(draft)):
                return (yield from self._best_fill(draft, result))
            design.avoid(draft.fields.named(id).squares for id in result.where)
            yield from design.anneal(AGAIN * self._area, WARM)
        return None

    def _drafted(self, design: Design, placing: Placing) -> Draft:
        draft = Draft.on(design.pattern, "rotate180" if self.theme.rules.symmetric else None)
        entries = {tuple(place.squares) for place in placing.places if all(place.entry)}
        pins = frozenset().union(*(pins_of(field) for field in draft.fields if field.squares in entries))
        return put(replace(draft, lang=self._lang, pins=pins), "solution", placing.outline.letters)

    def _fill(self, draft: Draft) -> Generator[None, None, FillResult]:
        yield
        search = Search(draft, self._index, self._min_score, self._chance.getrandbits(32))
        return search.try_words(int(WORDS_TRIED * self._area))

    def _best_fill(self, draft: Draft, first: FillResult) -> Generator[None, None, Draft]:
        """Of several fills, the one that repeats itself least, and then has the highest scores."""
        results = [first]
        while len(results) < FILLS:
            results.append((yield from self._fill(draft)))
        return min((put(draft, "solution", result.letters) for result in results if result), key=self._flaws)

    def _flaws(self, filled: Draft) -> tuple[int, float]:
        figures = report(filled)
        words = ([filled.solution[row][col] for row, col in field.squares] for field in filled.fields)
        return len(figures.near_repeats), -sum(self._index.score(word) or 0 for word in words)


def _repeats(draft: Draft) -> bool:
    """Whether entries that lie side by side spell one word twice, which no fill would mend."""
    written = [slot.letters for slot in slots_of(draft) if slot.complete]
    return len(set(written)) < len(written)
