"""How soon generated puzzles repeat themselves, over runs of `Crossword.generate` and Next.

Run `python -m benchmarks.wear [RUNS]`.
"""

from __future__ import annotations

import sys
import time
from collections import Counter
from statistics import fmean, median

from xwidget import Crossword
from xwidget.library import Library

Pairs = set[tuple[str | None, str]]


def run(lang: str) -> tuple[list[Pairs], list[float]]:
    """The answer-and-clue pairs of 30 puzzles in a new store, and the CPU time of each Next."""
    cw = Crossword.generate(lang, library=Library.scratch())
    puzzles, taken = [], []
    for _ in range(30):
        puzzles.append({(word.answer, str(word.clue)) for word in cw.puzzle.words})
        start = time.process_time()
        cw.next()
        taken.append(time.process_time() - start)
    return puzzles, taken


def repeats(puzzles: list[Pairs]) -> float:
    """The share of the pairs of puzzles 21 to 30 that came in any earlier puzzle."""
    again = sum(len(puzzles[n] & set().union(*puzzles[:n])) for n in range(20, 30))
    return again / sum(map(len, puzzles[20:30]))


def most_in_ten(puzzles: list[Pairs]) -> int:
    """The most times that one answer came in ten puzzles running."""
    tens = (puzzles[start : start + 10] for start in range(21))
    return max(max(Counter(answer for pairs in ten for answer, _ in pairs).values()) for ten in tens)


def main(runs: str = "5") -> None:
    for lang in ("tr", "en"):
        found = [run(lang) for _ in range(int(runs))]
        shares = [repeats(puzzles) for puzzles, _ in found]
        taken = [seconds for _, times in found for seconds in times]
        print(
            f"{lang}: repeats {fmean(shares):.1%}, at worst {max(shares):.1%};",
            f"most times in ten {[most_in_ten(puzzles) for puzzles, _ in found]};",
            f"Next takes {median(taken):.2f} s, at most {max(taken):.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
