"""A made-up archive: a puzzle for each day, whose answers recur as a newspaper's do.

But for a few staples the words are nonsense, in which vowels and consonants take turns so that any two
can cross. Grids grow more open and letters rarer from Monday to Saturday, and Sunday's grid is large.
"""

from __future__ import annotations

import datetime as dt
import json
import os
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from xwidget.formats import puz
from xwidget.puzzle import Field, Puzzle, Square, grid_of, number_grid
from xwidget.samples.made_up import vocabulary
from xwidget.samples.made_up_grid import Pattern, made_up_grid

T = TypeVar("T")

LAST_DAY = dt.date(2024, 12, 31)

_WORDS = (78, 78, 76, 76, 70, 68, 140)  # by weekday
_TRIED = 300  # how many of the words used before are tried in a slot
_LETTERS = ("RTSNLDMPCHGBVKFWZ", "EAOIU")  # the commonest first
_BIRDS = ("Heron", "Owl", "Wren", "Kestrel", "Plover", "Finch", "Ibis", "Swift", "Tern", "Égret", "Rook")
_SETTERS = [f"{kind} {bird}" for kind in ("Grey", "Little", "Night", "Rock", "Marsh") for bird in _BIRDS]
_EDITORS = ("North Desk", "West Desk", "South Desk")
_KINDS = ("Old", "Small", "Famous", "Northern", "Fabled", "Sacred", "Rare", "Royal", "Wild", "Lost", "Humble")
_THINGS = ("river", "coin", "dance", "cheese", "god", "boat", "hat", "tree", "song", "game", "port", "stew")


