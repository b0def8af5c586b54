"""Polishing a written fill: `improve` beside refilling random windows, alternatives, and `refill`.

Run `python -m benchmarks.polish [PATTERNS.txt [SECONDS]]`. The words are those of `benchmarks.fill`, each
scored from 20 to 70 by how common it is in English.
"""

from __future__ import annotations

import random
import sys
import time
from collections import Counter
from itertools import islice, product
from pathlib import Path
from statistics import mean, median

from benchmarks.fill import PATTERNS, Rows, best_words, editor, is_sound, read_patterns
from xwidget import Editor, WordList
from xwidget.library import Library

GRIDS = 12
WINDOW = 5


def rows_of(ed: Editor) -> Rows:
    return ["".join(row) for row in ed.solution]


def mean_score(rows: Rows, scores: dict[str, int]) -> float:
    runs = (run for line in (*rows, *map("".join, zip(*rows, strict=True))) for run in line.split("#"))
    return mean(scores[run] for run in runs if len(run) > 1)


def random_windows(rows: Rows, words: WordList, scores: dict[str, int], seconds: float) -> Rows:
    """The baseline: empty a random square of the grid, fill it again, and keep the result if it is better."""
    chance, end = random.Random(0), time.perf_counter() + seconds
    while time.perf_counter() < end:
        top, left = (chance.randrange(len(rows) - WINDOW + 1) for _ in range(2))
        opened = [list(row) for row in rows]
        for row, col in product(range(top, top + WINDOW), range(left, left + WINDOW)):
            opened[row][col] = "#" if rows[row][col] == "#" else "."
        ed = editor(["".join(row) for row in opened])
        if ed.fill(words, min_score=0, seed=chance.getrandbits(32), seconds=0.25):
            rows = max(rows, rows_of(ed), key=lambda rows: mean_score(rows, scores))
    return rows


def improving(
    fills: list[tuple[Rows, Rows]], words: WordList, scores: dict[str, int], seconds: float
) -> None:
    ours, baseline = [], []
    for pattern, rows in fills:
        ed = editor(rows)
        ed.improve(seconds, words)
        assert is_sound(pattern, rows_of(ed), set(scores))
        before = mean_score(rows, scores)
        ours.append(mean_score(rows_of(ed), scores) - before)
        baseline.append(mean_score(random_windows(rows, words, scores, seconds), scores) - before)
    print(
        f"{len(fills)} fills with a mean score of {mean(mean_score(rows, scores) for _, rows in fills):.1f}"
    )
    print(f"In {seconds:g} s improve gains {mean(ours):.1f} (at least {min(ours):.1f}),", end=" ")
    print(f"random windows {mean(baseline):.1f}: {mean(ours) / mean(baseline):.1f}x")


def replacing(fills: list[tuple[Rows, Rows]], words: WordList, scores: dict[str, int]) -> None:
    listing, counts, refilling, changed, outcomes = [], [], [], [], Counter[str]()
    for pattern, rows in fills:
        ed = editor(rows)
        for word in ed.puzzle.words[::10]:
            start = time.process_time()
            counts.append(len(ed.suggest(word.id, words)))
            listing.append(time.process_time() - start)
            result = ed.refill(word.id, words)
            outcomes[result.status] += 1
            if result:
                assert is_sound(pattern, rows_of(ed), set(scores) - {word.answer})
                refilling.append(result.seconds)
                changed.append(len(result.changes))
                ed.undo()
    print(
        f"Alternatives for {len(counts)} words: median {median(listing):.2f} s, slowest {max(listing):.2f} s;"
    )
    print(f"  a median of {median(counts):g} for each, and none for {counts.count(0)}")
    print(f"refill: {dict(outcomes)}, median {median(refilling):.2f} s and {median(changed):g} words changed")


def main(file: str = str(PATTERNS), seconds: str = "10") -> None:
    if not Path(file).exists():
        print("Skipped: it needs a file of patterns.")
        return
    from wordfreq import zipf_frequency

    scores = {word: round(20 + 10 * min(5, zipf_frequency(word.lower(), "en"))) for word in best_words()}
    words = WordList.load(scores, library=Library.scratch())
    editors = ((pattern, editor(pattern)) for pattern in read_patterns(file) if len(pattern) == 15)
    fills = list(islice(((p, rows_of(ed)) for p, ed in editors if ed.fill(words, min_score=0)), GRIDS))
    editor(fills[0][1]).suggest("1A", words)  # imports pandas
    replacing(fills, words, scores)
    improving(fills, words, scores, float(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
