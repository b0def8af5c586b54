"""The figures by which a setter judges a grid and its fill."""

from __future__ import annotations

import html
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple

from xwidget.draft.draft import Draft
from xwidget.language.tags import primary
from xwidget.setting.fill.slots import slot_of

LOWEST_SHOWN = 5
SHORTEST_ROOT = 4
"""A shorter word inside another is chance, as ART is in PARTY, unless the rest is one of `_ENDINGS`."""

# "ING>E" says that the root of RATING may be RATE.
_ENDINGS = {
    "en": "S ES IES>Y ED ED>E IED>Y ING ING>E ER ER>E LY",
    "tr": "LAR LER Lİ LI LU LÜ LİK LIK LUK LÜK Cİ CI Çİ ÇI SİZ SIZ MA ME MAK MEK",
}


class Scored(NamedTuple):
    id: str
    word: str
    score: float


@dataclass(frozen=True, repr=False)
class GridReport:
    """The figures of a grid. Read one as `report.words` or `report["words"]`, or all as `dict(report)`.

    Letters, scores and repeats count only what is written. The scores are None until a word of the list is.
    """

    words: int
    mean_length: float
    blocks: int
    unchecked: int  # open squares that are in fewer than two words
    empty: int  # squares with no letter yet
    lengths: dict[int, int]  # how many words have each length
    letters: dict[str, int]  # the commonest first
    mean_score: float | None
    lowest_score: float | None
    lowest: list[Scored]
    unlisted: list[str]  # the words that the list does not have
    near_repeats: list[tuple[str, str]]  # pairs such as ("EAT", "EATS")

    def keys(self) -> list[str]:
        """The names of the figures: `ed.report().keys()`."""
        return [field.name for field in fields(self)]

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __repr__(self) -> str:
        return "\n".join(f"{name:14}{text}" for name, text in self._lines())

    def _repr_html_(self) -> str:
        cell = '<{0} style="text-align:left">{1}</{0}>'.format
        rows = (f"<tr>{cell('th', name)}{cell('td', html.escape(text))}</tr>" for name, text in self._lines())
        return f"<table>{''.join(rows)}</table>"

    def _lines(self) -> list[tuple[str, str]]:
        shown = vars(self) | {
            "lengths": ", ".join(f"{length}: {count}" for length, count in self.lengths.items()),
            "letters": ", ".join(f"{letter} {count}" for letter, count in self.letters.items()),
            "lowest": ", ".join(f"{id} {word} {score:g}" for id, word, score in self.lowest),
            "unlisted": ", ".join(self.unlisted),
            "near_repeats": ", ".join(map("/".join, self.near_repeats)),
        }
        return [
            (name, f"{value:.4g}" if isinstance(value, float) else "-" if value in (None, "") else str(value))
            for name, value in shown.items()
        ]


def report(draft: Draft, scores: Mapping[str, float] | None = None) -> GridReport:
    """The figures of a draft's grid and, given `scores`, of its fill."""
    lengths = [len(field.squares) for field in draft.fields]
    uses = Counter(square for field in draft.fields for square in field.squares)
    squares = [square for square in draft.pattern.squares() if square not in draft.pattern.blocks]
    written = [draft.solution[row][col] or draft.looks[row][col].given for row, col in squares]
    slots = (slot_of(draft, field) for field in draft.fields)
    words = {slot.id: slot.pattern for slot in slots if slot.complete}
    scored = [Scored(id, word, scores[word]) for id, word in words.items() if scores and word in scores]
    scored.sort(key=lambda each: each.score)
    return GridReport(
        words=len(lengths),
        mean_length=fmean(lengths or [0]),
        blocks=len(draft.pattern.blocks),
        unchecked=sum(uses[square] < 2 for square in squares),
        empty=written.count(""),
        lengths=dict(sorted(Counter(lengths).items())),
        letters=dict(Counter(filter(str.isalnum, "".join(written))).most_common()),
        mean_score=fmean(each.score for each in scored) if scored else None,
        lowest_score=scored[0].score if scored else None,
        lowest=scored[:LOWEST_SHOWN],
        unlisted=[word for word in words.values() if scores is not None and word not in scores],
        near_repeats=near_repeats(list(words.values()), draft.lang),
    )


def near_repeats(words: list[str], lang: str) -> list[tuple[str, str]]:
    """The pairs that are one word twice, that differ only by an ending, or of which one holds the other."""
    roots = {word: _roots(word, lang) for word in words}
    return [
        (short, long)
        for short, long in combinations(sorted(words, key=len), 2)
        if not roots[short].isdisjoint(roots[long])
        or (len(short) >= SHORTEST_ROOT and (long.startswith(short) or long.endswith(short)))
    ]


def _roots(word: str, lang: str) -> set[str]:
    """The word, and what it would be without each ending that it has."""
    endings = _ENDINGS.get(primary(lang), "").split()
    cuts = (ending.partition(">") for ending in endings)
    roots = {word.removesuffix(ending) + restored for ending, _, restored in cuts if word.endswith(ending)}
    return {word} | {root for root in roots if len(root) >= 3}