def make_folder(
    path: str | os.PathLike[str], count: int, suffix: str = ".puz", seed: int = 0, every: int = 1
) -> Path:
    """Write `count` puzzles, `every` days apart up to `LAST_DAY`, as ".puz" or as XWord Info's ".json"."""
    if suffix not in (".puz", ".json"):
        raise ValueError(f"The suffix is '.puz' or '.json', not {suffix!r}.")
    setter = _Setter(seed)
    for n in range(count):
        day = LAST_DAY - dt.timedelta(every * (count - 1 - n))
        file = Path(path, f"{day:%Y/%m/%d}{suffix}")
        file.parent.mkdir(parents=True, exist_ok=True)
        puzzle, editor = setter.puzzle(day), _EDITORS[n * len(_EDITORS) // count]
        file.write_bytes(_as_puz(puzzle, editor) if suffix == ".puz" else _as_json(puzzle, editor))
    return Path(path)


class _Setter:
    """Makes each day's puzzle. It remembers its grids and long words, to use them again."""

    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._grids: dict[int, list[Pattern]] = {}
        self._used: dict[tuple[int, int], list[str]] = {}  # by length, and by which kind of letter is first

    def puzzle(self, day: dt.date) -> Puzzle:
        chance, weekday = self._chance, day.weekday()
        grids = self._grids.setdefault(weekday, [])
        if chance.random() < 20 / (20 + len(grids)):
            grids.append(made_up_grid(21 if weekday == 6 else 15, _WORDS[weekday], chance))
            pattern = grids[-1]
        else:
            pattern = chance.choice(grids)
        hardness = (3 if weekday == 6 else weekday) / 5 + chance.gauss(0, 0.15)
        rows = self._fill(pattern, hardness)
        answers = {field.id: _read(rows, field.squares) for field in _fields(pattern)}
        clues = {id: self._clue(answer, hardness) for id, answer in answers.items()}
        return Puzzle.from_grid(
            grid_of(rows), clues, title=f"{day:%A}'s puzzle", author=self._byline(), date=day
        )

    def _fill(self, pattern: Pattern, hardness: float) -> list[str]:
        """Lay a staple, then words used before, and then single letters by their frequency."""
        chance, letters = self._chance, dict[Square, str]()
        slots = [field.squares for field in _fields(pattern)]

        staple = _favourite(list(vocabulary()["en"]), chance)
        if chance.random() < 0.35 and (places := [slot for slot in slots if len(slot) == len(staple)]):
            letters.update(zip(chance.choice(places), staple, strict=True))
        long = sorted((slot for slot in slots if len(slot) > 4), key=len, reverse=True)
        for slot in long:
            used = self._used.get((len(slot), sum(slot[0]) % 2), [])
            if len(used) > _TRIED and chance.random() > len(slot) / 25:
                start = chance.randrange(len(used) - _TRIED)
                words = used[start : start + _TRIED]
                for n, square in enumerate(slot):
                    if letter := letters.get(square):
                        words = [word for word in words if word[n] == letter]
                letters.update(zip(slot, chance.choice(words), strict=True) if words else ())
        size, skew = range(len(pattern)), round(0.5 - 0.3 * hardness, 1)
        drawn = [
            chance.choices(kind, cum_weights=_zipf(len(kind), skew), k=len(size) ** 2) for kind in _LETTERS
        ]
        rows = [
            "".join(
                [
                    "#" if pattern[r][c] == "#" else letters.get((r, c)) or drawn[(r + c) % 2].pop()
                    for c in size
                ]
            )
            for r in size
        ]
        for slot in long:
            self._used.setdefault((len(slot), sum(slot[0]) % 2), []).append(_read(rows, slot))
        return rows

    def _clue(self, answer: str, hardness: float) -> str:
        """One of the answer's many clues, of which a few come again and again."""
        if answer in vocabulary()["en"]:
            return _favourite(vocabulary()["en"][answer], self._chance)
        number = crc32(f"{answer} {int(self._chance.paretovariate(0.3))}".encode())
        number, kind = divmod(number, len(_KINDS))
        number, thing = divmod(number, len(_THINGS))
        place = "".join(_LETTERS[n % 2][number // 17**n % len(_LETTERS[n % 2])] for n in range(5)).title()
        if self._chance.random() < 0.08 - 0.06 * hardness:
            return f"{place} ___ ({_THINGS[thing]})"
        return f"{_KINDS[kind]} {_THINGS[thing]} of {place}{'?' * (self._chance.random() < 0.06 * hardness)}"

    def _byline(self) -> str:
        """A setter or two, now and then spelt in another way."""
        one, other = (_favourite(_SETTERS, self._chance) for _ in range(2))
        spellings = (one, f"By {one}", one.upper(), f"{one} and {other}" if one != other else one)
        return self._chance.choices(spellings, (16, 2, 1, 1))[0]


@lru_cache(maxsize=2048)
def _fields(pattern: Pattern) -> list[Field]:
    return number_grid(grid_of(row.replace(".", "A") for row in pattern))[1]


def _read(rows: list[str], squares: Sequence[Square]) -> str:
    return "".join([rows[row][col] for row, col in squares])


@cache
def _zipf(count: int, skew: float) -> list[float]:
    return list(accumulate(1 / rank**skew for rank in range(1, count + 1)))


def _favourite(choices: Sequence[T], chance: random.Random) -> T:
    """One of the choices, and most often an early one."""
    return chance.choices(choices, cum_weights=_zipf(len(choices), 0.8))[0]


def _as_puz(puzzle: Puzzle, editor: str) -> bytes:
    return puz.write(replace(puzzle, author=f"{puzzle.author} / Ed. {editor}"))


def _as_json(puzzle: Puzzle, editor: str) -> bytes:
    cells = [cell for _, cell in puzzle.squares()]
    ways = {way: [word for word in puzzle.words if word.direction == way] for way in ("across", "down")}
    document = {
        "title": puzzle.title,
        "author": puzzle.author,
        "editor": editor,
        "date": f"{puzzle.date:%m/%d/%Y}",
        "size": {"rows": puzzle.rows, "cols": puzzle.cols},
        "grid": [cell.answer or "." for cell in cells],
        "gridnums": [int(cell.number or 0) for cell in cells],
        "clues": {way: [f"{word.number}. {word.clue}" for word in words] for way, words in ways.items()},
        "answers": {way: [word.answer for word in words] for way, words in ways.items()},
    }
    return json.dumps(document).encode()
