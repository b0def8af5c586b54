"""Finding a list's words by their letters: those that fit a pattern, and anagrams."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product

from xwidget.puzzle import MAX_SIDE, split_letters
from xwidget.setting.fill.index import WordGroup, WordIndex
from xwidget.setting.words.spelling import spelled

_ANY_LETTER = ("?", ".", "_")

Scored = tuple[str, float]


def fitting(index: WordIndex, pattern: str, lang: str, min_score: float) -> list[str]:
    """The words that fit `pattern`, where ? is one letter and * any number. The highest scores come first."""
    parts = [_squares(part, lang) for part in re.split(r"\*+", pattern)]
    fixed = sum(map(len, parts))
    found: list[Scored] = []
    for length in range(fixed, MAX_SIDE + 1) if len(parts) > 1 else [fixed]:
        first, last = parts[0], parts[-1] if len(parts) > 1 else []
        between = length - len(first) - len(last)
        group = index.group(length)
        words = _scored(group, index.matching(first + [""] * between + last) & group.scoring(min_score))
        found += (
            (word, score)
            for word, score in words
            if len(parts) < 3 or _holds(split_letters(word)[len(first) :][:between], parts[1:-1])
        )
    return [word for word, _ in sorted(found, key=lambda each: -each[1])]


def anagrams(index: WordIndex, letters: Sequence[str], min_score: float) -> list[str]:
    """The words, and then the pairs of words, that use just these letters in another order.

    A pair is as good as its worse word. Among equals, the one whose words are nearest in length is first.
    """
    have = Counter(letters)
    by_letters: defaultdict[tuple[str, ...], list[Scored]] = defaultdict(list)
    for length in range(1, min(len(letters), MAX_SIDE) + 1):
        for word, score in _scored(index.group(length), index.usable(length, min_score, have)):
            by_letters[tuple(sorted(split_letters(word)))].append((word, score))
    ranked: list[tuple[tuple[float, ...], str]] = []
    given = "".join(letters)
    for word, score in by_letters.get(tuple(sorted(letters)), ()):
        if word != given:
            ranked.append(((1, -score), word))
    for (long, one), (short, other) in _pairs(by_letters, have):
        if given not in (long + short, short + long):
            ranked.append(((2, -min(one, other), -len(short), -max(one, other)), f"{long} {short}"))
    return [text for _, text in sorted(ranked)]


def _pairs(
    by_letters: dict[tuple[str, ...], list[Scored]], have: Counter[str]
) -> Iterator[tuple[Scored, Scored]]:
    """Each two words that together have just these letters, once, the longer first."""
    total = have.total()
    for used, words in by_letters.items():
        if not total <= 2 * len(used) < 2 * total:
            continue
        rest = tuple(sorted((have - Counter(used)).elements()))
        if len(used) + len(rest) != total or rest not in by_letters:
            continue
        if rest == used:
            yield from combinations_with_replacement(words, 2)
        elif len(rest) < len(used) or used < rest:
            yield from product(words, by_letters[rest])


def _squares(part: str, lang: str) -> list[str]:
    """A letter, or "" for any, for each square that a part of a pattern takes."""
    written = (c if c in _ANY_LETTER else spelled(c, lang) for c in split_letters(part))
    return ["" if c in _ANY_LETTER else c for each in written for c in split_letters(each)]


def _holds(letters: Sequence[str], parts: Sequence[Sequence[str]]) -> bool:
    """Whether the parts are among the letters, in order. Each is taken where it first fits."""
    start = 0
    for part in parts:
        for at in range(start, len(letters) - len(part) + 1):
            if all(wanted in ("", letters[at + step]) for step, wanted in enumerate(part)):
                start = at + len(part)
                break
        else:
            return False
    return True


def _scored(group: WordGroup, words: int) -> Iterator[Scored]:
    numbers = group.numbers(words)
    return zip(map(group.words.__getitem__, numbers.tolist()), group.scores[numbers].tolist(), strict=True)
