"""Grids round themes: how many are found, how quickly, and what they are like.

Run `python -m benchmarks.theme [THEMES.txt [SIZE [default]]]`, with the dependency group `bench`. The file
has a theme to a line, from top to bottom. The words are those of `benchmarks.fill`, or the default list.
"""

from __future__ import annotations

import re
import sys
import time
from collections.abc import Collection, Iterator
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median

from benchmarks.fill import PATTERNS, Rows, best_words
from xwidget import Editor, PuzzleError, WordList
from xwidget.library import Library

THEMES = PATTERNS.with_name("themes.txt")
SECONDS = 30
MOST_WORDS_AND_BLOCKS = {15: (78, 42), 21: (140, 82)}


def words_in(lines: Rows) -> list[str]:
    return re.findall("[^#]+", "#".join(lines))


def all_words(rows: Rows) -> list[str]:
    return words_in([*rows, *map("".join, zip(*rows, strict=True))])


def is_one_piece(rows: Rows) -> bool:
    left = {(row, col) for row, line in enumerate(rows) for col, square in enumerate(line) if square != "#"}
    reached = [left.pop()]
    for row, col in reached:
        beside = left & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        left -= beside
        reached += beside
    return not left


def broken(rows: Rows, theme: list[str], listed: Collection[str]) -> Iterator[str]:
    """The American rules that a grid breaks, told by none of xwidget's code."""
    across, words, blocks = words_in(rows), all_words(rows), [square == "#" for square in "".join(rows)]
    most_words, most_blocks = MOST_WORDS_AND_BLOCKS[len(rows)]
    places = [across.index(entry) for entry in theme if entry in across]
    kept = {
        "full": sum(map(len, rows)) == len(rows) ** 2,
        "symmetric": blocks == blocks[::-1],
        "one piece": is_one_piece(rows),
        "three letters": min(map(len, words)) >= 3,
        "word count": len(words) <= most_words,
        "block count": sum(blocks) <= most_blocks,
        "listed": all(word in listed or word in theme for word in words),
        "no repeats": len(set(words)) == len(words),
        "theme in order": len(places) == len(theme) and places == sorted(places),
        "theme symmetric": places == [len(across) - 1 - place for place in reversed(places)],
    }
    return (rule for rule, is_kept in kept.items() if not is_kept)


def main(file: str = str(THEMES), size: str = "15", source: str = "") -> None:
    if not (Path(file).exists() and find_spec("blacksquare")):
        print("Skipped: it needs a file of themes, and the dependency group bench.")
        return
    library = Library.scratch()
    words = WordList.default(library=library) if source else WordList.load(best_words(), library=library)
    themes = [line.split() for line in Path(file).read_text().splitlines() if line.strip()]
    grids, times = [], []
    for theme in themes:
        start = time.process_time()
        try:
            ed = Editor.from_theme(theme, words, int(size), seconds=SECONDS, library=library)
            rows = ["".join(row) for row in ed.solution]
            faults = list(broken(rows, theme, words.scores()))
        except PuzzleError:
            faults = ["no grid"]
        times.append(time.process_time() - start)
        if faults:
            print(" ", *theme, "fails:", ", ".join(faults), flush=True)
        else:
            grids.append(rows)
    print(f"{len(grids)} of {len(themes)} themes get a sound grid from {len(words):,} words")
    print(f"CPU time: median {median(times):.2f} s, slowest {max(times):.1f} s")
    if grids:
        blocks = ["".join(rows).count("#") for rows in grids]
        threes = [sum(len(word) == 3 for word in all_words(rows)) for rows in grids]
        print(f"Blocks: mean {mean(blocks):.1f}, most {max(blocks)}. Words of three: mean {mean(threes):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
