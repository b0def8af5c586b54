"""Filling grids beside blacksquare and Qxw, and how quickly a list is ready and gives candidates.

Run `python -m benchmarks.fill [PATTERNS.txt [SECONDS]]`, with the dependency group `bench` installed. The
patterns are rows of "." and "#", with an empty line between two grids. The words are blacksquare's own.
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from benchmarks import qxw
from xwidget import Crossword, Editor, Puzzle, WordList
from xwidget.library import Library
from xwidget.puzzle import grid_of

PATTERNS = Path(__file__).parent.parent.parent / "shared" / "patterns.txt"
LOAD = """
import sys, time
from xwidget import WordList
start = time.process_time()
words = WordList.load(sys.argv[1])
words.match("C?T")
status = open("/proc/self/status").read()
print(f"{time.process_time() - start:.2f} s, peak {int(status.split('VmHWM:')[1].split()[0]) / 1024:.0f} MB")
"""

Rows = list[str]
Fill = Callable[[Rows, float], tuple[Rows | str, float]]
"""Given a pattern and seconds: the filled rows or why there are none, and the CPU time taken."""


def is_sound(pattern: Rows, rows: Rows, words: set[str]) -> bool:
    """The blocks are where they were, and every run is a word of the list that is used once."""
    runs = [run for line in (*rows, *map("".join, zip(*rows, strict=True))) for run in line.split("#")]
    entries = [run for run in runs if len(run) > 1]
    same_blocks = [re.sub("[^#]", ".", row) for row in rows] == pattern
    return same_blocks and set(entries) <= words and len(set(entries)) == len(entries)


def read_patterns(file: str) -> list[Rows]:
    return [grid.split() for grid in re.split(r"\n\s*\n", Path(file).read_text().strip())]


def peer_scores() -> dict[str, int]:
    from blacksquare import DEFAULT_WORDLIST

    listed = zip(DEFAULT_WORDLIST.words, DEFAULT_WORDLIST.scores, strict=True)
    return {str(word): round(50 * score) for word, score in listed}


def best_words() -> list[str]:
    return [word for word, score in peer_scores().items() if score >= 50]


def editor(rows: Rows) -> Editor:
    cells = grid_of([square.replace(".", "") for square in row] for row in rows)
    return Editor(Puzzle.from_grid(cells), library=Library.scratch())


def ours(words: WordList, pattern: Rows, seconds: float) -> tuple[Rows | str, float]:
    ed = editor(pattern)
    start = time.process_time()
    result = ed.fill(words, seconds=seconds)
    taken = time.process_time() - start
    return ["".join(row) for row in ed.solution] if result else result.status, taken


def blacksquares(pattern: Rows, seconds: float) -> tuple[Rows | str, float]:
    import blacksquare

    grid = blacksquare.Crossword(grid=[list(row.replace(".", " ")) for row in pattern], symmetry=None)
    start = time.process_time()
    filled = grid.fill(timeout=seconds, score_filter=0.99, show_progress=False)
    taken = time.process_time() - start
    if filled is None:
        return "no fill", taken
    letters = [[filled[row, col].str for col in range(len(line))] for row, line in enumerate(pattern)]
    return ["".join(letter if letter.isalnum() else "#" for letter in row) for row in letters], taken


def compare(patterns: list[Rows], fills: dict[str, Fill], best: set[str], seconds: float) -> None:
    times: dict[str, dict[int, float]] = {name: {} for name in fills}
    print(f"{len(patterns)} patterns, {len(best):,} words, {seconds:g} s each")
    for number, pattern in enumerate(patterns, 1):
        line = f"  {number:2}  {len(pattern[0])}x{len(pattern)}"
        for name, fill in fills.items():
            rows, taken = fill(pattern, seconds)
            outcome = (
                rows if isinstance(rows, str) else "filled" if is_sound(pattern, rows, best) else "UNSOUND"
            )
            if outcome == "filled":
                times[name][number] = taken
            line += f"  {name} {outcome:11} {taken:6.3f} s"
        print(line, flush=True)
    print("Filled:", ", ".join(f"{name} {len(found)}" for name, found in times.items()))
    own = times.pop("xwidget")
    for name, theirs in times.items():
        if both := own.keys() & theirs.keys():
            mine, peer = (median(found[number] for number in both) for found in (own, theirs))
            ratio = mine / peer
            print(f"Median of {len(both)} that {name} fills too: {mine:.3f} s to {peer:.3f} s, {ratio:.2f}x")


def candidates(patterns: list[Rows], words: WordList) -> None:
    taken = []
    editor(patterns[0]).suggest("1A", words)  # imports pandas
    for ed in map(editor, patterns[::4]):
        for word in ed.puzzle.words[::8]:
            start = time.process_time()
            ed.suggest(word.id, words)
            taken.append(1000 * (time.process_time() - start))
    print(f"Candidates from {len(words):,} words: median {median(taken):.0f} ms, slowest {max(taken):.0f} ms")


def loading(scores: dict[str, int]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.dict")
        path.write_text("".join(f"{word};{score}\n" for word, score in scores.items()))
        print("Loading them:", subprocess.check_output([sys.executable, "-c", LOAD, path], text=True).strip())


def generating() -> None:
    print("Generating puzzles")
    for lang in ("en", "tr"):
        taken = []
        for seed in range(21):
            start = time.process_time()
            Crossword.generate(lang, seed=seed, library=Library.scratch())
            taken.append(time.process_time() - start)
        first, *rest = taken
        print(f"{lang}: first {first:.1f} s, then median {median(rest):.2f} s, slowest {max(rest):.2f} s")


def main(file: str = str(PATTERNS), seconds: str = "10") -> None:
    if not (Path(file).exists() and find_spec("blacksquare")):
        print("Skipped: it needs a file of patterns, and the dependency group bench.")
        return
    scores = peer_scores()
    words = WordList.load(scores, library=Library.scratch())
    patterns = read_patterns(file)
    loading(scores)
    candidates(patterns, words)
    generating()
    best = best_words()
    fills: dict[str, Fill] = {"xwidget": partial(ours, words), "blacksquare": blacksquares}
    with tempfile.TemporaryDirectory() as folder:
        if qxw.PROGRAM:
            fills["Qxw"] = qxw.Qxw(best, Path(folder)).fill
        else:
            print("Qxw is skipped: the program qxw is not installed.")
        compare(patterns, fills, set(best), float(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
